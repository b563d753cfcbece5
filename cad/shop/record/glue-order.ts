// Glue takes time to dry, which is best spent while the laser cuts the other sheets.
import type { AssemblyStep, Design } from '../../model/design/design.ts';
import { isGlued, piecesInSteps, stepsUnder } from '../../model/design/steps.ts';
import { sheetNumber } from '../stock/numbers.ts';
import type { Layout, Sheet } from '../stock/types.ts';

interface Gluing {
  readonly step: AssemblyStep;
  /** The pieces to cut for it, and for the steps that it builds on. */
  readonly needs: ReadonlyMap<string, number>;
}

function gluings(design: Design): Gluing[] {
  const flat = new Set(design.parts.flatMap(({ kind, name }) => (kind === 'flat' ? [name] : [])));
  return design.steps.filter(isGlued).flatMap((step) => {
    const pieces = piecesInSteps(design, stepsUnder(step, design.steps).add(step.id));
    const needs = new Map([...pieces].filter(([part]) => flat.has(part)));
    return needs.size > 0 ? [{ step, needs }] : [];
  });
}

/** The indices of the first sheets that hold these pieces. */
function sheetsHolding(needs: ReadonlyMap<string, number>, sheets: readonly Sheet[]): number[] {
  const lacking = new Map(needs);
  return sheets.flatMap(({ placements, discarded }, index) => {
    const useful = placements.filter(
      ({ part }, at) => !discarded?.includes(at) && lacking.get(part) && lacking.set(part, lacking.get(part)! - 1),
    );
    return useful.length > 0 ? [index] : [];
  });
}

/** First the sheets of whatever can be glued soonest, then of the next thing. Loads from one piece of stock stay together. */
export function inGluingOrder(layout: Layout, design: Design): Layout {
  const { sheets } = layout;
  const ordered = new Set<number>();
  let waiting = gluings(design).map(({ needs }) =>
    sheetsHolding(needs, sheets).map((index) => sheets[index]!.purchase),
  );
  const further = (stock: readonly number[]): number =>
    sheets.filter(({ purchase }) => stock.includes(purchase) && !ordered.has(purchase)).length;
  while (waiting.length > 0) {
    const soonest = waiting.reduce((a, b) => (further(b) < further(a) ? b : a));
    for (const purchase of soonest) ordered.add(purchase);
    waiting = waiting.filter((stock) => stock !== soonest);
  }
  const rank = [...ordered, ...layout.purchases.keys()];
  return { ...layout, sheets: sheets.toSorted((a, b) => rank.indexOf(a.purchase) - rank.indexOf(b.purchase)) };
}

/** By the number of a sheet, the steps with glue that can be done once it is cut, while others are still to cut. */
export function gluedAfter(layout: Layout, design: Design): Map<number, AssemblyStep[]> {
  const after = new Map<number, AssemblyStep[]>();
  for (const { step, needs } of gluings(design)) {
    const last = sheetsHolding(needs, layout.sheets).at(-1) ?? Infinity;
    const number = sheetNumber(layout, last);
    if (last < layout.sheets.length - 1) after.set(number, [...(after.get(number) ?? []), step]);
  }
  return after;
}
