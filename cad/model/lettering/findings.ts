import { finding, type Finding } from '../design/finding.ts';
import type { FontFile } from '../../base/params/types.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { fontParam } from './own-font.ts';
import { splitForPrinting } from './printing.ts';
import type { SetText } from './types.ts';

/** Below this capital height, in mm, a laser's spot fills the counters of the letters. */
const LEAST_READABLE_HEIGHT = 2;

export interface LetteringPlace {
  /** Begins a sentence: "The motto". */
  readonly subject: string;
  readonly part?: string;
  /** The key of the parameter that holds the text. */
  readonly parameter?: string;
  readonly leastHeight?: number;
}

function listed(characters: readonly string[]): string {
  const named = [...new Set(characters)].map((character) => `“${character}”`);
  return named.slice(0, 12).join(', ') + (named.length > 12 ? ` and ${named.length - 12} more` : '');
}

const FONT_REMEDY = `Choose a font file that has them, under Lettering (${fontParam.key}), or spell it another way.`;

/** Refuses text of which nothing can be marked. Warns of letters left out, and of text too small to read. */
export function letteringFindings(lines: readonly SetText[], place: LetteringPlace): Finding[] {
  const { subject, leastHeight = LEAST_READABLE_HEIGHT, ...where } = place;
  const findings: Finding[] = [];
  const blank = lines.filter(({ width }) => width === 0);
  const lost = blank.flatMap((line) => line.missing);
  const missing = lines.flatMap((line) => (line.width > 0 ? line.missing : []));
  const borrowed = lines.flatMap((line) => line.borrowed ?? []);
  if (blank.length > 0) {
    const cause = lost.length > 0 ? `the font lacks ${listed(lost)}` : 'it has only invisible characters';
    const remedy = lost.length > 0 ? FONT_REMEDY : 'Type it again, or leave it empty.';
    findings.push({
      severity: 'error',
      message: `${subject} has nothing that can be marked: ${cause}.`,
      remedy,
      ...where,
    });
  }
  if (missing.length > 0) {
    const message = `${subject} would be marked without ${listed(missing)}, which the font lacks.`;
    findings.push({ severity: 'warning', omits: true, message, remedy: FONT_REMEDY, ...where });
  }
  if (borrowed.length > 0) {
    const message = `${subject} takes ${listed(borrowed)} from the built-in font, because yours lacks them.`;
    findings.push({
      severity: 'note',
      message,
      remedy: 'For one style throughout, choose a font that has them.',
      ...where,
    });
  }
  const smallest = lines.reduce((least, { width, height }) => (width > 0 ? Math.min(least, height) : least), Infinity);
  if (smallest < leastHeight - 1e-9) {
    findings.push(
      finding({
        severity: 'warning',
        message: phrase`${subject} comes out ${mm(smallest)} tall, and under ${mm(leastHeight)} it is hard to read.`,
        remedy: 'Shorten the text or make the part larger.',
        ...where,
      }),
    );
  }
  return findings;
}

/** Warns of letters in any text within `printed`, which is plain data, that the PDFs have no font for. */
export function printingFindings(printed: unknown, font: FontFile | undefined): Finding[] {
  const words = new Set(JSON.stringify(printed).match(/[ -~]?[^ -~]+/g));
  const lacking = [...words].map((word) => splitForPrinting(word, font).missing);
  if (lacking.flat().length === 0) return [];
  return [
    {
      severity: 'warning',
      message: `No font has ${listed(lacking.flat())}, so the guide and the other papers would print a box for each.`,
      remedy: FONT_REMEDY,
      parameter: fontParam.key,
    },
  ];
}
