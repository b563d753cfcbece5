/** What makes one layout better than another, the weightiest first; less is better. */
export type Merit = readonly [unplaced: number, price: number, sheets: number, reach: number];

export const PRICE_SLACK = 1e-9;

/** How many terms of a merit say whether all is placed, and then what is spent. */
export const [PLACING, SPENDING] = [1, 3];

/** Negative when `a` is the better. */
export function compareMerit(a: Merit, b: Merit, terms = 4): number {
  const differences = [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]].slice(0, terms);
  return differences.find((difference) => Math.abs(difference) > PRICE_SLACK) ?? 0;
}
