// The places that a shape which tiles may take in a bin.
import { rotate } from '../../base/geometry/transform.ts';
import type { Point, Size } from '../../base/geometry/types.ts';
import { plus, pointsIn } from './lattice.ts';
import { fits, SLACK, type Bin, type Lattice, type Piece, type Shape, type Tiling, type Turn } from './shape.ts';
import { honeycombFills } from './tiling.ts';

/** A pattern's places in a bin. They are worked out when first asked for, as one pattern mostly holds every piece. */
export type Pattern = () => readonly Piece[];

/** One of the copies that repeat together, by the corner of its box. */
interface Member {
  readonly turn: Turn;
  readonly corner: Point;
}

/** Every filler of a job asks for the same patterns, and a smaller bin's places are among a larger one's. */
interface Known {
  readonly byBin: Map<string, Pattern[]>;
  readonly largest: Map<string, Size & { readonly pieces: readonly Piece[] }>;
}

const known = new WeakMap<Shape, Known>();

/** With `first` in the corner, in an order that grows a compact block from there. */
function placesIn(
  size: Size,
  shape: number,
  steps: Lattice['steps'],
  members: readonly Member[],
  first: Member,
): Piece[] {
  const pieces: Piece[] = [];
  for (const { turn, corner } of members) {
    const room: Point = [size.width - turn.width, size.height - turn.height];
    for (const at of pointsIn(steps, plus(corner, first.corner, -1), [0, 0], room))
      pieces.push({ shape, turn, x: at[0], y: at[1] });
  }
  return pieces.sort(
    (p, q) => Math.round(100 * (Math.max(p.x, p.y / 2) - Math.max(q.x, q.y / 2))) || Math.round(p.y - q.y),
  );
}

/** Each way to lay the lattice in the bin. */
function latticeFills(
  shape: number,
  { turns }: Shape,
  { steps, partner }: Lattice,
  bin: Bin,
  { largest }: Known,
): Pattern[] {
  const turnAt = (degrees: number) => turns.find((turn) => turn.rotationDeg === degrees && fits(turn, bin));
  const isInBin = ({ x, y, turn }: Piece): boolean =>
    x <= bin.width - turn.width + SLACK && y <= bin.height - turn.height + SLACK;
  return [0, 90].flatMap((degrees) => {
    const [a, b, beside] = rotate([...steps, partner ?? [0, 0]], degrees);
    const members = [
      { turn: turnAt(degrees), at: [0, 0] as Point },
      ...(partner ? [{ turn: turnAt(degrees + 180), at: beside! }] : []),
    ].flatMap(({ turn, at }) => (turn ? [{ turn, corner: plus(at, [turn.minX, turn.minY]) }] : []));
    const list = (first: Member): Piece[] => {
      const key = `${shape} ${first.turn.rotationDeg} ${members.length}`;
      let all = largest.get(key);
      if (!all || all.width < bin.width || all.height < bin.height) {
        const [width, height] = [Math.max(bin.width, all?.width ?? 0), Math.max(bin.height, all?.height ?? 0)];
        largest.set(
          key,
          (all = { width, height, pieces: placesIn({ width, height }, shape, [a!, b!], members, first) }),
        );
      }
      return all.pieces.filter(isInBin);
    };
    return members.map((first) => {
      let pieces: readonly Piece[] | undefined;
      return () => (pieces ??= list(first));
    });
  });
}

export function patternsIn(index: number, shape: Shape, tiling: Exclude<Tiling, 'grid'>, bin: Bin): Pattern[] {
  if (!known.has(shape)) known.set(shape, { byBin: new Map(), largest: new Map() });
  const own = known.get(shape)!;
  const key = `${index} ${bin.width} ${bin.height} ${bin.grain}`;
  const fills =
    own.byBin.get(key) ??
    (tiling === 'honeycomb'
      ? honeycombFills(index, shape, bin).map((fill) => () => fill)
      : latticeFills(index, shape, tiling, bin, own));
  own.byBin.set(key, fills);
  return fills;
}

/** As many as fit, up to `count`, in whichever fill holds most. */
export function takeFromFills(fills: readonly Pattern[], count: number, isFree: (piece: Piece) => boolean): Piece[] {
  let most: Piece[] = [];
  for (const fill of fills) {
    const pieces: Piece[] = [];
    for (const piece of fill()) if (isFree(piece) && pieces.push(piece) === count) return pieces;
    if (pieces.length > most.length) most = pieces;
  }
  return most;
}
