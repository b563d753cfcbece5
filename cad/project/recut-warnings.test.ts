import { expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';
import { withChanges } from './project.ts';
import { newProject } from '../kits/index.ts';

test('cutting only the cannons still warns of their energy, and cutting only walls does not', () => {
  const strong = withChanges(newProject(), {
    'spring.wireDiameter': 1.6,
    'cannon.drawStop': 13,
    'ball.material': 'steel',
  });
  const saidOf = (part) => evaluate(strong, { kind: 'recut', only: [{ part }] }).findings.map(({ message }) => message);
  expect(saidOf('cannon').join()).toMatch(/can carry 0\.2\d+ J.*injure an eye/);
  expect(saidOf('wall')).toEqual([]);
});
