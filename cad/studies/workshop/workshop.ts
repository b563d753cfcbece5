import type { Changes } from '../../base/params/types.ts';
import { valuesOf } from '../../base/params/values.ts';
import { sameData } from '../../base/plain-data.ts';
import type { Tool } from '../../model/design/making.ts';
import { DEFAULT_PROFILE, identityOf, identityValues, machineIdIn } from '../../model/machines/identity.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { materialOf } from '../../model/materials/material.ts';
import { isOwnMaterial, ownMaterialsIn } from '../../model/materials/own.ts';
import { materialInKey } from '../../model/materials/params.ts';
import { isMaterialFit, only, ownerOf, priceKey, resetsOf } from './keys.ts';

/** What someone has to make a kit with, besides the laser. */
export interface Equipment {
  /** The ids of the materials to cut kits from. None means whatever the kit calls for. */
  readonly sheets: readonly string[];
  /** Absent until the user has said, which leaves a kit as it was designed. */
  readonly tools?: readonly Tool[] | undefined;
}

/** All that outlives a project. Its values are under the keys of the parameters that a project copies them to. */
export interface Workshop extends Equipment {
  /** The id of the laser that new projects are for. */
  readonly laser: string;
  /** By id: edits to its profile, and for each material its kerf, fits and powers, with the tests that gave them. */
  readonly lasers: Readonly<Record<string, Changes>>;
  /** Materials, stock, offcuts and prices. */
  readonly values: Changes;
}

export const NEW_WORKSHOP: Workshop = { laser: DEFAULT_PROFILE, lasers: {}, values: {}, sheets: [] };

/** A laser that is new to the workshop starts with any hourly rate that was typed before a laser was chosen. */
export function laserSettings({ lasers }: Workshop, id: string): Changes {
  return lasers[id] ?? only(lasers[DEFAULT_PROFILE] ?? {}, (key) => priceKey(key) === 'cost.laserRate');
}

/** The workshop's values with those of one laser. */
export function valuesOn(workshop: Workshop, laser = workshop.laser): Changes {
  return { ...workshop.values, ...laserSettings(workshop, laser), ...identityValues(laser) };
}

export function laserName(id: string): string {
  return machineOf(valuesOf(identityValues(id))).name;
}

/**
 * Whether a project's laser is the workshop's, whose record its edits may change. A listed machine is, as it comes.
 * One that only shares a name with it, as a stranger's 20 W does with our 10 W, is not.
 */
export function hasLaser(workshop: Workshop, values: Changes): boolean {
  const id = machineIdIn(values);
  if (identityOf(id).name !== '' && !(id in workshop.lasers)) return false;
  const build = (stored: Changes): unknown => {
    const { source, power, bed } = machineOf(valuesOf(stored));
    return { source, power, bed };
  };
  return sameData(build(values), build(valuesOn(workshop, id)));
}

/** Likewise for a material. The catalogue's are everybody's, but one "Poplar" need not be another. */
export function hasMaterial(workshop: Workshop, values: Changes, id: string): boolean {
  if (!isOwnMaterial(id)) return true;
  const [theirs, ours] = [values, workshop.values].map((stored) => {
    const { name, substance, colour, thickness } = materialOf(valuesOf(stored), id);
    return ownMaterialsIn(stored).includes(id) && { name, substance, colour, thickness };
  });
  return ours !== false && sameData(theirs, ours);
}

/** Moves a project's values to one of the workshop's lasers: all that was set for the old one goes. */
export function laserChanges(workshop: Workshop, values: Changes, laser: string): Changes {
  const settings = only(laserSettings(workshop, laser), (key) => {
    const material = materialInKey(key);
    return !material || (hasMaterial(workshop, values, material) && !isMaterialFit(key));
  });
  const old = Object.keys(values).filter((key) => ownerOf(key) === 'laser');
  return { ...resetsOf(old), ...settings, ...identityValues(laser) };
}

/** Makes it the laser in use, adding it if it is new. */
export function withLaser(workshop: Workshop, id: string, settings: Changes = {}): Workshop {
  return {
    ...workshop,
    laser: id,
    lasers: { ...workshop.lasers, [id]: { ...laserSettings(workshop, id), ...settings } },
  };
}

export function withValues(workshop: Workshop, values: Changes): Workshop {
  return { ...workshop, values: only({ ...workshop.values, ...values }, () => true) };
}

export function withoutLaser(workshop: Workshop, id: string): Workshop {
  const { [id]: _, ...lasers } = workshop.lasers;
  const { profile } = identityOf(id);
  const next = Object.keys(lasers)[0] ?? (profile === id ? DEFAULT_PROFILE : profile);
  return { ...workshop, lasers, laser: workshop.laser === id ? next : workshop.laser };
}

export function withoutMaterial(workshop: Workshop, id: string): Workshop {
  const others = (values: Changes): Changes => only(values, (key) => materialInKey(key) !== id);
  return {
    ...workshop,
    sheets: workshop.sheets.filter((sheet) => sheet !== id),
    values: others(workshop.values),
    lasers: Object.fromEntries(Object.entries(workshop.lasers).map(([laser, values]) => [laser, others(values)])),
  };
}
