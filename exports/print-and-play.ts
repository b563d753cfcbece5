import { boundsOf, ringsOf } from '../cad/base/geometry/measure.ts';
import { rectangle } from '../cad/base/geometry/shapes.ts';
import { mapRegion, type PointMap } from '../cad/base/geometry/transform.ts';
import type { Point, Size } from '../cad/base/geometry/types.ts';
import { formatLength } from '../cad/base/units/format.ts';
import { mapMark } from '../cad/model/design/build.ts';
import type { Attachment, PaperPiece, SeenFace } from '../cad/model/design/design.ts';
import { brightnessOf } from '../cad/base/colour.ts';
import type { Evaluation } from '../cad/project/evaluation.ts';
import { Pdf } from './pdf/document.ts';
import { paperFor, projectFont } from './pdf/paper.ts';
import { Typesetter } from './pdf/typesetter.ts';
import { isColoured } from '../cad/model/materials/looks.ts';

const MARGIN = { side: 9, top: 9, bottom: 16 };
const [GAP, CHECK_LENGTH] = [2, 50];
const [INK, MUTED] = ['#1d1a17', '#6b655c'];
/** A cross, in which each face lies two from the one opposite it. */
const DIE_NET: readonly Point[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, 2],
  [3, 1],
  [2, 1],
];

/** Faces in their places, with y down from the top left. */
interface CutOut extends Size {
  readonly faces: readonly SeenFace[];
  readonly label: string;
}

const mapFace = (face: SeenFace, map: PointMap): SeenFace => ({
  ...face,
  ...mapRegion(face, map),
  marks: face.marks.map((mark) => mapMark(mark, map)),
});

/** A back lies beside its front, to be folded behind it, unless the two are too large for that. */
function arrange({ label, faces }: PaperPiece, room: Size): CutOut[] {
  const { width, height } = boundsOf(faces[0]!.outline);
  const put = (face: SeenFace, [column, row]: Point): SeenFace => {
    const { minX, maxY } = boundsOf(face.outline);
    return mapFace(face, ([x, y]) => [column * width + x - minX, row * height + maxY - y]);
  };
  if (faces.length === 6)
    return [{ label, width: 4 * width, height: 3 * height, faces: faces.map((face, at) => put(face, DIE_NET[at]!)) }];
  if (faces.length * width <= Math.max(room.width, height <= room.width ? room.height : 0))
    return [{ label, width: faces.length * width, height, faces: faces.map((face, at) => put(face, [at, 0])) }];
  return faces.map((face, at) => ({
    label: at > 0 ? `${label}, back` : label,
    width,
    height,
    faces: [put(face, [0, 0])],
  }));
}

const pagesFor = ({ width, height }: Size, room: Size): number =>
  width <= room.width && height <= room.height
    ? 1 / (Math.floor((room.width + GAP) / (width + GAP)) * Math.floor((room.height + GAP) / (height + GAP)))
    : Math.ceil(width / room.width) * Math.ceil(height / room.height);

/** On its side, where that saves a fifth of the paper. */
function bestWayUp(upright: CutOut, room: Size): CutOut {
  const { label, width: height, height: width, faces } = upright;
  if (pagesFor({ width, height }, room) > 0.8 * pagesFor(upright, room)) return upright;
  return { label, width, height, faces: faces.map((face) => mapFace(face, ([x, y]) => [y, height - x])) };
}

/** In rows, the tallest first. Each takes the first row with room for it, on any page. */
function fillPages(cutOuts: readonly CutOut[], room: Size): (readonly [CutOut, Point])[][] {
  const pages: { depth: number; placed: (readonly [CutOut, Point])[] }[] = [];
  const rows: { page: (typeof pages)[number]; top: number; left: number }[] = [];
  for (const one of cutOuts.toSorted((a, b) => Math.round(100 * (b.height - a.height)))) {
    let row = rows.find(({ left }) => left + one.width <= room.width);
    if (!row) {
      const page = pages.find(({ depth }) => depth + one.height <= room.height) ?? { depth: 0, placed: [] };
      if (page.depth === 0) pages.push(page);
      rows.push((row = { page, top: page.depth, left: 0 }));
      page.depth += one.height + GAP;
    }
    row.page.placed.push([one, [row.left, row.top]]);
    row.left += one.width + GAP;
  }
  return pages.map(({ placed }) => placed);
}

/** The pieces at full size. One that is larger than a page is spread over several, to be trimmed and taped together. */
export function writePrintAndPlay(
  { pieces }: Extract<Attachment, { kind: 'paper' }>,
  { kit, project, materials }: Evaluation,
): Promise<Uint8Array> {
  const paper = paperFor(project.units);
  const room = { width: paper.width - 2 * MARGIN.side, height: paper.height - MARGIN.top - MARGIN.bottom };
  const pdf = new Pdf(`${kit.name}: print and play`);
  const type = new Typesetter(pdf, projectFont(project));
  pdf.printTrueSize();

  const turnPage = (advice: string): void => {
    pdf.addPage(paper);
    const [y, style] = [paper.height - MARGIN.bottom + 4, { size: 2.4, colour: MUTED }];
    pdf.lines(
      [
        [
          [MARGIN.side, y - 1],
          [MARGIN.side, y],
          [MARGIN.side + CHECK_LENGTH, y],
          [MARGIN.side + CHECK_LENGTH, y - 1],
        ],
      ],
      { stroke: MUTED },
    );
    type.write(
      `Print at actual size: this line is ${formatLength(CHECK_LENGTH, project.units)}.`,
      [MARGIN.side, y + 3.5],
      style,
    );
    type
      .wrap(advice, room.width - 65, style)
      .slice(0, 2)
      .forEach((line, at) => type.write(line, [paper.width - MARGIN.side, y + 3.5 * at], { ...style, align: 'right' }));
  };
  const draw = ({ faces }: CutOut, corner: Point): void =>
    pdf.within(corner, 1, () => {
      for (const face of faces) {
        const sheet = materials.get(face.material ?? '');
        // Where colour tells players apart, the edge takes it.
        const colour = sheet && isColoured(sheet) && brightnessOf(sheet.colour) < 0.85 ? sheet.colour : undefined;
        pdf.shapes(ringsOf(face), { stroke: colour ?? MUTED, width: colour ? 1 : 0.2 });
        for (const mark of face.marks) {
          if (mark.operation === 'score') pdf.lines(mark.lines, { stroke: INK });
          else pdf.shapes(mark.regions.flatMap(ringsOf), { fill: INK });
        }
      }
    });

  const all = pieces.flatMap((piece) =>
    Array<CutOut[]>(piece.count)
      .fill(arrange(piece, room).map((one) => bestWayUp(one, room)))
      .flat(),
  );
  const fits = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
  for (const placed of fillPages(all.filter(fits), room)) {
    turnPage('Glue to card and cut out. Fold a pair back to back, and a cross into a die. Stand a figure in a clip.');
    for (const [one, [left, top]] of placed) draw(one, [MARGIN.side + left, MARGIN.top + top]);
  }
  for (const large of all.filter((one) => !fits(one))) {
    const [columns, rows] = [Math.ceil(large.width / room.width), Math.ceil(large.height / room.height)];
    const [width, height] = [large.width / columns, large.height / rows];
    for (let page = 0; page < columns * rows; page++) {
      const [column, row] = [page % columns, Math.floor(page / columns)];
      turnPage(
        `${large.label}: column ${column + 1} of ${columns}, row ${row + 1} of ${rows}. Trim to the dashes and tape it to its neighbours.`,
      );
      pdf.shapes([rectangle(MARGIN.side, MARGIN.top, width, height)], { stroke: MUTED, width: 0.1, dash: [1, 1] });
      pdf.kit
        .save()
        .rect(MARGIN.side - 0.2, MARGIN.top - 0.2, width + 0.4, height + 0.4)
        .clip();
      draw(large, [MARGIN.side - column * width, MARGIN.top - row * height]);
      pdf.kit.restore();
    }
  }
  return pdf.finish();
}
