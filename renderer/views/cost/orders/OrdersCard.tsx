import { sum } from 'd3-array';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMoney, plural } from '../../../../cad/base/units/format.ts';
import type { Evaluation } from '../../../../cad/project/evaluation.ts';
import { choicesInWords } from '../../../../cad/project/order-params.ts';
import type { Quote } from '../../../../cad/shop/quote/quote.ts';
import { countOrders } from '../../../../cad/shop/orders/types.ts';
import { Button } from '../../../components/Button.tsx';
import { Card } from '../../../components/Card.tsx';
import { DataTable } from '../../../components/DataTable.tsx';
import { ParamField } from '../../../form/ParamField.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { setOrders } from '../../../store/project.ts';
import { OrdersDialog } from './OrdersDialog.tsx';
import './orders.css';

const AMOUNTS = {
  cost: 'Cost',
  labour: 'Labour',
  fees: 'Fees',
  postage: 'Postage',
  profit: 'Profit',
  total: 'They pay',
};
const CHARGES = ['labour', 'labourRate', 'markup', 'fee', 'fixedFee', 'postage'];

function amountsOf(quotes: readonly Quote[]): string[] {
  const [first] = quotes;
  const keys = Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[];
  return first
    ? keys.map((key) =>
        formatMoney(
          sum(quotes, (quote) => quote[key]),
          first.currency,
        ),
      )
    : [];
}

function rowsOf({ orders, quotes, fields, project }: Evaluation): ReactNode[][] {
  if (orders.length === 0)
    return quotes.map((quote) => [quote.customer || 'Your customer', quote.kits, ...amountsOf([quote])]);
  return orders.map((order, index) => [
    <span key="order">
      {index + 1}. {order.name}
      {order.items.map((item) => (
        <span key={item.line} className="orders-choices muted small">
          {order.items.length > 1 && `${item.kits} × `}
          {choicesInWords(item, fields, project.units)
            .map((choice) => choice.join(': '))
            .join(' · ')}
        </span>
      ))}
    </span>,
    order.kits,
    ...amountsOf(quotes.slice(index, index + 1)),
  ]);
}

/** For those who make for others. Until it is used, it is two lines at the foot of the Cost view. */
export function OrdersCard(): ReactNode {
  const evaluation = useEvaluation();
  const { quotes, cost, findings } = evaluation;
  const [isEditing, setEditing] = useState(false);
  const [beganWithQuote] = useState(quotes.length > 0);
  const rows = rowsOf(evaluation);
  const ordered = countOrders(evaluation.project.orders ?? []);
  const hasOrders = ordered > 0;
  const numeric = ['Kits', ...(quotes.length > 0 ? Object.values(AMOUNTS) : [])].map((label) => ({
    label,
    numeric: true,
  }));
  const wording = ['seller', 'terms', ...(hasOrders ? [] : ['customer'])];
  const obstacle = findings.find(({ parameter }) => parameter === 'cost.rates');
  const actions = (
    <div className="row">
      {hasOrders && (
        <Button size="small" onClick={() => setOrders([])}>
          Remove the orders
        </Button>
      )}
      <Button size="small" icon={Users} onClick={() => setEditing(true)}>
        {hasOrders ? 'Edit the orders…' : 'Table of orders…'}
      </Button>
    </div>
  );
  return (
    <Card title="Orders and quotes" actions={actions}>
      <p className="muted small">
        {hasOrders
          ? `${plural(ordered, 'order')} cut as one job. Export adds a packing list for each. Assembly and the guide show the first.`
          : 'Making kits for several customers or teams? Give each a row of a table, and they are cut as one job.'}
      </p>
      <details className="orders-quote" open={beganWithQuote}>
        <summary>Quote a price: labour, markup, fees and postage</summary>
        <div className="cost-pair">
          {[CHARGES, wording].map((names) => (
            <div key={names[0]}>
              {names.map((name) => (
                <ParamField key={name} paramKey={`quote.${name}`} slider={false} />
              ))}
            </div>
          ))}
        </div>
      </details>
      {rows.length > 0 && (
        <div className="orders-table">
          <DataTable
            label="Orders and quotes"
            columns={['Customer', ...numeric]}
            rows={rows}
            {...(rows.length > 1 && { footer: ['All', cost.kits, ...amountsOf(quotes)] })}
          />
        </div>
      )}
      {obstacle && <p className="small">{`${obstacle.message} ${obstacle.remedy}`}</p>}
      {quotes.length > 0 && (
        <p className="muted small">
          Export with PDF writes each customer a one-page quote, which shows none of your costs. The exported copy of
          the project leaves out your charges and the orders’ notes.
        </p>
      )}
      {isEditing && <OrdersDialog onClose={() => setEditing(false)} />}
    </Card>
  );
}
