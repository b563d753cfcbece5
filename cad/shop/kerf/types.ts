import type { Point, Region } from '../../base/geometry/types.ts';

/** The path of the beam round one flat part: its finished shape with the kerf applied, the wider if there are two. */
export interface CutShape extends Region {
  /** A point in its material. */
  readonly inside: Point;
  /** Where on the finished outline bridges are left uncut, and how wide they are once the beam has passed. */
  readonly tabs?: {
    readonly at: readonly Point[];
    readonly width: number;
    /** No edge of it is a joint or a working face, so its tabs may move to suit its neighbours. */
    readonly mayMove?: true | undefined;
  };
}
