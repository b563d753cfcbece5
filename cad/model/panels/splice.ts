import { intersect, offset, subtract } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf, distance } from '../../base/geometry/measure.ts';
import { applyPose, dot, pointInPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { mapRegion, toDegrees, translate, turnAndMove, type PointMap } from '../../base/geometry/transform.ts';
import type { Point, Region, Ring } from '../../base/geometry/types.ts';
import { dovetailJoint } from '../joints/dovetail.ts';
import { collide, mayOverlap } from './collide.ts';
import { LEAST_WALL } from './meetings.ts';
import type { Pair } from './section.ts';
import type { JoinOptions, Joint, JointHalf, Panel } from './types.ts';

/** Two panels in one plane must overlap by this much, in mm, to leave room for dovetails. */
export const LEAST_SPLICE = 10;

const DEEPEST = 10;
const PITCH = 70;
const FLUSH = 0.02;

/** Moves one dovetail of a seam, so that a panel does not also fit upside down. */
const KEY_SHIFT = 2;

function onto(target: Panel, source: Panel): PointMap {
  return ([x, y]) => {
    const [inX, inY] = pointInPose(target.pose, applyPose(source.pose, [x, y, 0]));
    return [inX, inY];
  };
}

/** Their fronts, their backs or their middles are level. */
function shareAPlane(a: Panel, b: Panel): boolean {
  const facing = dot(zAxisOf(a.pose), zAxisOf(b.pose));
  if (Math.abs(facing) < 1 - 1e-8) return false;
  const back = pointInPose(a.pose, b.pose.origin)[2] + Math.min(0, facing * b.material.thickness);
  const spare = a.material.thickness - b.material.thickness;
  return [0, spare / 2, spare].some((level) => Math.abs(back - level) < FLUSH);
}

interface Seam {
  /** From the first panel's coordinates to the seam's, where it runs along y = 0 and that panel lies above it. */
  readonly toSeam: PointMap;
  readonly fromSeam: PointMap;
}

/** Down the middle of the overlap, and along its longest edge. Each panel must go on beyond it, to opposite sides. */
function seamThrough({ outline }: Region, [first, second]: Pair<Ring>): Seam | undefined {
  const edges = outline.map((to, at): Pair<Point> => [outline.at(at - 1)!, to]);
  const [from, to] = edges.reduce((a, b) => (distance(...b) > distance(...a) ? b : a));
  const heading = toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
  for (const angle of [0, 180, 90, 270].map((turn) => heading + turn)) {
    const [band, a, b] = [outline, first, second].map((ring) => boundsOf(ring.map(turnAndMove(-angle))));
    if (a!.maxY < band!.maxY + LEAST_WALL || b!.minY > band!.minY - LEAST_WALL) continue;
    const middle = (band!.minY + band!.maxY) / 2;
    const [level, turn] = [turnAndMove(-angle, 0, -middle), turnAndMove(angle)];
    return { toSeam: level, fromSeam: ([x, y]) => turn([x, y + middle]) };
  }
  return undefined;
}

function dovetails(panels: readonly Panel[], pair: Pair<number>, overlap: Region, options: JoinOptions): Joint[] {
  const [a, b] = [panels[pair[0]]!, panels[pair[1]]!];
  const seam = seamThrough(overlap, [a.outline, b.outline.map(onto(a, b))]);
  if (!seam) return [];
  const band = mapRegion(overlap, seam.toSeam);
  const { minX, maxX, width: length, height } = boundsOf(band.outline);
  if (height < LEAST_SPLICE - FLUSH) return [];
  const depth = Math.min(DEEPEST, height / 2 - 1, length / 4);
  const width = Math.min(options.fingerWidth ?? 1.8 * depth, length / 2);
  const sheet = a.material.brittle ? a.material : b.material;
  const { tab, socket, socketDepth, footprint, neck } = dovetailJoint({ sheet, width, depth, fits: options.fits });

  const others = panels.filter((other) => other !== a && other !== b && mayOverlap(a, other, FLUSH));
  const isClear = (x: number): boolean => {
    const room = rectangle(x - footprint / 2 - LEAST_WALL, 0, footprint + 2 * LEAST_WALL, socketDepth);
    const patch = { ...a, outline: room.map(seam.fromSeam), holes: [] };
    const strays = subtract([regionOf(room)], [band]).some((piece) => areaOf(piece) > 0.1);
    return !strays && !others.some((other) => collide(patch, other, FLUSH));
  };
  const count = Math.max(length >= 4 * footprint ? 2 : 1, Math.round(length / PITCH));
  const pitch = length / count;
  const leeway = Math.max(0, (pitch - footprint) / 2 - LEAST_WALL);
  const places = Array.from({ length: count }, (_, at) => {
    const centre = minX + (at + 0.5) * pitch + (at === 0 && count > 1 ? KEY_SHIFT : 0);
    return [0, 0.4, -0.4, 0.8, -0.8].map((share) => centre + share * leeway).find(isClear) ?? [];
  }).flat();
  if (places.length === 0) return [];

  // A little wider than the overlap, so that rounding leaves no sliver along a panel's own edge.
  const reach = offset([band], FLUSH);
  const half = (at: 0 | 1): JointHalf => {
    const profile = at === 0 ? socket : tab.map(([x, y]): Point => [x, -y]);
    const far = at === 0 ? -height : height;
    const edge = places.flatMap((x) => translate(profile, x, 0));
    const waste: Ring = [[minX - 1, far], [minX - 1, 0], ...edge, [maxX + 1, 0], [maxX + 1, far]];
    const toPanel: PointMap = (point) => onto(at === 0 ? a : b, a)(seam.fromSeam(point));
    return {
      panel: pair[at],
      cuts: intersect(reach, [regionOf(waste)]).map(({ outline }) => outline.map(toPanel)),
      landmarks: [
        [minX, 0] as const,
        [maxX, 0] as const,
        ...places.map((x): Point => [x, at === 0 ? depth : depth + 1]),
      ].map(toPanel),
    };
  };
  const up = zAxisOf(a.pose);
  return [
    {
      kind: 'dovetail',
      fit: 'press',
      halves: [half(0), half(1)],
      partings: [up, scaleVector(up, -1)],
      narrowest: neck,
      depth,
    },
  ];
}

/** Dovetails wherever the edges of two panels overlap in one plane. The one that is listed later gets the tabs. */
export function findSplices(panels: readonly Panel[], options: JoinOptions): Joint[] {
  return panels.flatMap((b, second) =>
    panels.slice(0, second).flatMap((a, first) => {
      if (!shareAPlane(a, b) || !mayOverlap(a, b, FLUSH)) return [];
      const overlaps = intersect([a], [mapRegion(b, onto(a, b))]);
      return overlaps.flatMap((overlap) => dovetails(panels, [first, second], overlap, options));
    }),
  );
}
