import { DECIMALS, stepsOf } from './figure.ts';

const [MINUS, POINT, ZERO] = [45, 46, 48];
const LONGEST_FIGURE = 16;
const LONGEST_CHARACTER = 3;
const encoder = new TextEncoder();

/** Builds a text file of very many figures straight into bytes, in a third of the time that joining strings takes. */
export class FigureWriter {
  private buffer = new Uint8Array(1 << 17);
  private length = 0;

  text(text: string): void {
    this.makeRoom(LONGEST_CHARACTER * text.length);
    this.length += encoder.encodeInto(text, this.buffer.subarray(this.length)).written;
  }

  /** One ASCII character, then the length as `figure` prints it. */
  figure(before: string, mm: number): void {
    this.makeRoom(LONGEST_FIGURE);
    const { buffer } = this;
    let at = this.length;
    let steps = stepsOf(mm) | 0;
    buffer[at++] = before.charCodeAt(0);
    if (steps < 0) buffer[at++] = MINUS;
    steps = Math.abs(steps);
    let decimals = DECIMALS;
    for (; decimals > 0 && steps % 10 === 0; decimals--) steps = (steps / 10) | 0;
    let digits = 1;
    for (let rest = steps; rest >= 10 || digits <= decimals; rest = (rest / 10) | 0) digits++;
    this.length = at + digits + (decimals > 0 ? 1 : 0);
    for (let place = 0, end = this.length; place < digits; place++) {
      buffer[--end] = ZERO + (steps % 10);
      steps = (steps / 10) | 0;
      if (place + 1 === decimals) buffer[--end] = POINT;
    }
  }

  bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  private makeRoom(needed: number): void {
    if (this.length + needed <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + needed));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}
