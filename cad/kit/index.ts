// The vocabulary that every kit and component is written in. People's kit files rely on these names.
import { LIMITS } from '../base/limits.ts';
import { wordsOf } from '../base/tables/header.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { capitalised, listInWords } from '../base/text/words.ts';
import { formatLength, formatNumber, plural } from '../base/units/format.ts';

// The kit and its parameters
export { defineKit } from './define-kit.ts';
export type { BuildContext, KitDefinition, KitParams, KitPreset, ParamValues, Rules } from './define-kit.ts';
export { angle, artwork, choice, colour, count, follows, length, material } from './params.ts';
export { number, picture, price, quantity, text, toggle } from './params.ts';
export type { NumberOptions, ParamOptions, Price, Start } from './params.ts';
export { group, type Get, type Given, type Group, type KeyedParam, type KitParam, type ParamRef } from './settings.ts';
export { readRows, table, tableOfCells, type Row, type TableData, type TableOptions } from './table.ts';
export { fingerprintOf as fingerprint } from '../base/text/fingerprint.ts';
export { parseLengths } from '../base/units/parse.ts';
export { InputError } from '../base/input-error.ts';
export { cached } from './cached.ts';
export { cross as combinations, least, range, sum } from 'd3-array';
export type { Artwork, Changes, StoredTable } from '../base/params/types.ts';
export type { Kit } from '../model/design/kit.ts';
export type { Migration } from '../model/design/migration.ts';
export { seededRandom } from '../base/random.ts';
export { massOf as mass, materialKey, type Material } from '../model/materials/material.ts';
export { looksAlike } from '../model/materials/looks.ts';

// Drawing
export { arc, centredRectangle, circle, rectangle, regularPolygon } from '../base/geometry/shapes.ts';
export { roundCorners, roundedRectangle } from '../base/geometry/shapes.ts';
export { slit, SLIT_WIDTH } from '../base/geometry/slit.ts';
export { pathLines as path } from '../base/geometry/path.ts';
export { closed, distance } from '../base/geometry/measure.ts';
export { polar, radians, toDegrees } from '../base/geometry/transform.ts';
export { inches } from '../base/units/units.ts';
export { area, bounds, clipLines, intersect, offset, subtract, union } from './geometry.ts';
export { rotate, scale, space, transform, translate } from './geometry.ts';
export { thickened as thicken } from '../model/artwork/areas.ts';
export { LEAST_WEB } from '../shop/checks/part.ts';
export { weakestPlace } from '../shop/checks/webs.ts';
export type { Bounds, Point, Polyline, Pose, Region, Ring, Size, Vector } from '../base/geometry/types.ts';
export type { Shape } from '../model/panels/shape.ts';

// Marks
export { artworkDetail, engravePicture, engraveShape, engraveText, lettering, onBack } from './marks.ts';
export { scoreLines, scoreText, type TextOptions } from './marks.ts';
export { letteringMark } from '../model/lettering/letter.ts';

// Parts, and where they go
export { dimension, part, solid, type PartOptions } from './part.ts';
export { move, piece, place, repeat, type PieceOptions, type Placed } from './piece.ts';
export { lying, standing } from '../base/geometry/pose.ts';
export { combine, failed, type KitOutput } from './output.ts';
export type { Dimension, FlatPart, Instance, JigPass, Mark, Part, Solid, SolidPart } from '../model/design/part.ts';

// Joints
export { assemble, panel, type PanelOptions } from './panel.ts';
export type { AssembleOptions } from '../model/panels/assemble.ts';
export { cuboid, level, prism, spanning, upright, type Face } from '../model/panels/places.ts';
export type { Panel, Place } from '../model/panels/types.ts';
export { pegJoint, type PegJoint } from '../model/joints/peg.ts';
export { dovetailJoint, type DovetailJoint } from '../model/joints/dovetail.ts';
export { crossLap, notch } from '../model/joints/cross-lap.ts';
export { clearanceOf as clearance, type Fits } from '../model/joints/fit.ts';
export type { JointSample } from '../model/design/joint-sample.ts';

// Mechanisms
export { pivot, type PivotOptions } from './mechanisms/pivot.ts';
export { slide, type SlideOptions } from './mechanisms/slide.ts';
export { gears, type Gear, type GearOptions, type GearPair, type MeshOptions } from './mechanisms/gears.ts';
export { band, block, bought, cylinder, type BoughtOptions } from './mechanisms/bought.ts';

// Springs, bands and flight
export * as ballistics from '../ballistics/index.ts';

// What the user is told
export type { About } from './findings.ts';
export type { PaperPiece } from '../model/design/design.ts';
export { readRules, rulesText } from '../model/design/rules-text.ts';
export { checkJoints, checkLettering, error, note, warning, type Findings } from './findings.ts';
export { mm, phrase, type Phrase } from '../base/units/phrase.ts';
export type { Finding, Fix } from '../model/design/finding.ts';
export { hardware, step } from './guide.ts';
export type { Compartment, Packing, Tray } from '../model/design/packing.ts';
export { SUPPLY } from '../model/design/supplies.ts';
export type { AssemblyStep, Attachment, Card, Cell, Design, Drawing, Overlay, Table } from '../model/design/design.ts';

/** Numbers and names as they read in a sentence. For a length that follows the user's units, see `phrase`. */
export const words = {
  number: formatNumber,
  length: formatLength,
  /** "1 sheet", "3 sheets". */
  count: plural,
  list: listInWords,
  capitalised,
  quoted,
  didYouMean,
  /** The words of a text, in small letters. */
  split: wordsOf,
};

/** The most pieces that a job may have. */
export const limits = { pieces: LIMITS.pieces };
