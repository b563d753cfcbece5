import type { ReactNode } from 'react';
import { isCurrencyKey } from '../../../cad/model/money/currency.ts';
import { rateBetween, ratesParam, withRate } from '../../../cad/model/money/exchange.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { QuantityInput } from '../../form/QuantityInput.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { changeValues, endGesture, useProject } from '../../store/project.ts';

/** Appears once a price is in another currency than the project's. */
export function ExchangeRates(): ReactNode {
  const { cost, fields, orders } = useEvaluation();
  const rates = useProject(({ project }) => (project.values[ratesParam.key] as string | undefined) ?? '');
  const fieldAt = new Map(fields.map((field) => [field.key, field]));
  const wanted = fieldAt.get('cost.currency')?.value as string;
  const foreign = fields.filter((field) => field.applies && isCurrencyKey(field.key) && field.changed);
  const currencies = new Set([
    ...cost.lines.map((line) => line.convertedFrom ?? line.currency),
    ...foreign.map(({ value }) => value as string),
    ...orders
      .flatMap(({ items }) => items)
      .flatMap(({ values }) =>
        Object.entries(values).flatMap(([key, value]) => (isCurrencyKey(key) ? [value as string] : [])),
      ),
  ]);
  currencies.delete(wanted);
  if (currencies.size === 0) return null;
  const lacking = [...currencies].filter((from) => rateBetween(rates, from, wanted) === undefined);
  const setRate = (from: string, rate?: number): void =>
    changeValues({ [ratesParam.key]: withRate(rates, from, wanted, rate) }, ratesParam.key);
  const row = (from: string): ReactNode => {
    const typed = foreign.filter(({ value }) => value === from);
    return (
      <div key={from} className="row cost-rate">
        1 {from} =
        <QuantityInput
          label={`${wanted} for 1 ${from}`}
          quantity="ratio"
          min={1e-6}
          max={1e6}
          placeholder="rate"
          value={rateBetween(rates, from, wanted)}
          onChange={(rate) => setRate(from, rate)}
          onClear={() => setRate(from)}
          onEnd={endGesture}
        />
        {wanted}
        {typed.length > 0 && lacking.includes(from) && (
          <Button size="small" onClick={() => changeValues(Object.fromEntries(typed.map(({ key }) => [key, wanted])))}>
            The prices that I typed were in {wanted}
          </Button>
        )}
      </div>
    );
  };
  return (
    <Callout tone={lacking.length > 0 ? 'warning' : 'note'}>
      <p>
        {lacking.length > 0
          ? `Some prices are in ${lacking.join(' and ')}. Give an exchange rate to see them in ${wanted}, or type your own prices.`
          : `Prices in ${[...currencies].join(' and ')} are converted at your rate.`}
      </p>
      {[...currencies].map(row)}
    </Callout>
  );
}
