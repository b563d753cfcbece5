import {
  closed,
  dimension,
  hexagon,
  lettering,
  lying,
  place,
  scoreLines,
  tile,
  translate,
  words,
} from 'siegeworks/kit';
import type { Get, KitOutput, Mark, Point, Polyline } from 'siegeworks/kit';
import { fishBones, kraken, openSea, reef, seaStacks, treasureChest } from './art/seascapes.ts';
import { ringOfTiles, SEA_TILES } from './board.ts';
import { tileParams } from './params.ts';

/** One kind of sea tile's back. */
export interface Back {
  readonly hazard?: 'rocks' | 'kraken';
  readonly cards: number;
  readonly count: number;
}

/** Deals `total` tiles round the card counts, so that the first get any left over. */
function shareOut(total: number, cardCounts: readonly number[]): Back[] {
  return cardCounts.map((cards, index) => ({ cards, count: Math.ceil((total - index) / cardCounts.length) }));
}

export function dealBacks({ rocks, krakens, richest }: Record<'rocks' | 'krakens' | 'richest', number>): Back[] {
  const fromRichest = Array.from({ length: richest + 1 }, (_, index) => richest - index);
  const backs: Back[] = [
    ...shareOut(SEA_TILES - rocks - krakens, fromRichest).toReversed(),
    ...shareOut(rocks, richest > 1 ? [richest, richest - 1] : [1])
      .toReversed()
      .map((back): Back => ({ ...back, hazard: 'rocks' })),
    { hazard: 'kraken', cards: richest + 1, count: krakens },
  ];
  return backs.filter(({ count }) => count > 0);
}

function describe({ hazard, cards }: Back): string {
  const prize = cards === 0 ? 'no treasure' : words.count(cards, 'card');
  return hazard ? `${hazard === 'rocks' ? 'rocks' : 'the Kraken'} and ${prize}` : prize;
}

/** As a player sees it who has turned the tile over. */
export function backPicture({ hazard, cards }: Back, size: number): Polyline[] {
  const draw = hazard === 'kraken' ? kraken : hazard === 'rocks' ? reef : cards > 0 ? treasureChest : fishBones;
  const numeral = lettering(String(cards), { height: (hazard === 'kraken' ? 0.2 : 0.26) * size }).regions;
  return [
    ...draw(size),
    ...numeral
      .flatMap(({ outline, holes }) => [outline, ...holes])
      .map((ring) => translate(closed(ring), 0, -0.43 * size)),
  ];
}

export function tiles(get: Get): KitOutput {
  const { size, material } = get(tileParams);
  const dimensions = [dimension('Size', [0, -size / 2], [0, size / 2], 0.68 * size, tileParams.size)];
  const lay = (
    name: string,
    label: string,
    faces: { marks: Mark[]; back?: Mark[] },
    places: readonly Point[],
  ): KitOutput => {
    const one = tile(name, material, hexagon(size), { label, ...faces, dimensions, parameters: [tileParams] });
    return places.map(([x, y]) => place(one, lying([x, y, 0]), { explode: [0.25 * x, 0.25 * y, 0], step: 'board' }));
  };
  const backs = dealBacks(get(tileParams));
  const waves = scoreLines(openSea(size));
  const sea = [...ringOfTiles(2, size), ...ringOfTiles(3, size)];
  // Dealt to every thirteenth place, which scatters each kind over the board.
  const shuffled = sea.map((_, index) => sea[(13 * index) % SEA_TILES]!);
  return [
    lay('tile-rock', 'Rock tile', { marks: [scoreLines(seaStacks(size))] }, ringOfTiles(1, size)),
    backs.map((back) =>
      lay(
        `tile-sea-${back.hazard ? `${back.hazard}-` : ''}${back.cards}`,
        `Sea tile: ${describe(back)}`,
        { marks: [waves], back: [scoreLines(backPicture(back, size))] },
        shuffled.splice(0, back.count),
      ),
    ),
    {
      tables: [
        {
          title: 'Backs of the sea tiles',
          columns: ['The back shows', 'Tiles'],
          rows: backs.map((back) => [words.capitalised(describe(back)), String(back.count)]),
          note: 'The designer left this mix open; it is ours.',
        },
      ],
    },
  ];
}
