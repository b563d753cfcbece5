import { expect, test } from 'vitest';
import { CATALOGUE } from '../model/materials/catalogue.ts';
import { allFromMaterial } from '../model/materials/material.ts';
import { shopMaterialOf } from '../model/materials/shop-material.ts';
import { newMaterialId } from '../model/materials/own.ts';
import { evaluate } from './evaluate.ts';
import { KITS, newProject } from '../kits/index.ts';
import { paramsOf, projectValues } from './params.ts';
import { readProject } from '../kits/read-project.ts';
import { setValues } from './set-values.ts';
import { writeProject } from './write.ts';

const cherry = setValues(newProject(), {
  'walls.material': 'my-cherry',
  'materials.my-cherry.thickness': '4,2 mm',
  'materials.my-cherry.name': 'Cherry <from Zoë>',
  'materials.my-cherry.substance': 'Solid wood',
  'materials.my-cherry.colour': '#934',
  'materials.my-cherry.stock': '450 x 150 mm @ 7',
});

test('a user’s material is cut, bought and shown like one of ours', () => {
  const { materials, layout, fields, canExport } = evaluate(cherry);
  expect(canExport).toBe(true);
  expect(materials.get('my-cherry')).toMatchObject({ name: 'Cherry <from Zoë>', colour: '#993344', thickness: 4.2 });
  expect(layout.purchases).toContainEqual(expect.objectContaining({ material: 'my-cherry', width: 450, price: 7 }));
  expect(fields.find(({ key }) => key === 'materials.my-cherry.thickness')).toMatchObject({
    label: 'Cherry <from Zoë>',
    applies: true,
  });
});

test.each(['Cherry', ''])('it travels inside the project, with the name “%s”', (name) => {
  const project = setValues(cherry, { 'materials.my-cherry.name': name });
  expect(readProject(writeProject(project)).values).toEqual(project.values);
});

test('a thicker sheet of it is cut more slowly', () => {
  const speedAt = (thickness: number) =>
    shopMaterialOf(projectValues(setValues(cherry, { 'materials.my-cherry.thickness': thickness })), 'my-cherry')
      .cutSpeed;
  expect(speedAt(6)).toBeLessThan(0.6 * speedAt(3));
});

test('a misspelt material is refused, and one in use cannot be removed', () => {
  expect(() => setValues(cherry, { 'materials.my-chery.kerf': 0.1 })).toThrow(/materials\.my-cherry\.kerf/);
  expect(() => setValues(cherry, { 'dice.material': 'my-oak' })).toThrow(/is not a choice/);
  expect(() => setValues(cherry, { 'materials.my-cherry.name': null })).toThrow(/walls\.material/);
});

test('any name gives an id of its own', () => {
  expect(newMaterialId('Érable 3 mm', [])).toBe('my-erable-3-mm');
  expect(newMaterialId('桜', ['my-material'])).toBe('my-material-2');
});

test.each(KITS.map(({ id }) => id))('%s can be made all from one material', (kit) => {
  const project = setValues(newProject(kit), allFromMaterial(paramsOf(newProject(kit)), 'basswood-3mm'));
  expect([...evaluate(project).materials.keys()]).toEqual(['basswood-3mm']);
});

test('no two materials share an id or a name', () => {
  expect(new Set(CATALOGUE.flatMap(({ id, name }) => [id, name])).size).toBe(2 * CATALOGUE.length);
});
