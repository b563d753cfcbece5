import { sum } from 'd3-array';
import { rgb } from 'd3-color';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Each from 0 to 255. */
export function rgbOf(colour: string): Rgb {
  const { r, g, b } = rgb(colour);
  return [r, g, b];
}

/** `share` of the way from one colour to the other. */
export function mixColours(from: string, to: string, share: number): string {
  const [a, b] = [rgb(from), rgb(to)];
  return rgb(a.r + (b.r - a.r) * share, a.g + (b.g - a.g) * share, a.b + (b.b - a.b) * share).formatHex();
}

/** The differences of red, green and blue, added up. */
export function colourDistance(one: string, other: string): number {
  const others = rgbOf(other);
  return sum(rgbOf(one), (value, channel) => Math.abs(value - others[channel]!));
}

/** From 0 for black to 1 for white. */
export function brightnessOf(colour: string): number {
  const [red, green, blue] = rgbOf(colour);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** The place in `palette` of the colour that is most like `colour`. */
export function nearestColour(colour: string, palette: readonly string[]): number {
  const distances = palette.map((other) => colourDistance(colour, other));
  return distances.indexOf(Math.min(...distances));
}
