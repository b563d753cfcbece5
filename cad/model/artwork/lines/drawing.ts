import { least } from 'd3-array';
import { clipLines, fill, offset, subtract, union } from '../../../base/geometry/clip.ts';
import { boundsOf, closed, distance, lengthOf } from '../../../base/geometry/measure.ts';
import type { Polyline, Region, Ring } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { LIMITS } from '../../../base/limits.ts';
import { plural } from '../../../base/units/format.ts';
import { edgesOf, largestFirst, thinInStretches, totalLength } from '../areas.ts';
import { note, SIZE, warning, type Drawing } from '../drawing.ts';
import { CURVE_TOLERANCE, omissionNotes, refuseIfMore, SKETCH_LIMITS, type Sketch, type Stroke } from '../sketch.ts';
import { canvasOf, type Canvas } from './canvas.ts';
import { distinct, enclosedBy, holesIn, REACH } from './enclose.ts';
import { hasBorder, insideOutermost } from './frame.ts';
import { joinStrokes, type OpenChain } from './loops.ts';
import { isMarking } from './pens.ts';

export interface Reading {
  readonly invert: boolean;
  /** A picture that is only engraved needs no closed outline. */
  readonly markedOnly: boolean;
  /** Closed lines are holes whatever their colour. */
  readonly cutsAll: boolean;
}

const FRAME_NOTE = warning('The frame around the drawing was left out.', 'Choose Invert if it is the piece’s outline.');
const PEN_NOTE = note(
  'Closed lines are scored where their colour or their layer marks them so.',
  'To cut them through, set the detail to holes.',
);
const GAP_NOTE = note(
  'A small gap in the outline was closed with a straight line.',
  'To close it another way, join the ends in the drawing.',
);

function openOutline(chain: OpenChain, open: readonly OpenChain[], canvas: Canvas): InputError {
  const end = chain.points.at(-1)!;
  const gap = open
    .flatMap((other) => (other === chain ? [other.points[0]!] : [other.points[0]!, other.points.at(-1)!]))
    .reduce((nearest, point) => Math.min(nearest, distance(point, end)), Infinity);
  return new InputError(
    `an outline is open: ${chain.source} stops ${canvas.placeOf(end)}, ${canvas.lengthOf(gap)} from the nearest loose end. ` +
      'Join the ends, or delete the line if it is no part of the outline.',
  );
}

/** The stretches of line that lie outside every shape. One that is much of an outline by itself is refused. */
function strayLines(open: readonly OpenChain[], shapes: readonly Region[], canvas: Canvas): Polyline[] {
  const covered = open.length > 0 ? offset(shapes, 1) : [];
  const strays = open.map((chain) => ({ chain, outside: clipLines([chain.points], covered, 'outside') }));
  const [longest] = strays.toSorted((a, b) => totalLength(b.outside) - totalLength(a.outside));
  const girth = totalLength(edgesOf(largestFirst(shapes).slice(0, 1)));
  if (longest && totalLength(longest.outside) > 0.6 * girth) throw openOutline(longest.chain, open, canvas);
  if (shapes.length === 0) throw new InputError('its shapes enclose no area. Draw the figure as a closed, flat shape.');
  return strays.flatMap(({ outside }) => outside);
}

/** Reads thin lines as a laser would cut them, along their middles. */
export function lineDrawing(sketch: Sketch, reading: Reading): Drawing {
  const { invert, markedOnly } = reading;
  const all = atWorkSize(sketch.strokes, canvasOf(sketch));
  const hasText = sketch.omissions.some(({ kind }) => kind === 'text');
  const { inner, isFrame } =
    invert || hasText || hasBorder(all)
      ? insideOutermost(all, { hasText, markedOnly })
      : { inner: all, isFrame: false };
  const kept = new Set(isFrame === invert ? all : inner);
  if (kept.size === 0) throw new InputError('nothing is left of it when it is inverted. Turn Invert off.');
  const drawing = readStrokes(
    sketch,
    sketch.strokes.filter((_, index) => kept.has(all[index]!)),
    reading,
  );
  return isFrame && !invert ? { ...drawing, notes: [FRAME_NOTE, ...drawing.notes] } : drawing;
}

function atWorkSize(strokes: readonly Stroke[], { toWork }: Canvas): Stroke[] {
  return strokes.map((stroke) => ({ ...stroke, line: stroke.line.map(toWork) }));
}

/** The loops whose name or colour, beside that of the largest, says that they are not to be cut. */
function markedLoops(loops: readonly Ring[], strokes: readonly Stroke[], shapes: readonly Region[]): Ring[] {
  if (strokes.every(({ pen }) => pen === strokes[0]!.pen)) return [];
  const pens = new Map(strokes.flatMap(({ line, pen }) => line.map((point) => [point, pen] as const)));
  const corner = largestFirst(shapes)[0]!.outline[0]!;
  const [, outline] = least(pens, ([point]) => distance(point, corner))!;
  return loops.filter((ring) => isMarking(pens.get(ring[0]!) ?? outline, outline));
}

/** Gaps and widths are judged against the chosen strokes, however large the page round them. */
function readStrokes(sketch: Sketch, chosen: readonly Stroke[], { markedOnly, cutsAll }: Reading): Drawing {
  const canvas = canvasOf({ ...sketch, strokes: chosen });
  const strokes = atWorkSize(chosen, canvas);
  const joined = joinStrokes(strokes, REACH);
  refuseIfMore(joined.loops.length, SKETCH_LIMITS.loops, 'closed outlines');
  refuseIfMore(joined.open.length, SKETCH_LIMITS.loops, 'loose lines');
  const [loops, open] = [distinct(joined.loops), joined.open.map(({ points }) => points)];
  for (const loop of loops) {
    refuseIfMore(
      thinInStretches(loop, (CURVE_TOLERANCE * SIZE) / 2).length,
      LIMITS.outlinePoints,
      'points in its outline',
    );
  }
  const marked = sketch.marked.map((line) => line.map(canvas.toWork));
  const dark = union(
    sketch.fills.flatMap(({ rings, rule }) =>
      fill(
        rings.map((ring) => ring.map(canvas.toWork)),
        rule,
      ),
    ),
  );
  const shown = [...atWorkSize(sketch.strokes, canvas).map(({ line }) => line), ...marked, ...edgesOf(dark)];
  const common = { kind: 'lines', dark, view: { lines: shown, box: boundsOf(shown.flat()) } } as const;
  const notes = omissionNotes(sketch.omissions);
  if (markedOnly) {
    const isFilled = open.length + marked.length + dark.length === 0;
    const lines = isFilled ? [] : [...loops.map(closed), ...open, ...marked];
    return { ...common, notes, lines, figure: isFilled ? fill(loops, 'evenodd') : [], hasTrueOpenings: true };
  }

  const { shapes, mended } = enclosedBy(loops, open);
  const strays = strayLines(joined.open, shapes, canvas);
  // Shrinking a very jagged outline is slow, and one outline alone has nothing inside it.
  const inside = loops.length + open.length > 1 ? offset(shapes, -3 * REACH) : [];
  const scored = cutsAll ? [] : markedLoops(loops, strokes, shapes);
  const holes =
    inside.length > 0
      ? holesIn(
          shapes,
          loops.filter((ring) => !scored.includes(ring)),
        )
      : [];
  const drawn = [...loops.filter((ring) => !holes.includes(ring)).map(closed), ...open];
  const lines = inside.length > 0 ? clipLines(drawn, inside).filter((line) => lengthOf(line) > 1) : [];
  const girth = totalLength(edgesOf(shapes));
  const strayNote = (totalLength(strays) > 0.15 * girth ? warning : note)(
    `Left out: ${plural(strays.length, 'line')} outside the outline.`,
    'A line has no width to cut. To keep one, draw it as a closed shape.',
  );
  return {
    ...common,
    figure: subtract(
      shapes,
      holes.flatMap((ring) => fill([ring])),
    ),
    // Among many inner lines, a small loop is more likely an eye or a button than a hole.
    hasTrueOpenings: totalLength(clipLines(open, inside)) < girth / 2,
    lines: [...lines, ...marked],
    notes: [
      ...notes,
      ...(scored.length > 0 ? [PEN_NOTE] : []),
      ...(mended ? [GAP_NOTE] : []),
      ...(strays.length > 0 ? [strayNote] : []),
    ],
  };
}
