import { isMade } from '../../cad/model/design/part.ts';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../cad/project/evaluate.ts';
import { KITS, newProject } from '../../cad/kits/index.ts';
import { readValue } from '../../cad/base/params/read.ts';
import { showValue } from '../../cad/base/params/show.ts';
import { checkValue } from '../../cad/base/params/validate.ts';
import { withChanges } from '../../cad/project/project.ts';
import { tidy } from '../../cad/base/units/units.ts';
import { presetChanges, presetInUse } from '../../cad/studies/workshop/presets.ts';
import { fieldsOfPart, searchFields, sectionsOf, withLabels } from './sections.ts';
import { sliderRange, suitsSlider } from './slider-range.ts';

describe.each(KITS.map(({ id }) => id))('the form of %s', (kit) => {
  const { fields, materials, design, kit: info } = evaluate(newProject(kit));
  const shown = fields.filter((field) => field.applies);

  test('starts with the thickness of every material in use', () => {
    expect(sectionsOf(shown)[0].fields.map(({ key }) => key)).toEqual(
      expect.arrayContaining([...materials.keys()].map((id) => `materials.${id}.thickness`)),
    );
  });

  test('finds each field by its label, and has something to edit for each part that is made', () => {
    for (const field of shown) expect(searchFields(shown, field.label.toUpperCase())).toContain(field);
    for (const part of design.parts.filter(isMade)) expect(fieldsOfPart(shown, part), part.name).not.toEqual([]);
  });

  test.each(['mm', 'in'] as const)('reads back every number that it shows in %s', (units) => {
    for (const field of shown.filter(({ control }) => control.kind === 'number')) {
      const text = showValue(field, field.value, units);
      expect(showValue(field, readValue(field, text, units), units), field.key).toBe(text);
    }
  });

  test.each(['mm', 'in'] as const)('takes every limit that it states in %s', (units) => {
    for (const field of fields.filter(({ control }) => control.kind === 'number')) {
      for (const limit of [field.control.min, field.control.max]) {
        const text = showValue(field, limit, units);
        expect(showValue(field, readValue(field, text, units), units), field.key).toBe(text);
      }
    }
  });

  test.each(['mm', 'in'] as const)('has sliders that stop only on allowed values in %s', (units) => {
    for (const { key, control } of fields.filter(suitsSlider)) {
      const { min, max, step } = sliderRange(control, units);
      expect(max, key).toBeGreaterThan(min);
      for (const value of [min, tidy(min + step), max]) expect(checkValue(control, value), key).toBe(value);
    }
  });

  test('recognises each preset, whichever came before it', () => {
    let project = newProject(kit);
    for (const preset of info.presets.toReversed()) {
      project = withChanges(project, presetChanges(preset, info.presets, evaluate(project).fields));
      expect(presetInUse(info.presets, evaluate(project).fields)?.id).toBe(preset.id);
    }
  });
});

test.each([
  ['bricks', { 'brick.marking': 'text', 'brick.texts': 'Mine' }, ['travel', 'forfeits', 'large', 'original']],
  ['shot-in-the-dark', { 'screen.material': 'ply-eighth' }, ['travel', 'large', 'original']],
])('the presets of %s leave what the user wrote or owns', (kit, own, ids) => {
  let project = withChanges(newProject(kit), own);
  const key = Object.keys(own).at(-1);
  for (const id of ids) {
    const { fields, kit: info } = evaluate(project);
    const preset = info.presets.find((each) => each.id === id);
    project = withChanges(project, presetChanges(preset, info.presets, fields));
    expect(project.values[key], id).toBe(own[key]);
    if (id === 'travel') expect(project.values).toMatchObject(own);
  }
});

test('a stated limit is taken, and the next value beyond it is not', () => {
  const control = { kind: 'number', quantity: 'length', min: 25, max: 1000 };
  expect(readValue({ control }, '39.3701 in')).toBe(1000);
  expect(() => readValue({ control }, '39.3702', 'in')).toThrow('too large');
});

test('a message names a parameter by its label', () => {
  const { fields } = evaluate(newProject());
  expect(withLabels('Make it narrower (pieces.pegWidth), or see kit.siege.json.', fields)).toBe(
    'Make it narrower (“Peg width”), or see kit.siege.json.',
  );
});

test('what was kept out of one preset’s box goes back in with the next', () => {
  const { presets } = evaluate(newProject()).kit;
  const choose = (project, id) =>
    withChanges(
      project,
      presetChanges(
        presets.find((preset) => preset.id === id),
        presets,
        evaluate(project).fields,
      ),
    );
  const home = withChanges(choose(newProject(), 'home'), { 'box.leaveOut': 'plate' });
  expect(presetInUse(presets, evaluate(home).fields).id).toBe('home');
  expect(choose(home, 'original').values['box.leaveOut']).toBe('');
});
