import { reusing } from '../../base/reuse.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Size } from '../../base/geometry/types.ts';
import { pictureMarks } from '../../model/artwork/marks.ts';
import { fontOf } from '../../model/lettering/own-font.ts';
import { letterBlock } from '../../model/lettering/block.ts';
import { letteringFindings } from '../../model/lettering/findings.ts';
import { letter, letteringMark, measureLine } from '../../model/lettering/letter.ts';
import { strokeText } from '../../model/lettering/stroke-text.ts';
import type { SetText } from '../../model/lettering/types.ts';
import { engrave, mapMark, score } from '../../model/design/build.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Mark } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { brickParams } from './params.ts';
import type { Brick, BrickLegends, Legend } from './types.ts';

export const TEXTS_KEY = 'brick.texts';
export const TEXT_FACE_KEY = 'brick.textFace';

/** In capital heights. */
const UNDERLINE = { gap: 0.12, thickness: 0.13 };
const UNDERLINE_DEPTH = UNDERLINE.gap + UNDERLINE.thickness;
/** Round digits reach a little past a capital's height. */
const OVERSHOOT = 0.04;
/** No text is taller than this share of the room. */
const TALLEST_TEXT = 0.6;

const UPSIDE_DOWN: Readonly<Record<string, string>> = { 0: '0', 6: '9', 8: '8', 9: '6' };

/** True of 6 and 9, and of any other number that reads as a different one upside down, such as 68. */
export function needsUnderline(number: number): boolean {
  const digits = String(number);
  if (!/^[0689]*[689]$/.test(digits)) return false;
  return (
    digits !==
    digits
      .split('')
      .toReversed()
      .map((digit) => UPSIDE_DOWN[digit])
      .join('')
  );
}

/** The marks for one face of a set's bricks, each centred on the origin. */
export interface FaceMarks {
  of(legend: Legend | undefined): readonly Mark[];
  readonly findings: readonly Finding[];
}

function numberMark(number: number, height: number, scored: boolean): SetText & { mark: Mark } {
  const underlined = needsUnderline(number);
  const centre = turnAndMove(0, 0, (((underlined ? UNDERLINE_DEPTH : 0) - 1) * height) / 2);
  const bottom = -UNDERLINE_DEPTH * height;
  if (scored) {
    const { lines, ...text } = strokeText(String(number), { height });
    const rule = rectangle(-text.width / 2, bottom, text.width, 0).slice(0, 2);
    return { ...text, mark: mapMark(score(underlined ? [...lines, rule] : lines), centre) };
  }
  const { regions, ...text } = letter(String(number), { height });
  const rule = regionOf(rectangle(-text.width / 2, bottom, text.width, UNDERLINE.thickness * height));
  return { ...text, mark: mapMark(engrave(underlined ? [...regions, rule] : regions), centre) };
}

const keptNumberMark = reusing(numberMark, (number) => number);
const widthOfNumber = reusing(
  (number: number): number => measureLine(String(number)).width,
  (number) => number,
);

const FACE_NAMES = { ends: 'ends', top: 'tops', near: 'sides', far: 'sides' };

function textFindings(texts: readonly SetText[], face: keyof BrickLegends): Finding[] {
  const place = { subject: `The text on the bricks’ ${FACE_NAMES[face]}`, parameter: TEXTS_KEY };
  const lacking = letteringFindings(texts, { ...place, leastHeight: 0 });
  const fix = { label: 'Put the text on top', changes: { [TEXT_FACE_KEY]: 'top' } };
  const small = letteringFindings(texts, place).slice(lacking.length);
  return [...lacking, ...small.map((finding) => (face !== 'top' ? { ...finding, fix } : finding))];
}

/** Sets each legend once, within `room` less a margin. All numbers are as tall as the widest of them allows. */
export function faceMarks(values: Values, bricks: readonly Brick[], face: keyof BrickLegends, room: Size): FaceMarks {
  const margin = 0.08 * Math.min(room.width, room.height);
  const box = { width: room.width - 2 * margin, height: room.height - 2 * margin };
  const legends = [...new Set(bricks.flatMap((brick) => brick[face] ?? []))];
  const widest = Math.max(0, ...legends.map((one) => (one.kind === 'number' ? widthOfNumber(one.number) : 0)));
  const height = Math.min(box.height / (1 + UNDERLINE_DEPTH + OVERSHOOT), box.width / widest);
  const scored = brickParams.numerals.applies?.(values) === true && values.get(brickParams.numerals) === 'scored';

  const marks = new Map<Legend | undefined, Mark[]>();
  const numbers: SetText[] = [];
  const texts: SetText[] = [];
  for (const legend of legends) {
    if (legend.kind === 'number') {
      const set = keptNumberMark(legend.number, height, scored);
      numbers.push(set);
      marks.set(legend, [set.mark]);
    } else if (legend.kind === 'logo') {
      marks.set(legend, pictureMarks(legend.artwork, box));
    } else {
      const set = letterBlock(legend.text, box, TALLEST_TEXT * box.height, fontOf(values));
      texts.push(set);
      marks.set(legend, set.width > 0 ? [letteringMark(set)] : []);
    }
  }
  const smallNumbers = letteringFindings(numbers, { subject: 'Each number', parameter: brickParams.size.key }).map(
    (finding) => ({ ...finding, remedy: 'Choose larger bricks, a thinner sheet or another construction.' }),
  );
  return { of: (legend) => marks.get(legend) ?? [], findings: [...smallNumbers, ...textFindings(texts, face)] };
}
