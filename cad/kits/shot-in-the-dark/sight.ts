import type { Size } from 'siegeworks/kit';

/** Two players face each other across the wall, which stands on y = 0. All is in mm, from the table's top. */
export interface Seating {
  readonly eyeHeight: number;
  /** From the wall to either player's eyes. */
  readonly eyeDistance: number;
  /** How far the eyes may move to either side. */
  readonly lean: number;
  /** The space behind the wall that must stay out of sight, centred on x = 0. */
  readonly hidden: Size & { readonly near: number; readonly far: number };
}

/** The height of the line from the eye over the top of a wall, `behind` mm past it. All below that is hidden. */
export function shadowHeight({ eyeHeight, eyeDistance }: Seating, wallHeight: number, behind: number): number {
  return wallHeight + ((wallHeight - eyeHeight) * behind) / eyeDistance;
}

/** The same in plan: the x of the line from an eye that leans right, past the right edge of a wall. */
export function shadowEdge({ lean, eyeDistance }: Seating, wallWidth: number, behind: number): number {
  return wallWidth / 2 + ((wallWidth / 2 - lean) * behind) / eyeDistance;
}

/** The smallest wall that cuts every line from the eye to a corner of the hidden space. */
export function leastWall({ eyeHeight, eyeDistance, lean, hidden }: Seating): Size {
  const atWall = (eye: number, target: number): number =>
    Math.max(
      ...[hidden.near, hidden.far].map((behind) => eye + ((target - eye) * eyeDistance) / (eyeDistance + behind)),
    );
  return { width: 2 * atWall(lean, hidden.width / 2), height: atWall(eyeHeight, hidden.height) };
}
