import { sum } from 'd3-array';
import { expect, it } from 'vitest';
import { signedArea } from '../cad/base/geometry/measure.ts';
import { findFewerSheets } from '../cad/shop/stock/fewer-sheets.ts';
import { layOut } from '../cad/shop/stock/lay-out.ts';
import { jigsawJob } from './jigsaw.ts';

it('cuts three sheets into 42 pieces of the fill asked for, which a short search gets back onto three', () => {
  const job = jigsawJob(1, 0.75);
  expect(job.items).toHaveLength(42);
  expect(sum(job.items, ({ outline }) => Math.abs(signedArea(outline))) / (3 * 300 * 300)).toBeCloseTo(0.75, 4);
  expect(layOut([job], []).layout.sheets.length).toBeGreaterThan(3);
  const { layout, findings } = layOut([{ ...job, found: findFewerSheets(job) }], []);
  expect([layout.sheets.length, findings]).toEqual([3, []]);
});
