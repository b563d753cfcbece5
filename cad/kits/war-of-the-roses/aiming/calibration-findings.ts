import type { CannonSetup } from '../cannon/drive/setup.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { formatLength, formatNumber } from '../../../base/units/format.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import { formatRange } from './describe.ts';
import { nearestDraw } from '../../../ballistics/repeatable.ts';
import type { FittedShot } from '../../../ballistics/fit-shots.ts';

/** No working cannon loses this much. Ranges in centimetres or inches that are read as mm fit so. */
export const LEAST_LIKELY_EFFICIENCY = 0.2;
/** In mm. Less is not worth taking the cannon apart for. */
const NOTABLE_SPRING_ERROR = 0.2;

const CHECK = "Check the units of the ranges, the spring's sizes and the masses of plunger and ball.";

/** A fit that misses by more than this share of the ranges would put the card's shots a square out. */
export const MOST_MISFIT = 0.1;

export function misfitFinding(share: number): Finding {
  return {
    severity: 'error',
    message: `No efficiency and friction account for these shots: the best fit is still ${formatNumber(share * 100, 0)} % out.`,
    remedy: `${CHECK} If shots at one setting land far apart, find what rubs, and fire them again.`,
  };
}

export const FAR_TOO_LONG: Finding = {
  severity: 'error',
  message: 'The shots go farther than this cannon could throw, even with no friction and a spring that is too long.',
  remedy: CHECK,
};

export function springErrorFindings({ launcher }: CannonSetup, error: number, units: LengthUnit): Finding[] {
  if (error < NOTABLE_SPRING_ERROR) return [];
  const fault = launcher.band ? 'the band is stretched' : 'the spring is';
  return [
    {
      severity: 'note',
      message: `The shots show that ${fault} at least ${formatLength(error, units)} too ${launcher.band ? 'far' : 'long'}. The fit allows for that.`,
      remedy:
        'Apply it and use the new card. To have both cannons shoot alike, take up the error as the guide shows, and fire new shots.',
    },
  ];
}

export const FAR_TOO_SHORT: Finding = {
  severity: 'error',
  message: `The shots are far too short for this cannon: they would need an efficiency under ${LEAST_LIKELY_EFFICIENCY}.`,
  remedy: "A bare number is read as mm, so give the unit in the heading: “Range (cm)”. Check the spring's coils too.",
};

export function shotFindings(setup: CannonSetup, shots: readonly FittedShot[], units: LengthUnit): Finding[] {
  const findings = shots
    .filter(({ isOutlier }) => isOutlier)
    .map(({ line, range, predicted }): Finding => ({
      severity: 'warning',
      message: `Line ${line} is an outlier, left out of the fit: it went ${formatRange(range, units)} where the others predict ${formatRange(predicted, units)}.`,
      remedy: 'Check how it was typed, or fire that shot again.',
    }));
  const past = shots.find(({ draw }) => draw > setup.geometry.drawStop + 0.05);
  if (past) {
    findings.push({
      severity: 'warning',
      message: `Line ${past.line} has a draw of ${formatLength(past.draw)}, past this cannon's draw stop at ${formatLength(setup.geometry.drawStop)}.`,
      remedy: 'Check that the project describes the cannon that fired these shots.',
      parameter: 'cannon.drawStop',
    });
  }
  const between =
    setup.geometry.drawnBy === 'notch' &&
    shots.find(({ draw }) => Math.abs(nearestDraw(setup.geometry, draw) - draw) > 0.25);
  if (between) {
    const notches = setup.geometry.draws.map((draw, index) => `notch ${index + 1} is ${formatLength(draw)}`);
    findings.push({
      severity: 'warning',
      message: `Line ${between.line} has a draw of ${formatLength(between.draw)}, which no notch of this cannon holds.`,
      remedy: `Give each notch's number under the heading “Notch”, or its draw: ${notches.join(', ')}.`,
    });
  }
  return findings;
}
