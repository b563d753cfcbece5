import { sum } from 'd3-array';
import type { Random } from '../../base/random.ts';
import { anyOf } from './chance.ts';
import type { Heap, Heaps } from './heaps.ts';
import type { Draft } from './repack.ts';
import type { Work } from './separate.ts';
import type { Piece } from './shape.ts';
import type { Body } from './body.ts';

/** Of the moves: turning a piece where it is, and swapping two. The rest carry one to anywhere. */
const ODDS = { turn: 0.05, swap: 0.88 };
/** A piece is swapped with the most like it of this many. */
const RIVALS = 3;
/** Shaking down costs more than the move itself, so only the gentlest moves get it: this share of them. */
const SHAKEN = 0.18;
const ADAPTING = 0.05;
/** A move may jolt its bins by this many times the strain that it takes away, and still count as gentle. */
const RELIEF = 3;
/** A move is kept even if it raises the strain of its bins by about this share. */
const TEMPERATURE = 0.2;
/** Strain must fall below this share of its least so far to count as progress. */
const PROGRESS = 0.95;
const TRIALS_BETWEEN_PAUSES = 1500;

/** Bins whose pieces are clear of each other, and more pieces to get into them. */
export interface Crowd extends Pick<Draft, 'bins' | 'contents' | 'homeless'> {
  readonly isPinned: (piece: Piece) => boolean;
}

/** The heaps that a move makes, by those that they would replace. */
type Move = ReadonlyMap<Heap, Heap>;

function rivalFor({ shape, field }: Body, { bodies }: Heap, random: Random): Body | undefined {
  const unlike = (other: Body): number =>
    (0.6 * (other.field.length - field.length)) ** 2 + (other.field.breadth - field.breadth) ** 2;
  let best: Body | undefined;
  for (let tries = 0; tries < RIVALS && bodies.length > 0; tries++) {
    const rival = anyOf(bodies, random);
    if (rival.shape !== shape && (!best || unlike(rival) < unlike(best))) best = rival;
  }
  return best;
}

/** Nothing if the strain that it adds, before any shaking down, is more than `gentle`. */
function anyMove(tools: Heaps, heaps: readonly Heap[], gentle: number, random: Random): Move | undefined {
  const home = anyOf(
    heaps.filter(({ sound }) => !sound),
    random,
  );
  const [one, other] = [anyOf(home.bodies, random), anyOf(home.bodies, random)];
  const body = one.strain > other.strain ? one : other;
  const kind = random();
  const away = kind < ODDS.turn ? home : anyOf(heaps, random);
  const partner = kind > 1 - ODDS.swap ? rivalFor(body, away, random) : undefined;
  const next = new Map([...new Set([home, away])].map((heap) => [heap, tools.without(heap, body, partner)]));
  let jolt = -RELIEF * (body.strain + (partner?.strain ?? 0));
  jolt += tools.insert(body, next.get(away)!, kind < ODDS.turn ? body : partner);
  if (partner && jolt < gentle) jolt += tools.insert(partner, next.get(home)!, body);
  return jolt < gentle ? next : undefined;
}

/** The longest pieces go in first, each where there is most room. */
function* firstHeaps(tools: Heaps, { bins, contents, homeless, isPinned }: Crowd): Work<Heap[] | undefined> {
  for (const shape of new Set([...contents.flat().map((piece) => piece.shape), ...homeless]))
    yield* tools.prepare(shape);
  const heaps = bins.map((bin, index): Heap => {
    const pieces = contents[index]!;
    return {
      ...tools.heapOf(
        bin,
        pieces.filter((piece) => !isPinned(piece)),
        pieces.filter(isPinned),
      ),
      sound: pieces,
    };
  });
  const room = ({ bin, all }: Heap): number => bin.width * bin.height - sum(all, ({ field }) => field.size ** 2);
  const bulk = ({ field }: Body): number => field.length * field.size;
  for (const body of homeless.map((shape) => tools.looseBody(shape)).sort((a, b) => bulk(b) - bulk(a))) {
    const heap = heaps.toSorted((a, b) => room(b) - room(a)).find((each) => tools.insert(body, each) < Infinity);
    if (!heap) return undefined;
    heap.sound = undefined;
    tools.shakeDown([heap], Infinity, 3);
    yield;
  }
  for (const heap of heaps.filter(({ sound }) => !sound)) {
    tools.shakeDown([heap], Infinity);
    tools.check(heap);
    yield;
  }
  return heaps;
}

/**
 * Packs pieces that may lie at any angle, by basin hopping. It swaps or turns one or two, lets all in their bins push
 * each other aside as if they were rubber, and keeps the change if less strain is left. It gives each bin's pieces, or
 * nothing after `patience` moves without progress.
 */
export function* jostle(
  tools: Heaps,
  crowd: Crowd,
  patience: number,
  random: Random,
): Work<(readonly Piece[])[] | undefined> {
  const first = yield* firstHeaps(tools, crowd);
  if (!first) return undefined;
  let heaps = first;
  let gentle = 0.05 * tools.size ** 2;
  let [least, pauseAt] = [Infinity, 0];
  for (let idle = 0; heaps.some(({ sound }) => !sound); idle++) {
    if (idle > patience) return undefined;
    if (tools.trials > pauseAt) {
      pauseAt = tools.trials + TRIALS_BETWEEN_PAUSES;
      yield;
    }
    const move = anyMove(tools, heaps, gentle, random);
    gentle *= 1 + ADAPTING * (SHAKEN - (move ? 1 : 0));
    if (!move) continue;
    const bar = sum(move.keys(), ({ strain }) => strain) * (1 - TEMPERATURE * Math.log(1 - random()));
    if (!tools.shakeDown([...move.values()], bar)) continue;
    for (const heap of move.values()) tools.check(heap);
    heaps = heaps.map((heap) => move.get(heap) ?? heap);
    const total = sum(heaps, ({ strain }) => strain);
    if (total < PROGRESS * least) [least, idle] = [total, 0];
  }
  return heaps.map(({ sound }) => sound!);
}
