import { boundsOf, signedArea } from '../../base/geometry/measure.ts';
import { translate } from '../../base/geometry/transform.ts';
import type { Ring } from '../../base/geometry/types.ts';
import { reusing } from '../../base/reuse.ts';
import { blockedOutside } from '../nesting/blocked.ts';
import { boxFiller } from '../nesting/fill-boxes.ts';
import { outlineFiller } from '../nesting/fill-outlines.ts';
import { fitsAny, fuller, type Bin, type Shape } from '../nesting/shape.ts';
import { placementMap } from './placed.ts';
import type { NestJob, Placement } from './types.ts';

const ROWS_PER_HOLE = 80;
const STEPS_PER_HOLE = 100_000;

export interface Lodging {
  /** For each shape, the names of the pieces that are left to place on sheets. */
  readonly names: string[][];
  /** For each of those pieces, what lies in its holes, in its own coordinates. */
  readonly lodgers: Placement[][][];
}

const blockedRound = reusing(
  (hole: Ring, gap: number) => {
    const { minX, minY, width, height } = boundsOf(hole);
    return blockedOutside(translate(hole, -minX, -minY), gap, { width, height });
  },
  (hole) => hole.length,
);

/** Fills the holes of the largest parts first, each with the largest parts that go in. A lodger's own holes stay empty. */
export function lodge(job: NestJob, shapes: readonly Shape[], all: readonly (readonly string[])[]): Lodging {
  const { items, gap } = job;
  const names = all.map((each) => [...each]);
  const holesOf = new Map(items.flatMap(({ part, holes }) => (holes ? [[part, holes] as const] : [])));
  if (holesOf.size === 0) return { names, lodgers: [] };
  // A lodger that is marked on both faces would make its host's sheet one to turn over.
  const twoSided = new Set(items.flatMap(({ part, isTwoSided }) => (isTwoSided ? [part] : [])));
  const mayLodge = all.map((parts) => !parts.some((part) => twoSided.has(part)));
  const loose = shapes.map((shape) => ({ ...shape, tiling: undefined }));
  const boxes = boxFiller(loose, gap);
  const bins = new Map<Ring, Bin>();

  function fillHole(hole: Ring, host: number): Placement[] {
    const { minX, minY, width, height } = boundsOf(hole);
    const counts = names.map(({ length }, shape) => (shape > host && mayLodge[shape] ? length : 0));
    const room = { width: width - 2 * gap, height: height - 2 * gap, grain: shapes[host]!.grain };
    const roomArea = Math.min(room.width * room.height, Math.abs(signedArea(hole)));
    const mayFit = (shape: Shape): boolean => shape.area < roomArea && fitsAny(shape, [room]);
    if (!shapes.some((shape, at) => counts[at]! > 0 && mayFit(shape))) return [];
    const bin = bins.get(hole) ?? { ...room, width, height, blocked: blockedRound(hole, gap) };
    bins.set(hole, bin);
    const outlines = outlineFiller(loose, gap, height / ROWS_PER_HOLE, { left: STEPS_PER_HOLE });
    return fuller(shapes, boxes(bin, counts), outlines(bin, counts)).map(({ shape, turn, x, y }) => ({
      part: names[shape]!.pop()!,
      rotationDeg: turn.rotationDeg,
      x: minX + x - turn.minX,
      y: minY + y - turn.minY,
    }));
  }

  const lodgers = names.map((parts, host) =>
    parts.map((part) => (holesOf.get(part) ?? []).flatMap((hole) => fillHole(hole, host))),
  );
  return { names, lodgers };
}

/** A lodger's place on the sheet, given that of its host, which is never mirrored. */
export function lodgedIn(host: Placement, lodger: Placement): Placement {
  const [x, y] = placementMap(host)([lodger.x, lodger.y]);
  const rotationDeg = (host.rotationDeg + lodger.rotationDeg) % 360;
  return { part: lodger.part, rotationDeg, x, y, inHole: true };
}
