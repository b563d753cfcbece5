import { sum } from 'd3-array';
import type { FontFile } from '../../cad/base/params/types.ts';
import type { Point, Size } from '../../cad/base/geometry/types.ts';
import { Pdf } from '../pdf/document.ts';
import { Typesetter, type TextStyle } from '../pdf/typesetter.ts';
import { baselineAt, COLOURS, lineHeight, STYLES } from './styles.ts';

const MARGIN = { side: 17, top: 17, bottom: 20 };
const GAP = 2.5;

/** A document that is filled from top to bottom, turning the page as it needs to. */
export class Pages {
  readonly pdf: Pdf;
  readonly type: Typesetter;
  readonly paper: Size;
  readonly left = MARGIN.side;
  readonly width: number;
  readonly sections: { readonly title: string; readonly page: number }[] = [];
  /** How far down the page is filled. */
  y = MARGIN.top;
  private count = 0;

  constructor(title: string, paper: Size, ownFont: FontFile | undefined) {
    this.pdf = new Pdf(title);
    this.type = new Typesetter(this.pdf, ownFont);
    this.paper = paper;
    this.width = paper.width - 2 * MARGIN.side;
    this.turn();
  }

  get right(): number {
    return this.left + this.width;
  }

  /** The height that is still free. */
  get room(): number {
    return this.paper.height - MARGIN.bottom - this.y;
  }

  turn(): void {
    this.pdf.addPage(this.paper);
    this.count++;
    this.y = MARGIN.top;
  }

  /** Turns the page unless this much is left of it. Returns whether it did. */
  need(height: number): boolean {
    const turning = height > this.room && this.y > MARGIN.top;
    if (turning) this.turn();
    return turning;
  }

  /** Space between blocks, which the top of a page does without. */
  skip(height: number): void {
    if (this.y > MARGIN.top) this.y += height;
  }

  rule(colour: string = COLOURS.rule, width = 0.2): void {
    this.pdf.lines(
      [
        [
          [this.left, this.y],
          [this.right, this.y],
        ],
      ],
      { stroke: colour, width },
    );
  }

  /** Starts a section, on this page if `keep` mm of it would fit under its heading. */
  section(title: string, keep = 40): void {
    this.skip(9);
    this.need(15 + keep);
    this.sections.push({ title, page: this.count });
    this.pdf.kit.outline.addItem(title);
    this.paragraph(title, STYLES.heading);
    this.y -= 1;
    this.rule(COLOURS.accent, 0.5);
    this.y += 5;
  }

  subheading(title: string, keep = 15): void {
    this.skip(3);
    this.need(8 + keep);
    this.paragraph(title, STYLES.subheading);
    this.y -= 1;
  }

  /** Lines that are already wrapped, downwards from `top`. It does not move `y`. */
  lines(lines: readonly string[], [x, top]: Point, style: TextStyle): void {
    lines.forEach((line, at) =>
      this.type.write(line, [x, baselineAt(top + (at + 0.5) * lineHeight(style), style)], style),
    );
  }

  heightOf(text: string, style: TextStyle = STYLES.body, indent = 0): number {
    return this.type.wrap(text, this.width - indent, style).length * lineHeight(style) + GAP;
  }

  paragraph(text: string, style: TextStyle = STYLES.body, indent = 0): void {
    this.need(Math.min(this.heightOf(text, style, indent), 3 * lineHeight(style)));
    for (const line of this.type.wrap(text, this.width - indent, style)) {
      this.need(lineHeight(style));
      this.lines([line], [this.left + indent, this.y], style);
      this.y += lineHeight(style);
    }
    this.y += GAP;
  }

  bullets(points: readonly string[], style: TextStyle = STYLES.body): void {
    for (const point of points) {
      this.need(this.heightOf(point, style, 5));
      this.lines(['•'], [this.left + 1, this.y], { ...style, colour: COLOURS.accent });
      this.paragraph(point, style, 5);
      this.y -= 1.4;
    }
    this.y += 1.4;
  }

  /** A tinted box, for what must not be missed. */
  callout(title: string, text: string, colour: string): void {
    const titleLines = this.type.wrap(title, this.width - 10, STYLES.strong);
    const textLines = this.type.wrap(text, this.width - 10, STYLES.body);
    const height = (titleLines.length + textLines.length) * lineHeight(STYLES.body) + 5;
    this.need(height);
    const box = { x: this.left, y: this.y, width: this.width, height };
    this.pdf.box(box, { fill: COLOURS.tint });
    this.pdf.box({ ...box, width: 1 }, { fill: colour });
    this.lines(titleLines, [this.left + 5, this.y + 2.5], { ...STYLES.strong, colour });
    this.lines(textLines, [this.left + 5, this.y + 2.5 + titleLines.length * lineHeight(STYLES.body)], STYLES.body);
    this.y += height + GAP;
  }

  /** Labelled values, side by side. */
  facts(facts: readonly (readonly [label: string, value: string])[], style: TextStyle = STYLES.strong): void {
    const widths = facts.map(([label, value]) =>
      Math.max(this.type.widthOf(label, STYLES.label), this.type.widthOf(value, style)),
    );
    const spare = (this.width - sum(widths)) / facts.length;
    let x = this.left;
    facts.forEach(([label, value], at) => {
      this.lines([label], [x, this.y], STYLES.label);
      this.lines([value], [x, this.y + lineHeight(STYLES.label)], style);
      x += widths[at]! + spare;
    });
    this.y += lineHeight(STYLES.label) + lineHeight(style) + GAP;
  }

  /** "Done" and its box, which ends at this point. */
  tickBox([right, middle]: Point, isTicked = false): void {
    this.type.write('Done', [right - 6, baselineAt(middle, STYLES.small)], { ...STYLES.small, align: 'right' });
    this.pdf.box(
      { x: right - 4, y: middle - 2, width: 4, height: 4 },
      { fill: COLOURS.paper, stroke: COLOURS.muted },
      0.6,
    );
    const tick: Point[] = [
      [right - 3.2, middle],
      [right - 2.3, middle + 1.1],
      [right - 0.7, middle - 1.2],
    ];
    if (isTicked) this.pdf.lines([tick], { stroke: COLOURS.ink, width: 0.4 });
  }

  /** A part's letter in a ring. */
  badge(letter: string, [x, y]: Point): void {
    const style = { ...STYLES.label, size: 2.6, colour: COLOURS.ink, align: 'centre' } as const;
    const width = Math.max(4, this.type.widthOf(letter, style) + 1.4);
    this.pdf.box(
      { x: x - width / 2, y: y - 2, width, height: 4 },
      { fill: COLOURS.paper, stroke: COLOURS.ink, width: 0.15 },
      2,
    );
    this.type.write(letter, [x, baselineAt(y - 0.15, style)], style);
  }

  finish(footer: string): Promise<Uint8Array> {
    for (let page = 2; page <= this.count; page++) {
      this.pdf.kit.switchToPage(page - 1);
      const y = this.paper.height - 11;
      this.type.write(footer, [this.left, y], STYLES.small);
      this.type.write(`${page} of ${this.count}`, [this.right, y], { ...STYLES.small, align: 'right' });
    }
    return this.pdf.finish();
  }
}
