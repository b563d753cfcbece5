import { InputError } from '../../base/input-error.ts';
import { didYouMean, quoted } from '../../base/text/suggest.ts';
import type { Design } from './design.ts';
import { familyOf, isMade, type Part } from './part.ts';

/** Small letters, since pieces bear numbers and capitals of their own. Those that look like digits are left out. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz';

function lettersAt(index: number): string {
  return (
    (index < LETTERS.length ? '' : lettersAt(Math.floor(index / LETTERS.length) - 1)) + LETTERS[index % LETTERS.length]
  );
}

/** What stands for a part throughout the guide: the number that is scored on it, or else a letter. */
export function partLetter({ parts }: Pick<Design, 'parts'>, name: string): string {
  const at = parts.findIndex((part) => part.name === name);
  return at < 0 ? '' : (parts[at]!.mark ?? lettersAt(at));
}

/** Some of a design's parts, each still with the letter that it has in the whole. */
export function keepingLetters(design: Pick<Design, 'parts'>, isKept: (part: Part) => boolean): Part[] {
  return design.parts.flatMap((part, at) => (isKept(part) ? [{ ...part, mark: part.mark ?? lettersAt(at) }] : []));
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .replaceAll(/[\s,]+/g, ' ')
    .trim();

function matching({ parts }: Pick<Design, 'parts'>, typed: string): string[] {
  const wanted = plain(typed);
  const ways: ((part: Part, letter: string) => boolean)[] = [
    ({ name }) => name === wanted,
    (_, letter) => letter === typed.trim(),
    ({ name }) => name.startsWith(`${wanted}-`),
    ({ label }) => plain(label) === wanted,
    (_, letter) => plain(letter) === wanted,
  ];
  const found = ways.map((way) => parts.filter((part, at) => isMade(part) && way(part, part.mark ?? lettersAt(at))));
  return (found.find(({ length }) => length > 0) ?? []).map(({ name }) => name);
}

/** The parts that a name, the first words of one, a label or a letter stands for. */
export function partsNamed(design: Pick<Design, 'parts'>, typed: string): string[] {
  const matches = matching(design, typed);
  if (matches.length > 0) return matches;
  const names = design.parts.filter(isMade).map((part) => part.name);
  const families = [...new Set(names.map(familyOf))];
  const hint = didYouMean(plain(typed), [...families, ...names]);
  throw new InputError(`This kit has no part ${quoted(typed)}.${hint} Its families are ${families.join(', ')}.`);
}

/** A list that was split at its commas, with each label that holds a comma made whole again. */
export function withLabelsWhole<T extends { readonly part: string }>(
  { parts }: Pick<Design, 'parts'>,
  entries: readonly T[],
): T[] {
  const labels = new Set(parts.map(({ label }) => plain(label)));
  const whole: T[] = [];
  for (let start = 0; start < entries.length;) {
    const upTo = (last: number): string =>
      entries
        .slice(start, last + 1)
        .map(({ part }) => part)
        .join(', ');
    const last = entries
      .slice(0, start + 4)
      .findLastIndex((_, at) => at === start || (at > start && labels.has(plain(upTo(at)))));
    whole.push({ ...entries[start]!, ...entries[last]!, part: upTo(last) });
    start = last + 1;
  }
  return whole;
}
