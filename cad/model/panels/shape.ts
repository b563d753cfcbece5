import type { Geom2 } from '@jscad/modeling/src/geometries/types.js';
import toOutlines from '@jscad/modeling/src/geometries/geom2/toOutlines.js';
import makerjs from 'makerjs';
import { fill } from '../../base/geometry/clip.ts';
import { CHORD_TOLERANCE, regionOf, withoutRepeats } from '../../base/geometry/shapes.ts';
import type { Point, Region, Ring } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';

/** A list of corners, an outline with holes, a makerjs model, a JSCAD `geom2`, or a list of any of them. */
export type Shape = Ring | Region | makerjs.IModel | Geom2 | readonly Shape[];

const isList = (shape: Shape): shape is Ring | readonly Shape[] => Array.isArray(shape);
const isRing = (list: Ring | readonly Shape[]): list is Ring =>
  Array.isArray(list[0]) && typeof list[0].at(0) !== 'object' && list[0].length > 0;

function pointsOf({ walkedPath: { pathContext: path, offset }, reversed }: makerjs.IChainLink, scale: number): Point[] {
  const radius = 'radius' in path ? Number(path.radius) * scale : Infinity;
  const chord = Math.min(Math.sqrt(8 * radius * CHORD_TOLERANCE), radius);
  const chords = Math.max(1, Math.ceil((makerjs.measure.pathLength(path) * scale) / chord));
  // A multiple of four puts a corner on each axis of a circle, so that it measures its true diameter.
  const count = makerjs.isPathCircle(path) && !makerjs.isPathArc(path) ? 4 * Math.ceil(chords / 4) : chords + 1;
  const points = makerjs.path.toPoints(path, count).map((point) => makerjs.point.add(point, offset));
  return (reversed ? points.toReversed() : points).map((point) => [point[0]! * scale, point[1]! * scale]);
}

function ringsOfModel(model: makerjs.IModel): Ring[] {
  const scale = model.units ? makerjs.units.conversionScale(model.units, makerjs.unitType.Millimeter) : 1;
  const rings: Ring[] = [];
  makerjs.model.findChains(model, (chains, loose) => {
    if (loose.length > 0 || chains.some(({ endless }) => !endless)) {
      throw new InputError('A makerjs model must be closed, but this one has lines whose ends do not meet.');
    }
    rings.push(...chains.map(({ links }) => withoutRepeats(links.flatMap((link) => pointsOf(link, scale)))));
  });
  return rings;
}

/** In millimetres. A contour inside another is a hole in it. */
export function regionsOfShape(shape: Shape): Region[] {
  if (isList(shape)) return isRing(shape) ? [regionOf(shape)] : shape.flatMap(regionsOfShape);
  if ('outline' in shape) return [shape];
  return fill('sides' in shape ? toOutlines(shape) : ringsOfModel(shape), 'evenodd');
}
