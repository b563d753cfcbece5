import type { Cell } from '../../cad/model/design.ts';
import type { Evaluation } from '../../cad/model/evaluation.ts';
import type { KitInfo } from '../../cad/model/kit.ts';
import { formatLength } from '../../cad/units/format.ts';
import { fitDrawing } from './drawing.ts';
import type { Pages } from './pages.ts';
import { STYLES } from './styles.ts';
import { drawTable, heightToKeep } from './table.ts';

export function drawReference(pages: Pages, { design: { drawings, tables }, project }: Evaluation): void {
  const fitted = drawings.map((drawing) => fitDrawing(pages, drawing));
  if (fitted[0]) pages.section('Drawings', fitted[0].height);
  for (const drawing of fitted) drawing.draw();
  if (tables[0]) pages.section('Tables', 11 + heightToKeep(tables[0].rows.length));
  const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : formatLength(cell.mm, project.units));
  for (const { title, columns, rows, note } of tables) {
    pages.subheading(title, heightToKeep(rows.length));
    drawTable(pages, { columns, rows: rows.map((row) => row.map(textOf)) });
    if (note) pages.paragraph(note, STYLES.small);
  }
}

/** On a page of their own, to be kept with the game. */
export function drawRules(pages: Pages, { rules, credit }: KitInfo): void {
  if (rules.length === 0) return;
  pages.section('How to play', Infinity);
  for (const { heading, points } of rules) {
    pages.subheading(heading);
    pages.bullets(points);
  }
  pages.skip(4);
  pages.paragraph(credit, STYLES.small);
}
