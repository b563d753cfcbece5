import { lying, move, space, type Instance, type Vector } from '../../kit/index.ts';
import { BRICKS_PER_LAYER, type MadeSet } from './brick.ts';

/** More bricks than this are shown as further towers. */
const MOST_BRICKS = 24 * BRICKS_PER_LAYER;

export interface Tower {
  /** The first tower is centred on the origin, and any others stand to its left. */
  readonly instances: readonly Instance[];
  readonly height: number;
}

/** Stacks bricks in crossed layers of three. Only one brick, and only if `shown`, keeps its assembly steps. */
export function stackTower({ bricks, size, set }: MadeSet, shown: boolean): Tower {
  const pitch = Math.max(size.width, (size.length - size.width) / 2);
  const reach = (axis: 1 | 2): number => Math.max(0, ...(bricks[0] ?? []).map(({ explode }) => explode[axis]));
  const spread = { across: 2 * reach(1) + size.width / 3, up: reach(2) + size.height / 2 };
  // The lowest middle brick is not moved when the tower is exploded, so its pieces' own movements show.
  const example = shown ? Math.min(1, bricks.length - 1) : -1;
  const instances: Instance[] = [];
  let [floor, top, height] = [0, 0, 0];
  bricks.forEach((pieces, index) => {
    const layer = Math.floor((index % MOST_BRICKS) / BRICKS_PER_LAYER);
    const side = (index % BRICKS_PER_LAYER) - 1;
    if (side === -1) floor = top = layer === 0 ? 0 : top;
    const centre: Vector = [-2.5 * size.length * Math.floor(index / MOST_BRICKS), 0, floor];
    const across: Vector = layer % 2 === 0 ? [side, 0, 0] : [0, side, 0];
    const pose = lying(space.add(centre, space.scale(across, pitch)), layer % 2 === 0 ? 90 : 0);
    const apart = space.add(space.scale(across, spread.across), [0, 0, layer * spread.up]);
    const unit = `${pieces[0]?.part}-${index}`;
    for (const { step, explode, ...piece } of move({ instances: pieces }, pose).instances)
      instances.push({
        explode: space.add(explode, apart),
        ...piece,
        unit,
        ...(index === example && step && { step }),
      });
    top = Math.max(top, floor + size.height - set.bricks[index]!.grade.thinnerBy);
    height = Math.max(height, top);
  });
  return { instances, height };
}
