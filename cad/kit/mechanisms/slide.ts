import { crossingsAt, ringContains } from '../../base/geometry/measure.ts';
import { addVectors, applyPose, cross, dot, pointInPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import type { Point, Ring, Vector } from '../../base/geometry/types.ts';
import { quoted } from '../../base/text/suggest.ts';
import { listInWords } from '../../base/text/words.ts';
import type { Design } from '../../model/design/design.ts';
import { isSquareTo, seenFrom } from '../../model/mechanisms/slabs.ts';
import { error } from '../findings.ts';
import { step } from '../guide.ts';
import { refuseUnknown } from '../names.ts';
import { combine, type KitOutput } from '../output.ts';
import type { Get } from '../settings.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import {
  cutOpenings,
  defineMotion,
  joinIn,
  listPlates,
  listSteps,
  MOTION_OPTIONS,
  RUNNING_FIT,
  setMoving,
  slug,
} from './moving.ts';
import type { MotionOptions, Plate } from './moving.ts';

export interface SlideOptions extends MotionOptions {
  /** The way that it goes as its position rises. */
  readonly along: Vector;
  /** What guides it. Each of its panels that stands across the way gets an opening for what passes through. */
  readonly through?: KitOutput;
  readonly get?: Get;
}

/** The bar's edges locate it. Its thickness is left loose, since no two sheets are alike. */
function openingsFor(bar: Plate, guide: Plate): Ring[] {
  const [along, normal] = [zAxisOf(guide.pose), zAxisOf(bar.pose)];
  if (Math.abs(dot(along, normal)) > 1e-6) return [];
  const middle = addVectors(bar.pose.origin, scaleVector(normal, bar.material.thickness / 2));
  const frame = { origin: middle, xAxis: cross(along, normal), yAxis: along };
  const height = dot(guide.pose.origin, along) + guide.material.thickness / 2 - dot(middle, along);
  const { outline, holes } = seenFrom(bar, frame);
  const edges = crossingsAt([outline, ...holes], height);
  const slack = 1.1 * bar.material.thickness + 0.4;
  const inGuide = ([across, through]: Point): Point => {
    const [x, y] = pointInPose(guide.pose, applyPose(frame, [across, 0, through]));
    return [x, y];
  };
  return edges.flatMap((from, at) => {
    const to = edges[at + 1]!;
    if (at % 2 || !ringContains(guide.outline, inGuide([(from + to) / 2, 0]))) return [];
    return [rectangle(from - RUNNING_FIT / 2, -slack / 2, to - from + RUNNING_FIT, slack).map(inGuide)];
  });
}

/** Lets `moving` go to and fro in a straight line. With `through`, it gives back that too, with its openings cut. */
export function slide(name: string, moving: KitOutput, options: SlideOptions): Design {
  refuseUnknown(options, ['along', 'through', 'get', ...MOTION_OPTIONS], 'A slide’s options');
  const motion = defineMotion(name, { kind: 'slide', at: [0, 0, 0], axis: options.along }, options);
  const mover = combine(moving);
  if (!options.through) return setMoving(mover, motion);

  const fixed = combine(options.through);
  const bars = listPlates(mover, options.get);
  const guides = listPlates(fixed, options.get)
    .filter(({ pose }) => isSquareTo(pose, motion.axis))
    .map((guide) => ({ ...guide, rings: bars.flatMap((bar) => openingsFor(bar, guide)) }))
    .filter(({ rings }) => rings.length > 0);
  const guided = cutOpenings(fixed, new Map(guides.map(({ piece, rings }) => [piece, rings])), name);
  const [id, labels] = [`${slug(name)}-slide`, [...new Set(guides.map(({ label }) => label))]];
  const text = `Rub wax on its edges, and pass it through ${listInWords(labels)}. If either end is too wide to pass, do so before you fix them in place. It must slide freely: keep glue off it.`;
  return combine(
    joinIn(combine(guided, setMoving(mover, motion)), id),
    guides.length === 0
      ? error(`Nothing guides ${quoted(name)}.`, 'Draw it through a panel that stands square across its way.')
      : step(`Fit the ${name.toLowerCase()}`, text, { id, buildsOn: listSteps(fixed, mover), supplies: [SUPPLY.wax] }),
  );
}
