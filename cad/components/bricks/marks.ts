import { bounds, cached, checkLettering, engravePicture, engraveShape, lettering } from '../../kit/index.ts';
import { letteringMark, lying, rectangle, scoreLines, scoreText, translate } from '../../kit/index.ts';
import type { Finding, Get, Mark, Pose, Size } from '../../kit/index.ts';
import {
  endPoses,
  LONG_SIDES,
  sidePose,
  type Brick,
  type BrickSet,
  type BrickSize,
  type Legend,
  type Legends,
} from './brick.ts';
import { making, shape } from './params.ts';

/** In capital heights. */
const UNDERLINE = { gap: 0.12, thickness: 0.13 };
const UNDERLINE_DEPTH = UNDERLINE.gap + UNDERLINE.thickness;
/** Round digits reach a little past a capital's height. */
const OVERSHOOT = 0.04;
/** No text is taller than this share of the room. */
const TALLEST_TEXT = 0.6;

const UPSIDE_DOWN: Readonly<Record<string, string>> = { 0: '0', 6: '9', 8: '8', 9: '6' };
const FACE_NAMES = { ends: 'ends', top: 'tops', near: 'sides', far: 'sides' };

type Lettering = ReturnType<typeof lettering>;

/** True of 6 and 9, and of any other number that reads as a different one upside down, such as 68. */
export function needsUnderline(number: number): boolean {
  const digits = String(number);
  const turned = digits.split('').map((digit) => UPSIDE_DOWN[digit]);
  return /^[0689]*[689]$/.test(digits) && digits !== turned.toReversed().join('');
}

const numeral = (number: number, height: number): Lettering => lettering(String(number), { height, builtIn: true });

function drawNumber(number: number, height: number, scored: boolean): Mark {
  const underlined = needsUnderline(number);
  const rule = (width: number) => rectangle(-width / 2, -UNDERLINE_DEPTH * height, width, UNDERLINE.thickness * height);
  const centred = (mark: Mark): Mark => translate(mark, 0, (((underlined ? UNDERLINE_DEPTH : 0) - 1) * height) / 2);
  const strokes = scored && scoreText(String(number), { height, at: [0, height / 2] });
  if (strokes && strokes.operation === 'score') {
    const { lines } = strokes;
    return centred(scoreLines(underlined ? [...lines, rule(2 * bounds(lines.flat()).maxX).slice(0, 2)] : lines));
  }
  const { regions, width } = numeral(number, height);
  return centred(engraveShape(underlined ? [...regions, rule(width)] : regions));
}

const numberMark = cached(drawNumber, (number) => number);
const numberWidth = cached(
  (number: number): number => numeral(number, 1).width,
  (number) => number,
);

function checkTexts(texts: readonly Lettering[], face: keyof Legends): Finding[] {
  const place = { subject: `The text on the bricks’ ${FACE_NAMES[face]}`, parameter: 'brick.texts' };
  const lacking = checkLettering(texts, { ...place, leastHeight: 0 }).findings;
  const small = checkLettering(texts, place).findings.slice(lacking.length);
  const fix = { label: 'Put the text on top', changes: { 'brick.textFace': 'top' } };
  return [...lacking, ...small.map((finding) => (face === 'top' ? finding : { ...finding, fix }))];
}

/** Sets each legend of one face once, within `room` less a margin. All numbers are as tall as the widest allows. */
function markFace(get: Get, bricks: readonly Brick[], face: keyof Legends, room: Size, tallestNumber = Infinity) {
  const margin = 0.08 * Math.min(room.width, room.height);
  const box = { width: room.width - 2 * margin, height: room.height - 2 * margin };
  const legends = [...new Set(bricks.flatMap((brick) => brick[face] ?? []))];
  const widest = Math.max(0, ...legends.map((one) => (one.kind === 'number' ? numberWidth(one.number) : 0)));
  const height = Math.min(box.height / (1 + UNDERLINE_DEPTH + OVERSHOOT), box.width / widest, tallestNumber);
  const scored = get.applies(making.numerals) && get(making.numerals) === 'scored';

  const texts: Lettering[] = [];
  const draw = (legend: Legend): Mark[] => {
    if (legend.kind === 'number') return [numberMark(legend.number, height, scored)];
    if (legend.kind === 'logo') return [engravePicture(legend.artwork, box)];
    const text = lettering(legend.text, { box, height: TALLEST_TEXT * box.height });
    texts.push(text);
    return text.width > 0 ? [letteringMark(text)] : [];
  };
  const marks = new Map<Legend | undefined, Mark[]>(legends.map((legend) => [legend, draw(legend)]));
  const numbers = widest > 0 ? [{ width: widest * height, height, missing: [] }] : [];
  const remedy = 'Choose larger bricks, a thinner sheet or another construction.';
  const { findings } = checkLettering(numbers, { subject: 'Each number', parameter: shape.size.key });
  return { marks, findings: [...findings.map((small) => ({ ...small, remedy })), ...checkTexts(texts, face)] };
}

export interface Marking {
  /** What goes on that face of the brick, centred on the origin. */
  readonly on: (brick: Brick, face: keyof Legends) => readonly Mark[];
  readonly findings: readonly Finding[];
}

/** Takes the room that the construction leaves on each face. */
export function markBricks(
  get: Get,
  { bricks }: BrickSet,
  rooms: Record<'ends' | 'top' | 'side', Size>,
  tallestNumber?: number,
): Marking {
  const faces = {
    ends: markFace(get, bricks, 'ends', rooms.ends, tallestNumber),
    top: markFace(get, bricks, 'top', rooms.top),
    near: markFace(get, bricks, 'near', rooms.side),
    far: markFace(get, bricks, 'far', rooms.side),
  };
  return {
    on: (brick, face) => faces[face].marks.get(brick[face]) ?? [],
    findings: Object.values(faces).flatMap(({ findings }) => findings),
  };
}

/** Each marked face of a brick that is one block, `depth` below its surface. */
export function placeMarks(
  { on }: Marking,
  brick: Brick,
  size: BrickSize,
  depth: number,
): { pose: Pose; marks: readonly Mark[] }[] {
  return [
    ...endPoses(size, depth).map((pose) => ({ pose, marks: on(brick, 'ends') })),
    { pose: lying([0, 0, size.height - depth]), marks: on(brick, 'top') },
    ...LONG_SIDES.map((side) => ({ pose: sidePose(size, side, depth), marks: on(brick, side) })),
  ].filter(({ marks }) => marks.length > 0);
}
