import { sum } from 'd3-array';
import { placementMap } from '../cad/shop/stock/placed.ts';
import type { Point } from '../cad/base/geometry/types.ts';
import type { Placement } from '../cad/shop/stock/types.ts';
import type { Evaluation } from '../cad/project/evaluation.ts';
import type { Tray } from '../cad/model/design/packing.ts';
import type { Job } from '../cad/model/design/job.ts';
import type { FlatPart, Part } from '../cad/model/design/part.ts';
import { rounded } from './rounding.ts';
import { FRONT, type Load, type Run } from './sheets/run.ts';
import { fileNameOf } from './text.ts';
import type { Format } from './types.ts';
import type { Money } from '../cad/model/money/exchange.ts';
import { currencyOfPurchase, lineOfPurchase } from '../cad/shop/cost/totals.ts';
import { contentsOf } from '../cad/shop/toolpaths/passes.ts';
import { traceOrders } from '../cad/shop/orders/trace.ts';

export interface ManifestSheet {
  readonly number: number;
  /** It has been ticked off, and its files are as they were then. */
  readonly cut?: true;
  /** By format. A later pass has the keys `PASS-FORMAT`, such as `back-svg`. `frame-gcode` goes round the job unlit. */
  readonly files: Readonly<Record<string, string>>;
  readonly material: string;
  readonly thicknessMm: number;
  readonly kerfMm: number;
  readonly kerfYMm: number;
  readonly widthMm: number;
  readonly heightMm: number;
  /** Stock that is divided into several loads shares its price among them by area. */
  readonly price: number;
  readonly currency: string;
  readonly seconds: number;
  readonly passes: readonly { readonly key: string; readonly instructions: string }[];
  readonly parts: readonly {
    readonly part: string;
    /** In a job of orders: whose it is, or null for a jig or a spare. */
    readonly order?: string | null;
    /** On a sheet that is cut: it was spoilt, or the kit no longer needs it. */
    readonly discarded?: true;
    /** A point inside the piece, in the SVG's coordinates. */
    readonly at: Point;
    /** How the part's own coordinates were turned and then moved into the DXF's. */
    readonly placement: Omit<Placement, 'part'>;
  }[];
}

/** The contents of manifest.json. It lists only the sheets and solids whose files are in the folder. */
export interface Manifest {
  readonly kit: string;
  readonly job: Job['kind'];
  readonly machine: string;
  readonly sheets: readonly ManifestSheet[];
  readonly solids: readonly { readonly part: string; readonly file: string; readonly count: number }[];
  /** Each flat part's own DXF, at finished size. */
  readonly parts: readonly {
    readonly part: string;
    readonly file: string;
    readonly count: number;
    readonly material: string;
    readonly thicknessMm: number;
  }[];
  readonly cost: {
    readonly currency: string;
    readonly sheets: number;
    readonly used: number;
    readonly hardware: number;
    readonly machine: number;
    readonly total: number;
    /** To pay besides `total`, in currencies that have no exchange rate. Absent when there are none. */
    readonly unconverted?: readonly Money[];
  };
  /** Absent unless the job has orders. `parts` counts printed and turned pieces too. */
  readonly orders?: readonly {
    readonly order: string;
    readonly kits: number;
    readonly parts: Readonly<Record<string, number>>;
  }[];
  /** Absent unless the box has trays. In mm: `at` is a low corner in the box, a tray's size is outside, and a compartment's inside. */
  readonly trays?: readonly Omit<Tray, 'dividers'>[];
  /** Every other file of the export. */
  readonly files: readonly string[];
}

export interface Contents {
  readonly loads: readonly Load[];
  readonly sheetFormats: readonly Format[];
  readonly solids: readonly Part[];
  readonly profiles: readonly FlatPart[];
  readonly paths: readonly string[];
}

export const sheetPath = (run: Run, format: Format): string => `${run.stem}.${format}`;
export const stlPath = (part: Part): string => `stl/${fileNameOf(part.name)}.stl`;
export const partDxfPath = (part: Part): string => `parts/${fileNameOf(part.name)}.dxf`;
export const framePath = ({ runs }: Load): string => `${runs.find(({ key }) => key === FRONT)!.stem}-frame.gcode`;

function priceOf({ layout, cost }: Evaluation, { sheet }: Load): number {
  const loads = layout.sheets.filter(({ purchase }) => purchase === sheet.purchase);
  const area = sum(loads, ({ width, height }) => width * height);
  const price = lineOfPurchase(cost, layout.purchases[sheet.purchase]!)?.unitPrice ?? 0;
  return (price * sheet.width * sheet.height) / area;
}

function sheetEntry(
  evaluation: Evaluation,
  load: Load,
  formats: readonly Format[],
  owners: readonly (number | undefined)[],
): ManifestSheet {
  const { number, sheet, material, runs } = load;
  const { cutShapes } = contentsOf(evaluation, sheet);
  const files = runs.flatMap((run) =>
    formats.map((format) => [run.key === FRONT ? format : `${run.key}-${format}`, sheetPath(run, format)] as const),
  );
  return {
    number,
    ...(sheet.cut && { cut: true }),
    files: { ...Object.fromEntries(files), ...(formats.includes('gcode') && { 'frame-gcode': framePath(load) }) },
    material: material.id,
    thicknessMm: rounded(material.thickness),
    kerfMm: rounded(material.kerf),
    kerfYMm: rounded(material.kerfY),
    widthMm: rounded(sheet.width),
    heightMm: rounded(sheet.height),
    price: rounded(priceOf(evaluation, load)),
    currency: currencyOfPurchase(evaluation.cost, evaluation.layout.purchases[sheet.purchase]!),
    seconds: Math.round(evaluation.time.sheets[load.index]!.total),
    passes: runs.map(({ key, instructions }) => ({ key, instructions })),
    parts: sheet.placements.flatMap((placed, index) => {
      if (sheet.rerun && !sheet.rerun.pieces.includes(index)) return [];
      const { orders } = evaluation;
      const whose = orders.length > 0 && { order: orders[owners[index] ?? -1]?.name ?? null };
      const { part, rotationDeg, x, y, ...flags } = placed;
      const inside = placementMap(placed)(cutShapes.get(part)!.inside);
      const placement = { rotationDeg: rounded(rotationDeg), x: rounded(x), y: rounded(y), ...flags };
      return {
        part,
        ...whose,
        ...(sheet.discarded?.includes(index) && { discarded: true }),
        at: [rounded(inside[0]), rounded(sheet.height - inside[1])],
        placement,
      };
    }),
  };
}

function trayEntry(tray: Tray): Omit<Tray, 'dividers'> {
  const tidied = <T extends Pick<Tray, 'at' | 'size'>>(space: T): T => ({
    ...space,
    at: space.at.map(rounded),
    size: space.size.map(rounded),
  });
  const compartments = tray.compartments.map((one) => ({ ...tidied(one), fullness: rounded(one.fullness ?? 0) }));
  const { name, at, size, layer } = tidied(tray);
  return { name, at, size, layer, compartments };
}

export function manifestOf(
  evaluation: Evaluation,
  { loads, sheetFormats, solids, profiles, paths }: Contents,
): Manifest {
  const { kit, job, machine, materials, quantities, cost, layout, orders } = evaluation;
  const owners = traceOrders(layout, orders);
  const trays = evaluation.design.packing?.trays ?? [];
  return {
    kit: kit.id,
    job: job.kind,
    machine: machine.id,
    sheets: loads.map((load) => sheetEntry(evaluation, load, sheetFormats, owners[load.index]!)),
    solids: solids.map((part) => ({ part: part.name, file: stlPath(part), count: quantities.get(part.name) ?? 0 })),
    parts: profiles.map((part) => ({
      part: part.name,
      file: partDxfPath(part),
      count: quantities.get(part.name) ?? 0,
      material: part.material,
      thicknessMm: rounded(materials.get(part.material)!.thickness),
    })),
    cost: {
      currency: cost.currency,
      sheets: rounded(cost.sheets),
      used: rounded(cost.used),
      hardware: rounded(cost.hardware),
      machine: rounded(cost.machine),
      total: rounded(cost.total),
      ...(cost.unconverted.length > 0 && { unconverted: cost.unconverted }),
    },
    ...(orders.length > 0 && {
      orders: orders.map(({ name, kits, pieces }) => ({ order: name, kits, parts: Object.fromEntries(pieces) })),
    }),
    ...(trays.length > 0 && { trays: trays.map(trayEntry) }),
    files: paths,
  };
}
