import type { FontFile, Values } from '../base/params/types.ts';
import { reusing } from '../base/reuse.ts';
import { currentFont } from './marks.ts';
import { reader, valuesBehind } from './settings.ts';

/** So that `cached(work)` may be written where it is called, and still find its earlier results. */
const wrappers = new WeakMap<object, unknown>();

/**
 * The same function, except that an edit which leaves its arguments as they were gets its earlier result. Of a `get`,
 * only what the function read counts. Nobody may change its arguments or its result. Where it is called for many
 * things, `keyOf` tells them apart quickly.
 */
export function cached<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  keyOf?: NoInfer<(...args: Args) => string | number>,
): (...args: Args) => Result {
  if (wrappers.has(work)) return wrappers.get(work) as typeof work;
  // The font is among the arguments only so that a change of it is noticed.
  const reused = reusing(
    (_key: string | number, _font: FontFile | undefined, at: number, ...args: unknown[]) =>
      work(...((at < 0 ? args : args.with(at, reader(args[at] as Values))) as Args)),
    (key) => key,
  );
  const wrapper = (...args: Args): Result => {
    const at = args.findIndex(valuesBehind);
    return reused(keyOf?.(...args) ?? 0, currentFont(), at, ...(at < 0 ? args : args.with(at, valuesBehind(args[at]))));
  };
  wrappers.set(work, wrapper);
  return wrapper;
}
