import type { Values } from '../../../../base/params/types.ts';
import { formatNumber } from '../../../../base/units/format.ts';
import { mm, phrase } from '../../../../base/units/phrase.ts';
import { finding, type Finding } from '../../../../model/design/finding.ts';
import { materialKey } from '../../../../model/materials/material.ts';
import { springOf } from '../drive/spring.ts';
import { automatic } from '../barrel.ts';
import { cannonBarrelMaterial, cannonFittings } from '../params.ts';
import { plungerMass } from '../plunger-mass.ts';
import type { CannonModel } from './model.ts';
import { cannonBallPath, cannonBore, plungerDiameter, SPRING_CLEARANCE } from './params.ts';
import { turnedMassOf } from './plunger.ts';
import { widestGaugeSlot } from './rings.ts';
import { ballParams } from '../drive/ball.ts';
import { reader } from '../../../../kit/settings.ts';
import { springParams } from '../drive/params.ts';

/** Across the diameter: a ball jams with less room, and scatters with more. */
const BALL_ROOM = { least: 0.1, most: 2 };
/** A weighed mass further than this share from the worked one was probably typed for another plunger. */
const MASS_DOUBT = 0.3;

function ballFindings(values: Values): Finding[] {
  const [ball, bore] = [values.get(ballParams.diameter), values.get(cannonBore)];
  const sizes = phrase`The ${mm(ball)} ball`;
  const cure = { remedy: 'Let the bore follow the ball, or choose a ball to suit it.', ...automatic(cannonBore) };
  if (bore - ball < BALL_ROOM.least - 1e-9) {
    return [finding({ severity: 'error', message: phrase`${sizes} does not fit a bore of ${mm(bore)}.`, ...cure })];
  }
  if (bore - ball <= BALL_ROOM.most) return [];
  const message = phrase`${sizes} is loose in a bore of ${mm(bore)}, so shots will scatter.`;
  return [finding({ severity: 'warning', message, ...cure })];
}

function plungerFindings(values: Values): Finding[] {
  const findings: Finding[] = [];
  const spring = springOf(reader(values));
  const shank = values.get(plungerDiameter);
  if (shank > spring.insideDiameter - SPRING_CLEARANCE + 1e-9) {
    const typed = values.isSet(plungerDiameter);
    findings.push(
      finding({
        severity: 'error',
        message: phrase`The plunger's ${mm(shank)} shank will not slide in the spring, which is ${mm(Math.max(0, spring.insideDiameter))} inside.`,
        remedy: typed
          ? 'Make the shank thinner, or use a wider spring. For more mass, choose steel or brass.'
          : 'Use a wider spring, or one of thinner wire.',
        part: 'cannon-plunger',
        ...(typed ? automatic(plungerDiameter) : { parameter: springParams.outsideDiameter.key }),
      }),
    );
  }
  const [weighed, turned] = [values.get(plungerMass), turnedMassOf(values)];
  if (Math.abs(weighed - turned) > MASS_DOUBT * turned) {
    findings.push(
      finding({
        severity: 'note',
        message: `Shots are worked out for a plunger of ${formatNumber(weighed, 1)} g, but the one in the drawing weighs ${formatNumber(turned, 1)} g.`,
        remedy: 'To make a plunger of that mass, change its material or the diameter of its shank.',
        part: 'cannon-plunger',
        ...automatic(plungerMass),
      }),
    );
  }
  return findings;
}

function sheetFindings(model: CannonModel): Finding[] {
  const { sheet } = model.barrel;
  const findings: Finding[] = [];
  if (model.gaugeSlot > widestGaugeSlot(model)) {
    findings.push(
      finding({
        severity: 'error',
        message: phrase`A gauge of ${mm(sheet.thickness)} sheet needs a slot so wide that little of the draw stop would be left.`,
        remedy: `Cut the barrel from a thinner sheet, or check ${materialKey(sheet, 'thickness')}.`,
        part: 'gauge-1',
        parameter: cannonBarrelMaterial.key,
      }),
    );
  }
  if (sheet.brittle) {
    findings.push({
      severity: 'warning',
      message: `The barrel and its cradle take the plunger's blow at every shot, and ${sheet.name} may crack and set it free.`,
      remedy: 'Cut the barrel from MDF or plywood.',
      part: 'cannon-cradle',
      parameter: cannonBarrelMaterial.key,
    });
  }
  return findings;
}

function ballPathFindings({ barrel, printed }: CannonModel): Finding[] {
  if (printed || barrel.rail) return [];
  return [
    {
      severity: 'warning',
      message:
        'The ball has to roll back over the joints between loose rings. At a low elevation it can stick at one, and then the range tag is wrong.',
      remedy: 'Give the ball a rail to run on, and cut the barrel again. The plunger stays the same.',
      parameter: cannonBallPath.key,
      fix: { label: 'Add the rail', changes: { [cannonBallPath.key]: 'rail' } },
    },
  ];
}

function fittingFindings({ fitted }: CannonModel): Finding[] {
  if (fitted) return [];
  return [
    {
      severity: 'note',
      message: 'These cannons have no sights, no heading pointer, and no room to shim a spring of the wrong length.',
      remedy: 'Add them if you have not yet turned the plungers, since they change its length.',
      parameter: cannonFittings.key,
      fix: { label: 'Add sights, badges and shims', changes: { [cannonFittings.key]: true, 'cannon.houseTags': true } },
    },
  ];
}

/** What keeps the parts from being made or from working together. The spring's own faults are ballistics'. */
export function partFindings(values: Values, model: CannonModel): Finding[] {
  return [
    ...ballFindings(values),
    ...plungerFindings(values),
    ...sheetFindings(model),
    ...ballPathFindings(model),
    ...fittingFindings(model),
  ];
}
