// The latched cannon: a square barrel round a flat plunger, which touches only the breech and the nose guide.
// z runs up the bore from the inside of the breech, and y up from the middle of the plunger.
import { mass, type Get, type Material, type Point, type Region } from 'siegeworks/kit';
import { ballRails, type BarrelSize } from '../barrel.ts';
import { boltBoss } from '../carriage/size.ts';
import { ballParams } from '../drive/ball.ts';
import { bandOf, type Band } from '../drive/band.ts';
import { isBand, springPreload } from '../drive/params.ts';
import { springOf, type Spring } from '../drive/spring.ts';
import { mirrored, TAB_PLAY } from '../fit.ts';
import { TUBE, tubeMass } from '../stress.ts';
import { notchDraws, OVERDRAW, sizeLatch, TRIGGER, type Latch } from './latch.ts';

/** An M6 washer. */
export const WASHER = { bore: 6.4, outside: 12, thickness: 1.6, mass: 1.02 };
/** The height of the tabs that carry the breech and the nose guide. */
export const BULKHEAD_TAB = 15;
/** How far a dowel is glued into the plunger. */
export const SOCKET = 7;
/** Half the width of a tongue that a band is looped over, and of the opening round it. */
export const TONGUE = { half: 2, halfOpening: 4.4 };
const NARROWEST_SHANK = 3;
/** Between the knob and the breech. It brings the knob out from between the cheeks. */
const FINGER_GAP = 20;

export interface LatchedChoices {
  readonly sheet: Material;
  readonly drawStop: number;
  readonly stopLength: number;
  readonly washers: number;
}

/** Each station is a z with the plunger at rest. */
export interface Plunger {
  /** The spring's seat, on the shoulders where the shank begins. */
  readonly seat: number;
  /** Beside the notches it widens into slots in the barrel's sides, whose ends stop the draw. */
  readonly ears: readonly [from: number, to: number];
  readonly halfEars: number;
  /** The shoulders that the washers lie against. */
  readonly shoulder: number;
  readonly tip: number;
  readonly noseWidth: number;
  /** The shank guides the spring from inside. Where a sheet would not pass through, it is a dowel. */
  readonly shankWidth: number;
  readonly isDowel: boolean;
  /** The root of the tongue that a band pulls on, and the tongue's length. */
  readonly tongue: { readonly at: number; readonly long: number } | undefined;
}

export interface LatchedSize extends BarrelSize, LatchedChoices {
  readonly kind: 'latched';
  readonly latch: Latch;
  readonly plunger: Plunger;
  readonly plungerShape: Region;
  /** How far the plunger can move back from rest, and on past it into the rubber. */
  readonly travel: number;
  readonly overrun: number;
  /** A cut spring has no flat end, so it bears on a disc of this radius. */
  readonly collarRadius: number | undefined;
  /** The underside of the roof, and the top of the floor. */
  readonly roof: number;
  readonly floor: number;
  readonly halfRailGap: number;
  readonly ballRadius: number;
  /** The back of the nose guide, and of the first muzzle ring. */
  readonly guideAt: number;
  readonly muzzleAt: number;
  /** Half the height of the sides, at the breech and at the muzzle. */
  readonly halfSide: { readonly rear: number; readonly front: number };
  readonly muzzleRadii: readonly number[];
}

/** The section of the nose guide's two tabs, which take the plunger's blow. */
export const latchedStopTabs = ({ thickness }: Material): number => 2 * BULKHEAD_TAB * thickness;

/** The widest strip of the sheet, at its thickest, that slides through a round hole. */
function stripThrough(diameter: number, { thickness }: Material): number {
  return Math.floor(10 * Math.sqrt(Math.max(0, diameter ** 2 - (thickness + 0.1) ** 2))) / 10;
}

/** With x up the bore, and y to the gunner's left, where the first notch is. */
function drawPlunger(plunger: Plunger, { pitch, halfLanes, notches }: Latch, tail: number): Region {
  const { seat, ears, halfEars, shoulder, tip, tongue } = plunger;
  const [shank, nose, body] = [plunger.shankWidth / 2, plunger.noseWidth / 2, Math.max(halfLanes, WASHER.outside / 2)];
  const socket: Point[] = [
    [seat + SOCKET, -shank - TAB_PLAY / 4],
    [seat, -shank - TAB_PLAY / 4],
  ];
  const stem: Point[] = [
    [tail, -shank],
    [seat, -shank],
  ];
  const outline = mirrored([
    ...(plunger.isDowel ? socket : stem),
    [seat, -body],
    [ears[0], -body],
    [ears[0], -halfEars],
    [ears[1], -halfEars],
    [ears[1], -body],
    [shoulder, -body],
    [shoulder, -nose],
    [tip, -nose],
  ]);
  const edges = [halfLanes, pitch / 2, -pitch / 2, -halfLanes];
  const stair = (end: 0 | 1): Point[] =>
    notches.flatMap((notch, lane): Point[] => [
      [notch[end], edges[lane]!],
      [notch[end], edges[lane + 1]!],
    ]);
  const holes = [[...stair(0), ...stair(1).toReversed()]];
  if (tongue) {
    const [{ at, long }, { half, halfOpening }] = [tongue, TONGUE];
    holes.push(
      mirrored([
        [at - long - 3, halfOpening],
        [at, halfOpening],
        [at, half],
        [at - long, half],
      ]),
    );
  }
  return { outline, holes };
}

function sizeShank(sheet: Material, spring: Spring | undefined): Pick<Plunger, 'shankWidth' | 'isDowel'> {
  if (!spring) return { shankWidth: 6, isDowel: false };
  const strip = stripThrough(spring.insideDiameter - 0.5, sheet);
  const isDowel = strip < NARROWEST_SHANK;
  return { shankWidth: isDowel ? Math.max(1, Math.floor(spring.insideDiameter - 0.4)) : strip, isDowel };
}

/** A band runs under the plunger, from its tongue to one on the nose guide. This is how far apart they are at rest. */
const bandRun = ({ fittedLength }: Band, thickness: number): number => fittedLength - thickness - 6.5;

export function sizeLatched(get: Get, choices: LatchedChoices): LatchedSize {
  const { sheet, drawStop, stopLength, washers } = choices;
  const { thickness } = sheet;
  const [band, spring] = isBand(get) ? [bandOf(get), undefined] : [undefined, springOf(get)];
  const ballRadius = get(ballParams.diameter) / 2;
  const draws = notchDraws(drawStop, get(springPreload));
  const [travel, overrun] = [drawStop + OVERDRAW, TUBE.mostSqueeze * stopLength];

  const springRadius = (spring?.outsideDiameter ?? 0) / 2;
  const collarRadius = spring?.isCutToLength ? Math.max(springRadius + 0.2, 4.5) : undefined;
  const clear = Math.max(springRadius + 0.2, ballRadius, WASHER.outside / 2) + 0.8;
  const rails = ballRails(2 * ballRadius);
  // A very small ball rides below the middle of the nose, which must still clear the floor.
  const floor = -Math.max(rails.ride, thickness / 2 + 0.6);

  // A spring that is too short for its draw is refused by a finding, and must still be drawn.
  const seat = Math.max(spring ? spring.freeLength - spring.preload : 0, travel + 2) + (collarRadius ? thickness : 0);
  const nose = washers * WASHER.thickness + stopLength;
  const chase = Math.max(14, travel + ballRadius + 4);
  const body = drawStop + TRIGGER.hook + OVERDRAW + 6;
  // From the hook to the front of the nose guide. The trigger's tail must end behind the muzzle.
  let hookToGuide = Math.max(body + nose + thickness, TRIGGER.arm + TRIGGER.tail + 5 - chase);
  const shank = sizeShank(sheet, spring);
  let hookAt = seat + Math.max(9, (shank.isDowel ? SOCKET : 0) + overrun + 4);
  let tongue: Plunger['tongue'];
  if (band) {
    const long = 4 + band.width * Math.ceil(band.count / 2);
    const run = Math.max(bandRun(band, thickness), nose + thickness + 3);
    // The tongue is behind the notches if the band reaches that far, and else ahead of them.
    if (run >= hookToGuide + 8) hookAt = seat + long + 6 + run - hookToGuide;
    else hookToGuide = Math.max(hookToGuide, body + long + 3 + run);
    tongue = { at: hookAt + hookToGuide - run, long };
  }
  const latch = sizeLatch(thickness, hookAt, clear, draws);
  const guideAt = hookAt + hookToGuide - thickness;
  const muzzleAt = guideAt + thickness + chase;
  const halfWidth = Math.max(clear, latch.halfLanes + 0.7);
  const tail = -2 * thickness - overrun - FINGER_GAP;

  const plunger: Plunger = {
    seat,
    tongue,
    ...shank,
    ears: [hookAt - 5, latch.notches.at(-1)![1] + 3],
    halfEars: halfWidth + thickness - 0.45,
    shoulder: guideAt - nose,
    tip: guideAt + thickness + travel + 1,
    noseWidth: Math.max(2, stripThrough(TUBE.bore + 0.1, sheet)),
  };
  const plungerShape = drawPlunger(plunger, latch, tail);
  const knobRadius = Math.max(7.5, plunger.shankWidth / 2 + 3);
  const discs = Math.PI * (knobRadius ** 2 + (collarRadius ?? 0) ** 2) * thickness;
  const dowel = plunger.isDowel ? (Math.PI / 4) * plunger.shankWidth ** 2 * (seat + SOCKET - tail) : 0;
  const wood = mass(plungerShape, sheet) + ((discs + dowel) * sheet.density) / 1e6;

  const boss = boltBoss(sheet);
  const pivotDrop = Math.max(11, clear + 2.5);
  const halfSide = { rear: Math.max(pivotDrop + boss, clear + thickness + 5), front: clear + thickness + 2.5 };
  const corner = Math.hypot(halfWidth + thickness, halfSide.front);
  // The second ring is only for its looks, so it gives way to the collar, to keep the cannon to 18 pieces.
  const muzzleRadii = collarRadius ? [corner + 1.5] : [corner + 1.8, corner - 0.4];
  const muzzle = muzzleAt + muzzleRadii.length * thickness;
  return {
    ...choices,
    kind: 'latched',
    latch,
    plunger,
    plungerShape,
    travel,
    overrun,
    collarRadius,
    roof: clear,
    floor,
    tail,
    halfRailGap: rails.halfGap,
    ballRadius,
    guideAt,
    muzzleAt,
    halfSide,
    muzzleRadii,
    mass: Math.round(100 * (wood + washers * WASHER.mass + tubeMass(stopLength))) / 100,
    ball: [plunger.tip + ballRadius, floor + rails.ride],
    runs: [
      { from: -thickness, to: muzzleAt, radius: halfSide.front },
      { from: muzzleAt, to: muzzle, radius: muzzleRadii[0]! },
    ],
    drawing: {
      drawStop,
      draws,
      drawnBy: 'notch',
      overdraw: OVERDRAW,
      drift: {
        // The breech and the collar lie in line with a spring, and the two tongues with a band.
        thickness: { draw: 0, preload: band || collarRadius ? 2 : 1, plungerMass: wood / thickness },
        // Half an error for each cut edge that the force passes through.
        kerf: { draw: -2, preload: -1, plungerMass: 0 },
      },
    },
    mount: {
      plate: sheet,
      halfWidth,
      pivotDrop,
      boss,
      muzzle,
      pointers: 1,
      breech: -thickness,
      // The lock bolt passes just ahead of the breech, which keeps the sides from closing when it is tightened.
      pivotAt: 5 + 32,
      lockRadius: 32,
      underside: Math.max(halfSide.rear, muzzleRadii[0]!) - pivotDrop,
      overhang: Math.sqrt(muzzleRadii[0]! ** 2 - (halfWidth + thickness) ** 2) - pivotDrop,
      tail: tail - travel,
      tailRadius: knobRadius,
    },
  };
}
