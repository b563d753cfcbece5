import type { Values } from '../../base/params/types.ts';
import { minorUnits, roundMoney } from '../../base/units/format.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import { priceIn, ratesParam, type Money } from '../../model/money/exchange.ts';
import { sumsOf, totalsOf } from '../cost/totals.ts';
import type { Cost } from '../cost/types.ts';
import type { OrderContents } from '../orders/types.ts';
import { isQuoted, quoteParams } from './params.ts';
import { shareCost } from './share-cost.ts';

/** What one customer pays, and where it goes. `cost`, `labour`, `fees`, `postage` and `profit` add up to `total`. */
export interface Quote {
  readonly customer: string;
  readonly seller: string;
  readonly terms: string;
  readonly currency: string;
  readonly kits: number;
  /** Its share of the sheets, hardware and laser time. */
  readonly cost: number;
  readonly labour: number;
  readonly fees: number;
  readonly postage: number;
  readonly profit: number;
  /** The price of one kit, with all but the postage in it. */
  readonly each: number;
  readonly total: number;
}

interface Sale {
  readonly customer: string;
  readonly values: Values;
  readonly kits: number;
  readonly cost: number;
}

function quoteOf({ customer, values, kits, cost }: Sale, currency: string): Quote {
  const payable = (amount: number): number => roundMoney(amount, currency);
  const perUnit = minorUnits(currency);
  const labour = payable(
    ((kits * values.get(quoteParams.labour)) / 60) * priceIn(values, quoteParams.labourRate).amount,
  );
  const postage = payable(priceIn(values, quoteParams.postage).amount);
  const [fee, fixedFee] = [values.get(quoteParams.fee), priceIn(values, quoteParams.fixedFee).amount];
  // The fee is a share of all that the customer pays, itself and the postage included.
  const payment = ((cost + labour) * (1 + values.get(quoteParams.markup)) + postage + fixedFee) / (1 - fee);
  const each = Math.ceil((perUnit * (payment - postage)) / kits - 1e-6) / perUnit;
  const total = payable(each * kits + postage);
  const fees = payable(total * fee + fixedFee);
  const profit = payable(total - cost - labour - fees - postage);
  const [seller, terms] = [values.get(quoteParams.seller), values.get(quoteParams.terms)];
  return { customer, seller, terms, currency, kits, cost, labour, fees, postage, profit, each, total };
}

function chargesOf(values: Values): Money[] {
  return [quoteParams.labourRate, quoteParams.fixedFee, quoteParams.postage].map((param) => priceIn(values, param));
}

function halfGivenLabour(values: Values): Finding[] {
  const [time, rate] = [quoteParams.labour, quoteParams.labourRate];
  if (values.get(time) === 0 || values.get(rate) > 0) return [];
  const message = 'The quote charges nothing for your labour, since it has no hourly rate.';
  return [{ severity: 'note', parameter: rate.key, message, remedy: 'Type what you pay yourself for an hour.' }];
}

/** One quote for each order, or one for the project if it has none. There are none until something is added to the cost. */
export function quotesOf(
  job: { readonly cost: Cost; readonly design: Design; readonly orders: readonly OrderContents[] },
  values: Values,
): { quotes: Quote[]; findings: Finding[] } {
  const { cost, design, orders } = job;
  const allValues = orders.length > 0 ? orders.map((order) => values.with(order.values)) : [values];
  if (!allValues.some(isQuoted) || !cost.isComplete) return { quotes: [], findings: [] };
  const currencies = sumsOf([...totalsOf(cost), ...allValues.flatMap(chargesOf)], cost.currency).map(
    ({ currency }) => currency,
  );
  if (currencies.length > 1) {
    const message = `There is no quote, since its prices are in ${currencies.join(' and ')}.`;
    const remedy = 'Give an exchange rate, or type every price in one currency.';
    return { quotes: [], findings: [{ severity: 'warning', parameter: ratesParam.key, message, remedy }] };
  }
  const costs = orders.length > 0 ? shareCost(cost, design, orders) : [cost.total];
  const quotes = allValues.map((own, index) => {
    const { name = own.get(quoteParams.customer), kits = cost.kits } = orders[index] ?? {};
    return quoteOf({ customer: name, values: own, kits, cost: costs[index]! }, currencies[0]!);
  });
  return { quotes, findings: allValues.flatMap(halfGivenLabour).slice(0, 1) };
}
