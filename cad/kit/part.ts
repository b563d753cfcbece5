import { subtract } from '../base/geometry/clip.ts';
import { ringsOf } from '../base/geometry/measure.ts';
import { rectangle, regionOf } from '../base/geometry/shapes.ts';
import type { Point, Region } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import { quoted } from '../base/text/suggest.ts';
import { flatPart } from '../model/design/build.ts';
import type { Dimension, FlatPart, Mark, Solid, SolidPart } from '../model/design/part.ts';
import type { Material } from '../model/materials/material.ts';
import { regionsOfShape, type Shape } from '../model/panels/shape.ts';
import { boxOfPoints } from '../model/solids/box.ts';
import { cornersOfSolid } from '../model/solids/corners.ts';
import { checkName, labelFrom, refuseUnknown } from './names.ts';
import { checkLines } from './output.ts';
import { listKeys, type ParamRef } from './settings.ts';

interface Naming {
  /** What lists and the guide call it. Without one, `red-token` is shown as "Red token". */
  readonly label?: string | undefined;
  /** What a list of the box's contents calls it, and every part that is counted with it. Without one, its family. */
  readonly countedAs?: string;
  /** The number that is scored on it, if any. The guide's pictures then call it by that. */
  readonly mark?: string;
  /** The parameters or groups that shape it, the one most likely to cure a fault first. Without any, all the kit's. */
  readonly parameters?: readonly ParamRef[];
  readonly dimensions?: readonly Dimension[];
}

export interface PartOptions extends Naming, Pick<FlatPart, 'jigPasses' | 'noTabs' | 'revision' | 'paint' | 'grain'> {
  /** In the outline's coordinates. One that crosses the outline makes a notch. */
  readonly holes?: readonly Shape[];
  readonly marks?: readonly Mark[];
}

const NAMING = ['label', 'countedAs', 'mark', 'parameters', 'dimensions'];
export const PART_OPTIONS = [...NAMING, 'holes', 'marks', 'jigPasses', 'noTabs', 'revision', 'paint', 'grain'];

/** What is left of a shape, which must be one piece. */
export function cutOut(noun: string, name: string, drawn: readonly Region[], openings: readonly Region[]): Region {
  checkLines(name, [...drawn, ...openings].flatMap(ringsOf));
  const pieces = subtract(drawn, openings);
  if (pieces.length === 1) return pieces[0]!;
  const fault = pieces.length === 0 ? 'has no material left' : `falls into ${pieces.length} pieces`;
  throw new InputError(`The ${noun} ${quoted(name)} ${fault}. Its outline, less its holes, must be one piece.`);
}

/** Contours that nothing crosses are kept point for point, since a saved layout knows a part by its points. */
function contours(name: string, shape: Shape, holes: readonly Shape[]): Region {
  const [drawn, openings] = [regionsOfShape(shape), regionsOfShape(holes)];
  if (drawn.length !== 1) return cutOut('part', name, drawn, openings);
  const asDrawn = regionOf(drawn[0]!.outline, [...drawn[0]!.holes, ...openings.flatMap(ringsOf)]);
  // Before tidying, which would drop a point that is not a number.
  checkLines(name, ringsOf(asDrawn));
  if (openings.length === 0) return asDrawn;
  const cut = cutOut('part', name, drawn, openings);
  return cut.holes.length === asDrawn.holes.length ? asDrawn : cut;
}

export function checkSheet(noun: string, sheet: Material): void {
  if (typeof sheet?.thickness === 'number') return;
  throw new InputError(`A ${noun}’s second argument is its sheet: a parameter made by material(...).`);
}

/** A part to cut from a sheet, for `place`. Draw it at its finished size: kerf is added for you. */
export function part(name: string, sheet: Material, shape: Shape, options: PartOptions = {}): FlatPart {
  checkName(name);
  refuseUnknown(options, PART_OPTIONS, 'A part’s options');
  checkSheet('part', sheet);
  const { label = labelFrom(name), holes = [], parameters = [], ...rest } = options;
  const region = contours(name, shape, holes);
  return flatPart({ name, label, material: sheet.id, ...rest, ...region, parameters: listKeys(...parameters) });
}

export interface SolidOptions
  extends
    Naming,
    Pick<SolidPart, 'process' | 'substance' | 'mass'>,
    Partial<Pick<SolidPart, 'colour' | 'silhouette' | 'decals'>> {}

function sideView(body: Solid): Region {
  const { min, max } = boxOfPoints(cornersOfSolid(body));
  return regionOf(rectangle(min[0], min[2], max[0] - min[0], max[2] - min[2]));
}

/** A part that is printed, turned or bought, for `place`. Printed and turned ones get an STL. */
export function solid(name: string, body: Solid, options: SolidOptions): SolidPart {
  checkName(name);
  const known = [...NAMING, 'process', 'substance', 'mass', 'colour', 'silhouette', 'decals'];
  refuseUnknown(options, known, 'A solid’s options');
  if (!['printed', 'turned', 'bought', 'laminated'].includes(options.process) || !(options.mass >= 0)) {
    throw new InputError(
      "A solid needs its process and its grams, like { process: 'printed', substance: 'PLA', mass: 4 }.",
    );
  }
  const { label = labelFrom(name), parameters = [], dimensions = [], colour = '#9AA0A6', ...rest } = options;
  const silhouette = options.silhouette ?? sideView(body);
  return {
    kind: 'solid',
    ...rest,
    name,
    label,
    solid: body,
    silhouette,
    colour,
    dimensions,
    parameters: listKeys(...parameters),
  };
}

/** A measurement to show beside a part, `offset` to the left of from-to. A click on it edits `parameter`. */
export function dimension(label: string, from: Point, to: Point, offset: number, parameter?: ParamRef): Dimension {
  return { from, to, offset, label, ...(parameter && { parameter: listKeys(parameter)[0] }) };
}
