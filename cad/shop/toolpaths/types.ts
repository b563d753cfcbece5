import type { Polyline, Region, Ring } from '../../base/geometry/types.ts';

/** What the laser does in one run, in sheet coordinates and in the order that it does it. */
export interface Toolpaths {
  readonly engrave: readonly Region[];
  readonly score: readonly Polyline[];
  readonly cutInner: readonly Ring[];
  readonly cutOuter: readonly Ring[];
  /** Stretches of outlines that are not cut in one loop, as between holding tabs. They run among `cutOuter`. */
  readonly cutOuterOpen: readonly Polyline[];
}

/** One part's paths in its own coordinates. Any line may be open; one that is a loop repeats its first point. */
export interface PartPaths {
  readonly engrave: readonly Region[];
  readonly score: readonly Polyline[];
  readonly cutInner: readonly Polyline[];
  readonly cutOuter: readonly Polyline[];
}

/** A piece's outline before any gap is made in it. */
export interface Rim {
  readonly outline: Ring;
  /** How far the beam skips for a holding tab, if the piece has them. */
  readonly tabGap?: number | undefined;
}

/** One run of the laser over a sheet: one file in each format. */
export interface Pass {
  /** `front` for the run that cuts the parts. */
  readonly key: string;
  readonly instructions: string;
  /** Above the bed, of work that stands in a jig. Any other pass is over the sheet itself. */
  readonly height?: number;
  readonly toolpaths: Toolpaths;
}
