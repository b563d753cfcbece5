import { mapRegion } from '../base/geometry/transform.ts';
import type { Point, Polyline, Ring } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import type { FontFile } from '../base/params/types.ts';
import { quoted } from '../base/text/suggest.ts';
import { engrave, score } from '../model/design/build.ts';
import type { Mark } from '../model/design/part.ts';
import { letter } from '../model/lettering/letter.ts';
import { refuseUnknown } from './kit-params.ts';

export interface TextOptions {
  /** Of a capital letter, in mm. */
  readonly height: number;
  /** The middle of the text: [0, 0] unless you say. */
  readonly at?: Point;
  /** Longer text is shrunk to this. */
  readonly maxWidth?: number;
}

let font: FontFile | undefined;

/** Lettering follows the user's own font, without every kit having to pass it on. */
export function withFont<T>(chosen: FontFile | undefined, build: () => T): T {
  font = chosen;
  try {
    return build();
  } finally {
    font = undefined;
  }
}

/** One line of lettering, filled in by the laser. */
export function engraveText(words: string, options: TextOptions): Mark {
  refuseUnknown(options, ['height', 'at', 'maxWidth'], 'The text’s options');
  const { at: [x, y] = [0, 0], ...style } = options;
  if (!(style.height > 0)) throw new InputError("Text needs its height in mm, like engraveText('Hi', { height: 8 }).");
  const { regions, height, missing } = letter(String(words), { ...style, font });
  if (missing.length > 0) {
    throw new InputError(
      `The font has no ${missing.map(quoted).join(' or ')}. Spell ${quoted(words)} another way, or choose a font under Lettering.`,
    );
  }
  return engrave(regions.map((region) => mapRegion(region, (point) => [x + point[0], y - height / 2 + point[1]])));
}

/** An area that the laser fills in. */
export function engraveShape(outline: Ring, holes: readonly Ring[] = []): Mark {
  return engrave([{ outline, holes }]);
}

/** Thin lines, far quicker than engraving. To close one, end it on its first point. */
export function scoreLines(lines: readonly Polyline[]): Mark {
  return score(lines);
}
