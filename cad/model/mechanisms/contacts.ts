// Where two flat pieces face each other, found by casting short rays out of one into the other.
import { anticlockwise, boundsOf, distance, regionContains } from '../../base/geometry/measure.ts';
import { addVectors, applyPose, dot, pointInPose, scaleVector, turnByPose } from '../../base/geometry/pose.ts';
import type { Point, Pose, Region, Vector } from '../../base/geometry/types.ts';
import { boxCorners, boxOfPoints, type Box3 } from '../solids/box.ts';

/** Surfaces further apart than this, in mm, are no part of a fit. Nor are those that overlap by more. */
export const REACH = 0.5;
const RAY_SPACING = 1;
/** Rays keep this far from the rim of a surface, in mm, so that surfaces which only meet at a corner do not count. */
const RIM = 0.45;
/** The cosine of the angle within which two surfaces face each other. */
const FACING = Math.cos(0.1);

/** The laser makes a cut edge, and the mill made a face. */
export type Surface = 'edge' | 'face';

interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly outward: Point;
}

interface Ray {
  readonly from: Vector;
  readonly along: Vector;
  readonly surface: Surface;
}

/** A part in its own coordinates. */
export interface Slab {
  readonly region: Region;
  readonly box: Box3;
  readonly edges: readonly Edge[];
}

export interface Contact {
  /** From the first piece towards the second. */
  readonly normal: Vector;
  /** Negative where they overlap. */
  readonly gap: number;
  readonly surfaces: readonly [Surface, Surface];
}

export function slabOf(region: Region, thickness: number): Slab {
  const rings = [anticlockwise(region.outline), ...region.holes.map((hole) => anticlockwise(hole).toReversed())];
  const edges = rings.flatMap((ring) =>
    ring.flatMap((from, corner): Edge[] => {
      const to = ring[(corner + 1) % ring.length]!;
      const length = distance(from, to);
      return length > 0 ? [{ from, to, outward: [(to[1] - from[1]) / length, (from[0] - to[0]) / length] }] : [];
    }),
  );
  const { minX, minY, maxX, maxY } = boundsOf(region.outline);
  return { region, edges, box: { min: [minX, minY, 0], max: [maxX, maxY, thickness] } };
}

const isNear = ([x, y]: Point, { min, max }: Box3): boolean =>
  x > min[0] - REACH && x < max[0] + REACH && y > min[1] - REACH && y < max[1] + REACH;

function* raysOutOf({ edges, box }: Slab, within: Box3): Generator<Ray> {
  const thickness = box.max[2];
  for (const { from, to, outward } of edges) {
    const length = distance(from, to);
    const steps = Math.max(0, Math.ceil((length - 2 * RIM) / RAY_SPACING));
    for (let step = 0; step <= steps; step++) {
      const share = steps === 0 ? 0.5 : (RIM + (step * (length - 2 * RIM)) / steps) / length;
      const [x, y] = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
      if (!isNear([x, y], within)) continue;
      for (const z of [0.2, 0.5, 0.8]) yield { from: [x, y, z * thickness], along: [...outward, 0], surface: 'edge' };
      // Beside a short edge, a step inwards may land on the rim of the next.
      if (steps === 0) continue;
      const inside = [x - RIM * outward[0], y - RIM * outward[1]] as const;
      yield { from: [...inside, 0], along: [0, 0, -1], surface: 'face' };
      yield { from: [...inside, thickness], along: [0, 0, 1], surface: 'face' };
    }
  }
}

/** The surface of the slab that looks back along a ray, within reach. */
function hit({ region, edges, box }: Slab, from: Vector, along: Vector): { gap: number; surface: Surface } | undefined {
  const thickness = box.max[2];
  if (Math.abs(along[2]) > FACING) {
    const gap = ((along[2] > 0 ? 0 : thickness) - from[2]) / along[2];
    return Math.abs(gap) <= REACH && regionContains(region, [from[0], from[1]]) ? { gap, surface: 'face' } : undefined;
  }
  if (from[2] <= 0 || from[2] >= thickness || !isNear([from[0], from[1]], box)) return undefined;
  for (const { from: a, to: b, outward } of edges) {
    const facing = outward[0] * along[0] + outward[1] * along[1];
    if (facing > -FACING) continue;
    const gap = ((a[0] - from[0]) * outward[0] + (a[1] - from[1]) * outward[1]) / facing;
    if (Math.abs(gap) > REACH) continue;
    const [x, y] = [from[0] + gap * along[0], from[1] + gap * along[1]];
    if ((x - a[0]) * (x - b[0]) + (y - a[1]) * (y - b[1]) <= 0) return { gap, surface: 'edge' };
  }
  return undefined;
}

export interface PlacedSlab {
  readonly slab: Slab;
  readonly pose: Pose;
}

function castRays(source: PlacedSlab, target: PlacedSlab): Contact[] {
  const inSource = boxCorners(target.slab.box).map((corner) =>
    pointInPose(source.pose, applyPose(target.pose, corner)),
  );
  const contacts = new Map<string, Contact>();
  for (const ray of raysOutOf(source.slab, boxOfPoints(inSource))) {
    const normal = turnByPose(source.pose, ray.along);
    const along = pointInPose(target.pose, addVectors(target.pose.origin, normal));
    const found = hit(target.slab, pointInPose(target.pose, applyPose(source.pose, ray.from)), along);
    if (!found) continue;
    const surfaces = [ray.surface, found.surface] as const;
    const key = `${surfaces.join()} ${normal.map((share) => Math.round(50 * share)).join()}`;
    if (found.gap < (contacts.get(key)?.gap ?? Infinity)) contacts.set(key, { normal, gap: found.gap, surfaces });
  }
  return [...contacts.values()];
}

export function reversed({ normal, gap, surfaces: [first, second] }: Contact): Contact {
  return { normal: scaleVector(normal, -1), gap, surfaces: [second, first] };
}

/** The nearest contact in each direction, for each pair of kinds of surface. */
export function findContacts(first: PlacedSlab, second: PlacedSlab): Contact[] {
  return [...castRays(first, second), ...castRays(second, first).map(reversed)];
}

export function areOpposite(a: Contact, b: Contact): boolean {
  return dot(a.normal, b.normal) < -FACING;
}
