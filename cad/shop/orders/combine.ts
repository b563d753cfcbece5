import { groups, sum } from 'd3-array';
import { countPieces, type Attachment, type Design, type Hardware } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Instance, JigPass, Part } from '../../model/design/part.ts';
import { aboutOrders } from './findings.ts';
import { isJig, passesForKits, withPasses } from './jigs.ts';
import type { BuiltOrder, CustomerOrder, OrderContents, OrderItem } from './types.ts';
import { sameData } from '../../base/plain-data.ts';

export interface CombinedOrders {
  /** Every order's parts, with the first order's instances and steps. Its hardware is that of an average kit. */
  readonly design: Design;
  readonly quantities: Map<string, number>;
  readonly kits: number;
  readonly orders: readonly OrderContents[];
  /** For each order, one kit put together, by the parts' names in the job. */
  readonly assemblies: readonly (readonly Instance[])[];
}

/** Parts that are alike in every way are one part of the job, whoever ordered them. */
class SharedParts {
  readonly quantities = new Map<string, number>();
  private readonly distinct: Part[] = [];
  /** By the name that their kit gives them. */
  private readonly variants = new Map<string, { content: Part; name: string }[]>();
  private readonly passes = new Map<string, JigPass[]>();

  /** Returns the part's name in the job. */
  add(part: Part, count: number, { order, kits }: BuiltOrder, number: number): string {
    const key = `order-${number}`;
    // What a jig marks differs from order to order, and does not make it another jig.
    const content = isJig(part) ? withPasses(part, []) : part;
    const variants = this.variants.get(part.name) ?? [];
    let name = variants.find((variant) => sameData(variant.content, content))?.name;
    if (name === undefined) {
      name = variants.length > 0 ? `${part.name}-${key}` : part.name;
      const isLookalike = variants.some((variant) => variant.content.label === part.label);
      this.distinct.push({ ...part, name, label: isLookalike ? `${part.label}, as for ${order.name}` : part.label });
      this.variants.set(part.name, [...variants, { content, name }]);
    }
    const sofar = this.quantities.get(name) ?? 0;
    this.quantities.set(name, isJig(part) ? Math.max(sofar, count) : sofar + count * kits);
    if (isJig(part)) {
      this.passes.set(name, [
        ...(this.passes.get(name) ?? []),
        ...passesForKits(part, kits, { key, name: order.name }),
      ]);
    }
    return name;
  }

  get parts(): Part[] {
    return this.distinct.map((part) => (isJig(part) ? withPasses(part, this.passes.get(part.name)!) : part));
  }
}

function averageHardware(orders: readonly OrderItem[], allKits: number): Hardware[] {
  const alike = new Map<string, Hardware>();
  for (const { hardware, kits } of orders) {
    for (const item of hardware) {
      const key = JSON.stringify([item.name, item.detail, item.cut?.size, item.unitPrice, item.priceParameter]);
      const sofar = alike.get(key);
      const share = kits / allKits;
      const cut = item.cut && { ...item.cut, count: (sofar?.cut?.count ?? 0) + item.cut.count * share };
      alike.set(key, { ...item, ...(cut && { cut }), quantity: (sofar?.quantity ?? 0) + item.quantity * share });
    }
  }
  return [...alike.values()];
}

/** Things that several orders have alike, each with the orders that have it. */
class Gathered<T> {
  private readonly byContent = new Map<string, { item: T; orders: CustomerOrder[] }>();

  add(items: readonly T[], order: CustomerOrder): void {
    for (const item of items) {
      const content = JSON.stringify(item);
      const entry = this.byContent.get(content) ?? { item, orders: [] };
      if (!entry.orders.includes(order)) entry.orders.push(order);
      this.byContent.set(content, entry);
    }
  }

  map<U>(convert: (item: T, orders: readonly CustomerOrder[]) => U): U[] {
    return [...this.byContent.values()].map(({ item, orders }) => convert(item, orders));
  }
}

function parcelsOf(lines: readonly OrderItem[]): OrderContents[] {
  return groups(lines, ({ name }) => name).map(([name, items]) => {
    const pieces = new Map<string, number>();
    for (const [part, count] of items.flatMap((item) => [...item.pieces]))
      pieces.set(part, (pieces.get(part) ?? 0) + count);
    const note = [...new Set(items.flatMap((item) => item.note?.split('\n') ?? []))].join('\n');
    const { line, values } = items[0]!;
    return { name, line, values, ...(note && { note }), kits: sum(items, ({ kits }) => kits), pieces, items };
  });
}

/** Puts orders together as one job. `build` is called for each in turn. */
export function combineOrders(
  rows: readonly CustomerOrder[],
  build: (order: CustomerOrder) => BuiltOrder,
): CombinedOrders {
  const shared = new SharedParts();
  const findings = new Gathered<Finding>();
  const tables = new Gathered<Design['tables'][number]>();
  const drawings = new Gathered<Design['drawings'][number]>();
  const attachments = new Gathered<Attachment>();
  const assemblies: Instance[][] = [];
  let first: Design | undefined;
  const orders = rows.map((order, index): OrderItem => {
    const built = build(order);
    const { design, kits } = built;
    const guide = (first ??= design);
    const counts = countPieces(design);
    const names = new Map(
      design.parts.map((part) => [part.name, shared.add(part, counts.get(part.name) ?? 0, built, index + 1)]),
    );
    const renamed = (found: Finding): Finding =>
      names.has(found.part ?? '') ? { ...found, part: names.get(found.part!) } : found;
    findings.add(design.findings.map(renamed), order);
    assemblies.push(design.instances.map((instance) => ({ ...instance, part: names.get(instance.part)! })));
    tables.add(design.tables, order);
    drawings.add(design.drawings, order);
    attachments.add(design.attachments, order);
    const pieces = [...counts].flatMap(([name, count]) =>
      isJig({ name }) ? [] : [[names.get(name)!, count * kits] as const],
    );
    const ownSteps = design.steps.filter(({ text }) => !guide.steps.some((step) => step.text === text));
    return {
      ...order,
      kits,
      pieces: new Map(pieces),
      jigs: [...names.values()].filter((name) => isJig({ name })),
      hardware: design.hardware,
      ownSteps,
    };
  });
  const kits = sum(orders, (order) => order.kits);
  const whose = (owners: readonly CustomerOrder[]): string =>
    owners.length === rows.length ? '' : `, for ${[...new Set(owners.map(({ name }) => name))].join(', ')}`;
  const titled = <T extends { title: string }>(item: T, owners: readonly CustomerOrder[]): T => ({
    ...item,
    title: item.title + whose(owners),
  });
  const design: Design = {
    ...first!,
    parts: shared.parts,
    findings: findings.map((found, owners) => aboutOrders(found, owners, rows.length)),
    hardware: averageHardware(orders, kits),
    tables: tables.map(titled),
    drawings: drawings.map(titled),
    attachments: attachments.map((file, owners) => ({
      ...file,
      fileName:
        owners.length === rows.length ? file.fileName : `order-${rows.indexOf(owners[0]!) + 1}-${file.fileName}`,
      purpose: whose(owners) === '' ? file.purpose : `${file.purpose.replace(/\.$/, '')}${whose(owners)}`,
    })),
  };
  return { design, quantities: shared.quantities, kits, orders: parcelsOf(orders), assemblies };
}
