// What cutting takes from the user's offcuts, and what it adds to them.
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { StockSize } from '../../base/params/types.ts';
import { tidy } from '../../base/units/units.ts';
import { isSameStock } from '../stock/check-layout.ts';
import { leftoverOf } from '../stock/leftover.ts';
import { placementMap } from '../stock/placed.ts';
import type { Purchase, SheetContents } from '../stock/types.ts';
import type { RecordedSheet, SheetPlan } from './types.ts';

/** An offcut's width runs along its grain. */
function asStock({ width, height, grain }: SheetPlan, outline?: StockSize['outline']): StockSize {
  if (grain !== 'y') return { width, height, ...(outline && { outline }) };
  return { width: height, height: width, ...(outline && { outline: outline.map(turnAndMove(90, height, 0)) }) };
}

/** What is left of a sheet once it is cut, if that is worth keeping. */
export function leftoverAfter(plan: SheetPlan, cutShapes: SheetContents['cutShapes']): StockSize | undefined {
  const outline = leftoverOf(plan, (placement) => cutShapes.get(placement.part)!.outline.map(placementMap(placement)));
  if (!outline) return undefined;
  // As it will be once it has been stored, so that the workshop and a reopened project still know it for the same one.
  const stock = asStock(plan, outline);
  return { ...stock, outline: stock.outline!.map(([x, y]) => [tidy(x), tidy(y)]) };
}

/** The same for all the sheets that are sawn from one piece of stock. */
export function stockKey({ number, sawnWith = [number] }: RecordedSheet): string {
  return sawnWith.join();
}

/** Whether it was sawn off when another sheet was cut. It then waits on the shelf, like any offcut. */
export function isSawnOff(sheet: RecordedSheet, all: readonly RecordedSheet[]): boolean {
  return !sheet.cut && all.some((other) => other.cut && stockKey(other) === stockKey(sheet));
}

/** What a sheet that is still to be cut will be cut from. */
export function stockFor(sheet: RecordedSheet, all: readonly RecordedSheet[]): Purchase {
  const { plan, stock } = sheet;
  return isSawnOff(sheet, all) ? { ...asStock(plan), material: plan.material, price: 0, owned: true } : stock;
}

const owned = (size: StockSize): Omit<Purchase, 'material'> => ({ ...size, price: 0, owned: true });

export function isSameOffcut(a: StockSize, b: StockSize): boolean {
  return isSameStock(owned(a), owned(b));
}

/** One entry for each offcut that is taken. An entry that is used up stays, with a count of 0. */
export function withoutOffcuts(shelf: readonly StockSize[], taken: readonly StockSize[]): StockSize[] {
  const left = [...shelf];
  for (const offcut of taken) {
    const at = left.findIndex((each) => each.count !== 0 && isSameOffcut(each, offcut));
    if (at >= 0) left[at] = { ...left[at]!, count: (left[at]!.count ?? 1) - 1 };
  }
  return left;
}

export function changeShelf(
  shelf: readonly StockSize[],
  taken: readonly StockSize[],
  added: readonly StockSize[],
): StockSize[] {
  const all = [...shelf];
  for (const { width, height, outline } of added) {
    const offcut = { width, height, count: 1, ...(outline && { outline }) };
    const at = all.findIndex((each) => isSameOffcut(each, offcut));
    if (at < 0) all.push(offcut);
    else all[at] = { ...all[at]!, count: (all[at]!.count ?? 1) + 1 };
  }
  return withoutOffcuts(all, taken).filter(({ count }) => count !== 0);
}

/** One for each piece of stock. */
function firstOfEach(sheets: readonly RecordedSheet[]): RecordedSheet[] {
  return sheets.filter((sheet, at) => sheets.findIndex((other) => stockKey(other) === stockKey(sheet)) === at);
}

function effectOf(sheets: readonly RecordedSheet[]): { taken: StockSize[]; added: StockSize[] } {
  const cut = sheets.filter((sheet) => sheet.cut);
  return {
    taken: firstOfEach(cut).flatMap(({ stock }) => (stock.owned ? [stock] : [])),
    added: [
      ...cut.flatMap(({ leftover }) => leftover ?? []),
      ...sheets.filter((sheet) => isSawnOff(sheet, sheets)).map(({ plan }) => asStock(plan)),
    ],
  };
}

/** A material's offcuts once its sheets have gone from `before` to `after`, by being ticked off or taken back. */
export function shelfAfter(
  shelf: readonly StockSize[],
  before: readonly RecordedSheet[],
  after: readonly RecordedSheet[],
): StockSize[] {
  const [old, now] = [effectOf(before), effectOf(after)];
  const [comes, goes] = [
    [...now.added, ...old.taken],
    [...now.taken, ...old.added],
  ];
  // What is in both was settled earlier, and the user may have used it for something else since.
  const net = (these: StockSize[], those: StockSize[]): StockSize[] =>
    withoutOffcuts(these, those).filter(({ count }) => count !== 0);
  return changeShelf(shelf, net(goes, comes), net(comes, goes));
}

/** The offcuts that no sheet which is still to be cut is counting on. The others have a count of 0. */
export function freeOffcuts(shelf: readonly StockSize[], sheets: readonly RecordedSheet[]): StockSize[] {
  const waiting = sheets.filter(({ cut }) => !cut);
  const [sawn, whole] = [true, false].map((is) => waiting.filter((sheet) => isSawnOff(sheet, sheets) === is));
  const stock = [...sawn!, ...firstOfEach(whole!)].map((sheet) => stockFor(sheet, sheets));
  return withoutOffcuts(
    shelf,
    stock.filter((each) => each.owned),
  );
}
