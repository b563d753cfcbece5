import { ownMaterialsIn } from '../../cad/model/materials/own.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { fieldOf } from '../../cad/base/params/values.ts';
import { kitOf } from '../../cad/project/kit.ts';
import { projectValues } from '../../cad/project/params.ts';
import type { Project } from '../../cad/project/project.ts';
import { mainFirst } from '../../cad/model/design/kit.ts';
import { MATERIAL_OPTIONS } from '../../cad/model/materials/material.ts';
import { showValue } from '../../cad/base/params/show.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { UNITS, type LengthUnit } from '../../cad/base/units/units.ts';
import { describeLimits } from '../limits.ts';
import { loadProject } from '../load-project.ts';
import { print, printJson, table } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';

const WIDEST_VALUE = 36;

function fieldJson({
  key,
  value,
  control,
  label,
  help,
  group,
  source,
  advanced,
  applies,
  changed,
  follows,
}: Field): object {
  return {
    key,
    value: typeof value === 'object' && value !== null && 'fileName' in value ? value.fileName : value,
    ...(control.kind === 'number' && {
      min: control.min,
      max: control.max,
      quantity: control.quantity,
      unit: UNITS[control.quantity][0].symbol,
    }),
    ...(control.kind === 'choice' && { options: control.options.map((option) => option.value) }),
    kind: control.kind,
    label,
    help,
    group,
    source,
    advanced,
    applies,
    changed,
    follows,
  };
}

/** What no form shows, such as a calibration. A script has no other way to read it. */
function recordsIn(project: Project): Field[] {
  const values = projectValues(project);
  return kitOf(project).params.flatMap((param) => (param.state ? [fieldOf(param, values)] : []));
}

function fieldRow(field: Field, units: LengthUnit): string[] {
  const shown = showValue(field, field.value, units).replaceAll('\n', ' / ');
  const value = shown.length > WIDEST_VALUE ? `${shown.slice(0, WIDEST_VALUE - 1)}…` : shown;
  const automatic = field.follows !== undefined && !field.changed;
  return [
    `${field.changed ? '*' : ' '} ${field.key}`,
    automatic ? `${value} (auto)` : value,
    describeLimits(field, units),
  ];
}

export async function paramsCommand(
  path: string | undefined,
  options: ProjectOptions & { readonly all?: boolean },
): Promise<void> {
  const project = await loadProject(path, options);
  const { fields, kit } = evaluate(project);
  if (options.json) {
    const all = [...fields, ...recordsIn(project)];
    return printJson(all.map((field) => ({ ...fieldJson(field), main: kit.main?.includes(field.key) ?? false })));
  }
  const shown = mainFirst(fields, kit).filter((field) => options.all || field.applies || field.changed);
  for (const group of new Set(shown.map((field) => field.group))) {
    const rows = shown.filter((field) => field.group === group).map((field) => fieldRow(field, project.units));
    print(`${group}\n${table(rows)}\n`);
  }
  const hidden = fields.length - shown.length;
  const ids = [...MATERIAL_OPTIONS.map(({ value }) => value), ...ownMaterialsIn(project.values)];
  print(`Material IDs: ${ids.join(', ')}. Add your own with --set materials.my-ID.name=NAME.`);
  print(`* marks a changed value.${hidden > 0 ? ` --all adds ${hidden} that this design does not use.` : ''}`);
}
