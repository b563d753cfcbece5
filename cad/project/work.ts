import type { Values } from '../base/params/types.ts';
import { combineDesigns, countPieces, type Design } from '../model/design/design.ts';
import { hasErrors } from '../model/design/finding.ts';
import type { Job } from '../model/design/job.ts';
import type { Kit } from '../model/design/kit.ts';
import { recutOf } from '../model/design/recut.ts';
import { checkClashes } from '../model/mechanisms/check.ts';
import { materialParamsOf } from '../model/materials/params.ts';
import { costParams } from '../shop/cost/params.ts';
import { buildCoupon } from '../shop/coupon/coupon.ts';
import { combineOrders } from '../shop/orders/combine.ts';
import { isJig, passesForKits, withPasses } from '../shop/orders/jigs.ts';
import { refuseTooMany } from '../shop/orders/too-many.ts';
import type { CustomerOrder, OrderContents } from '../shop/orders/types.ts';
import type { Cutting } from '../shop/kerf/cuttings.ts';
import { withTabs } from '../shop/tabs/tabs.ts';
import { reusing } from '../base/reuse.ts';
import type { Part } from '../model/design/part.ts';
import { withUnmadeRefused } from '../shop/orders/unmade.ts';
import { artworkFindings } from '../model/artwork/findings.ts';

/** What a job makes, and how many of each part. */
export interface Work {
  readonly design: Design;
  readonly quantities: ReadonlyMap<string, number>;
  readonly kits: number;
  readonly orders: readonly OrderContents[];
  /** Each different kit put together, whole even where only some of it is cut. */
  readonly assemblies: readonly Design[];
}

function identicalKits(design: Design, values: Values): Work {
  const kits = values.get(costParams.kits);
  const sharesJigs = kits > 1 && values.get(costParams.shareJigs);
  const inKit = countPieces(design);
  const quantities = design.parts.map((part): [string, number] => [
    part.name,
    (inKit.get(part.name) ?? 0) * (sharesJigs && isJig(part) ? 1 : kits),
  ]);
  const parts = design.parts.map((part) =>
    sharesJigs && isJig(part) ? withPasses(part, passesForKits(part, kits)) : part,
  );
  return {
    design: sharesJigs ? { ...design, parts } : design,
    quantities: new Map(quantities),
    kits,
    orders: [],
    assemblies: [design],
  };
}

function withSpares(work: Work, values: Values): Work {
  const quantities = work.design.parts.map((part): [string, number] => {
    const spares = part.kind === 'flat' ? values.get(materialParamsOf(values, part.material).spares) : 0;
    return [part.name, (work.quantities.get(part.name) ?? 0) + spares];
  });
  return { ...work, quantities: new Map(quantities) };
}

/** A part that is rebuilt the same is swapped for the earlier one, so that all that follows knows it at a glance. */
const asBefore = reusing(
  (part: Part): Part => part,
  (part) => part.name,
);

function withPartsAsBefore<T extends Pick<Design, 'parts'>>(design: T): T {
  return { ...design, parts: design.parts.map((part) => asBefore(part)) };
}

const buildOf = reusing((kit: Kit, values: Values): Design => {
  const design = withPartsAsBefore(kit.build(values));
  return { ...design, findings: [...design.findings, ...checkClashes(design, values)] };
});

export function workOf(kit: Kit, values: Values, job: Job, orders: readonly CustomerOrder[] = []): Work {
  if (job.kind === 'fit-test') {
    const design = buildCoupon(kit.joints(values), values);
    return { design, quantities: countPieces(design), kits: 1, orders: [], assemblies: [design] };
  }
  const tooMany = refuseTooMany(orders, kit.params, {
    kits: (order) => values.with(order.values).get(costParams.kits),
    build: (order) => buildOf(kit, values.with(order.values)),
  });
  if (tooMany) {
    const design = combineDesigns({ findings: [tooMany] });
    return { design, quantities: new Map(), kits: 1, orders: [], assemblies: [design] };
  }
  const batch =
    orders.length === 0
      ? undefined
      : combineOrders(orders, (order) => {
          const own = values.with(order.values);
          const built = buildOf(kit, own);
          const given = kit.params.filter(({ key }) => key in order.values);
          const findings = withUnmadeRefused(
            [...built.findings, ...artworkFindings(given, own)],
            order,
            kit.params,
            own,
          );
          return { order, design: { ...built, findings }, kits: own.get(costParams.kits) };
        });
  const design = batch ? withPartsAsBefore(batch.design) : buildOf(kit, values);
  const assemblies = batch?.assemblies.map((instances) => ({ ...design, instances })) ?? [design];
  // A design that came out with no parts has errors that say why, which matter more than a name that is not found.
  if (job.kind === 'recut' && !hasErrors(design.findings)) {
    return { ...recutOf(design, job.only, batch?.quantities), kits: 1, orders: [], assemblies };
  }
  return withSpares(batch ? { ...batch, design, assemblies } : identicalKits(design, values), values);
}

/** Holding tabs keep clear of faces that mate, so each part is judged in the first kit that has it. */
export function withTabsOf(
  { assemblies }: Work,
  cuttings: readonly Cutting[],
  job: Job,
  values: Values,
): ReturnType<typeof withTabs> {
  const counts = assemblies.map(countPieces);
  const homes = cuttings.map(({ part }) =>
    Math.max(
      0,
      counts.findIndex((has) => has.has(part.name)),
    ),
  );
  const results = assemblies.map((assembly, index) =>
    withTabs(
      cuttings.filter((_, at) => homes[at] === index),
      job,
      () => assembly,
      values,
    ),
  );
  const tabbed = new Map(results.flatMap((result) => result.cuttings).map((cutting) => [cutting.part.name, cutting]));
  return {
    cuttings: cuttings.map(({ part }) => tabbed.get(part.name)!),
    findings: results.flatMap(({ findings }) => findings).slice(0, 1),
  };
}
