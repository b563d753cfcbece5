import {
  drawFor,
  elevationsFor,
  repeatableFor,
  type Aim,
  type Solution,
} from '../../../cad/kits/war-of-the-roses/aiming/aim.ts';
import { formatDegrees, formatDraw } from '../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import {
  formatDrawSpan,
  formatElevationSpan,
  formatRange,
} from '../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { settingFindings } from '../../../cad/kits/war-of-the-roses/aiming/setting-findings.ts';
import { LONGEST } from '../../../cad/kits/war-of-the-roses/aiming/shot-text.ts';
import { shotOf, type Setting } from '../../../cad/ballistics/shot.ts';
import { MILLI } from '../../../cad/ballistics/si.ts';
import { InputError, messageOf } from '../../../cad/base/input-error.ts';
import type { Finding } from '../../../cad/model/design/finding.ts';
import { quoted } from '../../../cad/base/text/suggest.ts';
import { formatLength, formatQuantity } from '../../../cad/base/units/format.ts';
import { parseQuantity } from '../../../cad/base/units/parse.ts';
import { table } from '../../output.ts';
import {
  answer,
  figureRows,
  findingsOf,
  ifItFires,
  loadCannon,
  type CannonOptions,
  type LoadedCannon,
} from './answer.ts';
import { shotReport } from '../../../cad/kits/war-of-the-roses/aiming/reports.ts';

const FLAGS = {
  draw: { quantity: 'length', min: 0, max: LONGEST.draw },
  elevation: { quantity: 'angle', min: 0, max: 90 },
  range: { quantity: 'length', min: 1, max: LONGEST.range },
} as const;

function readFlag(name: keyof typeof FLAGS, typed: string): number {
  const { quantity, min, max } = FLAGS[name];
  let value: number;
  try {
    value = parseQuantity(typed, quantity);
  } catch (error) {
    throw new InputError(`--${name}: ${messageOf(error)}`);
  }
  if (value >= min && value <= max) return value;
  const limits = `${formatQuantity(min, quantity)} to ${formatQuantity(max, quantity)}`;
  throw new InputError(`--${name}: ${quoted(typed)} is out of range. Give a value from ${limits}.`);
}

function findingsAt(cannon: LoadedCannon, setting: Setting): Finding[] {
  return [...settingFindings(cannon.setup, cannon.get, setting), ...findingsOf(cannon)];
}

function shotRows({ setup, project: { units } }: LoadedCannon, setting: Setting): string[][] {
  return [
    ['Draw', formatLength(setting.draw)],
    ['Elevation', formatDegrees(setting.elevation)],
    ...figureRows(shotReport(setup, setting, units)),
  ];
}

function shotJson({ setup, isCalibrated }: LoadedCannon, setting: Setting): object {
  return { ...shotOf(setup, setting), calibrated: isCalibrated };
}

export async function shotCommand(
  path: string | undefined,
  options: CannonOptions & { readonly draw: string; readonly elevation: string },
): Promise<void> {
  const setting = { draw: readFlag('draw', options.draw), elevation: readFlag('elevation', options.elevation) };
  const cannon = await loadCannon(path, options);
  answer(
    options,
    shotJson(cannon, setting),
    ifItFires(cannon, table(shotRows(cannon, setting))),
    findingsAt(cannon, setting),
  );
}

interface AimOptions extends CannonOptions {
  readonly range: string;
  readonly draw?: string;
  readonly elevation?: string;
}

function solverOf({ range, draw, elevation }: AimOptions): (cannon: LoadedCannon) => Aim {
  const given = draw ?? elevation;
  if (given === undefined || (draw !== undefined && elevation !== undefined)) {
    throw new InputError('Give either --elevation, to find the draw, or --draw, to find the elevations.');
  }
  const target = readFlag('range', range);
  const held = readFlag(draw === undefined ? 'elevation' : 'draw', given);
  return ({ setup, project }) => (draw === undefined ? drawFor : elevationsFor)(setup, target, held, project.units);
}

function solutionText(cannon: LoadedCannon, solution: Solution): string {
  return table([
    ...(solution.arc ? [['Arc', solution.arc]] : []),
    ...shotRows(cannon, solution),
    ['Draws that hit a soldier', formatDrawSpan(solution.leeway.draw)],
    ['Elevations that hit him', formatElevationSpan(solution.leeway.elevation)],
  ]);
}

export async function aimCommand(path: string | undefined, options: AimOptions): Promise<void> {
  const solve = solverOf(options);
  const cannon = await loadCannon(path, options);
  const { solutions, nearest, findings } = solve(cannon);
  const { setup, project } = cannon;
  const { settings } = repeatableFor(setup, readFlag('range', options.range));
  const json = {
    ...shotJson(cannon, nearest),
    solutions: solutions.map((solution) => ({
      ...(solution.arc && { arc: solution.arc }),
      ...shotOf(cannon.setup, solution),
      leeway: { draw: solution.leeway.draw.map((draw) => draw / MILLI), elevationDeg: solution.leeway.elevation },
    })),
    repeatable: settings.map(({ draw, elevation, range }) => ({
      draw: draw / MILLI,
      elevationDeg: elevation,
      range: range / MILLI,
    })),
  };
  const marks = settings.map(({ draw, elevation, range }) => [
    formatDraw(setup.geometry, draw),
    formatDegrees(elevation),
    formatRange(range, project.units),
  ]);
  const repeatable = `Settings that the built cannon can repeat:\n${table([['Draw', 'Elevation', 'Lands at'], ...marks])}`;
  const exact = solutions.map((solution) => solutionText(cannon, solution));
  const text = [...exact, ...(marks.length > 0 ? [repeatable] : [])].join('\n\n');
  answer(options, json, ifItFires(cannon, text), [...findings, ...findingsAt(cannon, nearest)]);
}
