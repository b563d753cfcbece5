import { boundsOf, signedArea } from '../../base/geometry/measure.ts';
import { rotate, scale } from '../../base/geometry/transform.ts';
import type { Bounds, Point, Ring, Size } from '../../base/geometry/types.ts';

/** Lengths that differ by less than this, in mm, are equal: a part that fits exactly does fit. */
export const SLACK = 1e-7;

export type Axis = 'x' | 'y';

/** Where an axis of a part lies once the part has had a quarter turn, or any number of them. */
export function turnedAxis(axis: Axis, rotationDeg: number): Axis {
  return (axis === 'x') === (rotationDeg % 180 === 0) ? 'x' : 'y';
}

/** One way round that a shape may lie, and its box when it does. */
export interface Turn extends Size {
  readonly rotationDeg: number;
  /** Its x is negated before it is turned. */
  readonly mirrored?: true;
  readonly minX: number;
  readonly minY: number;
  /** The way that a bin's grain must run, for a shape that minds. */
  readonly grain?: Axis;
}

/** An outline that one or more parts share. */
export interface Shape {
  readonly outline: Ring;
  readonly area: number;
  /** Never empty; the first is the shape as drawn, unless it may not lie so. */
  readonly turns: readonly Turn[];
  /** The axis of its own that must lie along the grain. */
  readonly grain?: Axis | undefined;
  /** What the optimiser may try besides `turns`. */
  readonly maySlant?: boolean;
  readonly mayMirror?: boolean;
  /** How it lies against others that have one too, with a single cut between. */
  readonly tiling?: Tiling | undefined;
  /** It has holding tabs, so it lies against only those that have too. */
  readonly isTabbed?: boolean | undefined;
}

/** Copies lie at every sum of the two steps. With a `partner`, so do copies that are given a half turn and moved by it. */
export interface Lattice {
  readonly steps: readonly [Point, Point];
  readonly partner: Point | undefined;
}

export type Tiling = 'grid' | 'honeycomb' | Lattice;

export interface Box {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** The room inside a sheet's margin. Parts are pushed towards x = 0. */
export interface Bin extends Size {
  /** The way that its grain runs, where that is known. */
  readonly grain?: Axis | undefined;
  /** Where no part may lie, in a bin that is no rectangle. Only the fillers heed these. */
  readonly blocked?: readonly Box[];
}

/** A shape in a bin, by the bottom left corner of its box. */
export interface Piece {
  readonly shape: number;
  readonly turn: Turn;
  readonly x: number;
  readonly y: number;
}

/** Puts into an empty bin what it can of `remaining`, a count for each shape, taking the shapes in order. */
export type Filler = (bin: Bin, remaining: readonly number[]) => Piece[];

/** It runs the same way round as the outline. */
export function turnedOutline(outline: Ring, { rotationDeg, mirrored }: Pick<Turn, 'rotationDeg' | 'mirrored'>): Ring {
  return rotate(mirrored ? scale(outline, -1, 1).reverse() : outline, rotationDeg);
}

export function turnOf(outline: Ring, rotationDeg: number, mirrored = false): Turn {
  const way = { rotationDeg, ...(mirrored && { mirrored }) };
  const { minX, minY, width, height } = boundsOf(turnedOutline(outline, way));
  return { ...way, minX, minY, width, height };
}

function quarterTurns({ minX, minY, maxX, maxY, width, height }: Bounds): Turn[] {
  return [
    { rotationDeg: 0, minX, minY, width, height },
    { rotationDeg: 90, minX: -maxY, minY: minX, width: height, height: width },
    { rotationDeg: 180, minX: -maxX, minY: -maxY, width, height },
    { rotationDeg: 270, minX: minY, minY: -maxX, width: height, height: width },
  ];
}

export function alongGrain(turn: Turn, grain: Axis | undefined): Turn {
  return grain ? { ...turn, grain: turnedAxis(grain, turn.rotationDeg) } : turn;
}

export function shapeOf(outline: Ring, rotations?: readonly number[], grain?: Axis): Shape {
  const turns = rotations?.map((degrees) => turnOf(outline, degrees)) ?? quarterTurns(boundsOf(outline));
  return { outline, area: Math.abs(signedArea(outline)), grain, turns: turns.map((turn) => alongGrain(turn, grain)) };
}

export function fits(turn: Turn, bin: Bin): boolean {
  if (turn.width > bin.width + SLACK || turn.height > bin.height + SLACK) return false;
  return turn.grain === undefined || turn.grain === bin.grain;
}

export function fitsAny(shape: Shape, bins: readonly Bin[]): boolean {
  return bins.some((bin) => shape.turns.some((turn) => fits(turn, bin)));
}

export function boxArea(shape: Shape): number {
  return shape.turns[0]!.width * shape.turns[0]!.height;
}

/** How far along the bin the pieces reach. */
export function reachOf(pieces: readonly Piece[]): number {
  return pieces.reduce((reach, piece) => Math.max(reach, piece.x + piece.turn.width), 0);
}

/** The fuller of two fills of one bin, or else the shorter, or else the first. */
export function fuller(shapes: readonly Shape[], a: Piece[], b: Piece[]): Piece[] {
  const gain = boxAreaOf(shapes, b) - boxAreaOf(shapes, a);
  if (Math.abs(gain) > 1e-6) return gain > 0 ? b : a;
  return reachOf(b) < reachOf(a) - SLACK ? b : a;
}

export function boxAreaOf(shapes: readonly Shape[], pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + boxArea(shapes[piece.shape]!), 0);
}
