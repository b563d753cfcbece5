import { isInputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Changes, Param, Value } from '../../base/params/types.ts';
import { checkValue } from '../../base/params/validate.ts';
import { sameValue } from '../../base/params/values.ts';
import { machineIdIn } from '../../model/machines/identity.ts';
import { materialDefinedBy, ownMaterialsIn } from '../../model/materials/own.ts';
import { materialInKey } from '../../model/materials/params.ts';
import { adaptedParam, readAdapted } from '../../model/design/making.ts';
import { kitOf } from '../../project/kit.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { withChanges, type Project } from '../../project/project.ts';
import { trialsOf } from '../../shop/coupon/plan.ts';
import { isMaterialFit, materialFitKey, only, ownerOf, portable, resetsOf } from './keys.ts';
import { hasLaser, laserChanges, type Workshop } from './workshop.ts';

/** Those that a project can hold. The rest are for other kits. Of too many offcuts, it takes the newest. */
export function valuesFor(params: readonly Param[], stored: Changes): Changes {
  const valid: Record<string, Value> = {};
  for (const { key, control } of params) {
    const value = stored[key] ?? null;
    try {
      if (value !== null)
        valid[key] = checkValue(control, Array.isArray(value) ? value.slice(-LIMITS.stockSizes) : value);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  }
  return valid;
}

/** Each fit as it was tested in the sheet that the kit uses it in. Any other stays at the laser's latest. */
export function withTestedFits(project: Project, workshop: Workshop): Project {
  const settings = workshop.lasers[machineIdIn(project.values)] ?? {};
  if (!hasLaser(workshop, project.values) || !Object.keys(settings).some(isMaterialFit)) return project;
  const fits = trialsOf(kitOf(project).joints(projectValues(project))).map(
    ({ id, openingSheet }) => [`fit.${id}`, settings[materialFitKey(openingSheet.id, `fit.${id}`)] ?? null] as const,
  );
  return withChanges(project, valuesFor(paramsOf(project), Object.fromEntries(fits)));
}

export function switchLaser(project: Project, workshop: Workshop, laser: string): Project {
  return withTestedFits(withChanges(project, laserChanges(workshop, project.values, laser)), workshop);
}

/** Whether a value is the kit's doing, as a preset's sheet size is, and so says nothing of anyone's workshop. */
function isKits(project: Project, key: string): boolean {
  const given = [
    readAdapted(project.values[adaptedParam.key]).to,
    ...kitOf(project).presets.map(({ changes }) => changes),
  ];
  return given.some((values) => key in values && sameValue(values[key]!, project.values[key] ?? null));
}

/** Replaces a project's copy of a workshop with this one. A material that only the project knows stays, without its offcuts. */
export function withWorkshop(project: Project, workshop: Workshop, laser = workshop.laser): Project {
  const ours = ownMaterialsIn(workshop.values);
  const visitors = ownMaterialsIn(project.values).filter((id) => !ours.includes(id));
  const stays = (key: string): boolean =>
    (visitors.includes(materialInKey(key) ?? '') && !key.endsWith('.offcuts')) || isKits(project, key);
  const isShared = (key: string): boolean => ownerOf(key) === 'workshop';
  const cleared = withChanges(project, {
    ...resetsOf(Object.keys(project.values).filter(isShared)),
    ...portable(project.values, (key) => isShared(key) && stays(key)),
    ...only(workshop.values, (key) => materialDefinedBy(key) !== undefined),
  });
  return switchLaser(withChanges(cleared, valuesFor(paramsOf(cleared), workshop.values)), workshop, laser);
}
