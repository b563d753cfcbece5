import {
  ballistics,
  combine,
  mm,
  note,
  phrase,
  warning,
  words,
  type Finding,
  type Fix,
  type Get,
} from 'siegeworks/kit';
import { cannon, isTurned } from './params.ts';
import { turnedParams } from './turned/params.ts';
import { cannonSetupOf } from './setup-of.ts';
import type { CannonSetup } from './drive/setup.ts';
import { basisFindings } from './drive/basis.ts';
import { CANNON_HOUSES } from './drive/records.ts';
import { measuredOf } from './drive/measured.ts';
import { bandDoubts, impossibleDrive, overloadAt, stuckFindings } from './drive/drive-findings.ts';
import { isBand, springType } from './drive/params.ts';
import { doubtedBallMass, doubtedRate, typedValueFindings, unusedFindings } from './drive/typed-values.ts';
import { plungerMass } from './sizes.ts';
import { ballParams } from './drive/ball.ts';

const { MILLI } = ballistics;

/** J. ASTM F963 (4.21) puts further limits on a toy's projectile above this. */
export const ENERGY_LIMIT = 0.08;
/** mm. 16 CFR 1117.2 counts any smaller ball as a choking hazard. */
const SMALL_BALL = 44.45;
const DRAW_STOP = cannon.drawStop.key;
const SHORTEST_USEFUL_STOP = 3;
/** A typed plunger this much heavier than the drawn one may not be the one that is built. */
const PLUNGER_DOUBT = 1.3;

/** The farthest that the spring can be pressed past its preload, by hand and by the take-up together. In mm. */
export function hardestDraw({ geometry: { drawStop, overdraw = 0, sparePreload = 0 } }: CannonSetup): number {
  return drawStop + overdraw + sparePreload;
}

/** The ball's energy in J at the greatest draw, with all the take-up in. It counts on no losses, since a barrel wears smooth. */
export function greatestEnergy(setup: CannonSetup): number {
  const { drawStop, overdraw = 0, sparePreload = 0, minElevation } = setup.geometry;
  const preload = setup.launcher.preload + sparePreload / MILLI;
  const launcher = { ...setup.launcher, preload, efficiency: 1, friction: 0 };
  return ballistics.shotOf({ ...setup, launcher }, { draw: drawStop + overdraw, elevation: minElevation }).ballEnergy;
}

/** The greatest energy of either cannon. Where a typed value and a worked-out one disagree, it takes the worse. */
export function worstEnergy(setup: CannonSetup, get: Get): number {
  const { launcher } = setup;
  const drawnPlunger = get.isSet(plungerMass)
    ? get.with({ [plungerMass.key]: null })(plungerMass) / MILLI
    : launcher.plungerMass;
  const longest = Math.max(...[undefined, ...CANNON_HOUSES].map((house) => measuredOf(get, house).springError));
  return greatestEnergy({
    ...setup,
    launcher: {
      ...launcher,
      springRate: Math.max(launcher.springRate, (doubtedRate(get) ?? 0) * MILLI),
      ballMass: Math.max(launcher.ballMass, (doubtedBallMass(get) ?? 0) / MILLI),
      plungerMass: launcher.plungerMass > PLUNGER_DOUBT * drawnPlunger ? drawnPlunger : launcher.plungerMass,
      preload: ballistics.designedPreload(launcher) + longest / MILLI,
    },
  });
}

/** A shorter stop also makes the plunger shorter and lighter, so each is tried as a whole cannon. */
function withStop(get: Get, { field }: CannonSetup, stop: number): { setup: CannonSetup; get: Get } {
  const changed = get.with({ [DRAW_STOP]: stop });
  return { setup: cannonSetupOf(changed, field), get: changed };
}

/** Offers the longest stop, in half millimetres, at which all is well. */
function shorterStop(setup: CannonSetup, isWell: (draw: number) => boolean): { parameter: string; fix?: Fix } {
  let stop = Math.floor(setup.geometry.drawStop * 2) / 2;
  while (stop >= SHORTEST_USEFUL_STOP && !isWell(stop)) stop -= 0.5;
  const fix = { label: phrase`Set the draw stop to ${mm(stop)}`, changes: { [DRAW_STOP]: stop } };
  return { parameter: DRAW_STOP, ...(stop >= SHORTEST_USEFUL_STOP && { fix }) };
}

/** What is wrong with the spring or the band, in itself or at this cannon's stop. */
export function springFindings(setup: CannonSetup, get: Get): Finding[] {
  const impossible = impossibleDrive(get);
  if (impossible) return [impossible];
  if (isBand(get) && setup.geometry.drawnBy !== 'notch') {
    return [
      {
        severity: 'error',
        message: 'The turned cannon has nowhere to hook a rubber band.',
        remedy: 'Make the latched cannon, or choose a steel spring.',
        parameter: springType.key,
        fix: { label: 'Make the latched cannon', changes: { [cannon.action.key]: 'latched' } },
      },
    ];
  }
  if (!overloadAt(get, hardestDraw(setup))) return [];
  const shorter = shorterStop(setup, (stop) => !overloadAt(get, hardestDraw(withStop(get, setup, stop).setup)));
  return [overloadAt(get, hardestDraw(setup), shorter)!];
}

export function safetyFindings(setup: CannonSetup, get: Get): readonly Finding[] {
  const energy = worstEnergy(setup, get);
  const diameter = setup.launcher.ballDiameter * MILLI;
  const isSafer = (stop: number): boolean => {
    const shorter = withStop(get, setup, stop);
    return worstEnergy(shorter.setup, shorter.get) < ENERGY_LIMIT;
  };
  return combine(
    energy > ENERGY_LIMIT &&
      warning(
        `At the greatest draw the ball can carry ${words.number(energy, 4)} J. Above ${ENERGY_LIMIT} J the toy standard ASTM F963 puts further limits on a projectile.`,
        'Shorten the draw stop, or use a lighter ball.',
        shorterStop(setup, isSafer),
      ),
    note(
      'A ball from the cannon can injure an eye, whatever its energy.',
      'Never aim at a face or look down the barrel, and fire nothing but the ball.',
      ballParams.material,
    ),
    diameter < SMALL_BALL &&
      note(
        phrase`The ${mm(diameter)} ball is a choking hazard, as is any ball under ${mm(SMALL_BALL)}.`,
        'Keep the balls and the small pieces away from young children.',
        ballParams.diameter,
      ),
  ).findings;
}

function lowBarrelFindings(setup: CannonSetup): Finding[] {
  if (ballistics.releaseOf(setup, setup.geometry.minElevation).height > 0) return [];
  return [
    {
      severity: 'warning',
      message:
        "At its lowest elevation the cannon holds the ball below the board's face. Ranges are worked out as if it were level with it.",
      remedy: 'Stand the cannon on a spare sheet, or cut the board from a thinner one.',
    },
  ];
}

/** The turned cannon says this among its parts' findings. */
function latchedPlungerFindings(get: Get): Finding[] {
  if (isTurned(get) || !get.isSet(plungerMass)) return [];
  const [typed, drawn] = [get(plungerMass), get.with({ [plungerMass.key]: null })(plungerMass)];
  if (Math.max(typed / drawn, drawn / typed) <= PLUNGER_DOUBT) return [];
  return [
    {
      severity: 'warning',
      message: `Shots are worked out for the plunger’s mass that you typed, ${words.number(typed, 1)} g. This cannon’s plunger weighs about ${words.number(drawn, 1)} g as it is cut.`,
      remedy: 'Clear it, unless you weighed this very plunger.',
      parameter: plungerMass.key,
      fix: { label: 'Work it out for me', changes: { [plungerMass.key]: null } },
    },
  ];
}

/** What is wrong with the spring, and the warnings that go with any cannon. */
export function cannonFindings(setup: CannonSetup, get: Get): Finding[] {
  const { drawStop, minElevation } = setup.geometry;
  return [
    ...springFindings(setup, get),
    ...(impossibleDrive(get) ? [] : bandDoubts(get, hardestDraw(setup))),
    ...typedValueFindings(get),
    ...(setup.isEarlier ? [] : latchedPlungerFindings(get)),
    ...unusedFindings(get, isTurned(get) ? [] : turnedParams, {
      severity: 'note',
      reason: 'it is for the turned cannon, and this one is latched',
      remedy: 'It is kept in case you change back.',
      parameter: cannon.action.key,
    }),
    ...stuckFindings(setup, { draw: drawStop, elevation: minElevation }),
    ...lowBarrelFindings(setup),
    ...safetyFindings(setup, get),
    ...basisFindings(setup, get),
  ];
}
