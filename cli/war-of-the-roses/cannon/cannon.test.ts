import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { cannonOf } from '../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { rangeOf, shoot, type Shot } from '../../../cad/ballistics/shot.ts';
import { evaluate } from '../../../cad/project/evaluate.ts';
import type { Finding } from '../../../cad/model/design/finding.ts';
import { withChanges } from '../../../cad/project/project.ts';
import { newProject } from '../../../cad/kits/index.ts';
import { removeTemporaryFolders, temporaryFolder } from '../../../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from '../../testing/run.ts';

type Answer = Shot & { findings: Finding[]; calibrated: boolean };
const words = (line: string) => `cannon ${line}`.split(' ');

afterAll(removeTemporaryFolders);

describe('cannon shot', () => {
  it('answers in SI units with the values that it really used', async () => {
    const settings = [
      'spring.coils=10',
      'plunger.mass=8',
      'ball.mass=2',
      'cannon.efficiency=80%',
      'cannon.friction=0.3',
    ];
    const answer = await siegeworksJson<Answer>(
      words(`shot --draw 0.2in --elevation 30 --set ${settings.join(' --set ')}`),
    );
    expect(answer.inputs).toMatchObject({
      springRate: expect.closeTo(1450.05, 1),
      draw: expect.closeTo(0.00508, 12),
      elevationDeg: 30,
      plungerMass: 0.008,
      ballMass: 0.002,
      efficiency: 0.8,
      friction: 0.3,
    });
    expect(answer).toMatchObject({ ...shoot(answer.inputs), calibrated: false });
  });

  it.each([
    ['shot --draw 12 --elevation 30', 1, /past the draw stop/],
    ['shot --draw 0.2 --elevation 30 --set cannon.friction=1', 0, /Nothing moves/],
    ['shot --draw 5 --elevation 30 --set cannon.bore=10', 1, /ball/],
    ['aim --range 5m --elevation 30', 1, /out of reach: the cannon reaches \d+ mm/],
  ])('gives a finding for %s', async (line, exit, message) => {
    const { status, stdout, stderr } = await siegeworks(words(`${line} --json`));
    expect(status).toBe(exit);
    expect(stderr).toMatch(message);
    expect((JSON.parse(stdout) as Answer).findings[0]?.message).toMatch(message);
    expect(stdout).not.toMatch(/"(?:muzzleSpeed|range|apex|flightTime|ballEnergy)": null/);
  });

  it.each([
    ['shot --draw 5g --elevation 30', /--draw: .*is a mass/],
    ['shot --draw 5 --elevation 120', /--elevation: .*out of range/],
    ['aim --range 400', /either --elevation/],
    ['aim --range 400 --draw 5 --elevation 30', /either --elevation/],
    ['card --kit bricks', /has no cannon/],
    ['calibrate --shots missing.csv', /missing\.csv/],
    ['card --cannon tudor', /lancaster, york/],
    ['tune --hold barrel', /--hold: .*spring, plunger, stop/],
    ['tune --save', /project/i],
    ['built', /Name the project/],
  ])('refuses %s', async (line, message) => {
    expect(await siegeworks(words(line))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

it('aims by draw and by elevation', async () => {
  expect((await siegeworksJson<Answer>(words('aim --range 18in --elevation 30'))).range).toBeCloseTo(0.4572, 6);
  const { solutions } = await siegeworksJson<{ solutions: Shot[] }>(words('aim --range 440 --draw 5'));
  expect(solutions).toMatchObject(['low', 'high'].map((arc) => ({ arc, range: expect.closeTo(0.44, 6) })));
});

it('shows how the rate follows from the constant, and lists the card', async () => {
  const { stdout } = await siegeworks(words('spring'));
  expect(stdout).toMatch(/82\.8 lb\/in .* ÷ 8 coils = 10\.35 lb\/in/);
  const { stress, hardestStress } = await siegeworksJson<Record<string, number>>(words('spring'));
  expect(hardestStress).toBeGreaterThan(stress);
  expect(stdout).toContain(`${Math.round(hardestStress / 1e6)} of 772 MPa`);
  expect((await siegeworksJson<{ rows: unknown[] }>(words('card'))).rows).toHaveLength(10);
});

it('calibrates from a spreadsheet, then tunes, saving each in the project', async () => {
  const cwd = temporaryFolder();
  const { setup } = cannonOf(
    evaluate(withChanges(newProject(), { 'cannon.efficiency': 0.75, 'cannon.friction': 0.4 })),
  );
  const rows = [3.5, 5, 7].flatMap((draw) =>
    [20, 40].map((elevation) =>
      [rangeOf(setup, { draw, elevation }) / 10, elevation, draw].join(';').replaceAll('.', ','),
    ),
  );
  const lines = ['Saturday’s shots', '', 'RANGE (cm);Angle;draw', ...rows, 'lost;20;5'];
  writeFileSync(join(cwd, 'shots.csv'), Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'));
  await siegeworks(['new', 'game.siege.json'], { cwd });
  const saved = () => readFileSync(join(cwd, 'game.siege.json'), 'utf8');
  const fire = () => siegeworksJson<Answer>(words('shot game.siege.json --draw 5 --elevation 30'), { cwd });

  const before = saved();
  const { stdout, stderr } = await siegeworks(words('calibrate game.siege.json --shots shots.csv --json'), { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    efficiency: expect.closeTo(0.75, 4),
    friction: expect.closeTo(0.4, 4),
    shots: 6,
  });
  expect(stderr).toContain('Line 10');
  expect(saved()).toBe(before);

  await siegeworks(words('calibrate game.siege.json --shots shots.csv --save'), { cwd });
  expect(await fire()).toMatchObject({ inputs: { efficiency: 0.75, friction: 0.4 }, calibrated: true });

  const kept = saved();
  expect(await siegeworksJson(words('tune game.siege.json --save'), { cwd })).toMatchObject({
    changes: {},
    saved: false,
  });
  expect(saved()).toBe(kept);
  await siegeworks(words('built game.siege.json --undo'), { cwd });
  const { after } = await siegeworksJson<{ after: { plungerMass: number } }>(words('tune game.siege.json --save'), {
    cwd,
  });
  expect(await fire()).toMatchObject({
    inputs: { plungerMass: expect.closeTo(after.plungerMass, 9) },
    calibrated: false,
  });
});

it('keeps each cannon apart, follows a long spring, and refuses the old shots for a new one', async () => {
  const cwd = temporaryFolder();
  const truth = { 'cannon.efficiency': 0.78, 'cannon.friction': 0, 'cannon.springError': 0.8 };
  const { setup } = cannonOf(evaluate(withChanges(newProject(), truth)));
  const rows = [3.5, 5, 7].flatMap((draw) =>
    [20, 40].map((elevation) => [draw, elevation, rangeOf(setup, { draw, elevation })].join()),
  );
  writeFileSync(join(cwd, 'shots.csv'), ['Draw (mm),Elevation,Range (mm)', ...rows].join('\n'));
  await siegeworks(['new', 'game.siege.json'], { cwd });
  const calibrating = 'calibrate game.siege.json --shots shots.csv --cannon york --save';
  expect(await siegeworksJson(words(calibrating), { cwd })).toMatchObject({
    efficiency: expect.closeTo(0.78, 3),
    springError: expect.closeTo(0.0008, 6),
  });
  const fire = (flag: string) =>
    siegeworksJson<Answer>(words(`shot game.siege.json --draw 5 --elevation 20${flag}`), { cwd });
  expect(await fire(' --cannon york')).toMatchObject({
    calibrated: true,
    inputs: { preload: 0.0008 },
    range: expect.closeTo(rangeOf(setup, { draw: 5, elevation: 20 }) / 1000, 4),
  });
  expect(await fire(' --cannon lancaster')).toMatchObject({
    calibrated: false,
    inputs: { efficiency: 0.9, preload: 0 },
  });

  expect(await fire('')).toMatchObject({
    findings: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringContaining('for Lancaster’s') }),
    ]),
  });
  expect((await siegeworks(words(calibrating.replace(' --cannon york', '')), { cwd })).stderr).toContain(
    'Say which one',
  );
  expect(await fire(' --cannon york --set spring.coils=7')).toMatchObject({
    calibrated: true,
    inputs: { springRate: expect.closeTo(1812.6, 0) },
  });

  const refused = await siegeworks(words(`${calibrating} --set ball.mass=1.7`), { cwd });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/ball was 1.51.*--same-cannon/s) });
  expect((await siegeworks(words(`${calibrating} --set ball.mass=1.7 --same-cannon`), { cwd })).status).toBe(0);
});
