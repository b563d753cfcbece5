// A board as it looks whole, before it is divided to suit the sheet.
import { convexHull } from '../../base/geometry/hull.ts';
import {
  area,
  bounds,
  centredRectangle,
  engravePicture,
  offset,
  rectangle,
  scoreLines,
  subtract,
  translate,
  type Mark,
  type Point,
  type Polyline,
  type Region,
  type Ring,
  type Size,
} from '../../kit/index.ts';
import { isBlankFace, layOutFaces, type LaidFaces, type PieceFace } from '../pieces/faces.ts';
import { plaque } from '../pieces/outlines.ts';
import { centred, frameOpening, recesses } from './openings.ts';
import { drawSpaces, type Pattern, type Spaces } from './spaces.ts';

export type BoardLayout =
  | { readonly kind: 'plain' }
  /** `faces` go on the spaces, by their order. One that is blank gets a cross. */
  | { readonly kind: 'spaces'; readonly pattern: Pattern; readonly faces: ReadonlyMap<number, PieceFace> }
  /** For hexagons of this size across their flats, or for rectangles. */
  | { readonly kind: 'frame'; readonly count: number; readonly tile: number | Size }
  /** In two layers, of which the upper has an opening for each of these outlines. */
  | { readonly kind: 'recesses'; readonly outlines: readonly Ring[] };

export interface BoardFace extends Omit<LaidFaces, 'marks'> {
  readonly shape: Region;
  readonly marks: readonly Mark[];
  readonly keepClear: readonly Region[];
  readonly seams: Spaces['seams'];
  /** Where the pieces that it holds lie, in the layout's order. */
  readonly places?: readonly Point[];
}

/** A frame's width, and the rim of a player board, which its keys pass through. */
const RIM = { frame: 16, leastFrame: 8, recesses: 9 };
const TITLE_HEIGHT = 16;
/** Engraving is slow, so the picture within a track keeps to this. */
const CENTREPIECE = { width: 160, height: 110 };
const NO_SEAMS = { x: [], y: [] };

const pointsIn = (mark: Mark): Ring =>
  (mark.operation === 'score' ? mark.lines : mark.regions.map(({ outline }) => outline)).flat();

/** A box round each of the marks, but a picture's own areas, which a seam may pass between. */
export function markedAreas(marks: readonly Mark[]): Region[] {
  return marks.flatMap((mark) => {
    if (pointsIn(mark).length === 0) return [];
    const { minX, minY, width, height } = bounds(pointsIn(mark));
    if (mark.operation === 'engrave' && Math.min(width, height) > 60) return mark.regions;
    return { outline: rectangle(minX - 0.5, minY - 0.5, width + 1, height + 1), holes: [] };
  });
}

function withTitle(shape: Region, room: Region | readonly Region[], title: PieceFace, margin?: number): BoardFace {
  const {
    marks: [marks = []],
    ...laid
  } = layOutFaces(room, [title], { margin });
  return { ...laid, shape, marks, keepClear: markedAreas(marks), seams: NO_SEAMS };
}

const whole = (outline: Ring): Region => ({ outline, holes: [] });

function withSpaces(
  { pattern, faces }: Extract<BoardLayout, { kind: 'spaces' }>,
  size: Size,
  title: PieceFace,
): BoardFace {
  const rim = Math.min(8, Math.max(2, 0.03 * Math.min(size.width, size.height)));
  const inner = { width: size.width - 2 * rim, height: size.height - 2 * rim };
  // A track round the edge leaves the middle for the title. Otherwise a picture lies under the spaces, and words below them.
  const full = drawSpaces(pattern, inner);
  const cell = bounds(full.outline);
  const middle = { width: inner.width - 2.4 * cell.width, height: inner.height - 2.4 * cell.height };
  const isHollow =
    pattern.kind === 'track' &&
    middle.height > 0 &&
    full.centres.every(([x, y]) => Math.abs(x) > middle.width / 2 || Math.abs(y) > middle.height / 2);
  const words = isHollow ? title : { ...title, picture: undefined };
  const strip = isHollow || isBlankFace(words) ? 0 : Math.min(TITLE_HEIGHT, 0.2 * inner.height);
  const room = { ...inner, height: inner.height - strip };
  const spaces = strip > 0 ? drawSpaces(pattern, room) : full;
  const titleRoom = isHollow
    ? centredRectangle(Math.min(middle.width, CENTREPIECE.width), Math.min(middle.height, CENTREPIECE.height))
    : rectangle(-inner.width / 2, -size.height / 2, inner.width, strip + rim);
  const titled = withTitle(whole(plaque(size)), whole(titleRoom), words, isHollow ? undefined : 0.25 * (strip + rim));

  const shown = [...faces].filter(([index]) => index < spaces.centres.length);
  const space = bounds(spaces.outline);
  const laid = layOutFaces(
    spaces.outline,
    shown.map(([, face]) => face),
    { margin: 0.14 * Math.min(space.width, space.height), tallest: 10, isUpright: true },
  );
  const cross = [1, -1].map((lean): Polyline => [
    [-0.3 * space.width, -0.3 * lean * space.width],
    [0.3 * space.width, 0.3 * lean * space.width],
  ]);
  const labels = shown.flatMap(([index, face], at) =>
    translate(isBlankFace(face) ? [scoreLines(cross)] : laid.marks[at]!, ...spaces.centres[index]!),
  );
  const under = title.picture && !isHollow ? [engravePicture(title.picture, room)] : [];
  const raised = (marks: readonly Mark[]): Mark[] => translate(marks, 0, strip / 2);
  return {
    shape: titled.shape,
    marks: [...raised([...under, ...spaces.marks, ...labels]), ...titled.marks],
    keepClear: [
      ...markedAreas(raised([...under, ...labels])),
      ...spaces.marks.flatMap((mark) => (mark.operation === 'engrave' ? translate(mark.regions, 0, strip / 2) : [])),
      ...titled.keepClear,
    ],
    seams: { x: spaces.seams.x, y: spaces.seams.y.map((y) => y + strip / 2) },
    texts: [...laid.texts, ...titled.texts],
    smallest: Math.min(laid.smallest, titled.smallest),
  };
}

/** The user's own picture fills the board, over any words. */
function withPicture(size: Size, { picture, ...words }: PieceFace): BoardFace {
  const shape = whole(plaque(size));
  if (!picture || isBlankFace(words)) return withTitle(shape, shape, { picture, ...words });
  const strip = Math.min(1.5 * TITLE_HEIGHT, 0.25 * size.height);
  const foot = rectangle(-size.width / 2, -size.height / 2, size.width, strip);
  const [above, below] = [
    withTitle(shape, subtract(shape, foot), { picture }),
    withTitle(shape, whole(foot), words, 0.25 * strip),
  ];
  return { ...below, marks: [...above.marks, ...below.marks], keepClear: [...above.keepClear, ...below.keepClear] };
}

/** Without a size, a frame or a player board is as small as it can be. One that is too small gives the size that it needs. */
export function drawBoard(
  layout: BoardLayout,
  size: Size | undefined,
  title: PieceFace,
): BoardFace | { readonly needs: Size } {
  const around = (inside: Size, rim: number, more = 0): Size => ({
    width: Math.ceil(inside.width + 2 * rim),
    height: Math.ceil(inside.height + 2 * rim + more),
  });
  const isSmaller = (needs: Size): boolean =>
    size !== undefined && (size.width < needs.width || size.height < needs.height);
  if (layout.kind === 'frame') {
    const { regions: opening, places } = frameOpening(layout.count, layout.tile);
    if (isSmaller(around(bounds(opening), RIM.leastFrame))) return { needs: around(bounds(opening), RIM.frame) };
    const outside = size ? [whole(plaque(size))] : offset(convexHull(opening[0]!.outline), RIM.frame, 'round');
    const [shape] = subtract(outside, opening);
    return { ...withTitle(shape!, shape!, title, 2.5), places };
  }
  if (layout.kind === 'recesses') {
    const strip = isBlankFace(title) ? 0 : 0.7 * TITLE_HEIGHT;
    const laid = recesses(layout.outlines, size && size.width - 2 * RIM.recesses);
    const { regions: openings, places } = centred(laid, -strip / 2);
    const needs = around(bounds(openings), RIM.recesses, strip);
    if (isSmaller(needs)) return { needs };
    const { width, height } = size ?? needs;
    const [shape] = subtract(plaque({ width, height }), openings).toSorted((a, b) => area(b) - area(a));
    const foot = bounds(openings).maxY;
    const above = rectangle(RIM.recesses - width / 2, foot, width - 2 * RIM.recesses, height / 2 - foot - 3);
    return { ...withTitle(shape!, whole(above), title, 3), places };
  }
  if (!size) return { needs: { width: 200, height: 200 } };
  return layout.kind === 'spaces' ? withSpaces(layout, size, title) : withPicture(size, title);
}
