import { formatQuantity } from '../units/format.ts';
import type { LengthUnit } from '../units/units.ts';
import { showStock } from './stock-text.ts';
import { holdsFile } from './stored-files.ts';
import { describeTable, isTable } from './stored-table.ts';
import type { ParamInfo, Value } from './types.ts';
import { shownDecimals, shownUnit } from './validate.ts';

/** A value with its unit, as `readValue` reads it. Rounded, so store it again only if the user has edited it. */
export function showValue({ control }: Pick<ParamInfo, 'control'>, value: Value, units: LengthUnit = 'mm'): string {
  if (value === null) return holdsFile(control) ? 'none' : 'auto';
  if (isTable(value)) return describeTable(value);
  if (typeof value === 'object') return 'fileName' in value ? value.fileName : showStock(value, units);
  if (typeof value !== 'number' || control.kind !== 'number') return String(value);
  const unit = shownUnit(control, units);
  return formatQuantity(value, control.quantity, unit, shownDecimals(unit));
}
