export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

// Code that meets both points and other lists reads them with `at`. With `list[index]`, V8 converts every point that
// passes to the other lists' layout, in which each number is an object, and all later geometry is slower.
function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    const own = a.at(index);
    const other = b.at(index);
    if (!Object.is(own, other) && !sameData(own, other)) return false;
  }
  return true;
}

/**
 * Compares lists, maps and plain objects by what they hold, and anything else by identity. Every edit does this to
 * every part, and es-toolkit's `isEqual` takes several times as long over points.
 */
export function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && sameItems(a, b);
  if (a instanceof Map) return b instanceof Map && sameItems([...a], [...b]);
  if (!isRecord(a) || !isRecord(b)) return false;
  let unmatched = Object.keys(b).length;
  for (const key in a) {
    const other = b[key];
    if (!sameData(a[key], other) || (other === undefined && !(key in b))) return false;
    unmatched--;
  }
  return unmatched === 0;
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
    if (
      Array.isArray(value) &&
      value.length === 2 &&
      typeof value.at(0) === 'number' &&
      typeof value.at(1) === 'number'
    )
      return value.slice();
    let made = copies.get(value);
    if (made === undefined) copies.set(value, (made = copyInside(value)));
    return made;
  };
  return copy(data) as T;
}
