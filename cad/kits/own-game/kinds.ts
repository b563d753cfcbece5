// Reads each row of the table as a kind of piece.
import {
  mm,
  phrase,
  warning,
  words,
  type About,
  type Artwork,
  type Findings,
  type Get,
  type Material,
  type PieceFace,
  type Row,
  type Size,
} from 'siegeworks/kit';
import { readLayout, type Layout } from './layouts.ts';
import { SHAPES } from './params.ts';

export type Column =
  | 'name'
  | 'shape'
  | 'size'
  | 'count'
  | 'eachPlayer'
  | 'picture'
  | 'text'
  | 'backPicture'
  | 'backText'
  | 'layout'
  | 'material';
type ShapeName = keyof typeof SHAPES;

/** The lists of one side, which the pieces take in turn. */
export interface Side {
  readonly pictures: readonly (Artwork | undefined)[];
  readonly texts: readonly string[];
}

export interface Kind {
  readonly row: number;
  readonly name: string;
  readonly shape: ShapeName;
  /** One length or two. None for a board that sizes itself. */
  readonly size: readonly number[];
  readonly count: number;
  readonly eachPlayer: boolean;
  readonly sheet: Material | undefined;
  readonly front: Side;
  readonly back: Side;
  readonly layout: Layout | undefined;
  /** For findings about its cells. */
  readonly at: Readonly<Record<Column, About>>;
  readonly doubts: readonly Findings[];
}

const COLUMNS: readonly Column[] = [
  'name',
  'shape',
  'size',
  'count',
  'eachPlayer',
  'picture',
  'text',
  'backPicture',
  'backText',
  'layout',
  'material',
];
const [SMALLEST, LARGEST, LONGEST_NAME] = [4, 2000, 60];
const ONE_LENGTH: Partial<Record<ShapeName, string>> = {
  circle: 'diameter',
  square: 'side',
  hex: 'width across its flats',
  meeple: 'height',
  die: 'side',
};

export const faceAt = ({ pictures, texts }: Side, turn: number): PieceFace => ({
  picture: pictures[turn % pictures.length],
  text: texts[turn % texts.length] || undefined,
});

export const sizeOf = ({ size: [width = 0, height = width] }: Kind): Size => ({ width, height });

function readSize(row: Row<Column>, shape: ShapeName, layout: Layout | undefined): number[] {
  if (layout && 'names' in layout && /^auto(?:matic)?$/i.test(row.text('size'))) return [];
  const size = row.lengths('size');
  const single = ONE_LENGTH[shape];
  if (single ? new Set(size).size > 1 : size.length > 2) {
    row.refuse(
      'size',
      `A ${shape} cannot be ${words.quoted(row.text('size'))}.`,
      single ? `Give only its ${single}.` : 'Give its width and height, like 63 x 88. Its thickness is its sheet’s.',
    );
  }
  if (size.length < 2 && (shape === 'rectangle' || shape === 'card'))
    row.refuse('size', `A ${shape} needs two lengths.`, 'Write it like 63 x 88.');
  const stray = size.find((side) => side < SMALLEST || side > LARGEST);
  if (stray !== undefined) {
    row.refuse(
      'size',
      phrase`${mm(stray)} is too ${stray < SMALLEST ? 'small' : 'large'}.`,
      phrase`Use ${mm(SMALLEST)} to ${mm(LARGEST)}. A bare number is in mm, so write inches like 2 in.`,
    );
  }
  return single ? size.slice(0, 1) : size;
}

export function readKind(row: Row<Column>, get: Get): Kind {
  const name = row.text('name').replaceAll(/\s+/g, ' ');
  if (name.length > LONGEST_NAME) row.refuse('name', 'It is too long.', `Keep it to ${LONGEST_NAME} characters.`);
  const shape = row.word('shape', SHAPES)!;
  const front = { pictures: row.pictures('picture'), texts: row.list('text') };
  const back = { pictures: row.pictures('backPicture'), texts: row.list('backText') };
  if (shape !== 'board' && row.text('layout') !== '')
    row.refuse('layout', `A ${shape} has no layout.`, 'Empty the cell, or make the shape a board.');
  if (shape === 'cutout' && row.text('picture') === '')
    row.refuse(
      'picture',
      'A cutout is cut to its picture’s outline, and this has none.',
      'Name a picture, or choose another shape.',
    );
  const layout = shape === 'board' ? readLayout(row, front) : undefined;

  const lists = { picture: front.pictures, text: front.texts, backPicture: back.pictures, backText: back.texts };
  // The front's lists go to a die's faces, or to a board's spaces.
  const forFaces = shape === 'die' || (layout && 'pattern' in layout) ? ['picture', 'text'] : [];
  const inTurn = (Object.keys(lists) as (keyof typeof lists)[]).filter((column) => !forFaces.includes(column));
  const count = row.count('count', Math.max(1, ...inTurn.map((column) => lists[column].length)));
  for (const column of shape === 'die' ? (Object.keys(lists) as (keyof typeof lists)[]) : []) {
    const { length } = lists[column];
    if (length > 0 && inTurn.includes(column))
      row.refuse(column, 'A die has no back.', 'List its six faces under Picture or Text.');
    if (length > 0 && 6 % length !== 0)
      row.refuse(
        column,
        `A die has 6 faces, and this lists ${length}.`,
        'List all six. For a blank face, leave its place empty, like 1|2|3|4||.',
      );
  }
  const doubts = inTurn
    .filter((column) => count > 0 && lists[column].length > count)
    .map((column) =>
      warning(
        `It lists ${lists[column].length} for ${words.count(count, 'piece')}, so the rest are not made.`,
        'Raise the count, or leave it empty.',
        row.at(column),
      ),
    );
  return {
    row: row.number,
    name,
    shape,
    size: readSize(row, shape, layout),
    count,
    eachPlayer: row.yes('eachPlayer'),
    sheet: row.material('material', get),
    front,
    back,
    layout,
    at: Object.fromEntries(COLUMNS.map((column) => [column, row.at(column)])) as Kind['at'],
    doubts: [
      ...doubts,
      ...(shape === 'card' && row.text('material') !== ''
        ? [
            warning(
              'Cards are printed, so this is not used.',
              'To cut them from it, make the shape a rectangle.',
              row.at('material'),
            ),
          ]
        : []),
    ],
  };
}
