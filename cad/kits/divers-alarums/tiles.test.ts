import { describe, expect, it } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { readManifest, readPass, readPieces } from '../../../exports/testing/read-back.ts';
import { boundsOf, centreOf, distance, distanceToRing, ringContains } from '../../base/geometry/measure.ts';
import { rotate, translate } from '../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../base/geometry/types.ts';
import { letter } from '../../model/lettering/letter.ts';
import { evaluateWith } from './testing/project.ts';
import { backPicture, dealBacks, type Back } from './tiles.ts';

const SIZE = 60;

/** The farthest that a corner of either drawing lies from the other's lines. */
function mismatch(a: readonly Polyline[], b: readonly Polyline[]): number {
  const farthest = (from: Point[], to: readonly Polyline[]): number =>
    Math.max(...from.map((point) => to.reduce((least, line) => distanceToRing(point, line, least), Infinity)));
  return Math.max(farthest(a.flat(), b), farthest(b.flat(), a));
}

function backNamed(part: string): Back {
  const [, hazard, cards] = /^tile-sea-(?:(rocks|kraken)-)?(\d)$/.exec(part)!;
  return { hazard: hazard as Back['hazard'], cards: Number(cards), count: 1 };
}

describe('the tiles', () => {
  it('are 6 rocks and 30 seas, in three unbroken rings', () => {
    const tiles = evaluateWith().design.instances.filter(({ part }) => part.startsWith('tile'));
    const centres = tiles.map(({ pose }): Point => [pose.origin[0], pose.origin[1]]);
    const rocks = centres.filter((_, index) => tiles[index].part === 'tile-rock');
    expect(rocks.map((at) => Math.round(distance(at, [0, 0])))).toEqual(Array(6).fill(SIZE));
    expect(tiles.filter(({ part }) => part.startsWith('tile-sea'))).toHaveLength(30);
    // A hexagon of 37 cells has 90 shared edges, 6 of them the centre's.
    const meetings = centres.flatMap((a) => centres.filter((b) => Math.abs(distance(a, b) - SIZE) < 1e-6));
    expect(meetings).toHaveLength(2 * 84);
  });

  it('have 30 backs in every mix, with the hazards asked for', () => {
    for (let rocks = 0; rocks <= 20; rocks++) {
      for (const [krakens, most] of [
        [0, 1],
        [1, 3],
        [5, 4],
      ]) {
        const backs = dealBacks({ rocks, krakens, richest: most });
        const count = (hazard: Back['hazard']): number =>
          backs.reduce((sum, back) => sum + (back.hazard === hazard ? back.count : 0), 0);
        expect([count('rocks'), count('kraken'), count(undefined)]).toEqual([rocks, krakens, 30 - rocks - krakens]);
      }
    }
  });

  it('show a numeral that reads the right way', () => {
    const numeral = letter('2', { height: 0.26 * SIZE }).regions[0].outline;
    const drawn = backPicture({ cards: 2, count: 1 }, SIZE).at(-1)!;
    expect(mismatch([drawn], [translate(numeral, 0, -0.43 * SIZE)])).toBeLessThan(1e-9);
  });
});

describe.each(['svg', 'dxf'] as const)('the tiles, read from %s', async (format) => {
  const files = await exportFiles(evaluateWith(), { formats: [format] });
  // The DXF has arcs where the picture has chords.
  const tolerance = format === 'dxf' ? 0.02 : 0.005;

  it('cannot be told apart by their faces or outlines', () => {
    const [first, ...others] = readPieces(files, format).filter(({ part }) => part.startsWith('tile-sea'));
    expect(others).toHaveLength(29);
    expect(first.score.length).toBeGreaterThan(3);
    for (const other of others) {
      expect(mismatch([first.outline, ...first.score], [other.outline, ...other.score])).toBeLessThan(tolerance);
      expect([other.holes, other.engrave]).toEqual([[], []]);
    }
  });

  it('each get their own back, unmirrored, when the sheet is turned over on its pins', () => {
    let checked = 0;
    for (const sheet of readManifest(files).sheets) {
      const seaTiles = sheet.parts.filter(({ part }) => part.startsWith('tile-sea'));
      if (seaTiles.length === 0) continue;
      const pins = readPass(files, sheet, format, 'register').map(({ points }) => centreOf(boundsOf(points)));
      expect(pins).toHaveLength(2);
      expect(pins[0][0]).toBeCloseTo(pins[1][0], 3);
      const turnedOver = ([x, y]: Point): Point => [2 * pins[0][0] - x, y];
      const cuts = readPass(files, sheet, format).filter(({ operation }) => operation === 'cutOuter');
      const strokes = readPass(files, sheet, format, 'back').map(({ points }) => points);
      let claimed = 0;
      for (const { part, at, placement } of seaTiles) {
        const cut = cuts.find(({ points }) => ringContains(points, [at[0], sheet.heightMm - at[1]]))!;
        const outline = cut.points.map(turnedOver);
        const own = strokes.filter((stroke) => stroke.every((point) => ringContains(outline, point)));
        expect(Math.min(...own.flat().map((point) => distanceToRing(point, outline)))).toBeGreaterThan(2);
        // Only a move and a turn are allowed here, so a mirrored picture cannot match.
        const [x, y] = centreOf(boundsOf(outline));
        const upright = own.map((stroke) => rotate(translate(stroke, -x, -y), placement.rotationDeg));
        expect(mismatch(upright, backPicture(backNamed(part), SIZE)), part).toBeLessThan(tolerance);
        claimed += own.length;
        checked++;
      }
      expect(claimed).toBe(strokes.length);
    }
    expect(checked).toBe(30);
  });
});
