import type { Material } from 'siegeworks/kit';

/** The colours that acrylic is stocked in, as paint. */
export const PAINTS = {
  red: '#B8323A',
  blue: '#2F5FAE',
  green: '#1E8A4C',
  yellow: '#F0C020',
  orange: '#EA7420',
  purple: '#6D3A9E',
  black: '#26262B',
  white: '#F4F2EC',
} as const;

export type Hue = keyof typeof PAINTS;

export const HUES = Object.keys(PAINTS) as Hue[];

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** What a sheet of acrylic would be called. Other sheets have no colour that a team could go by. */
export function hueOf({ substance, colour }: Material): Hue | undefined {
  if (substance !== 'acrylic') return undefined;
  const own = channelsOf(colour);
  const gap = (hue: Hue): number => Math.hypot(...channelsOf(PAINTS[hue]).map((channel, at) => channel - own[at]!));
  return HUES.reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/** The paint that a sheet needs to be of this hue, unless it is so already. */
export function paintFor(sheet: Material, hue: Hue): { paint?: string } {
  return hueOf(sheet) === hue ? {} : { paint: PAINTS[hue] };
}
