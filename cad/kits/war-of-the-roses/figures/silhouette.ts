import {
  artworkDetail,
  bounds,
  combine,
  dimension,
  error,
  LEAST_WEB,
  mm,
  phrase,
  transform,
  union,
} from 'siegeworks/kit';
import { warning, weakestPlace } from 'siegeworks/kit';
import type {
  Artwork,
  Dimension,
  Finding,
  KeyedParam,
  KitOutput,
  Mark,
  PegJoint,
  Point,
  Region,
  Ring,
} from 'siegeworks/kit';
import { SHOULDER } from './piece.ts';

export const HEIGHTS = { min: 15, max: 300 };

/** A neck in the user's silhouette that is thinner than this is likely to snap when a ball hits it. */
const FRAGILE_NECK = 1.2;

export interface Silhouette {
  readonly shape: Region;
  readonly marks: readonly Mark[];
  readonly findings: KitOutput;
}

/** The underside of a piece, from left to right and centred on x = 0, and the length of edge that it takes up. */
export type Footing = Pick<PegJoint, 'peg' | 'footprint'>;

interface Mounted {
  readonly place: (point: Point) => Point;
  readonly figure: Region;
  readonly shape: Region;
  readonly loose: readonly Region[];
}

/** The artwork is sunk into a plinth that spans its feet, so that even a rounded foot joins firmly. */
function mount({ outline, holes }: Artwork, height: number, footing: Footing, sunk: number): Mounted {
  const top = Math.max(2, 0.09 * height);
  const foot = top - sunk;
  const place = ([x, y]: Point): Point => [x * (height - foot), foot + y * (height - foot)];
  const figure = transform({ outline, holes }, place);
  const feet = figure.outline.filter(([, y]) => y <= top).map(([x]) => x);
  const half = Math.max(footing.footprint / 2 + SHOULDER, 0.2 * height);
  const [left, right] = [Math.min(-half, ...feet), Math.max(half, ...feet)];
  const plinth: Ring = [[left, 0], ...footing.peg, [right, 0], [right, top], [left, top]];
  const [joined = { outline: plinth, holes: [] }, ...loose] = union(plinth, figure);
  // Toes that dip into the plinth leave slivers of air between them, with webs that would burn away.
  const isPocket = (hole: Ring): boolean => bounds(hole).minY < top + 1e-3 && bounds(hole).height < top;
  const shape = weakestPlace(joined, LEAST_WEB)
    ? { ...joined, holes: joined.holes.filter((hole) => !isPocket(hole)) }
    : joined;
  return { place, figure, loose, shape };
}

/** The user's picture on a plinth. */
export function pictured(artwork: Artwork, height: number, footing: Footing, parameter: KeyedParam): Silhouette {
  const isSound = ({ shape }: Mounted): boolean => !weakestPlace(shape, LEAST_WEB);
  const usual = mount(artwork, height, footing, 0.03 * height);
  // A pointed foot joins by too thin a neck, unless it goes deeper.
  const deeper = isSound(usual) ? undefined : mount(artwork, height, footing, Math.max(1.6, 0.07 * height));
  const { place, figure, shape, loose } = deeper && isSound(deeper) ? deeper : usual;
  const neck = weakestPlace(figure, FRAGILE_NECK);
  const findings = [
    loose.length > 0 &&
      error(
        `Part of ${artwork.fileName} is joined to neither the rest nor the plinth, and would fall away.`,
        'Join it to the figure, and import the drawing again.',
        parameter,
      ),
    neck &&
      warning(
        phrase`${artwork.fileName} has a thin neck, ${mm(neck.width)} wide, ${mm(neck.at[1])} above the board. It may snap.`,
        phrase`Thicken it to ${mm(FRAGILE_NECK)} or more, or make the figure taller.`,
        parameter,
      ),
  ];
  return { shape, marks: transform(artworkDetail(artwork), place), findings };
}

interface Sizing {
  /** The part that any finding is about, and what its message calls it. */
  readonly part: string;
  readonly label: string;
  readonly height: number;
  readonly parameter: KeyedParam;
  /** The width that it may take up. */
  readonly room: number;
}

/** A piece stands by its middle, so its longer side counts twice. */
function widthNeeded({ shape }: Silhouette): number {
  const { minX, maxX } = bounds(shape);
  return 2 * Math.max(-minX, maxX);
}

/** Offers the greatest whole height at which the piece fits. */
function tooWide(
  width: number,
  draw: (height: number) => Silhouette,
  { label, height, parameter, room }: Sizing,
): KitOutput {
  if (width <= room) return false;
  let lower = Math.min(Math.ceil(height) - 1, Math.ceil((height * room) / width) + 1);
  while (lower >= HEIGHTS.min && widthNeeded(draw(lower)) > room) lower--;
  const message = phrase`The ${label} is ${mm(width)} wide, and would touch its neighbours: there is room for ${mm(room)}.`;
  if (lower < HEIGHTS.min)
    return error(
      message,
      'It is too wide at any height. Make the squares larger, or use a narrower picture.',
      parameter,
    );
  const fix = { label: phrase`Make it ${mm(lower)} tall`, changes: { [parameter.key]: lower } };
  return error(message, phrase`Make it ${mm(lower)} tall, at which it fits, or make the squares larger.`, {
    parameter,
    fix,
  });
}

/** Draws a piece at its height, and checks that it keeps to its squares. */
export function sized(
  draw: (height: number) => Silhouette,
  sizing: Sizing,
): Omit<Silhouette, 'findings'> & { readonly findings: Finding[]; readonly tall: Dimension } {
  const { part, height, parameter } = sizing;
  const drawn = draw(height);
  const { findings } = combine(drawn.findings, tooWide(widthNeeded(drawn), draw, sizing));
  const { minX } = bounds(drawn.shape);
  const tall = dimension('Height', [minX, 0], [minX, height], 0.12 * height, parameter);
  return { ...drawn, tall, findings: findings.map((found) => ({ ...found, part })) };
}
