// A kit file's code runs sealed off. Only its description comes out, and its answers to calls, all as JSON.
import type { Size } from '../base/geometry/types.ts';
import type { Changes, Param, ParamInfo, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { isRule, valuesOf } from '../base/params/values.ts';
import { sameData } from '../base/plain-data.ts';
import { infoOf, type Kit, type KitInfo } from '../model/design/kit.ts';
import type { Migration, SavedProject } from '../model/design/migration.ts';
import { guard } from './guard.ts';

interface ParamDescription extends ParamInfo {
  readonly start: { readonly value: Value } | { readonly follows: string };
  readonly isConditional: boolean;
}

/** All of a kit but its code. */
export interface KitDescription extends KitInfo {
  readonly params: readonly ParamDescription[];
  readonly defaults?: Changes | undefined;
  readonly making?: Kit['making'];
  readonly migrations: readonly string[];
  readonly has: Readonly<Record<'rulesFor' | 'shrinkToFit', boolean>>;
}

export type KitCall =
  | { readonly method: 'build' | 'joints' | 'rulesFor' | 'settle'; readonly stored: Changes }
  | { readonly method: 'shrinkToFit'; readonly stored: Changes; readonly part: string; readonly room: Size }
  | { readonly method: 'migrate'; readonly name: string; readonly saved: SavedProject };

/** By key: what each rule comes to, and whether each parameter applies. */
type Settled = Readonly<Record<string, { readonly value?: Value; readonly applies: boolean }>>;

export function describeKit(kit: Kit): KitDescription {
  return {
    ...infoOf(kit),
    params: kit.params.map((param) => ({
      // Through JSON, which leaves its functions behind.
      ...(JSON.parse(JSON.stringify({ ...param, default: undefined })) as ParamInfo),
      start: isRule(param.default) ? { follows: param.default.follows } : { value: param.default },
      isConditional: param.applies !== undefined,
    })),
    defaults: kit.defaults,
    making: kit.making,
    migrations: Object.keys(kit.migrations ?? {}),
    has: { rulesFor: kit.rulesFor !== undefined, shrinkToFit: kit.shrinkToFit !== undefined },
  };
}

function settle(kit: Kit, values: Values): Settled {
  const entries = kit.params.map((param) => [
    param.key,
    { ...(isRule(param.default) && { value: values.get(param) }), applies: param.applies?.(values) ?? true },
  ]);
  return Object.fromEntries(entries) as Settled;
}

/** Calls about one project get the very same values, so that asking for its joints does not build it again. */
let latest: Values | undefined;

function perform(kit: Kit, call: KitCall): unknown {
  if (call.method === 'migrate') return kit.migrations?.[call.name]?.(call.saved);
  if (!sameData(latest?.stored, call.stored)) latest = valuesOf(call.stored);
  const values = latest!;
  if (call.method === 'shrinkToFit') return kit.shrinkToFit?.(values, call.part, call.room);
  return call.method === 'settle' ? settle(kit, values) : kit[call.method]?.(values);
}

/** On the sealed side. */
export function answerCall(kit: Kit, call: KitCall): string {
  return JSON.stringify(perform(kit, call) ?? null);
}

/** On ours: a kit whose code is run by `ask`, which gives the parsed answer to a call. */
export function remoteKit({ has, ...description }: KitDescription, ask: (call: KitCall) => unknown): Kit {
  const answer = <T>(call: KitCall): T => (ask(call) ?? undefined) as T;
  const answers = new WeakMap<Changes, Settled>();
  const settled = ({ stored }: Values): Settled => {
    if (!answers.has(stored)) answers.set(stored, answer({ method: 'settle', stored }));
    return answers.get(stored)!;
  };
  const params = description.params.map(({ start, isConditional, ...info }): Param => {
    const workOut = (values: Values): Value => checkValue(info.control, settled(values)[info.key]?.value);
    return {
      ...info,
      default: 'value' in start ? start.value : { follows: start.follows, value: workOut },
      ...(isConditional && { applies: (values) => settled(values)[info.key]?.applies ?? true }),
    };
  });
  const migration = (name: string): [string, Migration] => [
    name,
    (saved) => answer({ method: 'migrate', name, saved }),
  ];
  // Guarded again, since the kit's code could have got round the checks on its own side.
  return guard({
    ...description,
    params,
    migrations: Object.fromEntries(description.migrations.map(migration)),
    build: ({ stored }) => answer({ method: 'build', stored }),
    joints: ({ stored }) => answer({ method: 'joints', stored }),
    ...(has.rulesFor && { rulesFor: ({ stored }) => answer({ method: 'rulesFor', stored }) }),
    ...(has.shrinkToFit && {
      shrinkToFit: ({ stored }, part, room) => answer({ method: 'shrinkToFit', stored, part, room }),
    }),
  });
}
