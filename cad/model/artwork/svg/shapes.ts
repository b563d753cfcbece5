import type { Element } from '@xmldom/xmldom';
import { distance } from '../../../base/geometry/measure.ts';
import { pathLines } from '../../../base/geometry/path.ts';
import { rectangle } from '../../../base/geometry/shapes.ts';
import type { PointMap } from '../../../base/geometry/transform.ts';
import type { Polyline } from '../../../base/geometry/types.ts';
import { spanOf } from '../areas.ts';
import { choosePen, isGuideName, type Pen } from '../lines/pens.ts';
import { CURVE_TOLERANCE, refuseIfMore, SKETCH_LIMITS, type Area, type Omission } from '../sketch.ts';
import type { Prepared } from './prepare.ts';
import { childrenOf } from './xml.ts';

/** Paint whose red, green and blue are all at least this counts as the paper. */
const WHITE = 0xf0;

type Paint = 'none' | 'white' | 'colour';

/** One visible path, or the box of an embedded bitmap, with y up. */
export interface Shape {
  readonly element: Element;
  readonly lines: readonly Polyline[];
  readonly rule: Area['rule'];
  readonly fill: Paint | 'bitmap';
  /** Its width on the page, or 0 for none. */
  readonly stroke: number;
  readonly pen: Pen;
  /** Dashed, or on a layer for guides. */
  readonly isGuide: boolean;
  /** From the path's own units to the page's. */
  readonly scale: number;
  /** Whether a clip or a mask may hide some of it. */
  readonly isClipped: boolean;
  readonly source: string;
}

type Context = Pick<Shape, 'isClipped' | 'source'> & { readonly map: PointMap };

export function numbersIn(text: string | null): number[] {
  return (text?.match(/-?[\d.]+(?:e[-+]?\d+)?/gi) ?? []).map(Number);
}

function transformed(map: PointMap, element: Element): PointMap {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = numbersIn(element.getAttribute('transform'));
  return element.hasAttribute('transform') ? ([x, y]) => map([a * x + c * y + e, b * x + d * y + f]) : map;
}

function channels(colour: string | null): number[] {
  return (/^#(..)(..)(..)$/.exec(colour ?? '')?.slice(1) ?? ['00']).map((channel) => Number.parseInt(channel, 16));
}

function paintOf(path: Element, kind: 'fill' | 'stroke'): Paint {
  const colour = path.getAttribute(kind) ?? 'none';
  if (colour === 'none' || path.getAttribute(`${kind}-opacity`) === '0') return 'none';
  return channels(colour).every((channel) => channel >= WHITE) ? 'white' : 'colour';
}

/** Walks resvg's plain form of a drawing, and takes out the stand-ins for what cannot be drawn. */
export function shapesIn(root: Element, prepared: Prepared): { shapes: Shape[]; omissions: Omission[] } {
  const shapes: Shape[] = [];
  const omissions: Omission[] = [];
  let points = 0;

  const addPath = (element: Element, { map, ...context }: Context): void => {
    const [fill, isStroked] = [paintOf(element, 'fill'), paintOf(element, 'stroke') !== 'none'];
    if (fill === 'none' && !isStroked) return;
    const data = element.getAttribute('d') ?? '';
    const missing = prepared.standsFor(data);
    if (missing instanceof Error) throw missing;
    if (missing) {
      omissions.push(missing);
      element.parentNode!.removeChild(element);
      return;
    }
    const numbers = numbersIn(data);
    const size = spanOf(numbers.flatMap((x, at) => (at % 2 === 0 ? [map([x, numbers[at + 1] ?? 0])] : [])));
    if (!(size > 0 && size < Infinity)) return;
    const lines = pathLines(data, map, size * CURVE_TOLERANCE);
    for (const line of lines) points += line.length;
    refuseIfMore(points, 5 * SKETCH_LIMITS.points, 'points');
    const scale = Math.sqrt(distance(map([0, 0]), map([1, 0])) * distance(map([0, 0]), map([0, 1])));
    const stroke = isStroked ? Number(element.getAttribute('stroke-width') ?? 1) * scale : 0;
    const rule = element.getAttribute('fill-rule') === 'evenodd' ? 'evenodd' : 'nonzero';
    const pen = choosePen(context.source, channels(element.getAttribute('stroke')));
    const isGuide = pen !== 'mark' && (element.hasAttribute('stroke-dasharray') || isGuideName(context.source));
    if (lines.length > 0) shapes.push({ ...context, element, lines, rule, fill, stroke, pen, isGuide, scale });
  };

  const visit = (parent: Element, outer: Context): void => {
    for (const element of childrenOf(parent)) {
      if (element.getAttribute('opacity') === '0' || element.hasAttribute('visibility')) {
        parent.removeChild(element);
        continue;
      }
      const context = {
        source: prepared.sources.get(element.getAttribute('id') ?? '') ?? outer.source,
        map: transformed(outer.map, element),
        isClipped: outer.isClipped || element.hasAttribute('clip-path') || element.hasAttribute('mask'),
      };
      // Filters are slow, and what they add is shadow and blur.
      element.removeAttribute('filter');
      if (element.localName === 'g') visit(element, context);
      else if (element.localName === 'path') addPath(element, context);
      else if (element.localName === 'image') {
        const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
          Number(element.getAttribute(name)),
        );
        const lines = [rectangle(x, y, width, height).map(context.map)];
        shapes.push({
          ...context,
          element,
          lines,
          rule: 'nonzero',
          fill: 'bitmap',
          stroke: 0,
          pen: 'other',
          isGuide: false,
          scale: 1,
        });
      }
    }
  };
  visit(root, { map: ([x, y]) => [x, -y], source: 'a shape', isClipped: false });
  return { shapes, omissions };
}
