import type { Changes } from '../../base/params/types.ts';
import { wordsOf, type Phrase } from '../../base/units/phrase.ts';
import type { LengthUnit } from '../../base/units/units.ts';

/** An error blocks export; a warning or a note does not. */
export type Severity = 'error' | 'warning' | 'note';

export interface Finding {
  readonly severity: Severity;
  /** What is wrong and why, as a sentence. */
  readonly message: string;
  /** What to do about it, as a sentence. */
  readonly remedy: string;
  readonly part?: string;
  /** It holds for this whole family of parts, so a re-cut of any of them repeats it. */
  readonly family?: string;
  /** The key of the parameter to change. */
  readonly parameter?: string;
  /** In that parameter's table: the row's number and the column's heading. The message begins with them. */
  readonly cell?: { readonly row: number; readonly column: string };
  /** A change that cures it, offered as one click. */
  readonly fix?: { readonly label: string; readonly changes: Changes };
  /**
   * Set where some of what was typed would not be made, as it is or after the fix. For a customer's order that is an
   * error, and such a fix is never applied unasked.
   */
  readonly omits?: boolean;
  /** Its sentences with their lengths as numbers, until `evaluate` words them in the project's units. */
  readonly phrases?: readonly Phrase[];
}

export interface Fix {
  readonly label: Phrase;
  readonly changes: Changes;
}

export interface FindingDraft extends Pick<Finding, 'severity' | 'part' | 'parameter' | 'cell' | 'omits'> {
  readonly message: Phrase;
  readonly remedy: Phrase;
  readonly fix?: Fix;
}

/** Makes a finding that names lengths, so that they follow the user's choice of mm or inches. */
export function finding({ message, remedy, fix, ...rest }: FindingDraft): Finding {
  return {
    ...rest,
    message: wordsOf(message, 'mm'),
    remedy: wordsOf(remedy, 'mm'),
    ...(fix && { fix: { label: wordsOf(fix.label, 'mm'), changes: fix.changes } }),
    phrases: [message, remedy, ...(fix ? [fix.label] : [])],
  };
}

/** A sentence that was replaced since the finding was made has no phrase, and stays as it is. */
export function draftOf({ phrases = [], ...found }: Finding): FindingDraft {
  const phraseOf = (text: string): Phrase => phrases.find((one) => wordsOf(one, 'mm') === text) ?? text;
  const { message, remedy, fix } = found;
  return {
    ...found,
    message: phraseOf(message),
    remedy: phraseOf(remedy),
    ...(fix && { fix: { ...fix, label: phraseOf(fix.label) } }),
  };
}

export function inUnits(found: Finding, units: LengthUnit): Finding {
  const { message, remedy, fix, ...rest } = draftOf(found);
  return {
    ...rest,
    message: wordsOf(message, units),
    remedy: wordsOf(remedy, units),
    ...(fix && { fix: { label: wordsOf(fix.label, units), changes: fix.changes } }),
  };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === 'error');
}
