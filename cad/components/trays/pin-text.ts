// Pins as a project stores them, one to a line: "Bank: at 0.7 x 0.7 x 27; size 200 x 75 x 27".
import { InputError, parseLengths, words } from '../../kit/index.ts';

/** In mm. Either list may leave out its height. */
export interface Pin {
  readonly tray: string;
  /** Of its low corner, from the near left corner of the box's floor. */
  readonly at?: readonly number[] | undefined;
  /** Outside. */
  readonly size?: readonly number[] | undefined;
}

export const PINS_KEY = 'insert.pins';

function readPin(line: string): Pin {
  const [, tray, first, at, size] = /^(.+):\s*(?=(at|size)\b)(?:at\b(.+?))?[\s,;]*(?:size\b(.+))?$/i.exec(line) ?? [];
  const [place, sides] = [at, size].map((typed) => (typed === undefined ? undefined : parseLengths(typed.trim())));
  const isSound = (lengths = [0, 0]): boolean => [2, 3].includes(lengths.length) && lengths.every((one) => one >= 0);
  if (tray && first && isSound(place) && isSound(sides)) return { tray: tray.trim(), at: place, size: sides };
  throw new InputError('It needs a tray’s name, a colon, and a place or a size.');
}

/** A `fault` names the first line that cannot be read. Of two pins on one tray, that is the second. */
export function readPins(text: string): { pins: Pin[]; fault?: string } {
  const pins: Pin[] = [];
  let fault: string | undefined;
  for (const line of text.split('\n').filter((one) => one.trim() !== '')) {
    try {
      const pin = readPin(line.trim());
      if (pins.some(({ tray }) => tray === pin.tray)) throw new InputError('That tray is pinned already.');
      pins.push(pin);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= `The pin ${words.quoted(line)} cannot be read. ${error.message}`;
    }
  }
  return { pins, ...(fault && { fault }) };
}

export function writePins(pins: readonly Pin[]): string {
  const listed = (word: string, lengths?: readonly number[]): string[] =>
    lengths ? [`${word} ${lengths.map((length) => Number(length.toFixed(2))).join(' x ')}`] : [];
  return pins
    .filter(({ at, size }) => at ?? size)
    .map(({ tray, at, size }) => `${tray}: ${[...listed('at', at), ...listed('size', size)].join('; ')}`)
    .join('\n');
}
