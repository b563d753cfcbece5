import {
  cached,
  count,
  group,
  roundedRectangle,
  sum,
  warning,
  words,
  type Card,
  type Get,
  type KitOutput,
  type Ring,
} from 'siegeworks/kit';
import { penOf, round } from './art/pen.ts';
import { CROWN, DOUBLOONS, GOBLET, PEARL_IN_SHELL, RUBY_GEM, type Painting } from './art/treasures.ts';
import { tileParams } from './params.ts';
import { dealBacks } from './tiles.ts';

/** The size that card sleeves are made for. */
const SIZE = { width: 63, height: 88 };
const MIDDLE = SIZE.width / 2;

function treasure(name: string, painting: Painting, cards: number, value: number) {
  const params = group(`cards.${name.toLowerCase()}`, 'Treasure cards', {
    count: count(cards, {
      label: `${name}: cards`,
      help: 'How many are in the deck. The game ends when the deck does.',
      max: 40,
    }),
    value: count(value, { label: `${name}: value`, help: 'The points that each is worth.', max: 99, advanced: true }),
  });
  return { name, painting, params };
}

const TREASURES = [
  treasure('Doubloons', DOUBLOONS, 12, 1),
  treasure('Pearl', PEARL_IN_SHELL, 10, 2),
  treasure('Goblet', GOBLET, 7, 3),
  treasure('Ruby', RUBY_GEM, 5, 5),
  treasure('Crown', CROWN, 2, 8),
] as const;

export const cardParams = TREASURES.map(({ params }) => params);

/** Mostly white, to spare ink, and with a margin that hides a wandering cut. */
function drawCard(name: string, painting: Painting, copies: number, value: number): Card {
  const layer = (colour: string, rings: readonly Ring[]): Card['art'][number] => ({
    colour,
    regions: rings.map((ring) => ({ outline: ring, holes: [] })),
  });
  const frame = (inset: number): Ring =>
    roundedRectangle(inset, inset, SIZE.width - 2 * inset, SIZE.height - 2 * inset, 6 - inset);
  const page = penOf(100, [0, SIZE.height]);
  const swell = (y: number): string => `M4 ${y} ${'q3.4375 4 6.875 0 '.repeat(8)}V82 q0 2 -2 2 H6 q-2 0 -2 -2 Z`;
  const picture = penOf(39, [MIDDLE, 44]);
  return {
    count: copies,
    art: [
      layer('#14506B', [frame(3.4)]),
      layer('#FFFFFF', [frame(4)]),
      layer('#CFE7EE', page.lines(swell(76))),
      layer('#8FC4D4', page.lines(swell(79.4))),
      layer('#E8B130', page.lines(round(MIDDLE, 44, 23.4), round(12.5, 12.5, 6.5), round(50.5, 12.5, 6.5))),
      layer('#FCEFC0', page.lines(round(12.5, 12.5, 5.6), round(50.5, 12.5, 5.6))),
      layer('#14506B', page.lines(round(MIDDLE, 44, 22.4))),
      ...painting.map(([colour, data]) => layer(colour, picture.lines(data))),
    ],
    texts: [
      ...[12.5, 50.5].map((x): Card['texts'][number] => ({ text: String(value), at: [x, 75.5], size: 7 })),
      { text: name, at: [MIDDLE, 16.2], size: 5.4 },
    ],
  };
}

export function cards(get: Get): KitOutput {
  const dealt = TREASURES.map((kind) => ({ ...kind, ...get(kind.params) })).filter((kind) => kind.count > 0);
  const deck = sum(dealt, (kind) => kind.count);
  const draws = sum(dealBacks(get(tileParams)), (back) => back.cards * back.count);
  const commonest = TREASURES[0].params.count;
  if (deck === 0)
    return warning(
      'There are no treasure cards to print.',
      'Put some cards in the deck, or use cards of your own.',
      commonest,
    );
  return [
    deck > draws &&
      warning(
        `The deck has ${words.count(deck, 'card')} but all the sea tiles together draw only ${draws}, so the game would never end.`,
        `Take ${words.count(deck - draws, 'card')} or more out of the deck, or make the dives richer.`,
        get(tileParams.richest) < 3 ? tileParams.richest : commonest,
      ),
    {
      attachments: [
        {
          kind: 'cards',
          fileName: 'treasure-cards.pdf',
          purpose: 'The treasure cards, to print at full size on card and trim at the marks.',
          size: SIZE,
          cards: dealt.map((kind) => cached(drawCard)(kind.name, kind.painting, kind.count, kind.value)),
        },
      ],
      tables: [
        {
          title: 'Treasure cards',
          columns: ['Treasure', 'Value', 'Cards'],
          rows: dealt.map((kind) => [kind.name, String(kind.value), String(kind.count)]),
          note: 'The designer left their number and values open; these are ours.',
        },
      ],
    },
  ];
}
