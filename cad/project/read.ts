import * as z from 'zod/mini';
import { InputError, isInputError } from '../base/input-error.ts';
import { LIMITS, refuseIfLarger } from '../base/limits.ts';
import { findParam } from '../base/params/read.ts';
import type { Param, Value } from '../base/params/types.ts';
import { decodeText } from '../base/text/decode.ts';
import { parseJson } from '../base/text/json.ts';
import { basisOf, FORMAT_NAME, FORMAT_VERSION } from './format.ts';
import { migrate, withoutKeys } from './migrate.ts';
import { materialDefinedBy } from '../model/materials/own.ts';
import { quoted } from '../base/text/suggest.ts';
import { projectValues } from './params.ts';
import type { Kit } from '../model/design/kit.ts';
import { projectFor, withChanges, withOrders, type Project } from './project.ts';
import { checkBuild, savedBuild, savedLayout } from './saved-sheets.ts';
import { acceptValue, paramsWith } from './set-values.ts';
import type { CustomerOrder } from '../shop/orders/types.ts';

// The window's content policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true });

const text = z.string();

const header = z.looseObject({ format: z.literal(FORMAT_NAME), version: z.int().check(z.minimum(1)) });

const savedOrder = z.object({ name: text, line: z.int(), note: z.optional(text), values: z.record(text, z.unknown()) });

const body = z.object({
  version: z.int(),
  kit: text,
  migrations: z.optional(z.array(text)),
  units: z.optional(z.enum(['mm', 'in'])),
  values: z.record(text, z.unknown()),
  automatic: z.optional(z.record(text, z.unknown())),
  automaticBasis: z.optional(text),
  layouts: z.optional(z.array(savedLayout)),
  build: z.optional(savedBuild),
  orders: z.optional(z.array(savedOrder).check(z.maxLength(LIMITS.orders))),
});

function damaged(cause: string): InputError {
  return new InputError(
    `The project file is damaged: ${cause.replace(/\.$/, '')}. It was left as it is: correct it in a text editor, or open an earlier copy.`,
  );
}

function orDamaged<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isInputError(error) ? damaged(place + error.message) : error;
  }
}

function parseDocument(bytes: Uint8Array): z.infer<typeof body> {
  refuseIfLarger('The project file', bytes.length, LIMITS.projectBytes);
  const source = decodeText(bytes);
  if (source.trim() === '') throw damaged('it is empty');
  const opened = header.safeParse(orDamaged('', () => parseJson(source, LIMITS.projectDepth)));
  if (!opened.success) {
    throw new InputError(
      'This is not a Siegeworks project: it lacks its “format” or “version”. Choose a .siege.json file.',
    );
  }
  const { version } = opened.data;
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `The project was saved by a newer version of Siegeworks (format ${version}; this one reads up to ${FORMAT_VERSION}). Update Siegeworks to open it.`,
    );
  }
  const parsed = body.safeParse(opened.data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const wanted =
    issue && 'expected' in issue ? `should be of type ${issue.expected}` : 'has a value that is not allowed';
  throw damaged(`${issue?.path.join('.')} ${wanted}`);
}

function checkedOrder(
  { name, line, note, values }: z.infer<typeof savedOrder>,
  params: readonly Param[],
): CustomerOrder {
  const checked = Object.entries(values).map(([key, stored]): [string, Value] =>
    orDamaged(`at ${key} of the order ${quoted(name)}, `, () => [key, acceptValue(findParam(params, key), stored)]),
  );
  return { name, line, ...(note && { note }), values: Object.fromEntries(checked) };
}

/** Fixes, at what it was, each automatic value whose rule now gives something else. */
function keepAutomaticValues(
  project: Project,
  params: readonly Param[],
  saved: Readonly<Record<string, unknown>>,
): Project {
  let kept = project;
  let values = projectValues(kept);
  for (const param of params) {
    const was = saved[param.key];
    if (was === undefined || values.isSet(param)) continue;
    const now = values.get(param);
    const same =
      typeof now === 'number' && typeof was === 'number'
        ? Math.abs(now - was) <= 1e-9 * Math.max(1, Math.abs(was))
        : JSON.stringify(now) === JSON.stringify(was);
    if (same) continue;
    kept = withChanges(kept, { [param.key]: orDamaged(`at automatic.${param.key}, `, () => acceptValue(param, was)) });
    values = projectValues(kept);
  }
  return kept;
}

function kitIsMissing(id: string): InputError {
  return new InputError(
    `There is no kit ${quoted(id)} built in, and a project never runs a kit file by itself. If you have that kit’s file and trust it, name it with --kit FILE.`,
  );
}

/** The id of the kit that a project file needs. */
export function kitNamedIn(bytes: Uint8Array): string {
  return parseDocument(bytes).kit;
}

/** Refuses a newer file, migrates an older one, then checks every value. Its kit must be among `kits`. */
export function readProjectFile(bytes: Uint8Array, kits: readonly Kit[]): Project {
  const document = parseDocument(bytes);
  const kit = kits.find(({ id }) => id === document.kit);
  if (!kit) throw kitIsMissing(document.kit);
  // After an edit by hand the saved automatic values are out of date, and the rules decide.
  const automatic = document.automaticBasis === basisOf(document.values) ? (document.automatic ?? {}) : {};
  const saved = {
    format: document.version,
    values: document.values,
    automatic,
    automaticWhenSaved: document.automatic ?? {},
  };
  const { values: migrated, automatic: kept, removed, notices } = migrate(saved, kit, document.migrations);
  const blank = projectFor(kit);
  const params = orDamaged('at ', () => paramsWith(blank, migrated));
  const values: Record<string, Value> = {};
  for (const [key, stored] of Object.entries(migrated)) {
    const param = orDamaged('', () => findParam(params, key));
    const value = orDamaged(`at ${key}, `, () => acceptValue(param, stored));
    const isDefault = value === null || JSON.stringify(value) === JSON.stringify(param.default);
    if (!isDefault || (value !== null && materialDefinedBy(key))) values[key] = value;
  }
  const orders = (document.orders ?? []).map((order) =>
    checkedOrder({ ...order, values: withoutKeys(order.values, removed) }, params),
  );
  const { units = 'mm', layouts = [], build } = document;
  if (build) orDamaged('in its build, ', () => checkBuild(build, blank));
  const project = withOrders(
    { ...blank, units, values, layouts, ...(build && { build }), ...(notices.length > 0 && { notices }) },
    orders,
  );
  return keepAutomaticValues(project, params, kept);
}
