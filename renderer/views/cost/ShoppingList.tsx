import type { ReactNode } from 'react';
import { shoppingList, type ShoppingRow } from '../../../cad/shop/cost/shopping-list.ts';
import { DataTable } from '../../components/DataTable.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { PriceEditor } from './PriceEditor.tsx';
import { SupplyButton } from './SupplyButton.tsx';

function Use({ share }: { readonly share: number }): ReactNode {
  const used = Math.round(100 * share);
  return (
    <span className="cost-use">
      <span className="cost-use-bar" aria-hidden>
        <span style={{ width: `${used}%` }} />
      </span>
      {used}% used, {100 - used}% left
    </span>
  );
}

export function ShoppingList(): ReactNode {
  const { rows, hasPacksOrStock, totalLabel, total, toPay } = shoppingList(useEvaluation().cost);
  const cells = ({ line, ...row }: ShoppingRow): ReactNode[] => [
    <span key="item">
      {line.name}
      <span className="cost-detail muted small">{line.detail}</span>
    </span>,
    <div key="use">
      {line.stock && <Use share={line.stock.used} />}
      {line.category === 'hardware' ? <SupplyButton line={line} buy={row.buy} /> : row.buy}
    </div>,
    row.quantity,
    <PriceEditor key={line.parameter + line.detail} line={line} />,
    row.amount,
    ...(hasPacksOrStock ? [row.toPay] : []),
  ];
  const sums = hasPacksOrStock ? ['This job uses', 'To pay'] : ['Amount'];
  return (
    <DataTable
      label="Shopping list"
      columns={[
        'Item',
        'Use, packs and stock',
        ...['Quantity', 'Price', ...sums].map((label) => ({ label, numeric: true })),
      ]}
      rows={rows.map(cells)}
      footer={[totalLabel, '', '', '', total, ...(hasPacksOrStock ? [toPay] : [])]}
    />
  );
}
