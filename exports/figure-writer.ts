import { STEPS } from './figure.ts';
import { utf8 } from './text.ts';

const [MINUS, POINT, ZERO] = [45, 46, 48];
const LONGEST_FIGURE = 16;

/** Builds a text file of very many figures straight into bytes, in a third of the time that joining strings takes. */
export class FigureWriter {
  private buffer: Uint8Array;
  private length = 0;

  /** The default holds a usual sheet, since the first growth throws away the engine's optimised code. */
  constructor(capacity = 1 << 19) {
    this.buffer = new Uint8Array(capacity);
  }

  text(text: string): void {
    this.append(utf8(text));
  }

  append(bytes: Uint8Array): void {
    if (this.length + bytes.length > this.buffer.length) this.grow(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** One ASCII character, then a length from `stepsOf` as `figure` prints it. */
  figure(before: number, steps: number): void {
    if (this.length + LONGEST_FIGURE > this.buffer.length) this.grow(LONGEST_FIGURE);
    const { buffer } = this;
    let at = this.length;
    buffer[at++] = before;
    if (steps < 0) buffer[at++] = MINUS;
    const size = steps < 0 ? -steps : steps;
    let fraction = size % STEPS;
    let whole = (size - fraction) / STEPS;
    let end = at + 1;
    for (let next = 10; next <= whole; next *= 10) end++;
    // Every division is exact, which keeps an engine that has not warmed up to its quick whole numbers.
    for (let place = end - 1; place >= at; place--) {
      const digit = whole % 10;
      buffer[place] = ZERO + digit;
      whole = (whole - digit) / 10;
    }
    if (fraction > 0) buffer[end++] = POINT;
    while (fraction > 0) {
      const tenfold = fraction * 10;
      fraction = tenfold % STEPS;
      buffer[end++] = ZERO + (tenfold - fraction) / STEPS;
    }
    this.length = end;
  }

  bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  private grow(needed: number): void {
    const larger = new Uint8Array(2 * (this.length + needed));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
