// `siegeworks/kit`. People's kit files rely on every name here: add to them, and never rename or retype one.
export { defineKit } from './kit/define-kit.ts';
export type { BuildContext, KitDefinition, KitParams, KitPreset, ParamValues } from './kit/define-kit.ts';
export { angle, artwork, choice, count, length, material, number, text, toggle } from './kit/kit-params.ts';
export type { KitParam, NumberOptions, ParamOptions } from './kit/kit-params.ts';
export type { KitOutput } from './kit/output.ts';
export { error, piece, step, warning, type PieceOptions } from './kit/piece.ts';

export { assemble, panel, type PanelOptions } from './kit/panel.ts';
export type { AssembleOptions } from './model/panels/assemble.ts';
export { cuboid, level, prism, spanning, upright, type Face } from './model/panels/places.ts';
export type { Shape } from './model/panels/shape.ts';
export type { Panel, Place } from './model/panels/types.ts';

export { arc, circle, rectangle, regularPolygon, roundCorners, roundedRectangle } from './base/geometry/shapes.ts';
export { rotate, scale, translate } from './base/geometry/transform.ts';
export { lying, standing } from './base/geometry/pose.ts';
export { inches } from './base/units/units.ts';
export { engraveShape, engraveText, scoreLines, type TextOptions } from './kit/marks.ts';

export type { Point, Polyline, Pose, Region, Ring, Vector } from './base/geometry/types.ts';
export type { Artwork } from './base/params/types.ts';
export type { Kit } from './model/design/kit.ts';
export type { Mark } from './model/design/part.ts';
export type { Fits } from './model/joints/fit.ts';
export type { Material } from './model/materials/material.ts';
