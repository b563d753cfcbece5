import { sum } from 'd3-array';
import { InputError, parseLengths, words, type Vector } from '../../kit/index.ts';

/** One line of the list of what goes in the box. */
export interface Entry {
  readonly name: string;
  readonly count: number;
  readonly size: Vector;
}

const MOST_LINES = 24;
const MOST_THINGS = 1500;
const SMALLEST = 0.2;
const LARGEST = 1500;

const BULLET = /^(?:[-*•·–—+▪◦‣]\s*|\d{1,2}[.)]\s+|\[[ x]?\]\s*)+/iu;
/** A count is whole, so a mark before three digits can only group thousands. */
const COUNT = String.raw`(?<count>[1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)`;
const PIECES = String.raw`(?:\s*(?:[x×]|pcs\.?))?`;
const COUNTED = [
  String.raw`^(?:[x×]\s*)?${COUNT}${PIECES}\s+(?<name>.+)$`,
  String.raw`^\(${COUNT}${PIECES}\)\s*(?<name>.+)$`,
  String.raw`^(?<name>.+?)\s*[([](?:[x×]\s*)?${COUNT}${PIECES}[)\]]$`,
  String.raw`^(?<name>.+?)[\s,]+[x×*]\s*${COUNT}$`,
  String.raw`^(?<name>.+?)[\s,]+${COUNT}\s*(?:[x×]|pcs\.?)$`,
].map((pattern) => new RegExp(pattern, 'iu'));

/** A number in a name that tells no count: “16 mm dice”, “12-sided”, “d6”, “3D”. */
const MEASURE = /[\d.,/]+[\s-]*(?:(?:mm|cm|inch|in|sided)\b|")|\b(?:d\d+|[23]d)\b/gi;
const NUMBER_WORD =
  /^(?:an? )?(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen)\b(?![ -]sided)/i;
/** After a count, words that would multiply it or add to it. */
const SECOND_COUNT =
  /^(?:[\d,.]+\s|(?:mm|cm|inch|dozen|hundred|thousand|pairs?|to \d+)\b|-\s*\d)|(?:^|[\s(])[x×]\s*\d|\(\d+\)|(?:\b(?:and|of|plus)|[+&,])\s*\d+\s+\p{L}|\b(?:each|per player)\b/iu;

function countAndName(typed: string): Pick<Entry, 'count' | 'name'> {
  const label = typed.replace(BULLET, '');
  const { count, name = label } = COUNTED.map((pattern) => pattern.exec(label)?.groups).find(Boolean) ?? {};
  const rest = name.replaceAll(MEASURE, '').trim();
  if (count === undefined ? /\d/.test(rest) || NUMBER_WORD.test(rest) : SECOND_COUNT.test(rest)) {
    const example =
      count === undefined ? `, even if that is one: ${words.quoted(`1 ${name}`)}` : ', and give no other count';
    throw new InputError(`It is not clear how many there are. Begin the line with their number in figures${example}.`);
  }
  return { name, count: Number(count?.replaceAll(/\D/g, '') ?? 1) };
}

/** Reads `20 x 20 x 3`. A unit at the end is for all three; one that is anywhere else leaves the others in doubt. */
function parseBlockSize(typed: string): Vector {
  const size = parseLengths(typed.trim());
  if (size.length !== 3) throw new InputError('It needs three sizes, with an x between them.');
  if (size.every((side) => side >= SMALLEST && side <= LARGEST)) return [size[0]!, size[1]!, size[2]!];
  throw new InputError(`Each size must be from ${SMALLEST} to ${LARGEST} mm.`);
}

export function readSize(typed: string): { size?: Vector; fault?: string } {
  try {
    return { size: parseBlockSize(typed) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message };
  }
}

function entryOf(line: string): Entry {
  const [, label, size] = /^([^:]+?)\s*:\s*(.+)$/.exec(line.replaceAll(/\s+/g, ' ')) ?? [];
  if (!label || !size) throw new InputError('It needs a colon between the name and the size.');
  const { name, count } = countAndName(label);
  if (count === 0) throw new InputError('Its number is 0.');
  return { name, count, size: parseBlockSize(size) };
}

/** Reads lines like "24 coins: 20 x 20 x 3". A `fault` names the first line that cannot be read, which is left out. */
export function readList(text: string): { entries: Entry[]; fault?: string } {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const faults: string[] = [];
  const entries = lines.flatMap((line, at) => {
    try {
      return line === '' ? [] : [entryOf(line)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(`Line ${at + 1} of the contents, ${words.quoted(line)}, cannot be read. ${error.message}`);
      return [];
    }
  });
  if (entries.length > MOST_LINES) faults.push(`The contents have more than ${MOST_LINES} lines.`);
  if (sum(entries, ({ count }) => count) > MOST_THINGS)
    faults.push(`The contents come to more than ${MOST_THINGS} things. List a full bag as one thing.`);
  return { entries, ...(faults[0] && { fault: faults[0] }) };
}
