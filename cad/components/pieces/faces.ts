// Places a picture, a text and a player's emblem on a piece, so that it looks well with no settings.
import {
  bounds,
  centredRectangle,
  engravePicture,
  engraveShape,
  lettering,
  letteringMark,
  offset,
  scale,
  translate,
  type Artwork,
  type Mark,
  type Shape,
} from '../../kit/index.ts';
import type { Lettering } from '../../model/lettering/letter.ts';
import { emblemShape } from './outlines.ts';
import { largestSlot, scan, type Slot } from './room.ts';

/** What one side of a piece shows. */
export interface PieceFace {
  readonly picture?: Artwork | undefined;
  readonly text?: string | undefined;
  /** The player, from 0, whose emblem it bears. */
  readonly emblem?: number | undefined;
}

export interface FaceOptions {
  /** Kept clear inside the edge. It follows the shape's size unless you say. */
  readonly margin?: number;
  /** The height of the tallest lettering. */
  readonly tallest?: number;
  /** Whether it is plain which way is up, so that a lone 6 or 9 needs no line under it. */
  readonly isUpright?: boolean;
}

export interface LaidFaces {
  /** For each face. One that has no room has none. */
  readonly marks: Mark[][];
  /** For `checkLettering`. */
  readonly texts: Lettering[];
  /** The shorter side of the least room that a picture or an emblem got. */
  readonly smallest: number;
}

type Item = keyof PieceFace;

/** From the top down, with each one's share of the room. */
const SHARES: Readonly<Record<Item, number>> = { picture: 6, text: 3, emblem: 2.4 };
const GAP = 0.7;
/** Alone on a face, these would look crammed if they filled it. */
const ALONE = { text: 0.72, emblem: 0.8, tallestEmblem: 20 };

const itemsOn = ({ picture, text, emblem }: PieceFace): Item[] =>
  (['picture', 'text', 'emblem'] as const).filter((item) => ({ picture, text, emblem: emblem !== undefined })[item]);

export const isBlankFace = (face: PieceFace): boolean => itemsOn(face).length === 0;

/** How many times wider than tall the texts are, on as many lines as suit a roundish piece. */
function textAspect(texts: readonly string[]): number {
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 1);
  const word = texts.flatMap((text) => text.split(/\s+/)).reduce((most, one) => Math.max(most, one.length), 1);
  const lines = Math.min(4, Math.round(Math.sqrt(longest / 3)), Math.ceil(longest / word));
  return (0.75 * Math.max(word, longest / lines)) / (1.3 * lines);
}

function bestAspect(items: readonly Item[], faces: readonly PieceFace[]): number {
  if (items.length > 1) return 0.9;
  if (items[0] === 'text') return Math.max(0.8, textAspect(faces.map(({ text }) => text!)));
  return faces[0]!.picture ? Math.max(...faces.map(({ picture }) => bounds(picture!.ink ?? picture!).width)) : 1;
}

/** One over another, or side by side where the room is long and low. */
function divide({ at: [x, y], width, height }: Slot, items: readonly Item[]): Map<Item, Slot> {
  if (items.length > 1 && width > (1 + items.length) * 0.8 * height) {
    const [gap, order] = [0.25 * height, items.toSorted((a, b) => Number(a === 'text') - Number(b === 'text'))];
    const side = Math.min(height, width / (items.length + 1));
    const widths = order.map((item) => (item === 'text' ? width - (items.length - 1) * (side + gap) : side));
    let left = x - (widths.reduce((sum, one) => sum + one + gap, 0) - gap) / 2;
    return new Map(
      order.map((item, at) => [
        item,
        { at: [(left += widths[at]! + gap) - gap - widths[at]! / 2, y], width: widths[at]!, height },
      ]),
    );
  }
  const unit = height / (items.reduce((sum, item) => sum + SHARES[item] + GAP, 0) - GAP);
  let top = y + height / 2;
  return new Map(
    items.map((item) => {
      const slot: Slot = { at: [x, top - (SHARES[item] * unit) / 2], width, height: SHARES[item] * unit };
      top -= slot.height + GAP * unit;
      return [item, slot];
    }),
  );
}

/** Numbers come out at one height, and words at another, each as tall as the longest allows. */
function letterAlike(texts: readonly string[], box: Slot, tallest: number): Map<string, Lettering> {
  const distinct = [...new Set(texts)];
  const isShort = (text: string): boolean => text.length <= 2 || /^[+-]?\d+$/.test(text);
  return new Map(
    [distinct.filter(isShort), distinct.filter((text) => !isShort(text))].flatMap((kin) => {
      const tried = kin.map((text) => lettering(text, { box, height: tallest }));
      const height = tried.reduce((least, set) => Math.min(least, set.height), tallest);
      return kin.map(
        (text, at) => [text, tried[at]!.height === height ? tried[at]! : lettering(text, { box, height })] as const,
      );
    }),
  );
}

function emblemMark(player: number, side: number, { at }: Slot): Mark {
  const shape = emblemShape(player);
  const { minX, minY, width, height } = bounds(shape);
  const centred = translate(shape, -minX - width / 2, -minY - height / 2);
  return engraveShape(translate(scale(centred, side / Math.max(width, height)), ...at));
}

/** Faces that show the same kinds of thing get the same places and sizes. */
export function layOutFaces(shape: Shape, faces: readonly PieceFace[], options: FaceOptions = {}): LaidFaces {
  const { width, height } = bounds(shape);
  const {
    margin = Math.min(6, 0.16 * Math.min(width, height), Math.max(0.8, 0.07 * Math.sqrt(width * height))),
    tallest = 16,
  } = options;
  const lines = faces.every(isBlankFace) ? [] : scan(offset(shape, -margin));
  const marks = faces.map((): Mark[] => []);
  const texts: Lettering[] = [];
  let smallest = Infinity;
  const kinds = faces.map((face) => itemsOn(face).join());
  for (const kind of new Set(kinds.filter(Boolean))) {
    const indices = [...kinds.keys()].filter((index) => kinds[index] === kind);
    const kin = indices.map((index) => faces[index]!);
    const items = itemsOn(kin[0]!);
    const room = largestSlot(lines, bestAspect(items, kin));
    if (!room) smallest = 0;
    for (const [item, slot] of room ? divide(room, items) : []) {
      const side = Math.min(slot.width, slot.height);
      if (item !== 'text') smallest = Math.min(smallest, side);
      const words = item === 'text' ? kin.map(({ text }) => text!) : [];
      const set = letterAlike(words, slot, Math.min(tallest, (items.length > 1 ? 1 : ALONE.text) * slot.height));
      texts.push(...set.values());
      // With nothing to show which way is up, a 6 is a 9.
      const underlines = !options.isUpright && items.length === 1 && set.has('6') && set.has('9');
      const draw = ({ picture, text = '', emblem = 0 }: PieceFace): Mark[] => {
        if (item === 'picture') return [engravePicture(picture!, slot, slot.at)];
        if (item === 'emblem')
          return [emblemMark(emblem, Math.min(ALONE.tallestEmblem, side > 6 ? ALONE.emblem * side : side), slot)];
        const one = set.get(text)!;
        const rule = engraveShape(centredRectangle(one.width, 0.09 * one.height, [0, -0.64 * one.height]));
        return translate([letteringMark(one), ...(underlines && /^[69]$/.test(text) ? [rule] : [])], ...slot.at);
      };
      const drawn = new Map<unknown, Mark[]>();
      for (const index of indices) {
        const face = faces[index]!;
        if (!drawn.has(face[item])) drawn.set(face[item], draw(face));
        marks[index]!.push(...drawn.get(face[item])!);
      }
    }
  }
  return { marks, texts, smallest };
}
