import { expect, test } from 'vitest';
import { projectWith } from '../testing/evaluate-with.ts';
import { recall, rememberFrom, switchMachine } from './remembered.ts';
import { findKit } from '../kits/index.ts';

const measured = {
  'materials.mdf-eighth.thickness': 3.02,
  'fit.slip': 0.1,
  'machine.profile': 'k40',
  'machine.bedWidth': 300,
};
const project = projectWith({ ...measured, 'walls.perPlayer': 3 });
const workshop = rememberFrom(project);

test('measurements carry over to another kit, and the design does not', () => {
  expect(recall(workshop, findKit('divers-alarums'))).toEqual(measured);
});

test('a reset value is forgotten, and an untouched one is kept', () => {
  const later = rememberFrom(projectWith({ 'fit.slip': null }), workshop);
  expect(later.measured).not.toHaveProperty(['fit.slip']);
  expect(later.measured['materials.mdf-eighth.thickness']).toBe(3.02);
});

test('each machine keeps its own edits', () => {
  expect(switchMachine(project, 'epilog', workshop)).toEqual({
    'machine.name': null,
    'machine.profile': 'epilog',
    'machine.bedWidth': null,
  });
  expect(switchMachine(projectWith(), 'k40', workshop)).toEqual({
    'machine.name': null,
    'machine.profile': 'k40',
    'machine.bedWidth': 300,
  });
});

test('a damaged setting is left out', () => {
  expect(recall({ measured: { 'fit.slip': 'x', 'fit.press': 0.1 }, machines: {} }, findKit(project.kit))).toEqual({
    'fit.press': 0.1,
  });
});
