import type { Size } from '../base/geometry/types.ts';
import { InputError, messageOf } from '../base/input-error.ts';
import type { Param, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { valuesOf } from '../base/params/values.ts';
import { copyOfData } from '../base/plain-data.ts';
import { quoted } from '../base/text/suggest.ts';
import type { Design } from '../model/design/design.ts';
import type { Fix } from '../model/design/finding.ts';
import type { JointSample } from '../model/design/joint-sample.ts';
import type { Kit, KitInfo, Preset } from '../model/design/kit.ts';
import { rulesText, withEditedRules } from '../model/design/rules-text.ts';
import type { Fits } from '../model/joints/fit.ts';
import { fontOf } from '../model/lettering/own-font.ts';
import { withFont } from './marks.ts';
import { labelFrom, NAME_PATTERN, refuseUnknown } from './names.ts';
import { combine, type KitOutput } from './output.ts';
import {
  giveKey,
  isUnkeyed,
  listKeys,
  listParams,
  reader,
  readTree,
  type Get,
  type Given,
  type KitParam,
  type ParamRef,
  type ParamTree,
} from './settings.ts';

/** By name: parameters, and groups of them. The form shows them in this order. */
export type KitParams = Readonly<Record<string, ParamTree>>;

/** What `build` receives for these parameters. */
export type ParamValues<Params extends KitParams> = { readonly [Name in keyof Params]: Given<Params[Name]> };

/** What `build` may need besides its own parameters. */
export interface BuildContext {
  /** The user's press and slip fits, for `assemble`. */
  readonly fits: Fits;
  readonly get: Get;
}

export interface KitPreset<Params extends KitParams> {
  readonly label?: string;
  readonly description?: string;
  /** By name, or by key for a member of a group. */
  readonly values: {
    readonly [Name in keyof Params]?: Params[Name] extends KitParam<unknown, infer Stored> ? Stored : never;
  } & { readonly [key: `${string}.${string}`]: Value };
}

export type Rules = KitInfo['rules'];

type Following<Params extends KitParams, Result> = (params: ParamValues<Params>, context: BuildContext) => Result;

export interface KitDefinition<Params extends KitParams> extends Pick<Kit, (typeof PASSED_ON)[number]> {
  /** Small letters, digits and hyphens. Projects name it, and it begins each parameter's key: `tray.length`. */
  readonly id: string;
  readonly name: string;
  /** A sentence for the guide's cover. */
  readonly summary?: string;
  /** Who designed it. */
  readonly credit?: string | Following<NoInfer<Params>, string>;
  /** The game's rules, printed in the guide. */
  readonly rules?: Rules | Following<NoInfer<Params>, Rules>;
  /** Lets users rewrite the rules, all but the sections that are `automatic`. */
  readonly editableRules?: boolean;
  /** Where the user names the game: what the lid, the guide and the leaflet call it. */
  readonly cover?: Following<NoInfer<Params>, Pick<KitInfo, 'name' | 'summary'>>;
  readonly params: Params;
  /** The few parameters that matter most, which the form and `siegeworks params` list first. */
  readonly main?: readonly ParamRef[];
  /** By the id that `--preset` takes. */
  readonly presets?: Readonly<Record<string, KitPreset<NoInfer<Params>>>>;
  /** Must give the same design whenever it is given the same values. */
  readonly build: Following<Params, KitOutput>;
  /** The joints that the fit test tries. Without this, those that `build` made. */
  readonly joints?: Following<NoInfer<Params>, readonly JointSample[]>;
  /** A change that makes the named part fit the room that the user's laser and sheets have. */
  readonly shrinkToFit?: (part: string, room: Size, get: Get) => Fix | undefined;
}

const PASSED_ON = ['defaults', 'migrations', 'making', 'comparison', 'originalOrder'] as const;
const FIELDS = ['id', 'name', 'summary', 'credit', 'rules', 'editableRules', 'params', 'main', 'presets', 'build'];

function checkDefinition<Params extends KitParams>(definition: KitDefinition<Params>): void {
  refuseUnknown(definition, [...FIELDS, 'cover', 'joints', 'shrinkToFit', ...PASSED_ON], 'A kit');
  const { id, name, params, build } = definition;
  if (typeof id !== 'string' || !NAME_PATTERN.test(id)) {
    throw new InputError("A kit needs an id of small letters, digits and hyphens, like id: 'dice-tower'.");
  }
  if (typeof name !== 'string' || name === '') throw new InputError("A kit needs a name, like name: 'Dice tower'.");
  if (typeof build !== 'function') throw new InputError('A kit needs a “build” function that returns its parts.');
  if (!params) throw new InputError('A kit needs “params”, like params: { width: length(70) }.');
}

function checkRules(rules: Rules): Rules {
  if (Array.isArray(rules) && rules.every((rule: Rules[number]) => Array.isArray(rule.points))) return rules;
  throw new InputError("Write the rules like rules: [{ heading: 'A turn', points: ['Move one peg.'] }].");
}

/** A kit's own parameters, by key, and by name for those that stand in no group. */
type Known = ReadonlyMap<string, Param>;

function readPreset(id: string, preset: KitPreset<KitParams>, known: Known): Preset {
  const subject = `The preset ${quoted(id)}`;
  refuseUnknown(preset, ['label', 'description', 'values'], subject);
  // Keys that are not the kit's own are checked against the project's parameters.
  const keys = Object.keys(preset.values ?? {}).filter((name) => name.includes('.'));
  refuseUnknown(
    preset.values,
    [...[...known.keys()].filter((name) => !name.includes('.')), ...keys],
    `The values of the preset ${quoted(id)}`,
  );
  const changes = Object.entries<Value>(preset.values as Record<`${string}.${string}`, Value>).map(
    ([name, value]): [string, Value] => {
      const param = known.get(name);
      try {
        return [param?.key ?? name, param && value !== null ? checkValue(param.control, value) : value];
      } catch (error) {
        throw new InputError(`${subject} cannot set ${name}: ${messageOf(error)}`);
      }
    },
  );
  const { label = labelFrom(id), description = '' } = preset;
  return { id, label, description, changes: Object.fromEntries(changes) };
}

const keyFor = (name: string, known: Known): string => known.get(name)?.key ?? name;

/** A key may be one that every kit has, such as `box.style`. */
function mainKey(name: string, known: Known): string {
  if (!name.includes('.')) refuseUnknown({ [name]: true }, [...known.keys()], 'A kit’s “main”');
  return keyFor(name, known);
}

function fixWithKeys<T extends Pick<Fix, 'changes'>>(fix: T, known: Known): T {
  const changes = Object.entries(fix.changes).map(([name, value]): [string, Value] => [keyFor(name, known), value]);
  return { ...fix, changes: Object.fromEntries(changes) };
}

/** Authors may write a parameter's short name, and need not say which parameters shape each part. */
function withKeys(design: Design, known: Known, all: readonly string[]): Design {
  const keyed = <T extends { readonly parameter?: string }>(item: T): T =>
    item.parameter ? { ...item, parameter: keyFor(item.parameter, known) } : item;
  return {
    ...design,
    parts: design.parts.map((part) => ({
      ...part,
      parameters: part.parameters.length > 0 ? part.parameters.map((name) => keyFor(name, known)) : all,
      dimensions: part.dimensions.map(keyed),
    })),
    findings: design.findings.map((found) => ({
      ...keyed(found),
      ...(found.fix && { fix: fixWithKeys(found.fix, known) }),
    })),
  };
}

/** Makes a kit, which is what a kit file exports as its default. */
export function defineKit<Params extends KitParams>(definition: KitDefinition<Params>): Kit {
  checkDefinition(definition);
  const { id, name, summary = '', credit = '', rules = [], presets = {} } = definition;
  const { editableRules = false, main, joints, shrinkToFit, cover } = definition;
  const tree = Object.fromEntries(
    Object.entries<ParamTree>(definition.params).map(([key, branch]): [string, ParamTree] => [
      key,
      isUnkeyed(branch) ? giveKey(key, branch, { prefix: id, heading: name }) : branch,
    ]),
  );
  const params = listParams(tree);
  const keys = params.map(({ key }) => key);
  const named = Object.keys(tree).filter((key) => isUnkeyed(definition.params[key]));
  const known: Known = new Map([
    ...params.map((param): [string, Param] => [param.key, param]),
    ...named.map((key): [string, Param] => [key, tree[key] as Param]),
  ]);

  function run<Result>(work: Following<Params, Result>, values: Values, share = <T>(given: T): T => given): Result {
    const get = reader(values);
    return withFont(fontOf(values), () =>
      work(share(readTree(tree, values) as ParamValues<Params>), { fits: get.fits(), get }),
    );
  }
  const jointsMade = new WeakMap<Values, readonly JointSample[]>();
  function build(values: Values): Design {
    // The kit may change what it is given, so it gets a copy.
    const design = withKeys(combine(run(definition.build, values, copyOfData)), known, keys);
    jointsMade.set(values, design.joints ?? []);
    return design;
  }
  const usualRules = (values: Values): Pick<KitInfo, 'rules' | 'credit'> => ({
    rules: checkRules(typeof rules === 'function' ? run(rules, values) : rules),
    credit: typeof credit === 'function' ? run(credit, values) : credit,
  });
  const rulesFor: typeof usualRules = (values) =>
    withEditedRules(usualRules(values), editableRules ? values.get(rulesText) : '');

  return {
    id,
    name,
    summary,
    ...rulesFor(valuesOf(definition.defaults ?? {})),
    ...Object.fromEntries(PASSED_ON.flatMap((field) => (definition[field] ? [[field, definition[field]]] : []))),
    presets: Object.entries(presets).map(([key, preset]) => readPreset(key, preset, known)),
    params: editableRules ? [...params, rulesText] : params,
    ...(main && { main: listKeys(...main).map((name) => mainKey(name, known)) }),
    build,
    joints: (values) => (joints ? run(joints, values) : (jointsMade.get(values) ?? build(values).joints ?? [])),
    ...((editableRules || [rules, credit, cover].some((text) => typeof text === 'function')) && {
      rulesFor: (values) => ({ ...rulesFor(values), ...(cover && run(cover, values)) }),
    }),
    ...(shrinkToFit && {
      shrinkToFit(values, part, room) {
        const fix = withFont(fontOf(values), () => shrinkToFit(part, room, reader(values)));
        return fix && fixWithKeys(fix, known);
      },
    }),
  };
}
