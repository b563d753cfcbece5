import { describe, expect, it } from 'vitest';
import { offset, subtract } from '../../../../base/geometry/clip.ts';
import { boundsOf, crossingsAt, ringContains } from '../../../../base/geometry/measure.ts';
import { rectangle, regionOf } from '../../../../base/geometry/shapes.ts';
import type { Changes } from '../../../../base/params/types.ts';
import { hasErrors } from '../../../../model/design/finding.ts';
import { markFault, shapeFault } from '../../../../shop/checks/part.ts';
import { rangeCard } from '../drive/range-card.ts';
import { greatestEnergy } from '../firing-findings.ts';
import { buildLatched, plywood, type BuiltLatched } from '../testing/latched.ts';
import { drySpeedOf, slipStressesOf, stressesOf, worstStressOf } from './stress.ts';
import fc from 'fast-check';

const SPRINGS = ['documented', 'metric-6', 'metric-8', 'metric-10', 'metric-12', 'pen', 'band'];
/** Typing the pulls says that they were measured. */
const MEASURED_BAND = { 'band.lightLength': 76, 'band.heavyLength': 116 };
const SHEETS: [string, Changes][] = [
  ['1/8 in MDF', {}],
  ['2.5 mm plywood', plywood(2.5)],
  ['3 mm plywood', plywood(3)],
  ['4 mm plywood', plywood(4)],
];

const seriousIn = ({ design }: BuiltLatched) => design.findings.filter(({ severity }) => severity !== 'note');
const faultsOf = ({ flatParts }: BuiltLatched) =>
  flatParts.flatMap((part) => shapeFault(part) ?? markFault(part) ?? []);

describe.each(SHEETS)('from %s alone', (_name, sheet) => {
  it.each(SPRINGS)('the %s spring reaches the enemy half, gently and within a third of the strength', (type) => {
    const built = buildLatched({ ...sheet, 'spring.type': type, ...(type === 'band' && MEASURED_BAND) });
    const setup = built.design.data.cannon;
    expect(seriousIn(built)).toEqual([]);
    expect(faultsOf(built)).toEqual([]);
    expect(built.materials.size).toBe(1);
    expect(built.design.parts.filter((part) => part.kind === 'solid' && part.process !== 'bought')).toEqual([]);
    expect(built.design.instances.length / 2).toBeLessThan(44);
    expect(
      rangeCard(setup)
        .slice(5)
        .filter(({ setting }) => !setting),
    ).toEqual([]);
    expect(greatestEnergy(setup)).toBeLessThan(0.08);
    for (const { place, stress, strength } of stressesOf(built.values, built.model.size)) {
      expect(stress, place).toBeLessThanOrEqual(strength / 3);
    }
    for (const { place, stress, strength } of slipStressesOf(built.values, built.model.size)) {
      expect(stress, `${place}, if the grip slips`).toBeLessThan(strength);
    }
  });
});

describe('the stresses', () => {
  const built = buildLatched({ 'cannon.drawStop': 5, ...plywood(3) });
  const stressIn = (place: string): number =>
    stressesOf(built.values, built.model.size).find((each) => each.place === place)!.stress;

  it('in the notch are those of the widest key and the hardest pull, doubled', () => {
    expect(stressIn('notch')).toBeCloseTo((2 * 1.8126 * (5 + 0.4 + 0.8)) / 9, 2);
  });

  it('in the follower are near those of a beam that falls on rigid supports, v √(3 E ρ)', () => {
    const speed = drySpeedOf(built.values, built.model.size);
    expect(speed).toBeCloseTo(
      Math.sqrt((1812.6 * 0.005 ** 2) / (built.design.data.cannon.launcher.plungerMass + 0.002644 / 3)),
      2,
    );
    expect(stressIn('follower') / ((speed * Math.sqrt(3 * 10.3e9 * 680)) / 1e6)).toBeCloseTo(1, 0.5);
  });

  it('give a warning over a third, which names the place and offers plywood', () => {
    const [found] = seriousIn(buildLatched({ 'cannon.drawStop': 8 }));
    expect(found).toMatchObject({
      severity: 'warning',
      part: 'cannon-follower',
      message: expect.stringContaining('Over a third'),
    });
    expect(found.fix!.changes).toEqual({ 'cannon.barrelMaterial': 'ply-eighth' });
  });
});

describe('safety', () => {
  it.each(SPRINGS)('with the %s spring, no slot in the tube admits a 5 mm rod', (type) => {
    const built = buildLatched({ 'spring.type': type, ...plywood(4.4) });
    const { tubeEnd, halfWidth, sideHalfHeight, ball } = built.model.size;
    const openings = (name: string, to: number, half: number) =>
      offset(subtract([regionOf(rectangle(0, -half, to, 2 * half))], [built.flat(name)]), -2.5, 'round');
    expect(openings('cannon-roof', tubeEnd, halfWidth)).toEqual([]);
    // Past the ball the rails part, and that is the mouth of the barrel.
    expect(openings('cannon-floor', ball[0] + 1, halfWidth)).toEqual([]);
    expect(openings('cannon-side', tubeEnd, sideHalfHeight)).toEqual([]);
    expect(
      offset(
        built.flat('cannon-breech-cap').holes.map((hole) => regionOf(hole)),
        -2.5,
      ),
    ).toEqual([]);
  });

  it('leaves 13 mm between the knob and the breech, and no waist in the slot, when the plunger runs on', () => {
    const built = buildLatched();
    const { overshoot, sheet } = built.model.size;
    const { outline } = built.flat('cannon-plunger');
    const [, knob, body] = crossingsAt([outline], boundsOf(outline).maxY - 0.6);
    expect(body + overshoot).toBeLessThan(-sheet.thickness);
    expect(-sheet.thickness - (knob + overshoot)).toBeGreaterThanOrEqual(13);
  });

  it('judges the energy with the widest key, pulled past the last notch, and has no room for two keys', () => {
    const built = buildLatched({ 'ball.material': 'steel', 'cannon.drawStop': 12, ...plywood(3) });
    const { launcher, geometry } = built.design.data.cannon;
    const work = (launcher.springRate * ((12 + 0.4 + 0.8) ** 2 - 0.8 ** 2)) / 2e6;
    const share = launcher.ballMass / (launcher.ballMass + launcher.plungerMass + launcher.springMass / 3);
    expect(greatestEnergy(built.design.data.cannon) / (work * share)).toBeCloseTo(1, 1);
    expect(
      seriousIn(built)
        .map(({ message }) => message)
        .join(),
    ).toContain('0.08 J');
    const widths = ['key-1', 'key-3', 'key-5'].map((name) => boundsOf(built.flat(name).outline).width);
    expect(widths[2] - widths[1]).toBeCloseTo(geometry.sparePreload!, 6);
    const slot = built
      .flat('cannon-roof')
      .holes.find((hole) => ringContains(hole, [built.model.size.works.keyAt + 1, 0]))!;
    expect(boundsOf(slot).width).toBeGreaterThan(widths[2]);
    expect(boundsOf(slot).width).toBeLessThan(2 * widths[0]);
  });
});

it('says so when a size of the turned cannon was typed, and has no effect', () => {
  const notes = (changes: Changes) =>
    buildLatched(changes).design.findings.filter(({ message }) => message.includes('for the turned cannon'));
  expect(notes({ 'cannon.ballPath': 'rings' })).toEqual([]);
  const [note, ...repeats] = notes({ 'cannon.barrel': 'printed', 'cannon.bore': 14 });
  expect(repeats).toEqual([]);
  expect(note.message).toContain('“Barrel” and “Bore”');
  expect(notes({ 'cannon.barrel': 'printed', 'cannon.bore': 14, ...note.fix!.changes })).toEqual([]);
});

it('keeps its parts when it is calibrated, or its ball and plunger are weighed', () => {
  const measured = {
    'cannon.efficiency': 0.6,
    'cannon.friction': 0.5,
    'cannon.springError': 0.7,
    'cannon.york.efficiency': 0.5,
    'ball.mass': 1.9,
    'plunger.mass': 6,
  };
  expect(buildLatched(measured).model.size).toEqual(buildLatched().model.size);
});

it.each([
  ['mdf-quarter', 'error', 'a finger can enter'],
  ['acrylic-red', 'error', 'may break'],
])('from %s gets an %s, and one click to plywood', (material, severity, words) => {
  const [found] = seriousIn(buildLatched({ 'cannon.barrelMaterial': material }));
  expect(found).toMatchObject({ severity, message: expect.stringContaining(words) });
  expect(seriousIn(buildLatched(found.fix!.changes))).toEqual([]);
});

it('builds sound parts, or gives an error, for any usual sheet, spring, ball and fit', () => {
  const between = (min: number, max: number) =>
    fc.integer({ min: min * 100, max: Math.round(max * 100) }).map((n) => n / 100);
  const usual = fc.record(
    {
      'materials.mdf-eighth.thickness': between(2, 4.4),
      'spring.type': fc.constantFrom(...SPRINGS),
      'spring.coils': between(5, 24),
      'spring.preload': between(0, 8),
      'ball.diameter': between(4, 25),
      'cannon.drawStop': between(3, 20),
      'cannon.maxElevation': between(30, 70),
      'band.count': fc.integer({ min: 1, max: 4 }),
      'band.width': between(1, 8),
      'fit.press': between(0, 0.15),
    },
    { requiredKeys: ['materials.mdf-eighth.thickness', 'spring.type', 'ball.diameter'] },
  );
  let sound = 0;
  const check = (changes: Changes): void => {
    const built = buildLatched(changes);
    if (hasErrors(built.design.findings)) return;
    expect(faultsOf(built)).toEqual([]);
    const { place, stress, strength } = worstStressOf(built.values, built.model.size);
    if (stress > strength / 3)
      expect(
        seriousIn(built)
          .map(({ message }) => message)
          .join(),
      ).toContain(place);
    sound++;
  };
  fc.assert(fc.property(usual, check), { seed: 5, numRuns: 100 });
  expect(sound).toBeGreaterThan(50);
});
