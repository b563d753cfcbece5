import type { Changes, Field } from '../../base/params/types.ts';
import { fieldOf, sameValue } from '../../base/params/values.ts';
import { sameData } from '../../base/plain-data.ts';
import { adaptedParam, readAdapted, writeAdapted } from '../../model/design/making.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { withChanges, type Project } from '../../project/project.ts';
import { valuesFor } from './copy.ts';
import { changesBetween, resetsOf } from './keys.ts';
import type { Equipment } from './workshop.ts';

export function allFields(project: Project): Field[] {
  const values = projectValues(project);
  return paramsOf(project).map((param) => fieldOf(param, values));
}

/** The keys that were changed to suit a workshop, and that the user has not changed since. */
export function adaptedKeys({ values }: Project, fields: readonly Field[]): string[] {
  const { to } = readAdapted(values[adaptedParam.key]);
  return fields
    .filter(({ key, value, changed }) => key in to && (to[key] === null ? !changed : sameValue(to[key]!, value)))
    .map(({ key }) => key);
}

/** The design as it was before it was suited to a workshop, or only these of its values. */
export function unadapted(project: Project, keys = adaptedKeys(project, allFields(project))): Project {
  const { from, to, ...others } = readAdapted(project.values[adaptedParam.key]);
  const rest = (values: Changes): Changes =>
    Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));
  const params = paramsOf(project).filter(({ key }) => keys.includes(key));
  return withChanges(project, {
    ...resetsOf(keys),
    ...valuesFor(params, from),
    [adaptedParam.key]: writeAdapted({ ...others, from: rest(from), to: rest(to) }),
  });
}

/** `after`, with a record of what was changed for the workshop's sake, so that it is not taken for the user's choice. */
export function withRecord(before: Project, after: Project): Project {
  const known = readAdapted(before.values[adaptedParam.key]);
  const held = adaptedKeys(before, allFields(before));
  const changes = changesBetween(before.values, after.values);
  const from = Object.keys(changes).map(
    (key) => [key, (held.includes(key) ? known.from : before.values)[key] ?? null] as const,
  );
  const [was, now] = [
    { ...known.from, ...Object.fromEntries(from) },
    { ...known.to, ...changes },
  ];
  const record = { ...known, from: changesBetween(now, was), to: changesBetween(was, now) };
  return withChanges(after, { [adaptedParam.key]: writeAdapted(record) });
}

/** Notes what a design has been suited to, in place of any earlier workshop or laser. */
export function suitedTo(project: Project, { sheets, tools }: Equipment): Project {
  const { from, to } = readAdapted(project.values[adaptedParam.key]);
  const equipment = (sheets.length > 0 || tools) && { equipment: { sheets, tools } };
  return withChanges(project, { [adaptedParam.key]: writeAdapted({ from, to, ...equipment }) });
}

/** Whether it was suited to these tools and sheets, or to some of these sheets. */
export function isSuitedTo({ values }: Project, { sheets, tools }: Equipment): boolean {
  const was = readAdapted(values[adaptedParam.key]).equipment;
  if (!Array.isArray(was?.sheets) || !sameData(was.tools, tools)) return false;
  return was.sheets.length === 0 ? sheets.length === 0 : was.sheets.every((sheet) => sheets.includes(sheet as string));
}

/** As `withRecord`, for a change of laser, which the next one takes back. */
export function withLaserRecord(
  before: Project,
  after: Project,
  beforeLaser = changesBetween(after.values, before.values),
): Project {
  const known = readAdapted(withRecord(before, after).values[adaptedParam.key]);
  return withChanges(after, { [adaptedParam.key]: writeAdapted({ ...known, beforeLaser }) });
}

/** Takes back what the last change of laser did, except where the user has changed it since. */
export function withoutLaserChanges(project: Project): Project {
  const { beforeLaser = {} } = readAdapted(project.values[adaptedParam.key]);
  const keys = adaptedKeys(project, allFields(project)).filter((key) => key in beforeLaser);
  if (keys.length === 0) return project;
  const params = paramsOf(project).filter(({ key }) => keys.includes(key));
  return withLaserRecord(project, withChanges(project, { ...resetsOf(keys), ...valuesFor(params, beforeLaser) }), {});
}
