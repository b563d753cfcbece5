import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adviceFor, heatMap, impactsOf } from './advice.ts';
import { firstContact, standingOf, type Scene } from './board.ts';
import { headingOf } from '../../../ballistics/contact.ts';
import type { Piece } from './piece.ts';
import { dragFactorOf } from '../../../ballistics/flight.ts';
import { TYPICAL_SCATTER } from '../cannon/drive/records.ts';
import { arcOf } from '../../../ballistics/shot.ts';
import { testSetup } from '../cannon/drive/testing/setup.ts';
import { slowPath } from '../../../ballistics/testing/slow-shot.ts';

const setup = testSetup();
const sceneWith = (pieces: Piece[], scatter = TYPICAL_SCATTER): Scene => ({
  setup,
  scatter,
  pieces,
  cannonAt: 4.5 * 50.8,
});
const TARGET = { column: 5, row: 8 };

describe('first contact', () => {
  it('is the piece that a finely stepped ball touches first, and none after it lands', () => {
    const kinds = ['wall', 'soldier', 'princess'] as const;
    const pieces = Array.from({ length: 30 }, (_, n): Piece => ({
      kind: kinds[n % 3]!,
      column: 3 + (n % 5),
      row: 3 + Math.floor(n / 5),
    }));
    const standing = pieces.map((piece) => standingOf(sceneWith([]), piece));
    const outcomes = new Set<Piece | undefined>();
    const lay = fc.tuple(
      fc.integer({ min: 200, max: 700 }),
      fc.integer({ min: 0, max: 70 }),
      fc.integer({ min: -200, max: 200 }),
    );
    fc.assert(
      fc.property(lay, ([hundredths, elevation, tenths]) => {
        const arc = arcOf(setup, { draw: hundredths / 100, elevation });
        const { cos, sin } = headingOf(tenths / 10);
        let expected: Piece | undefined;
        for (const [, x, y] of slowPath(
          arc.muzzleSpeed,
          elevation,
          arc.height / 1000,
          dragFactorOf(setup.launcher),
          1e-4,
        )) {
          const along = arc.forward + x * 1000;
          expected = standing.find(({ across, ahead, size }) => {
            const beside = Math.max(0, Math.abs(along * sin - across) - size.width / 2);
            const before = Math.max(0, Math.abs(along * cos - ahead) - size.thickness / 2);
            return before < 6.35 && Math.hypot(beside, before, Math.max(0, y * 1000 + 6.35 - size.height)) < 6.35;
          })?.piece;
          if (expected) break;
        }
        expect(firstContact(setup, standing, arc, { cos, sin }).piece).toBe(expected);
        outcomes.add(expected);
      }),
      { seed: 1, numRuns: 150 },
    );
    expect(outcomes.size).toBeGreaterThan(12);
  });
});

describe('advice', () => {
  it('always hits with no scatter, on a setting that can be repeated', () => {
    for (const { chance, lay } of heatMap(sceneWith([], { draw: 0, elevation: 0, heading: 0 }))) {
      expect(chance).toBe(1);
      expect(setup.geometry.draws).toContain(lay?.draw);
      expect(Number.isInteger(lay?.elevation)).toBe(true);
    }
  });

  it('gives the normal chance when only the heading scatters', () => {
    // One standard deviation reaches the edge of a hit: half the soldier's width and the ball's radius.
    const heading = (Math.atan((11 + 6.35) / (7.5 * 50.8 + 40)) * 180) / Math.PI;
    const { chance } = adviceFor(sceneWith([], { draw: 0, elevation: 0, heading }), TARGET);
    expect(Math.abs(chance - 0.6827)).toBeLessThan(0.05);
  });

  it('lobs over a wall, and names it as in the way', () => {
    const wall: Piece = { kind: 'wall', column: 5, row: 7 };
    const [open, walled] = [adviceFor(sceneWith([]), TARGET), adviceFor(sceneWith([wall]), TARGET)];
    expect(walled.lay!.elevation).toBeGreaterThan(open.lay!.elevation);
    expect(walled.chance).toBeLessThan(open.chance);
    expect(walled.chance).toBeGreaterThan(0.4);
    expect(walled.inTheWay[0]?.piece).toBe(wall);
  });

  it("counts the risk to the shooter's own princess, and not to the one whom they hold", () => {
    const scatter = { ...TYPICAL_SCATTER, draw: 0.4 };
    const own = adviceFor(sceneWith([{ kind: 'princess', column: 5, row: 9 }], scatter), TARGET);
    expect(own.princessChance).toBeGreaterThan(0);
    const captive = adviceFor(sceneWith([{ kind: 'princess', column: 5, row: 5 }], scatter), { column: 5, row: 6 });
    expect(captive.inTheWay[0]?.chance).toBeGreaterThan(0);
    expect(captive.princessChance).toBe(0);
  });

  it("offers no shot at one's own princess, nor out of reach", () => {
    expect(adviceFor(sceneWith([{ kind: 'princess', ...TARGET }]), TARGET).lay).toBeNull();
    expect(adviceFor({ ...sceneWith([]), setup: testSetup({ plungerMass: 0.2 }) }, TARGET)).toMatchObject({
      lay: null,
      chance: 0,
    });
  });

  it('turns the cannon towards the square', () => {
    const expected = (Math.atan2(5 * 50.8, 7.5 * 50.8 + 40) * 180) / Math.PI;
    expect(adviceFor(sceneWith([]), { column: 10, row: 8 }).lay?.heading).toBe(Math.round(expected));
  });

  it('is seeded, and the same in the heat map and in the drawn shots', () => {
    const scene = sceneWith([{ kind: 'wall', column: 5, row: 7 }]);
    const map = heatMap(scene);
    const advice = adviceFor(scene, TARGET);
    expect(map).toHaveLength(50);
    expect(map.find(({ column, row }) => column === 5 && row === 8)).toEqual(advice);
    expect(impactsOf(scene, advice, 1000).filter(({ isHit }) => isHit).length / 1000).toBe(advice.chance);
    expect(adviceFor(scene, TARGET, 7).chance).not.toBe(advice.chance);
  });
});
