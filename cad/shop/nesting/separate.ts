import type { Random } from '../../base/random.ts';
import { bestSpot } from './best-spot.ts';
import { shuffled } from './chance.ts';
import type { Packing } from './packing.ts';

/** Work that pauses often, so that its caller can watch a clock. */
export type Work<Result> = Generator<undefined, Result, void>;

/** How long to go on without progress: so many rounds in a row make a strike. */
export interface Patience {
  readonly rounds: number;
  readonly strikes: number;
}

const WEIGHT = { leastRise: 1.2, mostRise: 2, decay: 0.9, most: 1e20 };
const TRIALS_BETWEEN_PAUSES = 4000;
/** Overlap must fall below this share of its least so far to count as progress. */
const PROGRESS = 0.98;

interface Collisions {
  /** Each pair once, as `lower * count + higher`, with its overlap. */
  readonly pairs: Map<number, number>;
  readonly pieces: number[];
  readonly total: number;
}

/** Every overlap that one of `suspects` is part of. */
function collisionsOf(packing: Packing, suspects: readonly number[]): Collisions {
  const count = packing.spots.length;
  const pairs = new Map<number, number>();
  const pieces = new Set<number>();
  let piece = 0;
  const note = (other: number, overlap: number): void => {
    pairs.set(Math.min(piece, other) * count + Math.max(piece, other), overlap);
    pieces.add(piece).add(other);
  };
  for (piece of suspects) packing.overlapIn(piece, packing.spots[piece]!, note);
  let total = 0;
  for (const overlap of pairs.values()) total += overlap;
  return { pairs, pieces: [...pieces], total };
}

/** Raises the weight of pairs that overlap, the worst most, and lets the others' fall back. */
function reweigh(packing: Packing, { pairs }: Collisions, weighted: Set<number>): void {
  const { extraWeights } = packing;
  const count = packing.spots.length;
  let worst = 0;
  for (const [pair, overlap] of pairs) {
    weighted.add(pair);
    worst = Math.max(worst, overlap);
  }
  for (const pair of weighted) {
    const overlap = pairs.get(pair);
    const factor =
      overlap === undefined
        ? WEIGHT.decay
        : WEIGHT.leastRise + ((WEIGHT.mostRise - WEIGHT.leastRise) * overlap) / worst;
    const extra = Math.max(0, Math.min(WEIGHT.most, (1 + extraWeights[pair]!) * factor - 1));
    extraWeights[pair] = extraWeights[(pair % count) * count + Math.floor(pair / count)] = extra;
    if (extra === 0) weighted.delete(pair);
  }
}

/**
 * Removes overlap by guided local search: each round moves every overlapping piece to its best spot, then makes the
 * overlaps that remain count for more. It leaves the packing at the least overlap found, and returns that: 0 if none.
 */
export function* separate(packing: Packing, patience: Patience, random: Random): Work<number> {
  const everyPiece = packing.spots.map((_, piece) => piece);
  const weighted = new Set<number>();
  let pauseAt = packing.trials + TRIALS_BETWEEN_PAUSES;
  let collisions = collisionsOf(packing, everyPiece);
  let least = { total: collisions.total, spots: [...packing.spots] };

  for (let strikes = 0; strikes < patience.strikes && least.total > 0;) {
    const atStart = least.total;
    for (let idle = 0; idle < patience.rounds; idle++) {
      for (const piece of shuffled(collisions.pieces, random)) {
        packing.put(piece, bestSpot(packing, piece, random));
        if (packing.trials < pauseAt) continue;
        pauseAt = packing.trials + TRIALS_BETWEEN_PAUSES;
        yield;
      }
      collisions = collisionsOf(packing, collisions.pieces);
      if (collisions.total === 0) return 0;
      if (collisions.total < least.total * PROGRESS) idle = 0;
      if (collisions.total < least.total) least = { total: collisions.total, spots: [...packing.spots] };
      reweigh(packing, collisions, weighted);
    }
    strikes = least.total < atStart * PROGRESS ? 0 : strikes + 1;
    for (const piece of everyPiece) packing.put(piece, least.spots[piece]!);
    collisions = collisionsOf(packing, everyPiece);
  }
  return least.total;
}
