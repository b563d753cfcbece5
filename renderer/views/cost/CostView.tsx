import { sum } from 'd3-array';
import { useState, type ReactNode } from 'react';
import { FileUp } from 'lucide-react';
import { formatDuration, plural } from '../../../cad/base/units/format.ts';
import { Button } from '../../components/Button.tsx';
import { Card, Stat } from '../../components/Card.tsx';
import { ParamField } from '../../form/ParamField.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { Bookings } from './Bookings.tsx';
import { ComparisonCard } from './ComparisonCard.tsx';
import './CostView.css';
import { OriginalOrder } from './OriginalOrder.tsx';
import { PriceListDialog } from './PriceListDialog.tsx';
import { SharedCutsCard } from './SharedCutsCard.tsx';
import { ShoppingList } from './ShoppingList.tsx';
import { SpendChart } from './SpendChart.tsx';
import { formatSubtotal, formatToPay, formatTotal, formatUsed } from '../../../cad/shop/cost/totals.ts';
import { Callout } from '../../components/Callout.tsx';
import { ExchangeRates } from './ExchangeRates.tsx';
import { OrdersCard } from './orders/OrdersCard.tsx';

export function CostView(): ReactNode {
  const { cost, time, layout, kit, orders } = useEvaluation();
  const [importing, setImporting] = useState(false);
  const unplaced = sum(layout.unplaced, ({ count }) => count);
  const each =
    cost.kits > 1 ? `${formatTotal(cost, cost.kits)} for each of ${cost.kits} kits` : 'estimated, for one kit';
  const paysOtherwise = formatToPay(cost) !== formatTotal(cost);
  const importButton = (
    <Button size="small" icon={FileUp} onClick={() => setImporting(true)}>
      Supplier’s prices…
    </Button>
  );
  return (
    <div className="page" tabIndex={0}>
      {!cost.isComplete && (
        <Callout tone="error">
          {unplaced > 0 ? `${plural(unplaced, 'piece')} cannot be placed on any sheet` : 'Some parts are on no sheet'},
          so the real cost is higher than this. Mend the errors under the form to see it.
        </Callout>
      )}
      <Card>
        <div className="cost-headline" data-mixed={cost.unconverted.length > 0}>
          <Stat
            label={cost.isComplete ? (paysOtherwise ? 'This job uses' : 'Total') : 'At least'}
            value={formatTotal(cost)}
            detail={cost.isComplete ? each : 'not a final total'}
          />
          {paysOtherwise && <Stat label="To pay" value={formatToPay(cost)} detail="whole packs, less your stock" />}
          <Stat label="Sheets" value={formatSubtotal(cost, 'sheets')} detail={`the parts use ${formatUsed(cost)}`} />
          <Stat
            label="Hardware"
            value={formatSubtotal(cost, 'hardware', 'filament')}
            detail={
              cost.lines.some(({ category }) => category === 'filament')
                ? `${formatSubtotal(cost, 'filament')} of it filament`
                : 'bought parts'
            }
          />
          <Stat
            label="Laser time"
            value={formatSubtotal(cost, 'laser')}
            detail={`about ${formatDuration(time.total)}, for ${plural(layout.sheets.length, 'load')}`}
          />
        </div>
      </Card>
      <ExchangeRates />
      <div className="cost-pair">
        <SpendChart />
        {kit.originalOrder && <OriginalOrder order={kit.originalOrder} />}
      </div>
      <Card title="Shopping list" actions={importButton}>
        <ShoppingList />
        <p className="muted small">{cost.basis} Click a price to change it.</p>
      </Card>
      <SharedCutsCard />
      {kit.comparison && orders.length === 0 && <ComparisonCard />}
      <div className="cost-pair">
        <Card title="Prices">
          <div>
            {['cost.kits', 'cost.laserRate', 'cost.priceList', 'cost.currency'].map((key) => (
              <ParamField key={key} paramKey={key} slider={false} />
            ))}
          </div>
        </Card>
        <Bookings />
      </div>
      <OrdersCard />
      {importing && <PriceListDialog onClose={() => setImporting(false)} />}
    </div>
  );
}
