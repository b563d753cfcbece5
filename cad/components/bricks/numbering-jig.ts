import { centredRectangle, part, roundedRectangle, scoreText, translate } from '../../kit/index.ts';
import type { FlatPart, Get, JigPass, Mark, Point, Size } from '../../kit/index.ts';
import { making, sizeParam } from './params.ts';

export interface JigSpec {
  readonly name: string;
  readonly label: string;
  /** The face of a brick that is up. */
  readonly face: Size;
  /** Of that face, above the bed. */
  readonly faceHeight: number;
  /** For each brick, centred on the origin. */
  readonly marks: readonly (readonly Mark[])[];
  /** The runs that each load gets. `load` is "27 bricks". */
  readonly runs: readonly JigRun[];
}

export interface JigRun {
  readonly key: string;
  readonly instructions: (load: string) => string;
  /** In place of the jig's, for a face that is marked differently. */
  readonly marks?: JigSpec['marks'];
}

/** The fewest loads that the room allows, shared out evenly over a grid that is about as wide as it is deep. */
function gridFor(count: number, pitch: Size, room: Size): { columns: number; rows: number; loads: number } {
  const mostColumns = Math.max(1, Math.floor(room.width / pitch.width));
  const mostRows = Math.max(1, Math.floor(room.height / pitch.height));
  const loads = Math.ceil(count / (mostColumns * mostRows));
  const perLoad = Math.ceil(count / loads);
  const girth = ({ columns, rows }: { columns: number; rows: number }): number =>
    columns * pitch.width + rows * pitch.height + (columns * rows - perLoad) * pitch.height;
  const grids = Array.from({ length: mostColumns }, (_, index) => ({
    columns: index + 1,
    rows: Math.ceil(perLoad / (index + 1)),
    loads,
  }));
  return grids.filter(({ rows }) => rows <= mostRows).reduce((best, grid) => (girth(grid) < girth(best) ? grid : best));
}

/** A plate with a window for each brick. It is left where it was cut, so its passes need no aligning. */
export function numberingJig(get: Get, { name, label, face, faceHeight, marks, runs }: JigSpec): FlatPart {
  const { jigMaterial: sheet, jigClearance: clearance } = get(making);
  const opening = { width: face.width + clearance, height: face.height + clearance };
  const web = Math.max(6, 1.2 * sheet.thickness);
  const rim = web + 4;
  const pitch = { width: opening.width + web, height: opening.height + web };
  const edge = 2 * rim - web;
  const [room = pitch] = get.rooms(sheet);
  const { columns, rows, loads } = gridFor(marks.length, pitch, {
    width: room.width - edge,
    height: room.height - edge,
  });
  const windows = Math.ceil(marks.length / loads);
  const [width, height] = [columns * pitch.width + edge, rows * pitch.height + edge];
  const centres = Array.from({ length: windows }, (_, index): Point => [
    rim + opening.width / 2 + (index % columns) * pitch.width,
    height - rim - opening.height / 2 - Math.floor(index / columns) * pitch.height,
  ]);
  const holes = centres.map((centre) => centredRectangle(opening.width, opening.height, centre));

  const jigPasses = Array.from({ length: loads }, (_, load): JigPass[] => {
    const first = load * windows;
    return runs.map(({ key, instructions, marks: all = marks }) => {
      const own = all.slice(first, first + windows);
      return {
        key: loads > 1 ? `load-${load + 1}-${key}` : key,
        instructions: instructions(own.length === 1 ? 'one brick' : `${own.length} ${load > 0 ? 'more ' : ''}bricks`),
        height: faceHeight,
        marks: own.flatMap((brick, index) => translate(brick, ...centres[index]!)),
      };
    });
  })
    .flat()
    .filter((pass) => pass.marks.length > 0);

  return part(
    name,
    sheet,
    { outline: roundedRectangle(0, 0, width, height, 3), holes },
    {
      label,
      marks: [scoreText('TOP', { height: 4, at: [width / 2, height - rim / 2] })],
      jigPasses,
      parameters: [sizeParam(get, 'width'), making.jigMaterial, making.jigClearance],
    },
  );
}
