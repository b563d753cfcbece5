import { box, cached, choice, combine, defineKit, error, failed, group, type Design } from 'siegeworks/kit';
import { contents, countsAsWritten, list, readContents, type Entry } from './contents.ts';
import { leaveOutFix, withoutLeftOut } from './leave-out.ts';

/** With fixed dividers, each thing is given a place of its own. */
const MOST_BETWEEN_DIVIDERS = 1500;

const { style } = group('box', 'Your game', {
  style: choice(
    'sliding',
    { ...box.lids, insert: 'Trays for a box that I own' },
    {
      label: 'Make',
      help: 'A new box with a lid that slides between rails or drops over it, or an insert for the game’s own box.',
    },
  ),
});
const params = box.params({ name: 'Game box', params: [] }, () => undefined, style);
const { leaveOut: _, ...shown } = params;

/** A preset's contents replace the user's, so what was said of those goes too. */
const AFRESH = { 'contents.table': null, 'contents.leaveOut': '', 'insert.pins': '' };

const BOARD_GAME = [
  '1 folded board: 240 x 160 x 8',
  '2 dice: 16 x 16 x 16',
  '60 coins: 22 x 22 x 2',
  ...['red', 'blue', 'green'].map((colour) => `15 ${colour} pieces: 16 x 16 x 10`),
].join('\n');

const SQUARE_GAME = [
  '1 folded board: 280 x 280 x 10',
  '50 coins: 20 x 20 x 2',
  '30 gems: 10 x 10 x 10',
  ...['red', 'blue', 'green', 'yellow'].map((colour) => `25 ${colour} pieces: 16 x 16 x 10`),
].join('\n');

function asBlocks(entries: readonly Entry[]): Design {
  const blocks = entries.map(({ name, count, size, isDeck }, row) => {
    // Decks and other things are numbered apart, as saved projects know them.
    const at = entries.slice(0, row).filter((entry) => entry.isDeck === isDeck).length;
    if (!isDeck) return { name: `item${at + 1}`, label: name, count, size, colour: box.colour(at, name) };
    const piles = box.deck(at === 0 ? 'cards' : `cards${at + 1}`, [size[0], size[1], count * size[2]]);
    return name === 'Cards' ? piles : { ...piles, label: name };
  });
  return combine(blocks.map((block) => box.standIn(block)));
}

export const gameBox = defineKit({
  id: 'game-box',
  name: 'Game box',
  summary: 'Trays for the cards and pieces of any game that you own, to fit its own box or a new one.',
  credit: 'A Siegeworks design.',
  params: { style, insert: box.insertParams, contents, list, box: shown },
  main: [style, box.insertParams.inside, contents.table, params.material],
  migrations: { countsAsWritten, boxDividers: box.keepDividers('sliding') },
  defaults: box.stock,
  presets: {
    original: { label: 'Small game', description: 'A deck of cards, dice, tokens and pawns.', values: AFRESH },
    'sleeved-deck': {
      description: '100 cards in sleeves, and nothing else.',
      values: {
        ...AFRESH,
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
        ...AFRESH,
        'box.style': 'lift-off',
        'contents.cards': 110,
        'contents.others': BOARD_GAME,
      },
    },
    insert: {
      description: 'Trays for a square box of the usual size. Measure your own before you cut.',
      values: {
        ...AFRESH,
        'box.style': 'insert',
        'insert.inside': '287 x 287 x 68',
        'contents.cards': 180,
        'contents.cardLength': 92,
        'contents.cardWidth': 66.5,
        'contents.cardThickness': 0.65,
        'contents.others': SQUARE_GAME,
      },
    },
  },
  build({ contents: { table } }, { get }) {
    const fault = !get.isSet(contents.table) && box.readList(get(list.others)).fault;
    if (fault) return error(fault, 'Write one line for each kind of thing, like “24 coins: 20 x 20 x 3”.', list.others);
    const read = cached(readContents)(table);
    // A box that lacked a row would be the wrong size.
    if (failed({ findings: read.findings })) return { findings: read.findings };
    const { items, findings: absences } = withoutLeftOut(read.items, get);
    const findings = [...read.findings, ...absences];
    if (items.length === 0)
      return error(
        'There is nothing to put in the box.',
        'Add a row to the table, or leave fewer out.',
        contents.table,
      );
    const isUsers = get.isSet(contents.table) || ![BOARD_GAME, SQUARE_GAME].includes(get(list.others));
    const listing = {
      key: contents.table.key,
      isUsers,
      leaveOut: (names: readonly string[]) => leaveOutFix(names, get),
    };
    if (get(style) === 'insert') return [{ findings }, box.insert(items, get, params, listing)];
    if (get(params.interior) === 'trays') return [{ findings }, box.around(combine(), get, params, { listing, items })];
    if (items.reduce((all, { count, isDeck }) => all + (isDeck ? 0 : count), 0) > MOST_BETWEEN_DIVIDERS) {
      const fix = { label: 'Use trays', changes: { [params.interior.key]: 'trays' } };
      const message = `The contents come to more than ${MOST_BETWEEN_DIVIDERS} things, which is too many for fixed dividers.`;
      return error(message, 'Use trays, or list a full bag as one thing.', { parameter: params.interior, fix });
    }
    return [{ findings }, box.around(asBlocks(items), get, params, { listing })];
  },
  joints: (_, { get }) => box.joints(get, params),
});
