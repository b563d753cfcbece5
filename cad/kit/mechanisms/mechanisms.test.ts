import { describe, expect, test } from 'vitest';
import {
  assemble,
  block,
  bought,
  circle,
  cuboid,
  cylinder,
  defineKit,
  gears,
  level,
  lying,
  material,
} from 'siegeworks/kit';
import { move, panel, piece, pivot, price, rectangle, repeat, slide, standing, upright } from 'siegeworks/kit';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { boundsOf, centreOf } from '../../base/geometry/measure.ts';
import { applyPose } from '../../base/geometry/pose.ts';
import { evaluate, newProject, setValues } from '../../index.ts';
import { Linkage } from '../../model/design/motion.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';

function evaluated(build, values = {}) {
  const params = { sheet: material('ply-3mm'), cost: price(0.5) };
  const kit = defineKit({ id: 'toy', name: 'Toy', params, build: (given, context) => build({ ...given, ...context }) });
  return evaluate(setValues(newProject(kit), values));
}
const messages = (build): string[] => evaluated(build).findings.map(({ message }) => message);
const UP = { at: [0, 0, 0], axis: [0, 0, 1] } as const;

/** A lever between two walls that are `gap` apart. */
function lever({ sheet, cost, get }, gap: number, options: object) {
  const t = sheet.thickness;
  const walls = [-1, 1].map((side) => standing([0, (side * (gap + t)) / 2, 0], t));
  const through = piece('wall', sheet, rectangle(-20, 0, 40, 40), { poses: walls });
  const arm = piece('arm', sheet, rectangle(-8, 17, 60, 16), { poses: [standing([0, 0, 0], t)] });
  return pivot('Lever', arm, {
    at: [0, 0, 25],
    axis: [0, -1, 0],
    travel: [0, 90],
    through,
    price: cost,
    get,
    ...options,
  });
}

describe('a pivot', () => {
  test.each([
    [3, 5.5, 'M3', 20],
    [2.7, 20, 'M4', 35],
    [3.3, 41, 'M6', 60],
  ])('in %d mm sheets %d mm apart takes an %s bolt %d mm long', async (t, gap, bolt, length) => {
    const evaluation = evaluated((given) => lever(given, gap, { bolt }), { 'materials.ply-3mm.thickness': t });
    const { design, materials, findings } = evaluation;
    expect(findings).toEqual([]);
    expect(design.hardware).toMatchObject([{ name: `${bolt} × ${length} mm bolt`, quantity: 1, unitPrice: 0.5 }]);
    const cut = await cutPieces(evaluation);
    for (const name of ['wall', 'arm']) {
      const hole = boundsOf(cut(name).holes[0]);
      expect(hole.width).toBeCloseTo(Number(bolt[1]) + 0.3, 1);
      expect(centreOf(hole)).toEqual([expect.closeTo(0, 2), expect.closeTo(25, 2)]);
    }
    const count = (part: string): number => design.instances.filter((one) => one.part === part).length;
    const washer = { M3: 0.5, M4: 0.8, M6: 1.6 }[bolt]!;
    const sheets = count('lever-spacer') + 1;
    const play = gap - sheets * t - (count('lever-washer') - 2) * washer;
    expect(play).toBeGreaterThan(0.1 * (sheets + 2));
    expect(play).toBeLessThan(0.1 * sheets + 0.4 + 2 * washer);
    expect(design.hardware[0].detail).toContain(`${count('lever-washer')} washers`);
    expect(await findIntersections(design, materials, 0.01)).toEqual([]);
  });

  test('on a dowel gets a collar at an end that turns, and bores only the piece that it passes through', () => {
    const { design, findings } = evaluated(({ sheet, cost, get }) => {
      const through = piece('plate', sheet, circle(20), { poses: [lying([100, 0, 0]), lying([0, 0, 0])] });
      return pivot('Wheel', piece('wheel', sheet, circle(30), { at: [0, 0, 7] }), {
        ...UP,
        through,
        dowel: 6,
        price: cost,
        get,
      });
    });
    expect(findings).toEqual([]);
    expect(design.parts.map(({ name, holes }) => [name, holes?.map((hole) => boundsOf(hole).width)])).toEqual([
      ['plate', []],
      ['plate-wheel-2', [expect.closeTo(6.15)]],
      ['wheel', [expect.closeTo(6.3)]],
      ['wheel-dowel', undefined],
      ['wheel-spacer', [expect.closeTo(6.3)]],
      ['wheel-collar', [expect.closeTo(6.15)]],
    ]);
    expect(design.steps[0].text).toContain(
      'Cut 14 mm of the 6 mm dowel, and thread these on it, in order: Plate, 1 spacer, Wheel, 1 collar.',
    );
  });

  test.each([
    [3.1, { bolt: 'M4' }, /would bind/],
    [70, { bolt: 'M3' }, /needs an M3 bolt 83 mm long/],
    [10, { bolt: 'M4', at: [40, 0, 25] }, /through no panel of what carries it/],
  ])('%d mm wide with %o is an error', (gap, options, message) => {
    expect(messages((given) => lever(given, gap, options))).toContainEqual(expect.stringMatching(message));
  });

  test.each([
    [{ bolt: 'M7' }, 'one of M3, M4, M5, M6'],
    [{ bolt: 'M4', get: undefined }, 'pass get'],
    [{ bolt: 'M4', travel: [10, 20] }, 'includes 0'],
    [{ bolt: 'M4', axis: [0, 0, 0] }, 'three numbers'],
    [{ bolt: 'M4', travel: undefined, geared: ['Crank', 2] }, 'geared to nothing'],
    [{ bolt: 'M4', range: [0, 1] }, 'cannot have “range”'],
  ])('with %o is refused', (options, message) => {
    expect(() => evaluated((given) => lever(given, 10, options))).toThrow(message);
  });
});

describe('a slide', () => {
  const bolt = ({ sheet, fits, get }, travel) => {
    const guides = [0, 40].map((x) => panel('guide', sheet, upright([x, -15], [x, 15], 30)));
    const through = assemble('latch', [panel('floor', sheet, level(0, rectangle(-10, -20, 60, 40))), ...guides], {
      fits,
      glued: true,
    });
    const bar = piece('bar', sheet, [rectangle(-30, -5, 90, 10), rectangle(-30, -10, 8, 20)], { at: [0, 0, 15] });
    return slide('Bolt', bar, { along: [1, 0, 0], travel, through, get });
  };

  test('is guided by its edges, and forgives ordinary errors', async () => {
    const evaluation = evaluated((given) => bolt(given, [-10, 20.5]));
    expect(evaluation.findings).toEqual([]);
    const { width, height } = boundsOf((await cutPieces(evaluation))('latch-guide').holes[0]);
    expect([width, height]).toEqual([expect.closeTo(10.3), expect.closeTo(3.7)]);
    expect(await jointFaults(evaluation)).toEqual([]);
  });

  test('that runs into its guide is an error', () => {
    expect(messages((given) => bolt(given, [-10, 40]))).toEqual([
      expect.stringMatching(/^Bar meets Latch guide.*, with “Bolt” at 21 mm\.$/),
    ]);
  });
});

describe('the check through the travel', () => {
  const hand = (sheet, travel?, name = 'Hand', x = 0) =>
    pivot(name, piece(name.toLowerCase(), sheet, rectangle(0, -1, 60, 2), { at: [x, 0, 5] }), {
      ...UP,
      at: [x, 0, 0],
      travel,
    });
  const post = { shape: 'placed', solid: cylinder(2, 20), pose: lying([0, 0, 0]) } as const;
  const spike = {
    shape: 'hull',
    points: [
      [-1, -1, 0],
      [1, -1, 0],
      [1, 1, 0],
      [-1, 1, 0],
      [0, 0, 400],
    ],
  } as const;
  const notched = (from: number) =>
    ({
      shape: 'subtract',
      solid: block(2, 2, 20),
      tools: [{ ...post, solid: block(3, 3, 4), pose: lying([0, 0, from]) }],
    }) as const;

  test.each([
    ['a post', post, true],
    ['a spike', spike, true],
    ['a block whose notch is too high', notched(6), true],
    ['a block whose notch lets it by', notched(4.5), false],
    ['a block that it only brushes', block(2, 2, 5), false],
  ])('passes %s in mid travel', (_, body, meets) => {
    const found = messages(({ sheet, cost }) => [
      hand(sheet, [0, 170]),
      bought('stop', body, lying([0, 50, 0]), { price: cost }),
    ]);
    expect(found).toEqual(meets ? ['Hand meets Stop, with “Hand” at 88°.'] : []);
  });

  test('blocks the export, until the travel ends short of the obstacle', () => {
    const upTo = (to: number) =>
      evaluated(({ sheet, cost }) => [
        hand(sheet, [-90, to]),
        bought('stop', post, lying([0, 50, 0]), { price: cost }),
      ]);
    expect([upTo(87).canExport, upTo(89).canExport]).toEqual([true, false]);
  });

  test('tries two controls against each other', () => {
    expect(messages(({ sheet }) => [hand(sheet, [-40, 0]), hand(sheet, [0, 200], 'Other', 100)])).toEqual([
      expect.stringMatching(/^Hand meets Other, with “Hand” at .* and “Other” at 1\d\d°\.$/),
    ]);
  });

  test('follows a mechanism that is moved, repeated, or carried by another', () => {
    const carried = (to: number) =>
      messages(({ sheet, cost }) => [
        move(slide('Carriage', hand(sheet, [0, 10]), { along: [1, 0, 0], travel: [0, to] }), lying([200, 0, 0], 90)),
        bought('stop', post, lying([195, 80, 0]), { price: cost }),
      ]);
    expect([carried(15), carried(25)]).toEqual([[], [expect.stringContaining('Hand meets Stop')]]);
    expect(messages(({ sheet }) => repeat(hand(sheet), [lying([0, 0, 0]), lying([130, 0, 0])]))).toEqual([]);
    expect(messages(({ sheet }) => repeat(hand(sheet), [lying([0, 0, 0]), lying([100, 0, 0], 180)]))).toHaveLength(1);
  });
});

describe('gears', () => {
  const train = (sheet, error = 1) => {
    const { first, second, ratio } = gears(
      sheet,
      { pinion: { teeth: 12 }, wheel: { teeth: 31 } },
      { pose: standing([5, 0, 40], 3), toward: 20 },
    );
    return [
      pivot('Crank', first.piece, first.axle),
      pivot('Sails', second.piece, { ...second.axle, geared: ['Crank', error * ratio] }),
    ];
  };

  test('turn together, from one control, and never touch', async () => {
    const { design, materials, findings } = evaluated(({ sheet }) => train(sheet));
    expect(findings).toEqual([]);
    const linkage = new Linkage(design.instances);
    expect(linkage.controls).toMatchObject([{ name: 'Crank', from: 0, to: 3 * 360 }]);
    for (const Crank of [0, 7, 101]) {
      const instances = design.instances.map((one) => ({ ...one, pose: linkage.place(one, { Crank }) }));
      expect(applyPose(instances[1].pose, [0, 0, 0])).toEqual(
        design.instances[1].pose.origin.map((mm) => expect.closeTo(mm)),
      );
      expect(await findIntersections({ ...design, instances }, materials, 0)).toEqual([]);
    }
  });

  test('are checked until the slow one has been all the way round', () => {
    const found = messages(({ sheet, cost }) => [
      pivot('Crank', piece('crank', sheet, circle(10)), UP),
      pivot('Sails', piece('sail', sheet, rectangle(0, -1, 60, 2), { at: [0, 0, 5] }), {
        ...UP,
        geared: ['Crank', 0.25],
      }),
      bought('stop', cylinder(2, 20), lying([0, -50, 0]), { price: cost }),
    ]);
    expect(found).toEqual([expect.stringMatching(/^Sail meets Stop, with “Crank” at 107\d°/)]);
  });

  test.each([-1, 1.1])('that are geared %d times too fast are an error', (error) => {
    expect(messages(({ sheet }) => train(sheet, error))).toEqual([
      expect.stringMatching(/^Pinion meets Wheel, with “Crank” at \d+°/),
    ]);
  });
});

test('a bought part is shown, costed and given a step', () => {
  const { design, cost } = evaluated(({ sheet, cost: each }) => [
    piece('lid', sheet, circle(20)),
    bought('magnet', cylinder(6, 2), [lying([-9, 0, 3]), lying([9, 0, 3])], { price: each, detail: '6 × 2 mm' }),
  ]);
  expect(cost.lines).toContainEqual(expect.objectContaining({ name: 'Magnet', detail: '6 × 2 mm', quantity: 2 }));
  expect(design.instances.filter(({ step }) => step === design.steps[0].id)).toHaveLength(2);
});

test('assemblies in the same room get a warning and still export, and one inside another gets none', () => {
  const two = (corner) =>
    evaluated(({ sheet, fits }) =>
      [cuboid(80, 80, 30), cuboid(40, 40, 20, corner)].map(({ bottom, near }, at) =>
        assemble(['tray', 'cup'][at], [panel('floor', sheet, bottom), panel('wall', sheet, near)], { fits }),
      ),
    );
  const { findings, canExport } = two([0, 0, 0]);
  expect(findings).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/the tray and the cup, take the same room/) },
  ]);
  expect(canExport).toBe(true);
  expect(two([3, 3, 3]).findings).toEqual([]);
});
