import { areaOf, closed, lengthOf, ringsOf } from '../../base/geometry/measure.ts';
import type { Design } from '../../model/design/design.ts';
import type { Mark, Part } from '../../model/design/part.ts';
import { roundToTotal } from '../cost/rounding.ts';
import type { Cost, CostLine } from '../cost/types.ts';
import type { OrderItem } from '../orders/types.ts';

function markedLength(mark: Mark): number {
  const lines = mark.operation === 'score' ? mark.lines : mark.regions.flatMap(ringsOf).map(closed);
  return lines.reduce((sum, line) => sum + lengthOf(line), 0);
}

/** How much of a line of the cost one piece accounts for, in any unit. */
function weightOf(part: Part, { category, stock }: CostLine): number {
  if (part.kind === 'solid') return category === 'filament' && part.process === 'printed' ? part.mass : 0;
  if (category !== 'laser') return stock?.material === part.material ? areaOf(part) : 0;
  const cut = ringsOf(part).reduce((sum, ring) => sum + lengthOf(closed(ring)), 0);
  return part.marks.reduce((sum, mark) => sum + markedLength(mark), cut);
}

function usesOf(line: CostLine, design: Design, orders: readonly OrderItem[]): number[] {
  if (line.category === 'hardware') {
    return orders.map(({ hardware, kits }) =>
      hardware
        .filter(({ name, detail }) => name === line.name && line.detail.startsWith(detail))
        .reduce((sum, { quantity }) => sum + quantity * kits, 0),
    );
  }
  const weights = new Map(design.parts.map((part) => [part.name, weightOf(part, line)]));
  return orders.map(({ pieces }) =>
    [...pieces].reduce((sum, [part, count]) => sum + count * (weights.get(part) ?? 0), 0),
  );
}

/**
 * Each order's part of the job's cost, adding up to the total. Sheets are shared by the area of the pieces, laser time
 * by the length of their cuts and marks, and hardware by use. What only the jigs need is shared by kits.
 */
export function shareCost({ lines, currency }: Cost, design: Design, orders: readonly OrderItem[]): number[] {
  const shares = orders.map(() => 0);
  for (const line of lines) {
    const uses = usesOf(line, design, orders);
    const weights = uses.some((use) => use > 0) ? uses : orders.map(({ kits }) => kits);
    const whole = weights.reduce((sum, weight) => sum + weight);
    weights.forEach((weight, index) => (shares[index]! += (line.amount * weight) / whole));
  }
  return roundToTotal(shares, currency);
}
