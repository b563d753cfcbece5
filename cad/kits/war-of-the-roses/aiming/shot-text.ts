import type { LengthUnit } from '../../../base/units/units.ts';

/** The bounds of a real shot, in mm. Past them a number is in the wrong unit or column. */
export const LONGEST = { draw: 200, range: 100_000 };

/** A table says so itself, so that it still means the same once the window is switched to mm. Draws are always in mm. */
export const IN_INCHES = '# Ranges with no unit are in inches';

/** Whether one text is the other with at most one character typed, deleted or replaced. */
function isKeystroke(text: string, before: string): boolean {
  const shorter = Math.min(text.length, before.length);
  let [start, end] = [0, 0];
  while (start < shorter && text[start] === before[start]) start++;
  while (start + end < shorter && text.at(-1 - end) === before.at(-1 - end)) end++;
  return Math.max(text.length, before.length) - start - end <= 1;
}

/** Whether an edit corrects a table of shots or adds to it, rather than replacing it. A shared header says nothing. */
export function continuesTable(text: string, before: string): boolean {
  if (before.trim() === '') return false;
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  return isKeystroke(text, before) || before.split('\n').some((line) => /\d/.test(line) && lines.has(line.trim()));
}

/** A table that is begun in the window takes the window's units. One that is corrected or added to keeps its own. */
export function inWindowUnits(text: string, before: string, units: LengthUnit): string {
  if (text.trim() === '' || text.includes(IN_INCHES)) return text;
  const isInInches = continuesTable(text, before)
    ? before.includes(IN_INCHES) && !isKeystroke(text, before)
    : units === 'in';
  return isInInches ? `${IN_INCHES}\n${text}` : text;
}

/** Without the control characters that a project file refuses. */
export function storableText(text: string): string {
  return text.replaceAll(/\r+\n|\r/g, '\n').replaceAll(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}
