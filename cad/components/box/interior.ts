import { lying, space } from '../../kit/index.ts';
import type { Cell, Design, Get, Material, Packing, Panel, Pose, Ring, Size, Vector } from '../../kit/index.ts';
import { HEAP_DENSITY } from '../trays/contents.ts';
import type { Measures, Stuff, Style } from './shell.ts';
import { turned, type Extent, type Thing } from './things.ts';
import { PIN_MARGIN } from '../../shop/stock/pins.ts';
import { exportedPlansParam } from '../../model/design/packing.ts';
import { materialParamsOf } from '../../model/materials/params.ts';
import { valuesBehind } from '../../kit/settings.ts';

/** A thing in its place. */
export interface Stowed {
  readonly thing: Thing;
  /** Which of the like boxes it is in. */
  readonly box: number;
  /** Carries its pieces from the table to their places, measured from the near left corner of the inside. */
  readonly move: Pose;
  /** How it moves to show what lies under it. */
  readonly explode: Vector;
}

/** How a box is divided, and where each thing goes. */
export interface Furnished extends Pick<Packing, 'inside' | 'wall' | 'wells' | 'trays' | 'onTop' | 'plan'> {
  readonly stowed: readonly Stowed[];
  /** Trays, and blocks for what is not cut with them: set out on a table, with their places in one box. */
  readonly furniture?: Design;
  dividers(this: void, measures: Measures, clear: readonly Ring[]): Panel[];
}

export interface Interior extends Furnished {
  /** The things are shared evenly among this many like boxes. */
  readonly boxes: number;
  readonly needsLargerSheets: boolean;
}

/** What a box must allow for, whatever is in it. */
export interface Demands {
  readonly boxes: number;
  readonly divider: number;
  readonly clearance: number;
  /** The thickness of the rules, which lie under the lid. */
  readonly papers: number;
  readonly least: Vector;
  canCut(this: void, inside: Vector): boolean;
}

/** How far each is lifted, to show what lies under it. */
export const LIFT = { trays: 0.45, onTop: 1, rules: 1.15, lid: 1.3 };

export const lifted = ([, width, height]: Vector, share: number): Vector => [
  0,
  share * 1.15 * width,
  share * (0.6 * width + height + 15),
];

export const MOST_BOXES = 4;

export function fitsOnSheet({ width, height }: Size, rooms: readonly Size[]): boolean {
  return rooms.some((room) => Math.max(width, height) <= room.width && Math.min(width, height) <= room.height);
}

/** A material that has two-sided pieces keeps a margin for pins on all its sheets. */
export function allowingForPins(get: Get, { id }: Material): Get {
  const { margin } = materialParamsOf(valuesBehind(get)!, id);
  return get.with({ [margin.key]: Math.max(PIN_MARGIN, valuesBehind(get)!.get(margin)) });
}

/** What the trays that have been exported were arranged from. */
export const exportedPlans = (get: Get): string[] => get(exportedPlansParam).split('\n').filter(Boolean);

export type Planner = (limits: Pick<Demands, 'boxes' | 'canCut'>, rooms: readonly Size[]) => Furnished | undefined;

/**
 * As few boxes as the listed sheets allow. Failing that, as few as the bed allows: the layout then offers to add a
 * sheet that is large enough.
 */
export function inFewestBoxes(
  style: Style,
  stuff: Stuff,
  get: Get,
  planners: readonly Planner[],
): Interior | undefined {
  const { id } = stuff.sheet;
  const anySheet = { [`materials.${id}.stock`]: [], [`materials.${id}.offcuts`]: [] };
  for (const needsLargerSheets of [false, true]) {
    const rooms = (needsLargerSheets ? get.with(anySheet) : get).rooms(stuff.sheet);
    const canCut = (inside: Vector): boolean =>
      style.measures(inside, stuff).largest.every((panel) => fitsOnSheet(panel, rooms));
    for (const plan of planners) {
      for (let boxes = 1; boxes <= MOST_BOXES; boxes++) {
        const found = plan({ boxes, canCut }, rooms);
        if (found) return { ...found, boxes, needsLargerSheets };
      }
    }
  }
  return undefined;
}

/** Carries something from where it is to lie square, with its low corner at `corner`. */
export function moveTo({ frame }: Extent, corner: Vector): Pose {
  const turn = { ...frame, origin: [0, 0, 0] } as const;
  const undo = {
    origin: space.toLocal(frame, [0, 0, 0]),
    xAxis: space.toLocal(turn, [1, 0, 0]),
    yAxis: space.toLocal(turn, [0, 1, 0]),
  };
  return space.compose(lying(corner), undo);
}

/** One box's share of some things, the broadest first so that piles stand. */
export function share(things: readonly Thing[], box: number, boxes: number): Thing[] {
  const each = Math.ceil(things.length / boxes);
  const face = ({ size }: Thing): number => Math.round(size[0] * size[1]);
  return things.slice(box * each, (box + 1) * each).toSorted((a, b) => face(b) - face(a));
}

/** One on another in the middle of the box, from `height` up. */
export function stowOnTop(things: readonly Thing[], inside: Vector, height: number, box: number): Stowed[] {
  return things.map((thing) => {
    const lies = thing.size[0] > inside[0] ? turned(thing, 1, 2) : thing;
    const move = moveTo(lies, [(inside[0] - lies.size[0]) / 2, (inside[1] - lies.size[1]) / 2, height]);
    height += thing.size[2];
    return { thing, box, move, explode: lifted(inside, LIFT.onTop) };
  });
}

const HEAPS = `Loose things are taken to be poured in: ${Math.round(100 * HEAP_DENSITY)} % pieces and the rest air, with each piece counted as the block round it. In a shallow well, they take at most three in four of the places that they would have in rows.`;
const PILES =
  'A pile of cards is measured against its well. Anything else is counted against the number that there is room for.';

/** The design's `packing`, and its table of sizes. `overall` is the outside of a box that is cut too. */
export function describePacking(
  { inside, wall, wells, trays, onTop, plan }: Furnished,
  rest: Pick<Packing, 'boxes' | 'kinds' | 'closing' | 'ownParts'>,
  overall?: Vector,
): Partial<Design> {
  const hasTrays = trays.length > 0;
  const row = (name: string, size: Vector, filling = ['', '']): Cell[] => [
    name,
    ...size.map((side) => ({ mm: Math.round(side * 10) / 10 })),
    ...(hasTrays ? filling : []),
  ];
  const table = {
    title: 'The box and its compartments',
    columns: ['', 'Length', 'Width', 'Height', ...(hasTrays ? ['Room for', 'Full'] : [])],
    rows: [
      ...(overall ? [row('Outside, with the lid on', overall)] : []),
      row('Inside', inside),
      ...wells.map(({ number, label, size, capacity, fullness = 0 }) =>
        row(`${number}: ${label}`, size, [String(capacity), `${Math.round(100 * fullness)} %`]),
      ),
    ],
    ...(hasTrays && { note: wells.some((well) => well.lying === 'loose') ? `${PILES} ${HEAPS}` : PILES }),
  };
  const compartments = wells.map(({ label }) => label);
  return { tables: [table], packing: { ...rest, inside, wall, wells, trays, onTop, plan, compartments } };
}
