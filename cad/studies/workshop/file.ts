import { InputError, isInputError } from '../../base/input-error.ts';
import { LIMITS, refuseIfLarger } from '../../base/limits.ts';
import { findParam } from '../../base/params/read.ts';
import type { Changes, Param, StockSize, Value } from '../../base/params/types.ts';
import { checkValue } from '../../base/params/validate.ts';
import { isRecord } from '../../base/plain-data.ts';
import { decodeText } from '../../base/text/decode.ts';
import { parseJson } from '../../base/text/json.ts';
import { didYouMean, quoted } from '../../base/text/suggest.ts';
import { combineDesigns } from '../../model/design/design.ts';
import type { Kit } from '../../model/design/kit.ts';
import { TOOLS } from '../../model/design/making.ts';
import { DEFAULT_PROFILE, identityOf, identityValues } from '../../model/machines/identity.ts';
import { machineParams } from '../../model/machines/machine.ts';
import { CATALOGUE } from '../../model/materials/catalogue.ts';
import { definitionOf, materialDefinedBy, ownMaterialsIn } from '../../model/materials/own.ts';
import { materialInKey } from '../../model/materials/params.ts';
import { currencyParam } from '../../model/money/currency.ts';
import { paramsOf } from '../../project/params.ts';
import { projectFor, withChanges } from '../../project/project.ts';
import { acceptValue } from '../../project/set-values.ts';
import { costParams } from '../../shop/cost/params.ts';
import { isPrice, only, ownerOf, priceKey, type Owner } from './keys.ts';
import { WORKSHOP_FORMAT, WORKSHOP_VERSION } from './write.ts';
import type { Workshop } from './workshop.ts';

/** Has only the parameters that every kit has. */
const NO_KIT: Kit = {
  id: 'workshop',
  name: 'Workshop',
  summary: '',
  credit: '',
  rules: [],
  presets: [],
  params: [],
  build: () => combineDesigns(),
  joints: () => [],
};

/** Is told of each value that cannot be used. Unless it throws, that value is left out. */
type Refuse = (place: string, reason: string) => void;

function orRefused<T>(place: string, refuse: Refuse, read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    if (!isInputError(error)) throw error;
    refuse(place, error.message);
    return [];
  }
}

function recordOf(value: unknown): Readonly<Record<string, unknown>> {
  if (isRecord(value) || value === undefined) return value ?? {};
  throw new InputError('It should be a list of keys and values, in braces.');
}

/** A kit's own prices, and a material's own fits, are checked as any other price or fit is. */
function paramFor(key: string, params: readonly Param[]): Param {
  const known = params.find((param) => param.key === key.replace(/^materials\.[^.]+\.(?=fit\.)/, ''));
  if (known) return known;
  if (!materialInKey(key) && isPrice(priceKey(key))) return isPrice(key) ? costParams.filamentPrice : currencyParam;
  const keys = params.map((param) => param.key);
  throw new InputError(`A workshop has no such value.${didYouMean(key, keys)}`);
}

function readValues(given: unknown, owner: Owner, params: readonly Param[], refuse: Refuse): Changes {
  const read = (key: string, value: unknown): [string, Value] => {
    const param = paramFor(key, params);
    if (ownerOf(key) !== owner || key in identityValues(DEFAULT_PROFILE))
      throw new InputError(`It does not belong under “${owner === 'laser' ? 'lasers' : 'values'}”.`);
    // A workshop may hold more offcuts than one project takes.
    if (key.endsWith('.offcuts') && Array.isArray(value))
      return [key, value.flatMap((offcut) => checkValue(param.control, [offcut]) as StockSize[])];
    return [key, acceptValue(param, value)];
  };
  const entries = orRefused(owner === 'laser' ? 'lasers' : 'values', refuse, () => recordOf(given))
    .flatMap(Object.entries<unknown>)
    .flatMap(([key, value]) => orRefused(key, refuse, () => read(key, value)));
  return only(Object.fromEntries(entries), () => true);
}

function readLaserId(id: unknown): string {
  const { profile, name } = identityOf(typeof id === 'string' ? id : '');
  checkValue(machineParams.profile.control, profile);
  checkValue(machineParams.name.control, name);
  return id as string;
}

function readList<T extends string>(place: string, given: unknown, known: readonly T[], refuse: Refuse): T[] {
  const control = { kind: 'choice', options: known.map((value) => ({ value, label: value })) } as const;
  const items = [given ?? []].flat().flatMap((item) => orRefused(place, refuse, () => checkValue(control, item) as T));
  return [...new Set(items)];
}

/** Checks every value of a stored workshop. */
export function checkWorkshop(stored: Readonly<Record<string, unknown>>, refuse: Refuse = () => undefined): Workshop {
  const given = isRecord(stored.values) ? stored.values : {};
  const definitions = Object.entries(given).flatMap(([key, value]) => {
    const id = materialDefinedBy(key);
    if (id === undefined) return [];
    const param = findParam(Object.values<Param>({ ...definitionOf(id) }), key);
    return orRefused(key, refuse, () => [key, acceptValue(param, value)] as const);
  });
  const params = paramsOf(withChanges(projectFor(NO_KIT), Object.fromEntries(definitions)));
  const values = readValues(stored.values, 'workshop', params, refuse);
  const lasers = orRefused('lasers', refuse, () => recordOf(stored.lasers))
    .flatMap(Object.entries<unknown>)
    .flatMap(([id, settings]) =>
      orRefused('lasers', refuse, () => readLaserId(id)).map(
        () => [id, readValues(settings, 'laser', params, refuse)] as const,
      ),
    );
  const [laser = DEFAULT_PROFILE] = orRefused('laser', refuse, () => readLaserId(stored.laser ?? DEFAULT_PROFILE));
  const materials = [...CATALOGUE.map(({ id }) => id), ...ownMaterialsIn(values)];
  const tools = TOOLS.map(({ id }) => id);
  return {
    laser,
    lasers: { ...(identityOf(laser).name !== '' && { [laser]: {} }), ...Object.fromEntries(lasers) },
    values,
    sheets: readList('sheets', stored.sheets, materials, refuse),
    ...(stored.tools !== undefined && { tools: readList('tools', stored.tools, tools, refuse) }),
  };
}

const FIELDS = ['format', 'version', 'laser', 'tools', 'sheets', 'values', 'lasers'];

/** A file is taken whole or not at all. */
export function readWorkshop(bytes: Uint8Array): Workshop {
  refuseIfLarger('The workshop file', bytes.length, LIMITS.workshopBytes);
  const stored = parseJson(decodeText(bytes), LIMITS.projectDepth);
  if (!isRecord(stored) || stored.format !== WORKSHOP_FORMAT)
    throw new InputError('This is not a workshop file. Save one from the window’s Workshop view.');
  if (stored.version !== WORKSHOP_VERSION)
    throw new InputError('The workshop was saved by a newer version of Siegeworks. Update Siegeworks to use it.');
  const refuse: Refuse = (place, reason) => {
    throw new InputError(`The workshop file is damaged at ${quoted(place)}. ${reason}`);
  };
  const stray = Object.keys(stored).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) refuse(stray, `A workshop has no such part.${didYouMean(stray, FIELDS)}`);
  return checkWorkshop(stored, refuse);
}
