import { InputError } from '../../base/input-error.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Changes, FontFile, Values } from '../../base/params/types.ts';
import type { ShapedLine } from './types.ts';

type Shaper = (font: FontFile, text: string) => ShapedLine;

export const fontParam = paramGroup('Lettering').font('lettering.font', {
  label: 'Your own font',
  help: 'For all engraved words, in another style or script. It is kept in the project.',
});

let shaper: Shaper | undefined;

/** The code that reads fonts is large, so each program hands it in once it is needed. */
export function provideShaper(provided: Shaper): void {
  shaper = provided;
}

/** Call this before evaluating a project with these values. */
export async function loadShaperFor(values: Changes): Promise<void> {
  if (values[fontParam.key]) provideShaper((await import('./shaping.ts')).shapeLine);
}

export function fontOf(values: Values): FontFile | undefined {
  return values.get(fontParam) ?? undefined;
}

export function shapedLine(font: FontFile, text: string): ShapedLine {
  if (!shaper) throw new InputError(`The font ${font.fileName} has not been loaded. Open the project again.`);
  return shaper(font, text);
}
