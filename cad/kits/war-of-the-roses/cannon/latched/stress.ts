import type { Values } from '../../../../base/params/types.ts';
import { massOf } from '../../../../model/materials/material.ts';
import { bandOf } from '../drive/band.ts';
import { driveOf } from '../drive/drive.ts';
import { MILLI } from '../../../../ballistics/si.ts';
import { isBand } from '../drive/params.ts';
import { springOf } from '../drive/spring.ts';
import { BOLT_DIAMETER } from '../carriage/size.ts';
import { KEY_RANGE, NOTCHES, OVERDRAW, SLIDING_PLAY, TOGGLE_WIDTH, type LatchedSize } from './dimensions.ts';
import { followerShape, movingMassOf, toggleShape } from './moving-shapes.ts';
import { HAND_PULL, strengthOf, SUDDEN } from './strength.ts';
import { reader } from '../../../../kit/settings.ts';

/** One place where the mechanism is loaded. In MPa. */
export interface Stress {
  /** As it reads after "the". */
  readonly place: string;
  readonly part: string;
  readonly stress: number;
  readonly strength: number;
}

/** The plunger's speed at rest position in m/s, fired from the last notch with no ball and no losses. */
export function drySpeedOf(values: Values, size: LatchedSize): number {
  const drivenMass = isBand(reader(values)) ? bandOf(reader(values)).mass : springOf(reader(values)).mass;
  return Math.sqrt(
    (2 * MILLI * driveOf(reader(values)).workFrom(size.notches.at(-1)!)) / (movingMassOf(size) + drivenMass / 3),
  );
}

/**
 * The spring itself stops the plunger, so only the follower strikes anything. It is a beam between its tabs, which
 * takes up its own energy by bending: the force is v √(k m).
 */
function stopStresses(values: Values, size: LatchedSize): Stress[] {
  const { sheet, works, halfHeight } = size;
  const { thickness } = sheet;
  const { crushing, bending, modulus } = strengthOf(sheet);
  const speed = drySpeedOf(values, size);
  const span = 2 * halfHeight + thickness;
  // A band's hole weakens the follower, and its toggle, which spans it, bends with it.
  const width = 2 * works.halfWindow - SLIDING_PLAY + (works.isBand ? TOGGLE_WIDTH - 2 * works.halfChannel : 0);
  const beam = (384 * modulus * width * thickness ** 3) / (5 * 12 * span ** 3);
  const tabArea = 2 * thickness * works.tabs.reduce((sum, [from, to]) => sum + to - from, 0);
  const tabs = modulus * thickness;
  const stiffness = 1 / (1 / beam + 1 / tabs);
  const mass = massOf(followerShape(size), sheet) + (works.isBand ? massOf(toggleShape(size), sheet) : 0);
  const blowOf = (grams: number): number => speed * Math.sqrt(stiffness * grams) + driveOf(reader(values)).forceAt(0);
  // The tabs lie on the supports, so their own mass does not bend it.
  const spanMass = mass - (tabArea * thickness * sheet.density) / 1e6;
  const section = (width * thickness ** 2) / 6;
  const part = 'cannon-follower';
  return [
    { place: 'stop', part, stress: Math.max(blowOf(mass), HAND_PULL) / tabArea, strength: crushing },
    {
      place: 'follower',
      part,
      stress: Math.max(blowOf(spanMass) / 8, HAND_PULL / 4) * (span / section),
      strength: bending,
    },
    // Two pieces of one material meet with half the stress of a blow on something rigid.
    {
      place: 'plunger, where it meets the spring',
      part: 'cannon-plunger',
      stress: (speed * Math.sqrt(modulus * sheet.density)) / 2000,
      strength: crushing,
    },
  ];
}

/** The width of the plunger on each side of its openings. */
function limbOf({ halfWidth, sheet, works, latch }: LatchedSize): number {
  return halfWidth + sheet.thickness - SLIDING_PLAY / 2 - Math.max(works.halfWindow, (NOTCHES * latch.pitch) / 2);
}

function latchStresses(size: LatchedSize, force: number): Stress[] {
  const { sheet, latch, halfHeight } = size;
  const { thickness } = sheet;
  const { crushing, bending, tension, shear } = strengthOf(sheet);
  const roof = halfHeight + thickness;
  const bent = (lever: number, depth: number): number => (6 * force * lever) / (thickness * depth ** 2);
  return [
    { place: 'notch', part: 'cannon-plunger', stress: force / thickness ** 2, strength: crushing },
    {
      place: 'plunger, beside the notch',
      part: 'cannon-plunger',
      stress: force / (limbOf(size) * thickness),
      strength: tension,
    },
    { place: 'trigger’s hook', part: 'cannon-trigger', stress: bent(roof, latch.hookLength), strength: bending },
    {
      place: 'trigger’s hook, in shear',
      part: 'cannon-trigger',
      stress: (1.5 * force) / (thickness * latch.hookLength),
      strength: shear,
    },
    {
      place: 'trigger’s arm',
      part: 'cannon-trigger',
      stress: bent(roof + 2 + latch.armDepth / 2, latch.armDepth),
      strength: bending,
    },
    {
      place: 'trigger, at its bolt',
      part: 'cannon-trigger',
      stress: force / (BOLT_DIAMETER * thickness),
      strength: crushing,
    },
  ];
}

/** In use. The latch takes the greatest force that the spring can give, as if it came on all at once. */
export function stressesOf(values: Values, size: LatchedSize): Stress[] {
  const force = SUDDEN * driveOf(reader(values)).forceAt(size.travel + (size.works.isBand ? 0 : KEY_RANGE));
  return [...latchStresses(size, force), ...stopStresses(values, size)];
}

/** In a mishap: the grip slips from the fingers at the draw stop, and the plunger runs forward on to the hook. */
export function slipStressesOf(values: Values, size: LatchedSize): Stress[] {
  const { sheet, latch, halfHeight, travel, works } = size;
  const { thickness } = sheet;
  const stiffnessOf = (depth: number): number => (strengthOf(sheet).modulus * thickness * depth ** 3) / 4;
  const [pivotAt, pivotHeight] = latch.pivot;
  // In mm for each newton: the arm and the hook bend, and the plunger's two edges stretch.
  const give =
    (pivotHeight ** 2 * (pivotAt - latch.hookAt)) / stiffnessOf(latch.armDepth) +
    (halfHeight + thickness) ** 3 / stiffnessOf(latch.hookLength) +
    (works.between[1] - latch.hookAt) / (2 * strengthOf(sheet).modulus * thickness * limbOf(size));
  const drive = driveOf(reader(values));
  const held = travel - OVERDRAW - latch.camBack;
  const work = MILLI * (drive.workFrom(travel) - drive.workFrom(held));
  return latchStresses(size, drive.forceAt(held) + Math.sqrt(drive.forceAt(held) ** 2 + (2 * work) / give));
}

export function shareOf({ stress, strength }: Stress): number {
  return stress / strength;
}

export function worstStressOf(values: Values, size: LatchedSize): Stress {
  return stressesOf(values, size).reduce((a, b) => (shareOf(b) > shareOf(a) ? b : a));
}
