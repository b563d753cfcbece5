import { closed, ringsOf } from '../../base/geometry/measure.ts';
import { circle } from '../../base/geometry/shapes.ts';
import { scale, turnAndMove, type PointMap } from '../../base/geometry/transform.ts';
import type { Point, Polyline, Size } from '../../base/geometry/types.ts';
import { isLoop, orderVisits, orderWithinPart, type PlacedPaths, type Traced } from './order.ts';
import type { Design } from '../../model/design/design.ts';
import type { Operation } from '../../model/machines/profiles.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import { PIN_MARGIN } from '../stock/pins.ts';
import { hasBackMarks, type Face, type FlatPart, type Mark } from '../../model/design/part.ts';
import type { Layout, Sheet, SheetContents } from '../stock/types.ts';
import type { PartPaths, Pass, Toolpaths } from './types.ts';
import { sheetAdvice } from './advice.ts';
import { amongNeighbours } from './neighbours.ts';
import { placementMap } from '../stock/placed.ts';
import { withGaps } from './gaps.ts';
import { turnedShapeOf, widerKerf } from '../kerf/turned-shape.ts';
import type { CutShape } from '../kerf/types.ts';

const PIN_DIAMETER = 3;

export interface PlacedDesign {
  readonly design: Design;
  readonly layout: Layout;
  readonly cutShapes: ReadonlyMap<string, CutShape>;
  readonly materials: ReadonlyMap<string, ShopMaterial>;
}

/** A pass before its paths are moved into place, which is all that an estimate of its time needs. */
export interface PlannedPass extends Omit<Pass, 'toolpaths'> {
  readonly pieces: readonly PlacedPaths[];
}

/** One line of `PartPaths`, or an engraved shape's outline and holes. The shapes of one piece share their `place`. */
export interface PlacedShape {
  readonly paths: readonly Polyline[];
  readonly place: PointMap;
  /** The name of its piece, on the pass that cuts them out. */
  readonly piece?: string | undefined;
}

/** A pass in running order, whose points a writer can move as it goes, without a copy of them all. */
export interface OrderedPass extends Omit<Pass, 'toolpaths'> {
  readonly shapes: Readonly<Record<Operation, readonly PlacedShape[]>>;
}

interface Piece {
  readonly part: FlatPart;
  readonly shape: CutShape;
  readonly place: PointMap;
}

/** Where the head starts: a sheet is loaded against the bed's far left corner. */
export function homeOf(sheet: Size): Point {
  return [0, sheet.height];
}

function pathsOf(marks: readonly Mark[], shape?: CutShape, kerf = 0): PartPaths {
  return orderWithinPart({
    engrave: marks.flatMap((mark) => (mark.operation === 'engrave' ? mark.regions : [])),
    score: marks.flatMap((mark) => (mark.operation === 'score' ? mark.lines : [])),
    cutInner: shape?.holes.map(closed) ?? [],
    cutOuter: shape ? withGaps(shape.outline, shape.tabs?.at ?? [], (shape.tabs?.width ?? 0) + kerf) : [],
  });
}

/** A part may lie on many sheets, and each is planned for its time, its picture and its files. */
const ordered: Record<Face, WeakMap<FlatPart, WeakMap<CutShape, PartPaths>>> = {
  front: new WeakMap(),
  back: new WeakMap(),
};

/** The front is marked and cut; the back is only marked. */
function facePaths(pieces: readonly Piece[], face: Face, kerf = 0): PlacedPaths[] {
  return pieces.map(({ part, shape, place }) => {
    const byShape = ordered[face].get(part) ?? new WeakMap<CutShape, PartPaths>();
    ordered[face].set(part, byShape);
    if (!byShape.has(shape)) {
      const marks = part.marks.filter((mark) => mark.face === face);
      byShape.set(shape, pathsOf(marks, face === 'front' ? shape : undefined, kerf));
    }
    const rim = { outline: shape.outline, tabGap: shape.tabs && shape.tabs.width + kerf };
    return { paths: byShape.get(shape)!, place, rim };
  });
}

/** The pins stand on the line that the sheet is turned about, so its real width does not matter. */
function backPasses(sheet: Sheet, pieces: readonly Piece[], { kerf, kerfY }: ShopMaterial): PlannedPass[] {
  const hole = scale(circle((PIN_DIAMETER - kerf) / 2), 1, (PIN_DIAMETER - kerfY) / (PIN_DIAMETER - kerf));
  const pin = { ...pathsOf([]), cutInner: [closed(hole)] };
  const mirrored = ([x, y]: Point): Point => [sheet.width - x, y];
  return [
    {
      key: 'register',
      instructions:
        `Tape a scrap board to the bed and lay the sheet on it, back face up. Cut these two ${PIN_DIAMETER} mm holes through the sheet and well into the board, running the file again if need be. ` +
        'Push a short stub of skewer or dowel into each, flush with the sheet. Keep the same origin for every pass.',
      pieces: [sheet.height - PIN_MARGIN / 2, PIN_MARGIN / 2].map((y) => ({
        paths: pin,
        place: turnAndMove(0, sheet.width / 2, y),
      })),
    },
    {
      key: 'back',
      instructions:
        'Mark the back face; the file is already mirrored. Then turn the sheet over from left to right, like the page ' +
        'of a book, and press it down on the same pins.',
      pieces: facePaths(pieces, 'back').map(({ paths, place }) => ({
        paths,
        place: (point) => mirrored(place(point)),
      })),
    },
  ];
}

/** Where a sheet holds several copies of a jig, the first is the one that is used. */
function jigPasses(pieces: readonly Piece[]): PlannedPass[] {
  const passes = new Map<string, PlannedPass>();
  for (const { part, place } of pieces) {
    for (const { marks, ...pass } of part.jigPasses ?? []) {
      if (!passes.has(pass.key)) passes.set(pass.key, { ...pass, pieces: [{ paths: pathsOf(marks), place }] });
    }
  }
  return [...passes.values()];
}

/** Always take a sheet's parts from here: one that has been cut may hold some that the design no longer has. */
export function contentsOf(
  { design, cutShapes, materials }: Omit<PlacedDesign, 'layout'>,
  sheet: Sheet,
): Omit<SheetContents, 'machine'> {
  if (sheet.recorded) return sheet.recorded;
  const parts = design.parts.filter((part) => part.kind === 'flat');
  return { parts, cutShapes, material: materials.get(sheet.material)! };
}

/** `wall/3` for the third wall of a sheet, or the part's name for its only piece there. */
export function pieceNames({ placements }: Pick<Sheet, 'placements'>): string[] {
  const counts = new Map<string, number>();
  const turns = placements.map(({ part }) => counts.set(part, (counts.get(part) ?? 0) + 1).get(part)!);
  return placements.map(({ part }, at) => (counts.get(part)! > 1 ? `${part}/${turns[at]}` : part));
}

/** The pieces are planned as if they were alone on the sheet, so that each has the whole of any cut that it shared. */
function rerunPass(
  sheet: Sheet,
  front: readonly PlacedPaths[],
  { pieces, cutsOnly }: NonNullable<Sheet['rerun']>,
): PlannedPass {
  const part = { ...sheet, placements: pieces.map((at) => sheet.placements[at]!) };
  const chosen = pieces.map((at) => front[at]!);
  const bare = new Map(chosen.map(({ paths }) => [paths, cutsOnly ? { ...paths, engrave: [], score: [] } : paths]));
  return {
    key: 'front',
    instructions: `Leave the sheet exactly where it lies, and keep the same origin. This ${cutsOnly ? 'runs one more pass of the cuts' : 'marks and cuts again'} for ${pieces.length} of its ${sheet.placements.length} pieces.`,
    pieces: amongNeighbours(
      chosen.map((piece) => ({ ...piece, paths: bare.get(piece.paths)! })),
      part,
    ),
  };
}

/** The back is marked first, while the sheet is whole. */
export function planPasses(placed: PlacedDesign, sheet: Sheet): PlannedPass[] {
  const { parts: flat, cutShapes, material } = contentsOf(placed, sheet);
  const parts = new Map(flat.map((part) => [part.name, part]));
  const pieces = sheet.placements.map((placement): Piece => {
    const { part: name, rotationDeg, mirrored } = placement;
    const [part, shape] = [parts.get(name), cutShapes.get(name)];
    if (!part || !shape) throw new Error(`The layout places ${name}, which is no flat part.`);
    return {
      part,
      shape: turnedShapeOf(part, shape, material, mirrored ? -rotationDeg : rotationDeg),
      place: placementMap(placement),
    };
  });
  const names = pieceNames(sheet);
  const front = facePaths(pieces, 'front', widerKerf(material)).map((paths, at) => ({ piece: names[at], ...paths }));
  if (sheet.rerun) return [rerunPass(sheet, front, sheet.rerun)];
  const tabbed = pieces.some(({ shape }) => shape.tabs);
  const twoSided = pieces.some(({ part }) => hasBackMarks(part));
  return [
    ...(twoSided ? backPasses(sheet, pieces, material) : []),
    {
      key: 'front',
      instructions: `Mark the front face and cut the parts out: engraving, scoring, holes, then outlines.${tabbed ? ' Holding tabs keep the small parts in the sheet: cut them free with a knife, and sand off the stubs.' : ''}${sheetAdvice(sheet)}`,
      pieces: amongNeighbours(front, sheet),
    },
    ...jigPasses(pieces),
  ];
}

/** Every run of the laser over one sheet, in running order, with its shapes in the order that they are run. */
export function orderPasses(placed: PlacedDesign, sheetIndex: number): OrderedPass[] {
  const sheet = placed.layout.sheets[sheetIndex];
  if (!sheet) throw new RangeError(`There is no sheet at index ${sheetIndex}.`);
  return planPasses(placed, sheet).map(({ pieces, ...pass }) => {
    const visits = orderVisits(pieces, homeOf(sheet));
    const traced = (operation: Traced): PlacedShape[] =>
      visits
        .filter((visit) => visit.operation === operation)
        .flatMap(({ paths, place, piece }) => paths[operation].map((path) => ({ paths: [path], place, piece })));
    const engrave = pieces.flatMap(({ paths, place }) =>
      paths.engrave.map((region) => ({ paths: ringsOf(region), place })),
    );
    return {
      ...pass,
      shapes: { engrave, score: traced('score'), cutInner: traced('cutInner'), cutOuter: traced('cutOuter') },
    };
  });
}

/** A shape's paths in sheet coordinates. */
export function inPlace({ paths, place }: PlacedShape): Polyline[] {
  return paths.map((path) => path.map(place));
}

export function toolpathsOf({ shapes }: OrderedPass): Toolpaths {
  const outer = shapes.cutOuter.flatMap(inPlace);
  return {
    engrave: shapes.engrave.map(inPlace).map(([outline = [], ...holes]) => ({ outline, holes })),
    score: shapes.score.flatMap(inPlace),
    cutInner: shapes.cutInner.flatMap(inPlace).map((line) => (isLoop(line) ? line.slice(0, -1) : line)),
    cutOuter: outer.filter(isLoop).map((loop) => loop.slice(0, -1)),
    cutOuterOpen: outer.filter((line) => !isLoop(line)),
  };
}

/** Every run of the laser over one sheet, in running order, with its paths in sheet coordinates. */
export function passesOf(placed: PlacedDesign, sheetIndex: number): Pass[] {
  return orderPasses(placed, sheetIndex).map((pass) => ({
    key: pass.key,
    instructions: pass.instructions,
    toolpaths: toolpathsOf(pass),
  }));
}
