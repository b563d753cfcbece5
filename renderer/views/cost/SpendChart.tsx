import { sum } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { Pie, PieChart } from 'recharts';
import type { Cost, CostLine } from '../../../cad/shop/cost/types.ts';
import { formatMoney } from '../../../cad/base/units/format.ts';
import { Card } from '../../components/Card.tsx';
import { useEvaluation } from '../../store/evaluation.ts';

const SIZE = 132;
const COLOURS = 6;

interface Slice {
  readonly name: string;
  readonly value: number;
  readonly fill: string;
}

function headingOf({ category, name }: CostLine): string {
  return category === 'hardware' ? 'Hardware' : name;
}

/** Largest first. Those that there is no colour left for are taken together. */
function slicesOf(cost: Cost): Slice[] {
  const sums = new Map<string, number>();
  for (const line of cost.lines) sums.set(headingOf(line), (sums.get(headingOf(line)) ?? 0) + line.amount);
  const ranked = [...sums].filter(([, value]) => value > 0).toSorted((a, b) => b[1] - a[1]);
  if (ranked.length > COLOURS) {
    const rest = ranked.splice(COLOURS - 1);
    ranked.push(['All the rest', sum(rest, ([, value]) => value)]);
  }
  return ranked.map(([name, value], index) => ({ name, value, fill: `var(--chart-${index + 1})` }));
}

const Ring = memo(function Ring({ cost }: { readonly cost: Cost }): ReactNode {
  return (
    <div aria-hidden inert>
      <PieChart width={SIZE} height={SIZE} accessibilityLayer={false}>
        <Pie
          data={slicesOf(cost)}
          dataKey="value"
          innerRadius={0.29 * SIZE}
          outerRadius={0.49 * SIZE}
          startAngle={90}
          endAngle={-270}
          stroke="var(--surface)"
          strokeWidth={2}
          isAnimationActive={false}
        />
      </PieChart>
    </div>
  );
});

export function SpendChart(): ReactNode {
  const { cost } = useEvaluation();
  return (
    <Card title="Where the money goes">
      {cost.unconverted.length > 0 ? (
        <p className="muted">Shares can be shown once every price is in one currency.</p>
      ) : cost.total === 0 ? (
        <p className="muted">There is nothing to pay for.</p>
      ) : (
        <div className="cost-chart">
          <Ring cost={cost} />
          <ul className="cost-legend digits">
            {slicesOf(cost).map(({ name, value, fill }) => (
              <li key={name}>
                <span className="cost-swatch" style={{ background: fill }} />
                <span className="grow">{name}</span>
                {formatMoney(value, cost.currency)}
                <span className="cost-share muted">{Math.round((100 * value) / cost.total)}%</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Card>
  );
}
