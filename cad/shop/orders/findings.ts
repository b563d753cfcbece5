import { quoted } from '../../base/text/suggest.ts';
import { plural } from '../../base/units/format.ts';
import { phrase } from '../../base/units/phrase.ts';
import { draftOf, finding, type Finding } from '../../model/design/finding.ts';
import type { CustomerOrder, OrderContents } from './types.ts';

const MOST_NAMED = 5;

function overrides({ values }: CustomerOrder, keys: readonly (string | undefined)[]): boolean {
  return keys.some((key) => key !== undefined && key in values);
}

/** Names the rows that a finding is about, unless it comes from the project and so holds for all. */
export function aboutOrders(found: Finding, orders: readonly CustomerOrder[], orderCount: number): Finding {
  const isInTable = orders.some((order) => overrides(order, [found.parameter]));
  if (orders.length === 0 || (orders.length === orderCount && !isInTable)) return found;
  const named = orders.slice(0, MOST_NAMED).map(({ name, line }) => `${quoted(name)} (line ${line})`);
  const more = orders.length > MOST_NAMED ? ` and ${plural(orders.length - MOST_NAMED, 'more order')}` : '';
  const { fix, ...draft } = draftOf(found);
  // A fix changes the project, which cannot cure a value that comes from the table.
  const canFix = fix && !orders.some((order) => overrides(order, Object.keys(fix.changes)));
  return finding({
    ...draft,
    ...(canFix && { fix }),
    message: phrase`For ${named.join(', ')}${more}: ${draft.message}`,
  });
}

/** For findings that were made about the job's parts, after the orders were put together. */
export function aboutTheirOrders(findings: readonly Finding[], orders: readonly OrderContents[]): Finding[] {
  const items = orders.flatMap((order) => order.items);
  return findings.map((found) =>
    aboutOrders(
      found,
      items.filter(({ pieces, jigs }) => pieces.has(found.part ?? '') || jigs.includes(found.part ?? '')),
      items.length,
    ),
  );
}
