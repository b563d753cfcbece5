// A box with dividers that are glued in.
import {
  rectangle,
  subtract,
  translate,
  upright,
  type Panel,
  type Pose,
  type Ring,
  type Vector,
} from '../../kit/index.ts';
import { layOutCompartments, planCompartments, type Compartment } from './compartments.ts';
import { moveTo, share, stowOnTop, type Demands, type Furnished } from './interior.ts';
import { describe, nameThings, type Lot } from './lots.ts';
import { GLUE_GAP } from '../trays/tray.ts';
import { boxPanel, type Measures, type Stuff } from './shell.ts';
import { turned, type Thing } from './things.ts';

/**
 * Long dividers are pegged into the floor and both ends. Short ones are pegged into the floor only, since two that
 * met a long one from either side could want the same slot.
 */
function dividerPanels(
  rows: readonly (readonly Compartment[])[],
  depth: number,
  { outside, corner }: Measures,
  clear: readonly Ring[],
  stuff: Stuff,
): Panel[] {
  const { thickness } = stuff.sheet;
  const top = corner[2] + depth;
  const long = rows.slice(1).map(([first]) => {
    const y = corner[1] + first!.y - thickness / 2;
    return boxPanel('long-divider', upright([0, y], [outside[0], y], top), stuff);
  });
  const short = rows.flatMap((row, at) =>
    row.slice(1).map(({ x, y, width }) => {
      const from = (at === 0 ? thickness : corner[1] + y) + GLUE_GAP;
      const to = (at === rows.length - 1 ? outside[1] - thickness : corner[1] + y + width) - GLUE_GAP;
      const [shape] = subtract(rectangle(from, 0, to - from, top), ...clear);
      const line = corner[0] + x - thickness / 2;
      return boxPanel('short-divider', upright([line, from], [line, to], translate(shape!.outline, -from, 0)), stuff);
    }),
  );
  return [...long, ...short];
}

function fill({ block, x, y, length, width }: Compartment, things: readonly Thing[]): { thing: Thing; move: Pose }[] {
  const { along, up, cell, columns, rows } = block;
  const heights = Array.from({ length: columns * rows }, () => 0);
  return things.map((thing, at) => {
    const pile = at % heights.length;
    const extent = turned(thing, along, up);
    const corner: Vector = [
      x + length / 2 + ((pile % columns) + (1 - columns) / 2) * cell[0] - extent.size[0] / 2,
      y + width / 2 + (Math.floor(pile / columns) + (1 - rows) / 2) * cell[1] - extent.size[1] / 2,
      heights[pile]!,
    ];
    heights[pile]! += extent.size[2];
    return { thing, move: moveTo(extent, corner) };
  });
}

export function withDividers(lots: readonly Lot[], demands: Demands, stuff: Stuff): Furnished | undefined {
  const plan = planCompartments(lots, demands);
  if (!plan) return undefined;
  const [{ inside, depth, onTop }, { boxes }] = [plan, demands];
  const rows = layOutCompartments(plan, demands.divider);
  const compartments = rows.flat();
  const stowed = Array.from({ length: boxes }, (_, box) => [
    ...compartments.flatMap((place) =>
      fill(place, share(place.block.lot.things, box, boxes)).map((one) => ({
        ...one,
        box,
        explode: [0, 0, 0] as const,
      })),
    ),
    ...stowOnTop(
      onTop.flatMap((lot) => share(lot.things, box, boxes)),
      inside,
      depth,
      box,
    ),
  ]);
  return {
    inside,
    wall: demands.divider,
    trays: [],
    wells: compartments.map(({ block, x, y, length, width }, at) => ({
      number: at + 1,
      count: block.lot.things.length,
      at: [x, y, 0],
      holds: nameThings(block.lot.things),
      label: describe(block.lot.things),
      size: [length, width, depth],
    })),
    onTop: onTop.map((lot) => describe(lot.things)),
    stowed: stowed.flat(),
    dividers: (measures, clear) => dividerPanels(rows, depth, measures, clear, stuff),
  };
}
