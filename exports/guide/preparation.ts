import { isMade } from '../../cad/model/design/part.ts';
import { shoppingList } from '../../cad/shop/cost/shopping-list.ts';
import { describeOverruns } from '../../cad/shop/laser-time/bookings.ts';
import { numbered, sheetNumber } from '../../cad/shop/stock/numbers.ts';
import { handwork, MINUTES } from '../../cad/model/design/handwork.ts';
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
import { suppliesOf, toolsOf } from './supplies.ts';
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
  const uses = new Map<string, string[]>();
  for (const [item, use] of [...toolsOf(evaluation, loads), ...suppliesOf(evaluation, loads)])
    uses.set(item, [...(uses.get(item) ?? []), use]);
  if (uses.size === 0) return;
  pages.subheading('Tools and supplies, not in the total', heightToKeep(uses.size));
  drawTable(pages, { columns: ['Item', 'For'], rows: [...uses].map(([item, all]) => [item, all.join('; ')]) });
}

export function drawHours(pages: Pages, { job, design, time, cost }: Evaluation): void {
  if (job.kind !== 'kit') return;
  const { work, drying } = handwork(design);
  const roughly = (minutes: number): string => `about ${formatDuration(15 * 60 * Math.ceil(minutes / 15))}`;
  pages.subheading('Time to allow', 24);
  pages.facts([
    ...(time.left > 0 ? [['At the laser', `about ${formatDuration(time.left)}`] as const] : []),
    ['Work by hand', roughly(work * cost.kits)],
    ['Waiting for it to dry', drying > 0 ? roughly(drying) : 'None'],
  ]);
  const waits = ` Glue gets ${MINUTES.glueDries} minutes before it is built on, and paint ${MINUTES.coatDries}. Leave both overnight before you play.`;
  pages.paragraph(`The work is a rough allowance for each step and piece.${drying > 0 ? waits : ''}`, STYLES.small);
}

/** What the laser does not make: printed and turned parts, and the folder's further files. */
export function drawOtherWork(
  pages: Pages,
  { design, quantities }: Evaluation,
  attachments: readonly Attachment[],
): void {
  const solids = new Map<string, string[]>();
  for (const part of design.parts) {
    if (part.kind !== 'solid' || !isMade(part)) continue;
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

function drawTime(pages: Pages, { time, layout }: Evaluation): void {
  const numbers = (sheets: readonly number[]): string =>
    numbered(
      'sheet',
      sheets.map((index) => sheetNumber(layout, index)),
    );
  const cut = layout.sheets.flatMap((sheet, index) => (sheet.cut ? [index] : []));
  const done = cut.length > 0 ? `You have cut ${numbers(cut)}, which this guide leaves out. ` : '';
  const estimate = `${done}The estimate${done && ' for the rest'} is ${formatDuration(time.left)} of laser time`;
  const booking = formatDuration(time.booking);
  if (!time.isBooked) return pages.paragraph(`${estimate}.`);
  if (time.bookings.length === 1 && time.tooLong.length === 0)
    return pages.paragraph(`${estimate}, which fits one booking of ${booking}.`);
  pages.paragraph(
    `${estimate}. In bookings of ${booking}, allowing ${formatDuration(time.changeover)} to change each sheet:`,
  );
  pages.bullets([
    ...time.bookings.map((sheets, at) => `Booking ${at + 1}: ${numbers(sheets)}.`),
    ...(time.tooLong.length > 0 ? [describeOverruns(time, layout)] : []),
  ]);
}

function drawRecovery(pages: Pages, { job, machine }: Evaluation): void {
  if (job.kind !== 'kit') return;
  pages.subheading('If a sheet fails', 25);
  pages.bullets([
    'Do not move it. Press each piece lightly to see which are not cut through.',
    'In Siegeworks, open the sheet in Sheets, choose “Some pieces failed”, and click those pieces. You get a file for them alone, or from the first of them on, or for one more pass. Run it from the same origin.',
    `On the command line, add --sheet N to export, with --only, --from or --extra-pass. Name a piece by its letter here${machine.takesGcode ? ', or by its “piece” comment in the G-code' : ''}.`,
    'Outlines are cut last. If the laser stopped among them, start from the piece that it was on. If it stopped sooner, run the whole file again.',
    'If the sheet has moved, or a piece is burnt, choose a re-cut on an offcut instead.',
  ]);
}

function drawFitTestAdvice(pages: Pages, { job, project, time }: Evaluation): void {
  if (job.kind !== 'kit' || time.left < time.total || kitOf(project).joints(projectValues(project)).length === 0)
    return;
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
    'Measure each sheet with calipers, and compare it with the thickness on that sheet’s page of this guide. If yours differs, the joints will not fit: type it in and export again. First tick off in Sheets those that you have cut. Each piece stays on its sheet if it still fits.',
    ...(machine.takesGcode
      ? gcodeAdvice(machine)
      : [
          'The colour of a line tells the laser whether to cut, score or engrave it. Check that the colours on each sheet’s page match your laser’s settings.',
        ]),
    ...(machine.source === 'diode' ? ['A diode laser cannot cut clear, mirror or blue acrylic.'] : []),
  ]);
  drawTime(pages, evaluation);
  drawRecovery(pages, evaluation);
}
