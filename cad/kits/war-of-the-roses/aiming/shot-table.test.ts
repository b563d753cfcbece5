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

test('a table that is pasted over another takes the window’s units, even under the same header', () => {
  const header = 'Draw, Elevation, Range\n';
  const inInches = inWindowUnits(`${header}5, 20, 10`, '', 'in');
  for (const before of [inInches, `${header}5, 20, 254`, '5\n'])
    expect(shotsOf(inWindowUnits(`${header}6, 25, 20`, before, 'in'))).toEqual([[6, 25, 508]]);
  expect(shotsOf(inWindowUnits(`${header}5, 20, 10\n6, 25, 20`, inInches, 'in'))[1]).toEqual([6, 25, 508]);
  expect(shotsOf(inWindowUnits(`${header}6, 25, 500`, inInches, 'mm'))).toEqual([[6, 25, 500]]);
});

test.each([
  ['Draw,Elevation,Range\n#DIV/0!,#DIV/0!,#DIV/0!', 2],
  ['Range;Draw;Elevation\n#WERT!;5;20', 2],
  ['Draw,Elevation,Range\n# a remark\n#N/A,20,300', 3],
  ['#DIV/0!,#DIV/0!,#DIV/0!', 1],
  ['5,20,#REF!', 1],
])('a spreadsheet’s failed cell is named: %j', (start, line) => {
  const { shots, findings } = readShots(`${start}\n${start.includes(';') ? '300;5;20' : '5,20,300'}`);
  expect(shots).toMatchObject([{ draw: 5, range: 300 }]);
  expect(findings).toMatchObject([{ message: expect.stringMatching(`^Line ${line}: “#`) }]);
});
