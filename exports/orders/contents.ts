import { isMade } from '../../cad/model/design/part.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { formatNumber, plural } from '../../cad/base/units/format.ts';
import { sheetNumber } from '../../cad/shop/stock/numbers.ts';
import { traceOrders } from '../../cad/shop/orders/trace.ts';

/** One line of a packing list. */
export interface Packed {
  /** Absent for hardware. */
  readonly part?: string;
  readonly label: string;
  readonly count: number;
  /** Where to find them. */
  readonly from: string;
}

const { compare: byLabel } = new Intl.Collator('en', { numeric: true });

function sheetsInWords(counts: ReadonlyMap<number, number>): string {
  if (counts.size === 1) return `Sheet ${[...counts.keys()].join()}`;
  return [...counts].map(([sheet, count]) => `${count} on sheet ${sheet}`).join(', ');
}

/** For each order, all that goes into its parcel. */
export function packingLists({ orders, layout, design }: Evaluation): Packed[][] {
  const found = orders.map(() => new Map<string, Map<number, number>>());
  traceOrders(layout, orders).forEach((owners, sheet) =>
    owners.forEach((owner, at) => {
      if (owner === undefined) return;
      const { part } = layout.sheets[sheet]!.placements[at]!;
      const counts = found[owner]!.get(part) ?? new Map<number, number>();
      const number = sheetNumber(layout, sheet);
      found[owner]!.set(part, counts.set(number, (counts.get(number) ?? 0) + 1));
    }),
  );
  const parts = new Map(design.parts.map((part) => [part.name, part]));
  return orders.map(({ pieces, items }, index) => [
    ...[...pieces]
      .toSorted(([a], [b]) => byLabel(parts.get(a)!.label, parts.get(b)!.label))
      .flatMap(([name, count]): Packed[] => {
        const part = parts.get(name)!;
        if (!isMade(part)) return [];
        const from =
          part.kind === 'flat'
            ? sheetsInWords(found[index]!.get(name)!)
            : `${part.process === 'printed' ? 'Printed in' : 'Turned from'} ${part.substance}`;
        return [{ part: name, label: part.label, count, from }];
      }),
    ...items.flatMap(({ hardware, kits }) =>
      hardware.map(({ name, detail, quantity, cut }) => ({
        label: cut ? `${name}, cut to ${cut.size}` : [name, detail].filter(Boolean).join(', '),
        count: Number(formatNumber((cut?.count ?? quantity) * kits, 2)),
        from: 'Bought',
      })),
    ),
  ]);
}

export function describeKits(kits: number, { kit }: Evaluation): string {
  return `${kit.name}, ${plural(kits, 'kit')}`;
}
