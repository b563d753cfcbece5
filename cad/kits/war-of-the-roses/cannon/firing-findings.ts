import { cannonAction, cannonDrawStop, isTurned } from './params.ts';
import { cannonBallPath, turnedParams } from './turned/params.ts';
import { cannonSetupOf } from './setup-of.ts';
import type { CannonSetup } from './drive/setup.ts';
import { draftOf, finding, type Finding, type FindingDraft } from '../../../model/design/finding.ts';
import type { Values } from '../../../base/params/types.ts';
import { formatNumber } from '../../../base/units/format.ts';
import { mm, phrase } from '../../../base/units/phrase.ts';
import { ballDiameter, ballMaterial } from './drive/ball.ts';
import { basisFindings } from './drive/basis.ts';
import { CANNON_HOUSES } from './drive/losses.ts';
import { designedPreload } from '../../../ballistics/measured.ts';
import { measuredOf } from './drive/measured.ts';
import { stuckFindings } from './drive/setting-findings.ts';
import { releaseOf, shotOf } from '../../../ballistics/shot.ts';
import { MILLI } from '../../../ballistics/si.ts';
import { bandDoubts, impossibleDrive, overloadAt } from './drive/spring-findings.ts';
import { isBand, springType } from './drive/spring-types.ts';
import { doubtedBallMass, doubtedRate, typedValueFindings, unusedFindings } from './drive/typed-values.ts';
import { plungerMass } from './plunger-mass.ts';

/** J. ASTM F963 (4.21) puts further limits on a toy's projectile above this. */
export const ENERGY_LIMIT = 0.08;
/** mm. 16 CFR 1117.2 counts any smaller ball as a choking hazard. */
const SMALL_BALL = 44.45;
const DRAW_STOP = cannonDrawStop.key;
const SHORTEST_USEFUL_STOP = 3;
/** A typed plunger this much heavier than the drawn one may not be the one that is built. */
const PLUNGER_DOUBT = 1.3;
/** An older project holds a ball path that its user never chose. */
const TURNED_CHOICES = turnedParams.filter((param) => param !== cannonBallPath);

/** The farthest that the spring can be pressed past its preload, by hand and by the take-up together. In mm. */
export function hardestDraw({ geometry: { drawStop, overdraw = 0, sparePreload = 0 } }: CannonSetup): number {
  return drawStop + overdraw + sparePreload;
}

/** The ball's energy in J at the greatest draw, with all the take-up in. It counts on no losses, since a barrel wears smooth. */
export function greatestEnergy(setup: CannonSetup): number {
  const { drawStop, overdraw = 0, sparePreload = 0, minElevation } = setup.geometry;
  const preload = setup.launcher.preload + sparePreload / MILLI;
  const launcher = { ...setup.launcher, preload, efficiency: 1, friction: 0 };
  return shotOf({ ...setup, launcher }, { draw: drawStop + overdraw, elevation: minElevation }).ballEnergy;
}

/** The greatest energy of either cannon. Where a typed value and a worked-out one disagree, it takes the worse. */
export function worstEnergy(setup: CannonSetup, values: Values): number {
  const { launcher } = setup;
  const drawnPlunger = values.isSet(plungerMass)
    ? values.with({ [plungerMass.key]: null }).get(plungerMass) / MILLI
    : launcher.plungerMass;
  const longest = Math.max(...[undefined, ...CANNON_HOUSES].map((house) => measuredOf(values, house).springError));
  return greatestEnergy({
    ...setup,
    launcher: {
      ...launcher,
      springRate: Math.max(launcher.springRate, (doubtedRate(values) ?? 0) * MILLI),
      ballMass: Math.max(launcher.ballMass, (doubtedBallMass(values) ?? 0) / MILLI),
      plungerMass: launcher.plungerMass > PLUNGER_DOUBT * drawnPlunger ? drawnPlunger : launcher.plungerMass,
      preload: designedPreload(launcher) + longest / MILLI,
    },
  });
}

/** A shorter stop also makes the plunger shorter and lighter, so each is tried as a whole cannon. */
function stopOf(values: Values, { field }: CannonSetup, stop: number): { setup: CannonSetup; values: Values } {
  const changed = values.with({ [DRAW_STOP]: stop });
  return { setup: cannonSetupOf(changed, field), values: changed };
}

/** Offers the longest stop, in half millimetres, at which all is well. */
function shorterStop(setup: CannonSetup, isWell: (draw: number) => boolean): Pick<FindingDraft, 'parameter' | 'fix'> {
  let stop = Math.floor(setup.geometry.drawStop * 2) / 2;
  while (stop >= SHORTEST_USEFUL_STOP && !isWell(stop)) stop -= 0.5;
  const fix = { label: phrase`Set the draw stop to ${mm(stop)}`, changes: { [DRAW_STOP]: stop } };
  return { parameter: DRAW_STOP, ...(stop >= SHORTEST_USEFUL_STOP && { fix }) };
}

/** What is wrong with the spring or the band, in itself or at this cannon's stop. */
export function springFindings(setup: CannonSetup, values: Values): Finding[] {
  const impossible = impossibleDrive(values);
  if (impossible) return [impossible];
  if (isBand(values) && setup.geometry.drawnBy !== 'notch') {
    return [
      {
        severity: 'error',
        message: 'The turned cannon has nowhere to hook a rubber band.',
        remedy: 'Make the latched cannon, or choose a steel spring.',
        parameter: springType.key,
        fix: { label: 'Make the latched cannon', changes: { [cannonAction.key]: 'latched' } },
      },
    ];
  }
  const overload = overloadAt(values, hardestDraw(setup));
  if (!overload) return [];
  const stopFor = (stop: number): number => hardestDraw(stopOf(values, setup, stop).setup);
  return [finding({ ...draftOf(overload), ...shorterStop(setup, (stop) => !overloadAt(values, stopFor(stop))) })];
}

export function safetyFindings(setup: CannonSetup, values: Values): Finding[] {
  const energy = worstEnergy(setup, values);
  const diameter = setup.launcher.ballDiameter * MILLI;
  const findings: Finding[] = [];
  if (energy > ENERGY_LIMIT) {
    findings.push(
      finding({
        severity: 'warning',
        message: `At the greatest draw the ball can carry ${formatNumber(energy, 4)} J. Above ${ENERGY_LIMIT} J the toy standard ASTM F963 puts further limits on a projectile.`,
        remedy: 'Shorten the draw stop, or use a lighter ball.',
        ...shorterStop(setup, (stop) => {
          const shorter = stopOf(values, setup, stop);
          return worstEnergy(shorter.setup, shorter.values) < ENERGY_LIMIT;
        }),
      }),
    );
  }
  findings.push({
    severity: 'note',
    message: 'A ball from the cannon can injure an eye, whatever its energy.',
    remedy: 'Never aim at a face or look down the barrel, and fire nothing but the ball.',
    parameter: ballMaterial.key,
  });
  if (diameter < SMALL_BALL) {
    findings.push(
      finding({
        severity: 'note',
        message: phrase`The ${mm(diameter)} ball is a choking hazard, as is any ball under ${mm(SMALL_BALL)}.`,
        remedy: 'Keep the balls and the small pieces away from young children.',
        parameter: ballDiameter.key,
      }),
    );
  }
  return findings;
}

function lowBarrelFindings(setup: CannonSetup): Finding[] {
  if (releaseOf(setup, setup.geometry.minElevation).height > 0) return [];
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
function latchedPlungerFindings(values: Values): Finding[] {
  if (isTurned(values) || !values.isSet(plungerMass)) return [];
  const [typed, drawn] = [values.get(plungerMass), values.with({ [plungerMass.key]: null }).get(plungerMass)];
  if (Math.max(typed / drawn, drawn / typed) <= PLUNGER_DOUBT) return [];
  return [
    {
      severity: 'warning',
      message: `Shots are worked out for the plunger’s mass that you typed, ${formatNumber(typed, 1)} g. This cannon’s plunger weighs about ${formatNumber(drawn, 1)} g as it is cut.`,
      remedy: 'Clear it, unless you weighed this very plunger.',
      parameter: plungerMass.key,
      fix: { label: 'Work it out for me', changes: { [plungerMass.key]: null } },
    },
  ];
}

/** What is wrong with the spring, and the warnings that go with any cannon. */
export function cannonFindings(setup: CannonSetup, values: Values): Finding[] {
  const { drawStop, minElevation } = setup.geometry;
  return [
    ...springFindings(setup, values),
    ...(impossibleDrive(values) ? [] : bandDoubts(values, hardestDraw(setup))),
    ...typedValueFindings(values),
    ...latchedPlungerFindings(values),
    ...unusedFindings(values, isTurned(values) ? [] : TURNED_CHOICES, {
      severity: 'note',
      reason: 'it is for the turned cannon, and this one is latched',
      remedy: 'It is kept in case you change back.',
      parameter: cannonAction.key,
    }),
    ...stuckFindings(setup, { draw: drawStop, elevation: minElevation }),
    ...lowBarrelFindings(setup),
    ...safetyFindings(setup, values),
    ...basisFindings(setup.launcher, values),
  ];
}
