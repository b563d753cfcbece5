// The room that things need in one well of a tray, and how they lie in it. A well's length is along x.
import type { Vector } from '../../kit/index.ts';
import { bulk, SWELL, volume, type Portion } from './contents.ts';

export interface Sheeting {
  /** The thickness of floors, walls and dividers. */
  readonly wall: number;
  /** On each side of a pile. */
  readonly clearance: number;
}

export interface Fit {
  readonly portion: Portion;
  /** Of its length. A heap may have a ledge at each end. */
  readonly unusable: number;
  readonly length: number;
  readonly width: number;
  /** Of what is in it. */
  readonly height: number;
  /** Which of a thing's axes lies along the well, and which points up. */
  readonly along: number;
  readonly up: number;
  /** Whether its things are too long to slip out of a finger notch. */
  readonly hasNotch: boolean;
}

/** A well in its tray, measured from the tray's outer corner. */
export interface Well extends Fit {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
}

/** Fingers reach the last piece in a well no deeper than this, if it is also at least as wide as it is deep. */
export const DEEPEST_HEAP = 45;
const NARROWEST = { heap: 28, pile: 24 };
/** A heap is planned to fill this much of its well, so that it need not be levelled to shut the box. */
const FULLEST_HEAP = 0.9;
/** Poured in, things take up only this share of the places that they would have in rows. A few can be set down. */
const POURED = { share: 0.75, few: 6 };
export const NOTCH_WIDTH = 22;
/** Room for a fingertip, beside things that have no notch, and behind a deck that stands on edge. */
const FINGER = { beside: 12, behind: 6 };
/** A thinner deck would fall over. */
const THINNEST_ON_EDGE = 20;
const UNDER_RIM = 0.5;

/** With a little play, for paint and for hands that do not pack exactly. */
const pitch = (side: number): number => side + Math.min(0.3, (SWELL - 1) * side);
const times = (room: number, side: number): number => Math.floor(room / side + 1e-9);

export const mostInPile = (thickness: number, depth: number): number => times(depth - UNDER_RIM, thickness * SWELL);
/** The shallowest well that takes one of them. */
export const leastDepth = ({ size, kind }: Portion): number =>
  Math.min(size[2] * SWELL, kind === 'cards' ? size[1] : Infinity) + UNDER_RIM;

const isSheetlike = ({ kind, size }: Portion): boolean => kind === 'cards' || size[1] > 2.5 * size[2];
export const standsOnEdge = ({ up, portion }: Pick<Well, 'up' | 'portion'>): boolean =>
  up === 1 && isSheetlike(portion);

function fitHeap(portion: Portion, width: number, depth: number, wall: number): Fit | undefined {
  const { size, room } = portion;
  const unusable = 2 * wall + 1;
  const narrowest = Math.max(NARROWEST.heap, depth);
  const places = times(width - 2, pitch(size[1])) * mostInPile(size[2], depth);
  if (width < narrowest || places < 1) return undefined;
  // In a well only one or two pieces deep, it is the count of places that decides, and not the volume.
  const planned = Math.round(room / FULLEST_HEAP);
  const rowLength =
    Math.ceil(planned / (planned > POURED.few ? POURED.share : 1) / places) * pitch(size[0]) + unusable + 1;
  const length = Math.max(narrowest, rowLength, bulk({ ...portion, count: room }) / (FULLEST_HEAP * width * depth));
  return { portion, unusable, length, width, height: depth, along: 0, up: 2, hasNotch: false };
}

function fitPiles(
  portion: Portion,
  width: number,
  depth: number,
  clearance: number,
  along: number,
  up: number,
): Fit | undefined {
  const { size, room, kind } = portion;
  const isOnEdge = standsOnEdge({ up, portion });
  // On edge they face the notch, so that none can slide out of it.
  if (isOnEdge && (along !== 0 || room * size[2] < THINNEST_ON_EDGE)) return undefined;
  const [long, wide, tall] = [size[along]!, size[3 - along - up]!, size[up]!];
  const layers = isOnEdge ? Number(tall <= depth - UNDER_RIM) : mostInPile(tall, depth);
  const margin = 2 * clearance + (isOnEdge ? FINGER.behind : 0);
  const mostRows = times(width - margin, pitch(wide));
  if (layers < 1 || mostRows < 1 || width < NARROWEST.pile) return undefined;
  const piles = Math.ceil(room / layers);
  const columns = Math.ceil(piles / mostRows);
  const rows = Math.ceil(piles / columns);
  if (kind === 'cards' && (isOnEdge ? columns : piles) > 1) return undefined;
  const hasNotch = long >= NOTCH_WIDTH + 4;
  return {
    portion,
    unusable: 0.9,
    length: Math.max(NARROWEST.pile, columns * pitch(long) + 2 * clearance + (hasNotch ? 0 : FINGER.beside)),
    width: Math.max(NARROWEST.pile, rows * pitch(wide) + margin),
    height: Math.ceil(room / (rows * columns)) * tall,
    along,
    up,
    hasNotch,
  };
}

const WAYS_TO_LIE = [
  [0, 2],
  [1, 2],
  [0, 1],
  [2, 1],
] as const;

/** The shortest well that holds the portion, no wider than `width`. */
export function fitWell(
  portion: Portion,
  width: number,
  depth: number,
  { wall, clearance }: Sheeting,
): Fit | undefined {
  if (portion.kind === 'loose') return fitHeap(portion, width, depth, wall);
  let best: Fit | undefined;
  for (const [along, up] of WAYS_TO_LIE) {
    const fit = fitPiles(portion, width, depth, clearance, along, up);
    if (fit && fit.length < (best?.length ?? Infinity)) best = fit;
  }
  return best;
}

/** How many lie along the well, across it and one on another, when they are set out in rows. */
function inRows(well: Well): Vector {
  const { portion, along, up, length, width, depth } = well;
  const [long, wide, tall] = [portion.size[along]!, portion.size[3 - along - up]!, portion.size[up]!];
  return [
    times(length - well.unusable, pitch(long)),
    times(width - 0.9, pitch(wide)),
    standsOnEdge(well) ? 1 : mostInPile(tall, depth),
  ];
}

/** How many of its things it would take. */
export function capacity(well: Well): number {
  const { portion, length, width, depth } = well;
  if (portion.kind === 'cards') return mostInPile(portion.size[2], standsOnEdge(well) ? width : depth);
  const places = volume(inRows(well));
  if (portion.kind !== 'loose') return places;
  const poured = Math.max(Math.min(places, POURED.few), Math.floor(POURED.share * places));
  return Math.min(poured, times(length * width * depth, bulk({ ...portion, count: 1 })));
}

/** From 0 to 1. */
export function fullness(well: Well): number {
  const { portion, width, depth } = well;
  if (portion.kind !== 'cards') return portion.count / capacity(well);
  return (portion.count * portion.size[2]) / (standsOnEdge(well) ? width : depth);
}

/** The low corner of each thing's place, in its tray's axes. `floor` is the floor's thickness. */
export function placesIn(well: Well, floor: number): Vector[] {
  const { portion, along, up, x, y, length, width } = well;
  const [long, wide, tall] = [portion.size[along]!, portion.size[3 - along - up]!, portion.size[up]!];
  const [mostColumns, mostRows] = inRows(well);
  const rows = Math.min(mostRows, portion.count);
  const columns = Math.min(mostColumns, Math.ceil(portion.count / rows));
  return Array.from({ length: portion.count }, (_, at) => [
    x + (length - long) / 2 + ((Math.floor(at / rows) % columns) - (columns - 1) / 2) * pitch(long),
    y + (width - wide) / 2 + ((at % rows) - (rows - 1) / 2) * pitch(wide),
    floor + Math.floor(at / (rows * columns)) * tall,
  ]);
}
