import { ringsOf } from '../cad/base/geometry/measure.ts';
import type { Point, Size } from '../cad/base/geometry/types.ts';
import type { FontFile } from '../cad/base/params/types.ts';
import type { Attachment, Card } from '../cad/model/design/design.ts';
import { formatSize } from '../cad/base/units/format.ts';
import type { LengthUnit } from '../cad/base/units/units.ts';
import { Pdf, type Box } from './pdf/document.ts';
import { paperFor } from './pdf/paper.ts';
import { Typesetter } from './pdf/typesetter.ts';

/** Room round the cards for cut marks, inside what a printer can reach. */
const MARGIN = 12;
const MARK = { gap: 1.5, length: 4.5 };

interface Grid {
  readonly page: Size;
  readonly columns: number;
  readonly rows: number;
}

/** Upright or on its side, whichever holds more. A card too large for the paper gets a page to suit it. */
function gridFor(card: Size, paper: Size): Grid {
  const on = (width: number, height: number): Grid => ({
    page: { width, height },
    columns: Math.floor((width - 2 * MARGIN) / card.width + 1e-9),
    rows: Math.floor((height - 2 * MARGIN) / card.height + 1e-9),
  });
  const grids = [
    on(paper.width, paper.height),
    on(paper.height, paper.width),
    on(card.width + 2 * MARGIN, card.height + 2 * MARGIN),
  ];
  return grids.reduce((best, grid) => (grid.columns * grid.rows > best.columns * best.rows ? grid : best));
}

/** Outside the block of cards, in line with each cut, so that none is left on a card. */
function cutMarks({ x, y, width, height }: Box, card: Size): Point[][] {
  const cuts = (start: number, length: number, step: number): number[] =>
    Array.from({ length: Math.round(length / step) + 1 }, (_, cut) => start + cut * step);
  const reaches = (start: number, length: number): number[][] => [
    [start - MARK.gap, start - MARK.gap - MARK.length],
    [start + length + MARK.gap, start + length + MARK.gap + MARK.length],
  ];
  return [
    ...cuts(x, width, card.width).flatMap((at) =>
      reaches(y, height).map((ends) => ends.map((end): Point => [at, end])),
    ),
    ...cuts(y, height, card.height).flatMap((at) =>
      reaches(x, width).map((ends) => ends.map((end): Point => [end, at])),
    ),
  ];
}

function drawCard(pdf: Pdf, type: Typesetter, card: Pick<Card, 'art' | 'texts'>, [left, bottom]: Point): void {
  const onPage = ([x, y]: Point): Point => [left + x, bottom - y];
  for (const { colour, regions } of card.art) {
    for (const region of regions)
      pdf.shapes(
        ringsOf(region).map((ring) => ring.map(onPage)),
        { fill: colour },
      );
  }
  for (const { text, at, size } of card.texts) {
    // Half the height of Inter's capitals, to centre the text on its point.
    type.write(text, onPage([at[0], at[1] - 0.364 * size]), { size, bold: true, align: 'centre', colour: '#1d1a17' });
  }
}

/** Draws one card or leaf, given its top left corner on the page. */
export type Leaf = (corner: Point) => void;

/** Sets leaves of one size on pages, edge to edge so that one cut serves two, with a line of advice under them. */
export function setOnPages(
  pdf: Pdf,
  type: Typesetter,
  leaves: readonly Leaf[],
  size: Size,
  paper: Size,
  note: string,
  /** One for each leaf. Each page is then followed by its back, as it lies once turned from left to right. */
  backs: readonly Leaf[] = [],
): void {
  const { page, columns, rows } = gridFor(size, paper);
  const [waiting, behind] = [[...leaves], [...backs]];
  const [x, y] = [(page.width - columns * size.width) / 2, (page.height - rows * size.height) / 2];
  pdf.printTrueSize();
  do {
    const onThisPage = waiting.splice(0, columns * rows);
    pdf.addPage(page);
    onThisPage.forEach((draw, at) =>
      draw([x + (at % columns) * size.width, y + Math.floor(at / columns) * size.height]),
    );
    const block = { x, y, width: columns * size.width, height: Math.ceil(onThisPage.length / columns) * size.height };
    pdf.lines(cutMarks(block, size), { stroke: '#000000', width: 0.15 });
    type.write(note, [page.width / 2, y + block.height + 8.5], { size: 2.4, colour: '#6b655c', align: 'centre' });
    if (backs.length === 0) continue;
    pdf.addPage(page);
    behind.splice(0, columns * rows).forEach((draw, at) => {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      draw([x + (columns - 1 - column) * size.width, y + row * size.height]);
    });
  } while (waiting.length > 0);
}

/** Pages of cards at true size. */
export function writeCards(
  deck: Extract<Attachment, { kind: 'cards' }>,
  units: LengthUnit,
  font?: FontFile,
): Promise<Uint8Array> {
  const { size } = deck;
  const pdf = new Pdf(deck.purpose);
  const type = new Typesetter(pdf, font);
  const cards = deck.cards.flatMap((card) => Array<Card>(card.count).fill(card));
  const leaf =
    (face: Card['back']): Leaf =>
    ([x, y]) =>
      face && drawCard(pdf, type, face, [x, y + size.height]);
  const backs = cards.some(({ back }) => back) ? cards.map(({ back }) => leaf(back)) : [];
  const { page } = gridFor(size, paperFor(units));
  const sides =
    backs.length > 0 ? ` on both sides, turning on the ${page.width > page.height ? 'short' : 'long'} edge,` : '';
  const note = `Print at actual size${sides} and cut between the marks. Each card is ${formatSize(size, units)}.`;
  setOnPages(pdf, type, cards.map(leaf), size, paperFor(units), note, backs);
  return pdf.finish();
}
