import { shoppingList } from '../../cad/shop/cost/shopping-list.ts';
import { describeOverruns } from '../../cad/shop/laser-time/bookings.ts';
import type { Attachment } from '../../cad/model/design/design.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { formatDuration, formatSize } from '../../cad/base/units/format.ts';
import { kitOf } from '../../cad/project/kit.ts';
import { projectValues } from '../../cad/project/params.ts';
import type { Load } from '../sheets/run.ts';
import { fileNameOf } from '../text.ts';
import type { Pages } from './pages.ts';
import { partList } from './part-list.ts';
import { drawSafety, gcodeAdvice } from './safety.ts';
import { COLOURS, STYLES } from './styles.ts';
import { suppliesOf } from './supplies.ts';
import { drawTable, heightToKeep } from './table.ts';
import { formatTotal } from '../../cad/shop/cost/totals.ts';

export function drawShoppingList(pages: Pages, { cost }: Evaluation): void {
  const { rows, hasPacksOrStock, totalLabel, total, toPay } = shoppingList(cost);
  const paying = (text: string): string[] => (hasPacksOrStock ? [text] : []);
  const each = cost.kits > 1 ? `${cost.kits} kits at ${formatTotal(cost, cost.kits)} each` : '';
  pages.section('Shopping list');
  drawTable(pages, {
    columns: ['Item', 'Size or detail', 'Quantity', hasPacksOrStock ? 'Job uses' : 'Amount', ...paying('To pay')],
    rows: rows.map(({ line, buy, ...row }) => [
      line.name,
      buy ? `${line.detail}: ${buy}` : line.detail,
      row.quantity,
      row.amount,
      ...paying(row.toPay),
    ]),
    total: [totalLabel, each, '', total, ...paying(toPay)],
    rightAligned: [2, 3, 4],
  });
  pages.paragraph(cost.basis, STYLES.small);
}

export function drawSupplies(pages: Pages, evaluation: Evaluation, loads: readonly Load[]): void {
  const rows = suppliesOf(evaluation, loads);
  if (rows.length === 0) return;
  pages.subheading('Also needed, and not in the total', heightToKeep(rows.length));
  drawTable(pages, { columns: ['Item', 'For'], rows });
}

/** What the laser does not make: printed and turned parts, and the folder's further files. */
export function drawOtherWork(
  pages: Pages,
  { design, quantities }: Evaluation,
  attachments: readonly Attachment[],
): void {
  const solids = new Map<string, string[]>();
  for (const part of design.parts) {
    if (part.kind !== 'solid' || part.process === 'bought') continue;
    const title = `${part.process === 'printed' ? 'To print in' : 'To turn from'} ${part.substance}`;
    const pieces = Array.from({ length: quantities.get(part.name) ?? 0 }, () => part.name);
    solids.set(title, [...(solids.get(title) ?? []), ...pieces]);
  }
  for (const [title, names] of solids) {
    pages.subheading(title);
    partList(pages, design, names).draw();
  }
  if (attachments.length > 0) {
    pages.subheading('Also in this folder', heightToKeep(attachments.length));
    drawTable(pages, {
      columns: ['File', 'Purpose'],
      rows: attachments.map((file) => [fileNameOf(file.fileName), file.purpose]),
    });
  }
}

export function drawWarnings(pages: Pages, { findings }: Evaluation): void {
  if (findings.length === 0) return;
  pages.section('Read this first', 25);
  for (const { severity, message, remedy } of findings) {
    pages.callout(message, remedy, severity === 'note' ? COLOURS.ink : COLOURS.warning);
  }
}

function drawBookings(pages: Pages, { time }: Evaluation): void {
  const booking = formatDuration(time.booking);
  if (time.bookings.length === 1 && time.tooLong.length === 0) {
    pages.paragraph(
      `The estimate is ${formatDuration(time.total)} of laser time, which fits one booking of ${booking}.`,
    );
    return;
  }
  const numbers = (sheets: readonly number[]): string => sheets.map((index) => index + 1).join(', ');
  pages.paragraph(
    `The estimate is ${formatDuration(time.total)} of laser time. In bookings of ${booking}, allowing ${formatDuration(time.changeover)} to change each sheet:`,
  );
  pages.bullets([
    ...time.bookings.map(
      (sheets, at) => `Booking ${at + 1}: ${sheets.length > 1 ? 'sheets' : 'sheet'} ${numbers(sheets)}.`,
    ),
    ...(time.tooLong.length > 0 ? [describeOverruns(time)] : []),
  ]);
}

function drawFitTestAdvice(pages: Pages, { job, project }: Evaluation): void {
  if (job.kind !== 'kit' || kitOf(project).joints(projectValues(project)).length === 0) return;
  pages.callout(
    'Cut the fit test first',
    'It takes a few minutes and a scrap of each sheet, and shows whether the joints will fit on this laser. In Siegeworks, ' +
      'press Fit test, cut it, and type in which of its joints fit best. Then export again, and use that new guide and its files.',
    COLOURS.ink,
  );
}

export function drawLaserAdvice(pages: Pages, evaluation: Evaluation): void {
  const { machine, project } = evaluation;
  pages.section('At the laser', 55);
  drawSafety(pages, machine);
  drawFitTestAdvice(pages, evaluation);
  pages.bullets([
    `These files are for the machine “${machine.name}”, with a bed of ${formatSize(machine.bed, project.units)}. ${machine.advice}`,
    'Measure each sheet with calipers, and compare it with the thickness on that sheet’s page of this guide. If yours differs, the joints will not fit: type it in and export again.',
    ...(machine.takesGcode
      ? gcodeAdvice(machine)
      : [
          'The colour of a line tells the laser whether to cut, score or engrave it. Check that the colours on each sheet’s page match your laser’s settings.',
        ]),
    ...(machine.source === 'diode' ? ['A diode laser cannot cut clear, mirror or blue acrylic.'] : []),
  ]);
  drawBookings(pages, evaluation);
}
