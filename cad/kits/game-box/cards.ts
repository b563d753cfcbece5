import type { Vector } from 'siegeworks/kit';

/** In mm, bare. */
const FORMATS: Readonly<Record<string, readonly [length: number, width: number]>> = {
  Standard: [88, 63],
  American: [87, 56],
  Euro: [92, 59],
  'Mini American': [63, 41],
  'Mini Euro': [68, 44],
  Square: [70, 70],
  Tarot: [120, 70],
  Large: [120, 80],
};
const BARE = 0.32;
/** What the roomier makes add to a card's length and width, and the thickness of card and sleeve together. */
const SLEEVE = { length: 4, width: 3.5, thickness: 0.65 };

/** By the name that a cell may give in place of a size. */
export const CARD_SIZES: ReadonlyMap<string, Vector> = new Map(
  Object.entries(FORMATS).flatMap(([name, [length, width]]): [string, Vector][] => [
    [name, [length, width, BARE]],
    [`${name} sleeved`, [length + SLEEVE.length, width + SLEEVE.width, SLEEVE.thickness]],
  ]),
);

const spelt = (name: string): string =>
  (
    name
      .toLowerCase()
      .replace(/poker/, 'standard')
      .replace(/bridge/, 'american')
      .match(/\p{L}+|\d/gu) ?? []
  )
    .filter((word) => !['card', 'cards', 'bare', 'unsleeved'].includes(word))
    .toSorted()
    .join();

export function findCardSize(typed: string): Vector | undefined {
  return [...CARD_SIZES].find(([name]) => spelt(name) === spelt(typed))?.[1];
}
