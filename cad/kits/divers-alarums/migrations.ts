import type { Migration } from 'siegeworks/kit';
import { usualDiver } from './params.ts';

export const migrations: Readonly<Record<string, Migration>> = {
  'hand-turned-head': ({ values }) => ({
    set: { ...(!('lighthouse.drive' in values) && { 'lighthouse.drive': 'hand' }) },
  }),
  'tiles-as-saved': ({ values }) => ({ set: { ...(!('tiles.size' in values) && { 'tiles.size': 70 }) } }),
  'joints-as-saved': ({ values }) => ({ set: { ...(!('joints.allowance' in values) && { 'joints.allowance': 0 }) } }),
  // His height used to follow the tiles alone. The usual sheet is thick enough for that, on tiles of up to 100 mm.
  'divers-as-saved': ({
    values: { 'pawns.height': height, 'pawns.material': sheet = 'mdf-quarter', 'tiles.size': size = 70 },
  }) =>
    (height ?? null) === null && typeof size === 'number' && (sheet !== 'mdf-quarter' || size > 100)
      ? { set: { 'pawns.height': usualDiver(size) } }
      : undefined,
};
