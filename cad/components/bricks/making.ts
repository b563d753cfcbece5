import type { Alternative } from '../../model/design/making.ts';

const KEY = 'brick.construction';

export const BRICK_ALTERNATIVES: readonly Alternative[] = [
  {
    from: { [KEY]: 'laminated' },
    has: 'printer',
    to: { [KEY]: 'printed' },
    says: 'The bricks are printed, which saves gluing them from layers.',
  },
  {
    from: { [KEY]: 'printed' },
    lacks: 'printer',
    to: { [KEY]: 'laminated' },
    says: 'The bricks are glued from layers.',
  },
];
