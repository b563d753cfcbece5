// What only the built command in a process of its own can show: its threads, pipes, exit codes and surroundings.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { coastersKit } from '../cad/kit/testing/coasters.ts';
import { readFolderAsText, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { BIN } from '../scripts/folders.ts';
import { buildIfStale } from '../scripts/targets.ts';
import { siegeworksJson, STACK_TRACE } from './testing/run.ts';

let cwd: string;
beforeAll(() => buildIfStale(['cli']));
beforeEach(() => void (cwd = temporaryFolder()));
afterAll(removeTemporaryFolders);

function built(line: string, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 170_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...line.split(' ')], options);
  expect(stderr).not.toMatch(STACK_TRACE);
  return { status, stdout, stderr };
}

function builtJson(line: string, env = {}) {
  const { status, stdout, stderr } = built(`${line} --json`, env);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const inProcess = (line: string) => siegeworksJson(line.split(' '), { cwd });
const contents = (out: string) => readFolderAsText(join(cwd, out));
const manifest = (out: string) => JSON.parse(readFileSync(join(cwd, out, 'manifest.json'), 'utf8'));

test.each([
  ['cannon aim --range 5m --elevation 30', 1],
  ['exprot', 2],
])('%s exits %d', (line, status) => {
  expect(built(line).status).toBe(status);
});

test('writes every format, in the same bytes in any locale and time zone', async () => {
  await inProcess('export --out a');
  expect(new Set(manifest('a').files.map((path) => path.split('.').at(-1)))).toEqual(
    new Set(['json', 'csv', 'svg', 'dxf', 'stl', 'pdf', 'lbrn2']),
  );
  builtJson('export --out b', { LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Auckland' });
  expect(contents('b')).toEqual(contents('a'));
});

test('--nest-seconds never costs more, and its layout is kept', async () => {
  await inProcess('export --out quick --format svg');
  builtJson('export --out a --format svg --nest-seconds 2');
  expect(manifest('a').cost.sheets).toBeLessThanOrEqual(manifest('quick').cost.sheets);
  await inProcess('export a/project.siege.json --out b --format svg');
  expect(contents('b')).toEqual(contents('a'));
});

test.skipIf(process.platform === 'win32')('a disk that fills leaves the earlier export whole', async () => {
  await inProcess('export --out kit --format svg');
  const before = contents('kit');
  const command = [process.execPath, BIN, 'export', '--out', 'kit', '--format', 'svg', '--kerf', '0'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8 && exec "$@"', 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/Could not export to kit: the disk .* Nothing there was changed/);
  expect(status).toBe(2);
  expect(contents('kit')).toEqual(before);
});

test('a reader that closes the pipe early is no fault', async () => {
  const child = spawn(process.execPath, [BIN, 'params', '--all']);
  child.stdout.destroy();
  const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect({ said: said.join(''), status }).toEqual({ said: '', status: 0 });
});

test('a kit file exports with nothing installed beside it, and what it prints stays out of the answer', () => {
  writeFileSync(join(cwd, 'mine.kit.ts'), coastersKit("console.log('Across', across);"));
  const { stdout, stderr } = built('export --kit mine.kit.ts --out out --json');
  expect(JSON.parse(stdout).kit).toBe('coasters');
  expect(stderr).toContain('Across 90');
  expect(existsSync(join(cwd, 'out/guide.pdf'))).toBe(true);
});

test('playtest answers in JSON, the same for the same seed', () => {
  const line = 'playtest --games 30 --seed 4 --players greedy';
  const answer = builtJson(line);
  expect(answer).toMatchObject({ games: 30, unfinished: 0, seed: 4, players: 'greedy' });
  expect(answer.medianRounds).toBeGreaterThanOrEqual(1);
  expect(answer.estimates.firstPlayerWins.low).toBeLessThan(answer.firstPlayerWins);
  expect(answer.trials.find(({ id }) => id === 'greedyOverRandom').wins.value).toBeGreaterThan(0.7);
  expect(builtJson(line)).toEqual(answer);
});

test('in words playtest says that the players are simulated, and tells a game step by step', () => {
  const { stdout } = built('playtest --games 4 --no-trials');
  expect(stdout).toMatch(/Median length +[\d.]+ rounds?.*simulated players.*Balanced preset/s);
  const replay = built('playtest --replay 2 --set houses.york.name=Tudor').stdout;
  expect(replay).toMatch(/^Round 1: Both sides have set up.*Tudor throws \d and \d\..*(wins|draw)\.\n$/s);
});
