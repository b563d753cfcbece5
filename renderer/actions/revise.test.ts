import { beforeEach, expect, test } from 'vitest';
import { newProject } from '../../cad/kits/index.ts';
import { useEvaluations, whileBusy } from '../store/evaluation.ts';
import { changeValues, currentProject, replaceProject } from '../store/project.ts';
import { revise, revisionsLanded } from './revise.ts';

const values = () => currentProject().values;
const land = (changes) => changeValues(changes);
const doubleA = async (project) => ({ b: 2 * project.values.a });

beforeEach(() => replaceProject({ ...newProject(), values: { a: 1 } }));

test('an answer for a project that has been edited since is worked out again', async () => {
  await revise((project) => {
    changeValues({ a: 5 });
    return doubleA(project);
  }, land);
  expect(values()).toEqual({ a: 5, b: 10 });
});

test('each revision starts from the one before, and is told of the user’s edits alone', async () => {
  const told = [];
  const telling = (changes, edited) => {
    told.push([...edited]);
    land(changes);
  };
  void revise(async () => ({ a: 3 }), telling);
  changeValues({ c: 1 });
  void revise(doubleA, telling);
  changeValues({ d: 1 });
  await revisionsLanded();
  expect(values()).toEqual({ a: 3, b: 6, c: 1, d: 1 });
  expect(told).toEqual([['c', 'd'], ['d']]);
});

test('nothing lands in a project that has been opened since', async () => {
  const answer = await revise((project) => {
    replaceProject({ ...newProject(), values: { a: 7 } });
    return doubleA(project);
  }, land);
  expect([answer, values()]).toEqual([undefined, { a: 7 }]);
});

test('one that fails says so, and holds up no other', async () => {
  const failed = revise(() => Promise.reject(new Error('No answer.')), land);
  const next = revise(doubleA, land);
  await expect(failed).rejects.toThrow('No answer.');
  await next;
  expect(values()).toEqual({ a: 1, b: 2 });
});

test('the window stays busy until it has landed, though other work ends first', async () => {
  let busyMeanwhile;
  await revise(async (project) => {
    await whileBusy(async () => undefined);
    busyMeanwhile = useEvaluations.getState().busy;
    return doubleA(project);
  }, land);
  expect([busyMeanwhile, useEvaluations.getState().busy]).toEqual([true, false]);
});
