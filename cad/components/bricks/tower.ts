import { addVectors, lying, scaleVector } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { placeInstances } from '../../model/design/build.ts';
import type { Instance } from '../../model/design/part.ts';
import { BRICKS_PER_LAYER, type BrickSize } from './size.ts';
import type { MadeBrick } from './types.ts';

/** More bricks than this are shown as further towers. */
const MOST_BRICKS = 24 * BRICKS_PER_LAYER;

export interface Tower {
  /** The first tower is centred on the origin, and any others stand to its left. */
  readonly instances: readonly Instance[];
  readonly height: number;
}

/** Stacks bricks in crossed layers of three. Only one brick, and only if `shown`, keeps its assembly steps. */
export function stackTower(bricks: readonly MadeBrick[], size: BrickSize, shown: boolean): Tower {
  const pitch = Math.max(size.width, (size.length - size.width) / 2);
  const reach = (axis: 1 | 2): number => Math.max(0, ...(bricks[0]?.pieces ?? []).map(({ explode }) => explode[axis]));
  const spread = { across: 2 * reach(1) + size.width / 3, up: reach(2) + size.height / 2 };
  // The lowest middle brick is not moved when the tower is exploded, so its pieces' own movements show.
  const example = Math.min(1, bricks.length - 1);
  const instances: Instance[] = [];
  let [floor, height] = [0, 0];
  for (let first = 0; first < bricks.length; first += BRICKS_PER_LAYER) {
    const layer = (first % MOST_BRICKS) / BRICKS_PER_LAYER;
    if (layer === 0) floor = 0;
    const centre: Vector = [-2.5 * size.length * Math.floor(first / MOST_BRICKS), 0, floor];
    const across: Vector = layer % 2 === 0 ? [1, 0, 0] : [0, 1, 0];
    const row = bricks.slice(first, first + BRICKS_PER_LAYER);
    row.forEach(({ pieces }, index) => {
      const side = index - 1;
      const pose = lying(addVectors(centre, scaleVector(across, side * pitch)), layer % 2 === 0 ? 90 : 0);
      const apart = addVectors(scaleVector(across, side * spread.across), [0, 0, layer * spread.up]);
      const keepsSteps = shown && first + index === example;
      const unit = `${pieces[0]?.part}-${first + index}`;
      for (const { step, ...piece } of placeInstances(pieces, pose)) {
        const explode = addVectors(piece.explode, apart);
        instances.push({ ...piece, explode, unit, ...(keepsSteps && step && { step }) });
      }
    });
    floor += Math.max(...row.map((brick) => brick.height));
    height = Math.max(height, floor);
  }
  return { instances, height };
}
