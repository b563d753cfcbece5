import type { Values } from '../../../../base/params/types.ts';
import { materialOf, type Material } from '../../../../model/materials/material.ts';
import { springOf } from '../drive/spring.ts';
import { cannonBarrelMaterial, cannonDrawStop, hasFittings } from '../params.ts';
import {
  cannonBallPath,
  cannonBarrel,
  cannonBore,
  cannonGuideClearance,
  cannonWall,
  plungerDiameter,
  plungerGrip,
} from './params.ts';
import { ballParams } from '../drive/ball.ts';
import { reader } from '../../../../kit/settings.ts';

/** Room for each loose ring to be thicker than it measured. The keyed rings keep it from adding up. */
const RING_SLACK = 0.04;
/** Across the diameter. A spring also widens a little as it is compressed. */
const CHAMBER_CLEARANCE = 1;
/** Across the diameter: how far the flange overlaps the ring that stops the draw. */
const FLANGE_OVERLAP = 4.5;
const LEAST_FLANGE = 1.6;
const LEAST_BOSS = 0.5;
/** At full draw the nose still stands this far into the seat, so the ball never leaves it. */
const NOSE_PROUD = 0.5;
/** How fast the muzzle's bore widens, so that the ball falls clear of it. */
const FLARE = 0.22;
/** The spring's room is this much too long, and shims fill what the real spring leaves. */
export const SHIM = 0.3;
export const USUAL_SHIMS = 3;
/** Across the diameter: on a rail the ball must clear the rings, wherever their play lets them lie. */
const RAIL_CLEARANCE = 0.6;
const RAIL_PRONG = 2;

/** The rings from breech to muzzle. Those in pairs are keyed to the cradle, and set every length that matters. */
export type RingRole = 'breech' | 'chamber' | 'back' | 'stop' | 'window' | 'guide' | 'throat' | 'seat' | 'muzzle';

/** Like rings, one after another. */
export interface RingRun {
  readonly role: RingRole;
  readonly count: number;
  /** Along the bore, slack included. */
  readonly from: number;
  readonly to: number;
  readonly bore: number;
  readonly radius: number;
}

/** Each station is a z with the plunger at rest. */
export interface PlungerSize {
  readonly tail: number;
  readonly breechFace: number;
  readonly springSeat: number;
  readonly flangeBack: number;
  readonly flangeFront: number;
  readonly tip: number;
  readonly shankDiameter: number;
  readonly bossDiameter: number;
  readonly flangeDiameter: number;
  readonly noseDiameter: number;
}

/** A fork that lies along the floor of the throat and the seat. The ball runs on the two edges of its gap. */
export interface Rail {
  readonly halfGap: number;
  readonly halfWidth: number;
  /** The height of its upper face, which is below the axis. */
  readonly top: number;
  /** How far below the axis a ring must reach to carry it. */
  readonly chin: number;
}

/** In mm. z runs up the bore from the inside of the breech, where the spring stands. */
export interface BarrelSize {
  readonly sheet: Material;
  readonly runs: readonly RingRun[];
  readonly plunger: PlungerSize;
  readonly drawStop: number;
  readonly chamberBore: number;
  /** Of the rings round the flange, on which a gauge rests. */
  readonly bandRadius: number;
  /** From the axis to the inside of each cradle plate. */
  readonly halfWidth: number;
  /** The heights of the rings' tabs. */
  readonly looseTab: number;
  readonly keyTab: number;
  /** The back of the slot that a gauge goes in. Its front is the flange's front. */
  readonly windowBack: number;
  readonly seatEnd: number;
  readonly muzzle: number;
  /** The ball's centre at release: along the bore, and below the axis, since it lies on the floor of its seat. */
  readonly ballAt: number;
  readonly ballSag: number;
  readonly rail: Rail | undefined;
  /** Between the breech and a spring of the right length. */
  readonly shimRoom: number;
}

function railFor(ball: number, thickness: number): Rail {
  const halfGap = Math.min(2.2, 0.3 * ball);
  const top = -Math.sqrt((ball / 2) ** 2 - halfGap ** 2);
  return { halfGap, halfWidth: halfGap + RAIL_PRONG, top, chin: thickness + Math.max(3.3, thickness) - top };
}

function workOut(values: Values): BarrelSize {
  const sheet = materialOf(values, values.get(cannonBarrelMaterial));
  const { thickness } = sheet;
  const pitch = thickness + RING_SLACK;
  const spring = springOf(reader(values));
  const [ball, bore] = [values.get(ballParams.diameter), values.get(cannonBore)];
  const hasRail = values.get(cannonBarrel) === 'layers' && values.get(cannonBallPath) === 'rail';
  const rail = hasRail ? railFor(ball, thickness) : undefined;
  const seatBore = bore + (rail ? RAIL_CLEARANCE : 0);
  const shimRoom = hasFittings(values) ? USUAL_SHIMS * SHIM : 0;
  const [drawStop, clearance] = [values.get(cannonDrawStop), values.get(cannonGuideClearance)];
  const wall = Math.max(values.get(cannonWall), thickness);

  const shankDiameter = values.get(plungerDiameter);
  const noseDiameter = Math.min(6, Math.floor(1.5 * Math.min(ball, bore)) / 2);
  // A shank too thick for its spring is refused by a finding, and must still be drawn.
  const bossDiameter = Math.max(spring.outsideDiameter, shankDiameter + 1);
  const chamberBore = bossDiameter + CHAMBER_CLEARANCE;
  const flangeDiameter = chamberBore + FLANGE_OVERLAP;
  const windowBore = flangeDiameter + CHAMBER_CLEARANCE;
  const springLength = Math.max(spring.freeLength - spring.preload, drawStop + 1) + shimRoom;

  const looseTab = Math.max(4, thickness);
  const keyTab = looseTab + Math.max(6, thickness);
  const seatRadius = Math.max(seatBore / 2 + wall, looseTab / 2 + 5);
  const bandRadius = Math.max(windowBore / 2 + wall, seatRadius + 1, keyTab / 2 + 5, (rail?.chin ?? 0) + 0.8);

  const runs: RingRun[] = [];
  let z = -2 * thickness;
  const add = (role: RingRole, count: number, each: number, ringBore: number, radius: number): number => {
    runs.push({ role, count, from: z, to: (z += count * each), bore: ringBore, radius });
    return z;
  };
  // At least one, since the cradle needs a tooth between two keys.
  const ringsFor = (length: number): number => Math.max(1, Math.ceil(length / pitch));

  add('breech', 2, thickness, shankDiameter + clearance, bandRadius);
  const chamberRings = ringsFor(springLength + LEAST_BOSS - drawStop - 2 * thickness);
  add('chamber', chamberRings, pitch, chamberBore, Math.max(chamberBore / 2 + wall, bandRadius - 1.5));
  const windowBack = add('back', 1, thickness, chamberBore, bandRadius);
  const flangeBack = add('stop', 1, thickness, chamberBore, bandRadius) + drawStop;
  const flangeFront = add('window', ringsFor(drawStop + LEAST_FLANGE), pitch, windowBore, bandRadius);
  const tip = add('guide', 1, thickness, noseDiameter + clearance, bandRadius) + drawStop + NOSE_PROUD;
  const ballAt = tip + ball / 2;
  add('throat', 1, thickness, seatBore, bandRadius);
  const seatEnd = add('seat', ringsFor(ballAt + 0.5 - z), pitch, seatBore, seatRadius);

  const muzzleRings = Math.max(2, Math.round(Math.max(12, 1.25 * ball) / thickness));
  for (let ring = 1; ring <= muzzleRings; ring++) {
    const flared = Math.max(seatBore, bore + FLARE * thickness * ring);
    const swell = [0.9, 2.1, 0.7][Math.floor(((muzzleRings - ring) * thickness) / 2.6)] ?? 0;
    add('muzzle', 1, thickness, flared, Math.max(seatRadius, flared / 2 + Math.max(thickness, wall - 1)) + swell);
  }

  const breechFace = -2 * thickness;
  const tail = breechFace - values.get(plungerGrip);
  const stations = { tail, breechFace, springSeat: springLength, flangeBack, flangeFront, tip };
  return {
    sheet,
    runs,
    plunger: { ...stations, shankDiameter, bossDiameter, flangeDiameter, noseDiameter },
    drawStop,
    chamberBore,
    bandRadius,
    halfWidth: Math.max(...runs.map((run) => run.radius)) + 0.2,
    looseTab,
    keyTab,
    windowBack,
    seatEnd,
    muzzle: z,
    ballAt,
    ballSag: rail ? 0 : Math.max(0, bore - ball) / 2,
    rail,
    shimRoom,
  };
}

const known = new WeakMap<Values, BarrelSize>();

/** Remembered, because several parameters follow it. */
export function barrelSizeOf(values: Values): BarrelSize {
  const size = known.get(values) ?? workOut(values);
  known.set(values, size);
  return size;
}
