import type { Random } from '../../base/random.ts';
import { anyOf } from './chance.ts';
import type { Packing, Spot } from './packing.ts';
import { fits } from './shape.ts';

interface Candidate extends Omit<Spot, 'exactly'> {
  overlap: number;
  /** The piece that adds most to that. */
  worst: number;
}

const NEAR_SAMPLES = 8;
const FAR_SAMPLES = 20;
/** A new table costs as much as hundreds of samples, so sampling stops once it has called for this many. */
const NEW_TABLES = 4;
const SHORTLIST = 4;
const LENGTHEN = 1.1;
const SHORTEN = 0.5;
/**
 * A piece only steps aside while its overlap is under this share of the least that it has found elsewhere, except by
 * this chance. That least may grow so many times at each look, as the gap that it was found in may have gone.
 */
const CONTENT = { share: 0.5, chance: 0.05, growth: 1.3 };
// These are shares of the piece's size.
const ALIKE = 0.1;
const OVERSHOOT = 0.1;
const AWAY = 0.3;
const STRIDE = { first: 0.06, last: 0.01 };

/** The directions of descent: level, upright and the two diagonals. */
const STEP_X = [1, 0, 1, 1];
const STEP_Y = [0, 1, 1, -1];

/** Walks downhill, lengthening its stride after a step that helps and halving it after one that does not. */
function descend(
  packing: Packing,
  piece: number,
  at: Candidate,
  stride: number,
  shortest: number,
  random: Random,
): void {
  const { collider, bin } = at;
  const leastX = packing.leastX(bin);
  const mostX = packing.mostX(collider, bin);
  const mostY = packing.mostY(collider, bin);
  let strideX = stride;
  let strideY = stride;
  let way = (random() * 4) | 0;
  let sign = 1;
  while (at.overlap > 0 && (strideX >= shortest || strideY >= shortest)) {
    const dx = STEP_X[way]! * Math.ceil(strideX);
    const dy = STEP_Y[way]! * Math.ceil(strideY);
    let helped = false;
    for (let side = 0; side < 2 && !helped; side++) {
      const x = Math.max(leastX, Math.min(mostX, at.x + sign * dx)) | 0;
      const y = Math.max(0, Math.min(mostY, at.y + sign * dy)) | 0;
      const overlap = x === at.x && y === at.y ? Infinity : packing.overlapAt(piece, collider, x, y, at.overlap);
      helped = overlap < at.overlap;
      if (helped) {
        at.x = x;
        at.y = y;
        at.overlap = overlap;
        at.worst = packing.worst;
      } else sign = -sign;
    }
    const change = way < 2 ? (helped ? LENGTHEN : SHORTEN) : Math.sqrt(helped ? LENGTHEN : SHORTEN);
    if (way !== 1) strideX *= change;
    if (way !== 0) strideY *= change;
    if (!helped) way = (way + 1) & 3;
  }
}

/**
 * Steps just clear of the piece that it overlaps worst, level or upright, for as long as that helps. Each step ends in
 * an exact contact, which a walk takes dozens of trials to find.
 */
function stepAside(packing: Packing, piece: number, at: Candidate): void {
  const { collider, bin } = at;
  const leastX = packing.leastX(bin);
  const mostX = packing.mostX(collider, bin);
  const mostY = packing.mostY(collider, bin);
  for (let before = Infinity; at.overlap > 0 && at.overlap < before;) {
    before = at.overlap;
    const { x: fromX, y: fromY } = at;
    const other = packing.spots[at.worst]!;
    for (let axis = 0; axis < 2 && at.overlap > 0; axis++) {
      const way = packing.tables.wayOut(other.collider, collider, fromX - other.x, fromY - other.y, axis);
      const x = axis === 0 ? Math.max(leastX, Math.min(mostX, fromX + way)) | 0 : fromX;
      const y = axis === 1 ? Math.max(0, Math.min(mostY, fromY + way)) | 0 : fromY;
      if (x === fromX && y === fromY) continue;
      const overlap = packing.overlapAt(piece, collider, x, y, at.overlap);
      if (overlap >= at.overlap) continue;
      at.x = x;
      at.y = y;
      at.overlap = overlap;
      at.worst = packing.worst;
    }
  }
}

/** Keeps the few best candidates, best first, and only the better of two that are much the same. */
function shortlist(list: Candidate[], candidate: Candidate): void {
  const { collider, x, y, overlap } = candidate;
  const near = collider.size * ALIKE;
  let at = list.length;
  for (let i = 0; i < list.length; i++) {
    const other = list[i]!;
    if (other.collider !== collider || Math.abs(other.x - x) > near || Math.abs(other.y - y) > near) continue;
    if (other.overlap <= overlap) return;
    at = i;
  }
  if (at === SHORTLIST) at--;
  for (; at > 0 && list[at - 1]!.overlap > overlap; at--) list[at] = list[at - 1]!;
  list[at] = candidate;
}

/** A spot in any bin that the piece fits, if it has one. */
function firstSpot(packing: Packing, piece: number): Spot {
  for (const collider of packing.choices[piece]!) {
    const bin = packing.bins.findIndex((each) => fits(collider.turn, each));
    if (bin >= 0) return packing.spotNear(collider, bin, 0, 0);
  }
  throw new Error('A piece fits none of its bins.');
}

/** Samples places near the piece and anywhere in the bins. Gives the best few, which may include where it is. */
function shortlistFor(packing: Packing, piece: number, here: Readonly<Candidate>, random: Random): Candidate[] {
  const { bins } = packing;
  const choices = packing.choices[piece]!;
  const list: Candidate[] = [
    { collider: here.collider, bin: here.bin, x: here.x, y: here.y, overlap: here.overlap, worst: here.worst },
  ];
  const { size } = here.collider;
  const mostBuilt = packing.tables.built + NEW_TABLES;

  for (let sample = 0; sample < NEAR_SAMPLES + FAR_SAMPLES && list[0]!.overlap > 0; sample++) {
    if (packing.tables.built > mostBuilt) break;
    const isLocal = sample < NEAR_SAMPLES;
    const collider = anyOf(choices, random);
    const bin = isLocal ? here.bin : (random() * bins.length) | 0;
    if (!fits(collider.turn, bins[bin]!)) continue;
    const leastX = packing.leastX(bin);
    const mostX = packing.mostX(collider, bin);
    const mostY = packing.mostY(collider, bin);
    // Samples that fall a little outside are drawn in, since a place against a wall is often a good one.
    const beyond = size * OVERSHOOT;
    const aimX = isLocal
      ? here.x + (here.collider.right - collider.right) / 2 + (random() - 0.5) * size
      : leastX - beyond + random() * (mostX - leastX + 2 * beyond);
    const aimY = isLocal
      ? here.y + (here.collider.top - collider.top) / 2 + (random() - 0.5) * size
      : -beyond + random() * (mostY + 2 * beyond);
    const x = Math.max(leastX, Math.min(mostX, aimX | 0));
    const y = Math.max(0, Math.min(mostY, aimY | 0));
    const enough = list.length < SHORTLIST ? Infinity : list[SHORTLIST - 1]!.overlap;
    const overlap = packing.overlapAt(piece, collider, x, y, enough);
    if (overlap < enough) shortlist(list, { collider, bin, x, y, overlap, worst: packing.worst });
  }
  return list;
}

function noteElsewhere({ elsewhere }: Packing, piece: number, here: Candidate, list: readonly Candidate[]): void {
  let least = Infinity;
  for (const { collider, x, y, overlap } of list) {
    const isAway = collider !== here.collider || Math.abs(x - here.x) + Math.abs(y - here.y) > AWAY * collider.size;
    if (isAway) least = Math.min(least, overlap);
  }
  if (least < Infinity) elsewhere[piece] = Math.min(least, CONTENT.growth * elsewhere[piece]! || least);
}

/** Refines each place on the shortlist a little, and the best of them further. */
function searchAround(packing: Packing, piece: number, here: Candidate, random: Random): Candidate {
  const list = shortlistFor(packing, piece, here, random);
  let best = list[0]!;
  for (let i = 0; i < list.length && best.overlap > 0; i++) {
    stepAside(packing, piece, list[i]!);
    if (list[i]!.overlap < best.overlap) best = list[i]!;
  }
  noteElsewhere(packing, piece, here, list);
  const { size } = here.collider;
  descend(packing, piece, best, size * STRIDE.first, Math.max(0.5, size * STRIDE.last), random);
  return best;
}

/** The place with the least overlap that a short search finds for a piece. */
export function bestSpot(packing: Packing, piece: number, random: Random): Spot {
  const spot = packing.spots[piece] ?? firstSpot(packing, piece);
  const overlap = packing.overlapIn(piece, spot);
  const here = { collider: spot.collider, bin: spot.bin, x: spot.x, y: spot.y, overlap, worst: packing.worst };
  const isContent = overlap < CONTENT.share * packing.elsewhere[piece]! && random() > CONTENT.chance;
  const best = isContent ? here : searchAround(packing, piece, here, random);
  stepAside(packing, piece, best);
  const { collider, bin, x, y } = best;
  return best.overlap < overlap ? { collider, bin, x, y, exactly: undefined } : spot;
}
