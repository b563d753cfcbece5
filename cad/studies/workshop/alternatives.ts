import { findParam } from '../../base/params/read.ts';
import type { Changes, Value } from '../../base/params/types.ts';
import { sameValue } from '../../base/params/values.ts';
import type { Alternative } from '../../model/design/making.ts';
import { materialOf, type Material } from '../../model/materials/material.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import type { Project } from '../../project/project.ts';
import { acrylicColour } from './substitute.ts';
import type { Equipment } from './workshop.ts';
import { isColoured, looksAlike } from '../../model/materials/looks.ts';
import { kitOf } from '../../project/kit.ts';

/** A change to the design, and a sentence that tells the user of it. */
export interface Decision {
  readonly changes: Changes;
  readonly says: string;
}

export function valueIn(project: Project, key: string): Value {
  return projectValues(project).get(findParam(paramsOf(project), key));
}

/** The keys of the choices of material that it depends on. */
export function sheetKeys({ sheet, alike }: Alternative): string[] {
  return [...(alike ?? []), ...(sheet ? [sheet.key] : [])];
}

export function isCalledFor(
  { from, has, lacks, sheet, alike }: Alternative,
  project: Project,
  { tools }: Equipment,
): boolean {
  if (has && !tools?.includes(has)) return false;
  if (lacks && (tools?.includes(lacks) ?? true)) return false;
  if (alike && !sameValue(valueIn(project, alike[0]), valueIn(project, alike[1]))) return false;
  if (sheet) {
    const { thickness } = materialOf(projectValues(project), valueIn(project, sheet.key) as string);
    if (thickness < (sheet.atLeast ?? 0) || thickness >= (sheet.under ?? Infinity)) return false;
  }
  return Object.entries(from).every(([key, value]) => sameValue(value, valueIn(project, key)));
}

/** Where there is no acrylic of a team's colour to cut, it takes the first colour that there is and no other team has. */
export function recolour(
  project: Project,
  key: string,
  teams: readonly string[],
  usable: readonly Material[],
): Decision | undefined {
  const { control } = findParam(paramsOf(project), key);
  const [wanted, colours] = [valueIn(project, key) as string, usable.map(acrylicColour)];
  if (control.kind !== 'choice' || colours.includes(wanted)) return undefined;
  const taken = teams.map((team) => valueIn(project, team));
  const free = control.options.find(({ value }) => colours.includes(value) && !taken.includes(value))?.value;
  if (free === undefined) return undefined;
  return {
    changes: { [key]: free },
    says: `The ${wanted} team is ${free}, because there is no ${wanted} acrylic that this laser can cut.`,
  };
}

/** A coloured sheet of their own for each player who has chosen none, while they last. */
export function playerColours(project: Project, owned: readonly Material[]): Map<string, Material> {
  const keys = kitOf(project).making?.playerSheets ?? [];
  const isChosen = (key: string): boolean => typeof project.values[key] === 'string';
  const taken = keys.filter(isChosen).map((key) => materialOf(projectValues(project), valueIn(project, key) as string));
  const given = new Map<string, Material>();
  for (const key of keys.filter((one) => !isChosen(one))) {
    const others = [...taken, ...given.values()];
    const free = owned.find((sheet) => isColoured(sheet) && !others.some((other) => looksAlike(sheet, other)));
    if (free) given.set(key, free);
  }
  return given;
}
