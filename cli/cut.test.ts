import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { NEW_WORKSHOP } from '../cad/studies/workshop/workshop.ts';
import { writeWorkshop } from '../cad/studies/workshop/write.ts';
import { readGcode } from '../exports/testing/gcode.ts';
import { readFolderAsText, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

const MDF = 'materials.mdf-eighth';
const EXPORT = 'export p.siege.json --format svg,gcode';

async function bricks(sharedCuts = false) {
  const cwd = temporaryFolder();
  const run = (line) => siegeworks(line.split(' '), { cwd });
  const json = (line) => siegeworksJson(line.split(' '), { cwd });
  const text = (path) => readFileSync(join(cwd, path), 'utf8');
  const settings = [
    'machine.profile=grbl',
    `${MDF}.stock=200x150`,
    `layout.sharedCuts=${sharedCuts}`,
    'brick.count=12',
  ];
  await json(`new p.siege.json --kit bricks --set ${settings.join(' --set ')}`);
  return { cwd, run, json, text, sheets: (folder) => JSON.parse(text(`${folder}/manifest.json`)).sheets };
}

const pieces = ({ parts }) => parts.map(({ part }) => part).toSorted();

describe.each([false, true])('with shared cuts %s', (sharedCuts) => {
  test('a sheet that is ticked off keeps its number and bytes, and the rest keep their pieces', async () => {
    const { json, text, sheets } = await bricks(sharedCuts);
    await json(`${EXPORT} --out first`);
    expect(await json('cut p.siege.json --sheets 1')).toMatchObject({ cutSheets: [1] });
    const { sinceLastExport } = await json(`${EXPORT} --out second --set ${MDF}.kerf=0.18 --set ${MDF}.cutPower=55`);
    const [before, after] = [sheets('first'), sheets('second')];
    expect(after.map(({ cut }) => cut)).toEqual(before.map(({ number }) => number === 1 || undefined));
    for (const path of Object.values<string>(before[0].files))
      expect(text(`second/${path}`)).toBe(text(`first/${path}`));
    expect(after.map(pieces)).toEqual(before.map(pieces));
    expect(sinceLastExport.changed).toEqual(before.slice(1).map(({ number }) => number));
    expect((await json('cut p.siege.json --sheets 1 --undo')).cutSheets).toBeUndefined();
  });

  test('pieces that failed are run again where they lie, each all the way round', async () => {
    const { json, text, sheets } = await bricks(sharedCuts);
    await json(`${EXPORT} --out kit --set ${MDF}.cutPasses=2`);
    const [whole] = sheets('kit');
    const outlines = (folder) =>
      text(`${folder}/${sheets(folder)[0].files.gcode}`)
        .split(/cut.?outer/i)
        .at(-1);
    const named = (folder) => [...new Set([...outlines(folder).matchAll(/piece (\S+)/g)].map(([, name]) => name))];
    const order = named('kit');
    expect(order).toHaveLength(whole.parts.length);
    const burns = (folder) =>
      readGcode(text(`${folder}/${sheets(folder)[0].files.gcode}`)).filter(
        ({ motion, power }) => motion !== 'G0' && power > 0,
      );
    const length = (moves) =>
      moves.reduce(
        (sum, { points }) =>
          sum +
          points.slice(1).reduce((part, [x, y], at) => part + Math.hypot(x - points[at][0], y - points[at][1]), 0),
        0,
      );
    const cuts = (folder) => burns(folder).filter(({ operation }) => /cut/i.test(operation));

    // The project's own thickness is not what the sheet in the laser was drawn for.
    const again = `${EXPORT} --sheet 1 --set ${MDF}.thickness=3.3 --set ${MDF}.cutPasses=2`;
    const { out } = await json(`${again} --from ${order[3]} --out kit`);
    expect(out).toBe(join('kit', 'sheet-01-again'));
    expect(sheets('kit')[0]).toEqual(whole);
    expect(named(out).toSorted()).toEqual(order.slice(3).toSorted());
    expect(whole.parts).toEqual(expect.arrayContaining(sheets(out)[0].parts));

    await json(`${again} --only ${order.at(-1)} --out one`);
    expect(named('one')).toEqual([order.at(-1)]);
    expect(text(`one/${sheets('one')[0].files.svg}`).split('cut-outer')[1]).toMatch(/Z"/);

    await json(`${again} --extra-pass --out more`);
    expect(length(cuts('more'))).toBeCloseTo(length(cuts('kit')) / 2, 0);
    expect(burns('more')).toEqual(cuts('more'));
  });
});

test('an export into the same folder keeps an optimised layout, and a re-cut or a test keeps the kit', async () => {
  const { cwd, json, run, sheets } = await bricks();
  await json(`${EXPORT} --out kit --nest-seconds 0.3`);
  const before = readFolderAsText(join(cwd, 'kit'));
  expect((await run(`${EXPORT} --out kit`)).stdout).toContain('no sheet has changed');
  await json(`${EXPORT} --out kit --only ${sheets('kit')[0].parts[0].part}`);
  await json('fit-test p.siege.json --format svg --out kit');
  expect(readFolderAsText(join(cwd, 'kit'))).toMatchObject(before);
  expect(['recut', 'fit-test'].map((job) => existsSync(join(cwd, 'kit', job, 'manifest.json')))).toEqual([true, true]);
});

test('--keep-offcuts ticks every sheet off, and gives the project and the workshop each leftover once', async () => {
  const { cwd, json, text, sheets } = await bricks();
  writeFileSync(join(cwd, 'w.json'), writeWorkshop(NEW_WORKSHOP));
  const offcuts = () => ['p.siege.json', 'w.json'].map((file) => JSON.parse(text(file)).values[`${MDF}.offcuts`]);
  await json(`${EXPORT} --out first --keep-offcuts --workshop w.json`);
  const [kept, shelved] = offcuts();
  expect(kept.length).toBeGreaterThan(0);
  expect(shelved).toEqual(kept);
  await json(`${EXPORT} --out second --keep-offcuts --workshop w.json`);
  expect(offcuts()).toEqual([kept, kept]);
  expect(sheets('second')).toEqual(sheets('first').map((sheet) => ({ ...sheet, cut: true })));
});

test('a request that makes no sense is refused, and the project is left alone', async () => {
  const { run, text } = await bricks();
  const before = text('p.siege.json');
  for (const [line, message] of [
    ['cut p.siege.json --sheets 1,99', 'There is no sheet 99'],
    ['cut p.siege.json --sheets 3-1', 'is not a sheet’s number'],
    ['cut p.siege.json --undo', '--undo goes with --sheets'],
    ['cut p.siege.json --sheets 1 --failed unicorn', 'no part “unicorn”'],
    [`${EXPORT} --out kit --extra-pass`, '--extra-pass goes with --sheet'],
  ]) {
    const { status, stderr } = await run(line);
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(message)]);
  }
  expect(text('p.siege.json')).toBe(before);
});
