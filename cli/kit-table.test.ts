import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { readPdf } from '../exports/testing/pdf.ts';
import { siegeworks } from './testing/run.ts';

const fixture = (name) => fileURLToPath(new URL(`../cad/kits/own-game/fixtures/${name}`, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'siegeworks-table-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const read = (path) => readFileSync(join(cwd, path));
const tableIn = (path) => JSON.parse(read(path).toString()).values['game.table'];

test('a game is exported from a CSV file, and its project then needs neither that nor the pictures', async () => {
  const made = ['--kit', 'own-game', '--set', 'players.count=2', '--set', 'box.style=none', '--table'];
  await siegeworks(['export', ...made, fixture('isles.csv'), '--out', 'game', '--format', 'svg,pdf'], { cwd });
  const pieces = JSON.parse(read('game/manifest.json').toString()).sheets.flatMap(({ parts }) =>
    parts.map(({ part }) => part),
  );
  const count = (start) => pieces.filter((part) => part.startsWith(start)).length;
  expect(['forest', 'hills', 'lake', 'coin', 'road', 'settler', 'leader', 'die'].map(count)).toEqual([
    7, 6, 4, 40, 30, 10, 4, 12,
  ]);
  const stored = tableIn('game/project.siege.json');
  expect(stored.pictures.map(({ fileName, ink }) => [fileName, ink.length])).toEqual([
    ['tree.svg', 1],
    ['brick.svg', 3],
    ['wave.svg', 3],
    ['crown.svg', 1],
  ]);

  const cards = readPdf(read('game/cards.pdf')).map(({ text }) => text);
  expect(cards[0]).toMatch(/Flood.*Drought/);
  expect([cards.join().match(/Harvest/g).length, cards.join().match(/Event/g).length]).toEqual([4, 12]);
  // Each coin's front and back touch 20 mm from the left of their cut-out and 10 mm down, and both begin there.
  const paper = readPdf(read('game/print-and-play.pdf'));
  expect(paper.flatMap(({ content }) => content.match(/\n20 10 m/g) ?? [])).toHaveLength(80);
  expect(
    readPdf(read('game/guide.pdf'))
      .map(({ text }) => text)
      .join(),
  ).toMatch(/Checklist of pieces.*Road, player 2 \(cross\)/);

  writeFileSync(join(cwd, 'revised.csv'), 'Name,Shape,Size,Picture\nForest,hex,50,TREE.svg\nMoor,hex,50,../moor.svg\n');
  const { stdout, stderr } = await siegeworks(['check', 'game/project.siege.json', '--table', 'revised.csv'], { cwd });
  expect(stdout + stderr).toMatch(/Row 3, Picture: The picture “..\/moor.svg” is missing/);
  expect(stdout + stderr).not.toMatch(/Row 2/);

  const workbook = await siegeworks(['new', 'book.siege.json', ...made, fixture('isles.xlsx')], { cwd });
  expect(workbook.stderr).toMatch(/Only the sheet “Pieces” was read, and not “Ideas”/);
  expect(tableIn('book.siege.json')).toMatchObject({ rows: stored.rows, firstRow: 4 });
});

test('after a revised table, only the pieces that changed are left to cut', async () => {
  const run = (line) => siegeworks(line.split(' '), { cwd });
  const table = (...rows) => writeFileSync(join(cwd, 'draft.csv'), ['Name,Shape,Size,Count,Text', ...rows].join('\n'));
  const toCut = async (options) => {
    await run(`export draft.siege.json --format svg --out draft${options}`);
    const { sheets } = JSON.parse(read('draft/manifest.json').toString());
    return sheets.flatMap(({ parts, cut }) => (cut ? [] : parts.map(({ part }) => part))).toSorted();
  };
  table('Tile,hex,40,3,1|2|3', 'Coin,circle,20,2,5', 'Gem,square,15,1');
  await run('new draft.siege.json --kit own-game --set box.style=none --table draft.csv');
  expect(await toCut('')).toHaveLength(6);
  await run('cut draft.siege.json --sheets 1');
  table('Flag,square,25,1', 'Coin,circle,20,3,5', 'Tile,hex,40,3,1|2|4', 'Gem,square,15,1,+');
  expect(await toCut(' --table draft.csv')).toEqual(['coin', 'flag', 'gem', 'tile-4']);
  await run('cut draft.siege.json --sheets 2');
  expect(await toCut(' --table draft.csv --set materials.ply-eighth.thickness=3.1')).toEqual([]);
});

test('a picture may be named without its ending, unless two files then answer to it', async () => {
  const make = (name) =>
    siegeworks(['new', name, '--kit', 'own-game', '--set', 'box.style=none', '--table', 'short.csv'], { cwd });
  writeFileSync(join(cwd, 'short.csv'), 'Name,Shape,Size,Picture\nCoin,circle,20,Crown');
  writeFileSync(join(cwd, 'crown.svg'), readFileSync(fixture('crown.svg')));
  await make('short.siege.json');
  expect(tableIn('short.siege.json').pictures).toMatchObject([{ fileName: 'Crown' }]);
  writeFileSync(join(cwd, 'crown.png'), '');
  expect((await make('other.siege.json')).stderr).toMatch(/Crown could be crown.png or crown.svg/);
});

test('an insert is exported from a table, and its manifest gives every row a place inside the box', async () => {
  const table = fileURLToPath(new URL('../cad/kits/game-box/fixtures/insert.csv', import.meta.url));
  const box = ['--set', 'box.style=insert', '--set', 'insert.inside=287x287x68'];
  await siegeworks(['export', '--kit', 'game-box', '--table', table, ...box, '--out', 'insert', '--format', 'svg'], {
    cwd,
  });
  const { trays } = JSON.parse(read('insert/manifest.json').toString());
  const held = {};
  for (const { holds, count } of trays.flatMap(({ compartments }) => compartments))
    held[holds] = (held[holds] ?? 0) + count;
  const players = Object.fromEntries(['Red', 'Blue', 'Green', 'Yellow'].map((colour) => [`${colour} pieces`, 1]));
  expect(held).toEqual({ 'Action cards': 180, Coins: 50, Wood: 40, Gems: 30, ...players });
  const reach = [0, 1, 2].map((axis) => Math.max(...trays.map(({ at, size }) => at[axis] + size[axis])));
  expect(reach.map(Math.round)).toEqual([286, 286, 54]);
});
