import { expect, test } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { readManifest, readPass } from '../../../exports/testing/read-back.ts';
import { SAMPLE_PART, sampleEvaluation } from '../../../exports/testing/sample.ts';
import { boundsOf, distanceToRing } from '../../base/geometry/measure.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { fitQuestions, fitTestChanges } from '../../studies/apply-fit-test.ts';
import { projectWith } from '../../testing/evaluate-with.ts';

const kerfs = (kerf, kerfY) => ({ 'materials.mdf-quarter.kerf': kerf, 'materials.mdf-quarter.kerfY': kerfY });

test.each([
  [0.1, 0.3],
  [0.3, 0.1],
  [0, 0.2],
])('kerfs of %d and %d are taken along the sheet’s x and y, however a part is turned', async (kerf, kerfY) => {
  const files = await exportFiles(sampleEvaluation(kerfs(kerf, kerfY)), { formats: ['svg'] });
  const [sheet] = readManifest(files).sheets;
  const cuts = readPass(files, sheet, 'svg').filter(({ operation }) => operation.startsWith('cut'));
  expect([sheet.kerfMm, sheet.kerfYMm]).toEqual([kerf, kerfY]);
  for (const { placement } of sheet.parts) {
    const place = turnAndMove(placement.rotationDeg, placement.x, placement.y);
    for (const ring of [SAMPLE_PART.outline, SAMPLE_PART.holes[0]].map((own) => own.map(place))) {
      ring.forEach((to, at) => {
        const from = ring.at(at - 1);
        const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
        const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
        // How far an elliptical spot reaches at right angles to this edge.
        const reach = Math.hypot(kerf * Math.sin(heading), kerfY * Math.cos(heading)) / 2;
        expect(Math.min(...cuts.map(({ points }) => distanceToRing(middle, points)))).toBeCloseTo(reach, 2);
      });
    }
  }
});

test('on a diode the fit test finds both kerfs, even when one belt is a little long', async () => {
  const project = projectWith({ 'machine.profile': 'grbl' });
  const real = { kerf: 0.12, kerfY: 0.27, scale: [1.002, 1] };
  const files = await exportFiles(evaluate(project, { kind: 'fit-test' }), { formats: ['svg'] });
  const sheet = readManifest(files).sheets.find(({ material }) => material === 'mdf-quarter');
  const lying = (name) => sheet.parts.find(({ part }) => part === name).placement.rotationDeg % 180;
  expect([lying('coupon-gauge-mdf-quarter'), lying('coupon-gauge-mdf-quarter-y'), lying('coupon-row-a')]).toEqual([
    0, 0, 0,
  ]);
  const drawn = readPass(files, sheet, 'svg').map(({ points }) => boundsOf(points));
  expect(drawn.filter(({ width, height }) => Math.abs(width - 12.2) + Math.abs(height - 50.2) < 0.001)).toHaveLength(1);

  const alongX = (size) => (size + 0.2) * real.scale[0] - real.kerf;
  const alongY = (size) => (size + 0.2) * real.scale[1] - real.kerfY;
  const gauges = {
    'mdf-quarter': { width: alongX(50), height: alongY(12) },
    'mdf-quarter:y': { width: alongY(50), height: alongX(12) },
  };
  expect(fitQuestions(project).gauges.map(({ material }) => material)).toEqual(
    expect.arrayContaining(Object.keys(gauges)),
  );
  expect(fitTestChanges(project, { gauges })).toMatchObject(kerfs(0.12, 0.27));
  expect(fitTestChanges(project, { gauges: { 'mdf-quarter': { width: 50.08, height: 11.93 } } })).toMatchObject(
    kerfs(0.12, 0.27),
  );
});

test('the second kerf follows the first until it is set', () => {
  const kerfYOf = (changes) => evaluate(withChanges(projectWith({}), changes)).materials.get('mdf-quarter').kerfY;
  expect([kerfYOf({ 'materials.mdf-quarter.kerf': 0.31 }), kerfYOf(kerfs(0.31, 0.1))]).toEqual([0.31, 0.1]);
});
