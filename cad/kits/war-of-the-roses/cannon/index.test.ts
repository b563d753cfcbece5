import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../testing/effort.ts';
import { detail } from '../detail.ts';
import { rangeCard } from './drive/range-card.ts';
import { markFault, shapeFault } from '../../../shop/checks/part.ts';
import { boundsOf } from '../../../base/geometry/measure.ts';
import { applyPose } from '../../../base/geometry/pose.ts';
import { countPieces } from '../../../model/design/design.ts';
import { hasErrors } from '../../../model/design/finding.ts';
import type { Changes, Param } from '../../../base/params/types.ts';
import { valuesOf } from '../../../base/params/values.ts';
import { reader } from '../../../kit/settings.ts';
import { meshOf } from '../../../model/solids/mesh.ts';
import { withKernel } from '../../../model/solids/kernel.ts';
import { openSides } from '../../../model/solids/surface.ts';
import { cannonParams } from './index.ts';
import { plungerChoices } from './plunger-choices.ts';
import { cannonSetupOf } from './setup-of.ts';
import { build, FIELD, type Built } from './testing/build.ts';

const faultsOf = ({ flatParts }: Built): string[] =>
  flatParts.flatMap((part) => shapeFault(part) ?? markFault(part) ?? []);
const solidOf = ({ design }: Built, name: string) =>
  design.parts.filter((part) => part.kind === 'solid').find((part) => part.name === name)!;

describe('the default cannons', () => {
  const built = build();
  const { design } = built;

  it('have no warning, and every part is used, in a step that exists', () => {
    expect(design.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
    expect([...countPieces(design).keys()].toSorted()).toEqual(design.parts.map(({ name }) => name).toSorted());
    const tagged = new Set(design.instances.flatMap(({ step }) => step ?? []));
    expect(design.steps.map(({ id }) => id)).toEqual(expect.arrayContaining([...tagged]));
  });

  it('reach every row, even with losses', () => {
    const lossy = build({ 'cannon.efficiency': 0.8, 'cannon.friction': 0.3 });
    expect(rangeCard(lossy.design.data.cannon).filter(({ setting }) => !setting)).toEqual([]);
  });

  it('face each other, with their wheels on the table and off the board', () => {
    const wheels = design.instances.filter(({ part }) => part === 'cannon-wheel');
    const reach = wheels.map(({ pose }) =>
      built.flat('cannon-wheel').outline.map(([x, y]) => applyPose(pose, [x, y, 0])),
    );
    expect(Math.max(...reach[0].map(([, y]) => y))).toBeCloseTo(0, 6);
    expect(Math.min(...reach[3].map(([, y]) => y))).toBeCloseTo(508, 6);
    expect(Math.min(...reach.flat().map(([, , z]) => z))).toBeCloseTo(0, 6);
  });

  it('tell ballistics where the pivot is once the wheels touch the board’s edge', () => {
    const { axleAt, wheelRadius } = built.carriage;
    const edge = design.data.cannon.geometry.pivotSetback;
    expect(Math.hypot(edge - axleAt, FIELD.surface - wheelRadius)).toBeCloseTo(wheelRadius, 6);
  });

  it('have cheeks and wheels that fit one 10 in sheet', () => {
    const [cheek, wheel] = ['cannon-cheek-left-lancaster', 'cannon-wheel'].map((name) =>
      boundsOf(built.flat(name).outline),
    );
    const room = 254 - 2 * 3 + 2;
    const pitch = (size: number): number => size + 0.2 + 2;
    expect(2 * pitch(cheek.width)).toBeLessThan(room);
    expect(4 * pitch(wheel.width)).toBeLessThan(room);
    expect(2 * pitch(cheek.height) + pitch(wheel.height)).toBeLessThan(room);
  });

  it('take one length of spring, and say what to cut', () => {
    const spring = design.hardware.find(({ priceParameter }) => priceParameter === 'spring.price')!;
    expect(spring).toMatchObject({ unitPrice: 3.53, cut: { count: 2, size: '33.87 mm (8 coils)' } });
    expect(Math.ceil(spring.quantity)).toBe(1);
  });

  it('name only parameters that exist', () => {
    const keys = new Set([...cannonParams, detail].map(({ key }) => key));
    const named = [
      ...design.parts.flatMap((part) => [
        ...part.parameters,
        ...part.dimensions.flatMap((each) => each.parameter ?? []),
      ]),
      ...design.hardware.map(({ priceParameter }) => priceParameter),
    ];
    expect(named.filter((key) => !keys.has(key))).toEqual([]);
  });
});

describe('the plunger', () => {
  it('weighs what its solid does, near 8 g', async () => {
    const plunger = solidOf(build(), 'cannon-plunger');
    const volume = await withKernel((kernel) => kernel.build(plunger.solid).volume());
    expect(plunger.mass).toBeCloseTo(volume * 2.7e-3, 1);
    expect(Math.abs(plunger.mass - 8)).toBeLessThan(0.5);
  });

  it('takes a weighed mass without changing shape', () => {
    const weighed = build({ 'plunger.mass': 8.4 });
    expect(weighed.design.data.cannon.launcher.plungerMass).toBe(0.0084);
    expect(solidOf(weighed, 'cannon-plunger').solid).toEqual(solidOf(build(), 'cannon-plunger').solid);
  });

  it('comes in sizes from light to heavy, all of which can be made', () => {
    const choices = plungerChoices(reader(valuesOf({})));
    const grams = choices.map((changes) => cannonSetupOf(reader(valuesOf(changes)), FIELD).launcher.plungerMass * 1000);
    expect(grams).toEqual(grams.toSorted((a, b) => a - b));
    expect(grams[0]).toBeLessThan(5);
    expect(grams.at(-1)).toBeGreaterThan(30);
    expect(choices.filter((changes) => hasErrors(build(changes).design.findings))).toEqual([]);
  });

  it('has a drawing whose figures are the lengths that they span', () => {
    const [{ dimensions }] = build().design.drawings;
    for (const { from, to, label } of dimensions) {
      expect(Number.parseFloat(label.replace('Ø', ''))).toBeCloseTo(Math.hypot(to[0] - from[0], to[1] - from[1]), 1);
    }
    expect(dimensions.map(({ label }) => label)).toContain('Ø6.50 +0/-0.05');
  });
});

it('prints a barrel as two watertight pieces', async () => {
  const built = build({ 'cannon.barrel': 'printed' });
  expect(built.flatParts.filter(({ name }) => name.includes('ring'))).toEqual([]);
  for (const name of ['cannon-breech', 'cannon-chase']) {
    const part = solidOf(built, name);
    expect(openSides((await meshOf(part, 0)).triangles)).toEqual([]);
    const [pieces, genus, volume] = await withKernel((kernel) => {
      const body = kernel.build(part.solid);
      return [body.decompose().map((piece) => kernel.keep(piece)).length, body.genus(), body.volume()];
    });
    // Each has its bore, and the breech end has the gauges' slot too.
    expect([pieces, genus]).toEqual([1, name === 'cannon-breech' ? 2 : 1]);
    expect(part.mass / volume).toBeCloseTo(1.24e-3, 4);
  }
});

describe('the range tag', () => {
  const strokesOf = (built: Built) => built.flat('range-tag-lancaster').marks;

  it('follows the calibration', () => {
    expect(strokesOf(build({ 'cannon.efficiency': 0.6 }))).not.toEqual(strokesOf(build()));
  });

  it('stays small on a deep board, whose far rows only give a warning', () => {
    const deep = build({}, { ...FIELD, rows: 200 });
    expect(boundsOf(deep.flat('range-tag-lancaster').outline).height).toBeLessThan(110);
    expect(deep.design.findings.map(({ severity }) => severity)).toContain('warning');
    expect(hasErrors(deep.design.findings)).toBe(false);
    expect(faultsOf(deep)).toEqual([]);
  });
});

describe('what cannot be made', () => {
  it.each<[Changes, string, string]>([
    [{ 'cannon.bore': 12 }, 'cannon.bore', 'does not fit'],
    [{ 'plunger.diameter': 10 }, 'plunger.diameter', 'will not slide in the spring'],
    [{ 'cannon.wheelDiameter': 20 }, 'cannon.wheelDiameter', 'no room for the axle'],
    [{ 'cannon.trailLength': 50 }, 'cannon.trailLength', 'no room for the scale'],
    [{ 'cannon.drawStop': 25 }, 'cannon.drawStop', 'coils bind'],
  ])('is refused with a fix that works: %j', (changes, parameter, words) => {
    const [finding] = build(changes).design.findings.filter(({ severity }) => severity === 'error');
    expect(finding).toMatchObject({ parameter, message: expect.stringContaining(words) });
    expect(hasErrors(build({ ...changes, ...finding.fix!.changes }).design.findings)).toBe(false);
  });

  it('does not include an acrylic barrel, which gets a warning', () => {
    const { findings } = build({ 'cannon.barrelMaterial': 'acrylic-red' }).design;
    expect(findings.filter(({ severity }) => severity !== 'note')).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('may crack') },
    ]);
  });

  it('includes a barrel of very thick stock', () => {
    expect(build({ 'cannon.barrelMaterial': 'beech' }).design.findings).toContainEqual(
      expect.objectContaining({ severity: 'error', parameter: 'cannon.barrelMaterial' }),
    );
  });
});

describe('over the ranges of its parameters', () => {
  const between = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

  it('builds any usual ball, spring and sheet', () => {
    const usual = fc.record({
      'ball.diameter': between(6, 25),
      'spring.coils': between(4, 30),
      'cannon.drawStop': between(3, 9.5),
      'cannon.maxElevation': between(30, 70),
      'materials.mdf-eighth.thickness': between(1.5, 7),
      'materials.mdf-quarter.thickness': between(2.5, 10),
    });
    const check = (changes: Changes): void => {
      const built = build(changes);
      expect(built.design.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(faultsOf(built)).toEqual([]);
    };
    fc.assert(fc.property(usual, check), { seed: 3, numRuns: runs(50) });
  });

  it('gives sound parts or an error, and never a figure that is not a number', () => {
    const valueOf = ({ control }: Param): fc.Arbitrary<number | string | undefined> => {
      if (control.kind === 'choice') return fc.constantFrom(...control.options.map(({ value }) => value));
      if (control.kind !== 'number') return fc.constant(undefined);
      const { min, max, quantity } = control;
      return quantity === 'count' ? fc.integer({ min, max }) : fc.nat(1000).map((n) => min + ((max - min) * n) / 1000);
    };
    const change = fc.constantFrom(...cannonParams).chain((param) => fc.tuple(fc.constant(param.key), valueOf(param)));
    const check = (entries: [string, unknown][]): void => {
      const built = build(Object.fromEntries(entries) as Changes);
      const unfit = (_key: string, value: unknown): unknown => {
        if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${_key} is ${value}`);
        return value;
      };
      expect(JSON.stringify(built.design, unfit)).not.toMatch(/NaN|Infinity/);
      if (!hasErrors(built.design.findings)) expect(faultsOf(built)).toEqual([]);
    };
    fc.assert(fc.property(fc.array(change, { minLength: 1, maxLength: 14 }), check), { seed: 4, numRuns: runs(50) });
  });
});

it('says to squeeze the barrel shut only when the spring is preloaded', () => {
  const closing = (changes: Changes): string =>
    build(changes).design.steps.find(({ id }) => id === 'cannon-cradle')!.text;
  expect(closing({ 'spring.preload': 3 })).toContain('apart by 3 mm');
  expect(closing({})).not.toContain('squeeze');
});
