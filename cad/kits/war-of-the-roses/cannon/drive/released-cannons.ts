// A project that was calibrated in format 1 or 2 has cannons that were built to drawings which we have since replaced.
// This works out, from the saved values alone, where they hold their ball. Its figures are those releases', and never change.
import { ballistics, polar, toDegrees, type Changes, type Migration, type Point } from 'siegeworks/kit';
import { markEarlier } from './basis.ts';
import type { BuiltRecord } from './built.ts';
import { EARLIER_OVERDRAW, isEarlierCannon, type EarlierCannon } from './earlier-cannon.ts';
import { cannonBuilt, CANNON_HOUSES, recordOf } from './records.ts';

const { ceil, floor, hypot, max, min, round, sqrt } = Math;

/** A saved value, or what it came to if it followed others. */
type Saved = (key: string) => unknown;

/** What the two kinds of barrel give the carriage. Lengths are along the bore, as in those releases. */
interface Barrel {
  readonly draws: readonly number[];
  readonly sparePreload: number;
  readonly ball: Point;
  readonly halfWidth: number;
  readonly pivotAt: number;
  readonly pivotDrop: number;
  readonly lockRadius: number;
  readonly underside: number;
  readonly tail: number;
  readonly tailRadius: number;
  readonly breech: number;
  readonly muzzle: number;
}

/** The sizes that both kinds share. `t` is the thickness of the barrel's sheet. */
function readSizes(saved: Saved): Record<'t' | 'boss' | 'stop' | 'ball' | 'across' | 'preload' | 'fitted', number> {
  const size = (key: string): number => Number(saved(key));
  const t = size(`materials.${String(saved('cannon.barrelMaterial'))}.thickness`);
  const isCutToLength = (saved('spring.type') ?? 'documented') === 'documented';
  const preload = size('spring.preload');
  return {
    t,
    boss: 2 + max(3.5, t + 0.3),
    stop: size('cannon.drawStop'),
    ball: size('ball.diameter'),
    across: size('spring.outsideDiameter'),
    preload,
    fitted: (isCutToLength ? size('spring.coils') * size('spring.pitch') : size('spring.freeLength')) - preload,
  };
}

function turnedBarrel(saved: Saved): Barrel {
  const size = (key: string): number => Number(saved(key));
  const { t, boss, stop, ball, across, fitted } = readSizes(saved);
  const [bore, shank, wall] = [size('cannon.bore'), size('plunger.diameter'), max(size('cannon.wall'), t)];
  const hasRail = saved('cannon.barrel') === 'layers' && saved('cannon.ballPath') === 'rail';
  const shims = saved('cannon.fittings') === true ? 3 * 0.3 : 0;
  const rings = (length: number): number => max(1, ceil(length / (t + 0.04))) * (t + 0.04);

  const guideEnd = rings(max(fitted, stop + 1) + shims + 0.5 - stop - 2 * t) + 2 * t + rings(stop + 1.6) + t;
  const ballAt = guideEnd + stop + 0.5 + ball / 2;
  const muzzleRings = max(2, round(max(12, 1.25 * ball) / t));
  const muzzle = guideEnd + t + rings(ballAt + 0.5 - guideEnd - t) + muzzleRings * t;

  const seatBore = bore + (hasRail ? 0.6 : 0);
  const seatRadius = max(seatBore / 2 + wall, max(4, t) / 2 + 5);
  const keyTab = max(4, t) + max(6, t);
  const chin = hasRail ? t + max(3.3, t) + sqrt((ball / 2) ** 2 - min(2.2, 0.3 * ball) ** 2) : 0;
  const flare = Array.from({ length: min(muzzleRings, 1000) }, (_, index) => {
    const swell = [0.9, 2.1, 0.7][floor(((muzzleRings - index - 1) * t) / 2.6)] ?? 0;
    return max(seatRadius, max(seatBore, bore + 0.22 * t * (index + 1)) / 2 + max(t, wall - 1)) + swell;
  });
  const halfWidth =
    0.2 + max((max(across, shank + 1) + 6.5) / 2 + wall, seatRadius + 1, keyTab / 2 + 5, chin + 0.8, ...flare);
  const lockRadius = ceil(max(30, 0.35 * muzzle, 2 * boss));
  const gauged = Array.from(
    { length: 4 * min(6, size('cannon.gauges')) },
    (_, index) => stop - (index + 1) * size('cannon.drawStep'),
  );
  return {
    draws: [
      ...gauged
        .map((draw) => round(draw * 100) / 100)
        .filter((draw) => draw >= 0.5)
        .toReversed(),
      stop,
    ],
    sparePreload: shims,
    ball: [ballAt, hasRail ? 0 : -max(0, bore - ball) / 2],
    halfWidth,
    pivotAt: 3 + lockRadius,
    pivotDrop: max(halfWidth + 2.5, keyTab / 2 + 1 + boss),
    lockRadius,
    underside: boss,
    tail: -2 * t - size('plunger.gripLength') - stop,
    tailRadius: shank / 2,
    breech: -2 * t,
    muzzle,
  };
}

/** The force at a draw, and the work from it. */
function readDrive(saved: Saved, preload: number): Record<'force' | 'work', (draw: number) => number> {
  const size = (key: string): number => Number(saved(key));
  if (saved('spring.type') === 'band') {
    const pull = (name: string): ballistics.Pull => ({
      length: size(`band.${name}Length`),
      force: (size('band.count') * size(`band.${name}Weight`) * ballistics.GRAVITY) / 1000,
    });
    const law = ballistics.bandLawThrough(size('band.length'), pull('light'), pull('heavy'));
    return {
      force: (draw) => ballistics.bandForce(law, preload + draw),
      work: (draw) => ballistics.bandWork(law, preload + draw) - ballistics.bandWork(law, preload),
    };
  }
  const byWire = ballistics.coilRate(
    size('spring.shearModulus'),
    size('spring.wireDiameter'),
    size('spring.outsideDiameter'),
  );
  const source = saved('spring.definedBy');
  const rate =
    source === 'rate'
      ? size('spring.rate')
      : (source === 'wire' ? byWire : size('spring.constant')) / size('spring.coils');
  return { force: (draw) => rate * (preload + draw), work: (draw) => rate * draw * (preload + draw / 2) };
}

function latchedBarrel(saved: Saved): Barrel {
  const size = (key: string): number => Number(saved(key));
  const { t, boss, stop, ball, across, preload, fitted } = readSizes(saved);
  const isBand = saved('spring.type') === 'band';
  const sheet = String(saved('cannon.barrelMaterial'));
  const substance = saved(`materials.${sheet}.substance`);
  const isPlywood = /^(?:ply|basswood)/.test(typeof substance === 'string' ? substance : sheet);
  const [bending, shear] = isPlywood ? [48.3 / 3, 5.52] : [28 / 3, 5];
  const { force, work } = readDrive(saved, preload);
  const notchAt = (share: number): number =>
    max(0.1, round(10 * ballistics.boundary((draw) => work(draw) <= share * work(stop), 0, stop, 12)) / 10);

  const [radius, travel, sparePreload] = [ball / 2, stop + EARLIER_OVERDRAW, isBand ? 0 : 0.8];
  const overshoot = travel + (isBand ? 0.5 : 2);
  const halfRailGap = min(2.4, 0.65 * radius);
  const ride = sqrt(radius ** 2 - halfRailGap ** 2);
  const halfHeight = max(
    t / 2 + 1.8,
    isBand ? size('band.width') / 2 + 4 : across / 2 + 0.4,
    (ride + radius + 0.8) / 2,
  );
  const sideHalfHeight = halfHeight + t + (halfHeight - t / 2 < 3.5 ? 2.2 : 0);

  const [load, roof] = [force(travel + sparePreload), halfHeight + t];
  const hook = max(
    9,
    min(16, ceil((16.5 * load) / (t * shear))),
    min(20, ceil(sqrt((12 * load * roof) / (t * bending)))),
  );
  const arm = max(50, ceil(3 * (roof + 0.5 + boss)));
  const hookAt = t + 2.4 + hypot(arm, roof + 0.5 + boss + t / 2) - arm;
  const works = hookAt + travel + hook + 3 + overshoot;

  const bands = isBand ? 1.2 * size('band.count') : 0;
  const follower = isBand
    ? works + 2 * t + bands + 0.5 + max(size('band.length') + preload - 4 - 4 * t, 4)
    : works + 5.5 + t + max(fitted, travel + 2);
  const windowEnd = follower + (isBand ? 2 * t + bands + 0.5 + travel : t);
  const railsFrom = follower + t + (isBand ? overshoot : 0) + 3;
  const nose = max(windowEnd + 9, railsFrom + halfRailGap + 1 + travel - radius);
  const ballAt = nose + 0.5 + radius;
  const tubeEnd = max(
    ballAt + 2 + 2 * t,
    windowEnd + overshoot + 9.5,
    nose + 0.5 + overshoot,
    hookAt + arm + 32 + 3 * t,
  );

  const stout = (37.5 * (2 * halfHeight + t)) / (t ** 2 * bending) + 0.4;
  const halfWindow = isBand
    ? bands + 7.3
    : max(t / 2 + 1.9, 3.25, min(stout / 2 + 0.05, halfHeight + 2), across / 2 + 0.4);
  const tabs = halfWindow < 5 ? 2.25 : min(halfWindow - 0.6, 5.6);
  const hoop = hypot(max(1.5 * (t + 1.6), halfWindow, tabs + 1.4, radius + 0.5) + t, sideHalfHeight) + 2.2;
  return {
    draws: [notchAt(0.17), notchAt(0.45), stop],
    sparePreload,
    ball: [ballAt, ride - halfHeight],
    halfWidth: hoop + 1.2,
    pivotAt: t + boss + 35,
    pivotDrop: sideHalfHeight + 3,
    lockRadius: 35,
    underside: max(boss + 1.5, hoop - 0.6 - sideHalfHeight),
    tail: -t - overshoot - 24 - travel,
    tailRadius: t / 2,
    breech: -t,
    muzzle: tubeEnd + t,
  };
}

export function releasedCannon(saved: Saved): EarlierCannon {
  const size = (key: string): number => Number(saved(key));
  const isLatched = saved('cannon.action') === 'latched';
  const barrel = isLatched ? latchedBarrel(saved) : turnedBarrel(saved);
  const { pivotAt, pivotDrop, lockRadius, underside } = barrel;
  const { t, boss } = readSizes(saved);
  const base = size(`materials.${String(saved('cannon.baseMaterial'))}.thickness`);
  const maxElevation = size('cannon.maxElevation');
  const [cos, sin] = polar(1, maxElevation);
  const [tenon, scale] = [max(10, base), lockRadius + max(12, boss + 6) + 11];
  const wheelRadius = max(size('cannon.wheelDiameter') / 2, hypot(base / 2, tenon / 2 + 0.5) + max(4, base));
  const pivotHeight = ceil(
    max(
      (pivotAt - barrel.tail) * sin - pivotDrop * cos + max(18, 2 * base + 2 + barrel.tailRadius),
      (pivotAt - barrel.breech + boss) * sin + underside * cos + 2 * base + 2,
      scale * sin + max(8, base),
      wheelRadius + tenon / 2 + 4 + underside + 1,
      4 * base,
    ),
  );
  const rise = pivotHeight - wheelRadius;
  const pastLock = (wheelRadius + max(10, boss) + 1) ** 2 - (rise - lockRadius * sin) ** 2;
  const pointer = 7 + max(size('cannon.trailLength'), ceil(scale + tenon + 2 * base + 8));
  return {
    isLatched,
    draws: barrel.draws,
    release: [barrel.ball[0] - pivotAt, pivotDrop + barrel.ball[1]],
    pivotHeight,
    axleAt: ceil(
      max(
        (wheelRadius + boss + 1 - rise * cos) / sin,
        sqrt(max(0, pastLock)) - lockRadius * cos,
        0.4 * (barrel.muzzle - pivotAt),
      ),
    ),
    wheelRadius,
    baseWidth: 2 * (barrel.halfWidth + t + 2 * base + 1.65),
    maxElevation,
    maxHeading: min(60, 5 * floor(toDegrees(Math.asin(min(1, 92 / (min(pointer, 135) + 10)))) / 5)),
    sparePreload: barrel.sparePreload,
    plungerMass: size('plunger.mass'),
  };
}

/** A built cannon keeps these, whatever its drawing. */
const KEPT = [
  'cannon.action',
  'ball.diameter',
  ...['type', 'coils', 'freeLength', 'outsideDiameter', 'wireDiameter', 'pitch', 'preload'].map(
    (name) => `spring.${name}`,
  ),
  ...['length', 'count', 'width'].map((name) => `band.${name}`),
];

const RECORDS = [undefined, ...CANNON_HOUSES].map(recordOf);

/** Whether a fit was applied, or shots were fired with the plunger that the project still describes. */
function hasBeenFired(saved: Saved): boolean {
  return RECORDS.some(({ calibrated, calibratedFor, testShots, shotsFor }) => {
    if (saved(calibrated.key) === true && saved(calibratedFor.key)) return true;
    const plunger = 1000 * Number(String(saved(shotsFor.key)).split(' ')[2]);
    return Boolean(saved(testShots.key)) && Math.abs(plunger / Number(saved('plunger.mass')) - 1) <= 0.03;
  });
}

/** It must run before any migration that changes the cannon's values. */
export const keepFiredCannons: Migration = ({ values, automaticWhenSaved }) => {
  const saved: Saved = (key) => values[key] ?? automaticWhenSaved[key];
  const earlier = hasBeenFired(saved) && releasedCannon(saved);
  if (!earlier || !isEarlierCannon(earlier)) return undefined;
  const sizes = Object.fromEntries(KEPT.map((key) => [key, values[key] ?? null])) as Changes;
  const fingerprints = RECORDS.flatMap(({ calibratedFor, shotsFor }) => [calibratedFor.key, shotsFor.key]).flatMap(
    (key) => {
      const fingerprint = values[key];
      return typeof fingerprint === 'string' && fingerprint !== '' ? [[key, markEarlier(fingerprint)] as const] : [];
    },
  );
  return {
    set: {
      ...Object.fromEntries(fingerprints),
      [cannonBuilt.key]: JSON.stringify({ sizes, earlier } satisfies BuiltRecord),
    },
    notice: {
      message:
        'Your cannons were calibrated, so they count as built. Their shots, range card and tags are as they were.',
      remedy: 'To build the new drawing instead, press “I will make new cannons” under Calibrate.',
    },
  };
};
