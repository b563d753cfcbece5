import { withSheetsSaved } from '../../cad/project/save-sheets.ts';
import { compareOptions, type Comparison } from '../../cad/studies/compare.ts';
import type { Cost } from '../../cad/shop/cost/types.ts';
import { InputError } from '../../cad/base/input-error.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { formatDuration, formatNumber, plural } from '../../cad/base/units/format.ts';
import { loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { evaluateOrRefuse } from '../evaluate-project.ts';
import { requireProjectFile, saveProject } from '../load-project.ts';
import { print, printJson, table } from '../output.ts';
import { projectValues } from '../../cad/project/params.ts';
import { shoppingList } from '../../cad/shop/cost/shopping-list.ts';
import { costParams } from '../../cad/shop/cost/params.ts';
import { formatSubtotal, formatTotal, formatUsed, totalsOf } from '../../cad/shop/cost/totals.ts';
import type { PriceOptions } from '../price-list.ts';
import { ordersJson, quoteTable } from '../quote-table.ts';

interface CostOptions extends CuttingOptions, PriceOptions {
  readonly prices?: string;
  readonly save?: boolean;
}

function shoppingTable(cost: Cost): string {
  const { rows, hasPacksOrStock, totalLabel, total, toPay } = shoppingList(cost);
  const paying = (text: string): string[] => (hasPacksOrStock ? [text] : []);
  const lines = rows.map(({ line: { name, detail, stock }, ...row }) => {
    const item = [name, detail, stock && `${Math.round(stock.used * 100)} % used`].filter(Boolean).join(', ');
    return [row.quantity, row.each, row.amount, ...paying(row.toPay), row.buy ? `${item}: ${row.buy}` : item];
  });
  const heads = ['Quantity', 'Each', hasPacksOrStock ? 'Job uses' : 'Amount', ...paying('To pay')];
  return table([[...heads, 'Item'], ...lines, [totalLabel, '', total, ...paying(toPay)]], [...heads.keys()]);
}

function remarks({ cost, time, layout, project }: Evaluation): string {
  const wanted = projectValues(project).get(costParams.currency);
  const foreign = totalsOf(cost).filter(({ currency }) => currency !== wanted);
  const rates = foreign.map(({ currency }) => `1 ${currency} = RATE ${wanted}`).join('; ');
  const bookings =
    time.bookings.length > 0 ? `: ${plural(time.bookings.length, 'booking')} of ${formatDuration(time.booking)}` : '';
  return [
    cost.kits > 1 && `That is ${formatTotal(cost, cost.kits)} for each of ${cost.kits} kits.`,
    cost.stockArea > 0 &&
      `Whole sheets come to ${formatSubtotal(cost, 'sheets')}, of which the parts use ${formatUsed(cost)}.`,
    layout.sheets.length > 0 && `Cutting takes about ${formatDuration(time.total)}${bookings}.`,
    cost.basis,
    rates && `For a total in ${wanted}, add --set "cost.rates=${rates}".`,
  ]
    .filter(Boolean)
    .join('\n');
}

function comparisonTable({ label, options }: Comparison): string {
  const rows = options.map(({ value, current, laserSeconds, mass, problem, ...cost }) => [
    `${current ? '*' : ' '} ${value}`,
    ...(problem
      ? ['', '', '', problem]
      : [formatTotal(cost), formatDuration(laserSeconds), `${formatNumber(mass, 0)} g`]),
  ]);
  return table([[label, 'Cost', 'Laser', 'Mass'], ...rows], [1, 2, 3]);
}

export async function costCommand(path: string | undefined, options: CostOptions): Promise<void> {
  if (options.save && options.workshop === undefined) requireProjectFile(path);
  const loaded = await loadForCutting(path, options);
  const { prices, column, unit, material } = options;
  if (prices === undefined && (column ?? unit ?? material)) {
    throw new InputError('--column, --unit and --material go with --prices, which names the list.');
  }
  const priced =
    prices === undefined ? undefined : await (await import('../price-list.ts')).withPrices(loaded, prices, options);
  const project = withSheetsSaved(priced?.project ?? loaded);
  const evaluation = evaluateOrRefuse(project, options);
  if (!evaluation) return;
  if (options.save) await saveProject(path, project);
  const { cost, time, findings } = evaluation;
  const comparison = compareOptions(project);
  if (options.json)
    return printJson({
      ...cost,
      laserSeconds: Math.round(time.total),
      comparison,
      ...ordersJson(evaluation),
      findings,
    });
  const sections = [
    priced?.understood,
    shoppingTable(cost),
    remarks(evaluation),
    quoteTable(evaluation),
    comparison && comparisonTable(comparison),
  ];
  print([...sections, options.save && `Saved in ${path ?? options.workshop}.`].filter(Boolean).join('\n\n'));
}
