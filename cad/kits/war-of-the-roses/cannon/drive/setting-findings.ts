import type { CannonSetup } from './setup.ts';
import { finding, type Finding } from '../../../../model/design/finding.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatLength, formatNumber } from '../../../../base/units/format.ts';
import { mm, phrase } from '../../../../base/units/phrase.ts';
import { formatDraw, notchOf } from './describe.ts';
import { driveOf } from './drive.ts';
import { cannonFriction } from './losses.ts';
import { nearestDraw } from '../../../../ballistics/repeatable.ts';
import { shotOf, type Setting } from '../../../../ballistics/shot.ts';
import { MILLI } from '../../../../ballistics/si.ts';
import { boundary } from '../../../../ballistics/solve.ts';
import { isBand } from './spring-types.ts';
import { pushOf, resistanceOf } from '../../../../ballistics/stroke.ts';

/** Says so when the spring cannot start the plunger at this setting. */
export function stuckFindings(setup: CannonSetup, setting: Setting): Finding[] {
  if (shotOf(setup, setting).muzzleSpeed > 0) return [];
  if (setting.draw <= 0) {
    return [{ severity: 'warning', message: 'Nothing moves: the plunger is not drawn.', remedy: 'Draw it back.' }];
  }
  const push = pushOf(setup.launcher, setting.draw / MILLI);
  const resistance = resistanceOf(setup.launcher, setting.elevation);
  const least = boundary((draw) => pushOf(setup.launcher, draw / MILLI) <= resistance, 0, 10_000);
  return [
    finding({
      severity: 'warning',
      message: phrase`Nothing moves: at a draw of ${mm(setting.draw)} the spring pushes with ${formatNumber(push, 2)} N, and friction and weight hold the plunger with ${formatNumber(resistance, 2)} N.`,
      remedy: phrase`Draw it more than ${mm(least)}, or smooth the barrel to lower the friction.`,
      parameter: cannonFriction.key,
    }),
  ];
}

/** What is wrong with one setting. An error means that the cannon cannot be set so. */
export function settingFindings(setup: CannonSetup, values: Values, setting: Setting): Finding[] {
  const { drawStop, minElevation, maxElevation } = setup.geometry;
  const draw = mm(setting.draw);
  const findings: Finding[] = [];
  const { mostDraw } = driveOf(values);
  if (setting.draw > mostDraw && !isBand(values)) {
    findings.push(
      finding({
        severity: 'error',
        message: phrase`A draw of ${draw} is past coil bind: the spring is solid at ${mm(Math.max(0, mostDraw))}.`,
        remedy: 'Draw less, or use a longer spring.',
        parameter: 'spring.coils',
      }),
    );
  }
  if (setting.draw > drawStop + 1e-9) {
    findings.push(
      finding({
        severity: 'error',
        message: phrase`A draw of ${draw} is past the draw stop at ${mm(drawStop)}.`,
        remedy: 'Draw less, or lengthen the draw stop.',
        parameter: 'cannon.drawStop',
      }),
    );
  } else if (setup.geometry.drawnBy === 'notch' && notchOf(setup.geometry, setting.draw) === undefined) {
    const nearest = nearestDraw(setup.geometry, setting.draw);
    findings.push({
      severity: 'warning',
      message: `No notch holds a draw of ${formatLength(setting.draw)}, so the cannon cannot repeat this shot.`,
      remedy: `The nearest is ${formatDraw(setup.geometry, nearest).toLowerCase()}, at ${formatLength(nearest)}.`,
    });
  }
  if (setting.elevation < minElevation || setting.elevation > maxElevation) {
    findings.push({
      severity: 'warning',
      message: `An elevation of ${formatNumber(setting.elevation)}° is off the cannon's scale, which runs from ${minElevation}° to ${maxElevation}°.`,
      remedy: 'Choose an elevation on the scale.',
    });
  }
  return [...findings, ...stuckFindings(setup, setting)];
}
