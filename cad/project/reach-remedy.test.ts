import { expect, test } from 'vitest';
import { presets } from '../kits/war-of-the-roses/presets.ts';
import { evaluate } from './evaluate.ts';
import { findKit, newProject } from '../kits/index.ts';
import { withChanges } from './project.ts';

const kit = findKit('war-of-the-roses');
const home = withChanges(newProject(kit), kit.presets.find(({ id }) => id === 'home').changes);
const reachOf = (project) => evaluate(project).findings.find(({ message }) => message.includes("cannon's reach"));

test('a cannon that shoots over the whole board is never told to shoot harder', () => {
  const { message, remedy } = reachOf(withChanges(home, { 'spring.wireDiameter': 1.6, 'cannon.drawStop': 13 }));
  expect(message).toContain('Rows 1 to 10 of 10');
  expect(remedy).toMatch(/too far\. Shorten/);
});

test('a latched cannon whose typed stop is too short for Balanced is offered a stop that reaches every row', () => {
  const balanced = withChanges(home, { ...presets.balanced.values, 'cannon.drawStop': 8 });
  const { remedy, fix } = reachOf(balanced);
  expect(remedy).toMatch(/^Lengthen/);
  expect(reachOf(withChanges(balanced, fix.changes))).toBeUndefined();
});
