import { anticlockwise, distance } from '../../base/geometry/measure.ts';
import {
  addVectors,
  cross,
  lying,
  pointInPose,
  scaleVector,
  unitVector,
  vectorLength,
  zAxisOf,
} from '../../base/geometry/pose.ts';
import { centredRectangle, rectangle } from '../../base/geometry/shapes.ts';
import type { Point, Pose, Ring, Size, Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import type { Material } from '../materials/material.ts';
import type { Panel, PanelDetails, Place } from './types.ts';

/** A face of a solid: a rectangle centred on its own origin, with its front outward. */
export interface Face extends Place, Size {}

export const CUBOID_FACES = ['bottom', 'top', 'near', 'far', 'left', 'right'] as const;
export type CuboidFace = (typeof CUBOID_FACES)[number];

const UP: Vector = [0, 0, 1];
const SHARE_BEHIND = { back: 0, middle: 0.5, front: 1 };

function faceAt(pose: Pose, width: number, height: number): Face {
  return { pose, width, height, outline: centredRectangle(width, height), surface: 'front' };
}

function headingOf(from: Point, to: Point): Vector {
  if (!(distance(from, to) > 0)) throw new InputError('An upright panel needs two different points to stand between.');
  return unitVector([to[0] - from[0], to[1] - from[1], 0]);
}

function wallBetween(from: Point, to: Point, height: number): Face {
  const origin: Vector = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, height / 2];
  return faceAt({ origin, xAxis: headingOf(from, to), yAxis: UP }, distance(from, to), height);
}

/** The outside of a box that runs from `corner` by `length` along x, `width` along y and `height` up. */
export function cuboid(
  length: number,
  width: number,
  height: number,
  corner: Vector = [0, 0, 0],
): Record<CuboidFace, Face> {
  const face = (at: Vector, xAxis: Vector, yAxis: Vector, across: number, up: number): Face =>
    faceAt({ origin: addVectors(corner, at), xAxis, yAxis }, across, up);
  const [x, y, z] = [length / 2, width / 2, height / 2];
  return {
    bottom: face([x, y, 0], [1, 0, 0], [0, -1, 0], length, width),
    top: face([x, y, height], [1, 0, 0], [0, 1, 0], length, width),
    near: face([x, 0, z], [1, 0, 0], UP, length, height),
    far: face([x, width, z], [-1, 0, 0], UP, length, height),
    left: face([0, y, z], [0, -1, 0], UP, width, height),
    right: face([length, y, z], [0, 1, 0], UP, width, height),
  };
}

/** Lies flat, front up, with its underside at `height`. The outline's x and y are the table's. */
export function level<Outline>(height: number, outline: Outline): Place<Outline> {
  return { pose: lying([0, 0, height]), outline, surface: 'back' };
}

/** The outside of a box that stands on any polygon, with a wall on each of its edges. */
export function prism(base: Ring, height: number): { bottom: Place; top: Place; sides: Face[] } {
  const ring = anticlockwise(base);
  return {
    bottom: level(0, ring),
    top: { ...level(height, ring), surface: 'front' },
    sides: ring.map((from, index) => wallBetween(from, ring[(index + 1) % ring.length]!, height)),
  };
}

/**
 * Stands on the table, centred on the line between two points. Give its height, or an outline whose x runs from the
 * first point towards the second and whose y is the height above the table.
 */
export function upright(from: Point, to: Point, height: number): Place;
export function upright<Outline extends object>(from: Point, to: Point, outline: Outline): Place<Outline>;
export function upright(from: Point, to: Point, shape: number | object): Place<object> {
  const outline = typeof shape === 'number' ? rectangle(0, 0, distance(from, to), shape) : shape;
  return { pose: { origin: [...from, 0], xAxis: headingOf(from, to), yAxis: UP }, outline, surface: 'middle' };
}

/** Centred on the flat polygon with these corners, at any slope. They run anticlockwise as seen from its front. */
export function spanning(...corners: readonly Vector[]): Place {
  const [origin = UP] = corners;
  const spokes = corners.map((corner) => addVectors(corner, scaleVector(origin, -1)));
  const area = spokes.reduce((sum, spoke, at) => addVectors(sum, cross(spokes.at(at - 1)!, spoke)), [0, 0, 0]);
  if (!(vectorLength(area) > 1e-6 && vectorLength(spokes[1]!) > 0)) {
    throw new InputError('A panel needs three or more different corners that are not in one line.');
  }
  const xAxis = unitVector(spokes[1]!);
  const pose = { origin, xAxis, yAxis: unitVector(cross(area, xAxis)) };
  const flat = corners.map((corner) => pointInPose(pose, corner));
  if (flat.some(([, , z]) => Math.abs(z) > 0.01)) {
    throw new InputError('The corners of a panel must lie in one plane, since a sheet does not bend.');
  }
  return { pose, outline: flat.map(([x, y]): Point => [x, y]), surface: 'middle' };
}

/** Gives a place the thickness of a sheet. */
export function slab(
  name: string,
  material: Material,
  { pose, outline, surface }: Place,
  details: PanelDetails & { readonly holes?: readonly Ring[] } = {},
): Panel {
  const origin = addVectors(pose.origin, scaleVector(zAxisOf(pose), -SHARE_BEHIND[surface] * material.thickness));
  return { name, ...details, material, outline, holes: details.holes ?? [], pose: { ...pose, origin } };
}
