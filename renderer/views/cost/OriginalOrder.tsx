import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { KitInfo } from '../../../cad/model/design/kit.ts';
import { formatMoney, formatNumber } from '../../../cad/base/units/format.ts';
import { MM_PER_INCH } from '../../../cad/base/units/units.ts';
import { Card } from '../../components/Card.tsx';
import { DataTable } from '../../components/DataTable.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { formatSubtotal } from '../../../cad/shop/cost/totals.ts';

const squareInches = (area: number): string => `${formatNumber(area / MM_PER_INCH ** 2, 0)} in²`;

export function OriginalOrder({ order }: { readonly order: NonNullable<KitInfo['originalOrder']> }): ReactNode {
  const { cost, layout } = useEvaluation();
  const area = sum(order.sheets, ({ width, height, count }) => width * height * count);
  const yours = cost.kits > 1 ? `Your ${cost.kits} kits` : 'Your kit';
  return (
    <Card title="Beside the designers’ order">
      <DataTable
        label="Beside the designers’ order"
        columns={['', { label: yours, numeric: true }, { label: `Theirs, ${order.year}`, numeric: true }]}
        rows={[
          ['Sheets', layout.purchases.filter(({ owned }) => !owned).length, sum(order.sheets, ({ count }) => count)],
          ['Area', squareInches(cost.stockArea), squareInches(area)],
          ['Price', formatSubtotal(cost, 'sheets'), formatMoney(order.price, 'USD')],
        ]}
      />
    </Card>
  );
}
