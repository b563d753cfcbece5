import { describe, expect, test } from 'vitest';
import { addVectors, applyPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { circle, rectangle, regionOf, regularPolygon } from '../../base/geometry/shapes.ts';
import { engrave } from '../design/build.ts';
import { assemblePanels } from './assemble.ts';
import { joinPanels } from './join.ts';
import { orderOf } from './order.ts';
import { cuboid, level, prism, slab, upright } from './places.ts';
import { FITS as fits, overlapsOf, overlapsOnTheWay, sheet } from './testing/workshop.ts';

const SHEET = sheet(3);
const trayOf = (details = {}) => {
  const faces = cuboid(60, 60, 30);
  return ['bottom', 'near', 'far', 'left', 'right'].map((face) => slab(face, SHEET, faces[face], details[face]));
};
const piecesOf = ({ parts, instances }) =>
  instances.map(({ part, pose }) => ({ ...parts.find(({ name }) => name === part), material: SHEET, pose }));

test('a tray has its steps, an exploded view in which nothing touches, and a sample for the fit test', async () => {
  const design = assemblePanels('tray', trayOf(), { fits });
  expect(design.findings).toEqual([]);
  expect(design.steps.map(({ text }) => text)).toEqual([
    'Press “Tray near” and “Tray far” onto “Tray bottom”: fingers between fingers.',
    'Press “Tray left” and “Tray right” onto “Tray bottom”, “Tray near” and “Tray far”: fingers between fingers.',
  ]);
  expect(design.instances.map(({ step }) => design.steps.findIndex(({ id }) => id === step))).toEqual([0, 0, 0, 1, 1]);
  expect(design.joints).toMatchObject([{ joint: 'peg', fit: 'press', pegSheet: SHEET, slotSheet: SHEET }]);
  for (const share of [0.2, 1]) {
    const moved = design.instances.map(({ part, pose, explode }) => ({
      part,
      pose: { ...pose, origin: addVectors(pose.origin, scaleVector(explode, share)) },
    }));
    expect(await overlapsOf(piecesOf({ ...design, instances: moved }), share < 1 ? 0.04 : 0)).toEqual([]);
  }
});

test('panels of one name are one part only if they come out alike', () => {
  const named = (panels) => panels.map((panel, at) => ({ ...panel, name: at === 0 ? 'bottom' : 'wall' }));
  const { instances } = assemblePanels('tray', named(trayOf()), { fits });
  expect(instances.map(({ part }) => part.slice(5))).toEqual(['bottom', 'wall-1', 'wall-1', 'wall-2', 'wall-2']);
});

test('wheels that are drawn at different places in their planes are one part, and stay where they were put', () => {
  const wheel = (x, y, radius = 16) => slab('wheel', SHEET, upright([0, y], [1, y], circle(radius, [x, 16])));
  const wheels = [wheel(15, 0), wheel(15, 50), wheel(125, 0), wheel(125, 50)];
  const design = assemblePanels('cart', wheels, { fits });
  expect(design.parts.map(({ name }) => name)).toEqual(['cart-wheel']);
  const whereIs = ({ pose, outline }) => applyPose(pose, [...outline[0], 0]).map((mm) => Math.round(mm * 1000) + 0);
  expect(piecesOf(design).map(whereIs)).toEqual(wheels.map(whereIs));
  expect(assemblePanels('cart', [wheel(15, 0), wheel(125, 0, 17)], { fits }).parts).toHaveLength(2);
});

describe('the order', () => {
  test.each([3, 6])('works for a closed box of %i sides', async (count) => {
    const { bottom, top, sides } = prism(regularPolygon(count, 45), 30);
    const { panels, joints } = joinPanels(
      [bottom, ...sides, top].map((place) => slab('p', SHEET, place)),
      { fits },
    );
    const { moves } = orderOf(panels, joints, 0.135);
    expect(moves).toHaveLength(count + 1);
    for (const move of moves) expect(await overlapsOnTheWay(panels, move, [1.5, 4], 0.05)).toEqual([]);
  });

  test('puts a loose piece into a box before its lid', () => {
    const lid = slab('lid', SHEET, cuboid(60, 60, 30).top);
    const coin = slab('coin', SHEET, level(3, circle(8, [30, 30])), { loose: true });
    const { steps, instances } = assemblePanels('box', [...trayOf(), lid, coin], { fits });
    const [lidAt, coinAt] = instances.slice(-2).map(({ step }) => steps.findIndex(({ id }) => id === step));
    expect(coinAt).toBeLessThan(lidAt);
  });

  test('is an error for a bar whose ends are wider than the slot that holds it', () => {
    // oxfmt-ignore
    const dumbbell = [[-9, -20], [9, -20], [9, -9], [4, -9], [4, 9], [9, 9], [9, 20], [-9, 20], [-9, 9], [-4, 9], [-4, -9], [-9, -9]];
    const panels = [slab('wall', SHEET, upright([-20, 0], [20, 0], 30)), slab('bar', SHEET, level(12, dumbbell))];
    expect(assemblePanels('lock', panels, { fits }).findings).toContainEqual(
      expect.objectContaining({
        severity: 'error',
        message: expect.stringMatching(/“Lock wall” and “Lock bar” cannot/),
      }),
    );
  });

  test('is an error for a pinwheel, in which each wall’s pegs enter the next', () => {
    const corners = regularPolygon(3, 40);
    const walls = corners.map((to, at) => {
      const from = corners.at(at - 1);
      return slab(`wall-${at}`, SHEET, upright(from, to, rectangle(-15, 0, 15 + 40 * Math.sqrt(3), 30)));
    });
    const errors = assemblePanels('wheel', walls, { fits }).findings.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ message: expect.stringMatching(/cannot be put together/) }]);
  });

  test('joins two halves, where no single panel can go on last', async () => {
    // Each wall of this square is pegged into the next, so only two at a time can come away.
    const corners = rectangle(0, 0, 50, 50);
    const walls = corners.map((to, at) =>
      slab('wall', SHEET, upright(corners.at(at - 1), to, rectangle(-10, 0, 61.5, 30))),
    );
    const { panels, joints } = joinPanels(walls, { fits });
    const { moves } = orderOf(panels, joints, 0.135);
    expect(moves.map(({ moved }) => moved.length)).toEqual([1, 1, 2]);
    for (const move of moves) expect(await overlapsOnTheWay(panels, move, [1, 3], 0.05)).toEqual([]);
  });
});

describe('a mistake', () => {
  const window = { holes: [circle(4, [12, 3])] };
  const turnedOver = (piece) => ({
    ...piece,
    pose: {
      ...piece.pose,
      origin: addVectors(piece.pose.origin, scaleVector(zAxisOf(piece.pose), 3)),
      xAxis: scaleVector(piece.pose.xAxis, -1),
    },
  });
  const wrongWays = (details, mistakeProof) => {
    const pieces = piecesOf(assemblePanels('tray', trayOf(details), { fits, mistakeProof }));
    const [near, far] = [pieces[1], pieces[2]];
    const swapped = { ...near, pose: far.pose };
    return [pieces.with(1, turnedOver(near)), pieces.with(2, swapped), pieces.with(2, turnedOver(swapped))];
  };

  test.each([
    ['a window', window],
    ['engraving', { marks: [engrave([regionOf(circle(4))])] }],
  ])('with a wall that has %s is stopped by its joints', async (_, details) => {
    for (const pieces of wrongWays({ near: details }, false)) expect(await overlapsOf(pieces, 0.04)).toEqual([]);
    for (const pieces of wrongWays({ near: details }, true)) expect(await overlapsOf(pieces, 0.8)).not.toEqual([]);
    expect(await overlapsOf(piecesOf(assemblePanels('tray', trayOf({ near: details }), { fits })), 0.04)).toEqual([]);
  });

  test('that would do no harm leaves the joints regular', () => {
    const [keyed, regular] = [true, false].map((mistakeProof) => assemblePanels('t', trayOf(), { fits, mistakeProof }));
    expect(keyed.parts).toEqual(regular.parts);
  });

  test('that no joint can stop gets a letter, hidden in the joint, and a sentence in the guide', () => {
    const sail = upright([-20, 0], [20, 0], rectangle(0, 0, 40, 30));
    const panels = [
      slab('sail', SHEET, sail, { holes: [circle(3, [8, 20])] }),
      slab('foot', SHEET, upright([0, -20], [0, 20], 30)),
    ];
    const { parts, steps } = assemblePanels('flag', panels, { fits });
    const points = parts[0].marks.flatMap(({ lines }) => lines.flat());
    expect(points.length).toBeGreaterThan(2);
    expect(points.filter(([x, y]) => Math.abs(x - 20) > 1.5 || y > 15)).toEqual([]);
    expect(steps[0].text).toContain('“Flag sail” has a small A at its joint: that side faces towards you.');
    expect(parts[1].marks).toEqual([]);
  });
});
