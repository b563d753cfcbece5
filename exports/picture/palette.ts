import { mixColours, nearestColour } from '../../cad/base/colour.ts';

const MOST_COLOURS = 256;
/** Shades run from 0, facing away from the lamp, to this, facing it. */
export const BRIGHTEST = 14;

/** One colour, with the place in the palette of each shade of it that is in use. */
export interface Shades {
  readonly colour: string;
  readonly places: Uint8Array;
}

/** Every picture of a guide mixes the same few colours. */
const mixed = new Map<string, string>();

function shaded(colour: string, shade: number): string {
  const key = `${colour} ${shade}`;
  // A little white throughout, so that black parts still show their form and their lines.
  if (!mixed.has(key))
    mixed.set(key, mixColours(mixColours(colour, '#ffffff', 0.14), '#000000', 0.26 * (1 - shade / BRIGHTEST)));
  return mixed.get(key)!;
}

/** The colours of one picture, a byte to each. The first is the paper's. */
export class Palette {
  readonly colours = ['#ffffff'];
  private readonly shades = new Map<string, Shades>();

  shadesOf(colour: string): Shades {
    if (!this.shades.has(colour)) this.shades.set(colour, { colour, places: new Uint8Array(BRIGHTEST + 1) });
    return this.shades.get(colour)!;
  }

  placeOf({ colour, places }: Shades, shade: number): number {
    return (places[shade] ||= this.add(shaded(colour, shade)));
  }

  private add(lit: string): number {
    return this.colours.length < MOST_COLOURS ? this.colours.push(lit) - 1 : nearestColour(lit, this.colours);
  }
}
