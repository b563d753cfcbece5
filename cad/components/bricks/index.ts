// Stacking bricks, for any kit that has a tower of them.
import { mm, phrase, type Fix, type Get, type KitDefinition, type KitParams, type Size } from '../../kit/index.ts';
import type { Legends } from './brick.ts';
import { nominalSize, shape } from './params.ts';
import { BRICK_STOCK } from './stock.ts';

export { BRICKS_PER_LAYER as PER_LAYER, type BrickSet, type Legend, type Legends } from './brick.ts';
export { brickHeight as height, brickJoints as joints, buildBricks as build } from './build.ts';
export { gradeBricks as grade } from './grades.ts';
export {
  brickMaterial as material,
  gluedFit,
  isForgiving,
  isLaserCut,
  jointFits,
  jointStyle,
  making,
  nominalSize as size,
  play,
  shape,
} from './params.ts';

export function numbered(bricks: number): Legends[] {
  return Array.from({ length: bricks }, (_, index) => ({ ends: { kind: 'number', number: index + 1 } }));
}

/** What a jig adds to a brick's length and width, at the most, in the usual sheets. */
const JIG_BORDER = 30;

export function shrink(get: Get, room: Size): Fix | undefined {
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const length = 3 * Math.floor(Math.min(long - JIG_BORDER, 3 * (short - JIG_BORDER)) / 3);
  if (length < 30 || length >= nominalSize(get).length) return undefined;
  return {
    label: phrase`Make the bricks ${mm(length)} long`,
    changes: { 'brick.size': 'custom', 'brick.length': length, 'brick.width': null, 'brick.height': null },
  };
}

const { key } = shape.construction;

/** What every kit of bricks tells `defineKit`. */
export const kit = {
  comparison: { parameter: key, family: 'brick' },
  defaults: BRICK_STOCK,
  making: {
    alternatives: [
      {
        from: { [key]: 'laminated' },
        has: 'printer',
        to: { [key]: 'printed' },
        says: 'The bricks are printed, which saves gluing them from layers.',
      },
      {
        from: { [key]: 'printed' },
        lacks: 'printer',
        to: { [key]: 'laminated' },
        says: 'The bricks are glued from layers.',
      },
    ],
  },
  migrations: {
    // Each kit of a batch once had jigs of its own.
    'shared-jigs': ({ format, values }) =>
      format === 1 && !('cost.shareJigs' in values) ? { set: { 'cost.shareJigs': false } } : undefined,
    // Their owners may have cut some, and new pieces must match those.
    'single-bricks-and-press-fits': ({ values }) => ({
      set: {
        'brick.lamination': 'single',
        'joints.style': 'press',
        ...(!('brick.fingerSetback' in values) && { 'brick.fingerSetback': 0 }),
      },
    }),
  },
} satisfies Partial<KitDefinition<KitParams>>;
