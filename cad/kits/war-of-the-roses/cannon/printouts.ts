import { ballistics, closed, polar, rectangle, toDegrees, words, type Drawing, type Point } from 'siegeworks/kit';
import type { CannonSetup } from './drive/setup.ts';
import type { Carriage } from './carriage/size.ts';
import { drawLabel } from './turned/works.ts';

/** In mm: what fits on both A4 and US Letter, with a narrow margin. */
const PAGE = { width: 184, height: 204 };
const LONGEST_POINTER = 135;
/** How far the mat's numbers lie beyond the pointer. */
const NUMBERS_AT = 10;
const STRIP = { count: 5, length: 180, width: 26, gap: 8, lap: 10, lead: 40 };
const TEST_ELEVATIONS = [10, 25] as const;
const LONGEST_HEADING = 14;

type Line = Drawing['lines'][number];
type Label = Drawing['labels'][number];

const solid = (...points: Point[]): Line => ({ points, style: 'solid' });
const dashed = (...points: Point[]): Line => ({ points, style: 'dashed' });

/** To either side: as much of the pointer's swing as the mat's page can hold. */
export function maxHeadingOf(carriage: Carriage): number {
  const sine = Math.min(1, PAGE.width / 2 / (Math.min(carriage.tailPoint, LONGEST_POINTER) + NUMBERS_AT));
  return Math.min(60, 5 * Math.floor(toDegrees(Math.asin(sine)) / 5));
}

function printout(title: string, lines: readonly Line[], labels: readonly Label[], ...notes: string[]): Drawing {
  return { title, bodies: [], lines, dimensions: [], labels, notes, trueSize: true };
}

/** The cannon fires up the page from the origin, so its trail swings to the left when it turns right. */
function headingMat({ geometry }: CannonSetup, carriage: Carriage): Drawing {
  // A cannon that stands far back is measured from the board instead.
  const edge = Math.min(geometry.pivotSetback, carriage.axleAt + carriage.wheelRadius);
  const tail = carriage.tailPoint;
  const radius = Math.min(tail, LONGEST_POINTER, PAGE.height - edge - NUMBERS_AT);
  const most = maxHeadingOf(carriage);
  const headings = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  const ticks = headings.map((heading) => {
    const [inner, outer] =
      heading % 5 === 0 ? [heading % 10 === 0 ? 12 : radius - 25, radius + 6] : [radius - 8, radius + 4];
    return solid(polar(inner, 270 - heading), polar(outer, 270 - heading));
  });
  const labels = headings
    .filter((heading) => heading % 5 === 0)
    .map((heading) => ({
      at: polar(radius + NUMBERS_AT, 270 - heading),
      text: `${Math.abs(heading)}${heading === 0 ? '' : heading > 0 ? ' R' : ' L'}`,
    }));
  const reach = PAGE.width / 2 - 4;
  const gap = geometry.pivotSetback - edge;
  return printout(
    'Heading mat',
    [...ticks, solid([0, -6], [0, edge]), solid([-6, 0], [6, 0]), dashed([-reach, edge], [reach, edge])],
    [...labels, { at: [15, 3], text: 'Long point' }, { at: [reach - 10, edge - 4], text: 'To the board' }],
    `Cut along the dashes, and lay that edge ${gap > 0.5 ? `${words.length(Math.round(gap))} back from` : 'against'} the board, with the middle line where Aim puts the cannon.`,
    `If a wheel meets the board, move the cannon a little back along the same line.${tail > radius + 4 ? ' This trail is longer than the mat: continue the lines with a ruler.' : ''}`,
  );
}

/** A range is measured from under the ball, which no ruler can reach. So the strip is set from the board's edge. */
function rulerStrip(setup: CannonSetup): Drawing {
  const { count, length, width, gap, lap, lead } = STRIP;
  const { pivotSetback, standOff } = setup.geometry;
  const edgeAt = (elevation: number): number =>
    pivotSetback - standOff - ballistics.releaseOf(setup, elevation).forward;
  const first = lead * Math.floor((Math.min(...TEST_ELEVATIONS.map(edgeAt)) - 4) / lead);
  const lines: Line[] = [];
  const labels: Label[] = [];
  for (let strip = 0; strip < count; strip++) {
    const left = strip * (width + gap);
    lines.push(dashed(...closed(rectangle(left, 0, width, length + lap))));
    for (let along = 0; along <= length; along += 5) {
      const range = first + strip * length + along;
      if (range < 0) continue;
      lines.push(solid([left, along], [left + (range % 10 === 0 ? 7 : 3.5), along]));
      if (range % 20 === 0 && along > 0) labels.push({ at: [left + 11.5, along], text: String(range) });
    }
    lines.push(solid([left + 16, length], [left + width, length]));
    labels.push({ at: [left + width / 2, length + lap / 2 + 1], text: strip < count - 1 ? 'Next strip here' : 'End' });
  }
  for (const elevation of TEST_ELEVATIONS) {
    const along = edgeAt(elevation) - first;
    lines.push(solid([16, along], [width, along]));
    labels.push({ at: [21, along + (elevation === TEST_ELEVATIONS[0] ? -2.2 : 2.2)], text: `${elevation}°` });
  }
  return printout(
    'Ruler strip',
    lines,
    labels,
    'Cut out the strips and tape them end to end. Lay them along the line of fire, on the board and on a spare sheet beyond it.',
    `Stand the cannon against the board${standOff > 0 ? ' for these shots, though it stands back in a game' : ''}. Put the mark for your elevation on the board’s near edge. The numbers are then ranges in mm.`,
  );
}

/** To fit a column of the record sheet. */
function shortened(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_HEADING ? `${letters.slice(0, LONGEST_HEADING - 1).join('')}…` : name;
}

function recordSheet({ geometry: { draws, drawnBy } }: CannonSetup, houses: readonly string[]): Drawing {
  const chosen = [...new Set([0.35, 0.65, 1].map((share) => Math.ceil(share * draws.length - 0.1) - 1))];
  const settings = chosen.flatMap((index) => {
    const draw = drawnBy === 'notch' ? String(index + 1) : drawLabel(draws[index]!);
    return TEST_ELEVATIONS.flatMap((elevation) => [0, 1].map(() => [draw, String(elevation)]));
  });
  const rows = [
    [
      drawnBy === 'notch' ? 'Notch' : 'Draw (mm)',
      'Elevation (°)',
      ...houses.map((house) => `${shortened(house)}: range (mm)`),
    ],
    ...settings,
  ];
  const [edges, height] = [[0, 32, 64, 120, 176], 12];
  const bottom = -rows.length * height;
  return printout(
    'Record sheet',
    [
      ...edges.map((x) => solid([x, 0], [x, bottom])),
      ...[...rows, []].map((_, row) => solid([0, -row * height], [176, -row * height])),
    ],
    rows.flatMap((cells, row) =>
      cells.map((text, column): Label => ({
        at: [(edges[column]! + edges[column + 1]!) / 2, -(row + 0.5) * height],
        text,
      })),
    ),
    'Fire each shot over an empty board, and read the ruler strip where the ball first lands. A dusting of flour shows the spot.',
    'Leave out any shot that misfires, and fire it again.',
  );
}

/** Pages of the guide that are to be printed and used. */
export function printouts(setup: CannonSetup, carriage: Carriage, houses: readonly string[]): Drawing[] {
  return [recordSheet(setup, houses), rulerStrip(setup), headingMat(setup, carriage)];
}
