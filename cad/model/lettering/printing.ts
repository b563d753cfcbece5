import type { FontFile } from '../../base/params/types.ts';
import { printedLetters } from './glyphs.generated.ts';
import { shapedLine } from './own-font.ts';
import type { ShapedLine } from './types.ts';

/** Letters that Inter has, or words that are drawn in the user's font. */
export type PrintedRun = { readonly text: string } | { readonly shaped: ShapedLine };

/** Spellings for signs that Inter lacks. */
const STAND_INS: Readonly<Record<string, string>> = { '⌀': 'Ø', '∅': 'Ø', '‑': '-', '‐': '-' };
const NO_LETTER = '□';
const PLAIN = /^[ -~]*$/;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

let inter: ReadonlySet<string> | undefined;
const isInInter = (text: string): boolean =>
  Array.from(text).every((one) => (inter ??= new Set(printedLetters())).has(one));

function isInFont(font: FontFile, letter: string): boolean {
  const { missing, regions, lines } = shapedLine(font, letter);
  // A coloured emoji may have a glyph with no outline.
  return missing.length === 0 && regions.length + lines.length > 0;
}

/** How one line is set in a PDF, and the letters that no font has, which are printed as boxes. */
export function splitForPrinting(typed: string, font?: FontFile): { runs: PrintedRun[]; missing: string[] } {
  if (PLAIN.test(typed)) return { runs: [{ text: typed }], missing: [] };
  const line = typed.normalize('NFC').replaceAll(/[\s\p{Cc}]/gu, ' ');
  const stretches: { text: string; isOwn: boolean }[] = [];
  const missing: string[] = [];
  const add = (text: string, isOwn: boolean): void => {
    // Words of the user's font are shaped together with what is between them, so that those that run from the right keep their order.
    if (isOwn && stretches.at(-2)?.isOwn && PLAIN.test(stretches.at(-1)!.text)) text = stretches.pop()!.text + text;
    if (stretches.at(-1)?.isOwn === isOwn) stretches.at(-1)!.text += text;
    else stretches.push({ text, isOwn });
  };
  for (const [cluster] of line.matchAll(/\P{M}[\p{M}\u200c\u200d]*|\p{M}+/gu)) {
    const letter = cluster.replaceAll(INVISIBLE, '');
    const nearest = STAND_INS[letter] ?? letter.normalize('NFKC');
    if (isInInter(letter)) add(letter, false);
    else if (font && isInFont(font, letter)) add(cluster, true);
    else if (isInInter(nearest)) add(nearest, false);
    else {
      missing.push(letter);
      add(NO_LETTER, false);
    }
  }
  return {
    runs: stretches.map(({ text, isOwn }) => (isOwn ? { shaped: shapedLine(font!, text) } : { text })),
    missing,
  };
}
