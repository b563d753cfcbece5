// Any part as a few flat slabs, which can be tested against each other without meshing.
import { pairs, range } from 'd3-array';
import { subtract } from '../../base/geometry/clip.ts';
import { convexHull } from '../../base/geometry/hull.ts';
import { crossingsAt } from '../../base/geometry/measure.ts';
import { applyPose, composePoses, dot, lying, pointInPose, zAxisOf } from '../../base/geometry/pose.ts';
import { circle, regionOf } from '../../base/geometry/shapes.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Point, Pose, Region, Ring, Vector } from '../../base/geometry/types.ts';
import type { Solid } from '../design/part.ts';
import { cornersOf } from '../panels/collide.ts';
import { spanOf, type Span } from '../panels/section.ts';
import type { Slab } from '../panels/types.ts';

/** A sloping side is taken in steps of about this, in mm, and in no more than so many. */
const TERRACE = { height: 1, most: 12 };
const CHORD = 0.02;

export function slabBetween({ outline, holes }: Region, [low, high]: Span, frame = lying([0, 0, 0])): Slab {
  const pose = { ...frame, origin: applyPose(frame, [0, 0, low]) };
  return { outline, holes, pose, material: { thickness: high - low } };
}

export const placeSlab = (slab: Slab, pose: Pose): Slab => ({ ...slab, pose: composePoses(pose, slab.pose) });

export const isSquareTo = (pose: Pose, axis: Vector): boolean => Math.abs(dot(zAxisOf(pose), axis)) > 1 - 1e-8;

/** How far it reaches along a frame's z. */
export function spanAlong(slab: Slab, frame: Pose): Span {
  const axis = zAxisOf(frame);
  const start = dot(frame.origin, axis);
  return spanOf(cornersOf(slab).map((corner) => dot(corner, axis) - start));
}

/** Its back face, as seen along a frame's z. */
export function seenFrom(slab: Slab, frame: Pose): Region {
  const [x, y] = pointInPose(frame, slab.pose.origin);
  const { xAxis, yAxis } = slab.pose;
  const [xx, xy, yx, yy] = [
    dot(xAxis, frame.xAxis),
    dot(xAxis, frame.yAxis),
    dot(yAxis, frame.xAxis),
    dot(yAxis, frame.yAxis),
  ];
  return mapRegion(slab, (point) => [x + xx * point[0] + yx * point[1], y + xy * point[0] + yy * point[1]]);
}

function layers(levels: readonly number[]): Span[] {
  return pairs(levels.toSorted((a, b) => a - b)).filter(([low, high]) => high - low > 1e-6);
}

function terraces([low, high]: Span): Span[] {
  const count = Math.min(TERRACE.most, Math.ceil((high - low) / TERRACE.height));
  return layers(range(count + 1).map((index) => low + ((high - low) * index) / count));
}

function sliceRevolved(profile: Ring): Slab[] {
  const radiiAt = ([low, high]: Span, share: number): number[] => crossingsAt([profile], low + share * (high - low));
  return layers(profile.map(([, z]) => z))
    .flatMap((layer) => (radiiAt(layer, 0.25).join() === radiiAt(layer, 0.75).join() ? [layer] : terraces(layer)))
    .flatMap((layer) =>
      pairs(radiiAt(layer, 0.5))
        .filter((_, index) => index % 2 === 0)
        .map(([inner, outer]) =>
          slabBetween(regionOf(circle(outer, [0, 0], CHORD), inner > 0 ? [circle(inner, [0, 0], CHORD)] : []), layer),
        ),
    );
}

function sliceHull(points: readonly Vector[]): Slab[] {
  return terraces(spanOf(points.map(([, , z]) => z))).map((layer) => {
    const z = (layer[0] + layer[1]) / 2;
    const above = points.filter((point) => point[2] > z);
    const section = points
      .filter((point) => point[2] <= z)
      .flatMap((a) =>
        above.map((b): Point => {
          const share = (z - a[2]) / (b[2] - a[2]);
          return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
        }),
      );
    return slabBetween(regionOf(convexHull(section)), layer);
  });
}

/** A tool that lies aslant takes out all that its box shades, so that a pin in its bore is never a fault. */
function carve(slab: Slab, tool: Slab): Slab[] {
  const { thickness } = slab.material;
  const [low, high] = spanAlong(tool, slab.pose);
  if (low >= thickness || high <= 0) return [slab];
  const corners = cornersOf(tool).map((corner) => pointInPose(slab.pose, corner));
  const shadow = isSquareTo(tool.pose, zAxisOf(slab.pose))
    ? seenFrom(tool, slab.pose)
    : regionOf(convexHull(corners.map(([x, y]) => [x, y])));
  return layers([0, Math.max(0, low), Math.min(thickness, high), thickness]).flatMap((layer) =>
    (layer[0] < high && layer[1] > low ? subtract([slab], [shadow]) : [slab]).map((left) =>
      slabBetween(left, layer, slab.pose),
    ),
  );
}

/** In the solid's own axes. A coil gives way, so it has none. */
export function slice(solid: Solid): Slab[] {
  switch (solid.shape) {
    case 'extrude':
      return solid.regions.map((region) => slabBetween(region, [0, solid.height]));
    case 'revolve':
      return sliceRevolved(solid.profile);
    case 'hull':
      return sliceHull(solid.points);
    case 'placed':
      return slice(solid.solid).map((slab) => placeSlab(slab, solid.pose));
    case 'union':
      return solid.solids.flatMap(slice);
    case 'subtract':
      return solid.tools
        .flatMap(slice)
        .reduce((left, tool) => left.flatMap((slab) => carve(slab, tool)), slice(solid.solid));
    case 'coil':
      return [];
  }
}
