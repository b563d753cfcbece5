import type { Migration } from '../../model/design/migration.ts';

export const brickMigrations: Readonly<Record<string, Migration>> = {
  // Each kit of a batch once had jigs of its own.
  'shared-jigs': ({ format, values }) =>
    format === 1 && !('cost.shareJigs' in values) ? { set: { 'cost.shareJigs': false } } : undefined,
};
