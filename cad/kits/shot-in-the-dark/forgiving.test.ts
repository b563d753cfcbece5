import { expect, it } from 'vitest';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { ERRORS } from '../../model/mechanisms/tolerance.ts';
import { across, AS_RELEASED, CONSTRUCTIONS, evaluateKit, span, upward } from '../bricks/testing/evaluate-kit.ts';

const BRICKS = [
  ...CONSTRUCTIONS.map((construction) => ({ 'brick.construction': construction })),
  { 'brick.lamination': 'single' },
  { 'brick.construction': 'solid', 'brick.source': 'cut' },
];
const MARKED = { 'brick.count': 4, 'brick.marking': 'text', 'brick.texts': 'Ann', 'brick.textFace': 'side' };
const SPLIT_WALL = { 'brick.construction': 'printed', 'machine.bedWidth': 300, 'machine.bedHeight': 200 };

/** With no step's glue to excuse it, a joint passes only if it has the room to go together at every error. */
function unglued(evaluation) {
  const steps = evaluation.design.steps.map((step) => ({ ...step, supplies: [] }));
  return { ...evaluation, design: { ...evaluation.design, steps } };
}

it.each(BRICKS)('bricks of %o go together with the kerf and each sheet off', async (changes) => {
  expect(await jointFaults(unglued(evaluateKit('bricks', { ...MARKED, ...changes })))).toEqual([]);
});

it.each([{}, { ...SPLIT_WALL, 'screen.material': 'acrylic-black', 'workers.red.material': 'ply-quarter' }])(
  'so does Shot In The Dark with %o',
  async (changes) => {
    expect(await jointFaults(unglued(evaluateKit('shot-in-the-dark', changes)))).toEqual([]);
  },
);

it('as the press fits of a saved project do not', async () => {
  const faults = await jointFaults(
    evaluateKit('shot-in-the-dark', { 'brick.construction': 'printed', ...AS_RELEASED }),
  );
  expect(faults).toContainEqual(expect.stringContaining('Wall foot'));
});

it('no finger of a hollow brick stands out of a sliding face when its sheet is thin', async () => {
  const piece = await cutPieces(evaluateKit('bricks', { 'brick.count': 1, 'brick.construction': 'hollow' }));
  const [face, side, end] = ['brick-face', 'brick-side-a', 'brick-end-1'].map(piece);
  const outside = (shoulders) => span(shoulders) + 2 * (3.175 - ERRORS.thickness);
  expect(boundsOf(side.outline).height).toBeLessThan(outside(upward(side, 0)));
  for (const fingers of [boundsOf(face.outline).height, boundsOf(end.outline).width])
    expect(fingers).toBeLessThan(outside(upward(face, across(side, 7)[0] + 1)));
});

it('the wall leans less than a degree in its feet at the loosest, and the feet and figures follow the grain', async () => {
  const evaluation = evaluateKit('shot-in-the-dark', SPLIT_WALL);
  const foot = (await cutPieces(evaluation))('screen-foot');
  const { maxY } = boundsOf(foot.outline);
  const play = span(across(foot, maxY - 2), 1) + ERRORS.kerf - (3.175 - ERRORS.thickness);
  expect(play / (maxY - upward(foot, 0)[1])).toBeLessThan(Math.PI / 180);
  const grains = evaluation.design.parts.flatMap(({ name, grain }) => (grain ? `${name.split('-')[0]} ${grain}` : []));
  expect(new Set(grains)).toEqual(new Set(['general y', 'worker y', 'screen x']));
});
