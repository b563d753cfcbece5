import { listInWords } from '../../base/text/words.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import { numbered } from '../stock/numbers.ts';
import type { Arrangement } from '../stock/types.ts';
import type { ChangedPart, RecordedSheet } from './types.ts';

const MOST_NAMED = 5;

/** Quoted, since labels hold commas. */
export function labelsInWords({ parts }: Pick<Design, 'parts'>, names: readonly string[]): string {
  const labels = [...new Set(names)].map((name) => `“${parts.find((part) => part.name === name)?.label ?? name}”`);
  const others = labels.length - MOST_NAMED;
  return listInWords(others > 1 ? [...labels.slice(0, MOST_NAMED), `${others} more`] : labels);
}

export const CUT_AGAIN = 'choose “Cut again” in Sheets, or run “siegeworks cut --changed”';

const VERDICTS = [
  [
    'misfit',
    'warning',
    (mates: string) => `What you cut no longer fits ${mates}.`,
    `Take the change back, or ${CUT_AGAIN}.`,
  ],
  [
    'nearly',
    'warning',
    (mates: string) => `What you cut still goes together with ${mates}, but a little tight or loose.`,
    `Use sandpaper or glue, or ${CUT_AGAIN}.`,
  ],
  ['fits', 'note', () => 'What you cut still fits its mates.', `Keep it, or ${CUT_AGAIN}.`],
] as const;

interface Change extends Pick<Finding, 'severity'> {
  readonly fit: ChangedPart['fit'];
  readonly parts: readonly string[];
  readonly message: string;
  readonly remedy: string;
}

/** The changed parts in groups, the worst fit first. */
export function changesByFit(changed: readonly ChangedPart[], design: Design): Change[] {
  return VERDICTS.flatMap(([fit, severity, verdict, remedy]): Change[] => {
    const alike = changed.filter((each) => each.fit === fit);
    if (alike.length === 0) return [];
    const parts = alike.map(({ part }) => part);
    const sheets = [...new Set(alike.flatMap(({ pieces }) => pieces.map(({ sheet }) => sheet)))].toSorted(
      (a, b) => a - b,
    );
    const mates = labelsInWords(
      design,
      alike.flatMap((each) => each.mates),
    );
    const message = `The design has changed since you cut ${labelsInWords(design, parts)}, on ${numbered('sheet', sheets)}. ${verdict(mates)}`;
    return [{ severity, fit, parts, message, remedy }];
  });
}

export function changeFindings(changed: readonly ChangedPart[], design: Design): Finding[] {
  return changesByFit(changed, design).map(({ severity, parts, message, remedy }) => ({
    severity,
    part: parts[0]!,
    message,
    remedy,
  }));
}

export function surplusFindings(cut: Arrangement, recorded: readonly RecordedSheet[], design: Design): Finding[] {
  const names = cut.sheets.flatMap(({ number, placements, discarded = [] }) => {
    const { spoilt = [] } = recorded.find((sheet) => sheet.number === number)!;
    return discarded.filter((at) => !spoilt.includes(at)).map((at) => placements[at]!.part);
  });
  if (names.length === 0) return [];
  const message = `The kit no longer needs ${names.length} of the pieces that you have cut: ${labelsInWords(design, names)}.`;
  return [{ severity: 'note', message, remedy: 'Keep them as spares.' }];
}
