// Plans round the sheets that exist: what is left to cut, where it lay before, and what number each sheet has.
import type { Arrangement, Layout, NestJob, Purchase, SavedLayout, Sheet } from '../stock/types.ts';
import { recordedContents } from './drawing.ts';
import { isSawnOff, stockFor, stockKey } from './shelf.ts';
import type { RecordedSheet } from './types.ts';

export interface Progress {
  readonly cut: Arrangement;
  /** How many pieces of each part are still to be cut. */
  readonly left: ReadonlyMap<string, number>;
}

function arranged(
  sheets: readonly RecordedSheet[],
  all: readonly RecordedSheet[],
  extras: (sheet: RecordedSheet) => Partial<Sheet> = () => ({}),
): Arrangement {
  const stock = new Map<string, Purchase>();
  const laid = sheets.map((sheet) => {
    const key = isSawnOff(sheet, all) ? `${sheet.number} alone` : stockKey(sheet);
    stock.set(key, stockFor(sheet, all));
    return { ...sheet.plan, number: sheet.number, purchase: [...stock.keys()].indexOf(key), ...extras(sheet) };
  });
  return { purchases: [...stock.values()], sheets: laid };
}

/** Where more have been cut than are needed, those that are as the design now draws them count first. */
export function progressOf(
  sheets: readonly RecordedSheet[],
  quantities: ReadonlyMap<string, number>,
  differenceOf: (sheet: RecordedSheet, part: string) => { readonly isReplaced: boolean } | undefined,
): Progress {
  const left = new Map(quantities);
  const cut = sheets.filter((sheet) => sheet.cut);
  const discarded = new Map(cut.map((sheet) => [sheet, [...(sheet.spoilt ?? [])]]));
  for (const changed of [false, true]) {
    for (const sheet of cut) {
      for (const [at, { part }] of sheet.plan.placements.entries()) {
        const difference = differenceOf(sheet, part);
        if (sheet.spoilt?.includes(at) || (difference !== undefined) !== changed) continue;
        if (left.get(part) && !difference?.isReplaced) left.set(part, left.get(part)! - 1);
        else discarded.get(sheet)!.push(at);
      }
    }
  }
  const extras = (sheet: RecordedSheet): Partial<Sheet> => ({
    cut: true,
    recorded: recordedContents(sheet),
    discarded: discarded.get(sheet)!,
  });
  return { cut: arranged(cut, sheets, extras), left };
}

/** The job, told where its pieces lay when they were last exported, or else optimised. */
export function withEarlier(job: NestJob, sheets: readonly RecordedSheet[], saved: readonly SavedLayout[]): NestJob {
  const waiting = sheets.filter(({ cut, plan }) => !cut && plan.material === job.material);
  if (waiting.length > 0) return { ...job, earlier: { ...arranged(waiting, sheets), wasExported: true } };
  const optimised = saved.find(({ material }) => material === job.material);
  return optimised ? { ...job, earlier: { ...optimised, wasExported: false } } : job;
}

/** All the sheets in the order of their numbers. Those that have none take the lowest that are free, in turn. */
export function withCutSheets(rest: Layout, cut: Arrangement): Layout {
  const all = [
    ...cut.sheets,
    ...rest.sheets.map((sheet) => ({ ...sheet, purchase: sheet.purchase + cut.purchases.length })),
  ];
  const taken = new Set(all.map(({ number }) => number));
  let last = 0;
  const next = (): number => {
    do last++;
    while (taken.has(last));
    return last;
  };
  const sheets = all.map((sheet) => ({ ...sheet, number: sheet.number ?? next() }));
  return {
    ...rest,
    purchases: [...cut.purchases, ...rest.purchases],
    sheets: sheets.toSorted((a, b) => a.number - b.number),
  };
}
