import { calibrate, type Calibration } from '../../../cad/kits/war-of-the-roses/aiming/calibrate.ts';
import { formatDegrees } from '../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import { formatRange } from '../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { cannonFingerprint, foreignShots } from '../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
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
import { answer, figureRows, loadCannon, type CannonOptions, type LoadedCannon } from './answer.ts';
import { choicesOf, readingText, type TableOptions } from '../../table-options.ts';
import { builtChanges } from '../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { fitReport } from '../../../cad/kits/war-of-the-roses/aiming/reports.ts';

interface CalibrateOptions extends CannonOptions, TableOptions {
  readonly sameCannon?: boolean;
  readonly shots: string;
  readonly keepOutliers?: boolean;
  readonly save?: boolean;
}

function calibrationText(fit: Calibration, units: LengthUnit): string {
  const { title, figures } = fitReport(fit, units);
  const shots = fit.shots.map(({ line, draw, elevation, range, predicted, isOutlier }) => [
    String(line),
    formatLength(draw),
    formatDegrees(elevation),
    formatRange(range, units),
    formatRange(predicted, units),
    isOutlier ? 'outlier' : '',
  ]);
  return [
    table([['Line', 'Draw', 'Elevation', 'Measured', 'Predicted', ''], ...shots], [0, 1, 2, 3, 4]),
    `${title}\n${table(figureRows(figures))}`,
  ].join('\n\n');
}

/** A file does not say which cannon fired it, but the project knows its own shots when it sees them again. */
function oldShots(
  { setup, get, house }: LoadedCannon,
  shots: readonly TestShot[],
  options: CalibrateOptions,
): Finding[] {
  // A notch's draw is not compared, since another cannon's notches would give another.
  const measured = ({ elevation, range }: TestShot): string => `${formatNumber(elevation)} ${formatNumber(range)}`;
  const isHeld = (): boolean => {
    try {
      const held = readShots(get(recordOf(house).testShots), {}, setup.geometry).shots;
      return held.every((old) => shots.some((shot) => measured(shot) === measured(old)));
    } catch (error) {
      if (isInputError(error)) return false;
      throw error;
    }
  };
  const foreign = foreignShots(setup, get, house);
  if (!foreign || !isHeld()) return [];
  if (!foreign.fix) return [foreign];
  if (options.sameCannon) return [];
  const remedy = 'If you changed the cannon, fire new shots. If you only corrected its values, add --same-cannon.';
  return [{ severity: options.save ? 'error' : 'warning', message: foreign.message, remedy }];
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
  const doubts = oldShots(cannon, shots, options);
  const changes = options.save && doubts.length === 0 && fit.changes;
  const { testShots, shotsFor } = recordOf(house);
  const kept = { [testShots.key]: writeShots(shots), [shotsFor.key]: cannonFingerprint(setup) };
  if (changes) await saveProject(path, withChanges(project, { ...changes, ...kept, ...builtChanges(cannon.get) }));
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
    // Such as an edit that a built cannon does not follow.
    ...cannon.findings.filter(({ severity }) => severity === 'warning'),
    ...findings,
    ...fit.findings,
  ]);
}
