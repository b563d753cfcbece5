import { DOMParser } from '@xmldom/xmldom';
import { expect, test } from 'vitest';
import { boundsOf, centreOf, lengthOf } from '../cad/base/geometry/measure.ts';
import { shopMaterialOf } from '../cad/model/materials/shop-material.ts';
import { projectValues } from '../cad/project/params.ts';
import { withChanges } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { readProject } from '../cad/kits/read-project.ts';
import { switchLaser, withWorkshop } from '../cad/studies/workshop/copy.ts';
import { withEdit } from '../cad/studies/workshop/edits.ts';
import { NEW_WORKSHOP } from '../cad/studies/workshop/workshop.ts';
import { writeProject } from '../cad/project/write.ts';
import { testCardChanges, testCardOf } from '../cad/studies/test-card.ts';
import { testCardFiles } from './test-card.ts';
import { readGcode } from './testing/gcode.ts';
import { textOf } from './testing/read-back.ts';

const PLY = 'ply-eighth';
const diode = withChanges(newProject(), { 'machine.profile': 'grbl' });
const isTested = (project) => shopMaterialOf(projectValues(project), PLY).cutTested;
const tested = withChanges(diode, testCardChanges(diode, PLY, { square: 'v5' }));

test('each square is burnt with just the settings that naming it gives, where its row and column say', () => {
  const card = testCardOf(diode, PLY);
  const moves = readGcode(textOf(testCardFiles(card), 'test-card-ply-eighth.gcode'));
  const cuts = moves.filter(({ operation, power }) => operation === 'cut-inner' && power > 0);
  const all = boundsOf(cuts.flatMap(({ points }) => points));
  card.squares.forEach((row, down) =>
    row.forEach(({ name }, across) => {
      const own = cuts.filter(({ points }) => {
        const [x, y] = centreOf(boundsOf(points));
        return (
          Math.floor((5 * (x - all.minX)) / (all.width + 0.1)) === across &&
          Math.floor((4 * (all.maxY - y)) / (all.height + 0.1)) === down
        );
      });
      const { cutPower, cutSpeed, cutPasses } = shopMaterialOf(
        projectValues(withChanges(diode, testCardChanges(diode, PLY, { square: name }))),
        PLY,
      );
      expect([...new Set(own.map(({ power, feed }) => `${power} ${feed}`))]).toEqual([
        `${10 * cutPower} ${60 * cutSpeed}`,
      ]);
      expect(own.reduce((sum, { points }) => sum + lengthOf(points), 0)).toBeCloseTo(28 * cutPasses, 3);
    }),
  );
  for (const setting of ['power', 'speed', 'passes'])
    expect(new Set(card.squares.flat().map((square) => square[setting])).size).toBeGreaterThan(1);
  const { maxX, maxY } = boundsOf(moves.filter(({ power }) => power > 0).flatMap(({ points }) => points));
  expect([maxX < card.size.width, maxY < card.size.height]).toEqual([true, true]);
});

test('a lab’s machine gets the card as a LightBurn project, within its thirty layers', () => {
  const files = testCardFiles(testCardOf(newProject(), PLY));
  expect(files.map(({ path }) => path)).toEqual(['test-card-ply-eighth.lbrn2']);
  const settings = [
    ...new DOMParser().parseFromString(textOf(files, files[0].path), 'text/xml').getElementsByTagName('CutSetting'),
  ];
  const indices = settings.map((setting) => Number(setting.getElementsByTagName('index')[0].getAttribute('Value')));
  expect(indices).toEqual([...Array(29).keys(), 30]);
});

test('a square means the same once the card has moved to the new settings', () => {
  expect(testCardChanges(tested, PLY, { square: 'V5' })).toEqual(testCardChanges(diode, PLY, { square: 'V5' }));
});

test('the result is saved, and remembered for that machine alone', () => {
  expect([isTested(diode), isTested(tested), isTested(readProject(writeProject(tested)))]).toEqual([false, true, true]);
  const workshop = withEdit({ ...NEW_WORKSHOP, laser: 'grbl' }, diode, tested);
  expect(isTested(withWorkshop(newProject('bricks'), workshop))).toBe(true);
  const away = switchLaser(tested, workshop, 'ortur-lm3');
  expect(isTested(away)).toBe(false);
  expect(isTested(switchLaser(away, workshop, 'grbl'))).toBe(true);
});

test.each([
  [{ 'materials.ply-eighth.cutPower': 90 }, false],
  [{ 'materials.ply-eighth.cutPasses': 4 }, false],
  [{ 'materials.ply-eighth.thickness': 4 }, false],
  [{ 'machine.power': 20 }, false],
  [{ 'machine.profile': 'ortur-lm3' }, false],
  [{ 'materials.ply-eighth.thickness': 2.9 }, true],
])('after %j, tested is %s', (changes, expected) => {
  expect(isTested(withChanges(tested, changes))).toBe(expected);
});

test('a wrong square, power or material is refused with the reason', () => {
  expect(() => testCardChanges(diode, PLY, { square: 'V40' })).toThrow('is not a square');
  expect(() => testCardChanges(diode, PLY, { scorePower: 140 })).toThrow('too large');
  expect(() => testCardOf(diode, 'ply-eigth')).toThrow('ply-eighth');
  expect(() => testCardOf(diode, 'acrylic-blue')).toThrow('cannot cut');
});
