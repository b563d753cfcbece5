import { addVectors, cross, scaleVector, unitVector, vectorLength } from '../../base/geometry/pose.ts';
import { centredRectangle, rectangle, regionOf, roundedRectangle } from '../../base/geometry/shapes.ts';
import type { Pose, Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import type { Design } from '../../model/design/design.ts';
import { frameAlong } from '../../model/design/motion.ts';
import type { Solid } from '../../model/design/part.ts';
import { hardware, step } from '../guide.ts';
import { refuseUnknown } from '../names.ts';
import { combine } from '../output.ts';
import type { Price } from '../params.ts';
import { solid, type SolidOptions } from '../part.ts';
import { place, type PlaceOptions } from '../piece.ts';
import { isVector } from './moving.ts';

/** Round the z axis, from z = 0 up. With a `bore` it is a tube. */
export function cylinder(diameter: number, length: number, bore = 0): Solid {
  return { shape: 'revolve', profile: rectangle(bore / 2, 0, (diameter - bore) / 2, length) };
}

/** Centred on the z axis, from z = 0 up. */
export function block(length: number, width: number, height: number): Solid {
  return { shape: 'extrude', regions: [regionOf(centredRectangle(length, width))], height };
}

export interface BoughtOptions
  extends PlaceOptions, Partial<Pick<SolidOptions, 'label' | 'colour' | 'mass' | 'parameters' | 'dimensions'>> {
  /** Of one. */
  readonly price: Price;
  /** What to ask for in the shop. */
  readonly detail?: string;
}

const OPTIONS = [
  'price',
  'detail',
  'label',
  'colour',
  'mass',
  'parameters',
  'dimensions',
  'step',
  'unit',
  'tray',
  'explode',
];

/** Something to buy, shown at each pose and put on the shopping list. Unless you name its `step`, it gets one. */
export function bought(name: string, body: Solid, poses: Pose | readonly Pose[], options: BoughtOptions): Design {
  refuseUnknown(options, OPTIONS, 'A bought part’s options');
  if (!body?.shape)
    throw new InputError('A bought part’s second argument is its shape, like cylinder(8, 20) or block(10, 12, 25).');
  const { price, detail = '', step: given, unit, tray, explode, ...naming } = options;
  const made = solid(name, body, { mass: 0, ...naming, process: 'bought', substance: 'Bought' });
  const placed = place(made, poses, { step: given ?? name, unit, tray, explode });
  return combine(
    placed,
    hardware(made.label, placed.instances.length, price, { detail }),
    given === undefined && step(`Fit: ${made.label}`, 'Put it where the picture shows.', { id: name }),
  );
}

/** In mm: the rubber's width and thickness, and the gap between the two sides of the loop. */
const BAND = { width: 3, thickness: 1, gap: 6 };
/** As drawn, it is this many times as long as when it is slack, so that it never falls off. */
const PRESTRETCH = 1.4;

/** A rubber band between a fixed point and a moving one. Put it among what moves: only the `to` end goes along. */
export function band(name: string, from: Vector, to: Vector, options: BoughtOptions): Design {
  const span = isVector(from) && isVector(to) ? addVectors(to, scaleVector(from, -1)) : ([0, 0, 0] as const);
  const length = vectorLength(span);
  if (!(length > BAND.gap))
    throw new InputError('A band needs two ends that are apart, like [0, 0, 40] and [80, 0, 40].');
  const loop = (grown: number) =>
    roundedRectangle(-grown, -BAND.gap / 2 - grown, length + 2 * grown, BAND.gap + 2 * grown, 1 + grown);
  const body: Solid = { shape: 'extrude', regions: [regionOf(loop(BAND.thickness), [loop(0)])], height: BAND.width };
  const xAxis = unitVector(span);
  const { yAxis } = frameAlong(from, xAxis);
  const origin = addVectors(from, scaleVector(cross(xAxis, yAxis), -BAND.width / 2));
  const detail = `${BAND.width} mm wide, and about ${5 * Math.round(length / PRESTRETCH / 5)} mm long when it lies flat`;
  const made = bought(
    name,
    body,
    { origin, xAxis, yAxis },
    { label: 'Rubber band', colour: '#C8553D', detail, ...options },
  );
  return { ...made, instances: made.instances.map((piece) => ({ ...piece, stretches: length })) };
}
