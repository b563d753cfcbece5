import { expect, test } from 'vitest';
import { readShots, withShotChoices } from './shot-table.ts';
import { inWindowUnits } from './shot-text.ts';

const shotsOf = (...args: Parameters<typeof readShots>) =>
  readShots(...args).shots.map(({ draw, elevation, range }) => [draw, elevation, range]);

test('German headings are read', () => {
  expect(shotsOf('Auszug (mm);Winkel;Weite (cm)\n3,5;20;17,2')).toEqual([[3.5, 20, 172]]);
});

test('bare ranges follow the units of the window that they were typed in', () => {
  const typed = inWindowUnits('5 20 10', '', 'in');
  expect(shotsOf(typed)).toEqual([[5, 20, 254]]);
  expect(shotsOf(inWindowUnits(`${typed}\n5 20 30 cm`, typed, 'mm'))).toEqual([
    [5, 20, 254],
    [5, 20, 300],
  ]);
  expect(shotsOf(withShotChoices(typed, { units: { draw: 'cm' } }))).toEqual([[50, 20, 254]]);
  expect(shotsOf(inWindowUnits('5 20 254', '', 'mm'))).toEqual([[5, 20, 254]]);
});

test('a saved table in mm stays in mm when it is corrected in an inch window', () => {
  expect(shotsOf(inWindowUnits('5,20,255', '5,20,254', 'in'))).toEqual([[5, 20, 255]]);
});

test('a latched cannon’s shots may name the notch', () => {
  const table = 'Notch,Elevation,Range\n2,30,400\n4,30,900';
  const { shots, findings } = readShots(table, {}, { drawnBy: 'notch', draws: [4, 6, 8] });
  expect(shots).toMatchObject([{ draw: 6 }]);
  expect(findings[0].message).toBe('Line 3: This cannon has no notch 4. Its notches are 1 to 3.');
  expect(() => readShots(table)).toThrow(/Give the draw in mm/);
});
