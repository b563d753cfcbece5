import type { Vector } from '../../kit/index.ts';
import { byKind, labelFrom, volumeOf, type Thing } from './things.ts';

/** Things that share a compartment. Each has the room that the largest needs. */
export interface Lot {
  readonly things: readonly Thing[];
  readonly cell: Vector;
  /** What they would need if each had only its own room. */
  readonly volume: number;
}

/** Sharing is worth this much wasted room, in mm³, or this share of the two lots' own: it saves a divider. */
const TRIFLE = 8000;
const WASTE_SHARE = 0.25;

const bulkOf = ({ things, cell }: Lot): number => things.length * volumeOf(cell);

function merged(a: Lot, b: Lot): Lot {
  const [length, width, height] = a.cell.map((side, axis) => Math.max(side, b.cell[axis]!));
  return { things: [...a.things, ...b.things], cell: [length!, width!, height!], volume: a.volume + b.volume };
}

/**
 * Things of about one size go together, if that wastes less than `mostWaste`. With `apart`, only within a family. The
 * bulkiest lot comes first.
 */
export function sortIntoLots(things: readonly Thing[], apart: boolean, mostWaste = Infinity): Lot[] {
  const alike = new Map<string, Lot>();
  for (const thing of things) {
    // Coarse enough that a hundred different tokens start as a few lots.
    const key = [thing.family, ...thing.size.map((side) => Math.round(8 * Math.log(side)))].join();
    const lot = { things: [thing], cell: thing.size, volume: volumeOf(thing.size) };
    alike.set(key, alike.has(key) ? merged(alike.get(key)!, lot) : lot);
  }
  let lots = [...alike.values()];
  for (;;) {
    let best: { a: Lot; b: Lot; excess: number } | undefined;
    for (const [at, a] of lots.entries()) {
      for (const b of lots.slice(0, at)) {
        const isKin = a.things[0]!.family === b.things[0]!.family;
        const own = a.volume + b.volume;
        const allowed = Math.min(mostWaste, Math.max(TRIFLE, WASTE_SHARE * own) * (isKin ? 3 : 1));
        const excess = (bulkOf(merged(a, b)) - own) / allowed;
        if ((isKin || !apart) && excess < (best?.excess ?? 1)) best = { a, b, excess };
      }
    }
    if (!best) return lots.toSorted((a, b) => bulkOf(b) - bulkOf(a));
    const { a, b } = best;
    lots = [...lots.filter((lot) => lot !== a && lot !== b), merged(b, a)];
  }
}

/** The words that all the labels begin with. */
export function sharedStart(labels: readonly string[]): string {
  const [first = [], ...others] = [...new Set(labels)].map((label) => label.split(/[\s,:]+/));
  if (others.length === 0) return labels[0] ?? '';
  const differs = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, differs < 0 ? undefined : differs).join(' ');
}

const nameKind = (kin: readonly Thing[]): string =>
  kin[0]!.countedAs || sharedStart(kin.map(({ label }) => label)) || labelFrom(kin[0]!.family);

/** "Soldier, Commander" */
export function nameThings(things: readonly Thing[]): string {
  return byKind(things).map(nameKind).join(', ');
}

/** "Soldier × 16, Commander × 2" */
export function describe(things: readonly Thing[]): string {
  return byKind(things)
    .map((kin) => (kin.length === 1 ? nameKind(kin) : `${nameKind(kin)} × ${kin.length}`))
    .join(', ');
}
