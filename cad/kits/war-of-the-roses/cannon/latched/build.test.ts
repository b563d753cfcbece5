import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../../testing/effort.ts';
import { ballistics, bounds, offset, rectangle, subtract, type Changes } from '../../../../kit.ts';
import { hasErrors } from '../../../../model/design/finding.ts';
import { markFault, shapeFault } from '../../../../shop/checks/part.ts';
import { evaluateWith } from '../../../../testing/evaluate-with.ts';
import { findKit } from '../../../index.ts';
import { driveOf } from '../drive/drive.ts';
import { rangeCard } from '../drive/range-card.ts';
import { TYPICAL_SCATTER } from '../drive/records.ts';
import { greatestEnergy } from '../firing-findings.ts';
import { blowOnStop, shareOfStrength } from '../stress.ts';
import { buildLatched, plywood } from '../testing/build.ts';
import { latchedStresses } from './build.ts';
import { OVERDRAW, TRIGGER } from './latch.ts';

const SPRINGS = ['documented', 'metric-6', 'metric-8', 'metric-10', 'metric-12', 'pen', 'band'];
/** Typing the pulls says that they were measured. */
const spring = (type) => ({
  'spring.type': type,
  ...(type === 'band' && { 'band.lightLength': 76, 'band.heavyLength': 116 }),
});
const SHEETS: [string, Changes][] = [
  ['1/8 in MDF', {}],
  ['2.5 mm plywood', plywood(2.5)],
  ['3 mm plywood', plywood(3)],
  ['4 mm plywood', plywood(4)],
];

const seriousIn = ({ design }) => design.findings.filter(({ severity }) => severity !== 'note');
const faultsOf = ({ flatParts }) => flatParts.flatMap((part) => shapeFault(part) ?? markFault(part) ?? []);
const worstShare = ({ get, size }) =>
  Math.max(...latchedStresses(get, size).map((one) => shareOfStrength(one, size.sheet)));

/** In MPa, if the knob slips at the draw stop and the plunger runs forward on to the hook, whose arm gives like a beam. */
function slipStress({ get, size: { latch, sheet, roof, travel } }): number {
  const [drive, modulus] = [driveOf(get), sheet.substance === 'mdf' ? 4000 : 10_300];
  const stiffness = (depth) => (modulus * sheet.thickness * depth ** 3) / 4;
  const lever = roof + sheet.thickness;
  const give =
    (latch.pivot[1] ** 2 * TRIGGER.arm) / stiffness(TRIGGER.depth) +
    lever ** 3 / stiffness(TRIGGER.hook) +
    30 / (modulus * 6 * sheet.thickness);
  const held = travel - OVERDRAW - latch.camBack;
  const work = 1000 * (drive.workFrom(travel) - drive.workFrom(held));
  const force = drive.forceAt(held) + Math.sqrt(drive.forceAt(held) ** 2 + (2 * work) / give);
  return ((6 * force) / sheet.thickness) * Math.max(lever / TRIGGER.hook ** 2, latch.pivot[1] / TRIGGER.depth ** 2);
}

describe.each(SHEETS)('from %s alone', (_name, sheet) => {
  it.each(SPRINGS)(
    'the %s spring reaches every row, gently, in 18 pieces and within a third of the strength',
    (type) => {
      const built = buildLatched({ ...sheet, ...spring(type) });
      const { design, size } = built;
      expect([seriousIn(built), faultsOf(built), built.materials.size]).toEqual([[], [], 1]);
      expect(design.parts.filter((part) => part.kind === 'solid' && part.process !== 'bought')).toEqual([]);
      const cut = design.instances.filter(({ part }) => built.flat(part) && !part.startsWith('range-tag'));
      expect(cut.length / 2).toBe(18);
      expect(rangeCard(design.data.cannon).filter(({ setting }) => !setting)).toEqual([]);
      expect(greatestEnergy(design.data.cannon)).toBeLessThan(0.08);
      expect(worstShare(built)).toBeLessThanOrEqual(1 / 3);
      expect(slipStress(built)).toBeLessThan(size.sheet.substance === 'mdf' ? 28 : 48);
    },
  );
});

/** The standard deviation of where a shot lands, long or short, in squares. */
function scatterOf(setup, { draw, elevation }): number {
  const lands = (more, higher) =>
    ballistics.releaseOf(setup, elevation + higher).forward +
    ballistics.rangeOf(setup, { draw: draw + more, elevation: elevation + higher });
  const { draw: byDraw, elevation: byElevation } = TYPICAL_SCATTER;
  return (
    Math.hypot(lands(byDraw, 0) - lands(-byDraw, 0), lands(0, byElevation) - lands(0, -byElevation)) /
    2 /
    setup.field.pitch
  );
}

describe.each(findKit('war-of-the-roses').presets)('in the preset $id', ({ id, changes }) => {
  const { field } = evaluateWith(changes).design.data.cannon;

  it.each(['documented', 'metric-8', 'pen', 'band'])(
    'the %s spring reaches every row, with little scatter and strain',
    (type) => {
      const built = buildLatched({ ...changes, 'cannon.action': 'latched', ...spring(type) }, field);
      const setup = built.design.data.cannon;
      const settings = rangeCard(setup).map(({ setting }) => setting);
      expect([seriousIn(built), settings.indexOf(null)]).toEqual([[], -1]);
      expect(worstShare(built)).toBeLessThanOrEqual(1 / 3);
      // Balanced stands its cannons 500 mm back in order that they miss more.
      const most = id !== 'balanced' ? 0.35 : type === 'documented' ? 0.65 : 0.5;
      expect(Math.max(...settings.map((setting) => scatterOf(setup, setting)))).toBeLessThanOrEqual(most);
    },
  );
});

describe('the stresses', () => {
  it('in the notch are those of the hardest pull, doubled', () => {
    const { get, size } = buildLatched({ 'cannon.drawStop': 5, ...plywood(3) });
    expect(latchedStresses(get, size)[0]).toEqual([
      'notch',
      'cannon-plunger',
      'crushing',
      expect.closeTo((2 * 1.8126 * 5.4) / 9, 2),
    ]);
  });

  it('in the stop are those of a linear spring of modulus 3 G, while it is hardly squeezed', () => {
    const rate = (3 * 0.9 * Math.PI * 16) / 10;
    expect(blowOnStop(0.05, 10).force / Math.sqrt(2 * 0.05 * rate)).toBeCloseTo(1, 1);
  });

  it('give a warning over a third, which names the place, and an error past the strength', () => {
    expect(seriousIn(buildLatched({ 'cannon.drawStop': 9.5 }))).toMatchObject([
      {
        severity: 'warning',
        part: expect.stringMatching(/^cannon-/),
        message: expect.stringContaining('Over a third'),
      },
    ]);
    const strong = buildLatched({ 'spring.wireDiameter': 1.9, 'cannon.drawStop': 8 });
    expect(seriousIn(strong)).toContainEqual(
      expect.objectContaining({ severity: 'error', message: expect.stringContaining('Over a third') }),
    );
  });
});

describe('safety', () => {
  it.each(SPRINGS)('with the %s spring, no slot in the roof or the sides admits a 6.5 mm rod', (type) => {
    const built = buildLatched({ 'spring.type': type, ...plywood(4.4) });
    const { muzzleAt, mount, roof } = built.size;
    const openings = (name, half) =>
      offset(subtract(rectangle(1, -half, muzzleAt - 2, 2 * half), built.flat(name)), -3.25, 'round');
    expect([openings('cannon-roof', mount.halfWidth), openings('cannon-side-right', roof)]).toEqual([[], []]);
  });

  it('leaves 13 mm between the knob and the breech when the plunger runs into its stop', () => {
    const { flat, size } = buildLatched();
    const knob = bounds(flat('cannon-plunger')).minX + size.sheet.thickness;
    expect(-size.sheet.thickness - (knob + size.overrun)).toBeGreaterThanOrEqual(13);
  });

  it('judges the energy with the plunger pulled past the last notch', () => {
    const built = buildLatched({
      'ball.material': 'steel',
      'cannon.drawStop': 14,
      'plunger.washers': 1,
      ...plywood(3),
    });
    const { launcher } = built.design.data.cannon;
    const work = (launcher.springRate * 14.4 ** 2) / 2e6;
    const share = launcher.ballMass / (launcher.ballMass + launcher.plungerMass + launcher.springMass / 3);
    expect(greatestEnergy(built.design.data.cannon) / (work * share)).toBeCloseTo(1, 1);
    expect(JSON.stringify(seriousIn(built))).toContain('0.08 J');
  });
});

it('says so when a size of the turned cannon was typed, and has no effect', () => {
  const notes = (changes) =>
    buildLatched(changes).design.findings.filter(({ message }) => message.includes('for the turned cannon'));
  const [note, ...repeats] = notes({ 'cannon.barrel': 'printed', 'cannon.bore': 14 });
  expect(repeats).toEqual([]);
  expect(note.message).toContain('“Barrel” and “Bore”');
  expect(notes({ 'cannon.barrel': 'printed', 'cannon.bore': 14, ...note.fix!.changes })).toEqual([]);
});

it('keeps its parts when its losses are typed, or its ball and plunger are weighed', () => {
  const losses = {
    'cannon.efficiency': 0.6,
    'cannon.friction': 0.5,
    'cannon.springError': 0.7,
    'cannon.york.efficiency': 0.5,
  };
  expect(buildLatched({ ...losses, 'ball.mass': 1.9, 'plunger.mass': 6 }).size).toEqual(buildLatched().size);
});

it.each([40, 60, 150])(
  'stretches a band of %i mm to its fitted length, whichever end of the plunger it pulls',
  (length) => {
    const pulls = { 'band.lightLength': 1.25 * length, 'band.heavyLength': 2 * length };
    const built = buildLatched({ 'spring.type': 'band', 'band.length': length, ...pulls });
    const { plunger, guideAt, sheet } = built.size;
    expect([seriousIn(built), faultsOf(built)]).toEqual([[], []]);
    expect(guideAt + 2 * sheet.thickness + 6.5 - plunger.tongue!.at).toBeCloseTo(length + Math.round(length / 4), 6);
  },
);

it('refuses a band that is too short to hook on', () => {
  const tiny = { 'spring.type': 'band', 'band.length': 15, 'band.lightLength': 20, 'band.heavyLength': 40 };
  expect(seriousIn(buildLatched(tiny))).toContainEqual(
    expect.objectContaining({ severity: 'error', parameter: 'band.length' }),
  );
});

it.each([
  ['mdf-quarter', 'a finger can enter'],
  ['acrylic-red', 'may break'],
])('from %s is refused, with one click to plywood', (material, words) => {
  const [found] = seriousIn(buildLatched({ 'cannon.barrelMaterial': material }));
  expect(found).toMatchObject({ severity: 'error', message: expect.stringContaining(words) });
  expect(seriousIn(buildLatched(found.fix!.changes))).toEqual([]);
});

it('builds sound parts, or gives an error, for any usual sheet, spring and ball', () => {
  const between = (min, max) => fc.integer({ min: min * 100, max: Math.round(max * 100) }).map((n) => n / 100);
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
    },
    { requiredKeys: ['materials.mdf-eighth.thickness', 'spring.type', 'ball.diameter'] },
  );
  let sound = 0;
  const check = (changes: Changes): void => {
    const built = buildLatched(changes);
    if (hasErrors(built.design.findings)) return;
    expect(faultsOf(built)).toEqual([]);
    expect(JSON.stringify(seriousIn(built)).includes('Over a third')).toBe(worstShare(built) > 1 / 3);
    sound++;
  };
  fc.assert(fc.property(usual, check), { seed: 5, numRuns: runs(60) });
  expect(sound).toBeGreaterThan(runs(60) / 2);
});
