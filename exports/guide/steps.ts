import type { AssemblyStep, Design } from '../../cad/model/design/design.ts';
import type { Instance } from '../../cad/model/design/part.ts';
import { partLetter } from '../../cad/model/design/part-names.ts';
import type { LengthUnit } from '../../cad/base/units/units.ts';
import type { Body } from '../picture/body.ts';
import type { Piece } from '../picture/picture.ts';
import { fitDrawing } from './drawing.ts';
import { bestDirection, illustrate, labelPieces, place } from './illustration.ts';
import type { Pages } from './pages.ts';
import { partList } from './part-list.ts';
import { drawDesignTable } from './reference.ts';
import { MOST_LABELS, sceneOf, type StepScene } from './step-scene.ts';
import { baselineAt, COLOURS, STYLES } from './styles.ts';
import { heightToKeep } from './table.ts';

const INDENT = 10;
const TICK_ROOM = 18;
/** A picture takes what its step's words leave of half a page, within these heights. */
const PICTURE_HEIGHT = { least: 56, most: 84 };
/** The margins, the section's heading and the rule between two steps. */
const PAGE_FURNITURE = 62;
const DRAWING_HEIGHT = 48;
const RESULT = { width: 52, height: 42 };
/** With more pieces than this, their trails would hide the picture. */
const MOST_TRAILS = 40;

interface StepPicture {
  readonly height: number;
  draw(): void;
}

/** The step's pieces drawn apart, and beside that the result. */
function stepPictureOf(
  pages: Pages,
  design: Design,
  scene: StepScene,
  bodies: ReadonlyMap<string, Body>,
  room: number,
  seenFrom: number | undefined,
): StepPicture {
  const { added, earlier } = scene;
  const inPlace = ({ part, pose }: Instance): Piece => ({ body: bodies.get(part)!, pose });
  const setting = earlier.map((instance) => ({ ...inPlace(instance), pale: true }));
  const apart = [...added.map((instance) => ({ ...inPlace(instance), shift: instance.explode })), ...setting];
  const moves = added.some(({ explode }) => explode.some((value) => Math.abs(value) > 0.5)) && apart.length > 1;
  const direction = seenFrom === undefined ? bestDirection(apart) : { azimuth: seenFrom, elevation: 16 };
  const width = moves ? pages.width - RESULT.width - 6 : pages.width;
  const main = illustrate(
    apart,
    { width: width - 8, height: Math.min(Math.max(room, PICTURE_HEIGHT.least), PICTURE_HEIGHT.most) - 8 },
    direction,
    moves && added.length <= MOST_TRAILS,
  );
  const result = moves
    ? illustrate([...added.map(inPlace), ...setting], { width: RESULT.width - 6, height: RESULT.height }, direction)
    : undefined;
  const height = Math.max(main.height + 6, (result?.height ?? 0) + 12);
  const draw = (): void => {
    const box = { x: pages.left, y: pages.y, width, height };
    const origin = place(pages, main, box);
    const letters = added.map(({ part }) => partLetter(design, part));
    if (new Set(letters).size <= MOST_LABELS) labelPieces(pages, main, origin, box, letters);
    if (result) {
      const frame = {
        x: pages.right - RESULT.width,
        y: pages.y + (height - result.height - 12) / 2,
        width: RESULT.width,
        height: result.height + 12,
      };
      pages.pdf.box(frame, { stroke: COLOURS.rule }, 2);
      pages.lines(['When done'], [frame.x + 3, frame.y + 2], STYLES.label);
      place(pages, result, { ...frame, y: frame.y + 4, height: frame.height - 4 });
    }
    pages.y += height + 2;
  };
  return { height: height + 2, draw };
}

function drawTitle(pages: Pages, step: AssemblyStep, number: number, repeats: number, isDone: boolean): void {
  const style = { ...STYLES.strong, colour: COLOURS.paper, align: 'centre' } as const;
  pages.pdf.box({ x: pages.left, y: pages.y - 0.5, width: 7, height: 7 }, { fill: COLOURS.accent }, 3.5);
  pages.type.write(String(number), [pages.left + 3.5, baselineAt(pages.y + 3, style)], style);
  pages.tickBox([pages.right, pages.y + 3], isDone);
  if (repeats > 1)
    pages.lines([`Make ${repeats}`], [pages.right - TICK_ROOM, pages.y], {
      ...STYLES.subheading,
      colour: COLOURS.accent,
      align: 'right',
    });
  pages.paragraph(step.title, STYLES.subheading, INDENT);
  pages.y -= 1.5;
}

export function drawSteps(
  pages: Pages,
  design: Design,
  bodies: ReadonlyMap<string, Body>,
  title: string,
  units: LengthUnit = 'mm',
  done: readonly string[] = [],
): void {
  const boxes = new Map([...bodies].map(([name, { box }]) => [name, box]));
  design.steps.forEach((step, at) => {
    const scene = sceneOf(step, design, boxes);

    const parts = partList(pages, design, scene.listed);
    const words = 8 + pages.heightOf(step.text, STYLES.body, INDENT) + Math.min(parts.height, 40);
    const room = (pages.paper.height - PAGE_FURNITURE) / 2 - words;
    const stepPicture =
      scene.added.length > 0 ? stepPictureOf(pages, design, scene, bodies, room, step.seenFrom) : undefined;
    const drawing = step.drawing && fitDrawing(pages, step.drawing, DRAWING_HEIGHT);
    const table = step.table ? heightToKeep(step.table.rows.length) : 0;
    const height = words + (stepPicture?.height ?? 0) + (drawing?.height ?? 0) + table;
    if (at === 0) pages.section(title, height);
    else if (!pages.need(height + 7)) {
      pages.y += 2;
      pages.rule();
      pages.y += 5;
    }
    drawTitle(pages, step, at + 1, scene.repeats, done.includes(step.id));
    pages.paragraph(step.text, STYLES.body, INDENT);
    stepPicture?.draw();
    if (stepPicture) parts.draw();
    drawing?.draw();
    if (step.table) drawDesignTable(pages, step.table, units);
  });
}
