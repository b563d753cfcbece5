// By how much trays miss fitting a box that the user owns, and what would help.
import { cached, error, mm, phrase, words } from '../../kit/index.ts';
import type { Fix, Get, KitOutput, Material, Phrase, Vector } from '../../kit/index.ts';
import { arrange, MARGIN, plannedWall, type Brief } from '../trays/arrange.ts';
import { bulk } from '../trays/contents.ts';
import { GAP } from '../trays/floor-plan.ts';
import { leastWhole } from '../trays/layout.ts';
import { insertParams, type BoxParams, type Listing } from './params.ts';

/** In mm. A lid that stands any higher comes off too easily. */
const PROUDEST = 20;
const MUCH_LARGER = 512;
/** In mm, on each side: piles still lift out of this. */
const SNUG = 1;

export const raised = ([length, width, height]: Vector, by: number): Vector => [length, width, height + by];
const fits = (brief: Brief, inside: Vector): boolean => arrange(brief, inside, true) !== undefined;

/** In whole mm. A small excess is the usual one, and the quickest to find. */
function leastMore(isEnough: (more: number) => boolean): number {
  const bound = [16, 64, MUCH_LARGER].find(isEnough);
  return bound ? leastWhole(bound, (more) => more === bound || isEnough(more)) : Infinity;
}

/** The names of the least that need stay out: one row if that will do, or else the bulkiest few. */
function leastToLeaveOut(brief: Brief, inside: Vector): string[] | undefined {
  const names = [...new Set(brief.items.toSorted((a, b) => bulk(b) - bulk(a)).map(({ name }) => name))];
  const isEnough = (out: readonly string[]): boolean =>
    fits({ ...brief, items: brief.items.filter(({ name }) => !out.includes(name)) }, inside);
  const count = leastWhole(names.length - 1, (first) => first > 0 && isEnough(names.slice(0, first)));
  if (count === Infinity) return undefined;
  const smaller = count === 1 ? [names[names.length >> 1]!, names[1]!].map((name) => [name]) : [];
  return smaller.find(isEnough) ?? names.slice(0, count);
}

/** Each is tried before it is offered. */
const findHelp = cached((brief: Brief, inside: Vector, proud: number, thinner: readonly Material[]) => {
  const [length, width, height] = raised(inside, proud);
  const deeper = leastMore((more) => fits(brief, raised(inside, proud + more)));
  return {
    deeper,
    wider: deeper < Infinity ? 0 : leastMore((more) => fits(brief, [length + more, width + more, height])),
    sheet: thinner.find((sheet) => fits({ ...brief, wall: plannedWall(sheet) }, raised(inside, proud))),
    fitsSnugly: brief.clearance > SNUG && fits({ ...brief, clearance: SNUG }, raised(inside, proud)),
    leaveOut: leastToLeaveOut(brief, raised(inside, proud)),
  };
});

function thinnerSheets(than: Material, get: Get): Material[] {
  const sheets = get
    .sheets()
    .filter(({ substance, thickness }) => substance !== 'acrylic' && thickness < than.thickness - 0.1)
    .toSorted(
      (a, b) =>
        b.thickness - a.thickness || Number(b.substance === than.substance) - Number(a.substance === than.substance),
    );
  // One of each thickness, and so at most a few searches.
  return sheets.filter((sheet, at) => at === 0 || sheet.thickness < sheets[at - 1]!.thickness - 0.25).slice(-3);
}

function shortfall(deeper: number, wider: number): Phrase {
  if (deeper < Infinity) return phrase`The trays do not fit: the box would have to be ${mm(deeper)} deeper.`;
  if (wider < Infinity) return phrase`The trays do not fit: the box would have to be ${mm(wider)} longer and wider.`;
  return 'The trays do not fit: the box is both too shallow and too narrow for them.';
}

/** One error for each cure, since each has its own button. */
export function explainMisfit(brief: Brief, inside: Vector, get: Get, params: BoxParams, listing: Listing): KitOutput {
  const [standing, material] = [get(insertParams.proud), get(params.material)];
  const { deeper, wider, sheet, fitsSnugly, leaveOut } = findHelp(
    brief,
    inside,
    standing,
    thinnerSheets(material, get),
  );
  const proud = standing + deeper;
  const cures: { cause: Phrase; remedy: Phrase; parameter: string; fix: Fix; omits?: boolean }[] = [];
  if (fitsSnugly) {
    cures.push({
      cause: 'The wells are too roomy.',
      remedy: phrase`It all fits with ${mm(SNUG)} of room round each pile, if you have measured them well.`,
      parameter: params.clearance.key,
      fix: { label: 'Make the wells snug', changes: { [params.clearance.key]: SNUG } },
    });
  }
  if (proud <= PROUDEST) {
    cures.push({
      cause: 'The lid would not shut on the trays.',
      remedy: phrase`It all fits if the lid stands ${mm(proud)} proud.`,
      parameter: insertParams.proud.key,
      fix: { label: phrase`Let the lid stand ${mm(proud)} proud`, changes: { [insertParams.proud.key]: proud } },
    });
  }
  if (sheet) {
    cures.push({
      cause: `Trays of ${material.name} take too much of the room.`,
      remedy: `It all fits in trays of ${sheet.name}.`,
      parameter: params.material.key,
      fix: { label: `Use ${sheet.name}`, changes: { [params.material.key]: sheet.id } },
    });
  }
  if (leaveOut) {
    cures.push({
      cause: 'There is too much for this box.',
      remedy: 'The rest fits if something is stored elsewhere.',
      parameter: listing.key,
      fix: listing.leaveOut(leaveOut),
      omits: listing.isUsers,
    });
  }
  const message = shortfall(deeper, wider);
  if (cures.length === 0)
    return error(message, 'Check the sizes, or give large rows trays of their own.', insertParams.inside);
  return cures.map(({ cause, remedy, ...about }, at) => error(at === 0 ? message : cause, remedy, about));
}

/** A thing that is longer or wider than the box allows is named, since no arrangement can help. */
export function oversized({ items, wall, clearance }: Brief, [length, width]: Vector, listing: Listing): KitOutput {
  return items.map(({ name, size, kind }) => {
    const round = kind === 'on top' ? 0 : 2 * (wall + clearance + MARGIN) + GAP;
    // In a tray, something too wide may yet stand on its side.
    const excess =
      Math.max(size[0] - Math.max(length, width), size[kind === 'on top' ? 1 : 2] - Math.min(length, width)) + round;
    const where = kind === 'on top' ? 'the box' : 'any tray in this box';
    return (
      excess > 0.01 &&
      error(
        phrase`${words.quoted(name)}, at ${mm(...size)}, is ${mm(excess)} too large for ${where}.`,
        `Measure it and the box again${kind === 'on top' ? '' : ', give it the kind “on top”'}, or leave it out.`,
        { parameter: insertParams.inside, fix: listing.leaveOut([name]), omits: listing.isUsers },
      )
    );
  });
}
