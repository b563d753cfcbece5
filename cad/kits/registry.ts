import { InputError } from '../input-error.ts';
import type { Kit } from '../model/kit.ts';
import { didYouMean, quoted } from '../text/suggest.ts';

export const KITS: readonly Kit[] = [];

export function findKit(id: string): Kit {
  const kit = KITS.find((candidate) => candidate.id === id);
  if (kit) return kit;
  const ids = KITS.map((known) => known.id);
  throw new InputError(`There is no kit ${quoted(id)}.${didYouMean(id, ids)} The kits are ${ids.join(', ')}.`);
}
