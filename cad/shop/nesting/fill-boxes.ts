import { fits, fuller, SLACK } from './shape.ts';
import type { Bin, Box, Filler, Piece, Shape, Turn } from './shape.ts';
import { latticeFills, takeFromFills } from './lattice.ts';
import { honeycombFills, SHARED_GAP } from './tiling.ts';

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

function liesInAny({ left, bottom, right, top }: Space, spaces: readonly Space[]): boolean {
  for (let i = spaces.length - 1; i >= 0; i--) {
    const outer = spaces[i]!;
    if (outer.left <= left && outer.bottom <= bottom && outer.right >= right && outer.top >= top) return true;
  }
  return false;
}

/** The largest empty rectangles that are left once `box` is taken; those too narrow for any part are dropped. */
function without(spaces: readonly Space[], box: Space, narrowest: number): Space[] {
  const kept: Space[] = [];
  const split: Space[] = [];
  for (let i = 0; i < spaces.length; i++) {
    const space = spaces[i]!;
    const { left, bottom, right, top } = space;
    if (box.left >= right || box.right <= left || box.bottom >= top || box.top <= bottom) {
      kept.push(space);
      continue;
    }
    if (box.left - left >= narrowest) split.push({ left, bottom, right: box.left, top });
    if (right - box.right >= narrowest) split.push({ left: box.right, bottom, right, top });
    if (box.bottom - bottom >= narrowest) split.push({ left, bottom, right, top: box.bottom });
    if (top - box.top >= narrowest) split.push({ left, bottom: box.top, right, top });
  }
  for (let space = split.pop(); space; space = split.pop()) {
    if (!liesInAny(space, split) && !liesInAny(space, kept)) kept.push(space);
  }
  return kept;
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
  const kinds = [...new Set([0, ...shapes.map((_, shape) => kindOf(shape))])];
  const patterns = new Map<string, Piece[][]>();

  function patternsIn(shape: number, bin: Bin): Piece[][] {
    const { tiling } = shapes[shape]!;
    if (tiling === undefined || tiling === 'grid') return [];
    const key = `${shape} ${bin.width} ${bin.height} ${bin.grain}`;
    const fills =
      patterns.get(key) ??
      (tiling === 'honeycomb'
        ? honeycombFills(shape, shapes[shape]!, bin)
        : latticeFills(shape, shapes[shape]!, tiling, bin));
    patterns.set(key, fills);
    return fills;
  }

  function fill(bin: Bin, remaining: readonly number[], rule: Rule, empty: Space[]): Piece[] {
    const pieces: Piece[] = [];
    const rooms = [empty, empty, empty];
    const add = (piece: Piece): void => {
      const { x, y, turn } = piece;
      pieces.push(piece);
      for (const kind of kinds) {
        const isFlush = kind > 0 && kind === kindOf(piece.shape);
        const own = { left: x, bottom: y, right: x + turn.width, top: y + turn.height };
        rooms[kind] = without(rooms[kind]!, isFlush ? touchable(own, SHARED_GAP) : withGap(piece), narrowest);
      }
    };
    for (let shape = 0; shape < shapes.length && kinds.some((kind) => rooms[kind]!.length > 0); shape++) {
      const fills = remaining[shape]! > 0 ? patternsIn(shape, bin) : [];
      if (fills.length > 0) {
        const room = rooms[0]!.map((space) => ({
          left: space.left - SLACK,
          bottom: space.bottom - SLACK,
          right: space.right + SLACK,
          top: space.top + SLACK,
        }));
        const cells = takeFromFills(fills, remaining[shape]!, (piece) => liesInAny(withGap(piece), room));
        cells.forEach(add);
        if (cells.length > 0) continue;
      }
      for (let left = remaining[shape]!; left > 0; left--) {
        const piece = bestPlace(shape, bin, rooms[kindOf(shape)]!, rule);
        if (!piece) break;
        add(piece);
      }
    }
    return pieces;
  }

  return (bin, remaining) => {
    let empty: Space[] = [{ left: 0, bottom: 0, right: bin.width + gap, top: bin.height + gap }];
    for (const box of bin.blocked ?? []) empty = without(empty, touchable(box, 0), narrowest);
    return rules.map((rule) => fill(bin, remaining, rule, empty)).reduce((a, b) => fuller(shapes, a, b));
  };
}
