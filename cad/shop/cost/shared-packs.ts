import { sum } from 'd3-array';
import type { Values } from '../../base/params/types.ts';
import { areSoldAsOne } from '../../model/materials/identify.ts';
import { entryOf } from '../../model/materials/params.ts';
import type { Unrounded } from './lines.ts';
import { isSameSize } from './packs.ts';

/** One row of a price list may stand for two materials, as 6 mm and 1/4 in MDF. Their sheets then come from the same packs. */
export function withPacksShared(lines: readonly Unrounded[], values: Values): Unrounded[] {
  const isSamePack = (a: Unrounded, b: Unrounded): boolean =>
    a.packs?.of === b.packs!.of &&
    a.packs.price === b.packs!.price &&
    a.currency === b.currency &&
    isSameSize(a.stock!, b.stock!) &&
    areSoldAsOne(entryOf(values, a.stock!.material), entryOf(values, b.stock!.material));
  return lines.map((line, at) => {
    if (!line.packs) return line;
    const { packs, ...rest } = line;
    const earlier = lines.slice(0, at).filter((other) => isSamePack(other, line));
    const taken = sum(earlier, ({ quantity }) => quantity);
    const fromEarlierPack = Math.min(line.quantity, Math.ceil(taken / packs.of) * packs.of - taken);
    if (fromEarlierPack === 0) return line;
    const count = Math.ceil((line.quantity - fromEarlierPack) / packs.of);
    return { ...rest, fromEarlierPack, toPay: count * packs.price, ...(count > 0 && { packs: { ...packs, count } }) };
  });
}
