import { expect, test } from 'vitest';
import { boundsOf, closed, distance, lengthOf } from '../../base/geometry/measure.ts';
import { circle, rectangle } from '../../base/geometry/shapes.ts';
import { describeOverruns } from './bookings.ts';
import { passesOf } from '../toolpaths/passes.ts';
import { seededRandom } from '../../base/random.ts';
import { evaluateWith } from '../../testing/evaluate-with.ts';
import { shareOutSheets } from './estimate.ts';
import { lineTime, moveTime, rasterTime } from './motion.ts';
import { orderVisits } from '../toolpaths/order.ts';

test('a long move takes L/v + v/a, and a short one 2√(L/a)', () => {
  expect(moveTime(1000, 100, 500)).toBeCloseTo(10.2, 9);
  expect(moveTime(5, 100, 500)).toBeCloseTo(0.2, 9);
});

test('the head stops at each corner of a square and keeps its speed round a circle', () => {
  expect(lineTime(closed(rectangle(0, 0, 100, 100)), 100, 500)).toBeCloseTo(4 * 1.2, 9);
  expect(lineTime(closed(circle(100)), 100, 500)).toBeCloseTo((2 * Math.PI * 100) / 100 + 0.2, 1);
});

test('a raster sweep spans every mark on its row', () => {
  const marks = [rectangle(0, 0, 10, 10), rectangle(90, 0, 10, 10)].map(boundsOf);
  expect(rasterTime(marks, 100, 1000, 0.1)).toBeCloseTo(100 * (1 + 0.2), 6);
});

test('ordering keeps every contour and cuts travel to under a third', () => {
  const random = seededRandom(4);
  const rings = Array.from({ length: 100 }, () => rectangle(500 * random(), 300 * random(), 5, 5));
  const pieces = rings.map((ring) => ({
    paths: { engrave: [], score: [], cutInner: [], cutOuter: [closed(ring)] },
    place: (point) => point,
  }));
  const cutOuter = orderVisits(pieces, [0, 0]).map(({ paths }) => paths.cutOuter[0]);
  const travel = (order) =>
    order.reduce((sum, ring, index) => sum + distance(order[index - 1]?.[0] ?? [0, 0], ring[0]), 0);
  const corners = (order) => order.flat().map(String).toSorted();
  expect(corners(cutOuter)).toEqual(corners(rings.map(closed)));
  expect(travel(cutOuter)).toBeLessThan(travel(rings) / 3);
});

test('a sheet’s cutting time is a little over its length at the set speed, and a timed job scales it', () => {
  const values = { 'materials.mdf-quarter.cutSpeed': 5 };
  const evaluation = evaluateWith(values);
  const index = evaluation.layout.sheets.findIndex(({ material }) => material === 'mdf-quarter');
  const { cutInner, cutOuter } = passesOf(evaluation, index)[0].toolpaths;
  const steady = [...cutInner, ...cutOuter].reduce((sum, ring) => sum + lengthOf(closed(ring)), 0) / 5;
  expect(evaluation.time.sheets[index].cut).toBeGreaterThan(steady);
  expect(evaluation.time.sheets[index].cut).toBeLessThan(1.02 * steady);
  const timed = evaluateWith({ ...values, 'time.timedJobEstimate': '10 min', 'time.timedJobActual': '15 min' });
  expect(timed.time.total / evaluation.time.total).toBeCloseTo(1.5, 2);
});

test('the travel that is estimated is that of the paths as they are exported', () => {
  const evaluation = evaluateWith();
  const { layout, machine, time } = evaluation;
  layout.sheets.forEach((sheet, index) => {
    const { score, cutInner, cutOuter } = passesOf(evaluation, index)[0].toolpaths;
    const lines = [...score, ...cutInner.map(closed), ...cutOuter.map(closed)];
    const hops = lines.map((line, at) => distance(lines[at - 1]?.at(-1) ?? [0, sheet.height], line[0]));
    const seconds = hops.reduce((sum, hop) => sum + moveTime(hop, machine.travelSpeed, machine.acceleration), 0);
    expect(time.sheets[index].travel).toBeCloseTo(seconds, 0.9);
  });
});

test('sheets are shared among bookings, and one that fits none is named', () => {
  expect(shareOutSheets([40, 30, 70, 15], 60)).toEqual({ bookings: [[0, 3], [1]], tooLong: [2] });
});

test('a sheet that fits a booking only without the time to change it says so', () => {
  const time = { sheets: [{ total: 1700 }], tooLong: [0], booking: 1800, changeover: 180 };
  expect(describeOverruns(time, { sheets: [] })).toContain('30 min, with 3 min to change the sheet: sheet 1 (28 min)');
});
