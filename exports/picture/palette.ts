import { mixColours, nearestColour } from '../../cad/base/colour.ts';

const MOST_COLOURS = 256;
const SHADES = 14;

/** Gives the place in the palette of one colour in any light: from 0, facing away from the lamp, to 1, facing it. */
export type Shades = (light: number) => number;

/** The colours of one picture, a byte to each. The first is the paper's. */
export class Palette {
  readonly colours = ['#ffffff'];
  private readonly places = new Map<string, Uint8Array>();

  shadesOf(colour: string): Shades {
    const places = this.places.get(colour) ?? new Uint8Array(SHADES + 1);
    this.places.set(colour, places);
    return (light) => {
      const shade = Math.round(light * SHADES);
      return (places[shade] ||= this.add(colour, shade));
    };
  }

  private add(colour: string, shade: number): number {
    // A little white throughout, so that black parts still show their form and their lines.
    const lit = mixColours(mixColours(colour, '#ffffff', 0.14), '#000000', 0.26 * (1 - shade / SHADES));
    return this.colours.length < MOST_COLOURS ? this.colours.push(lit) - 1 : nearestColour(lit, this.colours);
  }
}
