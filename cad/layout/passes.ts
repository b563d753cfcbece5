import { circle } from '../geometry/shapes.ts';
import { mapRegion, turnAndMove, type PointMap } from '../geometry/transform.ts';
import type { Point } from '../geometry/types.ts';
import { orderToolpaths } from '../laser-time/order.ts';
import type { Evaluation } from '../model/evaluation.ts';
import type { FlatPart, Mark } from '../model/part.ts';
import type { CutShape, Pass, Sheet, Toolpaths } from './types.ts';

/** The least margin on a sheet that is turned over, which holds its two pin holes. */
export const PIN_MARGIN = 8;
const PIN_DIAMETER = 3;

export type PlacedDesign = Pick<Evaluation, 'design' | 'layout' | 'cutShapes' | 'materials'>;

interface Piece {
  readonly part: FlatPart;
  readonly shape: CutShape;
  readonly place: PointMap;
}

export function hasBackMarks(part: FlatPart): boolean {
  return part.marks.some((mark) => mark.face === 'back');
}

/** Where the head starts: a sheet is loaded against the bed's far left corner. */
export function homeOf(sheet: Sheet): Point {
  return [0, sheet.height];
}

function markPaths(marks: readonly Mark[], place: PointMap): Toolpaths {
  return {
    engrave: marks
      .flatMap((mark) => (mark.operation === 'engrave' ? mark.regions : []))
      .map((region) => mapRegion(region, place)),
    score: marks.flatMap((mark) => (mark.operation === 'score' ? mark.lines : [])).map((line) => line.map(place)),
    cutInner: [],
    cutOuter: [],
  };
}

function frontPaths({ part, shape, place }: Piece): Toolpaths {
  const { outline, holes } = mapRegion(shape, place);
  const marks = part.marks.filter((mark) => mark.face === 'front');
  return { ...markPaths(marks, place), cutInner: holes, cutOuter: [outline] };
}

/** The pins stand on the line that the sheet is turned about, so its real width does not matter. */
function backPasses(sheet: Sheet, pieces: readonly Piece[], kerf: number): Pass[] {
  const pins = [sheet.height - PIN_MARGIN / 2, PIN_MARGIN / 2].map((y) =>
    circle((PIN_DIAMETER - kerf) / 2, [sheet.width / 2, y]),
  );
  const backs = pieces.map(({ part, place }) =>
    markPaths(
      part.marks.filter((mark) => mark.face === 'back'),
      (point) => {
        const [x, y] = place(point);
        return [sheet.width - x, y];
      },
    ),
  );
  return [
    {
      key: 'register',
      instructions:
        `Tape a scrap board to the bed and lay the sheet on it, back face up. Cut these two ${PIN_DIAMETER} mm holes through both, ` +
        'and push a short stub of skewer or dowel into each, flush with the sheet. Keep the same origin for every pass.',
      toolpaths: { engrave: [], score: [], cutInner: pins, cutOuter: [] },
    },
    {
      key: 'back',
      instructions:
        'Mark the back face; the file is already mirrored. Then turn the sheet over from left to right, like the page ' +
        'of a book, and press it down on the same pins.',
      toolpaths: orderToolpaths(backs, homeOf(sheet)),
    },
  ];
}

/** Where a sheet holds several copies of a jig, the first is the one that is used. */
function jigPasses(sheet: Sheet, pieces: readonly Piece[]): Pass[] {
  const passes = new Map<string, Pass>();
  for (const { part, place } of pieces) {
    for (const { key, instructions, marks } of part.jigPasses ?? []) {
      if (passes.has(key)) continue;
      passes.set(key, { key, instructions, toolpaths: orderToolpaths([markPaths(marks, place)], homeOf(sheet)) });
    }
  }
  return [...passes.values()];
}

/** Every run of the laser over one sheet, in running order. The back is marked first, while the sheet is whole. */
export function passesOf({ design, layout, cutShapes, materials }: PlacedDesign, sheetIndex: number): Pass[] {
  const sheet = layout.sheets[sheetIndex];
  if (!sheet) throw new RangeError(`There is no sheet at index ${sheetIndex}.`);
  const parts = new Map(design.parts.map((part) => [part.name, part]));
  const pieces = sheet.placements.map(({ part: name, rotationDeg, x, y }): Piece => {
    const [part, shape] = [parts.get(name), cutShapes.get(name)];
    if (part?.kind !== 'flat' || !shape) throw new Error(`The layout places ${name}, which is no flat part.`);
    return { part, shape, place: turnAndMove(rotationDeg, x, y) };
  });
  const twoSided = pieces.some(({ part }) => hasBackMarks(part));
  return [
    ...(twoSided ? backPasses(sheet, pieces, materials.get(sheet.material)?.kerf ?? 0) : []),
    {
      key: 'front',
      instructions: 'Mark the front face and cut the parts out: engraving, scoring, holes, then outlines.',
      toolpaths: orderToolpaths(pieces.map(frontPaths), homeOf(sheet)),
    },
    ...jigPasses(sheet, pieces),
  ];
}
