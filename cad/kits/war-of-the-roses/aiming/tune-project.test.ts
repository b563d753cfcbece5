import { describe, expect, it } from 'vitest';
import { evaluate } from '../../../project/evaluate.ts';
import type { Changes } from '../../../base/params/types.ts';
import { withChanges } from '../../../project/project.ts';
import { newProject } from '../../index.ts';
import { cannonOf } from './cannon-of.ts';
import { rangeCard } from '../cannon/drive/range-card.ts';
import type { Hold } from './tune-choices.ts';
import { tuneProject, type CannonReport } from './tune-project.ts';

const projectWith = (changes: Changes) => withChanges(newProject(), changes);
const worst = ({ rows }: CannonReport, key: 'chance' | 'drawLeeway') => Math.min(...rows.map((row) => row[key]));

it('reaches every row with the default cannon, even at an efficiency of 0.8 and 0.3 N of friction', () => {
  const { setup } = cannonOf(evaluate(projectWith({ 'cannon.efficiency': 0.8, 'cannon.friction': 0.3 })));
  expect(rangeCard(setup).filter(({ setting }) => !setting)).toEqual([]);
});

describe('tuning', () => {
  it('makes the default cannon more forgiving by changing its parts, and then leaves it alone', () => {
    const project = projectWith({ 'cannon.calibrated': true, 'plunger.mass': 8 });
    const { before, after, changes } = tuneProject(project);
    expect(worst(after, 'drawLeeway')).toBeGreaterThan(1.5 * worst(before, 'drawLeeway'));
    expect(worst(after, 'chance')).toBeGreaterThan(worst(before, 'chance'));
    expect(changes).toMatchObject({ 'plunger.mass': null, 'cannon.calibrated': false });

    const tuned = evaluate(withChanges(project, changes));
    const plungerOf = ({ design }: typeof tuned) => design.parts.find(({ name }) => name.includes('plunger'));
    expect(tuned.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
    const rubber = tuned.design.parts.find(({ name }) => name === 'cannon-stop');
    expect(plungerOf(tuned).mass + rubber.mass).toBeCloseTo(after.plungerMass, 1);
    expect(plungerOf(tuned)).not.toEqual(plungerOf(evaluate(project)));
    expect(tuneProject(tuned.project).changes).toEqual({});
  });

  it('covers a deep board with a steel ball, under the energy limit', () => {
    const { before, after } = tuneProject(projectWith({ 'board.rows': 5, 'ball.material': 'steel' }));
    expect(worst(before, 'chance')).toBe(0);
    expect(worst(after, 'chance')).toBeGreaterThan(0.3);
    expect(after.greatestEnergy).toBeLessThan(0.08);
  });

  it.each<Changes>([{ 'spring.definedBy': 'rate' }, { 'spring.definedBy': 'wire' }, { 'spring.type': 'metric-12' }])(
    'leaves a finished spring as it is: %j',
    (spring) => {
      const { before, after, findings } = tuneProject(projectWith(spring));
      expect(findings.map(({ severity }) => severity)).not.toContain('error');
      expect([after.spring, after.coils, after.springRate]).toEqual([before.spring, before.coils, before.springRate]);
    },
  );

  it.each(['metric-8', 'band'])('makes a latched cannon with a %s cover the enemy half', (type) => {
    const project = projectWith({ 'cannon.action': 'latched', 'spring.type': type, 'cannon.drawStop': 8 });
    const { before, after, changes } = tuneProject(project);
    expect([worst(before, 'chance'), worst(after, 'chance') > 0.5]).toEqual([0, true]);
    expect(Object.keys(changes)).not.toContain('spring.type');
  });

  it('does not pass off the same parts, with their weighed mass forgotten, as a tuning', () => {
    expect(tuneProject(projectWith({ 'plunger.mass': 30 }), { holds: ['spring', 'plunger', 'stop'] }).changes).toEqual(
      {},
    );
  });

  it('holds what it is told to', () => {
    const { before, after } = tuneProject(projectWith({}), { holds: ['plunger', 'stop'] });
    expect([after.plunger, after.drawStop]).toEqual([before.plunger, before.drawStop]);
  });

  it.each<[Changes, Hold[] | undefined, RegExp]>([
    [{ 'ball.mass': 200 }, undefined, /ball of 200 g needs about/],
    [{ 'spring.pitch': 1 }, undefined, /spring cannot be compressed/],
    [{ 'cannon.friction': 40 }, ['spring'], /40 N of friction/],
    [{ 'cannon.action': 'latched', 'ball.material': 'steel', 'board.rows': 4 }, ['spring'], /third of what its sheet/],
    [{ 'spring.rate': 0.02 }, undefined, /spring is too weak/],
    [{ 'spring.pitch': 1.6, 'ball.material': 'steel' }, ['spring'], /compressed farther than it can bear/],
    [{ 'ball.material': 'steel', 'cannon.drawStop': 18 }, ['spring', 'plunger', 'stop'], /against a limit of 0.08 J/],
  ])('changes nothing when no cannon will do, and names the cause: %j', (values, holds, cause) => {
    const { changes, findings } = tuneProject(projectWith(values), { holds });
    expect(changes).toEqual({});
    expect(findings).toMatchObject([{ severity: 'error', message: expect.stringMatching(cause) }]);
  });
});
