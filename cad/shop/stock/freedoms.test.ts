import { describe, expect, test } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { readManifest, readPass } from '../../../exports/testing/read-back.ts';
import { intersect } from '../../base/geometry/clip.ts';
import { areaOf, closed, distanceToRing, ringContains } from '../../base/geometry/measure.ts';
import { circle, rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { rotate } from '../../base/geometry/transform.ts';
import { parseStock, showStock } from '../../base/params/stock-text.ts';
import { seededRandom } from '../../base/random.ts';
import { defineKit, material, piece } from '../../kit.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { newProject } from '../../kits/index.ts';
import { readProject } from '../../kits/read-project.ts';
import { withWorkshop } from '../../studies/workshop/copy.ts';
import { withEdit } from '../../studies/workshop/edits.ts';
import { NEW_WORKSHOP } from '../../studies/workshop/workshop.ts';
import { writeProject } from '../../project/write.ts';
import { leftoversOf } from '../../studies/keep-offcuts.ts';
import { errorsOf, evaluateWith, projectWith } from '../../testing/evaluate-with.ts';
import { checkLayout } from './check-layout.ts';
import { layOut } from './lay-out.ts';
import { layoutSearch } from './layout-search.ts';
import { placedParts, placementMap } from './placed.ts';
import { blob, box, jobOf, offcut, randomJob, sheet } from './testing/jobs.ts';
import { runs } from '../../testing/effort.ts';

function optimised(jobs, steps, isDone = () => false) {
  const search = layoutSearch(jobs, [], seededRandom(1));
  let saved = [];
  for (let step = 0; step < steps && !(saved[0] && isDone(saved[0])); step++) {
    const found = search.advance();
    if (found) saved = [found.layout];
  }
  return saved;
}

/** A kit of these parts in one material. */
function kitOf(...parts) {
  return defineKit({
    id: 'sample',
    name: 'Sample',
    params: { sheet: material('mdf-eighth') },
    build: ({ sheet: cutFrom }) =>
      parts.map(([name, outline, options]) => piece(`sample-${name}`, cutFrom, outline, options)),
  });
}

const placementsOf = ({ sheets }) => sheets.flatMap(({ placements }) => placements);

describe('Optimise', () => {
  const slats = [{ part: 'slat', outline: rotate(rectangle(0, 0, 90, 12), 33), count: 12 }];
  const stock = [sheet(125, 110, 1)];

  test('turns parts to any angle, where that saves a sheet', () => {
    const job = jobOf(slats, stock);
    const quick = layOut([job], []).layout;
    const { layout } = layOut(
      [job],
      optimised([job], 6000, ({ sheets }) => sheets.length < quick.sheets.length),
    );
    expect(layout.sheets.length).toBeLessThan(quick.sheets.length);
    expect(placementsOf(layout).some(({ rotationDeg }) => rotationDeg % 90 !== 0)).toBe(true);
  });

  test('keeps to the grain, and mirrors only what may be', () => {
    const job = jobOf(slats, stock, { grainLocked: true });
    const { layout } = layOut([job], optimised([job], 600));
    expect(placementsOf(layout).filter(({ rotationDeg, mirrored }) => mirrored || rotationDeg % 180 !== 0)).toEqual([]);
    const [first] = layout.sheets;
    const flipped = {
      ...layout,
      sheets: layout.sheets.with(0, {
        ...first,
        placements: first.placements.map((at) => ({ ...at, mirrored: true, x: at.x + 70 })),
      }),
    };
    expect(checkLayout(job, flipped)).not.toEqual([]);
  });

  test('a mirrored, slanted layout is saved, opened and exported as it was laid', async () => {
    // prettier-ignore
    const hook = [[0, 0], [60, 0], [60, 12], [15, 12], [15, 40], [0, 55]];
    const kit = kitOf(['hook', hook, { count: 9, holes: [circle(2, [7, 20])] }]);
    const project = withChanges(newProject(kit), { 'layout.mirror': true });
    const layouts = optimised(evaluate(project).nestJobs, 4000, (layout) =>
      placementsOf(layout).some(({ mirrored }) => mirrored),
    );
    const evaluation = evaluate(readProject(writeProject({ ...project, layouts }), [kit]));
    expect(evaluation.optimised).toEqual(['mdf-eighth']);

    const files = await exportFiles(evaluation, { formats: ['svg', 'dxf'] });
    const [exported] = readManifest(files).sheets;
    expect(exported.parts.some(({ placement }) => placement.mirrored)).toBe(true);
    for (const format of ['svg', 'dxf']) {
      const outlines = readPass(files, exported, format).filter(({ operation }) => operation === 'cutOuter');
      for (const { at, placement } of exported.parts) {
        const { points } = outlines.find((outline) => ringContains(outline.points, [at[0], exported.heightMm - at[1]]));
        for (const corner of hook.map(placementMap(placement)))
          expect(distanceToRing(corner, points)).toBeLessThan(exported.kerfMm);
      }
    }
  });

  test('every layout that it finds passes the check, with all the freedoms at once', () => {
    const random = seededRandom(5);
    for (let run = 0; run < runs(10); run++) {
      const plain = randomJob(random);
      const items = [
        ...plain.items.map((item) => ({ ...item, mayMirror: true })),
        { ...box('frame', 80, 70, 2), holes: [circle(28, [33, 46])], sharesCuts: run % 2 === 0 },
        { ...box('chip', 14, 9, 8), sharesCuts: run % 2 === 0 },
      ];
      const outline = blob(random, 60, 30).map(([x, y]) => [x + 60, y + 60]);
      const job = { ...plain, items, stock: [{ ...offcut(120, 125, 1), outline }, ...plain.stock] };
      expect(layOut([job], []).findings).toEqual([]);
      const saved = optimised([job], 150);
      expect(layOut([job], saved).optimised).toHaveLength(saved.length);
    }
  });
});

describe('small parts in large holes', () => {
  const kit = kitOf(
    ['frame', rectangle(0, 0, 140, 140), { count: 4, holes: [circle(60, [70, 70])] }],
    ['token', circle(15), { count: 16, holes: [circle(3)] }],
  );
  const stock = { 'materials.mdf-eighth.stock': [{ width: 300, height: 300, price: 2 }] };
  const evaluation = evaluate(withChanges(newProject(kit), { ...stock, 'layout.fillHoles': true }));

  test('save a sheet', () => {
    expect(errorsOf(evaluation)).toEqual([]);
    expect([
      evaluate(withChanges(newProject(kit), stock)).layout.sheets.length,
      evaluation.layout.sheets.length,
    ]).toEqual([2, 1]);
  });

  test.each(['svg', 'dxf'])('are cut before the hole that holds them, in %s', async (format) => {
    const files = await exportFiles(evaluation, { formats: [format] });
    const cuts = readPass(files, readManifest(files).sheets[0], format).filter(({ operation }) =>
      operation.startsWith('cut'),
    );
    expect(cuts).toHaveLength(2 * 4 + 2 * 16);
    for (const [index, { points }] of cuts.entries()) {
      expect(cuts.slice(0, index).filter((earlier) => ringContains(earlier.points, points[0]))).toEqual([]);
    }
  });

  test('fail the check if they stray from it', () => {
    const [first] = evaluation.layout.sheets;
    const placements = first.placements.map((at) => (at.inHole ? { ...at, x: at.x + 12 } : at));
    expect(
      checkLayout(evaluation.nestJobs[0], { ...evaluation.layout, sheets: [{ ...first, placements }] }),
    ).toMatchObject([{ problem: 'sample-token is not inside a hole' }]);
  });
});

describe('an offcut of any outline', () => {
  const ELL = '200 x 150 mm shape 0:0 200:0 200:46.1 46.1:46.1 46.1:150 0:150';

  test.each([
    [400, 400],
    [160, 300],
  ])('is filled, and only where there is material, on a bed of %d x %d', (width, height) => {
    const job = jobOf([box('tile', 40, 40, 9)], [{ ...parseStock(ELL)[0], price: 0, owned: true, count: 1 }], {
      bed: { width, height },
    });
    const { layout, findings } = layOut([job], []);
    const [{ placements, outline }] = layout.sheets;
    expect([findings, placements.length, layout.unplaced[0].count]).toEqual([[], 6, 3]);
    for (const placement of placements) {
      expect(areaOf(intersect([regionOf(placedParts(job).outline(placement))], [regionOf(outline)])[0])).toBeCloseTo(
        1600,
        0,
      );
    }
    const stray = placements.with(0, { ...placements[0], x: 80, y: 80, rotationDeg: 0 });
    expect(checkLayout(job, { ...layout, sheets: [{ ...layout.sheets[0], placements: stray }] })).toMatchObject([
      { kind: 'margin' },
    ]);
  });

  test('is typed in the size’s units, and shown as it was typed', () => {
    expect(showStock(parseStock(ELL))).toBe(ELL);
    expect(parseStock('2 of 4 x 4 in shape 0:0 4 : 0 0:2,5')[0]).toMatchObject({
      count: 2,
      outline: [
        [0, 0],
        [101.6, 0],
        [0, 63.5],
      ],
    });
  });

  test.each([
    ['offcuts', '100 x 100 shape 0:0 100:0', /from 3 to 400 corners/],
    ['offcuts', '100 x 100 shape 0:0 120:0 0:50', /Corner 2 .* outside/],
    ['offcuts', '100 x 100 shape 0:0 100:90 100:0 0:50', /crosses itself/],
    ['offcuts', '100 x 100 shape 0:0 100 0:50', /“100” is not a corner/],
    ['stock', '100 x 100 shape 0:0 100:0 0:50', /Only an offcut/],
  ])('%s of %s is refused', (key, typed, message) => {
    expect(() => projectWith({ [`materials.mdf-eighth.${key}`]: typed })).toThrow(message);
  });

  test('takes no part that is marked on both faces, since its pins might fall where there is no material', () => {
    const evaluation = evaluateWith(
      { 'materials.mdf-eighth.offcuts': '800 x 450 shape 0:0 800:0 800:300 0:450' },
      'divers-alarums',
    );
    const [{ outline, placements }] = evaluation.layout.sheets;
    expect([errorsOf(evaluation), outline.length]).toEqual([[], 4]);
    expect(placements.filter(({ part }) => part.startsWith('tile-sea'))).toEqual([]);
  });

  test('that is larger than the bed is named', () => {
    const { findings } = evaluateWith({ 'materials.mdf-eighth.offcuts': '900 x 900 shape 0:0 900:0 0:900' }, 'bricks');
    expect(findings).toContainEqual(
      expect.objectContaining({ severity: 'warning', parameter: 'materials.mdf-eighth.offcuts' }),
    );
  });
});

test('what is left of a job is clear of its cuts, and makes the next job free', () => {
  const first = evaluateWith({}, 'bricks');
  const { sheets, changes, usedUp } = leftoversOf(first);
  const kept = changes['materials.mdf-eighth.offcuts'];
  expect([usedUp, kept.length]).toEqual([0, sheets.length]);
  for (const [index, { number }] of sheets.entries()) {
    const cut = first.layout.sheets[number - 1].placements.map((at) =>
      regionOf(placedParts(first.nestJobs[0]).outline(at)),
    );
    expect(intersect([regionOf(kept[index].outline)], cut)).toEqual([]);
    expect(closed(kept[index].outline).length).toBeLessThan(100);
  }

  const kit = kitOf(['token', circle(10), { count: 4 }]);
  const workshop = withEdit(
    NEW_WORKSHOP,
    newProject(kit),
    readProject(writeProject(withChanges(first.project, changes))),
  );
  const next = evaluate(withWorkshop(newProject(kit), workshop));
  expect([errorsOf(next), next.cost.sheets, next.layout.sheets[0].outline]).toEqual([[], 0, expect.any(Array)]);
  expect(leftoversOf(next).usedUp).toBe(1);
});
