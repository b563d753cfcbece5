import { fits, fuller, SLACK } from './shape.ts';
import type { Bin, Box, Filler, Piece, Shape, Turn } from './shape.ts';
import { patternsIn, takeFromFills } from './patterns.ts';
import { SHARED_GAP } from './tiling.ts';

/** An empty rectangle. */
type Space = Box;

/** Scores a box in the corner of a space; the least wins. */
type Rule = (space: Space, width: number, height: number) => number;

const UPWARDS = 1e-6;
const LAST_RESORT = 1e6;

const RULES: readonly Rule[] = [
  // Reach least far along the sheet.
  (space, width) => space.left + width + space.bottom * UPWARDS,
  // Lie lengthways wherever there is room.
  (space, width, height) => space.left + space.bottom * UPWARDS + (width < height ? LAST_RESORT : 0),
  // Stand across wherever there is room.
  (space, width, height) => space.left + space.bottom * UPWARDS + (width > height ? LAST_RESORT : 0),
  // Waste least of a column of such boxes.
  (space, width, height) => space.left + ((space.top - space.bottom + SLACK) % height) + width * UPWARDS,
];

function liesInAny(left: number, bottom: number, right: number, top: number, spaces: readonly Space[]): boolean {
  for (let i = spaces.length - 1; i >= 0; i--) {
    const outer = spaces[i]!;
    if (outer.left <= left && outer.bottom <= bottom && outer.right >= right && outer.top >= top) return true;
  }
  return false;
}

/** Leaves the largest empty rectangles that remain once `box` is taken; those too narrow for any part are dropped. */
function takeOut(spaces: Space[], box: Space, narrowest: number): void {
  const split: Space[] = [];
  let kept = 0;
  for (let i = 0; i < spaces.length; i++) {
    const space = spaces[i]!;
    const { left, bottom, right, top } = space;
    if (box.left >= right || box.right <= left || box.bottom >= top || box.top <= bottom) {
      spaces[kept++] = space;
      continue;
    }
    if (box.left - left >= narrowest) split.push({ left, bottom, right: box.left, top });
    if (right - box.right >= narrowest) split.push({ left: box.right, bottom, right, top });
    if (box.bottom - bottom >= narrowest) split.push({ left, bottom, right, top: box.bottom });
    if (top - box.top >= narrowest) split.push({ left, bottom: box.top, right, top });
  }
  while (spaces.length > kept) spaces.pop();
  for (let space = split.pop(); space; space = split.pop()) {
    const { left, bottom, right, top } = space;
    if (!liesInAny(left, bottom, right, top, split) && !liesInAny(left, bottom, right, top, spaces)) spaces.push(space);
  }
}

/** Packs the shapes' boxes by the maximal rectangles method, under each of a few rules, and keeps the fullest. */
export function boxFiller(shapes: readonly Shape[], gap: number, ruleCount = RULES.length): Filler {
  const rules = RULES.slice(0, ruleCount);
  // A half turn has the same box, so it need not be tried.
  const boxes = shapes.map(({ turns }) =>
    turns.filter((turn, i) => turns.findIndex((other) => (other.rotationDeg - turn.rotationDeg) % 180 === 0) === i),
  );
  const narrowest = boxes.flat().reduce((least, box) => Math.min(least, box.width, box.height), Infinity) + gap - SLACK;

  function bestPlace(shape: number, bin: Bin, spaces: readonly Space[], rule: Rule): Piece | undefined {
    let best: Piece | undefined;
    let bestScore = Infinity;
    const turns: readonly Turn[] = boxes[shape]!;
    for (let t = 0; t < turns.length; t++) {
      const turn = turns[t]!;
      if (!fits(turn, bin)) continue;
      const width = turn.width + gap;
      const height = turn.height + gap;
      for (let i = 0; i < spaces.length; i++) {
        const space = spaces[i]!;
        if (space.left + width > space.right + SLACK || space.bottom + height > space.top + SLACK) continue;
        const score = rule(space, width, height);
        if (score >= bestScore) continue;
        bestScore = score;
        best = { shape, turn, x: space.left, y: space.bottom };
      }
    }
    return best;
  }

  // Each box carries its gap above it and to its right, so the bin has that much more room.
  const withGap = ({ x, y, turn }: Piece): Box => ({
    left: x,
    bottom: y,
    right: x + turn.width + gap,
    top: y + turn.height + gap,
  });
  /** What keeps other boxes out of this one, yet lets them come within `clear` of it. */
  const touchable = ({ left, bottom, right, top }: Box, clear: number): Box => ({
    left: left + gap - clear,
    bottom: bottom + gap - clear,
    right: right + clear,
    top: top + clear,
  });
  // Shapes that share their cuts reach right up to others of their kind: with holding tabs, or without.
  const kindOf = (shape: number): number => (shapes[shape]!.tiling === 'grid' ? (shapes[shape]!.isTabbed ? 2 : 1) : 0);
  const kinds = shapes.map((_, shape) => kindOf(shape));

  /** Places what it can of a shape that tiles in a pattern of its own. */
  function inPattern(shape: number, count: number, bin: Bin, spaces: readonly Space[]): Piece[] {
    const { tiling, turns } = shapes[shape]!;
    if (tiling === undefined || tiling === 'grid') return [];
    const least = Math.min(turns[0]!.width, turns[0]!.height) + gap - 4 * SLACK;
    const most = Math.max(turns[0]!.width, turns[0]!.height) + gap - 4 * SLACK;
    const room: Space[] = [];
    for (const { left, bottom, right, top } of spaces) {
      if (Math.min(right - left, top - bottom) < least || Math.max(right - left, top - bottom) < most) continue;
      room.push({ left: left - SLACK, bottom: bottom - SLACK, right: right + SLACK, top: top + SLACK });
    }
    if (room.length === 0) return [];
    const fills = patternsIn(shape, shapes[shape]!, tiling, bin);
    const isFree = ({ x, y, turn }: Piece): boolean =>
      liesInAny(x, y, x + turn.width + gap, y + turn.height + gap, room);
    return takeFromFills(fills, count, isFree);
  }

  /** `lasts` gives the last shape of each kind that is wanted: after that, its room need not be kept up. */
  function fill(bin: Bin, remaining: readonly number[], rule: Rule, empty: Space[], lasts: number[]): Piece[] {
    const pieces: Piece[] = [];
    const rooms = lasts.map(() => [...empty]);
    const add = (piece: Piece): void => {
      const { shape, x, y, turn } = piece;
      pieces.push(piece);
      for (let kind = 0; kind < lasts.length; kind++) {
        if (lasts[kind]! < shape) continue;
        const isFlush = kind > 0 && kind === kinds[shape];
        const box = isFlush
          ? touchable({ left: x, bottom: y, right: x + turn.width, top: y + turn.height }, SHARED_GAP)
          : withGap(piece);
        takeOut(rooms[kind]!, box, narrowest);
      }
    };
    for (let shape = 0; shape < shapes.length; shape++) {
      const room = rooms[kinds[shape]!]!;
      if (remaining[shape]! <= 0 || room.length === 0) continue;
      const cells = inPattern(shape, remaining[shape]!, bin, room);
      for (const cell of cells) add(cell);
      if (cells.length > 0) continue;
      for (let left = remaining[shape]!; left > 0; left--) {
        const piece = bestPlace(shape, bin, room, rule);
        if (!piece) break;
        add(piece);
      }
    }
    return pieces;
  }

  return (bin, remaining) => {
    const empty: Space[] = [{ left: 0, bottom: 0, right: bin.width + gap, top: bin.height + gap }];
    for (const box of bin.blocked ?? []) takeOut(empty, touchable(box, 0), narrowest);
    const lasts = [0, 1, 2].map((kind) => kinds.findLastIndex((own, shape) => own === kind && remaining[shape]! > 0));
    return rules.map((rule) => fill(bin, remaining, rule, empty, lasts)).reduce((a, b) => fuller(shapes, a, b));
  };
}
