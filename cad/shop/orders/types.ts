import type { Changes } from '../../base/params/types.ts';
import type { AssemblyStep, Design, Hardware } from '../../model/design/design.ts';

/** One customer's or team's row of a table of orders. Rows with one name are the lines of one order. */
export interface CustomerOrder {
  readonly name: string;
  /** Where it stood in its table. */
  readonly line: number;
  /** Such as an address. Only the packing list shows it. */
  readonly note?: string;
  /** Where it differs from the project. */
  readonly values: Changes;
}

export interface BuiltOrder {
  readonly order: CustomerOrder;
  readonly design: Design;
  readonly kits: number;
}

/** What one line of an order is made of, within a job. */
export interface OrderItem extends CustomerOrder {
  readonly kits: number;
  /** For all its kits, by the part's name in the job. Jigs and spares belong to no order. */
  readonly pieces: ReadonlyMap<string, number>;
  /** The names of the jigs that it needs. */
  readonly jigs: readonly string[];
  /** For one kit. */
  readonly hardware: readonly Hardware[];
  /** Those that the guide, which follows the first order, does not have. */
  readonly ownSteps: readonly AssemblyStep[];
}

/** One parcel, with one quote. Its line and its values are those of its first item. */
export interface OrderContents extends CustomerOrder, Pick<OrderItem, 'kits' | 'pieces'> {
  readonly items: readonly OrderItem[];
}

export function countOrders(rows: readonly CustomerOrder[]): number {
  return new Set(rows.map(({ name }) => name)).size;
}
