import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../input-error.ts';
import { CODE_PAGES } from './code-pages.ts';
import { didYouMean, quoted } from './suggest.ts';

/** What editors and spreadsheets save. Left to choose among every code page, a detector misreads short tables. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const WORDS_SHOWN = 6;

export interface DecodedText {
  readonly text: string;
  /** Where the bytes do not say how they are to be read: what was assumed, with the words that depend on it. */
  readonly assumption?: string;
  /** What was not read, as a workbook's other sheets. */
  readonly omission?: string;
}

/** `named` is the user's own choice of encoding. */
export function decodeFile(bytes: Uint8Array, named?: string): DecodedText {
  if (named !== undefined && !iconv.encodingExists(named)) {
    const known = Object.keys(CODE_PAGES);
    throw new InputError(
      `${quoted(named)} is not an encoding.${didYouMean(named, known)} Try one of: ${known.join(', ')}.`,
    );
  }
  const options = { includeEncodings: ENCODINGS, compatNames: false, maxBytes: bytes.length + 1 };
  const encoding = named ?? chardet.detect(bytes, options).encoding ?? 'cp1252';
  const text = iconv.decode(bytes, encoding);
  if (named !== undefined || encoding !== 'cp1252' || text.includes('\0')) return { text };
  const words = [...new Set(text.split(/[\s,;|"]+/).filter((word) => /\P{ASCII}/u.test(word)))];
  if (words.length === 0) return { text };
  const shown = words.slice(0, WORDS_SHOWN).map(quoted).join(', ') + (words.length > WORDS_SHOWN ? ' and more' : '');
  const assumption = `The file does not name its encoding, so it was read as Windows-1252 (Western European), which gives ${shown}.`;
  return { text, assumption };
}

export function decodeText(bytes: Uint8Array): string {
  return decodeFile(bytes).text;
}
