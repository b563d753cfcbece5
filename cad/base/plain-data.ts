export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!sameData(a[index], b[index])) return false;
  return true;
}

/**
 * Compares lists, maps and plain objects by what they hold, and anything else by identity. Every edit does this to
 * every part, and es-toolkit's `isEqual` takes several times as long over points.
 */
export function sameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && sameItems(a, b);
  if (a instanceof Map) return b instanceof Map && sameItems([...a], [...b]);
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && sameData(a[key], b[key]));
}

/** A deep copy, in which what was shared is still shared. `structuredClone` takes ten times as long over points. */
export function copyOfData<T>(data: T): T {
  const copies = new Map<object, unknown>();
  const copyInside = (value: object): unknown => {
    if (Array.isArray(value)) return value.map(copy);
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copy(item)]));
    if (!isRecord(value)) return value;
    const record = { ...value };
    for (const key in record) if (typeof record[key] === 'object') record[key] = copy(record[key]);
    return record;
  };
  const copy = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    // A point is quicker to copy than to look up.
    if (Array.isArray(value) && value.length === 2 && typeof value[0] === 'number' && typeof value[1] === 'number') {
      return [value[0], value[1]];
    }
    let made = copies.get(value);
    if (made === undefined) copies.set(value, (made = copyInside(value)));
    return made;
  };
  return copy(data) as T;
}
