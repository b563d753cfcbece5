import { describe, expect, it } from 'vitest';
import { cannonSetupOf } from './setup-of.ts';
import type { Changes } from '../../../base/params/types.ts';
import { reading } from './drive/testing/setup.ts';
import { cannonFindings, greatestEnergy } from './firing-findings.ts';
import { settingFindings } from '../aiming/setting-findings.ts';
import { launcherOf } from './drive/drive.ts';
import { testSetup } from './drive/testing/setup.ts';

function findingsFor(changes: Changes, drawStop = 7) {
  const values = reading({ ...changes, 'cannon.drawStop': drawStop });
  return cannonFindings(cannonSetupOf(values, testSetup().field), values);
}

describe("a cannon's findings", () => {
  it('always speak of eyes and choking, and never call it safe', () => {
    const text = JSON.stringify(findingsFor({}));
    expect(text).toMatch(/eye.*choking/);
    expect(text).not.toMatch(/safe|complian/i);
    expect(findingsFor({}).map(({ severity }) => severity)).toEqual(['note', 'note']);
  });

  it.each([8, 10])('warn of the energy at the stop with %d coils, with a fix that cures it', (coils) => {
    const steel = { 'ball.material': 'steel', 'spring.coils': coils };
    expect(
      greatestEnergy(testSetup(launcherOf(reading({ 'ball.material': 'steel' }), 8), { drawStop: 22.9 })),
    ).toBeCloseTo(0.23, 2);
    const [warning] = findingsFor(steel, 20);
    expect(warning).toMatchObject({ severity: 'warning', message: expect.stringContaining('0.08 J') });
    const stop = Number(warning?.fix?.changes['cannon.drawStop']);
    expect([stop, stop + 0.5].map((tried) => findingsFor(steel, tried)[0]?.severity)).toEqual(['note', 'warning']);
  });

  it.each<[Changes, number, string, RegExp]>([
    [{}, 25, 'error', /coils bind at a draw of 22.89 mm/],
    [{ 'spring.preload': 25 }, 7, 'error', /takes all of the spring's/],
    [{ 'spring.pitch': 1 }, 7, 'error', /coils already touch/],
    [{ 'spring.wireDiameter': 4, 'spring.outsideDiameter': 6 }, 7, 'error', /cannot be wound/],
    [{ 'spring.stressLimit': 200 }, 7, 'warning', /over the 200 MPa allowed/],
    [{ 'cannon.friction': 20 }, 7, 'warning', /Nothing moves/],
  ])('name what is wrong with %j', (changes, stop, severity, message) => {
    expect(findingsFor(changes, stop)[0]).toMatchObject({ severity, message: expect.stringMatching(message) });
  });
});

describe('a figure that was typed', () => {
  const thick = { 'spring.wireDiameter': 1.6, 'ball.material': 'steel' };
  const energyOf = (findings) => Number(/carry ([\d.]+) J/.exec(JSON.stringify(findings))?.[1]);

  it.each<Changes>([
    {},
    { 'spring.definedBy': 'constant' },
    { 'spring.definedBy': 'rate' },
    { 'spring.constant': 14.5 },
    { 'spring.rate': 1.8 },
    { 'ball.mass': 1.5 },
    { 'plunger.mass': 200 },
    { 'cannon.efficiency': 0.1, 'cannon.friction': 10 },
  ])('never hides the energy of a thick spring and a steel ball: %j', (typed) => {
    expect(energyOf(findingsFor({ ...thick, ...typed }, 13))).toBeGreaterThan(0.21);
  });

  it("counts a spring that one house's shots showed to be too long", () => {
    const [exact, long] = [0, 2].map((error) => findingsFor({ ...thick, 'cannon.york.springError': error }, 13));
    expect(energyOf(long) / energyOf(exact)).toBeCloseTo((6.5 + 0.9 + 2) / (6.5 + 0.9), 2);
  });

  it.each<[Changes, RegExp]>([
    [{ 'ball.mass': 1.5, 'ball.material': 'steel' }, /mass that you typed, 1.5 g. A ball of steel.* 8.42 g/],
    [{ 'ball.mass': 1.5, 'ball.material': 'cork' }, /A ball of cork/],
    [{ 'spring.wireDiameter': 1.6, 'spring.rate': 1.8 }, /rate that you typed, 1.8 N\/mm/],
    [{ 'spring.definedBy': 'wire', 'spring.rate': 3 }, /“Spring rate” is not used/],
    [{ 'spring.rate': 1.8, 'spring.constant': 14 }, /“Listed constant” is not used/],
    [{ 'spring.freeLength': 50 }, /“Spring length” is not used/],
    [{ 'cannon.action': 'latched', 'plunger.material': 'steel' }, /“Plunger material” is not used/],
    [{ 'cannon.action': 'latched', 'plunger.mass': 30 }, /mass that you typed, 30 g/],
    [{ 'spring.rate': 0.3 }, /rate that you typed, 0.3 N\/mm/],
    [{ 'band.length': 80 }, /“Band length” is not used/],
    [{ 'spring.type': 'metric-10', 'spring.coils': 8 }, /what you typed for “Coils”/],
    [{ 'cannon.york.efficiency': 0.7, 'cannon.efficiency': 0.5 }, /York’s cannon has its own efficiency/],
  ])('is named when it hides another, or has no effect, with a fix: %j', (typed, message) => {
    const named = (changes) => findingsFor(changes).filter((found) => message.test(found.message));
    expect(named(typed)).toHaveLength(1);
    expect(named({ ...typed, ...named(typed)[0].fix.changes })).toEqual([]);
  });

  it('is used when it is a rate, without more ado', () => {
    expect(launcherOf(reading({ 'spring.rate': 3 }), 8).springRate).toBe(3000);
  });
});

it.each([
  [{ draw: 7.5, elevation: 30 }, []],
  [{ draw: 8, elevation: 30 }, [/past the draw stop at 7.5 mm/]],
  [{ draw: 24, elevation: 30 }, [/past coil bind/, /past the draw stop/]],
  [{ draw: 5, elevation: 80 }, [/off the cannon's scale/]],
  [{ draw: 0.2, elevation: 30 }, [/friction and weight hold the plunger/]],
  [{ draw: 0, elevation: 30 }, [/not drawn/]],
])('judges the setting %j', (setting, expected) => {
  const findings = settingFindings(testSetup({ friction: 1 }), reading({}), setting);
  expect(findings.map(({ message }) => message)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
