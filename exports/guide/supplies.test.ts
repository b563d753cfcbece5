import { expect, test } from 'vitest';
import { evaluateWith } from '../../cad/testing/evaluate-with.ts';
import { loadsOf } from '../sheets/run.ts';
import { suppliesOf, toolsOf } from './supplies.ts';

function suppliesFor(kit: string, values = {}) {
  const evaluation = evaluateWith(values, kit);
  return Object.fromEntries(
    suppliesOf(evaluation, loadsOf(evaluation)).map(([item, use]) => [item.split(/[ ,]/, 2).join(' ').trim(), use]),
  );
}

test('a step that forbids glue or paint does not call for it', () => {
  expect(suppliesFor('war-of-the-roses')).toEqual({
    'Wood glue': 'steps 2, 7, 9 and 10',
    Calipers: 'step 5',
    'Stiff plastic': 'step 5',
    Tape: 'steps 8 and 14',
    'Ink or': 'step 3',
    'Eye protection': 'step 4',
  });
  expect(suppliesFor('shot-in-the-dark')).toMatchObject({ 'Stain or': 'step 4', Paint: 'steps 5 and 6' });
});

test('supplies follow the kit and its construction', () => {
  expect(Object.keys(suppliesFor('divers-alarums'))).toEqual(
    expect.arrayContaining(['Scrap board', 'A skewer', 'Tape', 'Candle wax', 'Card for']),
  );
  expect(suppliesFor('bricks', { 'brick.construction': 'hollow' })).toHaveProperty('Scales', 'step 2');
  expect(suppliesFor('bricks', { 'brick.construction': 'solid' })).not.toHaveProperty('Wood glue');
});

test('supplies are the ones that steps declare, whatever their words say', () => {
  const evaluation = evaluateWith({}, 'war-of-the-roses');
  const steps = [
    { id: 'a', title: 'Lid', text: 'Do not glue or paint the lid.', buildsOn: [] },
    { id: 'b', title: 'Base', text: 'Line the base.', buildsOn: [], supplies: ['Green felt'] },
  ];
  expect(suppliesOf({ ...evaluation, design: { ...evaluation.design, steps } }, [])).toEqual([
    ['Green felt', 'step 2'],
  ]);
});

test('tools follow from how the kit is made', () => {
  const toolsFor = (values) => {
    const evaluation = evaluateWith(values, 'war-of-the-roses');
    return toolsOf(evaluation, loadsOf(evaluation)).join();
  };
  expect(toolsFor({ 'cannon.action': 'turned' })).toMatch(/Calipers.*lathe.*screwdriver.*Clamps/);
  expect(toolsFor({ 'cannon.action': 'latched' })).not.toMatch(/lathe|printer|saw/);
});
