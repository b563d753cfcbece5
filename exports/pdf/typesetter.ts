import { sum } from 'd3-array';
import { toUint8Array } from 'js-base64';
import { ringsOf } from '../../cad/base/geometry/measure.ts';
import type { FontFile } from '../../cad/base/params/types.ts';
import { splitForPrinting, type PrintedRun } from '../../cad/model/lettering/printing.ts';
import type { Point } from '../../cad/base/geometry/types.ts';
import { rounded } from '../rounding.ts';
import type { Pdf } from './document.ts';
import { PACKED_FONTS } from './fonts.generated.ts';

export interface TextStyle {
  /** The font's size, in mm. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
}

const SHIFTS = { left: 0, centre: 0.5, right: 1 };
/** Of Inter, as a share of its size. */
const CAP_HEIGHT = 0.727;

let unpacked: [string, Uint8Array][] | undefined;

/** Sets text in Inter, and whatever Inter lacks in the user's font, if there is one. */
export class Typesetter {
  private readonly pdf: Pdf;
  private readonly ownFont: FontFile | undefined;
  /** Each paragraph is measured word by word, and several times over. */
  private readonly widths = new Map<string, number>();

  constructor(pdf: Pdf, ownFont: FontFile | undefined) {
    this.pdf = pdf;
    this.ownFont = ownFont;
    unpacked ??= Object.entries(PACKED_FONTS).map(([weight, packed]) => [weight, toUint8Array(packed)]);
    for (const [weight, file] of unpacked) pdf.kit.registerFont(weight, file);
  }

  private runsOf(text: string): PrintedRun[] {
    return splitForPrinting(text, this.ownFont).runs;
  }

  private widthOfRun(run: PrintedRun, { size, bold }: TextStyle): number {
    if ('shaped' in run) return run.shaped.advance * CAP_HEIGHT * size;
    return this.pdf.kit
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .widthOfString(run.text);
  }

  widthOf(text: string, style: TextStyle): number {
    const key = `${style.size} ${style.bold} ${text}`;
    if (!this.widths.has(key))
      this.widths.set(
        key,
        sum(this.runsOf(text), (run) => this.widthOfRun(run, style)),
      );
    return this.widths.get(key)!;
  }

  /** One line, with its baseline through `at`. */
  write(text: string, at: Point, style: TextStyle): void {
    const { size, colour = '#000000', align = 'left' } = style;
    let x = align === 'left' ? at[0] : at[0] - SHIFTS[align] * this.widthOf(text, style);
    this.pdf.kit.fillColor(colour);
    for (const run of this.runsOf(text)) {
      const width = this.widthOfRun(run, { ...style, size: rounded(size) });
      if ('shaped' in run) {
        const [left, scale] = [x, CAP_HEIGHT * size];
        const onPage = (line: readonly Point[]): Point[] =>
          line.map(([across, up]) => [left + across * scale, at[1] - up * scale]);
        this.pdf.shapes(run.shaped.regions.flatMap(ringsOf).map(onPage), { fill: colour });
        this.pdf.lines(run.shaped.lines.map(onPage), { stroke: colour, width: 0.08 * size });
      } else if (run.text !== '') {
        this.pdf.kit.text(run.text, rounded(x), rounded(at[1]), { lineBreak: false, baseline: 'alphabetic' });
      }
      x += width;
    }
  }

  /** Breaks at spaces and line ends, and inside a word that is wider than the line. */
  wrap(text: string, width: number, style: TextStyle): string[] {
    const space = this.widthOf(' ', style);
    return text.split(/\r?\n/).flatMap((paragraph) => {
      const lines: string[] = [];
      let used = Infinity;
      for (const word of paragraph.split(' ').flatMap((whole) => this.divide(whole, width, style))) {
        const wordWidth = this.widthOf(word, style);
        const fits = used + space + wordWidth <= width + 1e-6;
        lines.push(fits ? `${lines.pop()} ${word}` : word);
        used = fits ? used + space + wordWidth : wordWidth;
      }
      return lines;
    });
  }

  private divide(word: string, width: number, style: TextStyle): string[] {
    if (this.widthOf(word, style) <= width + 1e-6) return [word];
    const pieces: string[] = [];
    for (const letter of word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
      const fits = pieces.length > 0 && this.widthOf(pieces.at(-1) + letter, style) <= width;
      pieces.push(fits ? pieces.pop() + letter : letter);
    }
    return pieces;
  }
}
