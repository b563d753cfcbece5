import { InputError, messageOf } from '../base/input-error.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import type { Kit } from '../model/design/kit.ts';
import { guard } from './guard.ts';
import { answerCall, describeKit, type KitCall } from './remote.ts';

export interface CompiledKit {
  readonly name: string;
  readonly source: string;
  readonly code: string;
}

/** Both as JSON, so that nothing but plain data comes out of the kit's code. */
export interface RunningKit {
  readonly description: string;
  readonly answer: (call: KitCall) => string;
}

type Module = Readonly<Record<string, unknown>>;

/** Our own copies of all that a kit may import, so that nothing need be installed beside it. */
export type KitImports = Readonly<Record<'siegeworks/kit' | 'makerjs' | '@jscad/modeling', object>>;

/** What stack traces call the kit's code. */
const SCRIPT_NAME = 'siegeworks-kit-file';

function namingWhatIsMissing(id: string, module: object): Module {
  return new Proxy<Module>(
    { default: module, ...module, __esModule: true },
    {
      get(known, name) {
        if (typeof name === 'symbol') return undefined;
        if (name in known) return known[name];
        throw new InputError(`${id} has no ${quoted(name)}.${didYouMean(name, Object.keys(module))}`);
      },
    },
  );
}

/** Sucrase keeps every line where it was, so a line of the code that ran is that line of the file. */
function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const { loc } = error as { loc?: { line: number } };
  const line = new RegExp(`${SCRIPT_NAME}:(\\d+)`).exec(error.stack ?? '')?.[1];
  return loc?.line ?? (line === undefined ? undefined : Number(line));
}

export function mistakeIn(name: string, source: string, error: unknown): InputError {
  const line = lineOf(error);
  const cause = messageOf(error)
    .replace(/ \(\d+:\d+\)$/, '')
    // Imports are reached through names that Sucrase makes up.
    .replaceAll(/\b_(?:kit|makerjs|modeling)\d*\.(?:default\.)?/g, '')
    .replace(/(?<![.?!])$/, '.');
  if (line === undefined) return new InputError(`${name}: ${cause}`);
  const text = source.split(/\r\n?|\n/)[line - 1]?.trim() ?? '';
  return new InputError(`${name}, line ${line}: ${cause}${text && `\n${line} | ${text.slice(0, 160)}`}`);
}

function importerFor(imports: KitImports): (id: string) => Module {
  const modules = new Map(Object.entries(imports));
  return (id) => {
    const module = modules.get(id);
    if (module) return namingWhatIsMissing(id, module);
    const ids = Object.keys(imports);
    throw new InputError(
      `A kit cannot import ${quoted(id)}.${didYouMean(id, ids)} It is one file, which may import ${ids.join(', ')}.`,
    );
  };
}

function run(code: string, importer: (id: string) => Module): unknown {
  const module: { exports: Module } = { exports: {} };
  // Unlike `new Function`, this adds no lines before the file's first.
  // oxlint-disable-next-line no-eval
  const body = globalThis.eval(`(function (module, exports, require) {${code}\n})\n//# sourceURL=${SCRIPT_NAME}`) as (
    ...args: unknown[]
  ) => void;
  body(module, module.exports, importer);
  return module.exports.default ?? module.exports;
}

function checkKit(exported: unknown): Kit {
  const kit = exported as Kit;
  if (!Array.isArray(kit.params) || typeof kit.joints !== 'function') {
    throw new InputError('The file exports no kit. It should hold “export default defineKit({ ... })”.');
  }
  return kit;
}

/** Any mistake in the kit, now or when it is built, throws an `InputError` that names the file and the line. */
export function runKitFile({ name, source, code }: CompiledKit, imports: KitImports): RunningKit {
  const guarded = <T>(work: () => T): T => {
    // The kit's own line may lie far down the stack, under the geometry that failed.
    const depth = Error.stackTraceLimit;
    Error.stackTraceLimit = 100;
    try {
      return work();
    } catch (error) {
      throw mistakeIn(name, source, error);
    } finally {
      Error.stackTraceLimit = depth;
    }
  };
  const kit = guarded(() => guard(checkKit(run(code, importerFor(imports)))));
  return {
    description: guarded(() => JSON.stringify(describeKit(kit))),
    answer: (call) => guarded(() => answerCall(kit, call)),
  };
}
