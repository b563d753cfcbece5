import { formatDuration } from '../../base/units/format.ts';
import { sheetNumber } from '../stock/numbers.ts';
import type { Layout } from '../stock/types.ts';
import type { LaserTime } from './types.ts';

/** Why some sheets fit no booking. The time to change a sheet is named, since a sheet may fit without it. */
export function describeOverruns({ sheets, tooLong, booking, changeover }: LaserTime, layout: Layout): string {
  const each = tooLong
    .map((index) => `sheet ${sheetNumber(layout, index)} (${formatDuration(sheets[index]!.total)})`)
    .join(', ');
  const changing = changeover > 0 ? `, with ${formatDuration(changeover)} to change the sheet` : '';
  return `Too long for a booking of ${formatDuration(booking)}${changing}: ${each}. Book more time, or use smaller stock.`;
}
