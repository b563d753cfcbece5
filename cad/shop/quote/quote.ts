import { sum } from 'd3-array';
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
  /** The price of one kit, with all but the postage in it. Of an order of several lines, the mean. */
  readonly each: number;
  /** The same for each line of the order. */
  readonly items: readonly { readonly kits: number; readonly each: number }[];
  readonly total: number;
}

/** One line of an order. */
interface Sale {
  readonly values: Values;
  readonly kits: number;
  readonly cost: number;
}

/** What is charged once for an order is as its lines give it, the first of them counting most. */
function quoteOf(customer: string, values: Values, sales: readonly Sale[], currency: string): Quote {
  const payable = (amount: number): number => roundMoney(amount, currency);
  const perUnit = minorUnits(currency);
  const labourOn = (sale: Sale): number =>
    payable(
      ((sale.kits * sale.values.get(quoteParams.labour)) / 60) * priceIn(sale.values, quoteParams.labourRate).amount,
    );
  const [kits, cost, labour] = [
    sum(sales, (sale) => sale.kits),
    payable(sum(sales, (sale) => sale.cost)),
    payable(sum(sales, labourOn)),
  ];
  const postage = payable(priceIn(values, quoteParams.postage).amount);
  const [fee, fixedFee] = [values.get(quoteParams.fee), priceIn(values, quoteParams.fixedFee).amount];
  const items = sales.map((sale) => {
    const marked = (sale.cost + labourOn(sale)) * (1 + sale.values.get(quoteParams.markup));
    // The fee is a share of all that the customer pays, itself and the postage included.
    const price = (marked / sale.kits + (fee * postage + fixedFee) / kits) / (1 - fee);
    return { kits: sale.kits, each: Math.ceil(perUnit * price - 1e-6) / perUnit };
  });
  const goods = sum(items, (item) => item.each * item.kits);
  const total = payable(goods + postage);
  const fees = payable(total * fee + fixedFee);
  const profit = payable(total - cost - labour - fees - postage);
  const [seller, terms] = [values.get(quoteParams.seller), values.get(quoteParams.terms)];
  const each = payable(goods / kits);
  return { customer, seller, terms, currency, kits, cost, labour, fees, postage, profit, each, items, total };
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
  const items = orders.flatMap((order) => order.items);
  const allValues = items.length > 0 ? items.map((item) => values.with(item.values)) : [values];
  if (!allValues.some(isQuoted) || !cost.isComplete) return { quotes: [], findings: [] };
  const currencies = sumsOf([...totalsOf(cost), ...allValues.flatMap(chargesOf)], cost.currency).map(
    ({ currency }) => currency,
  );
  if (currencies.length > 1) {
    const message = `There is no quote, since its prices are in ${currencies.join(' and ')}.`;
    const remedy = 'Give an exchange rate, or type every price in one currency.';
    return { quotes: [], findings: [{ severity: 'warning', parameter: ratesParam.key, message, remedy }] };
  }
  const costs = items.length > 0 ? shareCost(cost, design, items) : [cost.total];
  const sales = allValues.map((own, at): Sale => ({
    values: own,
    kits: items[at]?.kits ?? cost.kits,
    cost: costs[at]!,
  }));
  const quotes =
    orders.length === 0
      ? [quoteOf(values.get(quoteParams.customer), values, sales, currencies[0]!)]
      : orders.map(({ name, items: own }) => {
          const shared = own.reduceRight((sofar, item) => sofar.with(item.values), values);
          return quoteOf(
            name,
            shared,
            own.map((item) => sales[items.indexOf(item)]!),
            currencies[0]!,
          );
        });
  return { quotes, findings: allValues.flatMap(halfGivenLabour).slice(0, 1) };
}
