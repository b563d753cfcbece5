// What is printed: the checklist, the cards and the game on paper.
import { bounds, emblemName, sum, words, type Attachment, type KitOutput, type Table } from 'siegeworks/kit';
import { sizeOf } from './kinds.ts';
import type { MadeRow } from './set-out.ts';

const MOST_FACES_SHOWN = 6;

function checklist(rows: readonly MadeRow[]): Table {
  const lines = rows.flatMap(({ kind, made }) =>
    [...new Set(made.map(({ batch }) => batch.player))].map((player) => {
      const own = made.filter(({ batch }) => batch.player === player);
      const { batch, faces } = own[0]!;
      const whose =
        player === undefined ? '' : `, player ${player + 1}${batch.hasEmblem ? ` (${emblemName(player)})` : ''}`;
      const { width, height } = bounds(faces[0]!);
      const sides = [width, kind.shape === 'standee' ? kind.size.at(-1)! : height];
      const count = sum(own, (each) => each.batch.count);
      return [
        `□ ${kind.name}${whose}`,
        String(count),
        words.capitalised(kind.shape),
        ...sides.map((side) => ({ mm: Math.round(10 * side) / 10 })),
        kind.shape === 'card' ? 'Printed card' : batch.sheet.name,
      ];
    }),
  );
  return {
    title: 'Checklist of pieces',
    columns: ['Piece', 'How many', 'Shape', 'Width', 'Height', 'Material'],
    rows: lines,
  };
}

/** One file for each size. */
function decks(rows: readonly MadeRow[]): Attachment[] {
  const printed = rows.filter(({ made }) => made[0]?.card);
  return [...new Set(printed.map(({ kind }) => kind.size.join()))].map((size, at) => {
    const alike = printed.filter(({ kind }) => kind.size.join() === size);
    const cards = alike.flatMap(({ made }) => made.map(({ card }) => card!));
    const sides = cards.some(({ back }) => back) ? ', on both sides,' : '';
    return {
      kind: 'cards',
      fileName: at === 0 ? 'cards.pdf' : `cards-${at + 1}.pdf`,
      purpose: `The cards, to print at full size on card${sides} and trim at the marks.`,
      size: sizeOf(alike[0]!.kind),
      cards,
    };
  });
}

export function papers(rows: readonly MadeRow[]): KitOutput {
  const pieces = rows.flatMap(({ made }) =>
    made.map(({ batch: { label, count }, faces }) => ({ label, count, faces })),
  );
  const purpose = 'The same pieces on paper, at full size, to try the game before you cut it.';
  const rowPictures = rows.map(({ kind, made }) => {
    const [first = [], ...others] = made.slice(0, MOST_FACES_SHOWN).map(({ faces }) => faces);
    return { row: kind.row, faces: [...first, ...others.map((faces) => faces[0]!)].slice(0, MOST_FACES_SHOWN) };
  });
  if (pieces.length === 0) return { rowPictures };
  return {
    rowPictures,
    tables: [checklist(rows)],
    attachments: [...decks(rows), { kind: 'paper', fileName: 'print-and-play.pdf', purpose, pieces }],
  };
}
