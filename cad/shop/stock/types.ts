import type { Bounds, Ring, Size } from '../../base/geometry/types.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { FlatPart } from '../../model/design/part.ts';
import type { Machine } from '../../model/machines/machine.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import type { CutShape } from '../kerf/types.ts';

/** The part's points are turned anticlockwise about the origin, then moved. A sheet's origin is its bottom left. */
export interface Placement {
  readonly part: string;
  readonly rotationDeg: number;
  readonly x: number;
  readonly y: number;
  /** The part's x is negated first. Only with `layout.mirror`. */
  readonly mirrored?: true;
  /** It lies in a hole of another part. Only with `layout.fillHoles`. */
  readonly inHole?: true;
}

/** One piece of stock, bought or owned. */
export interface Purchase extends Size {
  readonly material: string;
  /** Unrounded; 0 for an offcut. */
  readonly price: number;
  readonly owned: boolean;
  /** Of an offcut that is no rectangle. */
  readonly outline?: Ring;
}

/** One load of the laser. Stock larger than the bed is divided into several. */
export interface Sheet extends Size {
  readonly material: string;
  /** Its index in `Layout.purchases`. */
  readonly purchase: number;
  readonly placements: readonly Placement[];
  /** The stock, in this load's coordinates, where it goes in uncut although the laser reaches only this much of it. */
  readonly whole?: Bounds;
  /** The material that is there, where the sheet is an offcut that is no rectangle. */
  readonly outline?: Ring;
  /** The parts here that may lie edge to edge, if any. */
  readonly sharingCuts?: readonly string[];
  /** The clear rectangle that is left, where it is worth keeping. It may reach out to the edges of `whole`. */
  readonly offcut?: Bounds;
  /** The way that its grain must run in the bed, where a part minds: x is from left to right. */
  readonly grain?: 'x' | 'y';
  /** Read it with `sheetNumber`. */
  readonly number?: number;
  /** What its files are drawn from, where that is the build's record and not the design as it now is. */
  readonly recorded?: SheetContents;
  /** The user has ticked it off. */
  readonly cut?: true;
  /** Of a cut sheet, the placements that are no part of the kit: spoilt, or no longer needed. */
  readonly discarded?: readonly number[];
  /** Only these placements are run, on a sheet that is still in the laser. */
  readonly rerun?: { readonly pieces: readonly number[]; readonly cutsOnly: boolean };
}

export interface SheetContents {
  readonly parts: readonly FlatPart[];
  readonly cutShapes: ReadonlyMap<string, CutShape>;
  readonly material: ShopMaterial;
  readonly machine: Machine;
}

/** The layout of one material. */
export interface Arrangement {
  readonly purchases: readonly Purchase[];
  readonly sheets: readonly Sheet[];
}

/** Sheets are in the order of their numbers. */
export interface Layout {
  readonly purchases: readonly Purchase[];
  readonly sheets: readonly Sheet[];
  /** Parts that fit no sheet, with the size of sheet that they need, margins included. */
  readonly unplaced: readonly { readonly part: string; readonly count: number; readonly needs: Size }[];
}

export interface NestItem {
  readonly part: string;
  readonly outline: Ring;
  readonly count: number;
  /** Its sheet is turned over on two pins, for which a shaped offcut may have no material. */
  readonly isTwoSided?: boolean;
  /** The holes that other parts may lie in. */
  readonly holes?: readonly Ring[];
  /** It may lie against another that may too, with one cut between them. */
  readonly sharesCuts?: boolean;
  /** It has holding tabs, which would mark a neighbour that has none. */
  readonly isTabbed?: boolean;
  /** It is the same piece from either face. */
  readonly mayMirror?: boolean;
  /** The axis of its own that must lie along the grain, which runs along the stock's width. */
  readonly grain?: 'x' | 'y';
  /** The only angles that it may lie at, where the grain is not the only limit. */
  readonly rotations?: readonly number[];
}

/** All that decides the layout of one material. */
export interface NestJob {
  readonly material: string;
  readonly items: readonly NestItem[];
  /** Priced. `count` limits how many may be used; owned ones are free and used first. */
  readonly stock: readonly (Omit<Purchase, 'material'> & { readonly count?: number; readonly pack?: number })[];
  readonly bed: Size;
  /** The largest sheet that goes into the machine. The bed's size when absent. */
  readonly holds?: Size;
  readonly margin: number;
  readonly gap: number;
  /** A part that asks for no `grain` then has it along its x. */
  readonly grainLocked: boolean;
  /** `layout.refine` is on. Without it, the quick layout must be the one that projects of format 2 had. */
  readonly refines?: boolean;
  /** A layout that was exported, or else optimised, perhaps for other outlines. Pieces stay on its sheets if they can. */
  readonly earlier?: Arrangement & { readonly wasExported: boolean };
  /** A layout on fewer sheets that was found unasked. It takes the quick one's place. */
  readonly found?: SavedLayout;
}

/** An optimised layout of one material, kept in the project while its job stays the same. */
export interface SavedLayout {
  readonly material: string;
  readonly fingerprint: string;
  readonly purchases: readonly Purchase[];
  readonly sheets: readonly Sheet[];
}

export interface LayoutResult {
  readonly layout: Layout;
  /** The materials whose saved layout was still valid, and is used. */
  readonly optimised: readonly string[];
  /** From checking the layout apart from the search. */
  readonly findings: readonly Finding[];
}
