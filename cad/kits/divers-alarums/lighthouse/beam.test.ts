import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../../exports/testing/read-back.ts';
import { regionContains } from '../../../base/geometry/measure.ts';
import { addVectors, applyPose, composePoses, lying, scaleVector, zAxisOf } from '../../../base/geometry/pose.ts';
import { polar, rotate } from '../../../base/geometry/transform.ts';
import type { Vector } from '../../../base/geometry/types.ts';
import { diversAlarums } from '../kit.ts';
import { evaluateWith, UNEQUAL } from '../testing/project.ts';
import { aimBeam } from './beam.ts';

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vector, b: Vector): Vector => addVectors(a, scaleVector(b, -1));

it('aims midway between the near and far rays', () => {
  // Straight down to the near edge, and at 45° to the far one.
  expect(aimBeam({ offset: 50, height: 200 }, 50, 250, 40).tiltDeg).toBeCloseTo(22.5, 9);
});

describe.each([
  ...diversAlarums.presets.map(({ label, changes }) => [label, changes] as const),
  ['unequal sheets, turned by hand', { ...UNEQUAL, 'lighthouse.drive': 'hand' }] as const,
])('light traced from the LED through the exported parts: %s', async (_label, changes) => {
  const evaluation = evaluateWith(changes);
  const { instances, overlays } = evaluation.design;
  const piece = await cutPieces(evaluation);
  const setting = (key: string): number => Number(evaluation.fields.find((field) => field.key === key)!.value);
  const led = applyPose(instances.find(({ part }) => part === 'torch')!.pose, [0, 0, setting('torch.ledDepth')]);
  const heading = (Math.atan2(led[1], led[0]) * 180) / Math.PI;
  const ground = piece('tile-sea').thickness;
  const obstacles = instances.filter(({ part, step }) => part.startsWith('lighthouse') && step);
  const tiles = instances.filter(({ part }) => part.startsWith('tile-sea'));
  const corners = tiles.flatMap(({ pose }) => piece('tile-sea').outline.map(([x, y]) => applyPose(pose, [x, y, 0])));
  const rim = Math.max(...corners.map(([x, y]) => Math.hypot(x, y)));

  const isLitPast = (pieces: typeof obstacles, [x, y]: readonly number[]): boolean =>
    pieces.every(({ part, pose }) => {
      const solid = piece(part);
      const ray = minus([x, y, ground], led);
      const start = minus(led, pose.origin);
      return [0, 0.5, 1].every((depth) => {
        const along = (depth * solid.thickness - dot(start, zAxisOf(pose))) / dot(ray, zAxisOf(pose));
        const hit = addVectors(start, scaleVector(ray, along));
        return !(along > 0 && along < 1 && regionContains(solid, [dot(hit, pose.xAxis), dot(hit, pose.yAxis)]));
      });
    });

  const isLit = (at: readonly number[]): boolean => isLitPast(obstacles, at);

  it('is shaded by nothing through a whole turn', () => {
    // As the head sees it, the tower goes round. It is the same again after each half turn.
    const tower = obstacles.filter(({ motions }) => !motions);
    const nearest = (2 / Math.sqrt(3)) * setting('tiles.size');
    const spots = [-29, -15, 0, 15, 29].flatMap((angle) =>
      [1.01 * nearest, 1.4 * nearest, rim].map((radius) => polar(radius, heading + angle)),
    );
    for (let degrees = 0; degrees < 180; degrees += 5) {
      const turned = tower.map((one) => ({ ...one, pose: composePoses(lying([0, 0, 0], degrees), one.pose) }));
      const onSea = spots.filter((spot) => {
        const at = rotate([spot], -degrees)[0];
        return tiles.some(({ pose }) =>
          regionContains(piece('tile-sea'), [at[0] - pose.origin[0], at[1] - pose.origin[1]]),
        );
      });
      expect(onSea.length).toBeGreaterThan(3);
      expect(onSea.filter((spot) => !isLitPast(turned, spot))).toEqual([]);
    }
  });

  it('lights a sixth of every circle of the sea', () => {
    for (const radius of [1.6 * setting('tiles.size'), 0.7 * rim, rim]) {
      const degrees = Array.from({ length: 360 }, (_, index) => index - 179.5);
      const lit = degrees.filter((angle) => isLit(polar(radius, heading + angle)));
      expect([lit.length, lit[0], lit.at(-1)]).toEqual([60, -29.5, 29.5]);
    }
  });

  it('falls on three of the outer tiles', () => {
    const outer = tiles
      .map(({ pose }) => pose.origin)
      .filter(([x, y]) => Math.hypot(x, y) > 2.5 * setting('tiles.size'));
    expect(outer).toHaveLength(18);
    expect(outer.filter(isLit)).toHaveLength(3);
  });

  it('ends just past the rim', () => {
    for (const angle of [-29, 0, 29]) {
      expect([11, 13, 60, 400].map((past) => isLit(polar(rim + past, heading + angle)))).toEqual([
        true,
        false,
        false,
        false,
      ]);
    }
  });

  it('is the beam that the 3D view shows', () => {
    const [pool] = overlays[0].faces;
    const [x, y] = polar(0.7 * rim, heading);
    const outward = (corner: Vector, share: number): number[] => [
      x + share * (corner[0] - x),
      y + share * (corner[1] - y),
    ];
    const seaward = pool.filter((corner) => Math.hypot(corner[0], corner[1]) > rim);
    expect(seaward.length).toBeGreaterThan(5);
    for (const corner of seaward)
      expect([isLit(outward(corner, 0.98)), isLit(outward(corner, 1.02))]).toEqual([true, false]);
  });
});
