import type { Values } from './params/types.ts';
import { isValues, watched, type Reading } from './params/watch.ts';
import { sameData } from './plain-data.ts';

interface Call {
  /** The latest that matched, since the next call is likeliest to pass these very objects. */
  args: readonly unknown[];
  /** What it asked of the `Values` among its arguments. */
  readonly readings: readonly Reading[];
  readonly result: unknown;
  lastUsed: number;
}

/** Stands for the `Values` in a call's arguments, which are compared only by what was read from them. */
const VALUES = Symbol('values');

let inUse: Memory | undefined;

/** The results of `reusing` functions. Each is kept until `runs` runs have gone by without it. */
export class Memory {
  readonly #runs: number;
  readonly #calls = new Map<object, Map<unknown, Call[]>>();
  #run = 0;

  /** With 0 runs nothing is ever reused, which gives tests their reference. */
  constructor(runs: number) {
    this.#runs = runs;
  }

  /** One run. Inside another memory's run, that one stays in use. */
  during<T>(work: () => T): T {
    if (inUse) return work();
    // oxlint-disable-next-line typescript/no-this-alias
    inUse = this;
    try {
      return work();
    } finally {
      inUse = undefined;
      if (++this.#run % this.#runs === 0) this.#forgetUnused();
    }
  }

  call<Args extends unknown[], Result>(work: (...args: Args) => Result, key: unknown, given: Args): Result {
    if (this.#runs === 0) return work(...given);
    const at = given.findIndex(isValues);
    const values = given[at] as Values;
    const args = at < 0 ? given : given.with(at, VALUES);
    const calls = this.#callsOf(work, key);
    const known = calls.findLast((call) => sameData(call.args, args) && call.readings.every((same) => same(values)));
    if (known) {
      known.args = args;
      known.lastUsed = this.#run;
      return known.result as Result;
    }
    const readings: Reading[] = [];
    const result = work(...(at < 0 ? given : (given.with(at, watched(values, readings)) as Args)));
    calls.push({ args, readings, result, lastUsed: this.#run });
    return result;
  }

  #callsOf(work: object, key: unknown): Call[] {
    if (!this.#calls.has(work)) this.#calls.set(work, new Map());
    const byKey = this.#calls.get(work)!;
    if (!byKey.has(key)) byKey.set(key, []);
    return byKey.get(key)!;
  }

  #forgetUnused(): void {
    for (const byKey of this.#calls.values()) {
      for (const [key, calls] of byKey) {
        const kept = calls.filter(({ lastUsed }) => this.#run - lastUsed <= this.#runs);
        if (kept.length > 0) byKey.set(key, kept);
        else byKey.delete(key);
      }
    }
  }
}

/** For code that is not ours, which may change what it passes or is given. */
export function withoutReuse<T>(work: () => T): T {
  const memory = inUse;
  inUse = undefined;
  try {
    return work();
  } finally {
    inUse = memory;
  }
}

/**
 * The same function, except that within `evaluate` it gives back an earlier result if its arguments hold the same
 * data, and every parameter that it read from its `Values` is as it was. So `work` must be pure, and nobody may
 * change its arguments or its result. Where it is called for many things, `keyOf` tells them apart quickly.
 */
export function reusing<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  keyOf?: NoInfer<(...args: Args) => string | number | object>,
): (...args: Args) => Result {
  return (...args) => (inUse ? inUse.call(work, keyOf?.(...args), args) : work(...args));
}
