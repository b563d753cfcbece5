import { beforeEach, expect, test } from 'vitest';
import { newProject } from '../../cad/kits/index.ts';
import {
  abandonGesture,
  changeValues,
  currentProject,
  endGesture,
  onEdit,
  redo,
  replaceProject,
  undo,
} from './project.ts';

const values = () => currentProject().values;

beforeEach(() => replaceProject(newProject()));

test('a gesture is one undo step, and the next drag of the same slider is another', () => {
  const first = currentProject();
  for (const a of [1, 2, 3]) changeValues({ a }, 'slide a');
  endGesture();
  for (const a of [4, 5]) changeValues({ a }, 'slide a');
  undo();
  expect(values()).toEqual({ a: 3 });
  undo();
  expect(currentProject()).toBe(first);
  redo();
  redo();
  expect(values()).toEqual({ a: 5 });
});

test('a change that changes nothing is no step', () => {
  changeValues({ a: 1 });
  changeValues({ a: 1, b: null });
  undo();
  expect(values()).toEqual({});
});

test('an abandoned gesture can be neither undone nor redone, and takes no earlier step with it', () => {
  changeValues({ a: 1 });
  abandonGesture('type b');
  changeValues({ b: 2 }, 'type b');
  changeValues({ b: 25 }, 'type b');
  abandonGesture('type b');
  redo();
  expect(values()).toEqual({ a: 1 });
  undo();
  expect(values()).toEqual({});
});

test('an abandoned gesture leaves what could be redone before it', () => {
  changeValues({ a: 1 });
  undo();
  changeValues({ b: 2 }, 'type b');
  abandonGesture('type b');
  redo();
  expect(values()).toEqual({ a: 1 });
});

test('opening a project is no edit, and cannot be undone', () => {
  const heard: unknown[] = [];
  onEdit((project) => heard.push(project.values));
  changeValues({ a: 1 });
  replaceProject({ ...newProject(), values: { b: 2 } });
  undo();
  expect(values()).toEqual({ b: 2 });
  expect(heard).toEqual([{ a: 1 }]);
});
