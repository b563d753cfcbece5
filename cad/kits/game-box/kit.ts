import { InputError } from '../../base/input-error.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { capitalised } from '../../base/text/words.ts';
import { combineDesigns, type Design } from '../../model/design/design.ts';
import type { Kit } from '../../model/design/kit.ts';
import { addBox } from '../../components/box/build.ts';
import { boxParamsFor, LIDS, STYLE_KEY } from '../../components/box/params.ts';
import { deckOf, standIn, type StandIn } from '../../components/box/stand-in.ts';
import { boxJoints } from '../../components/box/with-box.ts';
import { BRICK_STOCK } from '../../components/bricks/stock.ts';
import { readContents } from './contents.ts';

const COLOURS = ['#B5443C', '#3C6FB5', '#D9A62E', '#4E9160', '#7A5AA6', '#3B3B40'];

const group = paramGroup('Contents');
const cards = group.count('contents.cards', {
  label: 'Cards',
  help: 'How many cards the game has. List a deck of another size under “Everything else”, as one thing.',
  default: 54,
  min: 0,
  max: 1500,
});
const cardSize = (key: string, label: string, help: string, usual: number, min: number, max: number): Param<number> =>
  group.length(`contents.${key}`, {
    label,
    help,
    default: usual,
    min,
    max,
    applies: (values) => values.get(cards) > 0,
  });

const contentParams = {
  cards,
  length: cardSize(
    'cardLength',
    'Card length',
    'With its sleeve, if it has one. A playing card is 88 mm.',
    88,
    20,
    250,
  ),
  width: cardSize('cardWidth', 'Card width', 'With its sleeve, if it has one. A playing card is 63 mm.', 63, 20, 250),
  thickness: cardSize(
    'cardThickness',
    'Card thickness',
    'Measure the whole deck, lightly pressed, and divide by the number of cards. Sleeves about double it.',
    0.32,
    0.1,
    4,
  ),
  others: group.text('contents.others', {
    label: 'Everything else',
    help: 'One line for each compartment: how many, a name, a colon, and the size of one. Sizes are in mm unless you add a unit.',
    default: '5 dice: 16 x 16 x 16\n30 tokens: 20 x 20 x 3\n4 pawns: 30 x 15 x 15',
    maxLength: 2000,
    multiline: true,
  }),
};

const style = paramGroup('Box').choice(STYLE_KEY, LIDS, {
  label: 'Lid',
  help: 'A sliding lid runs between rails. A lift-off lid drops over the box.',
  default: 'sliding',
});
const params = boxParamsFor({ name: 'Game box', params: [] }, style);
const { leaveOut: _, ...shown } = params;

function contentsOf(values: Values): StandIn[] {
  const { length, width, thickness, others } = contentParams;
  const pile = values.get(cards) * values.get(thickness);
  const keys = [cards, length, width, thickness].map(({ key }) => key);
  const deck = pile > 0 ? [deckOf('cards', [values.get(length), values.get(width), pile], keys)] : [];
  const listed = readContents(values.get(others)).map(({ name, count, size }, at) => ({
    name: `item${at + 1}`,
    label: capitalised(name),
    size,
    count,
    colour: COLOURS[at % COLOURS.length]!,
    parameters: [others.key],
  }));
  if (deck.length + listed.length === 0) throw new InputError('There is nothing to put in the box.');
  return [...deck, ...listed];
}

function build(values: Values): Design {
  try {
    const contents = combineDesigns(...contentsOf(values).map((one) => standIn(one)));
    return addBox(contents, values, {
      params,
      style: values.get(style),
      hasRules: false,
      isForOthers: true,
      contentsKey: contentParams.others.key,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remedy = 'Write one line for each kind of thing, like “24 coins: 20 x 20 x 3”.';
    const parameter = contentParams.others.key;
    return combineDesigns({ findings: [{ severity: 'error', message: error.message, remedy, parameter }] });
  }
}

export const gameBox: Kit = {
  id: 'game-box',
  name: 'Game box',
  summary: 'A box with a compartment for the cards, and for each kind of token, of any game that you own.',
  credit: 'A Siegeworks design.',
  rules: [],
  presets: [
    { id: 'original', label: 'Small game', description: 'A deck of cards, dice, tokens and pawns.', changes: {} },
    {
      id: 'sleeved-deck',
      label: 'Sleeved deck',
      description: '100 cards in sleeves, and nothing else.',
      changes: {
        'contents.cards': 100,
        'contents.cardLength': 92,
        'contents.cardWidth': 66.5,
        'contents.cardThickness': 0.65,
        'contents.others': '',
      },
    },
    {
      id: 'board-game',
      label: 'Board game',
      description: 'A folded board that lies over the cards, dice and each player’s pieces.',
      changes: {
        [STYLE_KEY]: 'lift-off',
        'contents.cards': 110,
        'contents.others': [
          '1 folded board: 250 x 250 x 8',
          '2 dice: 16 x 16 x 16',
          '60 coins: 22 x 22 x 2',
          ...['red', 'blue', 'green'].map((colour) => `15 ${colour} pieces: 16 x 16 x 10`),
        ].join('\n'),
      },
    },
  ],
  params: [...Object.values<Param>(contentParams), ...Object.values<Param>(shown)],
  defaults: BRICK_STOCK,
  build,
  joints: (values) => boxJoints(values, params),
};
