import type { StockSize } from '../../base/params/types.ts';
import type { Purchase, Sheet } from '../stock/types.ts';

export type SheetPlan = Pick<
  Sheet,
  'material' | 'width' | 'height' | 'placements' | 'whole' | 'outline' | 'sharingCuts' | 'grain'
>;

/** A sheet as it was last exported. It holds all that its files are made from, so no edit can change them. */
export interface RecordedSheet {
  readonly number: number;
  readonly plan: SheetPlan;
  readonly stock: Purchase;
  /** The numbers of all the sheets that are sawn from that piece of stock, where there are several. */
  readonly sawnWith?: readonly number[];
  /** Its parts and the laser's settings, packed by `packDrawing`. As text, it crosses between threads at no cost. */
  readonly drawing: string;
  /** Alike for sheets that were drawn for one design, whose pieces therefore fit each other. */
  readonly edition: string;
  /** Where it has pieces of trays or their box: what those were arranged from, and a fingerprint of the outcome. */
  readonly trayPlan?: string;
  readonly trayPlaces?: string;
  readonly cut?: true;
  /** The placements of a cut sheet that are to be cut again. */
  readonly spoilt?: readonly number[];
  /** What ticking it off put on the shelf. */
  readonly leftover?: StockSize;
}

export function unticked(sheet: RecordedSheet): RecordedSheet {
  const { cut: _cut, spoilt: _spoilt, leftover: _leftover, ...waiting } = sheet;
  return waiting;
}

/** What exists. Only the user changes it, by exporting or ticking something off, and `evaluate` plans round it. */
export interface Build {
  /** In the order of their numbers. */
  readonly sheets: readonly RecordedSheet[];
  /** The ids of the assembly steps that are done. */
  readonly steps: readonly string[];
}

export const NO_BUILD: Build = { sheets: [], steps: [] };

/** A part that has been cut, and that the design now draws otherwise. */
export interface ChangedPart {
  readonly part: string;
  /** By the number of the sheet, the placements that hold it. */
  readonly pieces: readonly { readonly sheet: number; readonly placements: readonly number[] }[];
  readonly fit: 'fits' | 'nearly' | 'misfit';
  /** The parts that it fits worst, unless it fits. */
  readonly mates: readonly string[];
}
