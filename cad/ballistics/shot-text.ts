import type { LengthUnit } from '../base/units/units.ts';

/** The bounds of a real shot, in mm. Past them a number is in the wrong unit or column. */
export const LONGEST = { draw: 200, range: 100_000 };

/** A table says so itself, so that it still means the same once the window is switched to mm. Draws are always in mm. */
export const IN_INCHES = '# Ranges with no unit are in inches';

/** A table that is begun in the window takes the window's units. One that is corrected or added to keeps its own. */
export function inWindowUnits(text: string, before: string, units: LengthUnit): string {
  const isNew = !before.split('\n').some((line) => line.trim() !== '' && text.includes(line.slice(0, -1)));
  const isSettled = text.trim() === '' || text.includes(IN_INCHES);
  return units === 'in' && isNew && !isSettled ? `${IN_INCHES}\n${text}` : text;
}
