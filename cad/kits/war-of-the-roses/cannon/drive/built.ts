// Cannons that exist are never changed by an edit. Until the user makes new ones, they are drawn from a record.
import { follows, note, warning, words } from 'siegeworks/kit';
import type { Changes, Design, Finding, Get, KeyedParam, Material } from 'siegeworks/kit';
import { newCannons } from './basis.ts';
import { isEarlierCannon, type EarlierCannon } from './earlier-cannon.ts';
import { cannonBuilt, isBuilt, SHARED_RECORD } from './records.ts';

/** What `cannon.built` holds. */
export interface BuiltRecord {
  /** By key, all that the cannons' parts were drawn from. */
  readonly sizes: Changes;
  /** What they are, if their drawing is no longer ours. */
  readonly earlier?: EarlierCannon;
}

type Params = readonly KeyedParam[];

/** What is measured, guessed or bought, and may be corrected at any time, since no part is drawn from it. */
const DRAWS_NOTHING =
  /^(?:spring\.(?:definedBy|constant|rate|shearModulus|stressLimit|stockLength)|band\.(?:light|heavy)\w+|ball\.(?:material|mass|dragCoefficient|perCannon)|plunger\.mass|cannon\.(?:efficiency|friction|\w+Scatter))$|price$/i;
/** These follow nothing but the chosen spring, so those that were not typed need no value kept. */
const FOLLOWS_THE_SPRING = /^(?:spring|band|ball)\./;
const THICKNESS = /^materials\.([^.]+)\.thickness$/;
/** In mm. A piece that is cut again from a sheet this near the old one still fits. */
const NEAR_ENOUGH = 0.1;

const isSize = ({ key, state }: KeyedParam): boolean => !state && !DRAWS_NOTHING.test(key);
const isSheet = (value: unknown): value is Material => typeof value === 'object' && value !== null && 'id' in value;
const choosesSheet = (key: string): boolean => key.endsWith('Material');
const hasRule = (param: KeyedParam): boolean => typeof param.default === 'object';

/** As a project holds it. */
function storedValue(get: Get, param: KeyedParam): Changes[string] {
  const value = get(param);
  return isSheet(value) ? value.id : (value as Changes[string]);
}

function fitSizes(get: Get): Changes {
  const { pressBrittle, ...fits } = get.fits();
  return Object.fromEntries(
    Object.entries({ ...fits, pressAcrylic: pressBrittle }).map(([name, fit]) => [`fit.${name}`, fit]),
  );
}

/** Says that the cannons are built as they are drawn now. `params` are the cannon's. */
export function markBuilt(get: Get, params: Params): Changes {
  if (isBuilt(get)) return {};
  const drawnFrom = params.filter((param) => isSize(param) && get.applies(param));
  const isKept = (param: KeyedParam): boolean => get.isSet(param) || !FOLLOWS_THE_SPRING.test(param.key);
  const sheets = drawnFrom
    .filter(({ key }) => choosesSheet(key))
    .map((param) => get.sheet(storedValue(get, param) as string));
  const sizes = {
    ...Object.fromEntries(drawnFrom.map((param) => [param.key, isKept(param) ? storedValue(get, param) : null])),
    ...Object.fromEntries(sheets.map(({ id, thickness }) => [`materials.${id}.thickness`, thickness])),
    ...fitSizes(get),
  };
  return { [cannonBuilt.key]: JSON.stringify({ sizes } satisfies BuiltRecord) };
}

/** A record may come from anyone's file, so it is held to the limits of what it stands in for. */
function isAllowed(get: Get, params: Params, [key, value]: [string, unknown]): boolean {
  const isWithin = (min: number, max: number): boolean => typeof value === 'number' && value >= min && value <= max;
  const control = params.find((param) => param.key === key)?.control;
  if (!control) return THICKNESS.test(key) ? isWithin(0.1, 50) : key in fitSizes(get) && isWithin(-1, 1);
  if (value === null) return true;
  if (control.kind === 'number') return isWithin(control.min, control.max);
  if (control.kind !== 'choice') return control.kind === 'toggle' && typeof value === 'boolean';
  const isOwnSheet = typeof value === 'string' && choosesSheet(key) && get.sheet(value).id === value;
  return isOwnSheet || control.options.some((option) => option.value === value);
}

/** Undefined if the cannons are not built, or their record is damaged. */
export function readBuilt(get: Get, params: Params): BuiltRecord | undefined {
  if (!isBuilt(get)) return undefined;
  try {
    const record = JSON.parse(get(cannonBuilt)) as BuiltRecord;
    const isSound = Object.entries(record.sizes).every((size) => isAllowed(get, params, size));
    return isSound && (record.earlier === undefined || isEarlierCannon(record.earlier)) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The same parameters, except that the form shows each automatic value as it is for the built cannons. */
export function showingBuilt(params: Params): KeyedParam[] {
  return params.map((param) => {
    const rule = param.default;
    if (
      typeof rule !== 'object' ||
      rule === null ||
      !('follows' in rule) ||
      param.control.kind !== 'number' ||
      param.state
    )
      return param;
    const shown: KeyedParam = {
      ...param,
      default: follows(rule.follows, (get) => storedValue(get.with(readBuilt(get, params)?.sizes ?? {}), param)),
      read: (values) => values.get(shown),
    };
    return shown;
  });
}

/** What the user has changed since, which the built cannons do not follow. */
function waitingEdits(get: Get, params: Params, { sizes }: BuiltRecord): readonly Finding[] {
  const built = get.with(sizes);
  const edited = params.filter(
    (param) =>
      param.key in sizes &&
      (get.isSet(param) || !hasRule(param)) &&
      storedValue(get, param) !== storedValue(built, param),
  );
  const sheets = Object.keys(sizes)
    .flatMap((key) => THICKNESS.exec(key)?.[1] ?? [])
    .map((id) => ({ name: get.sheet(id).name, by: Math.abs(get.sheet(id).thickness - built.sheet(id).thickness) }))
    .filter(({ by }) => by > 0);
  const hasNewFits = Object.entries(fitSizes(get)).some(([key, fit]) => key in sizes && sizes[key] !== fit);
  const changes = [
    ...edited.map(({ label }) => `“${label}”`),
    ...sheets.map(({ name }) => `the thickness of ${name}`),
    ...(hasNewFits ? ['the fits'] : []),
  ];
  if (changes.length === 0) return [];
  return (edited.length > 0 || sheets.some(({ by }) => by > NEAR_ENOUGH + 1e-9) ? warning : note)(
    `The cannons are built, so they keep their drawing, and do not follow your change to ${words.list(changes)}.`,
    'If you will make new cannons, say so, and they are drawn afresh.',
    { parameter: edited[0] ?? 'cannon.action', fix: { label: 'I will make new cannons', changes: newCannons(get) } },
  ).findings;
}

function recordFindings(get: Get, params: Params, record: BuiltRecord | undefined): readonly Finding[] {
  const about = {
    parameter: SHARED_RECORD.efficiency,
    fix: { label: 'I will make new cannons', changes: newCannons(get) },
  };
  if (!record) {
    return warning(
      'The record of the built cannons cannot be read, so they are drawn from the project as it is now.',
      'Open an earlier copy of the project, or make new cannons.',
      about,
    ).findings;
  }
  const earlier = record.earlier
    ? note(
        'Your cannons were built to an earlier drawing. The range card and the tags are for them, but the cannon parts on the sheets are for the new drawing.',
        'Before you build from those parts, say that you will make new cannons, so that the tags are for them.',
        about,
      ).findings
    : [];
  return [...earlier, ...waitingEdits(get, params, record)];
}

/** Has `draw` draw the cannons as they were built, if they are. `data.builtSizes` tells the views what that changed. */
export function drawAsBuilt(get: Get, params: Params, draw: (get: Get, earlier?: EarlierCannon) => Design): Design {
  if (!isBuilt(get)) return draw(get);
  const record = readBuilt(get, params);
  const { sizes = {}, earlier } = record ?? {};
  const design = draw(get.with(sizes), earlier);
  // A fix that changes a size would do nothing to a built cannon.
  const findings = design.findings.map(({ fix, ...found }): Finding => {
    if (!fix || !Object.keys(fix.changes).some((key) => key in sizes)) return { ...found, ...(fix && { fix }) };
    return {
      ...found,
      fix: { label: `${fix.label}, for new cannons`, changes: { ...fix.changes, ...newCannons(get) } },
    };
  });
  return {
    ...design,
    findings: [...recordFindings(get, params, record), ...findings],
    data: { ...design.data, builtSizes: sizes },
  };
}
