import { applyPose, lying } from '../base/geometry/pose.ts';
import type { Pose, Vector } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import { LIMITS } from '../base/limits.ts';
import { placeInstances } from '../model/design/build.ts';
import type { Design } from '../model/design/design.ts';
import { placeMotions } from '../model/design/motion.ts';
import type { Instance, Part } from '../model/design/part.ts';
import type { Material } from '../model/materials/material.ts';
import type { Shape } from '../model/panels/shape.ts';
import { boxOfPoints } from '../model/solids/box.ts';
import { cornersOfSolid } from '../model/solids/corners.ts';
import { solidOf } from '../model/solids/solid.ts';
import { checkName, refuseUnknown } from './names.ts';
import { combine, type KitOutput } from './output.ts';
import { checkSheet, part, PART_OPTIONS, type PartOptions } from './part.ts';

export interface PlaceOptions extends Pick<Instance, 'step' | 'unit' | 'tray' | 'interim' | 'held'> {
  /** How it moves as the 3D view comes apart: upwards, unless you say. */
  readonly explode?: Vector;
}

export interface PieceOptions extends PartOptions, PlaceOptions {
  /** How many to make: 1 unless you say. They are shown in a stack. */
  readonly count?: number;
  /** Where the stack lies in the 3D view. */
  readonly at?: Vector;
  /** In place of `count` and `at`: one piece at each of these. */
  readonly poses?: readonly Pose[];
}

export type Placed = Pick<Design, 'parts' | 'instances'>;

const PLACE_OPTIONS = ['step', 'unit', 'tray', 'interim', 'held', 'explode'];

/** The gap between copies that are set out in a row, in mm. */
const ROW_GAP = 20;

function checkCount(count: number): number {
  if (Number.isInteger(count) && count >= 0 && count <= LIMITS.pieces) return count;
  throw new InputError(`A count cannot be ${count}. Use a whole number up to ${LIMITS.pieces}.`);
}

/** One piece of the part at each pose. A part is made once for each time that it is placed. */
export function place(made: Part, poses: Pose | readonly Pose[], options: PlaceOptions = {}): Placed {
  refuseUnknown(options, PLACE_OPTIONS, 'The options of place');
  const { explode, step, unit, tray, interim, held } = options;
  const instances = [poses].flat().map((pose): Instance => ({
    part: made.name,
    pose,
    explode: explode ?? [0, 0, 20 + pose.origin[2]],
    ...(step && { step }),
    ...(unit && { unit }),
    ...(tray && { tray }),
    ...(interim && { interim }),
    ...(held && { held }),
  }));
  return { parts: instances.length > 0 ? [made] : [], instances };
}

/** A loose part that joins nothing, such as a token: `part` and `place` in one. */
export function piece(name: string, sheet: Material, shape: Shape, options: PieceOptions = {}): Placed {
  checkName(name);
  refuseUnknown(options, [...PART_OPTIONS, 'count', 'at', 'poses', ...PLACE_OPTIONS], 'A piece’s options');
  checkSheet('piece', sheet);
  const { count, at, poses: given, step, unit, tray, interim, held, explode, ...drawing } = options;
  if (given && (count !== undefined || at))
    throw new InputError('Give a piece “poses”, or “count” and “at”, not both.');
  const [x, y, z] = at ?? [0, 0, 0];
  const poses =
    given ?? Array.from({ length: checkCount(count ?? 1) }, (_, layer) => lying([x, y, z + layer * sheet.thickness]));
  if (poses.length === 0) return { parts: [], instances: [] };
  const { parts, instances } = place(part(name, sheet, shape, drawing), poses, { step, tray, interim, held, explode });
  return { parts, instances: instances.map((one, index) => ({ ...one, unit: unit ?? `${name}-${index}` })) };
}

/** Puts what was built in a frame of its own at `pose`. */
export function move(output: KitOutput, pose: Pose): Design {
  const design = combine(output);
  const moved = (lines: readonly (readonly Vector[])[]): Vector[][] =>
    lines.map((line) => line.map((point) => applyPose(pose, point)));
  return {
    ...design,
    instances: placeInstances(design.instances, pose),
    overlays: design.overlays.map((one) => ({
      ...one,
      ...placeMotions(one, pose),
      faces: moved(one.faces),
      lines: moved(one.lines),
    })),
  };
}

function inARow({ parts, instances }: Design, count: number): Pose[] {
  const corners = new Map(parts.map((one) => [one.name, cornersOfSolid(solidOf(one, 0))]));
  const { min, max } = boxOfPoints(
    instances.flatMap((one) => (corners.get(one.part) ?? []).map((corner) => applyPose(one.pose, corner))),
  );
  return Array.from({ length: checkCount(count) }, (_, index) => lying([index * (max[0] - min[0] + ROW_GAP), 0, 0]));
}

/** Makes it several times, in a row or at each pose. The guide shows how to make one, and says how many to make. */
export function repeat(output: KitOutput, times: number | readonly Pose[]): Design {
  const one = combine(output);
  const poses = typeof times === 'number' ? inARow(one, times) : times;
  if (poses.length === 0 || one.instances.length === 0) return poses.length === 0 ? combine() : one;
  const again = (first: Instance, copy: number): Instance => {
    const { step: _, unit, ...instance } = first;
    return { ...instance, ...(unit && { unit: `${unit}-copy-${copy + 1}` }) };
  };
  const last = poses.length > 1 ? one.steps.at(-1) : undefined;
  return {
    ...move(one, poses[0]!),
    instances: poses.flatMap((pose, copy) =>
      placeInstances(one.instances, pose).map((instance) => (copy === 0 ? instance : again(instance, copy))),
    ),
    hardware: one.hardware.map((item) => ({
      ...item,
      quantity: item.quantity * poses.length,
      ...(item.cut && { cut: { ...item.cut, count: item.cut.count * poses.length } }),
    })),
    steps: one.steps.map((step) =>
      step === last ? { ...step, text: `${step.text} Make ${poses.length} in all, in the same way.` } : step,
    ),
  };
}
