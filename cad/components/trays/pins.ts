// Trays whose place or size the user has fixed, and the bays that they leave for the rest.
import { groups } from 'd3-array';
import { InputError } from '../../base/input-error.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { cached, mm, phrase, words, type Phrase, type Vector } from '../../kit/index.ts';
import { arrange, fillBays, overhead, takesTray, waysToLoad, wholeBay } from './arrange.ts';
import type { Arrangement, Brief, PlacedTray } from './arrange.ts';
import { GAP, toTenth, type Bay, type Space } from './floor-plan.ts';
import { Footprints } from './layout.ts';
import type { Pin } from './pin-text.ts';

/** Why the pins cannot be kept, and whose to take out. */
export class PinFault extends InputError {
  readonly words: Phrase;
  readonly trays: readonly string[];

  constructor(message: Phrase, ...trays: string[]) {
    super(`The pin on ${trays.join(', ')} cannot be kept.`);
    [this.words, this.trays] = [message, trays];
  }
}

/** Lengths that are typed to a tenth of a mm, or come from inches, agree within this. */
const NEAR = 0.15;

const arrangeFreely = cached(arrange);

const end = ({ at, size }: Space, axis: number): number => at[axis]! + size[axis]!;
const overlaps = (a: Space, b: Space, axes: readonly number[]): boolean =>
  axes.every((axis) => Math.min(end(a, axis), end(b, axis)) - Math.max(a.at[axis]!, b.at[axis]!) > NEAR);
const agrees = (given: readonly number[] = [], actual: Vector): boolean =>
  given.every((length, axis) => Math.abs(length - actual[axis]!) <= NEAR);
const shareFootprint = (a: Space, b: Space): boolean =>
  agrees(a.at.slice(0, 2), b.at) && agrees(a.size.slice(0, 2), b.size);
const clashes = (a: Space, b: Space): boolean =>
  overlaps(a, b, [0, 1]) && (overlaps(a, b, [2]) || !shareFootprint(a, b));

/** What is left of a bay round a tower. The first cut runs along `axis`. */
function around(bay: Space, tower: Space, axis: number): Space[] {
  if (!overlaps(bay, tower, [0, 1])) return [bay];
  const pieces: Space[] = [];
  let rest = bay;
  for (const across of [1 - axis, axis]) {
    const between = (from: number, to: number): Space => ({
      at: rest.at.with(across, from) as unknown as Vector,
      size: rest.size.with(across, to - from) as unknown as Vector,
    });
    const [low, high] = [
      Math.max(rest.at[across]!, tower.at[across]! - GAP / 2),
      Math.min(end(rest, across), end(tower, across) + GAP / 2),
    ];
    pieces.push(between(rest.at[across]!, low), between(high, end(rest, across)));
    rest = between(low, high);
  }
  return pieces.filter(({ size }) => Math.min(size[0], size[1]) > 1);
}

/** The bays over, under and between the pinned trays of one tower. Each tray sinks onto whatever can be put under it. */
function settle(tower: readonly PlacedTray[], rim: number, brief: Brief): { trays: PlacedTray[]; bays: Bay[] } {
  const [{ at, size }] = tower as [PlacedTray];
  const bays: Bay[] = [];
  let z = 0;
  const fillTo = (top: number): void => {
    const space = (height: number): Vector => [size[0] + GAP, size[1] + GAP, height];
    const height =
      takesTray(space(top - z), brief) || top === rim ? top - z : Math.floor((top - z) / brief.wall) * brief.wall;
    if (height > 1) bays.push({ at: [at[0] - GAP / 2, at[1] - GAP / 2, z], size: space(height), isTower: true });
    z += height > 1 ? height : 0;
  };
  const trays = tower
    .toSorted((a, b) => a.at[2] - b.at[2])
    .map((tray): PlacedTray => {
      fillTo(tray.at[2]);
      z += tray.size[2];
      return { ...tray, at: [tray.at[0], tray.at[1], toTenth(z - tray.size[2] + 0.05)] };
    });
  fillTo(rim);
  return { trays, bays };
}

/** For a tray with only its size pinned: a corner of the box, or one beside another pinned tray, near where it was. */
function freeCorner(was: Space, size: Vector, z: number, bay: Space, taken: readonly Space[]): Vector | undefined {
  const stops = (axis: number): number[] =>
    [
      bay.at[axis]! + GAP / 2,
      end(bay, axis) - GAP / 2 - size[axis]!,
      ...taken.flatMap((other) => [other.at[axis]!, end(other, axis) + GAP, other.at[axis]! - GAP - size[axis]!]),
    ].filter((low) => low >= 0 && low + size[axis]! <= end(bay, axis) + bay.at[axis]!);
  return stops(0)
    .flatMap((x) => stops(1).map((y): Vector => [toTenth(x + 0.05), toTenth(y + 0.05), z]))
    .filter((at) => !taken.some((other) => clashes({ at, size }, other)))
    .toSorted(
      (a, b) => Math.hypot(a[0] - was.at[0], a[1] - was.at[1]) - Math.hypot(b[0] - was.at[0], b[1] - was.at[1]),
    )[0];
}

/** Whatever a pin leaves open is as it would be with no pins. Throws a `PinFault` for pins that cannot be kept. */
export function arrangePinned(brief: Brief, inside: Vector, pins: readonly Pin[]): Arrangement | undefined {
  const free = arrangeFreely(brief, inside);
  const found = (pin: Pin): PlacedTray | undefined => free?.trays.find(({ name }) => name === pin.tray);
  const isKept = (pin: Pin): boolean =>
    found(pin) !== undefined && agrees(pin.at, found(pin)!.at) && agrees(pin.size, found(pin)!.size);
  if (pins.every(isKept) || (!free && pins.some(({ size }) => size?.length !== 3))) return free;

  const bay = wholeBay(brief, inside);
  const rim = bay.size[2];
  const hasAll = (some: readonly { name: string }[]): boolean =>
    pins.every((pin) => some.some(({ name }) => name === pin.tray));
  const ways = waysToLoad(brief, inside);
  const loads =
    ways.find((way) => hasAll(way) && way.every(({ name }) => !free || found({ tray: name }))) ??
    ways.find(hasAll) ??
    ways[0]!;
  const pinned: PlacedTray[] = [];
  for (const pin of pins.toSorted((a, b) => Number(!a.at) - Number(!b.at))) {
    const [load, name] = [loads.find((one) => one.name === pin.tray), words.quoted(pin.tray)];
    if (!load)
      throw new PinFault(
        `There is no tray ${name} to pin.${didYouMean(
          pin.tray,
          loads.map((one) => one.name),
        )}`,
        pin.tray,
      );
    const was = found(pin) ?? bay;
    const size: Vector = [pin.size?.[0] ?? was.size[0], pin.size?.[1] ?? was.size[1], pin.size?.[2] ?? was.size[2]];
    const layout = new Footprints(load, size[2], brief).layOut(size[0], size[1]);
    if (!layout)
      throw new PinFault(
        phrase`A tray of ${mm(...size)} is too small for ${name}, or too deep to reach into.`,
        pin.tray,
      );
    const z = pin.at?.[2] ?? (agrees([size[2]], [was.size[2], 0, 0]) ? was.at[2] : Math.max(0, rim - size[2]));
    const at: Vector | undefined = pin.at ? [pin.at[0]!, pin.at[1]!, z] : freeCorner(was, size, z, bay, pinned);
    if (!at) throw new PinFault(phrase`There is no place in the box for ${name} at ${mm(...size)}.`, pin.tray);
    const beyond = Math.max(...[inside[0], inside[1], rim].map((limit, axis) => at[axis]! + size[axis]! - limit));
    if (beyond > 0.01)
      throw new PinFault(
        phrase`Where it is pinned, ${name} stands ${mm(beyond)} outside the room for trays.`,
        pin.tray,
      );
    const other = pinned.find((one) => clashes({ at, size }, one));
    if (other) {
      const message = `${name} and ${words.quoted(other.name)} are pinned in each other’s way. Only trays of one length and width can be stacked.`;
      throw new PinFault(message, pin.tray);
    }
    pinned.push({ name: pin.tray, at, size, layout });
  }

  const towers = groups(pinned, (tray) => pinned.find((other) => shareFootprint(tray, other))).map(([, tower]) =>
    settle(tower, rim, brief),
  );
  const rest = loads.filter((load) => !pins.some(({ tray }) => tray === load.name));
  const choices = [0, 1].map((axis) =>
    towers.reduce((bays: Space[], { trays }) => bays.flatMap((one) => around(one, trays[0]!, axis)), [bay]),
  );
  const largest = (bays: readonly Space[]): number => Math.max(...bays.map(({ size }) => size[0] * size[1]));
  for (const bays of choices.toSorted((a, b) => largest(b) - largest(a))) {
    const filled = fillBays(rest, [...bays, ...towers.flatMap((tower) => tower.bays)], brief);
    const { hasCover } = overhead(brief, inside);
    if (filled)
      return {
        inside,
        rim,
        hasCover,
        gaps: filled.gaps,
        trays: [...towers.flatMap(({ trays }) => trays), ...filled.trays],
      };
  }
  if (!free) return undefined;
  throw new PinFault('The other trays do not fit round the pinned ones.', ...pins.map(({ tray }) => tray));
}
