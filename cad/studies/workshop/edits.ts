import type { Changes, Value } from '../../base/params/types.ts';
import { sameValue } from '../../base/params/values.ts';
import { identityValues, machineIdIn } from '../../model/machines/identity.ts';
import { ownMaterialsIn } from '../../model/materials/own.ts';
import { materialInKey } from '../../model/materials/params.ts';
import { currencyKey, currencyParam } from '../../model/money/currency.ts';
import type { Project } from '../../project/project.ts';
import { readFitRecord } from '../../shop/coupon/record.ts';
import {
  currencyOfPrice,
  isPrice,
  keysThatDiffer,
  materialFitKey,
  only,
  ownerOf,
  priceKey,
  type Owner,
} from './keys.ts';
import { mergeValues } from './merge.ts';
import { hasLaser, hasMaterial, laserSettings, valuesOn, withLaser, type Workshop } from './workshop.ts';

/** A price is kept with its currency. A list that is priced in another currency than the known one is not mixed into it. */
function mergeWithCurrencies(known: Changes, before: Changes, after: Changes, keys: readonly string[]): Changes {
  const holdsSame = (values: Changes, key: string, other: Changes): boolean =>
    sameValue(values[key] ?? null, other[key] ?? null);
  const wouldMix = (key: string): boolean =>
    key.endsWith('.stock') &&
    key in known &&
    !holdsSame(known, key, before) &&
    known[currencyKey(key)] !== currencyOfPrice(after, key);
  const plain = keys.filter((key) => key === priceKey(key) && !wouldMix(key));
  const merged: Record<string, Value> = { ...mergeValues(known, before, after, plain) };
  const prices = keys.includes(currencyParam.key) ? Object.keys(merged) : [];
  for (const key of [...keys.map(priceKey), ...prices].filter(isPrice)) {
    if (!(key in merged)) delete merged[currencyKey(key)];
    else if (holdsSame(merged, key, after)) merged[currencyKey(key)] = currencyOfPrice(after, key);
  }
  return merged;
}

/** A fit belongs to the material that it was tested in. One that is typed replaces the tested fit that was in use. */
function fitsByMaterial(known: Changes, before: Changes, after: Changes, keys: readonly string[]): Changes {
  const tested = keys
    .filter((key) => key.endsWith('.fitTest'))
    .flatMap((key) =>
      Object.keys(readFitRecord(after[key])?.steps ?? {}).map((row) => [materialInKey(key)!, `fit.${row}`] as const),
    );
  const typed = keys.filter((key) => key.startsWith('fit.') && !tested.some(([, fit]) => fit === key));
  const replaced = typed.flatMap((fit) =>
    Object.keys(known)
      .filter((key) => key.endsWith(`.${fit}`) && known[key] === before[fit])
      .map((key) => [materialInKey(key)!, fit] as const),
  );
  return Object.fromEntries(
    [...tested, ...replaced].map(([material, fit]) => [materialFitKey(material, fit), after[fit] ?? null]),
  );
}

/**
 * The workshop after the user has edited a project. Only what the edit touched is taken, and nothing about a laser or
 * a material that came with the project. Opening a project, or remaking it, is no such edit.
 */
export function withEdit(workshop: Workshop, from: Pick<Project, 'values'>, to: Pick<Project, 'values'>): Workshop {
  const [before, after] = [from.values, to.values];
  const laser = machineIdIn(after);
  if (laser !== machineIdIn(before)) return hasLaser(workshop, after) ? withLaser(workshop, laser) : workshop;
  const touched = keysThatDiffer(before, after).filter(
    (key) => ownerOf(key) !== 'design' && !(key in identityValues(laser)),
  );
  if (touched.length === 0) return workshop;

  const isNew = (id: string): boolean => !ownMaterialsIn({ ...before, ...workshop.values }).includes(id);
  const owned = (owner: Owner): string[] =>
    touched.filter((key) => {
      const material = materialInKey(key);
      return ownerOf(key) === owner && (!material || hasMaterial(workshop, before, material) || isNew(material));
    });
  const values = mergeWithCurrencies(workshop.values, before, after, owned('workshop'));
  const keys = hasLaser(workshop, before) ? owned('laser') : [];
  if (keys.length === 0) return { ...workshop, values };
  const known = laserSettings(workshop, laser);
  const settings = {
    ...mergeWithCurrencies(known, before, after, keys),
    ...fitsByMaterial(known, before, after, keys),
  };
  return { ...workshop, values, lasers: { ...workshop.lasers, [laser]: only(settings, () => true) } };
}

/** The workshop after an edit to the record itself, as seen with one of its lasers. */
export function withSettings(workshop: Workshop, laser: string, changes: Changes): Workshop {
  const values = valuesOn(workshop, laser);
  return withEdit(workshop, { values }, { values: { ...values, ...changes } });
}

/** As much of an edit to the workshop as concerns a project: what is about the laser and materials that both have. */
export function changesToFollow(workshop: Workshop, laser: string, changes: Changes, { values }: Project): Changes {
  const isOnLaser = machineIdIn(values) === laser && hasLaser(workshop, values);
  const concerns = (key: string): boolean => {
    const material = materialInKey(key);
    if (material && !hasMaterial(workshop, values, material)) return false;
    return ownerOf(key) === 'workshop' || isOnLaser;
  };
  const followed = Object.keys(changes).filter(concerns);
  const now = valuesOn(withSettings(workshop, laser, changes), laser);
  const keys = [...followed, ...followed.filter(isPrice).map(currencyKey)];
  return Object.fromEntries(keys.map((key) => [key, now[key] ?? null]));
}
