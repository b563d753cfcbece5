import { anticlockwise } from '../../base/geometry/measure.ts';
import { composePoses, turnByPose } from '../../base/geometry/pose.ts';
import { withoutRepeats } from '../../base/geometry/shapes.ts';
import { mapRegion, type PointMap } from '../../base/geometry/transform.ts';
import type { Polyline, Pose, Region } from '../../base/geometry/types.ts';
import { placeMotions } from './motion.ts';
import type { Face, FlatPart, Instance, Mark } from './part.ts';

type Optional = 'holes' | 'marks' | 'dimensions';

/** Tidies a part's contours: anticlockwise, with no repeated points and no empty marks. */
export function flatPart(spec: Omit<FlatPart, 'kind' | Optional> & Partial<Pick<FlatPart, Optional>>): FlatPart {
  return {
    kind: 'flat',
    ...spec,
    outline: anticlockwise(withoutRepeats(spec.outline)),
    holes: (spec.holes ?? []).map((hole) => anticlockwise(withoutRepeats(hole))),
    marks: (spec.marks ?? []).filter((mark) => (mark.operation === 'score' ? mark.lines : mark.regions).length > 0),
    dimensions: spec.dimensions ?? [],
  };
}

export function score(lines: readonly Polyline[], face: Face = 'front'): Mark {
  return { operation: 'score', face, lines };
}

export function engrave(regions: readonly Region[], face: Face = 'front'): Mark {
  return { operation: 'engrave', face, regions };
}

export function mapMark(mark: Mark, map: PointMap): Mark {
  return mark.operation === 'score'
    ? { ...mark, lines: mark.lines.map((line) => line.map(map)) }
    : { ...mark, regions: mark.regions.map((region) => mapRegion(region, map)) };
}

/** Puts a group of pieces, given in a frame of its own, at `pose`. */
export function placeInstances(instances: readonly Instance[], pose: Pose): Instance[] {
  return instances.map((instance) => ({
    ...instance,
    ...placeMotions(instance, pose),
    pose: composePoses(pose, instance.pose),
    explode: turnByPose(pose, instance.explode),
  }));
}
