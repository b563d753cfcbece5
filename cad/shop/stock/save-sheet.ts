// Does without the emptiest sheet, where the parts' area leaves hope of that.
import { least, median, sum } from 'd3-array';
import { boundsOf, closed, lengthOf, signedArea } from '../../base/geometry/measure.ts';
import { translate } from '../../base/geometry/transform.ts';
import type { Ring } from '../../base/geometry/types.ts';
import type { Random } from '../../base/random.ts';
import { Heaps } from '../nesting/heaps.ts';
import { jostle } from '../nesting/jostle.ts';
import type { Patience, Work } from '../nesting/separate.ts';
import { fitsAny, turnedOutline, type Piece } from '../nesting/shape.ts';
import { findClash } from './clearance.ts';
import { binOf } from './loads.ts';
import type { Order } from './order.ts';
import { loadsOf, refilled, type FilledLoad, type Plan, type Tactic } from './plan.ts';
import type { Rearrange, Slot } from './rearrange.ts';
import { isWorthKeepingFlush } from './sharing.ts';

/** The most of a sheet that a search can hope to cover, gaps and all: with boxes, and with irregular outlines. */
const DENSEST = { boxes: 0.96, outlines: 0.88 };
const PATIENCE: Patience = { rounds: 60, strikes: 2 };
const JOSTLING_PATIENCE = 25_000;
/** It seldom succeeds in fewer steps, and one attempt of each other kind would take as long. */
const HEAD_START = 5000;
/** In one attempt. */
const MOST_PIECES = 400;
/** Jostling gets this share of the work where all pieces may slant, and none where hardly any may. */
const JOSTLING = { alike: 0.7, varied: 0.99 };
const LEAST_SLANTING = 0.15;

/** The room on a sheet that a piece needs at the least. */
function roomNeeded(outline: Ring, gap: number): number {
  const { width, height } = boundsOf(outline);
  const withGap = Math.abs(signedArea(outline)) + (lengthOf(closed(outline)) * gap) / 2;
  return Math.min(((width + gap) * (height + gap)) / DENSEST.boxes, withGap / DENSEST.outlines);
}

/** A sheet, with the room that its pieces need and what that leaves. */
interface Filling extends Slot {
  readonly needed: number;
  readonly spare: number;
}

interface Hope {
  readonly emptiest: Filling;
  /** The sheets that might take its pieces, roomiest first. */
  readonly hosts: readonly Filling[];
}

function hopeIn(fillings: readonly Filling[], ease: number): Hope | undefined {
  const emptiest = least(fillings, ({ needed }) => needed);
  if (!emptiest) return undefined;
  let pieces = emptiest.pieces.length;
  const hosts = fillings
    .filter((each) => each !== emptiest && each.spare > 0)
    .sort((a, b) => b.spare - a.spare)
    .filter((each) => (pieces += each.pieces.length) <= MOST_PIECES);
  return sum(hosts, ({ spare }) => spare) > ease * emptiest.needed ? { emptiest, hosts } : undefined;
}

/**
 * Two ways to move the emptiest sheet's pieces onto others. Their shares come to 1 while those have `ease` times the
 * room that the pieces need, and otherwise to 0.
 */
export function sheetSavers({ job, shapes, names }: Order, rearrange: Rearrange, random: Random, ease = 1): Tactic[] {
  const { gap } = job;
  const needs = shapes.map((shape) => roomNeeded(shape.outline, isWorthKeepingFlush(shape) ? 0 : gap));
  const isClear = (pieces: readonly Piece[], pinned: readonly Piece[]): boolean => {
    const rings = [...pinned, ...pieces].map(({ shape, turn, x, y }) =>
      translate(turnedOutline(shapes[shape]!.outline, turn), x - turn.minX, y - turn.minY),
    );
    return !findClash(
      rings.map((ring, index) => ({
        bounds: boundsOf(ring),
        outline: () => ring,
        sharing: index < pinned.length ? 'plain' : undefined,
      })),
      gap,
    );
  };
  const size = median(names.flatMap((parts, shape) => parts.map(() => Math.sqrt(shapes[shape]!.area)))) ?? 1;
  const heaps = new Heaps(shapes, { gap, size, isClear }, random);

  function hopeFor(plan: Plan): Hope | undefined {
    const fillings = loadsOf(plan).map((of) => {
      const [bin, needed] = [binOf(of.load, job), sum(of.pieces, ({ shape }) => needs[shape]!)];
      return { of, bin, pieces: of.pieces, needed, spare: (bin.width + gap) * (bin.height + gap) - needed };
    });
    return hopeIn(
      fillings.filter(({ bin }) => !bin.blocked),
      ease,
    );
  }

  /** The sheet to give up, and enough of the others to take its pieces with some ease. */
  function choose(plan: Plan): { emptiest: FilledLoad; slots: Slot[]; homeless: number[] } | undefined {
    const { emptiest, hosts } = hopeFor(plan) ?? {};
    if (!emptiest || !hosts) return undefined;
    let wanted = emptiest.needed * (1.5 + 3 * random());
    const slots = hosts.filter(({ spare }) => (wanted -= spare) + spare > 0);
    const homeless = emptiest.pieces.map(({ shape }) => shape).sort((a, b) => a - b);
    const bins = slots.map(({ bin }) => bin);
    return homeless.every((shape) => fitsAny(shapes[shape]!, bins))
      ? { emptiest: emptiest.of, slots, homeless }
      : undefined;
  }

  function* squarely(plan: Plan): Work<Plan | undefined> {
    const chosen = choose(plan);
    if (!chosen) return undefined;
    const { emptiest, slots, homeless } = chosen;
    const rest = plan.map((buy) => ({ ...buy, loads: buy.loads.filter((load) => load !== emptiest) }));
    return yield* rearrange(rest, slots, homeless, PATIENCE);
  }

  function* atAnyAngle(plan: Plan): Work<Plan | undefined> {
    const chosen = choose(plan);
    if (!chosen) return undefined;
    const { emptiest, slots, homeless } = chosen;
    const contents = slots.map(({ pieces }) => pieces);
    // A piece that is moved no longer shares its cuts.
    const isPinned = ({ shape }: Piece): boolean => isWorthKeepingFlush(shapes[shape]!);
    const crowd = { bins: slots.map(({ bin }) => bin), contents, homeless, isPinned };
    const packed = yield* jostle(heaps, crowd, JOSTLING_PATIENCE, random);
    return (
      packed &&
      refilled(plan, new Map([[emptiest, []], ...slots.map(({ of }, index) => [of, packed[index]!] as const)]))
    );
  }

  /** The share of the work that suits jostling. Undefined if there is no hope. */
  function jostlingShare(plan: Plan): number | undefined {
    const hope = hopeFor(plan);
    if (!hope) return undefined;
    const moved = [hope.emptiest, ...hope.hosts].flatMap(({ pieces }) => pieces.map(({ shape }) => shapes[shape]!));
    const slanting = sum(moved, ({ area, maySlant }) => (maySlant ? area : 0)) / sum(moved, ({ area }) => area);
    // The other way needs a table for each pair of shapes.
    const variety = new Set(moved).size / moved.length;
    return slanting < LEAST_SLANTING ? 0 : slanting * (JOSTLING.alike + variety * (JOSTLING.varied - JOSTLING.alike));
  }

  return [
    { attempt: squarely, share: (plan) => 1 - (jostlingShare(plan) ?? 1) },
    { attempt: atAnyAngle, share: (plan) => jostlingShare(plan) ?? 0, headStart: HEAD_START },
  ];
}
