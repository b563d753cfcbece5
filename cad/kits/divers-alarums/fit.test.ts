import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { boundsOf, centreOf, crossingsAt, ringsOf } from '../../base/geometry/measure.ts';
import { addVectors, applyPose, zAxisOf } from '../../base/geometry/pose.ts';
import { rotate } from '../../base/geometry/transform.ts';
import type { Point, Ring, Vector } from '../../base/geometry/types.ts';
import { Linkage } from '../../model/design/motion.ts';
import type { Instance } from '../../model/design/part.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { diversAlarums } from './kit.ts';
import { AS_RELEASED, evaluateWith, UNEQUAL } from './testing/project.ts';

const PRESS = 0.07;
const SLIP = 0.15;

/** The stretch between two neighbouring crossings of the level line through a point. */
function spanAt(rings: readonly Ring[], [x, y]: Point): number {
  const crossings = crossingsAt(rings, y);
  return crossings.find((at) => at > x)! - crossings.findLast((at) => at < x)!;
}

/** A slot's length and width, through its middle. */
function slotSize(slot: Ring, slopeDeg = 0): [number, number] {
  const through = (degrees: number): number => {
    const turned = rotate(slot, degrees);
    return spanAt([turned], centreOf(boundsOf(turned)));
  };
  return [through(-slopeDeg), through(90 - slopeDeg)];
}

function expectNear(measured: readonly number[], expected: readonly number[]): void {
  expect(measured).toHaveLength(expected.length);
  measured.forEach((size, index) =>
    expect(Math.abs(size - expected[index]), `${size} for ${expected[index]}`).toBeLessThan(0.01),
  );
}

describe.each(['svg', 'dxf'] as const)('joints of unequal sheets, read from %s', async (format) => {
  const evaluation = evaluateWith({ ...UNEQUAL, ...AS_RELEASED });
  const piece = await cutPieces(evaluation, format);
  const [base, tower, boat, pawn] = [2.9, 5.3, 3.4, 5.8];

  it('press the lowest ribs into the base, short of the table', () => {
    const slots = piece('lighthouse-base').holes.map((hole) => {
      const [x, y] = centreOf(boundsOf(hole));
      return { size: slotSize(hole, x * y > 0 ? 45 : -45), radius: Math.hypot(x, y) };
    });
    expect(slots).toHaveLength(4);
    for (const { outline } of [piece('lighthouse-rib-1'), piece('lighthouse-rib-2')]) {
      const [, , left, right] = crossingsAt([outline], -1);
      for (const { size, radius } of slots)
        expectNear([...size, radius], [right - left - PRESS, tower - PRESS, (left + right) / 2]);
      expectNear([boundsOf(outline).minY], [0.2 - base]);
    }
  });

  it('seat each rib on the one below, notch to notch', () => {
    for (const lower of [1, 2, 3]) {
      const [below, above] = [lower, lower + 1].map((number) => piece(`lighthouse-rib-${number}`).outline);
      const onAxis = (outline: Ring): number[] => crossingsAt([rotate(outline, -90)], 0);
      const seat = onAxis(below)[1];
      expectNear(
        [onAxis(above)[0], spanAt([below], [0, seat + 5]), spanAt([above], [0, seat - 5])],
        [seat, tower - PRESS, tower - PRESS],
      );
    }
  });

  it('grip the spindle in the gallery, and let the head turn on it', () => {
    const { outline } = piece('lighthouse-rib-4');
    const spindle = spanAt([outline], [0, boundsOf(outline).maxY - 5]);
    const cross = piece('lighthouse-gallery').holes;
    expectNear(
      [...slotSize(cross[0]), spanAt(cross, [0, 0.4 * spindle])],
      [spindle - PRESS, spindle - PRESS, tower - PRESS],
    );
    for (const name of ['lighthouse-turntable', 'lighthouse-bearing']) {
      expectNear([spanAt(piece(name).holes, [0, 0])], [Math.hypot(spindle, tower) + SLIP]);
    }
  });

  it.each(['left', 'right'])('press every plate of the head through the %s cheek, flush', (hand) => {
    const { instances } = evaluation.design;
    const cheek = piece(`lighthouse-cheek-${hand}`);
    const { pose } = instances.find(({ part }) => part === cheek.part)!;
    const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    const plates = instances.filter(({ part }) => /mask|seat|collar|hood|bearing/.test(part));
    expect(cheek.holes).toHaveLength(plates.length);
    for (const plate of plates) {
      const middle = applyPose(plate.pose, [0, 0, tower / 2]);
      const within = (axis: Vector): number => dot(middle, axis) - dot(pose.origin, axis);
      const [x, y] = [within(pose.xAxis), within(pose.yAxis)];
      const slot = cheek.holes.find((hole) => {
        const centre = centreOf(boundsOf(hole));
        return Math.hypot(centre[0] - x, centre[1] - y) < 0.3;
      })!;
      const slope = (Math.atan2(dot(plate.pose.xAxis, pose.yAxis), dot(plate.pose.xAxis, pose.xAxis)) * 180) / Math.PI;
      const { outline } = piece(plate.part);
      const tip = boundsOf(outline).maxY;
      expectNear(
        [...slotSize(slot, slope), tip],
        [spanAt([outline], [0, tip - 2]) - PRESS, tower - PRESS, tower - within(zAxisOf(pose))],
      );
    }
    const feet = piece('lighthouse-turntable').holes.filter((hole) => Math.abs(centreOf(boundsOf(hole))[1]) > 1);
    expectNear(
      feet.flatMap((foot) => slotSize(foot)),
      [0, 1].flatMap(() => [spanAt([cheek.outline], [0, 2]) - PRESS, tower - PRESS]),
    );
  });

  it('lock deck to hull with the sail, and hold three divers loosely', () => {
    const [mast, ...wells] = piece('boat-deck').holes.toSorted((a, b) => b[0][1] - a[0][1]);
    const sail = piece('boat-sail').outline;
    for (const slot of [mast, ...piece('boat-hull').holes])
      expectNear(slotSize(slot), [spanAt([sail], [0, -2]) - PRESS, boat - PRESS]);
    expectNear([boundsOf(sail).minY], [0.2 - 2 * boat]);
    expect(wells).toHaveLength(3);
    for (const well of wells) expectNear(slotSize(well), [spanAt(ringsOf(piece('pawn')), [0, 1]) + SLIP, pawn + SLIP]);
  });
});

describe.each([
  ...diversAlarums.presets.map(({ label, changes }) => [label, changes] as const),
  ['unequal sheets', UNEQUAL] as const,
  [
    'a stout torch on a low tower',
    { 'torch.diameter': 38, 'torch.length': 130, 'lighthouse.height': 330, 'tiles.size': 90 },
  ] as const,
  ['large boats on small tiles', { 'tiles.size': 45, 'pawns.height': 42, 'boats.material': 'ply-quarter' }] as const,
  ['turned by hand', { 'lighthouse.drive': 'hand' }] as const,
  ['four cells', { 'weather.lampTurn': 0.25, 'motor.button': 16 }] as const,
  ['two ribs', { 'lighthouse.ribs': 2, 'lighthouse.height': 380 }] as const,
  ['eight ribs', { 'lighthouse.ribs': 8, 'players.count': 5 }] as const,
])('the assembly: %s', (_label, changes) => {
  const { design, materials, canExport } = evaluateWith(changes);
  const clashes = (instances: readonly Instance[]): Promise<unknown[]> =>
    findIntersections({ ...design, instances }, materials, PRESS);
  const lighthouse = design.instances.filter(({ step, motions }) => step === 'tower' || motions);
  const linkage = new Linkage(lighthouse);

  it('has no parts that overlap by more than their press fit', async () => {
    expect(canExport).toBe(true);
    expect(await clashes(design.instances)).toEqual([]);
  });

  it('lets the head turn', async () => {
    for (const degrees of [30, 75]) {
      const turned = lighthouse.map((piece) => ({ ...piece, pose: linkage.place(piece, { Lamp: degrees }) }));
      expect(await clashes(turned)).toEqual([]);
    }
  });

  it('lets the tower and boats come apart the way that they explode', async () => {
    const moved = design.instances
      .filter(({ step }) => step === 'tower' || step === 'boats' || step === 'crew')
      .map(({ pose, ...piece }) => {
        const [x, y, z] = piece.explode;
        return { ...piece, pose: { ...pose, origin: addVectors(pose.origin, [x / 10, y / 10, z / 10]) } };
      });
    expect(await clashes(moved)).toEqual([]);
  });
});
