// What pivots and slides share.
import { groups } from 'd3-array';
import { subtract } from '../../base/geometry/clip.ts';
import { unitVector, vectorLength } from '../../base/geometry/pose.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import type { Ring, Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import { quoted } from '../../base/text/suggest.ts';
import { flatPart } from '../../model/design/build.ts';
import type { Design } from '../../model/design/design.ts';
import type { Motion, Moving } from '../../model/design/motion.ts';
import type { FlatPart, Instance } from '../../model/design/part.ts';
import type { Material } from '../../model/materials/material.ts';
import type { Slab } from '../../model/panels/types.ts';
import type { Get } from '../settings.ts';

/** Between cut edges that run on each other, in mm. It outlasts a kerf that is 0.05 mm off, either way. */
export const RUNNING_FIT = 0.3;

export interface MotionOptions {
  /** Its least and its greatest position, counted from where it is drawn. */
  readonly travel?: readonly [from: number, to: number];
  /** How long the 3D view takes to play that. */
  readonly seconds?: number;
  /** In place of a travel: the name of the motion that drives it, and how far it moves for each unit of that. */
  readonly geared?: readonly [name: string, ratio: number];
}

export const MOTION_OPTIONS = ['travel', 'seconds', 'geared'];

export const isVector = (given: Vector): boolean => given?.length === 3 && given.every(Number.isFinite);

/** "Throwing arm" gives `throwing-arm`, to begin the names of its parts. */
export const slug = (name: string): string =>
  /[a-z].*[a-z\d]|[a-z]/.exec(name.toLowerCase().replaceAll(/[^a-z\d]+/g, '-'))?.[0] ?? 'motion';

export function defineMotion(name: string, way: Pick<Motion, 'kind' | 'at' | 'axis'>, options: MotionOptions): Motion {
  if (typeof name !== 'string' || name === '') throw new InputError("A motion needs a name first, like 'Arm'.");
  if (!isVector(way.at) || !isVector(way.axis) || vectorLength(way.axis) === 0) {
    throw new InputError(`${quoted(name)} needs its place and direction as three numbers each, like [0, 1, 0].`);
  }
  const motion = { name, ...way, axis: unitVector(way.axis) };
  const { geared, travel = way.kind === 'turn' ? [0, 360] : undefined } = options;
  if (geared) {
    if (options.travel || options.seconds) {
      throw new InputError(`${quoted(name)} is geared, so its travel and its time follow. Leave them out.`);
    }
    return { ...motion, drive: { follows: geared[0], ratio: geared[1] } };
  }
  const [from = NaN, to = NaN] = travel ?? [];
  if (!(from <= 0 && to >= 0 && to > from)) {
    throw new InputError(`${quoted(name)} needs a travel that includes 0, where it is drawn, like travel: [-10, 45].`);
  }
  return {
    ...motion,
    drive: {
      from,
      to,
      seconds: options.seconds ?? (options.travel ? 2 : 6),
      ...(!options.travel && { endless: true }),
    },
  };
}

export function setMoving(design: Design, motion: Motion): Design {
  const carried = <Thing extends Moving>(thing: Thing): Thing => ({
    ...thing,
    motions: [...(thing.motions ?? []), motion],
  });
  return { ...design, instances: design.instances.map(carried), overlays: design.overlays.map(carried) };
}

/** A piece of sheet in its place. */
export interface Plate extends Slab {
  readonly piece: Instance;
  readonly label: string;
  readonly material: Material;
}

export function listPlates({ parts, instances }: Design, get: Get | undefined): Plate[] {
  if (typeof get !== 'function') {
    throw new InputError(
      'Holes are cut to suit the sheets: write build(params, { fits, get }), and pass get as an option.',
    );
  }
  const flat = new Map(parts.flatMap((part) => (part.kind === 'flat' ? [[part.name, part] as const] : [])));
  return instances.flatMap((piece) => {
    const part = flat.get(piece.part);
    if (!part) return [];
    return {
      piece,
      label: part.label,
      outline: part.outline,
      holes: part.holes,
      pose: piece.pose,
      material: get.sheet(part.material),
    };
  });
}

/** Cuts openings, each in its piece's own axes. Pieces of one part that come out unlike become separate parts. */
export function cutOpenings(design: Design, openings: ReadonlyMap<Instance, readonly Ring[]>, name: string): Design {
  const renamed = new Map<Instance, string>();
  const parts = design.parts.flatMap((part) => {
    const pieces = design.instances.filter((piece) => piece.part === part.name);
    if (part.kind !== 'flat' || !pieces.some((piece) => openings.has(piece))) return [part];
    const corners = (piece: Instance): string[] =>
      (openings.get(piece) ?? []).flat().map((point) => point.map((mm) => Math.round(100 * mm + 0.123) + 0).join());
    return groups(pieces, (piece) => corners(piece).toSorted().join()).map(([, alike], index): FlatPart => {
      const rings = openings.get(alike[0]!) ?? [];
      const [left, ...rest] =
        rings.length > 0
          ? subtract(
              [part],
              rings.map((ring) => regionOf(ring)),
            )
          : [part];
      if (!left || rest.length > 0) {
        throw new InputError(
          `The opening for ${quoted(name)} cuts ${quoted(part.name)} apart. Make that part wider there.`,
        );
      }
      const naming = index > 0 && {
        name: `${part.name}-${slug(name)}-${index + 1}`,
        label: `${part.label} ${index + 1}`,
      };
      if (naming) for (const piece of alike) renamed.set(piece, naming.name);
      return flatPart({ ...part, ...naming, outline: left.outline, holes: left.holes });
    });
  });
  return {
    ...design,
    parts,
    instances: design.instances.map((piece) => ({ ...piece, part: renamed.get(piece) ?? piece.part })),
  };
}

/** The steps that must come before one that joins these. */
export const listSteps = (...designs: readonly Design[]): string[] => [
  ...new Set(designs.flatMap(({ instances }) => instances.flatMap(({ step }) => step ?? []))),
];

/** Pieces that have no step of their own go in with this one, and all go into the box as one thing. */
export function joinIn(design: Design, step: string): Design {
  const unit = design.instances[0]?.unit ?? slug(step);
  return { ...design, instances: design.instances.map((piece) => ({ ...piece, step: piece.step ?? step, unit })) };
}
