import { piecesToMake, type Evaluation } from '../cad/project/evaluation.ts';
import { formatDuration, formatQuantity, formatSize, plural } from '../cad/base/units/format.ts';
import { sheetNumber } from '../cad/shop/stock/numbers.ts';
import { contentsOf } from '../cad/shop/toolpaths/passes.ts';
import { table } from './output.ts';
import { formatTotal } from '../cad/shop/cost/totals.ts';
import { ordersJson } from './quote-table.ts';

/** What `check` and `export` both say in JSON. */
export function summaryJson(evaluation: Evaluation): object {
  const { kit, layout, time, cost, findings, quantities } = evaluation;
  const cut = layout.sheets.flatMap((sheet) => (sheet.cut ? [sheet.number] : []));
  return {
    kit: kit.id,
    ok: true,
    parts: [...quantities].map(([part, count]) => ({ part, count })),
    sheets: layout.sheets.length,
    laserSeconds: Math.round(time.total),
    ...(cut.length > 0 && { cutSheets: cut, laserSecondsLeft: Math.round(time.left) }),
    cost: {
      currency: cost.currency,
      total: cost.total,
      ...(cost.unconverted.length > 0 && { unconverted: cost.unconverted }),
    },
    ...ordersJson(evaluation),
    findings,
  };
}

export function summaryText(evaluation: Evaluation): string {
  const { layout, time, cost, project } = evaluation;
  const rows = layout.sheets.map((sheet, index) => {
    const { name, thickness } = contentsOf(evaluation, sheet).material;
    const sizes = [formatQuantity(thickness, 'length', project.units, 3), formatSize(sheet, project.units)];
    return [
      `${sheetNumber(layout, index)}`,
      name,
      ...sizes,
      `${(sheet.rerun?.pieces ?? sheet.placements).length}`,
      sheet.cut ? 'cut' : formatDuration(time.sheets[index]!.total),
    ];
  });
  const pieces = plural(piecesToMake(evaluation), 'piece');
  const price = formatTotal(cost);
  if (rows.length === 0) return `${pieces}, none of them laser-cut, for ${price}.`;
  const sheets = table([['Sheet', 'Material', 'Thickness', 'Size', 'Pieces', 'Time'], ...rows], [0, 2, 4, 5]);
  const waiting = layout.sheets.filter(({ cut }) => !cut).length;
  const left =
    waiting === 0
      ? 'Every sheet is cut.'
      : `Still to cut: ${plural(waiting, 'sheet')}, about ${formatDuration(time.left)}.`;
  const progress = waiting < rows.length && evaluation.job.kind === 'kit' ? `\n${left}` : '';
  return `${sheets}\n\n${pieces}, ${plural(rows.length, 'sheet')}, about ${formatDuration(time.total)} on the laser, ${price}.${progress}`;
}

/** The box's trays, and how full each well is. Nothing where there are none. */
export function traysText({ design: { packing, tables }, project: { units } }: Evaluation): string {
  if (!packing?.trays.length) return '';
  const rows = packing.trays.flatMap(({ name, layer, size, compartments }) => {
    const tray = [name, `${layer}`, size.map((side) => formatQuantity(side, 'length', units)).join(' × ')];
    const wells = compartments.map(({ label, fullness = 0 }) => [label, `${Math.round(100 * fullness)} %`]);
    return (wells.length > 0 ? wells : [['', '']]).map((well, at) => [...(at === 0 ? tray : ['', '', '']), ...well]);
  });
  return `${table([['Tray', 'Layer', 'Size', 'Holds', 'Full'], ...rows], [1, 4])}\n\n${tables.at(-1)?.note}\n\n`;
}
