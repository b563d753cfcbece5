import { InputError } from '../base/input-error.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { capitalised } from '../base/text/words.ts';

/** Names become file names and words of the command line. */
export const NAME_PATTERN = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;

export function checkName(name: string): void {
  if (typeof name === 'string' && NAME_PATTERN.test(name)) return;
  throw new InputError(
    `${quoted(String(name))} cannot name a part. Use small letters, digits and hyphens, like “tray-bottom”.`,
  );
}

/** "wallHeight" and "wall-height" both give "Wall height". */
export function labelFrom(name: string): string {
  const words = name.replaceAll(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase();
  return capitalised(words);
}

/** Plain JavaScript has no compiler to catch a misspelt option, which would then be ignored. */
export function refuseUnknown(given: object, known: readonly string[], subject: string): void {
  if (typeof given !== 'object' || given === null) throw new InputError(`${subject} should be written in { braces }.`);
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray === undefined) return;
  throw new InputError(
    `${subject} cannot have ${quoted(stray)}.${didYouMean(stray, known)} The choices are ${known.join(', ')}.`,
  );
}
