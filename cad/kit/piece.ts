import { lying } from '../base/geometry/pose.ts';
import type { Pose, Ring, Vector } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import { LIMITS } from '../base/limits.ts';
import { flatPart } from '../model/design/build.ts';
import type { Mark } from '../model/design/part.ts';
import type { Material } from '../model/materials/material.ts';
import { labelFrom, refuseUnknown } from './kit-params.ts';
import { checkLines, checkName, type KitOutput } from './output.ts';

export interface PieceOptions {
  /** What lists and the guide call it. Without one, `red-token` is shown as "Red token". */
  readonly label?: string;
  readonly holes?: readonly Ring[];
  readonly marks?: readonly Mark[];
  /** How many to make: 1 unless you say. They are shown in a stack. */
  readonly count?: number;
  /** Where the stack lies in the 3D view. */
  readonly at?: Vector;
  /** In place of `count` and `at`: one piece at each of these. */
  readonly poses?: readonly Pose[];
}

function posesOf({ poses, count, at }: PieceOptions, thickness: number): readonly Pose[] {
  if (poses && (count !== undefined || at))
    throw new InputError('Give a piece “poses”, or “count” and “at”, not both.');
  const [length, [x, y, z]] = [count ?? 1, at ?? [0, 0, 0]];
  if (!Number.isInteger(length) || length < 0 || length > LIMITS.pieces) {
    throw new InputError(`A piece’s count cannot be ${length}. Use a whole number up to ${LIMITS.pieces}.`);
  }
  return poses ?? Array.from({ length }, (_, index) => lying([x, y, z + index * thickness]));
}

/** A loose part that joins nothing, such as a token. Draw it at its finished size: kerf is added for you. */
export function piece(name: string, sheet: Material, outline: Ring, options: PieceOptions = {}): KitOutput {
  checkName(name);
  refuseUnknown(options, ['label', 'holes', 'marks', 'count', 'at', 'poses'], 'A piece’s options');
  if (typeof sheet?.thickness !== 'number') {
    throw new InputError('A piece’s second argument is its sheet: a parameter made by material(...).');
  }
  const poses = posesOf(options, sheet.thickness);
  if (poses.length === 0) return [];
  const { label = labelFrom(name), holes, marks } = options;
  // Before tidying, which would drop a point that is not a number.
  checkLines(name, [outline, ...(holes ?? [])]);
  return {
    parts: [flatPart({ name, label, material: sheet.id, parameters: [], outline, holes, marks })],
    instances: poses.map((pose, at) => ({
      part: name,
      pose,
      explode: [0, 0, 20 + pose.origin[2]],
      unit: `${name}-${at}`,
    })),
  };
}

/** Stops the export until the user has changed something. `parameter` is the name, in `params`, of what to change. */
export function error(message: string, remedy: string, parameter?: string): KitOutput {
  return { findings: [{ severity: 'error', message, remedy, ...(parameter && { parameter }) }] };
}

/** As `error`, but the export may go ahead. */
export function warning(message: string, remedy: string, parameter?: string): KitOutput {
  return { findings: [{ severity: 'warning', message, remedy, ...(parameter && { parameter }) }] };
}

/** A step of the guide, in your own words. Steps are printed in the order that `build` returns them. */
export function step(title: string, text: string): KitOutput {
  return { steps: [{ id: title, title, text, buildsOn: [] }] };
}
