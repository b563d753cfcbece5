import { InputError, messageOf } from '../base/input-error.ts';
import type { Changes, Param, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { copyOfData } from '../base/plain-data.ts';
import { withoutReuse } from '../base/reuse.ts';
import { quoted } from '../base/text/suggest.ts';
import { combineDesigns, type Design } from '../model/design/design.ts';
import type { Kit, KitInfo, Preset } from '../model/design/kit.ts';
import { fitsOf, type Fits } from '../model/joints/fit.ts';
import { fontOf } from '../model/lettering/own-font.ts';
import { labelFrom, refuseUnknown, type KitParam } from './kit-params.ts';
import { withFont } from './marks.ts';
import { checkDesign, NAME_PATTERN, piecesOf, type DesignPiece, type KitOutput } from './output.ts';

export type KitParams = Readonly<Record<string, KitParam>>;

/** What `build` receives for these parameters. */
export type ParamValues<Params extends KitParams> = {
  readonly [Name in keyof Params]: ReturnType<Params[Name]['read']>;
};

/** What `build` may need besides its own parameters. */
export interface BuildContext {
  /** The user's press and slip fits, for `assemble`. */
  readonly fits: Fits;
}

export interface KitPreset<Params extends KitParams> {
  readonly label?: string;
  readonly description?: string;
  readonly values: { readonly [Name in keyof Params]?: Parameters<Params[Name]['read']>[0] };
}

export interface KitDefinition<Params extends KitParams> {
  /** Small letters, digits and hyphens. Projects name it, and it begins each parameter's key: `tray.length`. */
  readonly id: string;
  readonly name: string;
  /** A sentence for the guide's cover. */
  readonly summary?: string;
  /** Who designed it. */
  readonly credit?: string;
  /** The game's rules, printed in the guide. */
  readonly rules?: KitInfo['rules'];
  readonly params: Params;
  /** By the id that `--preset` takes. */
  readonly presets?: Readonly<Record<string, KitPreset<NoInfer<Params>>>>;
  /** Must give the same design whenever it is given the same values. */
  readonly build: (params: ParamValues<Params>, context: BuildContext) => KitOutput;
}

const DEFINITION_KEYS = ['id', 'name', 'summary', 'credit', 'rules', 'params', 'presets', 'build'];

function checkDefinition<Params extends KitParams>(definition: KitDefinition<Params>): void {
  refuseUnknown(definition, DEFINITION_KEYS, 'A kit');
  const { id, name, params, build, rules = [] } = definition;
  if (typeof id !== 'string' || !NAME_PATTERN.test(id)) {
    throw new InputError("A kit needs an id of small letters, digits and hyphens, like id: 'dice-tower'.");
  }
  if (typeof name !== 'string' || name === '') throw new InputError("A kit needs a name, like name: 'Dice tower'.");
  if (typeof build !== 'function') throw new InputError('A kit needs a “build” function that returns its parts.');
  if (!params) throw new InputError('A kit needs “params”, like params: { width: length(70) }.');
  if (!Array.isArray(rules) || !rules.every((rule: KitInfo['rules'][number]) => Array.isArray(rule.points))) {
    throw new InputError("Write the rules like rules: [{ heading: 'A turn', points: ['Move one peg.'] }].");
  }
  for (const [key, param] of Object.entries(params)) {
    if (!/^[a-z]\w*$/i.test(key))
      throw new InputError(`${quoted(key)} cannot name a parameter. Use letters and digits.`);
    if (typeof param?.define !== 'function') {
      throw new InputError(`The parameter ${quoted(key)} has no kind. Write it like ${key}: length(70).`);
    }
  }
}

function presetOf(id: string, preset: KitPreset<KitParams>, params: ReadonlyMap<string, Param>): Preset {
  const subject = `The preset ${quoted(id)}`;
  refuseUnknown(preset, ['label', 'description', 'values'], subject);
  refuseUnknown(preset.values, [...params.keys()], `The values of the preset ${quoted(id)}`);
  const changes: Changes = Object.fromEntries(
    Object.entries(preset.values).map(([name, value]): [string, Value] => {
      const { key, control } = params.get(name)!;
      try {
        return [key, checkValue(control, value)];
      } catch (error) {
        throw new InputError(`${subject} cannot set ${name}: ${messageOf(error)}`);
      }
    }),
  );
  return { id, label: preset.label ?? labelFrom(id), description: preset.description ?? '', changes };
}

/** Authors write a parameter's short name, and need not say which parameters shape each part. */
function withKeys(design: Design, params: ReadonlyMap<string, Param>): Design {
  const keyOf = (name: string): string => params.get(name)?.key ?? name;
  const all = [...params.values()].map(({ key }) => key);
  return {
    ...design,
    parts: design.parts.map((part) => ({
      ...part,
      parameters: part.parameters.length > 0 ? part.parameters.map(keyOf) : all,
    })),
    findings: design.findings.map((found) =>
      found.parameter ? { ...found, parameter: keyOf(found.parameter) } : found,
    ),
  };
}

/** Makes a kit, which is what a kit file exports as its default. */
export function defineKit<Params extends KitParams>(definition: KitDefinition<Params>): Kit {
  checkDefinition(definition);
  const { id, name, summary = '', credit = '', rules = [], presets = {} } = definition;
  const kinds = Object.entries<KitParam>(definition.params);
  const params = new Map(kinds.map(([key, kind]) => [key, kind.define(`${id}.${key}`, labelFrom(key), name)]));

  const piecesFor = (values: Values): DesignPiece[] => {
    const given = kinds.map(([key, kind]) => [key, kind.read(values.get(params.get(key)!), values)]);
    // The kit may change what it is given, or later change what it returned, so neither is shared with it.
    const own = copyOfData(Object.fromEntries(given)) as ParamValues<Params>;
    const context = { fits: fitsOf(values) };
    const output = withoutReuse(() => withFont(fontOf(values), () => definition.build(own, context)));
    return copyOfData(piecesOf(output));
  };
  return {
    id,
    name,
    summary,
    credit,
    rules,
    presets: Object.entries(presets).map(([key, preset]) => presetOf(key, preset, params)),
    params: [...params.values()],
    build(values) {
      const design = combineDesigns(...piecesFor(values));
      checkDesign(design);
      return withKeys(design, params);
    },
    joints: (values) => piecesFor(values).flatMap((piece) => piece.joints ?? []),
  };
}
