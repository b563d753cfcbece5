import { formatMoney } from '../../cad/base/units/format.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { choicesInWords } from '../../cad/project/order-params.ts';
import { Pages } from '../guide/pages.ts';
import { COLOURS, lineHeight, STYLES } from '../guide/styles.ts';
import { drawTable } from '../guide/table.ts';
import { paperFor, projectFont } from '../pdf/paper.ts';
import type { TextStyle } from '../pdf/typesetter.ts';

const MOST_LINES = { seller: 8, terms: 12 };

/** The user's own line breaks are kept while they fit; past that, the lines run on. */
function linesOf(pages: Pages, text: string, width: number, style: TextStyle, most: number): string[] {
  const typed = text.split('\n').filter((line) => line.trim() !== '');
  const kept = typed.flatMap((line) => pages.type.wrap(line, width, style));
  return kept.length <= most ? kept : pages.type.wrap(typed.join(' · '), width, style);
}

function drawLines(pages: Pages, lines: readonly string[], style: TextStyle): void {
  pages.lines(lines, [pages.left, pages.y], style);
  pages.y += lines.length * lineHeight(style);
}

/** The customer's page. It shows what they get and what they pay, and none of the seller's costs. */
export function writeQuote(evaluation: Evaluation, index: number): Promise<Uint8Array> {
  const { kit, project, quotes, orders, fields } = evaluation;
  const { customer, seller, terms, currency, items, postage, total } = quotes[index]!;
  const money = (amount: number): string => formatMoney(amount, currency);
  const numbered = (at: number): string => (items.length > 1 ? `${at + 1}. ` : '');
  const pages = new Pages(customer ? `Quote for ${customer}` : 'Quote', paperFor(project.units), projectFont(project));

  pages.pdf.box({ x: pages.left, y: pages.y, width: pages.width, height: 1.6 }, { fill: COLOURS.accent });
  pages.y += 8;
  const from = linesOf(pages, seller, 0.6 * pages.width, STYLES.body, MOST_LINES.seller);
  pages.lines(from, [pages.right, pages.y + 1], { ...STYLES.body, align: 'right' });
  pages.lines(['Quote'], [pages.left, pages.y], STYLES.title);
  pages.y += Math.max(lineHeight(STYLES.title), from.length * lineHeight(STYLES.body)) + 8;
  if (customer !== '') {
    drawLines(pages, ['For'], STYLES.label);
    pages.paragraph(customer, STYLES.subheading);
    pages.y += 6;
  }

  drawTable(pages, {
    columns: ['Item', 'Quantity', 'Each', 'Amount'],
    rows: [
      ...items.map(({ kits, each }, at) => [numbered(at) + kit.name, String(kits), money(each), money(each * kits)]),
      ...(postage > 0 ? [['Postage', '', '', money(postage)]] : []),
    ],
    total: ['Total', '', '', money(total)],
    rightAligned: [1, 2, 3],
  });
  pages.y += 6;

  const small = linesOf(pages, terms, pages.width, STYLES.body, MOST_LINES.terms);
  const choices = (orders[index]?.items ?? []).flatMap((item, at) =>
    choicesInWords(item, fields, project.units).map((choice) => numbered(at) + choice.join(': ')),
  );
  if (choices.length > 0) {
    drawLines(pages, ['As you chose'], STYLES.label);
    const lines = choices.flatMap((choice) => pages.type.wrap(choice, pages.width, STYLES.body));
    const room = Math.floor((pages.room - 6) / lineHeight(STYLES.body)) - small.length;
    drawLines(
      pages,
      lines.length <= room ? lines : [...lines.slice(0, Math.max(0, room - 1)), '… and the rest as in your order.'],
      STYLES.body,
    );
    pages.y += 6;
  }
  drawLines(pages, small, { ...STYLES.body, colour: COLOURS.muted });
  return pages.finish('');
}
