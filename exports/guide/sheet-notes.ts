import { formatLength } from '../../cad/base/units/format.ts';
import type { LengthUnit } from '../../cad/base/units/units.ts';
import type { Operation } from '../../cad/model/machines/profiles.ts';
import { describeSetting } from '../../cad/model/machines/settings.ts';
import { settingOf } from '../../cad/model/materials/shop-material.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { settingsAdvice, type Load } from '../sheets/run.ts';
import type { Format } from '../types.ts';

const SETTINGS: readonly (readonly [Operation, string])[] = [
  ['engrave', 'Engrave'],
  ['score', 'Score'],
  ['cutOuter', 'Cut'],
];

function settingsNote({ machine }: Evaluation, { runs, material }: Load, formats: readonly Format[]): string[] {
  const carriers = [
    ...(formats.includes('gcode') ? ['G-code'] : []),
    ...(formats.includes('lbrn2') ? ['LightBurn'] : []),
  ];
  if (carriers.length === 0) return [];
  const settings = SETTINGS.filter(([operation]) => runs.some(({ shapes }) => shapes[operation].length > 0)).map(
    ([operation, name]) => `${name}: ${describeSetting(settingOf(material, operation), machine)}.`,
  );
  return [`The ${carriers.join(' and ')} files hold these settings. ${settings.join(' ')} ${settingsAdvice(material)}`];
}

function registrationNote({ runs, sheet }: Load, formats: readonly Format[], units: LengthUnit): string[] {
  const frame = runs[0]?.registration?.frame;
  if (!frame) return [];
  if (sheet.rerun)
    return [
      'Tiny scored ticks give this file the outer size of the first. Keep them, and open it just as you opened that.',
    ];
  const drawn = formats.some((format) => format !== 'gcode' && format !== 'lbrn2');
  const corner = `${formatLength(frame.minX, units)} from the sheet’s left edge and ${formatLength(sheet.height - frame.maxY, units)} from its top edge`;
  return [
    [
      `This sheet has ${runs.length} passes, which must line up. Run them all from the same origin, and do not drag or resize any.`,
      drawn &&
        'Tiny scored ticks give every SVG, DXF and PDF the same outer size, so keep them, and open each file in the same way.',
      drawn && `If your software drops the blank border, put each drawing’s top left corner ${corner}.`,
      formats.includes('lbrn2') && 'In LightBurn, start from Absolute Coords.',
      formats.includes('gcode') &&
        runs.some(({ height }) => height !== undefined) &&
        'The G-code for work in the jig pauses before it moves: resume it once the head is clear and focused.',
    ]
      .filter(Boolean)
      .join(' '),
  ];
}

/** What the user must know before the first of a sheet's passes. */
export function notesOf(evaluation: Evaluation, load: Load, formats: readonly Format[]): string[] {
  return [...settingsNote(evaluation, load, formats), ...registrationNote(load, formats, evaluation.project.units)];
}
