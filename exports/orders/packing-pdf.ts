import type { PointMap } from '../../cad/base/geometry/transform.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { choicesInWords } from '../../cad/project/order-params.ts';
import { sheetNumber } from '../../cad/shop/stock/numbers.ts';
import { contentsOf } from '../../cad/shop/toolpaths/passes.ts';
import { traceOrders } from '../../cad/shop/orders/trace.ts';
import type { OrderContents } from '../../cad/shop/orders/types.ts';
import { Pages } from '../guide/pages.ts';
import { baselineAt, COLOURS, STYLES } from '../guide/styles.ts';
import { drawTable } from '../guide/table.ts';
import { paperFor, projectFont } from '../pdf/paper.ts';
import { describeKits, packingLists, type Packed } from './contents.ts';
import { placementMap } from '../../cad/shop/stock/placed.ts';

/** Pale enough to print a number on. They repeat, so the number is what counts. */
const TINTS = ['#fbd9a5', '#bfe0f5', '#c9e8c0', '#f5c6cf', '#dccdf0', '#f6f0a8', '#b9e6de', '#e3d2c0'];
const TALLEST_MAP = 200;
const NUMBER = { size: 2.4, bold: true, colour: COLOURS.ink, align: 'centre' } as const;

function drawList(
  pages: Pages,
  evaluation: Evaluation,
  order: OrderContents,
  number: number,
  list: readonly Packed[],
): void {
  if (number > 1) pages.turn();
  pages.section(`Order ${number}: ${order.name}`);
  for (const line of order.note?.split('\n') ?? []) pages.paragraph(line);
  for (const item of order.items) {
    pages.paragraph(describeKits(item.kits, evaluation), STYLES.strong);
    const choices = choicesInWords(item, evaluation.fields, evaluation.project.units);
    if (choices.length > 0) pages.bullets(choices.map((choice) => choice.join(': ')));
  }
  drawTable(pages, {
    columns: ['Item', 'Count', 'From', 'Packed'],
    rows: list.map(({ label, count, from }) => [label, String(count), from, '[    ]']),
    rightAligned: [1, 3],
  });
  const ownSteps = order.items.flatMap((item) => item.ownSteps);
  if (ownSteps.length === 0) return;
  pages.subheading('Where its assembly differs from the guide');
  pages.bullets(
    ownSteps.map(
      ({ title, text, supplies = [] }) =>
        `${title}. ${text}${supplies.length > 0 ? ` You need: ${supplies.join('; ')}.` : ''}`,
    ),
  );
}

function drawMap(pages: Pages, evaluation: Evaluation, index: number, owners: readonly (number | undefined)[]): void {
  const { layout, orders } = evaluation;
  const { width, height, placements } = layout.sheets[index]!;
  const { material, cutShapes } = contentsOf(evaluation, layout.sheets[index]!);
  const scale = Math.min(pages.width / width, TALLEST_MAP / height, 0.6);
  const here = [...orders.keys()].filter((owner) => owners.includes(owner));
  const key = here.map((owner) => `${owner + 1}\u00a0${orders[owner]!.name}`).join(',  ') || 'Only jigs and spares.';
  pages.subheading(
    `Sheet ${sheetNumber(layout, index)}: ${material.name}`,
    pages.heightOf(key, STYLES.small) + height * scale + 2,
  );
  pages.paragraph(key, STYLES.small);
  const { left, y: top, pdf } = pages;
  pdf.box({ x: left, y: top, width: width * scale, height: height * scale }, { stroke: COLOURS.muted, width: 0.2 });
  const pieces = placements.map((placed, at) => {
    const place = placementMap(placed);
    const onPage: PointMap = (point) => [left + place(point)[0] * scale, top + (height - place(point)[1]) * scale];
    const { outline, inside } = cutShapes.get(placed.part)!;
    return { owner: owners[at], outline: outline.map(onPage), inside: onPage(inside) };
  });
  for (const { owner, outline } of pieces) {
    const fill = owner === undefined ? COLOURS.paper : TINTS[owner % TINTS.length]!;
    pdf.shapes([outline], { fill, stroke: COLOURS.muted, width: 0.1 });
  }
  for (const { owner, inside } of pieces) {
    if (owner !== undefined) pages.type.write(String(owner + 1), [inside[0], baselineAt(inside[1], NUMBER)], NUMBER);
  }
  pages.y += height * scale + 3;
}

/** A list for each order, and then every sheet with the order's number on each piece. */
export function writePackingLists(evaluation: Evaluation): Promise<Uint8Array> {
  const { kit, project, orders, layout } = evaluation;
  const title = `${kit.name}: packing lists (private)`;
  const pages = new Pages(title, paperFor(project.units), projectFont(project));
  packingLists(evaluation).forEach((list, index) => drawList(pages, evaluation, orders[index]!, index + 1, list));
  if (layout.sheets.length > 0) {
    pages.turn();
    pages.section('Whose piece is whose');
    pages.paragraph(
      'On these maps, each piece has the number of its order. Sort them as you lift them from the sheet. Pieces that are exactly alike can be swapped, and those with no number are jigs or spares.',
    );
    traceOrders(layout, orders).forEach((owners, index) => drawMap(pages, evaluation, index, owners));
  }
  return pages.finish(title);
}
