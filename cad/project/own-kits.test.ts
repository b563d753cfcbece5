import { expect, test } from 'vitest';
import { bricks } from '../kits/bricks/kit.ts';
import { compareOptions } from '../studies/compare.ts';
import { evaluate } from '../library.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { setValues } from './set-values.ts';
import { writeProject } from './write.ts';

const mine = { ...bricks, id: 'mine', name: 'Mine' };

test('a project keeps a kit that is not built in through edits, studies, saving and opening', () => {
  const project = setValues(newProject(mine), { 'brick.size': 'mini' });
  expect(evaluate(project).kit.name).toBe('Mine');
  expect(compareOptions(project)).toBeDefined();
  const opened = readProject(writeProject(project), [mine]);
  expect(opened.values).toEqual({ 'brick.size': 'mini' });
  expect(evaluate(opened).kit.name).toBe('Mine');
});

test('an evaluation of such a project can still be sent to another thread, where the kit is an argument', () => {
  const { project } = structuredClone(evaluate(newProject(mine)));
  expect(() => evaluate(project)).toThrow(/no kit “mine”/);
  expect(evaluate(project, { kind: 'kit' }, [mine]).kit.name).toBe('Mine');
});
