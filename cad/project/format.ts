import { fingerprintOf } from '../base/text/fingerprint.ts';
import type { Migration } from '../model/design/migration.ts';
import { INCH_SHEETS } from '../model/materials/catalogue.ts';

export const FORMAT_NAME = 'siegeworks-project';

export const FORMAT_VERSION = 3;

/** The first format whose files list the kit's migrations that they have had. */
export const LISTS_MIGRATIONS = 3;

/** Format 1 stored this default as if it had been typed. It now follows the machine. */
const scoreSpeedFollows: Migration = ({ values }) => {
  const keys = [...INCH_SHEETS.map(({ id }) => id), 'beech'].map((id) => `materials.${id}.scoreSpeed`);
  return { set: Object.fromEntries(keys.filter((key) => values[key] === 100).map((key) => [key, null])) };
};

/** Format 2 gave the xTool D1 Pro an origin at the front left, which mirrored every job. Another typed origin stays. */
const xToolOrigin: Migration = ({ values }) => {
  const origin = values['machine.origin'] ?? null;
  const isFaulty = origin === null || (origin === 'bottom-left' && !values['machine.name']);
  if (values['machine.profile'] !== 'xtool-d1-pro' || !isFaulty) return undefined;
  const message =
    'The xTool D1 Pro’s origin is now at the back left. G-code that was exported for it before is mirrored.';
  return {
    remove: ['machine.origin'],
    notice: { message, remedy: 'Export again, and push each sheet into the back left corner.' },
  };
};

/** Some of a project's sheets may have been cut, so it keeps the way that they were laid out. */
const keepSheets: Migration = ({ values }) => {
  const unset = ['layout.sharedCuts', 'layout.fillHoles', 'layout.refine'].filter((key) => !(key in values));
  return { set: Object.fromEntries(unset.map((key) => [key, false])) };
};

/** Its fingers and pegs were spaced by the measured thickness, and their mates may have been cut. */
const keepFingers: Migration = () => ({ set: { 'layout.steadyFingers': false } });

/**
 * Changes to the parameters that every kit has, each with the last format that needs it. A kit declares its own.
 * Each format needs fixtures that were saved in it.
 */
export const MIGRATIONS: readonly { readonly upTo: number; readonly migrate: Migration }[] = [
  { upTo: 1, migrate: scoreSpeedFollows },
  { upTo: 2, migrate: xToolOrigin },
  { upTo: 2, migrate: keepSheets },
  { upTo: 2, migrate: keepFingers },
];

/** Shows whether a file's values were edited after it was saved, however it has been reformatted or sorted. */
export function basisOf(values: Readonly<Record<string, unknown>>): string {
  return fingerprintOf(JSON.stringify(Object.entries(values).toSorted((a, b) => (a[0] < b[0] ? -1 : 1))));
}
