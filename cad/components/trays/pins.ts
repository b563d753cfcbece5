// Trays whose place or size the user has fixed, and the bays that they leave for the rest.
import { groups } from 'd3-array';
import { cached, InputError, mm, phrase, words, type Phrase, type Vector } from '../../kit/index.ts';
import { arrange, fillBays, overhead, sortIntoKins, takesTray, waysToLoad, wholeBay } from './arrange.ts';
import type { Arrangement, Brief, PlacedTray } from './arrange.ts';
import type { Load } from './contents.ts';
import { GAP, toTenth, type Bay, type Space } from './floor-plan.ts';
import { Footprints, type TrayLayout } from './layout.ts';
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

/** Shares of the box's depth to try, for a tray whose height is not pinned and will no longer do. */
const OPEN_HEIGHTS = [1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 3 / 4, 5 / 6];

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
function settle(
  tower: readonly PlacedTray[],
  rim: number,
  brief: Brief,
  plate: number,
): { trays: PlacedTray[]; bays: Bay[] } {
  const [{ at, size }] = tower as [PlacedTray];
  const bays: Bay[] = [];
  let z = 0;
  const fillTo = (top: number): void => {
    const space = (height: number): Vector => [size[0] + GAP, size[1] + GAP, height];
    const height = takesTray(space(top - z), brief) || top === rim ? top - z : Math.floor((top - z) / plate) * plate;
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

/** Under or over a pinned tray of the same size. */
function onTwin(size: Vector, rim: number, taken: readonly Space[]): Vector | undefined {
  return taken
    .filter((other) => agrees(size, other.size))
    .flatMap(({ at: [x, y, z] }) =>
      [z - size[2], z + size[2]].map((level): Vector => [x, y, Math.abs(level) < NEAR ? 0 : level]),
    )
    .find((at) => at[2] >= 0 && at[2] + size[2] <= rim + 0.01 && !taken.some((other) => clashes({ at, size }, other)));
}

/** Whatever a pin leaves open is as it would be with no pins.  */
function keepPins(brief: Brief, inside: Vector, pins: readonly Pin[], plate: number): Arrangement | undefined {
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
        `There is no tray ${name} to pin.${words.didYouMean(
          pin.tray,
          loads.map((one) => one.name),
        )}`,
        pin.tray,
      );
    const was = found(pin) ?? bay;
    const [length, width, height] = [pin.size?.[0] ?? was.size[0], pin.size?.[1] ?? was.size[1], pin.size?.[2]];
    const layOut = (tall: number): TrayLayout | undefined => new Footprints(load, tall, brief).layOut(length, width);
    const heights = height ? [height] : [was.size[2], ...OPEN_HEIGHTS.map((share) => toTenth(share * rim))];
    const size: Vector = [length, width, heights.find(layOut) ?? heights[0]!];
    const layout = layOut(size[2]);
    if (!layout)
      throw new PinFault(
        phrase`A tray of ${mm(...size)} is too small for ${name}, or too deep to reach into.`,
        pin.tray,
      );
    const z = pin.at?.[2] ?? (agrees([size[2]], [was.size[2], 0, 0]) ? was.at[2] : Math.max(0, rim - size[2]));
    const at: Vector | undefined = pin.at
      ? [pin.at[0]!, pin.at[1]!, z]
      : (onTwin(size, rim, pinned) ?? freeCorner(was, size, z, bay, pinned));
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
    settle(tower, rim, brief, plate),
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
        wall: brief.wall,
        rim,
        hasCover,
        gaps: filled.gaps,
        trays: [...towers.flatMap(({ trays }) => trays), ...filled.trays],
      };
  }
  if (!free) return undefined;
  throw new PinFault('The other trays do not fit round the pinned ones.', ...pins.map(({ tray }) => tray));
}

/** Size pins for the trays that are like a pinned one. */
function pinTwins(brief: Brief, inside: Vector, pins: readonly Pin[]): Pin[] {
  const free = arrangeFreely(brief, inside)?.trays ?? [];
  const isInUse = (way: readonly Load[]): boolean => way.every((load) => free.some(({ name }) => name === load.name));
  return sortIntoKins(waysToLoad(brief, inside).find(isInUse) ?? []).flatMap((kin) => {
    const own = pins.filter(({ tray }) => kin.some(({ name }) => name === tray));
    const { size } = own.find((pin) => pin.size) ?? free.find(({ name }) => name === own[0]?.tray) ?? {};
    const others = kin.filter(({ name }) => !own.some(({ tray }) => tray === name));
    return size ? others.map(({ name }) => ({ tray: name, size })) : [];
  });
}

/**
 * Like trays stay alike if there is room for that. `plate` is the thickness of what packs a low gap under a tray. Throws
 * a `PinFault` for pins that cannot be kept.
 */
export function arrangePinned(
  brief: Brief,
  inside: Vector,
  pins: readonly Pin[],
  plate = brief.wall,
): Arrangement | undefined {
  const twins = pinTwins(brief, inside, pins);
  try {
    return keepPins(brief, inside, [...pins, ...twins], plate);
  } catch (thrown) {
    if (!(thrown instanceof PinFault) || twins.length === 0) throw thrown;
    return keepPins(brief, inside, pins, plate);
  }
}
