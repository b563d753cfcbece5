import type { TextStyle } from '../pdf/typesetter.ts';

export const COLOURS = {
  ink: '#211d19',
  muted: '#6b655c',
  rule: '#ddd7cc',
  tint: '#f6f2ea',
  accent: '#9e2430',
  warning: '#a8620a',
  paper: '#ffffff',
};

export const STYLES = {
  title: { size: 11, bold: true, colour: COLOURS.ink },
  heading: { size: 6.6, bold: true, colour: COLOURS.ink },
  subheading: { size: 4.2, bold: true, colour: COLOURS.ink },
  lead: { size: 4, colour: COLOURS.muted },
  body: { size: 3.3, colour: COLOURS.ink },
  strong: { size: 3.3, bold: true, colour: COLOURS.ink },
  small: { size: 2.8, colour: COLOURS.muted },
  label: { size: 2.6, bold: true, colour: COLOURS.muted },
} as const satisfies Record<string, TextStyle>;

export function lineHeight({ size }: TextStyle): number {
  return size * (size > 6 ? 1.2 : 1.45);
}

/** The baseline that centres capitals on `middle`. */
export function baselineAt(middle: number, { size }: TextStyle): number {
  return middle + 0.364 * size;
}
