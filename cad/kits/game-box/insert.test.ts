import { readFileSync } from 'node:fs';
import { tableOfCells } from 'siegeworks/kit';
import { expect, test } from 'vitest';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { packedPieces } from '../../model/design/packing.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { writeProject } from '../../project/write.ts';
import { errorsOf } from '../../testing/evaluate-with.ts';
import { newProject } from '../index.ts';
import { readProject } from '../read-project.ts';

const SAMPLE = readFileSync(new URL('fixtures/insert.csv', import.meta.url), 'utf8');
const HEADINGS = 'Name,Count,Size,Kind,Tray';
const insert = (csv, values = {}) =>
  withChanges(newProject('game-box'), {
    'box.style': 'insert',
    'insert.inside': '287x287x68',
    'contents.table': tableOfCells(
      csv
        .trim()
        .split('\n')
        .map((line) => line.split(',')),
    ),
    ...values,
  });
const sample = evaluate(insert(SAMPLE));

test('the sample’s trays are named, share as the table says, and leave just room for the board and the rules', () => {
  const { trays, onTop } = sample.design.packing;
  const named = (name) => trays.find((tray) => tray.name === name);
  expect(sample.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(
    named('Bank')
      .compartments.map(({ holds }) => holds)
      .toSorted(),
  ).toEqual(['Coins', 'Gems', 'Wood']);
  expect(new Set(['Red', 'Blue', 'Green', 'Yellow'].map((name) => named(name).size.join())).size).toBe(1);
  expect(onTop).toEqual(['Board', 'Rule book']);
  expect(68 - 13 - Math.max(...trays.map(({ at, size }) => at[2] + size[2]))).toBeCloseTo(1, 0);
  const fronts = sample.design.parts.filter(({ marks }) => marks?.some(({ operation }) => operation === 'engrave'));
  expect(fronts.map(({ label }) => label.replace(/( tray)? front$/, '')).toSorted()).toEqual(
    trays.map(({ name }) => name).toSorted(),
  );
  expect(sample.design.steps.filter(({ text }) => text.includes('Make 4 in all'))).toHaveLength(1);
  expect(sample.design.steps).toHaveLength(trays.length - 3);
});

test('packed, no piece of a tray meets another, or anything that it holds', async () => {
  const { design, materials } = sample;
  expect(
    await findIntersections({ parts: design.parts, instances: packedPieces(design.instances) }, materials, 0),
  ).toEqual([]);
});

const places = ({ design }) =>
  design.packing.trays.map(({ name, at, size }) => `${name} ${at.join()} ${size.join('x')}`);

// A project saves what the trays are worked out from, so a change to the search needs a migration.
test('the sample’s trays are where saved projects have them', () => {
  expect(places(sample)).toMatchInlineSnapshot(`
    [
      "Spacer 0.7,165.4,0 209.6x120.9x32.4",
      "Yellow 210.8,143.7,0 75.5x142.6x27",
      "Action cards 0.7,0.7,0 209.6x164.2x54.1",
      "Green 210.8,0.7,0 75.5x142.6x27",
      "Bank 0.7,165.4,32.4 209.6x120.9x21.6",
      "Blue 210.8,143.7,27 75.5x142.6x27",
      "Red 210.8,0.7,27 75.5x142.6x27",
    ]
  `);
});

test.each([
  { 'materials.mdf-eighth.thickness': 2.9 },
  { 'materials.mdf-eighth.thickness': 3.35 },
  { 'machine.profile': 'omtech-k40-plus' },
])('%j moves no tray', (change) => {
  const evaluation = evaluate(insert(SAMPLE, change));
  expect([places(evaluation), evaluation.canExport]).toEqual([places(sample), true]);
});

test('its joints forgive a kerf and a sheet that are a little off', async () => {
  expect(await jointFaults(sample)).toEqual([]);
});

test('it is saved with its pins, and opens the same', () => {
  const project = insert(SAMPLE, { 'insert.pins': 'Bank: at 0.7 x 0.7; size 200 x 70', 'box.arrangement': 3 });
  const { trays } = evaluate(project).design.packing;
  expect(trays.find(({ name }) => name === 'Bank').size.slice(0, 2)).toEqual([200, 70]);
  expect(evaluate(readProject(writeProject(project))).design.packing.trays).toEqual(trays);
});

test('what does not fit says by how much, and each click cures it', () => {
  const project = insert(SAMPLE, { 'insert.inside': '287x287x55', 'box.material': 'ply-6mm' });
  const errors = errorsOf(evaluate(project));
  expect(errors[0].message).toMatch(/would have to be \d+ mm deeper/);
  expect(errors.map(({ fix }) => fix.label.split(' ')[0])).toEqual(expect.arrayContaining(['Let', 'Use', 'Leave']));
  for (const { fix } of errors)
    expect(evaluate(withChanges(project, fix.changes)).design.packing, fix.label).toBeDefined();
});

test.each([
  ['Bank: size 40 x 40', /too small for “Bank”/],
  ['Bnak: at 0 x 0', /Did you mean Bank/],
  ['Bank: at 280 x 0', /outside the room/],
  ['Bank: at 0 x 0\nRed: at 10 x 10', /each other’s way/],
])('the pin %j is refused, and one click takes it out', (pins, message) => {
  const [{ fix, ...found }] = errorsOf(evaluate(insert(SAMPLE, { 'insert.pins': pins })));
  expect(found.message).toMatch(message);
  expect(fix.changes['insert.pins'].length).toBeLessThan(pins.length);
});

test.each([
  ['Euro sleeved,', 100 * 0.65, 96],
  ['sleeved poker cards deck 50,', 50, 92],
  ['91 x 66 deck 4 cm,', 40, 91],
  ['66 x 91 x 30 whole deck,', 30, 91],
  ['0.3 x 63 x 88,', 30, 88],
])('100 cards of size %j are one deck', (cells, thickness, length) => {
  const { wells } = evaluate(insert(`${HEADINGS}\nEvents,100,${cells},`, { 'insert.inside': '130 x 100 x 75' })).design
    .packing;
  const deck = wells.reduce(
    (sum, { fullness, size, lying }) => sum + fullness * (lying === 'flat' ? size[2] : Math.min(size[0], size[1])),
    0,
  );
  expect(deck).toBeCloseTo(thickness, 3);
  expect(Math.max(...wells[0].size) - length).toBeGreaterThan(4);
});

test.each([
  ['Cards,100,91 x 66 x 60,cards,', /No card is 60 mm thick/],
  ['Coins,5,20 x 2,,', /a length, a width and a height/],
  ['60 coins,,20 x 20 x 2,,', /seems to hold a count/],
  ['Board,1,300 x 280 x 10,,', /“Board”.* 13 mm too large for the box/],
  ['Board,1,200 x 200 x 10,on top,Red', /in no tray/],
])('the row %j is refused', (row, message) => {
  expect(errorsOf(evaluate(insert(`${HEADINGS}\n${row}`)))).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

test('an empty count is one, with a warning where that is unlikely', () => {
  const { findings } = evaluate(
    insert(`${HEADINGS}\nEvents,,Euro,,\nBag,,90 x 60 x 20,,`, { 'insert.inside': '200x150x50' }),
  );
  expect(findings).toMatchObject([{ severity: 'warning', cell: { row: 2, column: 'Count' } }]);
});

test('a book that would leave wells open gets a cover under it', () => {
  const { packing } = evaluate(
    insert(`${HEADINGS}\nCoins,50,20 x 20 x 2,,\nRules,1,100 x 90 x 5,on top,`, { 'insert.inside': '150x100x30' }),
  ).design;
  expect(packing.onTop).toEqual(['the cover', 'Rules']);
});

test('more than 200 rows are refused before they are arranged', () => {
  const saved = JSON.parse(new TextDecoder().decode(writeProject(insert(SAMPLE))));
  saved.values['contents.table'].rows = Array.from({ length: 201 }, () => ['Cube', '1', '8 x 8 x 8']);
  expect(() => readProject(Buffer.from(JSON.stringify(saved)))).toThrow('201 rows, over the limit of 200');
});

test('a saved box keeps its dividers and its list, and says where a count was misread', () => {
  const others = 'Player 1: 30 x 30 x 10\ncubes x100: 8 x 8 x 8';
  const saved = {
    format: 'siegeworks-project',
    version: 2,
    kit: 'game-box',
    values: { 'contents.cards': 0, 'contents.others': others },
  };
  const project = readProject(Buffer.from(JSON.stringify(saved)));
  const { trays, compartments } = evaluate(project).design.packing;
  expect([trays, compartments.toSorted()]).toEqual([[], ['Cubes × 100', 'Player 1']]);
  expect(project.notices).toMatchObject([{ message: expect.stringContaining('cubes x100') }]);
});
