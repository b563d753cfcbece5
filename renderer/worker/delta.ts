/**
 * What changed between two plain values. Sending only this keeps the copy out of the worker small,
 * and lets whatever is unchanged keep its identity on the other side.
 */
export type Delta =
  | undefined
  | { readonly value: unknown }
  | { readonly items: readonly Delta[] }
  | { readonly entries: ReadonlyMap<unknown, Delta> }
  | { readonly properties: ReadonlyMap<string, Delta> };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export function deepEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => deepEqual(item, b[index]));
  }
  if (a instanceof Map && b instanceof Map) return deepEqual([...a], [...b]);
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && deepEqual(a[key], b[key]));
}

/** Below `depth` levels, a value that differs at all is sent whole. */
export function deltaOf(before: unknown, after: unknown, depth: number): Delta {
  if (deepEqual(before, after)) return undefined;
  const inner = (was: unknown, is: unknown): Delta => deltaOf(was, is, depth - 1);
  if (depth > 0 && Array.isArray(before) && Array.isArray(after)) {
    return { items: after.map((item, index) => inner(before[index], item)) };
  }
  if (depth > 0 && before instanceof Map && after instanceof Map) {
    return { entries: new Map([...after].map(([key, item]) => [key, inner(before.get(key), item)])) };
  }
  if (depth > 0 && isRecord(before) && isRecord(after)) {
    return { properties: new Map(Object.entries(after).map(([key, item]) => [key, inner(before[key], item)])) };
  }
  return { value: after };
}

/** `before` must be what the delta was taken from, which is what makes the assertions hold. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if (delta === undefined) return before;
  if ('value' in delta) return delta.value;
  if ('items' in delta) return delta.items.map((item, index) => applyDelta((before as unknown[])[index], item));
  if ('entries' in delta) {
    const map = before as Map<unknown, unknown>;
    return new Map([...delta.entries].map(([key, item]) => [key, applyDelta(map.get(key), item)]));
  }
  const record = before as Record<string, unknown>;
  return Object.fromEntries([...delta.properties].map(([key, item]) => [key, applyDelta(record[key], item)]));
}
