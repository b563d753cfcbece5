import { combine, note, warning, words, type Findings, type Fix, type Get } from 'siegeworks/kit';
import { contents, type Entry } from './contents.ts';

export function leaveOutFix(names: readonly string[], get: Get): Fix {
  const listed = names.length > 3 ? `the ${names.length} bulkiest rows` : words.list(names.map(words.quoted));
  const all = [get(contents.leaveOut).trim(), ...names].filter(Boolean);
  return { label: `Leave out ${listed}`, changes: { [contents.leaveOut.key]: all.join('\n') } };
}

export function withoutLeftOut(entries: readonly Entry[], get: Get): Findings & { items: Entry[] } {
  const typed = get(contents.leaveOut)
    .split('\n')
    .map((name) => name.trim())
    .filter(Boolean);
  const isNamed = ({ name }: Entry, as: string): boolean => name.toLowerCase() === as.toLowerCase();
  const absent = entries.filter((entry) => typed.some((name) => isNamed(entry, name)));
  const stranger = typed.find((name) => !entries.some((entry) => isNamed(entry, name)));
  const { findings } = combine(
    absent.length > 0 &&
      note(
        `The box has no place for ${words.list(absent.map(({ name }) => words.quoted(name)))}.`,
        'Store that elsewhere, or empty “Leave out”.',
        contents.leaveOut,
      ),
    stranger !== undefined &&
      warning(
        `There is no ${words.quoted(stranger)} to leave out.`,
        'Write one row’s name on each line.',
        contents.leaveOut,
      ),
  );
  return { items: entries.filter((entry) => !absent.includes(entry)), findings };
}
