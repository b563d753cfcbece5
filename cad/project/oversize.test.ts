import { expect, test } from 'vitest';
import { evaluateWith } from '../testing/evaluate-with.ts';

const SMALL_BED = { 'machine.bedWidth': 495, 'machine.bedHeight': 279 };

test.each([
  ['cannon.trailLength', { 'cannon.trailLength': 600, 'cannon.maxElevation': 60 }],
  ['cannon.trailLength', { 'cannon.trailLength': 600, 'cannon.action': 'latched' }],
  [
    'band.length',
    {
      'band.length': 200,
      'band.lightLength': 250,
      'band.heavyLength': 380,
      'spring.type': 'band',
      'cannon.action': 'latched',
      'board.plateSize': 150,
      'machine.bedWidth': 220,
      'machine.bedHeight': 220,
    },
  ],
])('a part that is too large for the bed blames %s, and resetting that cures it', (parameter, changes) => {
  const tooLarge = (values) => evaluateWith(values).findings.filter(({ message }) => message.includes('laser’s bed'));
  const values = { ...SMALL_BED, ...changes };
  const [found] = tooLarge(values);
  expect(found).toMatchObject({ severity: 'error', parameter });
  expect(found.remedy).not.toContain(parameter);
  expect(tooLarge({ ...values, ...found.fix!.changes })).toEqual([]);
});
