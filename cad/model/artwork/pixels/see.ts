import { intersect, offset, subtract, union } from '../../../base/geometry/clip.ts';
import { areaOf, boundsOf, ringContains } from '../../../base/geometry/measure.ts';
import { regionOf } from '../../../base/geometry/shapes.ts';
import { mapRegion, type PointMap } from '../../../base/geometry/transform.ts';
import type { Bounds, Region } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { boxOf, isRectangle, largestFirst, solid, totalArea, withoutSlivers } from '../areas.ts';
import { note, SIZE, warning, type Drawing } from '../drawing.ts';
import { backdropOf, edgeLevel, visibilityOf, type Backdrop } from './backdrop.ts';
import { areasOver, blurred, type Grid, type Picture } from './raster.ts';
import { tonesOf } from './tones.ts';

/** Pixels along the longer side: for a glance that finds the figure, and for tracing it. */
export const GLANCE = 300;
const TRACE = 900;
const PIXEL = SIZE / TRACE;
/** A ground that is this light is paper even where it does not fill the page. */
const PALE = 0xb0;

export const BACKDROP_NOTE = note('The backdrop was left out.', 'Choose Invert if it is part of the piece.');
const FRAME_NOTE = note('The frame around the picture was left out.', 'Choose Invert if it is part of the piece.');
const BUSY_NOTE = warning(
  'No plain backdrop was found round a figure, so the picture’s whole rectangle was used.',
  'Use a picture of the figure on one plain colour, or erase its background.',
);

/** The figure's outline as the file's own shapes give it, and how far the traced one may lie from it. */
export type ExactFigure = (toWork: PointMap, hasBackdrop: boolean) => { regions: Region[]; slack: number } | undefined;

export function gridFor({ width, height }: Bounds, pixels: number): Grid {
  const scale = pixels / Math.max(width, height);
  return { width: Math.max(4, Math.round(width * scale)), height: Math.max(4, Math.round(height * scale)) };
}

function fromPixels(window: Bounds, grid: Grid): PointMap {
  return ([x, y]) => [window.minX + (x / grid.width) * window.width, window.maxY - (y / grid.height) * window.height];
}

/** The same backdrop, for a part of the picture. */
function within({ shade, noise }: Backdrop, whole: Bounds, part: Bounds): Backdrop {
  const [left, top] = [(part.minX - whole.minX) / whole.width, (whole.maxY - part.maxY) / whole.height];
  const [across, down] = [part.width / whole.width, part.height / whole.height];
  return { noise, shade: (x, y) => shade(left + x * across, top + y * down) };
}

/** Finds the backdrop, and the window in which the figure lies. */
function glance({ page, used, draw }: Picture): {
  backdrop?: Backdrop;
  isBusy: boolean;
  window: Bounds;
  png: Uint8Array;
} {
  const raster = draw(used, gridFor(used, GLANCE));
  const found = backdropOf(raster);
  const fillsPage = used.width * used.height > 0.9 * page.width * page.height;
  const whole = { isBusy: found === 'busy' && fillsPage, window: used, png: raster.png };
  const isGround = typeof found === 'object' && (fillsPage || Math.min(...found.shade(0.5, 0.5)) >= PALE);
  const backdrop = isGround ? found : undefined;
  const field = visibilityOf(raster, backdrop);
  const level = edgeLevel(field, raster, backdrop, 1);
  // The outermost pixels of a backdrop are blended with what lies past it.
  const rim = backdrop ? 1 : 0;
  const seen = [...field.keys()]
    .filter((index) => field[index]! > level)
    .map((index) => [index % raster.width, Math.floor(index / raster.width)] as const)
    .filter(([x, y]) => Math.min(x, y, raster.width - 1 - x, raster.height - 1 - y) >= rim);
  if (seen.length === 0) return whole;
  const { minX, minY, maxX, maxY } = boundsOf(seen);
  const corners = [
    [Math.max(0, minX - 3), Math.max(0, minY - 3)],
    [Math.min(raster.width, maxX + 4), Math.min(raster.height, maxY + 4)],
  ] as const;
  return { ...whole, backdrop, window: boundsOf(corners.map(fromPixels(used, raster))) };
}

/** A thin rectangle round everything else, which it does not touch. */
function frameOf(figure: readonly Region[]): Region | undefined {
  const [frame] = figure.toSorted((a, b) => areaOf(regionOf(b.outline)) - areaOf(regionOf(a.outline)));
  const isThin = frame && isRectangle(frame.outline) && areaOf(frame) < 0.12 * areaOf(regionOf(frame.outline));
  const holdsRest =
    isThin && figure.every((other) => other === frame || ringContains(frame.outline, other.outline[0]!));
  return holdsRest && figure.length > 1 ? frame : undefined;
}

/** What is drawn on a disc or a shield: all that differs from its rim. */
function emblemOf(figure: readonly Region[], dark: readonly Region[]): Region[] {
  const whole = solid(figure);
  const rim = subtract(whole, offset(whole, -1));
  const isRimDark = totalArea(intersect(rim, dark)) > totalArea(rim) / 2;
  return withoutSlivers(isRimDark ? subtract(offset(whole, -3 * PIXEL), dark) : dark, 2 * PIXEL);
}

function agrees(traced: readonly Region[], exact: readonly Region[], slack: number): boolean {
  const reach = slack + 1.5 * PIXEL;
  const strays = [...subtract(traced, offset(exact, reach)), ...subtract(offset(exact, -reach), traced)];
  return totalArea(strays) < 0.02;
}

/** Looks at a picture as a person would: only its pixels count, however the file builds them. */
export function see(picture: Picture, invert: boolean, exactFigure?: ExactFigure): Drawing {
  const first = glance(picture);
  const keepsGround = invert && first.backdrop !== undefined;
  const window = keepsGround ? picture.used : first.window;
  const backdrop = first.backdrop && !invert ? within(first.backdrop, picture.used, window) : undefined;
  const raster = picture.draw(window, gridFor(window, TRACE));
  const grain = (picture.grain * raster.width) / window.width;
  const reach = Math.max(2, Math.ceil(1.5 * grain));
  const field = blurred(visibilityOf(raster, backdrop), raster, grain > 0 ? Math.max(0.7, 0.6 * grain) : 0);
  const level = edgeLevel(field, raster, backdrop, reach);

  const scale = SIZE / Math.max(window.width, window.height);
  const toWork: PointMap = ([x, y]) => [(x - window.minX) * scale, (y - window.minY) * scale];
  const toPicture = fromPixels(window, raster);
  const place: PointMap = (pixel) => toWork(toPicture(pixel));
  const placed = (regions: readonly Region[]): Region[] =>
    withoutSlivers(
      regions.map((region) => mapRegion(region, place)),
      0.6 * PIXEL,
    );

  const traced = placed(areasOver(field, raster, level));
  if (traced.length === 0)
    throw new InputError('it shows no shapes. Check that the figure is visible, and on the page.');
  const exact = keepsGround ? undefined : exactFigure?.(toWork, backdrop !== undefined);
  const visible = exact && agrees(traced, exact.regions, exact.slack) ? exact.regions : traced;
  const frame = frameOf(visible);
  const figure = largestFirst(visible.filter((region) => invert || region !== frame));
  const tones = tonesOf({ raster, reach, isInside: (index) => field[index]! > level });
  // Dark areas are grown to the figure's edge where they end a hair short of it.
  const core = offset(figure, -(reach + 1) * PIXEL);
  const darkCore = tones.dark && intersect(placed(tones.dark), figure);
  const rimOf = (areas: Region[]): Region[] => subtract(intersect(offset(areas, (reach + 1) * PIXEL), figure), core);
  const dark = darkCore ? withoutSlivers(union([...darkCore, ...rimOf(intersect(darkCore, core))]), PIXEL) : figure;

  const isPaper = backdrop !== undefined && Math.min(...backdrop.shade(0.5, 0.5)) >= PALE;
  const isPlain = !tones.dark && tones.edges.length === 0;
  // A scene with a white margin round it has a backdrop, but no figure.
  const isWholeTile = isPaper && !isPlain && figure.length === 1 && isRectangle(figure[0]!.outline);
  const drawing: Drawing = {
    kind: 'paint',
    figure,
    // On a backdrop, a white belly in a coloured figure looks just like a hole.
    hasTrueOpenings: backdrop === undefined || isPlain,
    dark,
    lines: tones.edges.map((line) => line.map(place)),
    notes: [
      ...(first.isBusy || (isWholeTile && !invert) ? [BUSY_NOTE] : []),
      ...(backdrop && !isPaper ? [BACKDROP_NOTE] : []),
      ...(frame && !invert ? [FRAME_NOTE] : []),
    ],
    view: { png: first.png },
  };
  if (!invert || keepsGround || frame) return drawing;
  const emblem = emblemOf(figure, dark);
  if (emblem.length === 0 || boxOf(emblem).height < 1) {
    throw new InputError('nothing is left of it when it is inverted. Turn Invert off.');
  }
  return { ...drawing, figure: emblem, dark: emblem, lines: [] };
}
