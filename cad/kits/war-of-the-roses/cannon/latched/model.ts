import { translate } from '../../../../base/geometry/transform.ts';
import type { Point, Polyline, Region } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import { flatPart, score } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { clearanceOf } from '../../../../model/joints/fit.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { materialOf } from '../../../../model/materials/material.ts';
import { bandParams, springType } from '../drive/params.ts';
import type { CarriageModel } from '../carriage/model.ts';
import { cannonBarrelMaterial, cannonDrawStop } from '../params.ts';
import type { LatchedSize } from './dimensions.ts';
import { sizeFor } from './size.ts';
import { ballParams } from '../drive/ball.ts';

const known = new WeakMap<Values, LatchedSize>();

/** Remembered, because several parameters follow it. */
export function latchedSizeOf(values: Values): LatchedSize {
  const size =
    known.get(values) ??
    sizeFor(values, materialOf(values, values.get(cannonBarrelMaterial)), values.get(cannonDrawStop));
  known.set(values, size);
  return size;
}

export interface LatchedModel extends CarriageModel {
  readonly size: LatchedSize;
  /** How much wider an opening is than what is pressed into it. Negative is interference. */
  readonly press: number;
  readonly rubberWidth: number;
}

export function latchedModelOf(values: Values, base: CarriageModel): LatchedModel {
  const size = latchedSizeOf(values);
  return {
    ...base,
    size,
    press: clearanceOf('press', base.fits, [size.sheet]),
    rubberWidth: values.get(bandParams.width),
  };
}

/** A part of the barrel or its works. They all follow the same few parameters. */
export function barrelPart(
  { size }: LatchedModel,
  name: string,
  label: string,
  shape: Region,
  lines: readonly Polyline[] = [],
): FlatPart {
  return flatPart({
    outline: shape.outline,
    holes: shape.holes,
    name,
    label,
    material: size.sheet.id,
    marks: [score(lines)],
    parameters: [springType.key, cannonDrawStop.key, ballParams.diameter.key, cannonBarrelMaterial.key],
  });
}

/** Scored lettering, centred on a point. */
export function lettering(text: string, height: number, [x, y]: Point): Polyline[] {
  return strokeText(text, { height }).lines.map((line) => translate(line, x, y - height / 2));
}
