import { expect, test } from 'vitest';
import { writeCards } from './cards.ts';
import { readPdf } from './testing/pdf.ts';

const deck = (width: number, height: number, count: number) =>
  ({
    kind: 'cards',
    fileName: 'cards.pdf',
    purpose: 'Cards',
    size: { width, height },
    cards: [{ count, art: [], texts: [{ text: 'Złoto', at: [width / 2, height / 2], size: 5 }] }],
  }) as const;

test('each card is printed once, with cut marks a card apart', async () => {
  const pages = readPdf(await writeCards(deck(60, 90, 11), 'mm'));
  expect(pages.map(({ text }) => text.match(/Złoto/g)!.length)).toEqual([9, 2]);
  const uprights = [...pages[0]!.content.matchAll(/^(\S+) \S+ m \1 \S+ l$/gm)].map(([, x]) => Number(x));
  expect([...new Set(uprights)]).toEqual([15, 75, 135, 195]);
});

test('the paper is Letter for inches, and grows for a card that fits none', async () => {
  const [letter] = readPdf(await writeCards(deck(60, 80, 1), 'in'));
  expect(Math.min(letter!.width, letter!.height)).toBeCloseTo(215.9, 3);
  const [large] = readPdf(await writeCards(deck(300, 400, 1), 'mm'));
  expect(large!.width).toBeGreaterThan(300);
});
