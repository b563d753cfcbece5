import { mixColours, nearestColour } from '../../cad/solids/colour.ts';

const MOST_COLOURS = 256;
const SHADES = 14;

/** The colours of one picture, a byte to each. The first is the paper's. */
export class Palette {
  readonly colours = ['#ffffff'];
  private readonly places = new Map<string, number>();

  /** `light` runs from 0, facing away from the lamp, to 1, facing it. */
  place(colour: string, light: number): number {
    const shade = Math.round(light * SHADES);
    const key = colour + shade;
    const known = this.places.get(key);
    if (known !== undefined) return known;
    // A little white throughout, so that black parts still show their form and their lines.
    const lit = mixColours(mixColours(colour, '#ffffff', 0.14), '#000000', 0.3 * (1 - shade / SHADES));
    const place = this.colours.length < MOST_COLOURS ? this.colours.push(lit) - 1 : nearestColour(lit, this.colours);
    this.places.set(key, place);
    return place;
  }
}
