import type { Finding } from '../model/design/finding.ts';
import type { Kit } from '../model/design/kit.ts';
import type { SavedProject } from '../model/design/migration.ts';
import { LISTS_MIGRATIONS, MIGRATIONS } from './format.ts';

export interface Migrated {
  readonly values: SavedProject['values'];
  /** Without those that a migration removed, or handed back to their rule. */
  readonly automatic: SavedProject['automatic'];
  readonly removed: readonly string[];
  readonly notices: readonly Finding[];
}

export function withoutKeys<T>(record: Readonly<Record<string, T>>, keys: readonly string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** Runs the format's migrations, then those of the kit's that are not among the ones that the file has `had`. */
export function migrate(saved: SavedProject, kit: Kit, had: readonly string[] | undefined): Migrated {
  // A file that was written by hand lists none, and means what this version would.
  const isDue = (name: string): boolean => (had ? !had.includes(name) : saved.format < LISTS_MIGRATIONS);
  const steps = [
    ...MIGRATIONS.filter(({ upTo }) => saved.format <= upTo).map((step) => step.migrate),
    ...Object.entries(kit.migrations ?? {}).flatMap(([name, step]) => (isDue(name) ? [step] : [])),
  ];
  return steps.reduce<Migrated>(
    ({ values, automatic, removed, notices }, step) => {
      const { set = {}, remove = [], notice } = step({ ...saved, values }) ?? {};
      const freed = Object.keys(set).filter((key) => set[key] === null);
      return {
        automatic: withoutKeys(automatic, [...remove, ...freed]),
        values: { ...withoutKeys(values, remove), ...set },
        removed: [...removed, ...remove],
        notices: notice ? [...notices, { severity: 'warning', ...notice }] : notices,
      };
    },
    { values: saved.values, automatic: saved.automatic, removed: [], notices: [] },
  );
}
