import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import type { Cost } from '../cad/shop/cost/types.ts';
import type { FitQuestions } from '../cad/studies/apply-fit-test.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from './testing/run.ts';

let cwd: string;
beforeEach(() => void (cwd = temporaryFolder()));
afterAll(removeTemporaryFolders);

async function valueOf(key: string, args: readonly string[]): Promise<unknown> {
  const params = await siegeworksJson<{ key: string; value: unknown }[]>(['params', ...args], { cwd });
  return params.find((param) => param.key === key)?.value;
}

test.each(['', 'open', 'kits', 'new', 'params', 'check', 'cost', 'export', 'fit-test', 'cannon shot'])(
  '%s --help',
  async (command) => {
    const { status, stdout } = await siegeworks([...command.split(' ').filter(Boolean), '--help']);
    expect(status).toBe(0);
    expect(stdout).toContain(`Usage: siegeworks ${command}`);
    expect(stdout).toContain('--set');
  },
);

test('kits lists every kit', async () => {
  const ids = (await siegeworksJson<{ id: string }[]>(['kits'])).map(({ id }) => id);
  expect(ids.toSorted()).toEqual([
    'bricks',
    'divers-alarums',
    'game-box',
    'own-game',
    'shot-in-the-dark',
    'war-of-the-roses',
  ]);
});

test('params gives values and limits in mm', async () => {
  expect(await siegeworksJson(['params', '--set', 'board.plateSize=8 1/2"'])).toContainEqual(
    expect.objectContaining({
      key: 'board.plateSize',
      value: 215.9,
      min: expect.any(Number),
      max: expect.any(Number),
      unit: 'mm',
    }),
  );
  expect((await siegeworks(['params', '--set', 'board.rows=3'])).stdout).toMatch(/^\* board\.rows +3 +1 to \d+$/m);
});

test('params gives a script the records that no form shows', async () => {
  expect(await valueOf('cannon.york.efficiency', ['--set', 'cannon.york.efficiency=0.7'])).toBe(0.7);
});

test('--set wins over --preset, and the last --set over the first', async () => {
  expect(await valueOf('board.plateSize', ['--preset', 'travel'])).toBeLessThan(254);
  expect(await valueOf('board.plateSize', ['--set', 'board.plateSize=200', '--preset', 'travel'])).toBe(200);
  expect(await valueOf('board.rows', ['--set', 'board.rows=3', '--set', 'board.rows=4'])).toBe(4);
});

test('new saves a project that other commands read, and never replaces a file', async () => {
  expect(
    (await siegeworks(['new', 'a.siege.json', '--kit', 'bricks', '--set', 'brick.size=mini'], { cwd })).status,
  ).toBe(0);
  const again = await siegeworks(['new', 'a.siege.json'], { cwd });
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(await valueOf('brick.size', ['a.siege.json'])).toBe('mini');
  expect((await siegeworks(['check', 'a.siege.json', '--kit', 'divers-alarums'], { cwd })).stderr).toContain(
    'is a bricks project',
  );
});

test('a damaged project is refused by name and place, and left alone', async () => {
  const damaged = '{\n"format": oops }';
  writeFileSync(join(cwd, 'a.siege.json'), damaged);
  const { status, stderr } = await siegeworks(['cost', 'a.siege.json', '--save'], { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(/a\.siege\.json: .*line 2/);
  expect(readFileSync(join(cwd, 'a.siege.json'), 'utf8')).toBe(damaged);
});

test.each(['check', 'cost', 'export --out kit'])('%s exits 1 for a design that cannot be made', async (command) => {
  const { status, stdout, stderr } = await siegeworks(
    [...command.split(' '), '--set', 'board.plateSize=600', '--json'],
    {
      cwd,
    },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error \(plate.*\): /m);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    findings: expect.arrayContaining([expect.objectContaining({ severity: 'error' })]),
  });
  expect(existsSync(join(cwd, 'kit'))).toBe(false);
});

test('the change that a finding offers can be pasted back', async () => {
  const check = [
    'check',
    '--set',
    'machine.profile=k40',
    '--set',
    'board.plateSize=250',
    '--set',
    'layout.refine=false',
  ];
  const { stderr } = await siegeworks(check);
  const offered = [...stderr.matchAll(/--set (\S+)/g)].flatMap(([, setting]) => ['--set', setting!]);
  expect(offered.length).toBeGreaterThan(0);
  expect((await siegeworks([...check, ...offered])).status).toBe(0);
});

test('a value that the design does not use is pointed out', async () => {
  expect((await siegeworks(['check', '--set', 'materials.beech.thickness=12'])).stderr).toContain(
    'does not use that parameter',
  );
});

test.each([
  ['exprot --out kit', 'Did you mean export?'],
  ['--kit bricks export --out kit', 'Put the command before its options'],
  ['export', '--out'],
  ['export --out=', '--out is empty'],
  ['check --sett a=1', '--set'],
  ['check gone.siege.json', 'Could not read gone.siege.json'],
  ['check --kit brick', 'Did you mean bricks?'],
  ['check --preset travle', 'Did you mean travel?'],
  ['check --set board.rows', 'needs a name and a value'],
  ['check --set board.platesize=200', 'Did you mean board.plateSize?'],
  ['check --set board.plateSize=5kg', 'board.plateSize: '],
  ['check --set board.plateSize=-3', 'board.plateSize: '],
  ['cost --save', '--save needs a project file'],
  ['export --out kit --format svg,dfx', 'Did you mean dxf?'],
  ['export --out kit --machine glowfroge', 'glowforge'],
  ['export --out kit --kerf 5', '--kerf: '],
  ['export --out kit --only wall:0', '--only: '],
  ['export --out kit --only dragon', 'dragon'],
  ['export --out kit --offcut 100x100', '--offcut goes with --only'],
  ['export --out kit --only wall --offcut 100', '--offcut: '],
  ['export --out kit --nest-seconds soon', '--nest-seconds: '],
  ['fit-test', 'takes two runs'],
  ['fit-test --step A=9', 'no step 9'],
  ['--port 70000', '--port: '],
  ['cannon', 'Usage: siegeworks cannon'],
])('%s exits 2 and says why', async (command, cause) => {
  const { status, stdout, stderr } = await siegeworks(command.split(' '), { cwd });
  expect(stderr).toContain(cause);
  expect({ status, stdout, wrote: existsSync(join(cwd, 'kit')) }).toEqual({ status: 2, stdout: '', wrote: false });
});

describe('cost', () => {
  test('has lines that add up to its total, in JSON and in print', async () => {
    const { lines, total } = await siegeworksJson<Cost>(['cost']);
    expect(lines.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(total, 9);
    expect((await siegeworks(['cost'])).stdout).toMatch(new RegExp(`Total +\\$${total.toFixed(2)}`));
  });

  test("takes a supplier's list, names the rows that it cannot read, and saves the prices", async () => {
    writeFileSync(
      join(cwd, 'prices.csv'),
      'Material,Thickness,Size,Price\nMDF,1/4 in,24 x 12 in,$9.99\nMDF,1/8 in,24 x 12 in,ask\n',
    );
    await siegeworks(['new', 'a.siege.json'], { cwd });
    const { status, stderr } = await siegeworks(['cost', 'a.siege.json', '--prices', 'prices.csv', '--save'], { cwd });
    expect(status).toBe(0);
    expect(stderr).toMatch(/prices\.csv.*Line 3/);
    expect((await siegeworksJson<Cost>(['cost', 'a.siege.json'], { cwd })).lines).toContainEqual(
      expect.objectContaining({ unitPrice: 9.99 }),
    );
  });

  test('refuses a list of which no row can be used', async () => {
    writeFileSync(join(cwd, 'prices.csv'), 'Material,Thickness,Size,Price\nMDF,1/4,24 x 12,9.99\n');
    expect(await siegeworks(['cost', '--prices', 'prices.csv'], { cwd })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/Line 2.*No row can be used/s),
    });
  });

  test("compares a kit's constructions", async () => {
    expect((await siegeworks(['cost', '--kit', 'bricks'])).stdout).toMatch(/\* laminated +\$\d.*\n +hollow +\$\d/);
  });
});

test('fit-test exports a coupon, and its answers reach the project only with --save', async () => {
  await siegeworks(['new', 'a.siege.json'], { cwd });
  const { questions } = await siegeworksJson<{ questions: FitQuestions }>(
    ['fit-test', 'a.siege.json', '--out', 'coupon', '--format', 'svg'],
    { cwd },
  );
  expect(JSON.parse(readFileSync(join(cwd, 'coupon/manifest.json'), 'utf8'))).toMatchObject({ job: 'fit-test' });
  const { letter, parameter, steps } = questions.rows[0]!;
  const answer = ['fit-test', 'a.siege.json', '--step', `${letter.toLowerCase()}=5`];
  expect((await siegeworks(answer, { cwd })).stdout).toContain('add --save');
  expect(await valueOf(parameter, ['a.siege.json'])).toBe(steps[2]!.value);
  await siegeworks([...answer, '--save'], { cwd });
  expect(await valueOf(parameter, ['a.siege.json'])).toBe(steps[4]!.value);

  const { material, width, height } = questions.gauges[0]!;
  const kerf = (await valueOf(`materials.${material}.kerf`, [])) as number;
  await siegeworks(['fit-test', 'a.siege.json', '--gauge', `${material}=${width - 0.05}x${height - 0.05}`, '--save'], {
    cwd,
  });
  expect(await valueOf(`materials.${material}.kerf`, ['a.siege.json'])).toBeCloseTo(kerf + 0.05, 6);
});

test('check and cost take the machine that the export will use', async () => {
  const tooLarge = ['--machine', 'k40', '--set', 'board.plateSize=250'];
  expect(await siegeworks(['check', ...tooLarge])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bed is 325'),
  });
  const loads = async (machine: string) =>
    JSON.parse((await siegeworks(['check', '--json', '--machine', machine])).stdout).sheets;
  expect(await loads('glowforge')).toBeGreaterThan(await loads('generic'));
  expect((await siegeworks(['cost', ...tooLarge])).status).toBe(1);
});
