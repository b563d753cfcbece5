import { InputError } from '../cad/base/input-error.ts';
import { quoted } from '../cad/base/text/suggest.ts';
import { formatMoney, formatSize } from '../cad/base/units/format.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { unusedMaterialChoices } from '../cad/shop/price-list/price-list.ts';
import { previewPriceList } from '../cad/studies/apply-price-list.ts';
import { about } from './load-project.ts';
import { table, tell } from './output.ts';
import { readTableFile } from './table-file.ts';
import { choicesOf, pairsOf, readingText, type TableOptions } from './table-options.ts';

export interface PriceOptions extends TableOptions {
  readonly encoding?: string;
  readonly material?: readonly string[];
}

const ROWS_SHOWN = 60;

/** The project at a supplier's prices, and in words what was understood of the list. */
export async function withPrices(
  project: Project,
  path: string,
  options: PriceOptions,
): Promise<{ project: Project; understood: string }> {
  const text = await readTableFile(path, options.encoding);
  const choices = { ...choicesOf(options), materials: pairsOf('--material', options.material, 'klar=acrylic-white') };
  const preview = await about(path, () => previewPriceList(project, text, choices));
  const columns = readingText(preview.reading);
  if (!preview.list) throw new InputError(`${path}: ${preview.failure}\n\n${columns}`);
  const { list, currency, changes } = preview;
  const [unused] = unusedMaterialChoices(list, choices);
  if (unused !== undefined) throw new InputError(`--material: No row of ${path} has the words ${quoted(unused)}.`);
  for (const { message } of list.problems) tell(`warning (${path}): ${message}`);
  if (list.problems.length > 0)
    tell('--material WORDS=ID names a row’s material, and --unit price=m2 says what prices are for.');
  if (list.sheets.length === 0)
    throw new InputError(`${path}: No row can be used. Correct the lines above.\n\n${columns}`);
  const rows = list.sheets
    .slice(0, ROWS_SHOWN)
    .map((sheet) => [
      String(sheet.line),
      sheet.name,
      formatSize(sheet, project.units),
      `${formatMoney(sheet.listed.price, currency)} for ${sheet.listed.buys}`,
      formatMoney(sheet.price, currency),
    ]);
  const more = list.sheets.length > ROWS_SHOWN ? `\nand ${list.sheets.length - ROWS_SHOWN} more` : '';
  const prices = table([['Line', 'Material', 'Size', 'Listed', 'One sheet'], ...rows], [0, 4]);
  return { project: withChanges(project, changes), understood: `${columns}\n\n${prices}${more}` };
}
