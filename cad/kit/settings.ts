// How a kit's parameters get their keys, and how its code reads them.
import type { Size } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import type { Changes, Param, Value, Values } from '../base/params/types.ts';
import { isRecord } from '../base/plain-data.ts';
import { quoted } from '../base/text/suggest.ts';
import { fitsOf, type Fits } from '../model/joints/fit.ts';
import { bedOf } from '../model/machines/machine.ts';
import { MATERIAL_OPTIONS, materialOf, type Material } from '../model/materials/material.ts';
import { ownMaterialsIn } from '../model/materials/own.ts';
import { roomsOn } from '../model/materials/room.ts';
import { labelFrom, refuseUnknown } from './names.ts';

/** Where a parameter stands, unless its own options say otherwise. */
export interface Placing {
  readonly key: string;
  readonly label: string;
  readonly heading: string;
  readonly when?: Condition | undefined;
}

/** A parameter that has no key yet. A kit's code receives a `Given`, and a project or preset holds a `Stored`. */
export interface KitParam<Given = unknown, Stored extends Value = Value> {
  /** For `defineKit` and `group`, which know the key. */
  define(placing: Placing): KeyedParam<Given, Stored>;
}

/** A member of a `group`. */
export interface KeyedParam<Given = unknown, Stored extends Value = Value> extends Param<Stored> {
  /** For `get`. */
  read(values: Values): Given;
}

/** A parameter, or any nesting of them in objects and lists. */
export type ParamTree = KitParam | Param | readonly ParamTree[] | { readonly [name: string]: ParamTree };

/** What a kit's code receives for a parameter, or for a group of them. */
export type Given<Tree> =
  Tree extends KitParam<infer Read>
    ? Read
    : Tree extends KeyedParam<infer Read>
      ? Read
      : Tree extends Param<infer Stored>
        ? Stored
        : { readonly [Name in keyof Tree]: Given<Tree[Name]> };

/** Reads the project: `get(width)` is one parameter's value, and `get(wall)` has those of a whole group. */
export interface Get {
  <Tree extends ParamTree>(params: Tree): Given<Tree>;
  /** Whether the user has set it, rather than leaving it to its default. */
  isSet(param: KitParam | Param): boolean;
  /** Whether it has any effect: false while its `when` hides it. */
  applies(param: KitParam | Param): boolean;
  /** The same project with some values changed, by key: for trying a fix before offering it. */
  with(changes: Changes): Get;
  /** The user's press and slip fits. */
  fits(): Fits;
  /** The material with this id, as measured. */
  sheet(id: string): Material;
  /** Every material, the user's own too. */
  sheets(): Material[];
  /** The laser's bed. */
  bed(): Size;
  /** The largest finished part that each stock size gives within the bed, longer side first, roomiest first. */
  rooms(sheet: Material): Size[];
}

export type Condition = (get: Get) => boolean;

export const isUnkeyed = (tree: unknown): tree is KitParam => typeof (tree as KitParam | null)?.define === 'function';
const isKeyed = (tree: unknown): tree is Param => isRecord(tree) && typeof tree.key === 'string' && 'control' in tree;

/** What each parameter became, so that a rule can name its neighbour. `null` once it has been given two keys. */
const keyed = new WeakMap<KitParam, KeyedParam | null>();

export function giveKey<Read, Stored extends Value>(
  name: string,
  param: KitParam<Read, Stored>,
  { prefix, heading, when }: Omit<Placing, 'key' | 'label'> & { readonly prefix: string },
): KeyedParam<Read, Stored> {
  if (!/^[a-z]\w*$/i.test(name))
    throw new InputError(`${quoted(name)} cannot name a parameter. Use letters and digits.`);
  if (!isUnkeyed(param)) throw noKind(name);
  const made = param.define({ key: `${prefix}.${name}`, label: labelFrom(name), heading, when });
  keyed.set(param, keyed.has(param) && keyed.get(param)?.key !== made.key ? null : made);
  return made;
}

function noKind(name: string): InputError {
  return new InputError(`The parameter ${quoted(name)} has no kind. Write it like ${name}: length(70).`);
}

function withKey(param: KitParam | Param): Param {
  const found = isUnkeyed(param) ? keyed.get(param) : param;
  if (found) return found;
  throw new InputError('A parameter can be read or named only if it stands once in the kit’s “params”, or in a group.');
}

/** The parameters in a tree, in order, each once. */
export function listParams(tree: ParamTree, name = 'params'): Param[] {
  if (isUnkeyed(tree) || isKeyed(tree)) return [withKey(tree)];
  if (typeof tree !== 'object' || tree === null) throw noKind(name);
  return [
    ...new Set(
      Object.entries<ParamTree>(tree as Record<string, ParamTree>).flatMap(([inner, branch]) =>
        listParams(branch, inner),
      ),
    ),
  ];
}

/** A parameter or group itself, a key, or the name of one of the kit's own `params`. */
export type ParamRef = string | ParamTree;

export function listKeys(...refs: readonly ParamRef[]): string[] {
  return refs.flatMap((ref) => (typeof ref === 'string' ? ref : listParams(ref).map(({ key }) => key)));
}

export type Group<Members> = {
  readonly [Name in keyof Members]: Members[Name] extends KitParam<infer Read, infer Stored>
    ? KeyedParam<Read, Stored>
    : never;
};

/**
 * Parameters under one heading of the form. Each one's key is `prefix`, a dot and its name: `wall.height`.
 * While `when` is false they have no effect, and are hidden.
 */
export function group<Members extends Readonly<Record<string, KitParam>>>(
  prefix: string,
  heading: string,
  members: Members,
  options: { readonly when?: Condition } = {},
): Group<Members> {
  refuseUnknown(options, ['when'], 'A group’s options');
  const entries = Object.entries(members).map(([name, param]) => [
    name,
    giveKey(name, param, { prefix, heading, ...options }),
  ]);
  return Object.fromEntries(entries) as Group<Members>;
}

const groupsRead = new WeakMap<Values, Map<ParamTree, object>>();

/** A group's values are read only as they are used, so that a rule may read the group that it belongs to. */
export function readTree(tree: ParamTree, values: Values): unknown {
  if (isUnkeyed(tree) || isKeyed(tree)) {
    const param = withKey(tree);
    return 'read' in param ? (param as KeyedParam).read(values) : values.get(param);
  }
  if (Array.isArray(tree)) return tree.map((branch: ParamTree) => readTree(branch, values));
  if (!groupsRead.has(values)) groupsRead.set(values, new Map());
  const known = groupsRead.get(values)!;
  if (!known.has(tree)) {
    const given = {};
    for (const [name, branch] of Object.entries<ParamTree>(tree as Record<string, ParamTree>)) {
      Object.defineProperty(given, name, { enumerable: true, get: () => readTree(branch, values) });
    }
    known.set(tree, given);
  }
  return known.get(tree);
}

const readers = new WeakMap<Values, Get>();
const sources = new WeakMap<object, Values>();

export function reader(values: Values): Get {
  const known = readers.get(values);
  if (known) return known;
  const get: Get = Object.assign(<Tree extends ParamTree>(params: Tree) => readTree(params, values) as Given<Tree>, {
    isSet: (param: KitParam | Param) => values.isSet(withKey(param)),
    applies: (param: KitParam | Param) => withKey(param).applies?.(values) ?? true,
    with: (changes: Changes) => reader(values.with(changes)),
    fits: () => fitsOf(values),
    sheet: (id: string) => materialOf(values, id),
    sheets: () =>
      [...MATERIAL_OPTIONS.map(({ value }) => value), ...values.inspect(ownMaterialsIn)].map((id) =>
        materialOf(values, id),
      ),
    bed: () => bedOf(values),
    rooms: (sheet: Material) => roomsOn(values, sheet),
  });
  readers.set(values, get);
  sources.set(get, values);
  return get;
}

/** The values that it reads, if it is a `get`. */
export function valuesBehind(get: unknown): Values | undefined {
  return typeof get === 'function' ? sources.get(get) : undefined;
}
