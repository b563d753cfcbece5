import { groups, sum } from 'd3-array';
import { LIMITS } from '../../base/limits.ts';
import type { Param } from '../../base/params/types.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import { isMade } from '../../model/design/part.ts';
import { isJig } from './jigs.ts';
import type { CustomerOrder } from './types.ts';

/** So few are built soon enough, and then counted exactly. */
const FEW_ORDERS = 10;

function piecesIn({ parts, instances }: Design): number {
  const counted = new Set(parts.filter((part) => isMade(part) && !isJig(part)).map(({ name }) => name));
  return instances.filter(({ part }) => counted.has(part)).length;
}

/**
 * Refuses orders that are past the limit on pieces, without building them all. Orders that differ only in their words
 * and pictures are judged by the smaller of their first and last.
 */
export function refuseTooMany(
  orders: readonly CustomerOrder[],
  params: readonly Param[],
  measure: { readonly kits: (order: CustomerOrder) => number; readonly build: (order: CustomerOrder) => Design },
): Finding | undefined {
  if (orders.length <= FEW_ORDERS) return undefined;
  const shaping = params.filter(({ control }) => control.kind !== 'text' && control.kind !== 'artwork');
  const alike = groups(orders, ({ values }) => JSON.stringify(shaping.map(({ key }) => values[key])))
    .map(([, same]) => ({ same, kits: sum(same, measure.kits) }))
    .toSorted((a, b) => b.kits - a.kits);
  let pieces = 0;
  for (const [index, { same, kits }] of alike.entries()) {
    pieces += kits * Math.min(...[same[0]!, same.at(-1)!].map((order) => piecesIn(measure.build(order))));
    if (pieces <= LIMITS.pieces) continue;
    const about = index === alike.length - 1 ? 'about' : 'more than';
    return {
      severity: 'error',
      message: `This job has ${about} ${pieces} pieces, over the limit of ${LIMITS.pieces}.`,
      remedy: 'Divide the orders between several jobs.',
    };
  }
  return undefined;
}
