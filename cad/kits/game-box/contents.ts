import {
  box,
  combine,
  count,
  follows,
  group,
  length,
  mm,
  phrase,
  readRows,
  table,
  tableOfCells,
  text,
  warning,
  words,
} from 'siegeworks/kit';
import type { BoxItem, Findings, Get, Migration, Row, TableData, Vector } from 'siegeworks/kit';
import { CARD_SIZES, findCardSize } from './cards.ts';

const KINDS = { cards: ['deck'], loose: ['heap', 'bag'], stack: ['stacked', 'pile'], 'on top': ['top', 'board'] };
const MOST = { rows: 200, count: 10_000, side: 1500, cardThickness: 4 };
const THINNEST = 0.05;

const isUntabled = (get: Get): boolean => !get.isSet(contents.table);
const quickly = { advanced: true, when: isUntabled };
const cardSide = { ...quickly, min: 20, max: 250, when: (get: Get): boolean => isUntabled(get) && get(list.cards) > 0 };

/** A short way to fill the table, until it is edited. */
export const list = group('contents', 'Your game', {
  cards: count(54, { ...quickly, help: 'How many cards the game has. They are the table’s first row.', max: 1500 }),
  cardLength: length(88, { ...cardSide, help: 'With its sleeve, if it has one. A playing card is 88 mm.' }),
  cardWidth: length(63, { ...cardSide, help: 'With its sleeve, if it has one. A playing card is 63 mm.' }),
  cardThickness: length(0.32, {
    ...cardSide,
    help: 'Measure the whole deck, lightly pressed, and divide by the number of cards. Sleeves about double it.',
    min: 0.1,
    max: MOST.cardThickness,
  }),
  others: text('5 dice: 16 x 16 x 16\n30 tokens: 20 x 20 x 3\n4 pawns: 30 x 15 x 15', {
    ...quickly,
    label: 'Everything else',
    help: 'One line for each row: how many, a name, a colon, and the size of one. Sizes are in mm unless you add a unit.',
    maxLength: 2000,
    multiline: true,
  }),
});

function listAsTable(get: Get): ReturnType<typeof tableOfCells> {
  const { cards, cardLength, cardWidth, cardThickness, others } = get(list);
  const row = (name: string, number: number, size: Vector, kind = ''): string[] => [
    name,
    String(number),
    size.join(' x '),
    kind,
    '',
  ];
  return tableOfCells([
    ['Name', 'Count', 'Size', 'Kind', 'Tray'],
    ...(cards > 0 ? [row('Cards', cards, [cardLength, cardWidth, cardThickness], 'cards')] : []),
    ...box.readList(others).entries.map((entry) => row(words.capitalised(entry.name), entry.count, entry.size)),
  ]);
}

const COLUMNS = {
  name: { required: true, aliases: ['item', 'component', 'thing'], help: 'Say what it is.' },
  count: { aliases: ['quantity', 'qty', 'number', 'how many'], help: 'How many there are. Empty is one.' },
  size: {
    required: true,
    holds: 'lengths',
    aliases: ['dimensions'],
    help: 'Give the size of one, like 20 x 20 x 3, or a card’s size by name. To measure the whole deck, write 91 x 66, deck 108.',
    suggestions: [
      ...[...CARD_SIZES].map(([value, size]) => ({ value, label: `${size.join(' × ')} mm` })),
      { value: 'Standard sleeved, deck 60', label: 'measure the whole deck, and write its thickness last' },
    ],
  },
  kind: { aliases: ['type'], help: 'How it is packed. Left empty, its size decides.', suggestions: Object.keys(KINDS) },
  tray: { help: 'Rows with the same word share a tray, which has that name.' },
} as const;
type Column = keyof typeof COLUMNS;

export const contents = group('contents', 'Your game', {
  table: table<Column>(COLUMNS, {
    label: 'Contents',
    help: 'A row for each kind of thing that goes in the box.',
    start: follows('the cards and everything else', listAsTable),
    maxRows: MOST.rows,
  }),
  leaveOut: text('', {
    label: 'Leave out',
    help: 'Rows to store elsewhere, one name on each line.',
    multiline: true,
    maxLength: 20_000,
    advanced: true,
  }),
});

/** `isDeck` where the user has said that it is cards, in so many words or by the way that it was measured. */
export type Entry = BoxItem & { readonly isDeck: boolean };

function readSize(row: Row<Column>, number: number): { size: Vector; isDeck: boolean } {
  const [, one = '', deck] = /^(.*?)(?:[\s,;]+(?:whole )?deck\b(?: of|:)?(.*))?$/is.exec(row.text('size'))!;
  const card = findCardSize(one);
  const sides = [...(card ?? row.lengths('size', one))];
  if (deck !== undefined) {
    const [thickness] = deck.trim() === '' ? sides.slice(card ? 3 : 2) : row.lengths('size', deck.trim());
    const isDoubled = deck.trim() !== '' && !card && sides.length !== 2;
    if (thickness === undefined || isDoubled)
      row.refuse(
        'size',
        'It needs a card’s length and width, and one thickness for the deck.',
        'Write it like 91 x 66, deck 108.',
      );
    sides[2] = thickness / Math.max(1, number);
  }
  if (sides.length !== 3)
    row.refuse(
      'size',
      'It needs a length, a width and a height.',
      'Write it like 20 x 20 x 3. For something round, give its diameter twice.',
    );
  if (sides.some((side) => side < THINNEST || side > MOST.side))
    row.refuse(
      'size',
      phrase`Each side must be from ${mm(THINNEST)} to ${mm(MOST.side)}.`,
      'Check its unit: a bare number is in mm.',
    );
  return { size: [sides[0]!, sides[1]!, sides[2]!], isDeck: card !== undefined || deck !== undefined };
}

function readEntry(row: Row<Column>): Entry {
  const oneLine = (column: Column): string => row.text(column).replaceAll(/\s+/g, ' ');
  const [name, number, given] = [oneLine('name'), row.count('count', 1), row.word('kind', KINDS)];
  if (number > MOST.count)
    row.refuse('count', `A row holds ${MOST.count} things at most.`, 'List a full bag as one thing.');
  if (row.text('count') === '' && /^\d+\s*x?\s|\(\d+\)|\bx\s*\d+$/i.test(name))
    row.refuse(
      'count',
      `It is empty, but ${words.quoted(name)} seems to hold a count.`,
      'Say here how many there are.',
    );
  const { size, isDeck } = readSize(row, number);
  const kind = given ?? (isDeck ? 'cards' : box.likelyKind(name, size));
  if (kind === 'cards' && number > 1 && Math.min(...size) > MOST.cardThickness)
    row.refuse(
      'size',
      phrase`No card is ${mm(Math.min(...size))} thick.`,
      'If you measured the whole deck, write it like 91 x 66, deck 108.',
    );
  if (kind === 'on top' && row.text('tray') !== '') {
    if (given) row.refuse('tray', 'What lies on top is in no tray.', 'Empty this cell, or change the kind.');
    return { name, count: number, size, kind: 'stack', tray: oneLine('tray'), isDeck: false };
  }
  return {
    name,
    count: number,
    size,
    kind,
    tray: oneLine('tray') || undefined,
    isDeck: kind === 'cards' && (isDeck || given !== undefined),
  };
}

export function readContents(data: TableData<Column>): ReturnType<typeof readRows<Column, Entry>> {
  const doubts: Findings[] = [];
  const { items, findings } = readRows(data, (row) => {
    const entry = readEntry(row);
    const isSeldomAlone = entry.kind === 'loose' || (entry.kind === 'cards' && entry.size[2] <= MOST.cardThickness);
    if (isSeldomAlone && row.text('count') === '')
      doubts.push(
        warning(
          `It is empty, so there is room for only one of ${words.quoted(entry.name)}.`,
          'Say how many there are.',
          row.at('count'),
        ),
      );
    return entry;
  });
  return { items: items.filter((item) => item.count > 0), findings: [...findings, ...combine(doubts).findings] };
}

/** Counts that did not begin their line as plain figures used to be taken for one. */
export const countsAsWritten: Migration = ({ values }) => {
  const saved = values[list.others.key];
  const misread: string[] = [];
  const lines = (typeof saved === 'string' ? saved : '').split('\n').map((line) => {
    const {
      entries: [entry],
      fault = '',
    } = box.readList(line);
    const before = /^\s*(\d+)\s*(?:[x×]\s+|\s)/.exec(line)?.[1];
    if (entry && entry.count !== Number(before ?? 1)) misread.push(words.quoted(line));
    const keptAsOne = `1 ${line}`;
    if (before !== undefined || !fault.includes('how many') || box.readList(keptAsOne).fault) return line;
    return keptAsOne;
  });
  if (misread.length === 0 && (typeof saved !== 'string' || lines.join('\n') === saved)) return undefined;
  const message = `The box was too small for ${words.list(misread)}, whose count was misread. It now has room for them all.`;
  return {
    set: { [list.others.key]: lines.join('\n') },
    ...(misread.length > 0 && { notice: { message, remedy: 'Export it again before you cut.' } }),
  };
};
