import type { CannonSetup } from '../cannon/drive/setup.ts';
import { finding, type Finding } from '../../../model/design/finding.ts';
import { formatLength, formatNumber } from '../../../base/units/format.ts';
import { mm, phrase } from '../../../base/units/phrase.ts';
import { formatDraw, notchOf } from '../cannon/drive/describe.ts';
import { driveOf } from '../cannon/drive/drive.ts';
import { nearestDraw } from '../../../ballistics/repeatable.ts';
import type { Setting } from '../../../ballistics/shot.ts';
import { isBand } from '../cannon/drive/params.ts';
import type { Get } from '../../../kit/settings.ts';
import { stuckFindings } from '../cannon/drive/drive-findings.ts';

/** What is wrong with one setting. An error means that the cannon cannot be set so. */
export function settingFindings(setup: CannonSetup, get: Get, setting: Setting): Finding[] {
  const { drawStop, minElevation, maxElevation } = setup.geometry;
  const draw = mm(setting.draw);
  const findings: Finding[] = [];
  const { mostDraw } = driveOf(get);
  if (setting.draw > mostDraw && !isBand(get)) {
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
