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

test('a finding holds for its family, whichever parameter it names', () => {
  const banded = withChanges(newProject(), { 'cannon.action': 'latched', 'spring.type': 'band' });
  const named = (part) => evaluate(banded, { kind: 'recut', only: [{ part }] }).findings.map((one) => one.parameter);
  expect(named('cannon')).toContain('band.lightLength');
  expect(named('cannon-wheel')).toContain('band.lightLength');
  expect(named('wall')).toEqual([]);
});

test('a latch that may break is not exported, whole or alone', () => {
  const brittle = withChanges(newProject(), { 'cannon.action': 'latched', 'cannon.barrelMaterial': 'acrylic-red' });
  for (const job of [{ kind: 'kit' }, { kind: 'recut', only: [{ part: 'cannon' }] }]) {
    const { canExport, findings } = evaluate(brittle, job);
    expect([canExport, findings[0].message]).toEqual([false, expect.stringContaining('may break and let it go')]);
  }
});
