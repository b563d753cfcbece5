import { boundsOf } from '../../../base/geometry/measure.ts';
import { turnAndMove, type PointMap } from '../../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { quoted } from '../../../base/text/suggest.ts';
import { formatNumber } from '../../../base/units/format.ts';
import {
  guideLine,
  linkedPicture,
  liveText,
  refuseIfDeeper,
  refuseIfMore,
  SKETCH_LIMITS,
  type Omission,
  type Sketch,
  type Stroke,
} from '../sketch.ts';
import { hasFlag, hatchLines, isSurface, lineOf } from './entities.ts';
import { damaged, numberOf, pointOf, sectionsOf, textOf, type DxfRecord } from './records.ts';
import { nameOf, PLAIN_STYLE, Styles, type Style } from './styles.ts';
import { chooseView, ownAxes, type View } from './view.ts';

const EXTERNAL_BLOCK = 4;
const INVISIBLE_ATTRIBUTE = 1;

interface Block {
  readonly head: DxfRecord;
  readonly records: DxfRecord[];
}

interface Context {
  readonly map: PointMap;
  readonly view: View;
  readonly style: Style;
  readonly depth: number;
}

const rounded = (value: number): string => formatNumber(value, 3);
const placeOf = ([x, y]: Point): string => `at x = ${rounded(x)}, y = ${rounded(y)}`;

function blocksIn(records: readonly DxfRecord[]): Map<string, Block> {
  const blocks: Block[] = [];
  for (const record of records) {
    if (record.type === 'BLOCK') blocks.push({ head: record, records: [] });
    else blocks.at(-1)?.records.push(record);
  }
  return new Map(blocks.map((block) => [nameOf(block.head), block]));
}

/** Without MTEXT's formatting codes. */
function wordsOf(record: DxfRecord): string {
  const text = record.tags.flatMap(({ code, value }) => (code === 1 || code === 3 ? value : [])).join('');
  return text
    .slice(0, 1000)
    .replaceAll(/\\U\+([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll(/\\P|\\[A-Za-z][^\\;]*;|[{}]/g, ' ')
    .trim();
}

class DrawingReader {
  readonly outlines: Stroke[] = [];
  readonly hatches: Stroke[] = [];
  readonly marked: Stroke[] = [];
  readonly guides: Stroke[] = [];
  readonly omissions: Omission[] = [];
  /** The first one met, to explain a drawing that has nothing else. */
  surface: string | undefined;
  private readonly blocks: ReadonlyMap<string, Block>;
  private readonly styles: Styles;
  private readonly readsPaper: boolean;
  private entities = 0;
  private points = 0;

  constructor(sections: ReadonlyMap<string, readonly DxfRecord[]>, readsPaper: boolean) {
    this.readsPaper = readsPaper;
    this.blocks = blocksIn(sections.get('BLOCKS') ?? []);
    this.styles = new Styles(sections.get('TABLES') ?? []);
  }

  read(records: readonly DxfRecord[], context: Omit<Context, 'view'>): void {
    const view = chooseView(records.filter((record) => this.readsPaper || numberOf(record, 67) !== 1));
    refuseIfDeeper(context.depth, 'blocks');
    records.forEach((record, index) => {
      if (record.type === 'VERTEX') return;
      refuseIfMore(++this.entities, SKETCH_LIMITS.elements, 'entities, counting those in blocks');
      const style = this.styles.resolve(record, context.style);
      const onPaperOrInvisible = (numberOf(record, 67) === 1 && !this.readsPaper) || numberOf(record, 60) === 1;
      if (onPaperOrInvisible || this.styles.isHidden(style)) return;
      let end = index + 1;
      while (records[end]?.type === 'VERTEX') end++;
      this.entity(record, records.slice(index + 1, end), { ...context, view, style });
    });
  }

  private entity(record: DxfRecord, vertices: readonly DxfRecord[], context: Context): void {
    const [{ type }, { view, style }] = [record, context];
    const source = `the ${type} in layer ${quoted(style.layer)} on line ${record.line} of the file`;
    const placed = (): string => `${source}, ${placeOf(context.map(pointOf(record, 10)))}`;
    const isText = type === 'TEXT' || type === 'MTEXT' || (type === 'ATTRIB' && !hasFlag(record, INVISIBLE_ATTRIBUTE));
    if (isText && wordsOf(record) !== '') this.omissions.push(liveText(wordsOf(record), placed()));
    if (type === 'IMAGE' || type === 'OLE2FRAME') this.omissions.push(linkedPicture(placed()));
    if (type === 'INSERT') this.insert(record, source, context);
    else if (isSurface(record)) this.surface ??= source;
    else if (type === 'HATCH')
      for (const line of hatchLines(record, view)) this.add(this.hatches, line, source, context);
    else {
      const unmarked = this.styles.isGuide(style) ? this.guides : this.outlines;
      const strokes = this.styles.pen(style) === 'mark' ? this.marked : unmarked;
      this.add(strokes, lineOf(record, vertices, view) ?? [], source, context);
    }
  }

  private add(strokes: Stroke[], line: Polyline, source: string, { map, style }: Context): void {
    refuseIfMore((this.points += line.length), SKETCH_LIMITS.points, 'points');
    if (line.length > 1) strokes.push({ line: line.map(map), source, pen: this.styles.pen(style) });
  }

  private insert(record: DxfRecord, source: string, context: Context): void {
    const block = this.blocks.get(nameOf(record));
    if (!block) throw damaged(record.line, `the block ${quoted(textOf(record, 2) ?? '')} is missing`);
    if (hasFlag(block.head, EXTERNAL_BLOCK)) {
      throw new InputError(
        `${source} comes from another file, which is not opened. Bind the reference and save it again.`,
      );
    }
    const [baseX, baseY] = pointOf(block.head, 10);
    const [scaleX, scaleY] = [numberOf(record, 41, 1), numberOf(record, 42, 1)];
    const [columns, rows] = [Math.max(1, numberOf(record, 70)), Math.max(1, numberOf(record, 71))];
    const place = turnAndMove(numberOf(record, 50), ...pointOf(record, 10));
    const axes = ownAxes(record, context.view);
    refuseIfMore((this.entities += columns * rows), SKETCH_LIMITS.elements, 'entities, counting those in blocks');
    for (let copy = 0; copy < columns * rows; copy++) {
      const across = (copy % columns) * numberOf(record, 44);
      const up = Math.floor(copy / columns) * numberOf(record, 45);
      const map: PointMap = ([x, y]) =>
        context.map(axes(place([(x - baseX) * scaleX + across, (y - baseY) * scaleY + up])));
      this.read(block.records, { ...context, map, depth: context.depth + 1 });
    }
  }
}

const linesOf = (strokes: readonly Stroke[]): Polyline[] => strokes.map(({ line }) => line);

/** A hatch that lies within the outlines is only shading, and its edges would double them. */
function drawnStrokes({ outlines, hatches }: DrawingReader): Stroke[] {
  const [lines, all] = [outlines, [...outlines, ...hatches]].map((some) => boundsOf(linesOf(some).flat()));
  const reachesFurther = all!.width > 1.01 * lines!.width || all!.height > 1.01 * lines!.height;
  return reachesFurther ? [...outlines, ...hatches] : outlines;
}

/** The visible lines of an ASCII DXF's model space, or of its paper space if the model is empty. */
export function readDxf(text: string): Sketch {
  const sections = sectionsOf(text);
  const read = (readsPaper: boolean): DrawingReader => {
    const reader = new DrawingReader(sections, readsPaper);
    reader.read(sections.get('ENTITIES') ?? [], { map: (point) => point, style: PLAIN_STYLE, depth: 0 });
    return reader;
  };
  const model = read(false);
  const reader = [model.outlines, model.hatches, model.marked, model.guides].flat().length > 0 ? model : read(true);
  const solid = drawnStrokes(reader);
  const [cut, guides] = solid.length > 0 ? [solid, reader.guides] : [reader.guides, []];
  const [strokes, marked] = cut.length > 0 ? [cut, linesOf(reader.marked)] : [reader.marked, []];
  if (strokes.length === 0 && reader.surface) {
    throw new InputError(
      `${reader.surface} is a surface or a solid, not an outline. Explode it, or export a flat sketch.`,
    );
  }
  const omissions = [...reader.omissions, ...guides.map(({ source }) => guideLine(source))];
  return { strokes, marked, fills: [], omissions, placeOf, lengthOf: (length) => `${rounded(length)} units` };
}
