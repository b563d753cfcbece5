import { expect, test } from 'vitest';
import { KITS, newProject } from '../../kits/index.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { findParam, readValue } from './read.ts';
import { showValue } from './show.ts';
import { checkValue } from './validate.ts';

const params = paramsOf(newProject());
const read = (key, text, units) => readValue(findParam(params, key), text, units);

test('a value out of range is refused with the range, in the units that are showing', () => {
  expect(() => read('materials.mdf-quarter.thickness', '0')).toThrow(
    '0 mm is too small. Use a value from 1 mm to 15 mm.',
  );
  expect(() => read('materials.mdf-quarter.thickness', '6', 'in')).toThrow(/6 in is too large.*0\.5906 in/);
});

test('a mistyped key or choice suggests the right one', () => {
  expect(() => findParam(params, 'board.platesize')).toThrow('Did you mean board.plateSize?');
  expect(() => findParam(params, 'materials.mdf-quater.thicknes')).toThrow(
    'Did you mean materials.mdf-quarter.thickness?',
  );
  expect(() => read('machine.profile', 'glowforg')).toThrow('Did you mean glowforge?');
});

test('choices, switches and colours are read in any case', () => {
  expect(read('machine.profile', ' K40 ')).toBe('k40');
  expect(read('materials.mdf-eighth.grainLock', 'Yes')).toBe(true);
  expect(read('machine.scoreColour', '0f0')).toBe('#00FF00');
  expect(read('walls.width', 'Auto')).toBeNull();
  expect(read('houses.york.name', 'auto')).toBe('auto');
});

test('stock is read with its units, prices and counts', () => {
  expect(read('materials.mdf-quarter.stock', '22 x 12 in @ $5.50, 2 of 60,5cm×30cm; 300x200')).toEqual([
    { width: 558.8, height: 304.8, price: 5.5 },
    { width: 605, height: 300, count: 2 },
    { width: 300, height: 200 },
  ]);
  expect(() => read('materials.mdf-quarter.stock', 'none')).toThrow(/Give one at least/);
  expect(() => read('materials.mdf-quarter.stock', '300')).toThrow(/is not a size/);
});

test.each(KITS.map(({ id }) => id))(
  '%s has unique keys, and defaults within their limits that read back as shown',
  (kit) => {
    const all = paramsOf(newProject(kit));
    expect(new Set(all.map(({ key }) => key)).size).toBe(all.length);
    const values = projectValues(newProject(kit));
    for (const param of all.filter(({ control }) => !['artwork', 'font', 'table'].includes(control.kind))) {
      expect(checkValue(param.control, values.get(param)), param.key).toEqual(values.get(param));
      for (const units of ['mm', 'in']) {
        const shown = showValue(param, values.get(param), units);
        expect(showValue(param, readValue(param, shown, units), units), param.key).toBe(shown);
      }
    }
  },
);

test('sheets of “12 x 12” are not taken for millimetres, and a group’s name leads to its first parameter', () => {
  const sheets = { control: { kind: 'stock', owned: false } };
  expect(() => readValue(sheets, '600 x 400; 12 x 12', 'mm')).toThrow('like 12 x 12 in');
  expect(readValue(sheets, '80 x 80 mm', 'mm')).toEqual([{ width: 80, height: 80 }]);
  expect(() => findParam([{ key: 'machine.profile' }, { key: 'machine.air' }], 'machine')).toThrow('machine.profile?');
});
