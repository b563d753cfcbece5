import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { defineKit, material, piece, rectangle } from '../../kit.ts';
import { newProject } from '../../kits/index.ts';
import { evaluate } from '../../project/evaluate.ts';
import { setValues } from '../../project/set-values.ts';
import { checkLayout } from './check-layout.ts';
import { grainOnBed } from './grain.ts';
import { layOut } from './lay-out.ts';
import { box, jobOf, randomJob, sheet } from './testing/jobs.ts';

const anglesOf = ({ sheets }, name) =>
  new Set(
    sheets.flatMap(({ placements }) =>
      placements.filter(({ part }) => part === name).map((at) => at.rotationDeg % 180),
    ),
  );

test('each part that asks lies along the grain, and the others lie as they fit', () => {
  const items = [
    { ...box('beam', 150, 10, 3), grain: 'x' },
    { ...box('post', 10, 150, 3), grain: 'y' },
    box('plank', 20, 180),
  ];
  const job = jobOf(items, [sheet(200, 120, 1)]);
  const { layout } = layOut([job], []);
  expect(layout.unplaced).toEqual([]);
  expect(['beam', 'post', 'plank'].map((name) => [...anglesOf(layout, name)])).toEqual([[0], [90], [90]]);
  expect(grainOnBed(job, layout.sheets[0].placements)).toBe('x');
  const crossed = { ...job, items: items.with(1, { ...items[1], grain: 'x' }) };
  expect(checkLayout(crossed, layout)).toMatchObject([{ kind: 'grain' }]);
});

test('stock that goes into the bed sideways takes its grain with it', () => {
  const job = jobOf([{ ...box('beam', 200, 30, 3), grain: 'x' }], [sheet(250, 400, 1)], {
    bed: { width: 450, height: 300 },
  });
  expect(grainOnBed(job, layOut([job], []).layout.sheets[0].placements)).toBe('y');
});

test('random jobs, in which only some parts ask, pass the checker', () => {
  const random = seededRandom(7);
  for (let run = 0; run < 20; run++) {
    const drawn = randomJob(random);
    const job = {
      ...drawn,
      items: drawn.items.map((item) => ({ ...item, grain: ['x', 'y', undefined][Math.floor(3 * random())] })),
    };
    const { layout, findings } = layOut([job], []);
    expect([...findings, ...checkLayout(job, layout)]).toEqual([]);
  }
});

test('a part’s wish holds in wood, and costs nothing in MDF', () => {
  const build = ({ stock }) => piece('beam', stock, rectangle(0, 0, 10, 100), { grain: 'y' });
  const kit = defineKit({ id: 'beam', name: 'Beam', params: { stock: material('mdf-eighth') }, build });
  const askedIn = (id) => evaluate(setValues(newProject(kit), { 'beam.stock': id })).nestJobs[0].items[0].grain;
  expect([askedIn('ply-3mm'), askedIn('mdf-eighth')]).toEqual(['y', undefined]);
});
