import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { intersect, offset } from '../../base/geometry/clip.ts';
import { areaOf } from '../../base/geometry/measure.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { seededRandom } from '../../base/random.ts';
import { fingerprintOf } from './fingerprint.ts';
import { layOut } from './lay-out.ts';
import { placedParts } from './placed.ts';
import { bought, box, jobOf, offcut, randomJob, sheet, triangle } from './testing/jobs.ts';
import type { Layout, NestJob, SavedLayout } from './types.ts';
import { runs } from '../../testing/effort.ts';

function laidOut(job: NestJob): Layout {
  const { layout, findings } = layOut([job], []);
  expect(findings).toEqual([]);
  return layout;
}

describe('choosing stock', () => {
  it('puts four plates and the small parts on two long sheets and a square one', () => {
    const items = [box('plate', 266, 266, 4), box('side', 90, 60, 4), box('foot', 80, 25, 16), box('pin', 18, 18, 12)];
    const layout = laidOut(jobOf(items, [sheet(254, 254, 1), sheet(558.8, 304.8, 2.64)]));
    expect(bought(layout)).toEqual(['558.8x304.8', '558.8x304.8', '254x254']);
  });

  it('looks past the best value for money to the cheapest whole', () => {
    const layout = laidOut(jobOf([box('a', 94, 94, 6)], [sheet(500, 100, 5), sheet(300, 100, 3.1)]));
    expect(bought(layout)).toEqual(['300x100', '300x100']);
  });

  it('pays the least possible for squares from a long price list', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const [side, count] = [60 + random() * 80, 1 + Math.floor(random() * 20)];
      const stock = Array.from({ length: 10 }, () => {
        const [width, height] = [150 + random() * 600, 150 + random() * 300];
        return sheet(width, height, (width * height * (1 + random() * 0.4)) / 30_000);
      });
      const inRow = (length: number): number => Math.floor((length - 4) / (side + 2));
      const least = [0];
      for (let n = 1; n <= count; n++) {
        const prices = stock.map(({ width, height, price }) => price + (least[n - inRow(width) * inRow(height)] ?? 0));
        least.push(Math.min(...prices));
      }
      const { purchases } = laidOut(jobOf([box('a', side, side, count)], stock));
      expect(purchases.reduce((sum, { price }) => sum + price, 0)).toBeCloseTo(least[count]!, 6);
    }
  });

  it('prefers fewer sheets at the same price', () => {
    expect(bought(laidOut(jobOf([box('a', 94, 94, 2)], [sheet(100, 100, 1), sheet(200, 100, 2)])))).toEqual([
      '200x100',
    ]);
  });

  it('uses offcuts first, and no more than there are', () => {
    const layout = laidOut(jobOf([box('a', 94, 94, 3)], [sheet(400, 100, 4), offcut(100, 100, 2), offcut(20, 20, 5)]));
    expect(bought(layout)).toEqual(['own 100x100', 'own 100x100', '400x100']);
  });

  it('spares a large offcut when a small one will do', () => {
    expect(bought(laidOut(jobOf([box('a', 50, 50)], [offcut(400, 400, 1), offcut(60, 60, 1)])))).toEqual(['own 60x60']);
  });

  it('numbers the purchases of several materials together', () => {
    const job = jobOf([box('a', 94, 94, 2)], [sheet(100, 100, 1)]);
    const { layout } = layOut([job, { ...job, material: 'mdf' }], []);
    expect(layout.sheets.map(({ purchase }) => purchase)).toEqual([0, 1, 2, 3]);
    expect(layout.purchases.map(({ material }) => material)).toEqual(['ply', 'ply', 'mdf', 'mdf']);
  });
});

describe('the bed', () => {
  const bed = { width: 495, height: 279 };

  it('turns stock to fit, and the grain with it', () => {
    const { sheets } = laidOut(jobOf([box('a', 200, 30, 3)], [sheet(250, 400, 1)], { bed, grainLocked: true }));
    expect(sheets).toMatchObject([{ width: 400, height: 250 }]);
    expect(sheets[0]!.placements.map(({ rotationDeg }) => rotationDeg % 180)).toEqual([90, 90, 90]);
  });

  it('buys large stock once and divides it so that the parts fit', () => {
    const layout = laidOut(jobOf([box('plate', 266, 266, 4)], [sheet(558.8, 304.8, 1)], { bed }));
    expect(layout.purchases).toHaveLength(2);
    expect(layout.sheets.map(({ purchase }) => purchase)).toEqual([0, 0, 1, 1]);
  });

  it('cuts loads to the size of the parts where neither equal nor largest loads would hold them', () => {
    const job = jobOf([box('plate', 260, 260, 3)], [sheet(800, 270, 1)], { bed });
    expect(laidOut(job).purchases).toHaveLength(1);
  });
});

describe('placing', () => {
  it('fits parts that fill the sheet exactly', () => {
    const layout = laidOut(jobOf([box('a', 25.4, 12.7, 18)], [sheet(76.2, 76.2, 1)], { margin: 0, gap: 0 }));
    expect(layout.sheets).toHaveLength(1);
  });

  it('interlocks outlines where that saves a sheet', () => {
    expect(laidOut(jobOf([triangle('a', 150, 80, 2)], [sheet(180, 100, 1)])).sheets).toHaveLength(1);
  });

  it('lays a long part on the slant, unless the grain is locked', () => {
    const job = jobOf([box('mast', 330, 10)], [sheet(300, 250, 1)]);
    expect(laidOut(job).unplaced).toEqual([]);
    expect(laidOut({ ...job, grainLocked: true }).unplaced).toHaveLength(1);
  });

  it('names what fits no sheet, with the size that it needs, and places the rest', () => {
    const layout = laidOut(jobOf([box('huge', 300, 200, 2), box('a', 50, 50)], [sheet(100, 100, 1)]));
    expect(layout.unplaced).toEqual([{ part: 'huge', count: 2, needs: { width: 306, height: 206 } }]);
    expect(layout.sheets).toHaveLength(1);
  });

  it('leaves out what the last offcut cannot hold, and everything when there is no stock', () => {
    expect(laidOut(jobOf([box('a', 94, 94, 3)], [offcut(100, 100, 1)])).unplaced).toMatchObject([{ count: 2 }]);
    expect(laidOut(jobOf([box('a', 94, 94, 3)], [])).unplaced).toMatchObject([{ count: 3 }]);
  });

  it.each([
    [400, 100, { minX: 47, width: 353, height: 100 }],
    [100, 400, { minY: 47, width: 100, height: 353 }],
  ])('pushes parts to one end of a %d x %d sheet and reports the offcut', (width, height, left) => {
    expect(laidOut(jobOf([box('a', 42, 42, 2)], [sheet(width, height, 1)])).sheets[0]!.offcut).toMatchObject(left);
  });

  it('keeps the gap in any job, as polygon clipping measures it, and repeats itself', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const job = randomJob(seededRandom(seed));
        const layout = laidOut(job);
        expect(laidOut(job)).toEqual(layout);
        for (const { placements } of layout.sheets) {
          const grown = placements.map((at) =>
            offset([regionOf(placedParts(job).outline(at))], job.gap / 2 - 0.02, 'round'),
          );
          const shared = grown.flatMap((a, i) => intersect(a, grown.slice(0, i).flat()));
          expect(shared.map(areaOf)).toEqual([]);
        }
      }),
      { seed: 1, numRuns: runs(60) },
    );
  });
});

describe('a saved layout', () => {
  const job = jobOf([box('a', 40, 40, 2)], [sheet(200, 100, 2), sheet(300, 100, 5)]);
  const placements = [
    { part: 'a', rotationDeg: 0, x: 10, y: -8 },
    { part: 'a', rotationDeg: 0, x: 10, y: 46 },
  ];
  const page = { material: 'ply', purchase: 0, width: 200, height: 100, placements };
  const purchase = { material: 'ply', width: 200, height: 100, price: 2, owned: false };
  const saved: SavedLayout = {
    material: 'ply',
    fingerprint: fingerprintOf(job),
    purchases: [purchase],
    sheets: [page],
  };
  const moved = (change: object): Partial<SavedLayout> => ({
    sheets: [{ ...page, placements: [placements[0]!, { ...placements[1]!, ...change }] }],
  });

  it('is used at the prices of the day, with its offcut measured again', () => {
    const offcutClaimed = { minX: 0, minY: 0, maxX: 9, maxY: 9, width: 9, height: 9 };
    const edited = { ...saved, purchases: [{ ...purchase, price: 0 }], sheets: [{ ...page, offcut: offcutClaimed }] };
    const { layout, optimised } = layOut([{ ...job, stock: [sheet(200, 100, 2.5)] }], [edited]);
    expect(optimised).toEqual(['ply']);
    expect(layout).toMatchObject({ purchases: [{ price: 2.5 }], sheets: [{ placements, offcut: { width: 155 } }] });
  });

  it.each<[string, Partial<SavedLayout>]>([
    ['another fingerprint', { fingerprint: fingerprintOf({ ...job, gap: 1 }) }],
    ['an overlap', moved({ y: 0 })],
    ['a coordinate that is no number', moved({ x: NaN })],
    ['a rotation that is no number', moved({ rotationDeg: Infinity })],
    ['an unknown part', moved({ part: 'b' })],
    ['a longer reach', moved({ x: 100 })],
    ['a part missing', { sheets: [{ ...page, placements: placements.slice(1) }] }],
    ['stock that is not sold', { purchases: [{ ...purchase, width: 250 }] }],
    ['bought stock called an offcut', { purchases: [{ ...purchase, owned: true }] }],
    ['dearer stock', { purchases: [{ ...purchase, width: 300 }] }],
    ['a sheet larger than its stock', { sheets: [{ ...page, width: 260 }] }],
    ['no purchase', { purchases: [] }],
  ])('gives way to the quick layout when it has %s', (_, change) => {
    expect(layOut([job], [{ ...saved, ...change }])).toEqual(layOut([job], []));
  });
});

it('keeps two-sided pieces to one sheet, where that takes no more', () => {
  const items = [
    box('plate', 150, 190, 2),
    box('lid', 100, 100, 1),
    box('peg', 20, 20, 20),
    { ...box('coin', 21, 21, 30), isTwoSided: true },
  ];
  const { sheets } = laidOut({ ...jobOf(items, [sheet(230, 200, 1)]), refines: true });
  expect(sheets).toHaveLength(3);
  expect(sheets.filter(({ placements }) => placements.some(({ part }) => part === 'coin'))).toHaveLength(1);
});
