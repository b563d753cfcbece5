import type { Box, Manifold } from 'manifold-3d';
import type { Pose, Vector } from '../../../base/geometry/types.ts';
import type { Design } from '../../design/design.ts';
import type { Instance, Solid } from '../../design/part.ts';
import { withKernel, type Kernel } from '../kernel.ts';
import { matrixOf } from '../matrix.ts';
import { solidOf, thicknessOf } from '../solid.ts';

export interface Intersection {
  /** The names of the two parts, and their places in `design.instances`. */
  readonly parts: readonly [string, string];
  readonly instances: readonly [number, number];
  /** How thick their overlap is, in mm. */
  readonly depth: number;
  /** The middle of the overlap, over the table. */
  readonly at: Vector;
}

interface Options {
  /** The pairs to look at. */
  readonly between?: (a: Instance, b: Instance) => boolean;
  /** Gives only an upper limit for each depth, which is far quicker where overlaps are expected. */
  readonly roughly?: boolean;
}

interface Shape {
  readonly id: number;
  readonly solid: Solid;
  box?: Box;
}

interface Overlap {
  readonly depth: number;
  readonly box: Box;
}

// Kept from call to call, since most pairs of pieces meet in the same way in many designs and positions.
const shapes = new Map<string, Shape>();
const overlaps = new Map<string, Overlap | undefined>();

function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

const findShape = (solid: Solid): Shape => remember(shapes, JSON.stringify(solid), () => ({ id: shapes.size, solid }));

// Lets an overlap of exactly the allowed depth pass, whatever the rounding.
const SLACK = 0.002;
const AXES = [0, 1, 2] as const;
/** In mm³. */
const NOTHING = 1e-9;
// The slanted shift is first: it leaves least, and has no faces in one plane, which are slow to intersect.
const SHIFTS = [
  [1, 1, 1],
  [1, 0, 0.37],
  [0, 1, 0.63],
  [0.37, 0.63, 0],
] as const;

const dot = (a: readonly number[], b: readonly number[]): number => a[0]! * b[0]! + a[1]! * b[1]! + a[2]! * b[2]!;
const round = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

/** `pose` as seen from the axes of `frame`, rounded so that repeats of one joint come out equal. */
function relativePose(frame: Pose, pose: Pose): Pose {
  const matrix = matrixOf(frame);
  const turn = (vector: readonly number[], steps: number): Vector =>
    AXES.map((axis) => round(dot(matrix.slice(4 * axis), vector), steps)) as [number, number, number];
  const offset = AXES.map((axis) => pose.origin[axis] - frame.origin[axis]);
  return { origin: turn(offset, 1e5), xAxis: turn(pose.xAxis, 1e9), yAxis: turn(pose.yAxis, 1e9) };
}

function placeBox({ min, max }: Box, pose: Pose): Box {
  const matrix = matrixOf(pose);
  const extreme = (pick: (a: number, b: number) => number): Box['min'] =>
    AXES.map((to) =>
      AXES.reduce<number>(
        (sum, from) => sum + pick(matrix[4 * from + to]! * min[from], matrix[4 * from + to]! * max[from]),
        pose.origin[to],
      ),
    ) as Box['min'];
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

function boxesOverlap(a: Box, b: Box, depth: number): boolean {
  return AXES.every((axis) => Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]) > depth);
}

/** A quick proof that `erode` would leave nothing: the solid has no point in common with a few of the same shifts. */
function isThin(kernel: Kernel, solid: Manifold, depth: number): boolean {
  if (solid.isEmpty()) return true;
  const box = solid.boundingBox();
  if (!boxesOverlap(box, box, depth)) return true;
  let core = solid;
  return SHIFTS.some(([x, y, z]) => {
    core = kernel.keep(core.intersect(kernel.keep(solid.translate([x * depth, y * depth, z * depth]))));
    return core.volume() < NOTHING;
  });
}

/** What is left of a solid once `depth` is worn off it along each axis: nothing, if it is nowhere that thick. */
function erode(kernel: Kernel, solid: Manifold, depth: number): Manifold | undefined {
  if (isThin(kernel, solid, depth)) return undefined;
  let core = solid;
  // Two unequal steps, so that one thin wall is not moved on to another.
  for (const share of [0.37, 0.63]) {
    for (const axis of AXES) {
      const shift: Box['min'] = [0, 0, 0];
      shift[axis] = share * depth;
      core = kernel.keep(core.intersect(kernel.keep(core.translate(shift))));
      if (core.volume() < NOTHING) return undefined;
    }
  }
  return core;
}

function measure(kernel: Kernel, overlap: Manifold, allowed: number, roughly: boolean): Overlap | undefined {
  const box = erode(kernel, overlap, allowed)?.boundingBox();
  if (!box) return undefined;
  let [low, high] = [allowed, allowed + Math.min(...AXES.map((axis) => box.max[axis] - box.min[axis]))];
  while (!roughly && high - low > 0.004 + low / 100) {
    const middle = (low + high) / 2;
    if (erode(kernel, overlap, middle)) low = middle;
    else high = middle;
  }
  return { depth: round(high, 100), box };
}

/**
 * The pairs of assembled pieces whose overlap is anywhere thicker than `allowedDepth` mm (the press fit), measured
 * along the first piece's own axes. Touching is no overlap. Expect it to equal `[]`: a failure then says where.
 */
export function findIntersections(
  design: Pick<Design, 'parts' | 'instances'>,
  materials: ReadonlyMap<string, { readonly thickness: number }>,
  allowedDepth: number,
  { between = () => true, roughly = false }: Options = {},
): Promise<Intersection[]> {
  const allowed = allowedDepth + SLACK;
  const parts = new Map(design.parts.map((part) => [part.name, part]));
  return withKernel((kernel) => {
    const bodies = new Map<Shape, Manifold>();
    const build = (shape: Shape): Manifold => remember(bodies, shape, () => kernel.build(shape.solid));
    const shapesByPart = new Map<string, Shape>();
    const pieces = design.instances.map(({ part: name, pose }) => {
      const part = parts.get(name);
      if (!part) throw new Error(`An instance names the part ${name}, which the design does not have.`);
      const shape = remember(shapesByPart, name, () => findShape(solidOf(part, thicknessOf(part, materials))));
      shape.box ??= build(shape).boundingBox();
      return { name, pose, shape, box: placeBox(shape.box, pose) };
    });
    const found: Intersection[] = [];
    pieces.forEach((a, first) => {
      pieces.forEach((b, second) => {
        if (second <= first || !boxesOverlap(a.box, b.box, allowed)) return;
        if (!between(design.instances[first]!, design.instances[second]!)) return;
        const pose = relativePose(a.pose, b.pose);
        const key = JSON.stringify([a.shape.id, b.shape.id, pose, allowed]);
        if (!roughly && overlaps.get(key)) overlaps.delete(key);
        const overlap = remember(overlaps, key, () => {
          const placed = kernel.keep(build(b.shape).transform(matrixOf(pose)));
          return measure(kernel, kernel.keep(build(a.shape).intersect(placed)), allowed, roughly);
        });
        if (!overlap) return;
        const { min, max } = placeBox(overlap.box, a.pose);
        const at = AXES.map((axis) => round((min[axis] + max[axis]) / 2, 10)) as [number, number, number];
        found.push({ parts: [a.name, b.name], instances: [first, second], depth: overlap.depth, at });
      });
    });
    return found;
  });
}
