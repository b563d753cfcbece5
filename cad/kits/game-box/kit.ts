import { box, choice, combine, count, defineKit, error, group, length, text, words, type Get } from 'siegeworks/kit';

const COLOURS = ['#B5443C', '#3C6FB5', '#D9A62E', '#4E9160', '#7A5AA6', '#3B3B40'];

const cardSide = { min: 20, max: 250, when: (get: Get): boolean => get(contents.cards) > 0 };

const contents = group('contents', 'Contents', {
  cards: count(54, {
    help: 'How many cards the game has. List a deck of another size under “Everything else”, as one thing.',
    max: 1500,
  }),
  cardLength: length(88, { ...cardSide, help: 'With its sleeve, if it has one. A playing card is 88 mm.' }),
  cardWidth: length(63, { ...cardSide, help: 'With its sleeve, if it has one. A playing card is 63 mm.' }),
  cardThickness: length(0.32, {
    ...cardSide,
    help: 'Measure the whole deck, lightly pressed, and divide by the number of cards. Sleeves about double it.',
    min: 0.1,
    max: 4,
  }),
  others: text('5 dice: 16 x 16 x 16\n30 tokens: 20 x 20 x 3\n4 pawns: 30 x 15 x 15', {
    label: 'Everything else',
    help: 'One line for each compartment: how many, a name, a colon, and the size of one. Sizes are in mm unless you add a unit.',
    maxLength: 2000,
    multiline: true,
  }),
});

const { style } = group('box', 'Box', {
  style: choice('sliding', box.lids, {
    label: 'Lid',
    help: 'A sliding lid runs between rails. A lift-off lid drops over the box.',
  }),
});
const params = box.params({ name: 'Game box', params: [] }, style);
const { leaveOut: _, ...shown } = params;

export const gameBox = defineKit({
  id: 'game-box',
  name: 'Game box',
  summary: 'A box with a compartment for the cards, and for each kind of token, of any game that you own.',
  credit: 'A Siegeworks design.',
  params: { contents, box: shown },
  defaults: box.stock,
  presets: {
    original: { label: 'Small game', description: 'A deck of cards, dice, tokens and pawns.', values: {} },
    'sleeved-deck': {
      description: '100 cards in sleeves, and nothing else.',
      values: {
        'contents.cards': 100,
        'contents.cardLength': 92,
        'contents.cardWidth': 66.5,
        'contents.cardThickness': 0.65,
        'contents.others': '',
      },
    },
    'board-game': {
      description: 'A folded board that lies over the cards, dice and each player’s pieces.',
      values: {
        'box.style': 'lift-off',
        'contents.cards': 110,
        'contents.others': [
          '1 folded board: 250 x 250 x 8',
          '2 dice: 16 x 16 x 16',
          '60 coins: 22 x 22 x 2',
          ...['red', 'blue', 'green'].map((colour) => `15 ${colour} pieces: 16 x 16 x 10`),
        ].join('\n'),
      },
    },
  },
  build({ contents: { cards, cardLength, cardWidth, cardThickness, others } }, { get }) {
    const { entries, fault = cards + entries.length === 0 ? 'There is nothing to put in the box.' : '' } =
      box.readList(others);
    if (fault)
      return error(fault, 'Write one line for each kind of thing, like “24 coins: 20 x 20 x 3”.', contents.others);
    const things = [
      ...(cards > 0 ? [box.deck('cards', [cardLength, cardWidth, cards * cardThickness])] : []),
      ...entries.map(({ name, ...entry }, at) => ({
        ...entry,
        name: `item${at + 1}`,
        label: words.capitalised(name),
        colour: COLOURS[at % COLOURS.length]!,
      })),
    ];
    return box.around(combine(things.map((one) => box.standIn(one))), get, params, { listedIn: contents.others.key });
  },
  joints: (_, { get }) => box.joints(get, params),
});
