import { ringContains } from '../../base/geometry/measure.ts';
import { applyPose, pointInPose, scaleVector } from '../../base/geometry/pose.ts';
import { circle } from '../../base/geometry/shapes.ts';
import type { Point, Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import { quoted } from '../../base/text/suggest.ts';
import type { Design } from '../../model/design/design.ts';
import { frameAlong, type Motion } from '../../model/design/motion.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import { isSquareTo, spanAlong } from '../../model/mechanisms/slabs.ts';
import { error } from '../findings.ts';
import { hardware, step } from '../guide.ts';
import { refuseUnknown } from '../names.ts';
import { combine, type KitOutput } from '../output.ts';
import type { Price } from '../params.ts';
import { place } from '../piece.ts';
import type { Get } from '../settings.ts';
import { BOLTS, GLUED_FIT, onBolt, onDowel, type BoltSize } from './axle.ts';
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
import type { MotionOptions } from './moving.ts';

export interface PivotOptions extends MotionOptions {
  /** Any point on its axis. */
  readonly at: Vector;
  /** It turns anticlockwise as seen from the tip of this. A bolt goes in this way. */
  readonly axis: Vector;
  /** What carries its bolt or dowel. Leave this and the rest out if you have drawn a bearing of your own. */
  readonly through?: KitOutput;
  readonly bolt?: BoltSize;
  /** In place of a bolt: the dowel's diameter. */
  readonly dowel?: number;
  /** Of the bolt with its nut and washers, or of the dowel. */
  readonly price?: Price;
  readonly get?: Get;
}

const AXLE_OPTIONS = ['through', 'bolt', 'dowel', 'price', 'get'] as const;

/** The plates that stand square across the axis, each with the point where it passes through. */
function findPierced(design: Design, { at, axis }: Motion, turns: boolean, get: Get | undefined) {
  return listPlates(design, get).flatMap((plate) => {
    const [x, y] = pointInPose(plate.pose, at);
    if (!isSquareTo(plate.pose, axis) || !ringContains(plate.outline, [x, y])) return [];
    return [{ ...plate, turns, centre: [x, y] as Point, span: spanAlong(plate, frameAlong(at, axis)) }];
  });
}

function mount(motion: Motion, mover: Design, fixed: Design, { bolt, dowel, price, get }: PivotOptions): Design {
  const { name, at, axis } = motion;
  const diameter = bolt && Object.hasOwn(BOLTS, bolt) ? BOLTS[bolt].diameter : dowel;
  if (!(diameter! >= 2) || (bolt && dowel !== undefined)) {
    throw new InputError(
      `${quoted(name)} needs either a bolt, one of ${Object.keys(BOLTS).join(', ')}, or a dowel of 2 mm or more: bolt: 'M4' or dowel: 6.`,
    );
  }
  const [turning, holding] = [findPierced(mover, motion, true, get), findPierced(fixed, motion, false, get)];
  if (turning.length === 0 || holding.length === 0) {
    const message = `The axis of ${quoted(name)} passes through no panel of what ${turning.length === 0 ? 'turns' : 'carries it'}.`;
    return combine(fixed, mover, error(message, 'Move it to where it meets one squarely.'));
  }
  const layers = [...turning, ...holding].toSorted((a, b) => a.span[0] - b.span[0]);
  const sheet = turning[0]!.material;
  const { items, toBuy, text, faults } = bolt
    ? onBolt(name, layers, sheet, bolt)
    : onDowel(name, layers, sheet, diameter!);
  const holes = new Map(
    layers.map(({ piece, centre, turns }) => [
      piece,
      [circle((diameter! + (bolt || turns ? RUNNING_FIT : GLUED_FIT)) / 2, centre)],
    ]),
  );
  const frame = frameAlong(at, axis);
  const [low, high] = [layers[0]!.span[0], layers.at(-1)!.span[1]];
  const fittings = items.map(({ part, from }, index) => {
    // The pin is drawn out of its end, and what lies outside the plates moves off theirs.
    const out = index === 0 ? low - high - 20 : from < low ? -10 : from >= high - 1e-6 ? 10 + 6 * (from - high) : 0;
    const explode = out === 0 ? ([0, 0, 25] as const) : scaleVector(axis, out);
    return part && place(part, { ...frame, origin: applyPose(frame, [0, 0, from]) }, { explode });
  });
  const id = `${slug(name)}-pivot`;
  const supplies = bolt ? ['A spanner and a hex key'] : [SUPPLY.glue];
  return combine(
    joinIn(combine(cutOpenings(fixed, holes, name), setMoving(cutOpenings(mover, holes, name), motion), fittings), id),
    hardware(toBuy.name, 1, price!, { detail: toBuy.detail }),
    step(`Fit the ${name.toLowerCase()}`, text, { id, buildsOn: listSteps(fixed, mover), supplies }),
    faults,
  );
}

/**
 * Lets `moving` turn: all the way round, unless you give a `travel`. With `through`, it gives back that too, with holes
 * for the bolt or dowel, the spacers and washers that keep it in place, and a step for the guide.
 */
export function pivot(name: string, moving: KitOutput, options: PivotOptions): Design {
  refuseUnknown(options, ['at', 'axis', ...MOTION_OPTIONS, ...AXLE_OPTIONS], 'A pivot’s options');
  const motion = defineMotion(name, { kind: 'turn', at: options.at, axis: options.axis }, options);
  if (options.through) return mount(motion, combine(moving), combine(options.through), options);
  if (options.bolt || options.dowel)
    throw new InputError(`Say what carries the pivot of ${quoted(name)}, like through: frame.`);
  return setMoving(combine(moving), motion);
}
