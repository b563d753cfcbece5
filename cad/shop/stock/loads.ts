import type { Point, Ring, Size } from '../../base/geometry/types.ts';
import { blockedOutside } from '../nesting/blocked.ts';
import { asLoaded } from './shaped-offcut.ts';
import { alongGrain, SLACK, turnOf } from '../nesting/shape.ts';
import type { Bin, Piece, Shape } from '../nesting/shape.ts';
import type { NestJob, Placement } from './types.ts';

/** A piece of stock, or part of one, as it lies in the bed. */
export interface Load extends Size {
  /** Whether the stock's width runs up the bed. */
  readonly turned: boolean;
  readonly outline?: Ring | undefined;
}

/** The ways to cut a length into pieces that fit the bed, each with its longest piece first. */
function cutsOf(length: number, bed: number, partLengths: readonly number[], { gap, margin }: NestJob): number[][] {
  if (length <= bed + SLACK) return [[length]];
  const count = Math.ceil(length / bed - SLACK);
  const fitted = partLengths.map((part) => {
    const inRow = Math.floor((bed - 2 * margin + gap + SLACK) / (part + gap));
    // Small parts lose little to any cut.
    return inRow < 1 || inRow > 3 ? bed : inRow * (part + gap) - gap + 2 * margin;
  });
  return [...new Set([length / count, bed, ...fitted])].map((step) => {
    const steps = Math.ceil((length - bed) / step - SLACK);
    return [...Array<number>(steps).fill(step), length - steps * step].toSorted((a, b) => b - a);
  });
}

/** Below this share of a sheet in the laser's reach, sawing it is worth the trouble. */
const LEAST_REACHED = 0.8;

/** The ways that stock larger than the bed can go in uncut, each with the part of it that the laser reaches. */
export function wholeLoadsOf(stock: Size, { bed, holds = bed }: NestJob): { lying: Size; load: Load }[] {
  return waysOf(stock).flatMap((lying) => {
    const load = { ...lying, width: Math.min(lying.width, bed.width), height: Math.min(lying.height, bed.height) };
    const goesIn =
      lying.width <= Math.max(holds.width, bed.width) + SLACK &&
      lying.height <= Math.max(holds.height, bed.height) + SLACK;
    return goesIn && load.width * load.height >= LEAST_REACHED * stock.width * stock.height ? [{ lying, load }] : [];
  });
}

function waysOf({ width, height }: Size): Load[] {
  return [
    { width, height, turned: false },
    { width: height, height: width, turned: true },
  ];
}

/**
 * The ways to get a piece of stock into the bed. Stock that is too large is cut in a grid: into equal loads, into
 * the largest that fit, or into loads that just hold a whole number of `part`. Loads are listed row by row.
 */
export function divisionsOf(stock: Size & { readonly outline?: Ring }, job: NestJob, part?: Size): Load[][] {
  const { bed } = job;
  if (stock.outline) {
    const load = asLoaded({ ...stock, outline: stock.outline }, bed);
    return load ? [[load]] : [];
  }
  const ways = waysOf(stock);
  const whole = ways.find(({ width, height }) => width <= bed.width + SLACK && height <= bed.height + SLACK);
  if (whole) return [[whole]];
  const uncut = wholeLoadsOf(stock, job);
  if (uncut.length > 0) return uncut.map(({ load }) => [load]);
  const partLengths = part ? [part.width, part.height] : [];
  return ways.flatMap(({ width, height, turned }) =>
    cutsOf(height, bed.height, partLengths, job).flatMap((heights) =>
      cutsOf(width, bed.width, partLengths, job).map((widths) =>
        heights.flatMap((rowHeight) => widths.map((loadWidth) => ({ width: loadWidth, height: rowHeight, turned }))),
      ),
    ),
  );
}

function isUpright(load: Load): boolean {
  return load.height > load.width;
}

/** Working out what an outline leaves free takes far longer than a fill. */
const shapedBins = new WeakMap<NestJob, Map<string, Bin>>();

/** A bin's x runs along the load's longer side, so that pushing parts together leaves the squarest offcut. */
export function binOf(load: Load, job: NestJob): Bin {
  const { margin } = job;
  const bin: Bin = {
    width: Math.max(load.width, load.height) - 2 * margin,
    height: Math.min(load.width, load.height) - 2 * margin,
    grain: load.turned === isUpright(load) ? 'x' : 'y',
  };
  if (!load.outline || bin.height <= 0) return bin;
  const known = shapedBins.get(job) ?? new Map<string, Bin>();
  const key = JSON.stringify([bin, load.width, load.outline]);
  if (!known.has(key)) {
    const inBin = load.outline.map(([x, y]): Point =>
      isUpright(load) ? [y - margin, load.width - x - margin] : [x - margin, y - margin],
    );
    shapedBins.set(job, known.set(key, { ...bin, blocked: blockedOutside(inBin, margin, bin) }));
  }
  return known.get(key)!;
}

export function placementOf(part: string, { turn, x, y }: Piece, load: Load, margin: number): Placement {
  const along = margin + x - turn.minX;
  const across = margin + y - turn.minY;
  const placement = isUpright(load)
    ? { part, rotationDeg: (turn.rotationDeg + 90) % 360, x: load.width - across, y: along }
    : { part, rotationDeg: turn.rotationDeg, x: along, y: across };
  return turn.mirrored ? { ...placement, mirrored: true } : placement;
}

/** The reverse of `placementOf`. */
export function pieceOf(
  at: Placement,
  shape: number,
  { outline, turns, grain }: Shape,
  load: Load,
  margin: number,
): Piece {
  const upright = isUpright(load);
  const usual = turns.find(
    ({ rotationDeg }) => !at.mirrored && (rotationDeg + (upright ? 90 : 0)) % 360 === at.rotationDeg,
  );
  const turn =
    usual ?? alongGrain(turnOf(outline, upright ? (at.rotationDeg + 270) % 360 : at.rotationDeg, at.mirrored), grain);
  const [along, across] = upright ? [at.y, load.width - at.x] : [at.x, at.y];
  return { shape, turn, x: along - margin + turn.minX, y: across - margin + turn.minY };
}
