import { placementMap } from '../../cad/shop/stock/placed.ts';
import { boundsOf, distance, ringsOf } from '../../cad/base/geometry/measure.ts';
import { type PointMap } from '../../cad/base/geometry/transform.ts';
import type { Point } from '../../cad/base/geometry/types.ts';
import { partLetter } from '../../cad/model/design/part-names.ts';
import { gluedAfter } from '../../cad/shop/record/glue-order.ts';
import { capitalised } from '../../cad/base/text/words.ts';
import { GRAIN_WAYS } from '../../cad/shop/stock/grain.ts';
import { numbered, sheetNumber } from '../../cad/shop/stock/numbers.ts';
import type { Placement, Sheet } from '../../cad/shop/stock/types.ts';
import { contentsOf, toolpathsOf } from '../../cad/shop/toolpaths/passes.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { mixColours } from '../../cad/base/colour.ts';
import { formatDuration, formatLength, formatNumber, formatSize } from '../../cad/base/units/format.ts';
import { OPERATIONS, type Operation } from '../../cad/model/machines/profiles.ts';
import { FRONT, kerfAdvice, type Load, type Run } from '../sheets/run.ts';
import type { Format } from '../types.ts';
import type { Pages } from './pages.ts';
import { notesOf } from './sheet-notes.ts';
import { partList } from './part-list.ts';
import { baselineAt, COLOURS, lineHeight, STYLES } from './styles.ts';
import { isSawn } from './supplies.ts';

const NAMES: Record<Operation, string> = {
  engrave: 'Engrave',
  score: 'Score',
  cutInner: 'Cut holes',
  cutOuter: 'Cut outlines',
};
const HEADER = 9;
const LEGEND_WIDTH = 33;
/** Smaller where other passes must share the page. */
const PICTURE_HEIGHT = { alone: 104, shared: 60 };
/** A pass that cuts no parts is shown small, beside its instructions. */
const SMALL_PICTURE = { width: 62, height: 33 };
const LEAST_HEIGHT = { front: 37, other: 22 };
/** The room for the facts, the kerf and the file's name. */
const FACTS_HEIGHT = 27;

function scaleOf(pages: Pages, { size, key }: Run, { runs }: Load): number {
  const height = runs.length > 1 ? PICTURE_HEIGHT.shared : PICTURE_HEIGHT.alone;
  const room = key === FRONT ? { width: pages.width - LEGEND_WIDTH - 5, height } : SMALL_PICTURE;
  // Small sheets are not blown up to fill the page.
  return Math.min(room.width / size.width, room.height / size.height, Math.max(0.3, 72 / size.height), 1);
}

function pictureHeight(pages: Pages, run: Run, load: Load): number {
  return (
    Math.max(run.size.height * scaleOf(pages, run, load), run.key === FRONT ? LEAST_HEIGHT.front : LEAST_HEIGHT.other) +
    4
  );
}

function drawLegend(pages: Pages, { shapes, machine }: Run): void {
  const x = pages.right - LEGEND_WIDTH;
  pages.lines(['In this order'], [x, pages.y], STYLES.label);
  OPERATIONS.filter((operation) => shapes[operation].length > 0).forEach((operation, at) => {
    const [colour, y] = [machine.colours[operation], pages.y + 5 + 8 * at];
    const paint = operation === 'engrave' ? { fill: colour } : { stroke: colour, width: 0.45 };
    pages.pdf.box({ x: x + 0.3, y: y + 1.2, width: 4.4, height: 4.4 }, paint, 0.6);
    pages.lines([`${at + 1}. ${NAMES[operation]}`], [x + 7, y - 0.3], { ...STYLES.small, colour: COLOURS.ink });
    pages.lines([colour.toUpperCase()], [x + 7, y + 3.3], { ...STYLES.small, size: 2.3 });
  });
}

/** On the page, in mm. A curve drawn this small has many more points than a printer can show. */
const FINEST_STEP = 0.15;

function asPrinted(path: readonly Point[]): Point[] {
  let last: Point | undefined;
  return path.filter((point, at) => {
    const isShown = !last || at === path.length - 1 || distance(last, point) >= FINEST_STEP;
    if (isShown) last = point;
    return isShown;
  });
}

function piecesRun({ placements, rerun }: Sheet): readonly Placement[] {
  return rerun?.pieces.map((at) => placements[at]!) ?? placements;
}

/** Draws the pass as the laser's software will show it, and returns where the sheet's points are on the page. */
function drawRun(pages: Pages, evaluation: Evaluation, run: Run, load: Load): PointMap {
  const { cutShapes } = contentsOf(evaluation, load.sheet);
  const { pdf, left, y: top } = pages;
  const { size, material, machine } = run;
  const toolpaths = toolpathsOf(run);
  const scale = scaleOf(pages, run, load);
  const onPage: PointMap = ([x, y]) => [left + x * scale, top + (size.height - y) * scale];
  const placed = (paths: readonly (readonly Point[])[]): Point[][] => paths.map((path) => asPrinted(path.map(onPage)));
  const tint = (share: number): string => mixColours(material.colour, COLOURS.paper, share);
  pdf.box(
    { x: left, y: top, width: size.width * scale, height: size.height * scale },
    { fill: load.sheet.outline ? COLOURS.paper : tint(0.92), stroke: COLOURS.muted, width: 0.15 },
  );
  if (load.sheet.outline)
    pdf.shapes(placed([load.sheet.outline]), { fill: tint(0.92), stroke: COLOURS.muted, width: 0.15 });
  // From the pieces, since an outline with tabs or shared cuts is no loop.
  const pieces = run.key === FRONT ? load.sheet.placements : [];
  const rings = pieces.flatMap((at) => ringsOf(cutShapes.get(at.part)!).map((ring) => ring.map(placementMap(at))));
  pdf.shapes(placed(rings), { fill: tint(0.72) });
  pdf.shapes(placed(toolpaths.engrave.flatMap(ringsOf)), { fill: machine.colours.engrave });
  pdf.lines(placed(toolpaths.score), { stroke: machine.colours.score, width: 0.09 });
  pdf.shapes(placed(toolpaths.cutInner), { stroke: machine.colours.cutInner, width: 0.14 });
  pdf.shapes(placed(toolpaths.cutOuter), { stroke: machine.colours.cutOuter, width: 0.14 });
  pdf.lines(placed(toolpaths.cutOuterOpen), { stroke: machine.colours.cutOuter, width: 0.14 });
  drawLegend(pages, run);
  return onPage;
}

/** A piece smaller than this on the page, in mm, is known by its marks, which a letter would hide. */
const LEAST_LETTERED = 4;

function letterPieces(pages: Pages, evaluation: Evaluation, { sheet }: Load, onPage: PointMap): void {
  const [{ design }, { cutShapes }] = [evaluation, contentsOf(evaluation, sheet)];
  const style = { size: 2.2, bold: true, colour: COLOURS.ink, align: 'centre' } as const;
  const marked = new Set(
    design.parts.flatMap((part) => (part.kind === 'flat' && part.marks.length > 0 ? [part.name] : [])),
  );
  for (const placement of piecesRun(sheet)) {
    const { part } = placement;
    const { width: across, height: down } = boundsOf(cutShapes.get(part)!.outline.map(onPage));
    if (Math.max(across, down) < LEAST_LETTERED && marked.has(part)) continue;
    const at = onPage(placementMap(placement)(cutShapes.get(part)!.inside));
    const text = partLetter(design, part);
    const width = pages.type.widthOf(text, style) + 0.7;
    pages.pdf.box({ x: at[0] - width / 2, y: at[1] - 1.2, width, height: 2.4 }, { fill: COLOURS.paper }, 0.7);
    pages.type.write(text, [at[0], baselineAt(at[1] - 0.15, style)], style);
  }
}

function drawHeader(pages: Pages, { number, material }: Load, { job, layout }: Evaluation): void {
  const { pdf, type, left, right, y } = pages;
  const middle = y + HEADER / 2;
  pdf.box({ x: left, y, width: pages.width, height: HEADER }, { fill: COLOURS.tint }, 1.5);
  pdf.box(
    { x: left + 3, y: middle - 2.2, width: 4.4, height: 4.4 },
    { fill: material.colour, stroke: COLOURS.muted, width: 0.1 },
    2.2,
  );
  type.write(
    `Sheet ${number}${job.kind === 'sheet' ? '' : ` of ${sheetNumber(layout, layout.sheets.length - 1)}`}: ${material.name}`,
    [left + 10, baselineAt(middle, STYLES.subheading)],
    STYLES.subheading,
  );
  pages.tickBox([right - 3, middle]);
  pages.y += HEADER + 3;
}

function drawFacts(pages: Pages, { project, time }: Evaluation, { index, sheet, material }: Load): void {
  const both = (format: (units: 'mm' | 'in') => string): string =>
    `${format(project.units)} (${format(project.units === 'mm' ? 'in' : 'mm')})`;
  const kerfs = [...new Set([material.kerf, material.kerfY])];
  pages.facts([
    ['Must open at this size', both((units) => formatSize(sheet, units))],
    [
      'Thickness',
      both((units) =>
        units === 'mm' ? `${formatNumber(material.thickness)} mm` : formatLength(material.thickness, units),
      ),
    ],
    [
      'Kerf',
      kerfs.some((kerf) => kerf > 0)
        ? `${kerfs.map((kerf) => formatNumber(kerf)).join(' × ')} mm, applied`
        : 'Not applied',
    ],
    ...(sheet.grain ? [['Grain', capitalised(GRAIN_WAYS[sheet.grain])] as const] : []),
    ['Time', `about ${formatDuration(time.sheets[index]!.total)}`],
  ]);
}

function stockAdvice(evaluation: Evaluation, load: Load): string[] {
  const { layout, project, design } = evaluation;
  const { sheet } = load;
  if (sheet.rerun) return [];
  const steps = gluedAfter(layout, design)
    .get(load.number)
    ?.map((step) => design.steps.indexOf(step) + 1);
  const stock = layout.purchases[sheet.purchase]!;
  const fromSameStock = layout.sheets.flatMap(({ purchase }, at) =>
    purchase === sheet.purchase ? [sheetNumber(layout, at)] : [],
  );
  const sawing =
    fromSameStock.length > 1
      ? `First saw ${numbered('sheet', fromSameStock)} from one piece of the ${formatSize(stock, project.units)} stock. Mark them all out before you start, and centre a thin blade on each line: their sizes allow nothing for it.`
      : `First saw this piece from the ${formatSize(stock, project.units)} stock.`;
  return [
    ...(stock.owned ? ['Use your offcut.'] : []),
    ...(isSawn(evaluation, load) ? [sawing] : []),
    ...(sheet.whole
      ? [
          `Load the ${formatSize(sheet.whole, project.units)} sheet whole. The laser does not reach all of it, so place the drawing midway between its sides, towards the far edge.`,
        ]
      : []),
    ...(sheet.offcut ? [`It leaves an offcut of ${formatSize(sheet.offcut, project.units)}.`] : []),
    ...(steps && evaluation.job.kind === 'kit'
      ? [`Once it is cut, you can glue ${numbered('step', steps)} while you wait for the laser.`]
      : []),
  ];
}

function drawFileName(pages: Pages, { stem }: Run, formats: readonly Format[]): void {
  pages.y -= 1.8;
  pages.paragraph(`${stem}${formats.map((format) => `.${format}`).join(', ')}`, STYLES.small);
}

const INSTRUCTIONS = { ...STYLES.small, colour: COLOURS.ink };

function sideInstructions(pages: Pages, run: Run): string[] {
  return pages.type.wrap(run.instructions, pages.width - SMALL_PICTURE.width - LEGEND_WIDTH - 10, INSTRUCTIONS);
}

function otherPassHeight(pages: Pages, run: Run, load: Load): number {
  return Math.max(pictureHeight(pages, run, load), sideInstructions(pages, run).length * lineHeight(INSTRUCTIONS) + 3);
}

function drawCard(pages: Pages, evaluation: Evaluation, load: Load, formats: readonly Format[], first: boolean): void {
  const { runs, sheet, material } = load;
  const parts = partList(
    pages,
    evaluation.design,
    piecesRun(sheet).map(({ part }) => part),
  );
  const heights = runs.map((run) =>
    run.key === FRONT
      ? pictureHeight(pages, run, load) + Math.min(parts.height, 60)
      : otherPassHeight(pages, run, load) + 17,
  );
  const notes = notesOf(evaluation, load, formats);
  const height = [...heights, ...notes.map((note) => pages.heightOf(note, INSTRUCTIONS))].reduce(
    (sum, each) => sum + each,
    HEADER + 3 + FACTS_HEIGHT,
  );
  if (first) pages.section('Sheets', height);
  else pages.skip(4);
  pages.need(first ? 0 : height);
  drawHeader(pages, load, evaluation);
  drawFacts(pages, evaluation, load);
  for (const note of notes) pages.paragraph(note, INSTRUCTIONS);
  for (const [at, run] of runs.entries()) {
    if (runs.length > 1) pages.subheading(`Pass ${at + 1} of ${runs.length}`, heights[at]! - 10);
    const onPage = drawRun(pages, evaluation, run, load);
    if (run.key === FRONT) {
      letterPieces(pages, evaluation, load, onPage);
      pages.y += pictureHeight(pages, run, load);
      parts.draw();
      pages.paragraph(
        [run.instructions, kerfAdvice(material), ...stockAdvice(evaluation, load)].join(' '),
        INSTRUCTIONS,
      );
    } else {
      pages.lines(sideInstructions(pages, run), [pages.left + SMALL_PICTURE.width + 5, pages.y], INSTRUCTIONS);
      pages.y += otherPassHeight(pages, run, load);
    }
    drawFileName(pages, run, formats);
  }
}

export function drawSheetCards(
  pages: Pages,
  evaluation: Evaluation,
  loads: readonly Load[],
  formats: readonly Format[],
): void {
  loads.forEach((load, at) => drawCard(pages, evaluation, load, formats, at === 0));
}
