// From a list of contents to trays in their places. Places are measured from the near left corner of the box's floor.
import { groups, sum } from 'd3-array';
import type { Material, Size, Vector } from '../../kit/index.ts';
import { bulk, likeness, numberTwins, sortIntoLoads, SWELL, volume, type Item, type Load } from './contents.ts';
import { ANY_SIZE, eachPlace, GAP, oversize, Stacker, toTenth, type Bay, type Kin, type Space } from './floor-plan.ts';
import { emptyLayout, Footprints, SHALLOWEST, type TrayLayout } from './layout.ts';
import { anneal, type FloorPlan } from './search.ts';
import type { Sheeting } from './wells.ts';

export interface Brief extends Sheeting {
  readonly items: readonly Item[];
  /** The largest panels that can be cut. */
  readonly rooms: readonly Size[];
  /** Each number gives another arrangement. */
  readonly seed: number;
}

export interface PlacedTray extends Space {
  readonly name: string;
  readonly layout: TrayLayout;
}

export interface Arrangement {
  readonly inside: Vector;
  /** The thickness that was planned for. */
  readonly wall: number;
  readonly trays: readonly PlacedTray[];
  /** Gaps that pinned trays leave, too narrow for a tray. */
  readonly gaps: readonly Space[];
  /** Of the trays' rims. */
  readonly rim: number;
  /** Whether a plate shuts the top trays, because what lies on them would not. */
  readonly hasCover: boolean;
}

/** Left free along each wall of the box, and under its lid. */
export const MARGIN = 0.5;
/** A board shuts the wells below if it is no more than this shorter than the box, since the trays' walls take half. */
const UNCOVERED = 12;
/** Long decks and stacks are divided among more trays only where they will not fit otherwise. In mm³ for each mm² of floor. */
const LARGEST_LOADS = [Infinity, 14, 6];
const NARROWEST_SPARE = 20;

/** A sheet is planned for as a little thicker than its name says, so that measuring it does not rearrange the trays. */
export function plannedWall({ thickness, nominalThickness }: Material): number {
  const usual = Math.ceil(20 * 1.07 * nominalThickness) / 20;
  return thickness <= usual && thickness > 0.8 * usual ? usual : Math.ceil(4 * thickness) / 4;
}

export const canCutTrays = (trays: readonly Space[], rooms: readonly Size[]): boolean =>
  trays.every(({ size }) => oversize(size[0], size[1], rooms) === 0);

/** What lies on the trays, from the lowest up: the broadest first. */
export function topItems(items: readonly Item[]): Item[] {
  return items
    .filter(({ kind }) => kind === 'on top')
    .toSorted((a, b) => b.size[0] * b.size[1] - a.size[0] * a.size[1]);
}

/** What is needed over the trays. `papers` is the thickness of anything else that lies there. */
export function overhead(
  { items, wall }: Brief,
  [length, width]: Vector,
  papers = 0,
): { height: number; hasCover: boolean } {
  const top = topItems(items);
  const pile = papers + SWELL * sum(top, ({ count, size }) => count * size[2]);
  const [long = 0, short = 0] = top[0]?.size ?? [];
  const hasCover = pile > 0 && Math.max(Math.max(length, width) - long, Math.min(length, width) - short) > UNCOVERED;
  return { height: pile + (hasCover ? wall + 0.1 : 0) + MARGIN, hasCover };
}

export const sortIntoKins = (loads: readonly Load[]): Kin[] => groups(loads, likeness).map(([, kin]) => kin);

/** Each way to share the contents among trays, the fewest first. It goes by the floor alone, so that a proud lid renames none. */
export function waysToLoad({ items }: Brief, [length, width]: Vector): Load[][] {
  const ways = LARGEST_LOADS.map((depth) => sortIntoLoads(items, depth * length * width));
  return ways.filter((loads, at) => loads.length !== ways[at - 1]?.length);
}

/** The fewest equal tiles of a space that can each be cut. */
export function tiles({ at, size }: Space, rooms: readonly Size[]): Space[] {
  let [columns, rows] = [1, 1];
  while (oversize(size[0] / columns, size[1] / rows, rooms) > 0 && columns * rows < 64) {
    if (size[0] / columns > size[1] / rows) columns++;
    else rows++;
  }
  const [length, width] = [size[0] / columns, size[1] / rows];
  return Array.from({ length: columns * rows }, (_, index) => ({
    at: [at[0] + (index % columns) * length, at[1] + Math.floor(index / columns) * width, at[2]],
    size: [length, width, size[2]],
  }));
}

const swapped = ([x, y, z]: Vector): Vector => [y, x, z];
const transposed = <T extends Space>(space: T): T => ({ ...space, at: swapped(space.at), size: swapped(space.size) });

/** A place for one tray, with its share of the gaps round it. */
type Slot = Space & { readonly load?: Load | undefined };

export function slotsIn({ bays }: FloorPlan, rooms: readonly Size[]): Slot[] {
  const slots: Slot[] = [];
  for (const bay of bays) {
    eachPlace(bay.strips, bay, (block, x, y, long, wide) => {
      const corner: Vector = [bay.at[0] + x, bay.at[1] + y, bay.at[2]];
      if (!block) return void slots.push(...tiles({ at: corner, size: [long, wide, bay.size[2]] }, rooms));
      const { columns, rows, heights } = block;
      const [loads, length, width] = [block.kins.flat(), long / columns, wide / rows];
      heights.forEach((height, level) => {
        const z = corner[2] + sum(heights.slice(level + 1));
        for (let tower = 0; tower < columns * rows; tower++) {
          const at: Vector = [
            corner[0] + (tower % columns) * length,
            corner[1] + Math.floor(tower / columns) * width,
            z,
          ];
          const index = level * columns * rows + tower;
          if (loads[index]) slots.push({ at, size: [length, width, height], load: loads[index] });
          // One empty tray does for all the levels under the last load.
          else if (index - columns * rows < loads.length)
            slots.push({ at: [at[0], at[1], corner[2]], size: [length, width, z + height - corner[2]] });
        }
      });
    });
  }
  return slots;
}

/** An empty one on the box's floor has nothing to hold or to shut, so four walls will do. */
export const isSpacer = ({ at, layout }: PlacedTray): boolean => at[2] === 0 && layout.lines.length === 0;

export const takesTray = ([length, width, height]: Vector, { wall }: Sheeting): boolean =>
  Math.min(length, width) >= 2 * wall + NARROWEST_SPARE && height >= wall + SHALLOWEST;

export function fillSlots(slots: readonly Slot[], brief: Brief): Pick<Arrangement, 'trays' | 'gaps'> {
  const spaces = slots.map(({ at: [x, y, z], size: [length, width, height], load }) => ({
    load,
    at: [toTenth(x + GAP / 2 + 0.05), toTenth(y + GAP / 2 + 0.05), toTenth(z + 0.05)] as const,
    size: [toTenth(length - GAP), toTenth(width - GAP), toTenth(height)] as const,
  }));
  const trays = spaces.filter(({ load, size }) => load ?? takesTray(size, brief));
  const names = numberTwins(trays.map(({ load, at }) => load?.name ?? (at[2] === 0 ? 'Spacer' : 'Spare')));
  return {
    trays: trays.map(({ load, at, size }, index) => ({
      name:
        load?.name ?? (trays.some((tray) => tray.load?.name === names[index]) ? `${names[index]} tray` : names[index]!),
      at,
      size,
      layout: load ? new Footprints(load, size[2], brief).layOut(size[0], size[1])! : emptyLayout(size),
    })),
    gaps: spaces.filter((space) => !trays.includes(space)).map(({ at, size }) => ({ at, size })),
  };
}

/**
 * Fills bays with the loads, trying strips each way. A full search begins with a hasty one, which stops at the first plan
 * that fits: so whatever that finds possible, a full one does.
 */
export function fillBays(
  loads: readonly Load[],
  bays: readonly Bay[],
  brief: Brief,
  isHasty = false,
): Pick<Arrangement, 'trays' | 'gaps'> | undefined {
  if (sum(loads, ({ portions }) => sum(portions, bulk)) > sum(bays, ({ size }) => volume(size))) return undefined;
  const kins = sortIntoKins(loads);
  const search = (rooms: readonly Size[]): Pick<Arrangement, 'trays' | 'gaps'> | undefined => {
    const stacker = new Stacker(brief);
    let best: { plan: FloorPlan; isAcross: boolean } | undefined;
    for (let run = 0; run < (isHasty ? 1 : 3); run++) {
      const isAcross = (run + brief.seed) % 2 === 0;
      const task = { kins, stacker, rooms, bays: isAcross ? bays.map(transposed) : bays };
      const plan = anneal(task, 4 * brief.seed + run, run === 0);
      if (plan && plan.cost < (best?.plan.cost ?? Infinity)) best = { plan, isAcross };
    }
    if (!best) return undefined;
    const slots = slotsIn(best.plan, brief.rooms);
    return fillSlots(best.isAcross ? slots.map(transposed) : slots, brief);
  };
  // Another laser or sheet size rearranges the trays only if they could not be cut.
  const found = search(ANY_SIZE);
  return !found || isHasty || canCutTrays(found.trays, brief.rooms) ? found : (search(brief.rooms) ?? found);
}

/** The room that trays have in a box. */
export function wholeBay(brief: Brief, inside: Vector): Bay {
  const height = toTenth(inside[2] - overhead(brief, inside).height);
  return { at: [MARGIN, MARGIN, 0], size: [inside[0] - 2 * MARGIN, inside[1] - 2 * MARGIN, height] };
}

/** Trays that fill a box of this size, if any are found. */
export function arrange(brief: Brief, inside: Vector, isHasty = false): Arrangement | undefined {
  const bay = wholeBay(brief, inside);
  if (bay.size[2] < SHALLOWEST + brief.wall) return undefined;
  for (const loads of waysToLoad(brief, inside)) {
    const filled = fillBays(loads, [bay], brief, isHasty);
    if (filled)
      return { ...filled, inside, wall: brief.wall, rim: bay.size[2], hasCover: overhead(brief, inside).hasCover };
  }
  return undefined;
}
