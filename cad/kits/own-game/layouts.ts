// Reads the Layout cell of a board.
import { words, type Pattern, type Row } from 'siegeworks/kit';
import type { Column, Side } from './kinds.ts';

export type Layout =
  /** `marked` are the spaces that get the row's pictures and texts, where the cell names some. */
  | { readonly pattern: Pattern; readonly marked?: readonly number[] }
  /** Of other rows, each with any number that was written before it. */
  | { readonly kind: 'frame' | 'recesses'; readonly names: readonly string[] };

const GRIDS = {
  squares: /\b(?:squares?|grid)\b/,
  chequered: /\bche(?:qu|ck)er(?:ed|s|board)?\b/,
  points: /\bpoints\b/,
  hexes: /\bhex(?:es|agons?)?\b/,
};
const MOST = { side: 40, rings: 15, track: 500 };
const EXAMPLES =
  'Write it like 8 x 8 squares, 8 x 8 chequered, 9 x 9 points, 7 x 5 hexes, 37 hexes, track of 40, morris, frame for Forest, or holds 5 Coin.';

const hexesWithin = (rings: number): number => 1 + 3 * rings * (rings + 1);

export function countSpaces(pattern: Pattern): number {
  if ('columns' in pattern) return pattern.columns * pattern.rows;
  return pattern.kind === 'track' ? pattern.length : pattern.kind === 'morris' ? 24 : hexesWithin(pattern.rings);
}

function readPattern(row: Row<Column>, typed: string, listed: number): Pattern {
  const refuse = (message: string, remedy: string): never => row.refuse('layout', message, remedy);
  if (/^(?:nine men['’]?s )?morris$/.test(typed)) return { kind: 'morris' };
  const track = /^(?:(\d+)[ -](?:spaces? )?)?track(?: (?:of )?(\d+)(?: spaces)?)?$/.exec(typed);
  if (track) {
    const length = Number(track[1] ?? track[2] ?? listed);
    return length >= 2 && length <= MOST.track
      ? { kind: 'track', length }
      : refuse(`A track has 2 to ${MOST.track} spaces.`, 'Write it like track of 40.');
  }
  const kinds = (['chequered', 'points', 'hexes', 'squares'] as const).filter((kind) => GRIDS[kind].test(typed));
  const rest = kinds.reduce((left, kind) => left.replace(GRIDS[kind], ''), typed).replace(/\b(?:grid|of)\b/g, '');
  const [, across, up] = /^ *(\d+)(?: ?[x×*] ?(\d+))? *$/.exec(rest) ?? [];
  const [kind] = kinds;
  if (kind === 'hexes' && across && !up) {
    const sizes = Array.from({ length: MOST.rings }, (_, at) => hexesWithin(at + 1));
    const rings = sizes.indexOf(Number(across)) + 1;
    return rings > 0
      ? { kind: 'honeycomb', rings }
      : refuse(
          `${across} hexes do not make a large hexagon.`,
          `Use ${sizes.slice(0, 6).join(', ')} and so on, or rows like 7 x 5 hexes.`,
        );
  }
  if (!kind || !up) return refuse(`${words.quoted(row.text('layout'))} is not understood.`, EXAMPLES);
  const [columns, rows] = [Number(across), Number(up)];
  const isSound = Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MOST.side;
  return isSound
    ? { kind, columns, rows }
    : refuse(`A grid has 1 to ${MOST.side} spaces each way.`, 'Change its numbers.');
}

/** As in chess, from a1 at the near left; or by number, from 1. */
function readSpace(row: Row<Column>, name: string, pattern: Pattern): number {
  const [, letter, digits] = /^([a-z])?(\d+)$/.exec(name) ?? [];
  const [column, number] = [letter ? letter.charCodeAt(0) - 97 : 0, Number(digits)];
  const grid = 'columns' in pattern ? pattern : undefined;
  if (letter && grid && column < grid.columns && number >= 1 && number <= grid.rows)
    return (grid.rows - number) * grid.columns + column;
  if (!letter && number >= 1 && number <= countSpaces(pattern)) return number - 1;
  return row.refuse(
    'layout',
    `The board has no space ${words.quoted(name)}.`,
    grid ? 'Name it as in chess, from a1 at the near left.' : `Give its number, from 1 to ${countSpaces(pattern)}.`,
  );
}

/** A single board with a list of texts and no layout is a track. */
export function readLayout(row: Row<Column>, { texts, pictures }: Side): Layout | undefined {
  const cell = row.text('layout').replaceAll(/\s+/g, ' ');
  const [, frame, holds, names] = /^(?:(frame(?: for)?)|(holds|recess(?:es)?(?: for)?))\b:? ?(.*)$/i.exec(cell) ?? [];
  if (frame ?? holds) {
    const listed = names!
      .split(/[,;|+]/)
      .map((name) => name.trim())
      .filter(Boolean);
    if (listed.length === 0)
      row.refuse(
        'layout',
        'It does not say which pieces the board holds.',
        'Name their rows, like frame for Forest, Lake or holds 5 Coin, Leader.',
      );
    return { kind: frame ? 'frame' : 'recesses', names: listed };
  }
  if (cell === '' && (texts.length < 2 || row.count('count', 1) > 1)) return undefined;
  const [typed, spaces] = cell.toLowerCase().split(/[,;]? mark(?:ed|ing)?:? /);
  const pattern = readPattern(row, typed || 'track', texts.length);
  const marked = spaces
    ?.split(/[ ,;]+/)
    .filter(Boolean)
    .map((name) => readSpace(row, name, pattern));
  const room = marked?.length ?? countSpaces(pattern);
  for (const [column, { length }] of [
    ['text', texts],
    ['picture', pictures],
  ] as const) {
    if (length > room)
      row.refuse(
        column,
        `It lists ${length} for ${words.count(room, 'space')}.`,
        'Shorten the list, or change the layout.',
      );
  }
  return { pattern, ...(marked && { marked }) };
}
