// The designers' cannon: a stack of rings round a plunger that is made on a lathe. z runs up the bore from the breech.
import type { Get, Material, Point } from 'siegeworks/kit';
import { ballRails, type BarrelSize, type Stretch } from '../barrel.ts';
import { BOLT_DIAMETER, boltBoss } from '../carriage/size.ts';
import { ballParams } from '../drive/ball.ts';
import { springOf } from '../drive/spring.ts';
import { SHEET_ERROR } from '../fit.ts';
import { cannon } from '../params.ts';
import { SPARE_SHIMS } from '../reach.ts';
import { TUBE, tubeMass } from '../stress.ts';
import { barrelParams, DRAWS_PER_GAUGE, PLUNGER_MATERIALS, plungerParams } from './params.ts';

/** The spring's room is `usual` shims too long, and shims fill what the real spring leaves. */
export const SHIMS = { thickness: 0.3, usual: 6, most: 9 };
/** How much thicker than drawn a keyed pair of rings may be, with a kerf that is too narrow besides. */
export const KEY_SLACK = 2 * SHEET_ERROR + 0.1;
export const CHAMFER = 0.4;
/** Across the diameter. A spring also widens a little as it is compressed. */
const CHAMBER_CLEARANCE = 1;
/** Across the diameter: how far the flange overlaps the ring that stops the draw. */
const FLANGE_OVERLAP = 4.5;
const FLANGE = 1.8;
const LEAST_BOSS = 0.5;
const LEAST_DRAW = 0.5;
/** At full draw the nose still stands this far into the seat, so the ball never leaves it. */
const NOSE_PROUD = 0.5;
/** How fast the muzzle's bore widens, so that the ball falls clear of it. */
const FLARE = 0.22;
/** Across the diameter: on a rail the ball must clear the rings, wherever their play lets them lie. */
const RAIL_CLEARANCE = 0.6;
const RAIL_PRONG = 2;

/** The rings from breech to muzzle. Three pairs are keyed to the cradle, and set every length that matters. */
export type RingRole =
  | 'breech'
  | 'chamber'
  | 'back'
  | 'stop'
  | 'window'
  | 'buffer'
  | 'guide'
  | 'throat'
  | 'seat'
  | 'muzzle';

/** Like rings, one after another, with their slack. */
export interface RingRun extends Stretch {
  readonly role: RingRole;
  readonly count: number;
  readonly bore: number;
}

/** Each station is a z with the plunger at rest. */
export interface PlungerSize {
  readonly tail: number;
  /** The groove behind the knob, which the firing hook pulls on. */
  readonly neck: Stretch;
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

/** A fork that lies along the floor of the throat and the seat. */
export interface Rail {
  readonly halfGap: number;
  readonly halfWidth: number;
  /** The height of its upper face, which is below the axis. */
  readonly top: number;
  /** How far below the axis a ring must reach to carry it. */
  readonly chin: number;
}

export interface TurnedSize extends BarrelSize {
  readonly kind: 'turned';
  readonly sheet: Material;
  readonly runs: readonly RingRun[];
  readonly plunger: PlungerSize;
  /** Of the plunger alone, in g. */
  readonly turnedMass: number;
  readonly stopLength: number;
  readonly chamberBore: number;
  /** Of the rings round the flange, on which a gauge rests. */
  readonly bandRadius: number;
  /** The heights of the rings' tabs. */
  readonly looseTab: number;
  readonly keyTab: number;
  /** A printed barrel has none. */
  readonly rail: Rail | undefined;
}

export const runOf = ({ runs }: TurnedSize, wanted: RingRole): RingRun => runs.find(({ role }) => role === wanted)!;

const looseTabFor = ({ thickness }: Material): number => Math.max(4, thickness);
const keyTabFor = (sheet: Material): number => looseTabFor(sheet) + Math.max(6, sheet.thickness);

/** The section of the four tabs that take the plunger's blow. */
export const turnedStopTabs = (sheet: Material): number => 4 * keyTabFor(sheet) * sheet.thickness;

/** [radius, z] from the tail to the tip, both ends on the axis. */
export function plungerProfile(plunger: PlungerSize): Point[] {
  const { tail, neck, springSeat, flangeBack, flangeFront, tip } = plunger;
  const [shank, nose] = [plunger.shankDiameter / 2, plunger.noseDiameter / 2];
  const [boss, flange] = [plunger.bossDiameter / 2, plunger.flangeDiameter / 2];
  return [
    [0, tail],
    [shank - CHAMFER, tail],
    [shank, tail + CHAMFER],
    [shank, neck.from],
    [neck.radius, neck.from],
    [neck.radius, neck.to],
    [shank - CHAMFER, neck.to],
    [shank, neck.to + CHAMFER],
    [shank, springSeat],
    [boss, springSeat],
    [boss, flangeBack],
    [flange, flangeBack],
    [flange, flangeFront],
    [nose, flangeFront],
    [nose, tip - CHAMFER],
    [nose - CHAMFER, tip],
    [0, tip],
  ];
}

function revolvedVolume(profile: readonly Point[]): number {
  return profile.slice(1).reduce((sum, [r1, z1], index) => {
    const [r0, z0] = profile[index]!;
    return sum + (Math.PI * (z1 - z0) * (r0 * r0 + r0 * r1 + r1 * r1)) / 3;
  }, 0);
}

function sizeRail(ball: number, thickness: number): Rail {
  const { halfGap, ride } = ballRails(ball);
  return { halfGap, halfWidth: halfGap + RAIL_PRONG, top: -ride, chin: thickness + Math.max(3.3, thickness) + ride };
}

const hundredths = (value: number): number => Math.round(100 * value) / 100;

export function sizeTurned(get: Get, leastStop: number): TurnedSize {
  const { barrelMaterial: sheet, drawStop } = get(cannon);
  const { barrel, bore, guideClearance, wall: leastWall, gauges, drawStep } = get(barrelParams);
  const { diameter: shankDiameter, gripLength, material } = get(plungerParams);
  const [spring, ball, { thickness }] = [springOf(get), get(ballParams.diameter), sheet];
  const rail = barrel === 'layers' ? sizeRail(ball, thickness) : undefined;
  const seatBore = bore + (rail ? RAIL_CLEARANCE : 0);
  const wall = Math.max(leastWall, thickness);

  const noseDiameter = Math.min(TUBE.bore, Math.floor(1.5 * Math.min(ball, bore)) / 2);
  // A shank too thick for its spring is refused by a finding, and must still be drawn.
  const bossDiameter = Math.max(spring.outsideDiameter, shankDiameter + 1);
  const chamberBore = bossDiameter + CHAMBER_CLEARANCE;
  // The rubber stop bulges as it is struck.
  const flangeDiameter = Math.max(chamberBore + FLANGE_OVERLAP, TUBE.outside + 2);
  const windowBore = flangeDiameter + CHAMBER_CLEARANCE;
  const springSeat = Math.max(spring.freeLength - spring.preload, drawStop + 1) + SHIMS.usual * SHIMS.thickness;

  const [looseTab, keyTab] = [looseTabFor(sheet), keyTabFor(sheet)];
  const seatRadius = Math.max(seatBore / 2 + wall, looseTab / 2 + 5);
  const bandRadius = Math.max(windowBore / 2 + wall, seatRadius + 1, keyTab / 2 + 5, (rail?.chin ?? 0) + 0.8);

  const runs: RingRun[] = [];
  const breechFace = -2 * thickness;
  let z = breechFace;
  const add = (role: RingRole, count: number, long: number, ringBore: number, radius = bandRadius): number => {
    runs.push({ role, count, from: z, to: (z += long), bore: ringBore, radius });
    return z;
  };
  // Loose rings have room to be too thick, and so has each keyed pair that would grow towards them.
  const pitch = thickness + SHEET_ERROR;
  const ringsFor = (long: number): number => Math.max(1, Math.ceil(long / pitch));

  add('breech', 2, 2 * thickness, shankDiameter + guideClearance);
  const chamber = ringsFor(springSeat + LEAST_BOSS - drawStop - 2 * thickness - KEY_SLACK);
  add('chamber', chamber, chamber * pitch + KEY_SLACK, chamberBore, Math.max(chamberBore / 2 + wall, bandRadius - 1.5));
  add('back', 1, thickness, chamberBore);
  const flangeBack = add('stop', 1, thickness, chamberBore) + drawStop;
  const window = ringsFor(drawStop);
  const buffer = ringsFor(drawStop + FLANGE + leastStop - window * pitch - 2 * KEY_SLACK);
  add('window', window, window * pitch + KEY_SLACK, windowBore);
  // The rubber fills what the rings leave, in half millimetres, so that the flange is no heavier than it need be.
  const guide = add('buffer', buffer, buffer * pitch + KEY_SLACK, windowBore);
  const stopLength = Math.max(leastStop, Math.floor(2 * (guide - flangeBack - FLANGE)) / 2);
  const flangeFront = guide - stopLength;
  const throat = add('guide', 1, thickness, noseDiameter + guideClearance);
  const tip = throat + drawStop + NOSE_PROUD;
  const ballAt = tip + ball / 2;
  add('throat', 1, thickness, seatBore);
  // The rail is only as long as these rings are at their thinnest.
  const seat = Math.max(1, Math.ceil((ballAt + 0.8 - throat) / (thickness - SHEET_ERROR)) - 1);
  add('seat', seat, seat * pitch, seatBore, seatRadius);
  const muzzleRings = Math.max(2, Math.round(Math.max(12, 1.25 * ball) / thickness));
  for (let ring = 1; ring <= muzzleRings; ring++) {
    const flared = Math.max(seatBore, bore + FLARE * thickness * ring);
    const swell = [0.9, 2.1, 0.7][Math.floor(((muzzleRings - ring) * thickness) / 2.6)] ?? 0;
    add('muzzle', 1, thickness, flared, Math.max(seatRadius, flared / 2 + Math.max(thickness, wall - 1)) + swell);
  }

  const [tail, neckEnd] = [breechFace - gripLength, breechFace - 1.5];
  const neck = { from: tail + 0.4 * (neckEnd - tail), to: neckEnd, radius: Math.round(5 * shankDiameter) / 20 };
  const stations = { tail, neck, breechFace, springSeat, flangeBack, flangeFront, tip };
  const plunger = { ...stations, shankDiameter, bossDiameter, flangeDiameter, noseDiameter };
  const turnedMass = hundredths((revolvedVolume(plungerProfile(plunger)) * PLUNGER_MATERIALS[material].density) / 1000);

  const halfWidth = Math.max(...runs.map((run) => run.radius)) + 0.2;
  const boss = boltBoss(sheet);
  const lockRadius = Math.ceil(Math.max(30, z / 3, 2 * boss));
  const steps = DRAWS_PER_GAUGE * gauges;
  const gauged = Array.from({ length: steps }, (_, index) => hundredths(drawStop - (steps - index) * drawStep));
  return {
    kind: 'turned',
    sheet,
    runs,
    plunger,
    turnedMass,
    stopLength,
    chamberBore,
    bandRadius,
    looseTab,
    keyTab,
    rail,
    tail,
    mass: hundredths(turnedMass + tubeMass(stopLength)),
    ball: [ballAt, rail ? 0 : -Math.max(0, bore - ball) / 2],
    drawing: {
      drawStop,
      draws: [...gauged.filter((draw) => draw >= LEAST_DRAW), drawStop],
      sparePreload: SPARE_SHIMS,
      drift: {
        // The breech and the draw stop are each two rings that bear on the back of a notch, so they move together.
        thickness: { draw: -2, preload: 2, plungerMass: 0 },
        // Those notches widen by half an error at each end.
        kerf: { draw: 1, preload: -1, plungerMass: 0 },
      },
    },
    mount: {
      plate: sheet,
      halfWidth,
      // The lock bolt passes just ahead of the breech rings, which keep the cradle from closing when it is tightened.
      pivotAt: BOLT_DIAMETER / 2 + 1 + lockRadius,
      pivotDrop: Math.max(halfWidth + BOLT_DIAMETER / 2 + 0.5, keyTab / 2 + 1 + boss),
      lockRadius,
      boss,
      underside: boss,
      pointers: 2,
      tail: tail - drawStop,
      tailRadius: shankDiameter / 2,
      breech: breechFace,
      muzzle: z,
    },
  };
}
