import { isInputError } from '../base/input-error.ts';
import { identityValues, machineIdIn } from '../model/machines/identity.ts';
import type { Changes, Param, Value } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { fieldOf } from '../base/params/values.ts';
import { definitionOf, ownMaterialsIn } from '../model/materials/own.ts';
import { paramsOf, projectValues } from './params.ts';
import type { Kit } from '../model/design/kit.ts';
import { projectFor, withChanges, type Project } from './project.ts';
import { currencyKey, currencyParamOf, holdsPrice } from '../model/money/currency.ts';

/** What a user has measured, kept from one project to the next. */
export interface Workshop {
  /** Thicknesses, kerfs, prices, fits and the machine last used. */
  readonly measured: Changes;
  /** Edits to each machine's profile, with its settings for each material, by the machine's id. */
  readonly machines: Readonly<Record<string, Changes>>;
}

const EMPTY_WORKSHOP: Workshop = { measured: {}, machines: {} };

const MEASURED =
  /^(?:materials\.[^.]+\.(?:name|substance|colour|thickness|kerf|density|offcuts|pricePerSquareFoot)|materials\.my-[^.]+\.stock|fit\.\w+|machine\.(?:profile|name)|cost\.(?:currency|rates|laserRate)|quote\.(?!customer)\w+(?<!Currency))$/;
const OF_MACHINE =
  /^(?:machine\.(?!profile|name)\w+|materials\.[^.]+\.(?:\w+(?:Speed|Power|Passes)|tested\w+|kerfY)|time\.timedJob\w+|cost\.laserRate)$/;

/** Takes in the values that the project holds. One that was reset is forgotten; one never touched is left. */
function updated(known: Changes | undefined, project: Project, keys: RegExp): Changes {
  const values = projectValues(project);
  const merged = new Map(Object.entries(known ?? {}));
  for (const param of paramsOf(project)) {
    if (!keys.test(param.key) || !(param.key in project.values)) continue;
    const { changed, value } = fieldOf(param, values);
    if (changed) merged.set(param.key, value);
    else merged.delete(param.key);
    if (!holdsPrice(param.control)) continue;
    if (changed) merged.set(currencyKey(param.key), values.get(currencyParamOf(param)));
    else merged.delete(currencyKey(param.key));
  }
  return Object.fromEntries(merged);
}

export function rememberFrom(project: Project, workshop: Workshop = EMPTY_WORKSHOP): Workshop {
  const machine = machineIdIn(project.values);
  return {
    measured: updated(workshop.measured, project, MEASURED),
    machines: { ...workshop.machines, [machine]: updated(workshop.machines[machine], project, OF_MACHINE) },
  };
}

/** Settings can be edited or come from another version, so a value that does not pass is left out. */
function stillValid(params: readonly Param[], stored: Changes | undefined): Changes {
  const valid: Record<string, Value> = {};
  for (const { key, control } of params) {
    try {
      if (stored?.[key] !== undefined) valid[key] = checkValue(control, stored[key]);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  }
  return valid;
}

/** The values that a new project of this kit starts with. */
export function recall(workshop: Workshop, kit: Kit): Changes {
  const definitions = ownMaterialsIn(workshop.measured).flatMap((id) => Object.values<Param>({ ...definitionOf(id) }));
  const project = withChanges(projectFor(kit), stillValid(definitions, workshop.measured));
  const params = paramsOf(project);
  const measured = stillValid(params, workshop.measured);
  return { ...measured, ...stillValid(params, workshop.machines[machineIdIn(measured)]) };
}

/**
 * The changes that move a project to another machine: the old one's edits go, and the new one's come back. The hourly
 * rate stays, unless the user has given the new machine one of its own.
 */
export function switchMachine(project: Project, machine: string, workshop: Workshop = EMPTY_WORKSHOP): Changes {
  const resets = Object.keys(project.values).filter((key) => OF_MACHINE.test(key) && !MEASURED.test(key));
  return {
    ...Object.fromEntries(resets.map((key) => [key, null])),
    ...stillValid(paramsOf(project), workshop.machines[machine]),
    ...identityValues(machine),
  };
}
