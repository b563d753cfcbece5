import { DOMParser, XMLSerializer, type Element } from '@xmldom/xmldom';
import { boundsOf, distance, signedArea } from '../../../base/geometry/measure.ts';
import type { Bounds, Point } from '../../../base/geometry/types.ts';
import { isInputError } from '../../../base/input-error.ts';
import { formatNumber } from '../../../base/units/format.ts';
import { MM_PER_INCH } from '../../../base/units/units.ts';
import { isRectangle } from '../areas.ts';
import type { Drawing } from '../drawing.ts';
import { lineDrawing, type Reading } from '../lines/drawing.ts';
import type { Picture } from '../pixels/raster.ts';
import { plainSvg, render, startResvg, type LoadResvg } from '../pixels/resvg.ts';
import { see, type ExactFigure } from '../pixels/see.ts';
import { guideLine, nothingShown, omissionNotes, type Omission, type Sketch } from '../sketch.ts';
import { filledBy, hairlineOf, isCutFile, isOutline } from './cut-file.ts';
import { prepare } from './prepare.ts';
import { numbersIn, shapesIn, type Shape } from './shapes.ts';
import { parseSvg } from './xml.ts';

const MM_PER_PX = MM_PER_INCH / 96;
/** In pixels: a thinner line would be too faint to trace. */
const THINNEST_LINE = 1.6;
/** A drawing of more thin lines than this that encloses nothing is a sketch, not a cut file with a gap. */
const MOST_LINES_OF_A_BROKEN_OUTLINE = 8;

const textOf = (root: Element): string => new XMLSerializer().serializeToString(root);

function erase(shapes: readonly Shape[]): void {
  for (const { element } of shapes) element.parentNode?.removeChild(element);
}

/** With room for strokes and their pointed corners. */
function extentOf(shapes: readonly Shape[]): Bounds {
  return boundsOf(
    shapes.flatMap(({ lines, stroke }): Point[] => {
      const { minX, minY, maxX, maxY } = boundsOf(lines.flat());
      const room = isRectangle(lines[0]!) && lines[0]!.length < 7 ? stroke / 2 : 2 * stroke;
      return [
        [minX - room, minY - room],
        [maxX + room, maxY + room],
      ];
    }),
  );
}

function overlapOf(a: Bounds, b: Bounds): Bounds | undefined {
  const low: Point = [Math.max(a.minX, b.minX), Math.max(a.minY, b.minY)];
  const high: Point = [Math.min(a.maxX, b.maxX), Math.min(a.maxY, b.maxY)];
  return low[0] < high[0] && low[1] < high[1] ? boundsOf([low, high]) : undefined;
}

/** A figure that hangs over the page's edge is kept whole. A ground that does so is not. */
function usedBy(shapes: readonly Shape[], page: Bounds): Bounds {
  const [ground, extent] = [overlapOf(extentOf(shapes.slice(0, 1)), page), extentOf(shapes)];
  const hasGround =
    ground && ground.width * ground.height > 0.98 * page.width * page.height && isRectangle(shapes[0]!.lines[0]!);
  const around = boundsOf([
    [page.minX - page.width, page.minY - page.height],
    [page.maxX + page.width, page.maxY + page.height],
  ]);
  return hasGround ? ground : ((overlapOf(extent, page) && overlapOf(extent, around)) ?? extent);
}

function pictureOf(plain: Element, shapes: readonly Shape[], page: Bounds): Picture {
  const draw: Picture['draw'] = (window, grid) => {
    // resvg gives up on a translucent or clipped group that lies far outside what it draws.
    erase(shapes.filter((shape) => !overlapOf(extentOf([shape]), window)));
    const thinnest = (THINNEST_LINE * window.width) / grid.width;
    for (const { element, stroke, scale } of shapes.filter(isOutline)) {
      element.setAttribute('stroke-width', String(Math.max(stroke, thinnest) / scale));
    }
    plain.setAttribute('viewBox', [window.minX, -window.maxY, window.width, window.height].join(' '));
    plain.setAttribute('width', String(grid.width));
    plain.setAttribute('height', String(grid.height));
    plain.setAttribute('preserveAspectRatio', 'none');
    return render(textOf(plain));
  };
  return { page, used: usedBy(shapes, page), grain: 0, draw };
}

/** Programs wrap a whole drawing in a clip that hides nothing. Drawing it with and without its clips tells which. */
function clipsHideSome({ used, draw }: Picture, plain: Element): boolean {
  const grid = { width: 200, height: 200 };
  const clipped = draw(used, grid).pixels;
  const { pixels } = render(textOf(plain).replaceAll(/ (?:clip-path|mask)="[^"]*"/g, ''));
  return pixels.filter((value, index) => index % 4 === 3 && value > clipped[index]! + 200).length > 2;
}

function sketchOf(
  shapes: readonly Shape[],
  omissions: Omission[],
  page: Bounds,
  mmPerUnit: number | undefined,
): Sketch {
  const lengthOf = (length: number): string =>
    `${formatNumber(length * (mmPerUnit ?? 1), 2)} ${mmPerUnit ? 'mm' : 'px'}`;
  const outlines = shapes.filter(isOutline);
  const guides = new Set(outlines.every(({ isGuide }) => isGuide) ? [] : outlines.filter(({ isGuide }) => isGuide));
  return {
    strokes: outlines
      .filter((shape) => !guides.has(shape))
      .flatMap(({ lines, source, pen }) => lines.map((line) => ({ line, source, pen }))),
    marked: [],
    fills: shapes.filter((shape) => !isOutline(shape)).map(({ lines, rule }) => ({ rings: lines, rule })),
    omissions: [...omissions, ...Array.from(guides, ({ source }) => guideLine(source))],
    lengthOf,
    placeOf: ([x, y]) => `at x = ${lengthOf(x - page.minX)}, y = ${lengthOf(page.maxY - y)} from the page's top left`,
  };
}

/** Without a first shape that is the page itself, as a ground or a border. */
function withoutPage(shapes: readonly Shape[], page: Bounds): readonly Shape[] {
  const [ring, ...others] = shapes[0]!.lines;
  const fillsPage = others.length === 0 && Math.abs(signedArea(ring!)) > 0.98 * page.width * page.height;
  return fillsPage && shapes.length > 1 && isRectangle(ring!) && !shapes.every(isOutline) ? shapes.slice(1) : shapes;
}

export async function readSvg(text: string, reading: Reading, loadResvg: LoadResvg): Promise<Drawing> {
  const root = parseSvg(text);
  const prepared = prepare(root);
  await startResvg(loadResvg);
  const plain = new DOMParser({ onError: () => undefined }).parseFromString(
    plainSvg(textOf(root)),
    'image/svg+xml',
  ).documentElement!;
  const [left = 0, top = 0, width = 1, height = 1] = numbersIn(plain.getAttribute('viewBox'));
  const page = boundsOf([
    [left, -top],
    [left + width, -top - height],
  ]);
  const pixelsWide = Number(plain.getAttribute('width'));
  const { shapes: all, omissions } = shapesIn(plain, prepared);
  if (all.length === 0) throw nothingShown(omissions);
  // A drawing that misses its page altogether is still the drawing.
  const onPage = all.filter((shape) => overlapOf(extentOf([shape]), page));
  const shapes = onPage.length > 0 ? onPage : all;
  const subject = withoutPage(shapes, page);
  const drawn = isOutline(shapes[0]!) ? subject : shapes;
  const kept = new Set(drawn);
  erase(all.filter((shape) => !kept.has(shape)));
  const picture = pictureOf(plain, drawn, page);

  const look = (): Drawing => {
    const exact: ExactFigure = (toWork, hasBackdrop) => {
      const regions = filledBy(hasBackdrop ? drawn.slice(1) : subject, toWork);
      return regions && { regions, slack: distance(toWork([0, 0]), toWork([hairlineOf(subject) / 2, 0])) };
    };
    const drawing = see(picture, reading.invert, exact);
    return { ...drawing, notes: [...drawing.notes, ...omissionNotes(omissions)] };
  };
  if (!isCutFile(subject) || (subject.some(({ isClipped }) => isClipped) && clipsHideSome(picture, plain)))
    return look();

  const isPhysical = /(mm|cm|in|pt|pc)\s*$/.test(root.getAttribute('width') ?? '');
  const sketch = sketchOf(subject, omissions, page, isPhysical ? (pixelsWide * MM_PER_PX) / width : undefined);
  try {
    return lineDrawing(sketch, reading);
  } catch (error) {
    if (sketch.strokes.length <= MOST_LINES_OF_A_BROKEN_OUTLINE || !isInputError(error)) throw error;
    return look();
  }
}
