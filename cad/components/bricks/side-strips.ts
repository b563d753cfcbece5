// The long side of a laminated brick is the edges of its layers, so its text or logo goes on a strip let into them.
import { scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { centredRectangle, regionOf } from '../../base/geometry/shapes.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Point } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { flatPart } from '../../model/design/build.ts';
import type { AssemblyStep } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { FlatPart, Instance } from '../../model/design/part.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import { clearanceOf, type Fits } from '../../model/joints/fit.ts';
import { relievedEnd } from '../../model/joints/relief.ts';
import { massOf, type Material } from '../../model/materials/material.ts';
import { LONG_SIDES, sidePose, type LongSide } from './ends.ts';
import { faceMarks } from './marks.ts';
import { faceDimensions, type PartShelf } from './parts.ts';
import type { BrickSize } from './size.ts';
import type { Brick, BrickSet } from './types.ts';

/** A strip lies this far below the side, so that neither glue nor a thick sheet leaves it standing out. */
const SET_BACK = 0.2;
/** The least of a layer that is left between a strip's notch and any other. */
const LEAST_LEFT = 4;
const SHORTEST_STRIP = 15;

const stripLength = (size: BrickSize, sheet: Material): number => size.length - 2 * (sheet.thickness + LEAST_LEFT);

export function markedSides({ bricks }: BrickSet): LongSide[] {
  return LONG_SIDES.filter((side) => bricks.some((brick) => brick[side]));
}

export function noRoomForStrips(size: BrickSize, set: BrickSet): Finding | undefined {
  const { sheet } = set;
  const count = markedSides(set).length;
  const left = size.width - count * (sheet.thickness + SET_BACK);
  if (count === 0 || (left >= LEAST_LEFT && stripLength(size, sheet) >= SHORTEST_STRIP)) return undefined;
  return finding({
    severity: 'error',
    parameter: set.sheetParameter,
    message: phrase`In ${mm(sheet.thickness)} sheet, bricks of this size have no room for the strips that carry text or a logo on their sides.`,
    remedy: 'Use a thinner sheet or larger bricks, or put the text or logo on top.',
  });
}

/** A stretch of a layer's anticlockwise outline, or nothing on a plain side. */
export function sideNotch(size: BrickSize, set: BrickSet, side: LongSide, fits: Fits): Point[] {
  if (!markedSides(set).includes(side)) return [];
  const { sheet } = set;
  // A slip fit, since the ends already hold the layers in line.
  const notch = stripLength(size, sheet) + clearanceOf('slip', fits, [sheet]);
  const edge: Point[] = [
    [-notch / 2, 0],
    ...relievedEnd(notch, sheet.thickness + SET_BACK, fits.relief),
    [notch / 2, 0],
  ];
  return edge.map(side === 'near' ? turnAndMove(0, 0, -size.width / 2) : turnAndMove(180, 0, size.width / 2));
}

export interface Strips {
  of(brick: Brick): Instance[];
  /** Of those in one brick. */
  readonly mass: number;
  readonly findings: readonly Finding[];
}

export function sideStrips(
  values: Values,
  set: BrickSet,
  size: BrickSize,
  height: number,
  shelf: PartShelf,
  shared: Pick<FlatPart, 'material' | 'parameters' | 'paint'>,
): Strips {
  const face = { width: stripLength(size, set.sheet), height };
  const shape = regionOf(centredRectangle(face.width, face.height));
  const sides = markedSides(set).map((side) => ({ side, marks: faceMarks(values, set.bricks, side, face) }));
  return {
    of: (brick) =>
      sides.map(({ side, marks }) => {
        const part = shelf.take({ piece: 'side', legend: brick[side] }, (naming) => {
          const dimensions = faceDimensions(values, face, ['length', 'height']);
          return flatPart({ ...naming, ...shared, ...shape, marks: marks.of(brick[side]), dimensions });
        });
        const pose = sidePose(size, side, set.sheet.thickness + SET_BACK);
        return { part, pose, explode: scaleVector(zAxisOf(pose), size.width * 0.7), step: STRIPS_STEP.id };
      }),
    mass: sides.length * massOf(shape, set.sheet),
    findings: sides.flatMap(({ marks }) => marks.findings),
  };
}

export const STRIPS_STEP: AssemblyStep = {
  id: 'brick-sides',
  title: 'Glue in the side strips',
  supplies: [SUPPLY.glue],
  text: 'Glue each marked strip into the long notch in a brick’s side, the same way up as the ends. Press it right in: it lies slightly below the surface, so that it cannot catch on the next brick. Centre it between the top and the bottom, and wipe off all glue.',
  buildsOn: ['brick-ends'],
};
