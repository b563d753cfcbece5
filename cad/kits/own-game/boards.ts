import {
  board,
  cached,
  drawBoard,
  error,
  layOutFaces,
  scale,
  sum,
  words,
  type BoardLayout,
  type Findings,
  type PieceFace,
  type Ring,
  type Size,
} from 'siegeworks/kit';
import { checkSide, listBatches, ofRow, slug, together, tooSmall, type Order, type Output } from './batch.ts';
import { faceAt, sizeOf, type Kind, type Side } from './kinds.ts';
import { countSpaces, type Layout } from './layouts.ts';
import { game } from './params.ts';
import { bothSides, footprint } from './pieces.ts';

const MOST_HELD = { frame: 400, recesses: 100 };

/** A board's layout, and what is left of its front for a title. */
export interface Plan {
  readonly layout: BoardLayout;
  readonly titles: Side;
  /** The row of each piece that it holds. */
  readonly held?: readonly number[];
}

/** Lists go to the spaces. A single picture or text does so only where some spaces are marked. */
function planSpaces({ front }: Kind, { pattern, marked }: Extract<Layout, { pattern: unknown }>): Plan {
  const isForSpaces = (list: readonly unknown[]): boolean => list.length > 1 || marked !== undefined;
  const side = (forSpaces: boolean): Side => ({
    pictures: isForSpaces(front.pictures) === forSpaces ? front.pictures : [],
    texts: isForSpaces(front.texts) === forSpaces ? front.texts : [],
  });
  const faces = new Map<number, PieceFace>();
  const all = Array.from({ length: countSpaces(pattern) }, (_, index) => index);
  const isNumbered = pattern.kind === 'track' && (marked !== undefined || front.texts.length < 2);
  if (isNumbered) for (const index of all) faces.set(index, { text: String(index + 1) });
  (marked ?? all).forEach((index, turn) => {
    const { picture, text } = faceAt(side(true), turn);
    if (marked ?? picture ?? text)
      faces.set(index, { picture, text: text ?? (marked ? undefined : faces.get(index)?.text) });
  });
  return { layout: { kind: 'spaces', pattern, faces }, titles: side(false) };
}

/** "5 Coins", "5 x Coin", "Coin x 5" or "Coin". */
function findHeld(typed: string, kinds: readonly Kind[]): { kind: Kind; count?: number } | undefined {
  const plain = (name: string): string => (slug(name) || name.toLowerCase()).replace(/e?s$|e$/, '');
  const named = (name = ''): Kind | undefined =>
    kinds.find((kind) => kind.name.toLowerCase() === name.toLowerCase()) ??
    kinds.find((kind) => plain(kind.name) === plain(name));
  const [, before, first, second, after] = /^(\d+) (?:[x×] )?(.+)$|^(.+?) [x×] ?(\d+)$/.exec(typed) ?? [];
  const kind = named(typed) ?? named(first ?? second);
  return kind && { kind, ...(!named(typed) && { count: Number(before ?? after) }) };
}

/** `players` counts the sets of a row that is for each player. */
export function planBoard(own: Kind, kinds: readonly Kind[], players: number): Plan | Findings {
  const { layout, front, at } = own;
  if (!layout) return { layout: { kind: 'plain' }, titles: front };
  if ('pattern' in layout) return planSpaces(own, layout);
  const others = kinds.filter(({ shape }) => shape !== 'board');
  const held = [];
  for (const name of layout.names) {
    const found = findHeld(name, others);
    if (!found)
      return error(
        `No usable row is named ${words.quoted(name)}.`,
        `Put commas between the names. It could hold: ${others
          .slice(0, 12)
          .map((kind) => kind.name)
          .join(', ')}.`,
        at.layout,
      );
    const { kind } = found;
    const all = kind.count * (kind.eachPlayer && !own.eachPlayer ? players : 1);
    held.push({
      kind,
      count: found.count ?? (layout.kind === 'frame' || (kind.eachPlayer && kind.shape !== 'card') ? all : 1),
    });
  }
  const total = sum(held, ({ count }) => count);
  if (total < 1 || total > MOST_HELD[layout.kind])
    return error(
      `It would hold ${total} pieces.`,
      `Give it 1 to ${MOST_HELD[layout.kind]}, like 5 ${held[0]!.kind.name}.`,
      at.layout,
    );
  const rows = held.flatMap(({ kind, count }) => Array<number>(count).fill(kind.row));
  if (layout.kind === 'recesses') {
    // A cutout with several pictures needs a recess that takes any of them.
    const outlineOf = (kind: Kind): Ring =>
      kind.shape === 'cutout'
        ? [...new Set(kind.front.pictures)].flatMap((picture) => footprint(kind, picture).outline)
        : footprint(kind).outline;
    return {
      layout: {
        kind: 'recesses',
        outlines: held.flatMap(({ kind, count }) => Array<Ring>(count).fill(outlineOf(kind))),
      },
      titles: front,
      held: rows,
    };
  }
  const { kind } = held[0]!;
  const odd = held.find(
    (one) =>
      !['hex', 'square', 'rectangle'].includes(one.kind.shape) ||
      one.kind.shape !== kind.shape ||
      one.kind.size.join() !== kind.size.join(),
  );
  if (odd)
    return error(
      `A frame holds hexagons, squares or rectangles of one size, and ${odd.kind.name} is not such.`,
      'Leave it out, or write “holds” for a recess of its own.',
      at.layout,
    );
  return {
    layout: { kind: 'frame', count: total, tile: kind.shape === 'hex' ? kind.size[0]! : sizeOf(kind) },
    titles: front,
    held: rows,
  };
}

/** `rooms` has the largest section for each of the order's owners. */
export const makeBoards = cached(
  (order: Order, { layout, titles, held = [] }: Plan, rooms: readonly Size[]): Output => {
    const { kind, fits, owners } = order;
    const outputs = listBatches(order, titles).map((batch): Output => {
      const { name, label, sheet } = batch;
      const face = cached(drawBoard)(layout, kind.size.length > 0 ? sizeOf(kind) : undefined, batch.front);
      if ('needs' in face) return tooSmall('That is too small for what it holds.', face.needs.width, face.needs.height);
      const backed = layout.kind === 'recesses';
      const behind = scale(backed ? { ...face.shape, holes: [] } : face.shape, -1, 1);
      const back = layOutFaces(behind, [batch.back]);
      const room = rooms[owners.findIndex(({ player }) => player === batch.player)]!;
      const one = board(name, sheet, face, {
        label,
        fits,
        room,
        backed,
        back: back.marks[0]!,
        parameters: [game.table],
      });
      if (!one)
        return {
          made: [],
          findings: error(
            `The sheets of ${sheet.name} are too small for any section of it.`,
            'List a larger sheet, or choose another material.',
            kind.at.size,
          ),
        };
      const holds = held.map((row, at) => ({ row, at: [...face.places![at]!, backed ? sheet.thickness : 0] as const }));
      return {
        made: [{ batch, one, holds, faces: bothSides(face.shape, face.marks, back.marks[0]!, sheet.id) }],
        findings: [checkSide(kind, 'front', face), checkSide(kind, 'back', back)],
      };
    });
    return ofRow(order, together(outputs), [kind.layout, layout]);
  },
  ({ stem }) => stem,
);
