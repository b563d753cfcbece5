import type { Changes, StockSize, Value } from '../../base/params/types.ts';
import { sameValue } from '../../base/params/values.ts';
import { sameData } from '../../base/plain-data.ts';
import { isSameOffcut } from '../../shop/record/shelf.ts';
import { keysThatDiffer, only } from './keys.ts';
import type { Workshop } from './workshop.ts';

/** The items of `list` less those of `taken`, one for one. */
function less<T>(list: readonly T[], taken: readonly T[], isSame: (a: T, b: T) => boolean = sameData): T[] {
  const left = [...list];
  for (const item of taken) {
    const at = left.findIndex((other) => isSame(other, item));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function mergeLists<T>(
  known: readonly T[],
  from: readonly T[],
  to: readonly T[],
  isSame?: (a: T, b: T) => boolean,
): T[] {
  return [...less(known, less(from, to, isSame), isSame), ...less(to, from, isSame)];
}

const sizesIn = (value: Value): readonly StockSize[] => (Array.isArray(value) ? (value as StockSize[]) : []);

function mergeOffcuts(...lists: [known: Value, from: Value, to: Value]): StockSize[] {
  const [known, from, to] = lists.map((list) =>
    sizesIn(list).flatMap(({ count = 1, ...piece }) => Array.from({ length: count }, () => piece)),
  );
  const counted: (StockSize & { count: number })[] = [];
  for (const piece of mergeLists(known!, from!, to!, isSameOffcut)) {
    const twin = counted.find((other) => isSameOffcut(other, piece));
    if (twin) twin.count++;
    else counted.push({ ...piece, count: 1 });
  }
  return counted;
}

/** A size that is priced anew replaces the offer that was known for it. */
function mergeStock(known: Value, from: Value, to: Value): StockSize[] {
  const isSameOffer = (a: StockSize, b: StockSize): boolean =>
    a.width === b.width && a.height === b.height && a.pack === b.pack;
  const left = less(sizesIn(known), less(sizesIn(from), sizesIn(to)));
  const added = less(sizesIn(to), sizesIn(from)).filter(
    (size) => size.price !== undefined || !left.some((other) => isSameOffer(size, other)),
  );
  return [...left.filter((size) => !added.some((other) => isSameOffer(size, other))), ...added];
}

const linesIn = (value: Value): string[] => (typeof value === 'string' ? value.split('\n').filter(Boolean) : []);

/** What `known` becomes when a copy of it, which may be out of date, goes from `from` to `to`. Lists keep their other entries. */
export function mergeValue(key: string, known: Value, from: Value, to: Value): Value {
  if (sameValue(known, from) || sameValue(known, to)) return to;
  if (key === 'cost.supplies') return mergeLists(linesIn(known), linesIn(from), linesIn(to)).join('\n') || null;
  const isStock = key.endsWith('.stock') && known !== null && to !== null;
  if (!isStock && !key.endsWith('.offcuts')) return to;
  const merged = isStock ? mergeStock(known, from, to) : mergeOffcuts(known, from, to);
  return merged.length > 0 ? merged : null;
}

export function mergeValues(known: Changes, from: Changes, to: Changes, keys = keysThatDiffer(from, to)): Changes {
  const merged = keys.map(
    (key) => [key, mergeValue(key, known[key] ?? null, from[key] ?? null, to[key] ?? null)] as const,
  );
  return only({ ...known, ...Object.fromEntries(merged) }, () => true);
}

/** Makes in `known` only the changes between `from` and `to`, so that whatever else has changed since then stays. */
export function withDifference(known: Workshop, from: Workshop, to: Workshop): Workshop {
  const lasers = { ...known.lasers };
  for (const id of Object.keys({ ...from.lasers, ...to.lasers })) {
    if (sameData(from.lasers[id], to.lasers[id])) continue;
    lasers[id] = mergeValues(known.lasers[id] ?? {}, from.lasers[id] ?? {}, to.lasers[id] ?? {});
    if (!(id in to.lasers) && Object.keys(lasers[id]).length === 0) delete lasers[id];
  }
  const tools = sameData(from.tools, to.tools) ? known.tools : to.tools;
  return {
    laser: from.laser === to.laser ? known.laser : to.laser,
    lasers,
    values: mergeValues(known.values, from.values, to.values),
    sheets: [...new Set(mergeLists(known.sheets, from.sheets, to.sheets))],
    ...(tools && { tools }),
  };
}
