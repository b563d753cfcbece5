import { describe, expect, test } from 'vitest';
import { intersect, offset, subtract, union } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf } from '../../base/geometry/measure.ts';
import { importTable } from '../../base/tables/import-table.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { errorsOf, evaluateWith } from '../../testing/evaluate-with.ts';
import { ownGame } from './kit.ts';
import { game } from './params.ts';
import { SAMPLES } from './samples.ts';

const pictures = SAMPLES.flatMap(({ table }) => table.pictures);
const tableOf = (...lines) => ({ ...importTable(lines.join('\n'), 'test.csv', game.table.control), pictures });
const made = (lines, values = {}) =>
  evaluateWith({ 'game.table': tableOf(...lines), 'box.style': 'none', 'players.count': 2, ...values }, 'own-game');
const named = ({ design }, start) => design.parts.filter(({ name }) => name.startsWith(start));
const total = (regions) => regions.reduce((sum, region) => sum + areaOf(region), 0);
const inkBox = (mark) => boundsOf(mark.regions.flatMap(({ outline }) => outline));
const said = ({ findings }) => findings.map(({ message, remedy }) => `${message} ${remedy}`).join('\n');
const SMALL_SHEETS = { 'materials.ply-eighth.stock': [{ width: 200, height: 150 }] };

test.each(ownGame.presets)('$label can be made and boxed, with its own rules and title', ({ label, changes }) => {
  const { findings, kit, design } = evaluateWith(changes, 'own-game');
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(kit.name).toBe(label);
  expect(kit.rules.at(-1).heading).toBe('Winning');
  expect(design.attachments.find(({ kind }) => kind === 'leaflet').title).toBe(label);
});

describe('pieces', () => {
  const evaluation = made([
    'Name,Shape,Size,Count,Picture,Text,Back text,Each player,Material',
    'Wood,HEX,2 in,5,tree,1|22|3,I,,',
    'Marsh,hexagon,50.8,2,pond,,I|Deep water,,',
    'Man,meeple,20,3,,,x,yes,',
    'Chief,standee,40,1,crown,,,,3 mm basswood',
    'Axe,cutout,30,1,axe,,,,red acrylic',
    'Die,die,16,1,,1..6,,,',
  ]);

  test('have the sizes, counts and materials that the table gives', () => {
    expect(errorsOf(evaluation)).toEqual([]);
    expect(named(evaluation, 'wood').map(({ name }) => [name, evaluation.quantities.get(name)])).toEqual([
      ['wood-1', 2],
      ['wood-22', 2],
      ['wood-3', 1],
    ]);
    const size = (name) => boundsOf(named(evaluation, name)[0].outline);
    expect(
      [size('wood').width, size('man').height, size('axe').height, size('die').width].map((side) =>
        Number(side.toFixed(2)),
      ),
    ).toEqual([50.8, 20, 30, 16]);
    expect(['chief', 'axe'].map((name) => named(evaluation, name)[0].material)).toEqual([
      'basswood-3mm',
      'acrylic-red',
    ]);
    expect(evaluation.design.instances.filter(({ tray }) => tray === 'Player 2')).toHaveLength(3);
  });

  test('keep their marks clear of the edge and of each other, at one size across a row', () => {
    for (const part of evaluation.design.parts) {
      const front = part.marks.filter(({ face }) => face === 'front').map(({ regions }) => regions);
      expect(
        total(
          subtract(
            part.marks.flatMap(({ regions }) => regions),
            offset([part], -0.4),
          ),
        ),
        part.name,
      ).toBeLessThan(1e-3);
      if (front.length === 2 && !part.name.startsWith('die'))
        expect(intersect(offset(front[0], 0.5), front[1])).toEqual([]);
    }
    const heights = named(evaluation, 'wood').map(({ marks }) => inkBox(marks[1]).height);
    expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(1.04);
    expect(named(evaluation, 'marsh')[0].marks[0].regions).toHaveLength(3);
  });

  test('look alike from behind, across rows and players', () => {
    const back = ({ outline, marks }) => JSON.stringify([outline, marks.filter(({ face }) => face === 'back')]);
    expect(new Set([...named(evaluation, 'wood'), named(evaluation, 'marsh-i')[0]].map(back)).size).toBe(1);
    const [first, second] = named(evaluation, 'man');
    expect(back(first)).toBe(back(second));
    expect(first.marks[0]).not.toEqual(second.marks[0]);
  });
});

test('players in different colours need no emblem', () => {
  const evaluation = made(['Name,Shape,Size,Each player', 'Man,meeple,20,yes'], {
    'players.count': 3,
    'players.1.material': 'acrylic-red',
  });
  expect(evaluation.design.parts.map(({ marks }) => marks.length)).toEqual([0, 1, 1]);
});

describe('a board that is too large', () => {
  const evaluation = made(
    [
      'Name,Shape,Size,Count,Text,Layout',
      'Score,board,330 x 240,1,1..40,',
      'Tile,hex,50,19,,',
      'Rim,board,auto,1,,frame for tiles',
      'Mat,board,300 x 120,1,,holds 4 Tile',
    ],
    SMALL_SHEETS,
  );

  test('is cut in sections that fit the sheet and make up the whole', () => {
    expect(errorsOf(evaluation)).toEqual([]);
    const sections = named(evaluation, 'score');
    expect(sections.length).toBeGreaterThanOrEqual(4);
    expect(total(union(sections)) / (330 * 240)).toBeCloseTo(1, 2);
    expect(total(sections) - total(union(sections))).toBeLessThan(0.5);
  });

  test('has no number cut by a seam', () => {
    const digits = (parts) => parts.flatMap(({ marks }) => marks.flatMap(({ regions = [] }) => regions));
    const whole = digits(named(made(['Name,Shape,Size,Text', 'Score,board,330 x 240,1..40']), 'score'));
    expect(digits(named(evaluation, 'score'))).toHaveLength(whole.length);
    expect(total(digits(named(evaluation, 'score')))).toBeCloseTo(total(whole), 0);
  });

  test('is not cut into strips to spare a picture that a seam must cross anyway', () => {
    expect(named(made(['Name,Shape,Size,Picture', 'Map,board,330 x 240,tree'], SMALL_SHEETS), 'map')).toHaveLength(4);
  });

  test.each(['score', 'rim', 'mat-base'])('locks every section of %s to its neighbours', (name) => {
    const sections = named(evaluation, name);
    expect(sections.length).toBeGreaterThan(1);
    const moved = ({ outline }, [dx, dy]) => ({ outline: outline.map(([x, y]) => [x + dx, y + dy]), holes: [] });
    for (const section of sections) {
      const others = sections.filter((other) => other !== section);
      for (const pull of [
        [2, 0],
        [-2, 0],
        [0, 2],
        [0, -2],
      ])
        expect(total(intersect([moved(section, pull)], others)), section.name).toBeGreaterThan(0.1);
    }
  });

  test('takes its tiles, and keys each pair of layers twice', async () => {
    const [tile] = named(evaluation, 'tile');
    const opening = union(offset(named(evaluation, 'rim'), 0.2))[0].holes[0];
    expect(areaOf({ outline: opening, holes: [] }) / (19 * areaOf(tile))).toBeCloseTo(1.01, 1);
    expect(evaluation.quantities.get('mat-key')).toBe(2 * named(evaluation, 'mat-base').length);
    const mat = {
      ...evaluation.design,
      instances: evaluation.design.instances.filter(({ part }) => part.startsWith('mat')),
    };
    expect(await findIntersections(mat, evaluation.materials, 0.1)).toEqual([]);
  });
});

test.each([
  ['A,hexx,50', /Row 3, Shape: “hexx” is not understood. Did you mean hex\? Use one of: circle,/],
  ['A,circle,big', /Row 3, Size: “big” is not a length/],
  ['A,circle,2', /Row 3, Size: 2 mm is too small.*inches/],
  ['A,circle,20 x 30', /Give only its diameter/],
  ['A,card,2cm x 30', /unit for only some/],
  [',circle,20', /Row 3, Name: It is empty/],
  ['A,circle,20,two', /Row 3, Count: “two” is not a whole number/],
  ['A,circle,20,1,,#REF!', /Row 3, Text: “#REF!” is a formula that failed/],
  ['A,circle,20,1,tre', /Row 3, Picture: The picture “tre” is missing. Did you mean tree/],
  ['A,die,16,1,,1|2|3|4', /A die has 6 faces, and this lists 4/],
  ['A,die,7', /Row 3, Size: A die of 7 mm has no room for fingers/],
  ['A,board,200,1,,,spiral', /Row 3, Layout: “spiral” is not understood/],
  ['A,board,200,1,,,holds Gem', /No usable row is named “Gem”/],
  ['A,board,30,1,,,holds 5 Coin', /too small for what it holds. Make it \d+ × \d+ mm/],
  ['A,circle,20,1,,,,ply', /could be several materials/],
  ['A,circle,20,1,,,,,5', /“5” stands under no heading/],
])('the row %s is named with its cause, and the others still show', (line, message) => {
  const evaluation = made(['Name,Shape,Size,Count,Picture,Text,Layout,Material', 'Coin,circle,20', line]);
  expect(evaluation.canExport).toBe(false);
  expect(said(evaluation)).toMatch(message);
  expect(named(evaluation, 'coin')).toHaveLength(1);
});

test('a column that is not understood is named, and a misspelt one stops the export', () => {
  const severity = (heading) =>
    made([`Name,Shape,Size,${heading}`, 'Coin,circle,20,4']).findings.find(({ message }) => message.includes(heading))
      .severity;
  expect(['Notes', 'Victory points', 'Cuont'].map(severity)).toEqual(['note', 'warning', 'error']);
});

test('a row of totals is named and left out', () => {
  const { canExport, findings } = made(['Name,Shape,Size,Count', 'Coin,circle,20,4', 'Total,,,4']);
  expect([canExport, said({ findings })]).toEqual([true, expect.stringContaining('Row 3 is taken for a total')]);
});

test('rows may share a name, and a unit may stand in the heading', () => {
  const { design } = made(['size (cm);SHAPE;name;text', '2,5;square;Tile;1|2', '3;square;Tile 2', '3;square;城']);
  expect(design.parts.map(({ name }) => name)).toEqual(['tile-1', 'tile-2', 'tile-2-2', 'piece']);
  expect(boundsOf(design.parts[0].outline).width).toBeCloseTo(25);
});

test('past a limit, nothing is built', () => {
  expect(() => tableOf('Name,Shape,Size', ...Array(501).fill('A,circle,20'))).toThrow(
    /501 rows, over the limit of 500/,
  );
  const evaluation = made(['Name,Shape,Size,Count', 'Coin,circle,20,99999999']);
  expect(said(evaluation)).toMatch(/Row 2, Count: The game would have 99999999 pieces/);
  expect(evaluation.design.parts).toEqual([]);
});
