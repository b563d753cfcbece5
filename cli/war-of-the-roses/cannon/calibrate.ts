import { calibrate, type Calibration } from '../../../cad/kits/war-of-the-roses/aiming/calibrate.ts';
import { formatDegrees } from '../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import { formatRange } from '../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { foreignShots, launcherFingerprint } from '../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import type { Finding } from '../../../cad/model/design/finding.ts';
import { recordOf } from '../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import {
  describeShots,
  readShots,
  writeShots,
  type ShotTable,
} from '../../../cad/kits/war-of-the-roses/aiming/shot-table.ts';
import type { TestShot } from '../../../cad/ballistics/fit-losses.ts';
import { MILLI } from '../../../cad/ballistics/si.ts';
import { InputError, isInputError } from '../../../cad/base/input-error.ts';
import { LIMITS } from '../../../cad/base/limits.ts';
import { withChanges } from '../../../cad/project/project.ts';
import { formatLength, formatNumber } from '../../../cad/base/units/format.ts';
import type { LengthUnit } from '../../../cad/base/units/units.ts';
import { readInputFile } from '../../../platform/read-file.ts';
import { requireProjectFile, saveProject } from '../../load-project.ts';
import { table } from '../../output.ts';
import { answer, loadCannon, type CannonOptions, type LoadedCannon } from './answer.ts';
import { choicesOf, readingText, type TableOptions } from '../../table-options.ts';

interface CalibrateOptions extends CannonOptions, TableOptions {
  readonly sameCannon?: boolean;
  readonly shots: string;
  readonly keepOutliers?: boolean;
  readonly save?: boolean;
}

function calibrationText(fit: Calibration, units: LengthUnit): string {
  const give = (error: number | undefined): string => (error === undefined ? '' : ` ± ${formatNumber(error, 3)}`);
  const shots = fit.shots.map(({ line, draw, elevation, range, predicted, isOutlier }) => [
    String(line),
    formatLength(draw),
    formatDegrees(elevation),
    formatRange(range, units),
    formatRange(predicted, units),
    isOutlier ? 'outlier' : '',
  ]);
  const scatter =
    fit.scatter &&
    `${formatLength(fit.scatter.range, units)} in range, as from ${formatLength(fit.scatter.draw)} in draw`;
  return [
    table([['Line', 'Draw', 'Elevation', 'Measured', 'Predicted', ''], ...shots], [0, 1, 2, 3, 4]),
    table([
      ['Efficiency', formatNumber(fit.efficiency, 3) + give(fit.uncertainty?.efficiency)],
      ['Friction', `${formatNumber(fit.friction, 3)}${give(fit.uncertainty?.friction)} N`],
      ...(fit.springError > 0 ? [['Spring too long by', formatLength(fit.springError, units)]] : []),
      ['RMS error', formatLength(fit.rmsError, units)],
      ...(scatter ? [['Scatter', scatter]] : []),
      ['Shots used', String(fit.used)],
    ]),
  ].join('\n\n');
}

/** A file does not say which cannon fired it, but the project knows its own shots when it sees them again. */
function oldShots({ setup, get, house }: LoadedCannon, shots: readonly TestShot[], saving: boolean): Finding[] {
  const isHeld = (): boolean => {
    try {
      const held = readShots(get(recordOf(house).testShots), {}, setup.geometry).shots;
      return held.every((old) => shots.some((shot) => writeShots([shot]) === writeShots([old])));
    } catch (error) {
      if (isInputError(error)) return false;
      throw error;
    }
  };
  const foreign = foreignShots(setup.launcher, get, house);
  if (!foreign || !isHeld()) return [];
  const remedy = 'If you changed the cannon, fire new shots. If you only corrected its values, add --same-cannon.';
  return [{ severity: saving ? 'error' : 'warning', message: foreign.message, remedy }];
}

function shotsIn(
  bytes: Uint8Array,
  options: TableOptions,
  { setup }: LoadedCannon,
): ShotTable & { understood: string } {
  const choices = choicesOf(options);
  const understood = readingText(describeShots(bytes, choices));
  try {
    return { ...readShots(bytes, choices, setup.geometry), understood };
  } catch (error) {
    throw isInputError(error) ? new InputError(`${error.message}\n\n${understood}`) : error;
  }
}

export async function calibrateCommand(path: string | undefined, options: CalibrateOptions): Promise<void> {
  if (options.save) requireProjectFile(path);
  const bytes = await readInputFile(options.shots, LIMITS.tableBytes);
  const cannon = await loadCannon(path, options);
  if (cannon.house && !cannon.isChosen) {
    throw new InputError(
      'The cannons were calibrated apart. Say which one fired these shots: --cannon lancaster or --cannon york.',
    );
  }
  const { shots, findings, understood } = shotsIn(bytes, options, cannon);
  const { setup, project, house } = cannon;
  const fit = calibrate(setup, shots, { keepOutliers: options.keepOutliers ?? false, units: project.units, house });
  const doubts = options.sameCannon ? [] : oldShots(cannon, shots, options.save === true);
  const changes = options.save && doubts.length === 0 && fit.changes;
  const { testShots, shotsFor } = recordOf(house);
  const kept = { [testShots.key]: writeShots(shots), [shotsFor.key]: launcherFingerprint(setup.launcher) };
  if (changes) await saveProject(path, withChanges(project, { ...changes, ...kept }));
  const json = {
    efficiency: fit.efficiency,
    friction: fit.friction,
    springError: fit.springError / MILLI,
    rmsError: fit.rmsError / MILLI,
    shots: fit.used,
    uncertainty: fit.uncertainty,
    scatter: fit.scatter && { range: fit.scatter.range / MILLI, draw: fit.scatter.draw / MILLI },
    outlierLines: fit.shots.filter(({ isOutlier }) => isOutlier).map(({ line }) => line),
    saved: Boolean(changes),
  };
  const saved = options.save ? `\n\n${changes ? `Saved in ${path}.` : 'Nothing was saved.'}` : '';
  answer(options, json, `${understood}\n\n${calibrationText(fit, project.units)}${saved}`, [
    ...doubts,
    ...findings,
    ...fit.findings,
  ]);
}
