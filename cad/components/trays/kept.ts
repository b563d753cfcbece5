// Trays that have been exported may have been cut, so they keep their arrangement for as long as it will do.
import { sum } from 'd3-array';
import * as z from 'zod/mini';
import type { Vector } from '../../kit/index.ts';
import { canCutTrays, type Arrangement, type Brief } from './arrange.ts';
import { bulk, type Item } from './contents.ts';
import { withThinnerWalls } from './layout.ts';
import { capacity, standsOnEdge, type Well } from './wells.ts';

const length = z.number().check(z.positive());
const savedPlan = z.object({
  request: z.string(),
  sizes: z.array(z.tuple([length, length, length])),
  wall: length,
  plate: length,
  rooms: z.array(z.object({ width: z.number(), height: z.number() })),
});

/** What an arrangement was worked out from. `plate` is the sheet as it was measured. */
export interface Plan {
  readonly brief: Brief;
  readonly plate: number;
}

/** All that the user asked for, as against what follows from the sheets and the laser. */
const describeRequest = ({ items, clearance, seed }: Brief, choices: unknown): string =>
  JSON.stringify([items.map(({ kind, count }) => `${count} ${kind}`), clearance, seed, choices]);

export function writePlan({ brief, plate }: Plan, choices: unknown): string {
  const { items, wall, rooms } = brief;
  const sizes = items.map(({ size }) => size);
  return JSON.stringify({ request: describeRequest(brief, choices), sizes, wall, plate, rooms });
}

function readPlan(text: string): z.infer<typeof savedPlan> | undefined {
  try {
    return savedPlan.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** In mm, and as a share: more than this is another sheet or another thing, and not a new measurement of it. */
const DRIFT = { thickerWall: 0.25, thinnerWall: 0.3, side: 3, share: 0.05 };

/** The exported plans that answer the same request. Only the things that `isMeasured` picks may have another size. */
export function plansFor(
  exported: readonly string[],
  { brief, plate }: Plan,
  choices: unknown,
  isMeasured: (item: number) => boolean = () => false,
): Plan[] {
  const isLike = (size: Vector, item: number): boolean =>
    size.every(
      (side, axis) =>
        Math.abs(side - brief.items[item]!.size[axis]!) <= (isMeasured(item) ? DRIFT.side + DRIFT.share * side : 0),
    );
  return exported.flatMap((text) => {
    const old = readPlan(text);
    if (old?.request !== describeRequest(brief, choices) || old.sizes.length !== brief.items.length) return [];
    const { sizes, wall, rooms } = old;
    if (plate > wall + DRIFT.thickerWall || plate < (1 - DRIFT.thinnerWall) * wall || !sizes.every(isLike)) return [];
    const items = brief.items.map((item, at) => ({ ...item, size: sizes[at]! }));
    return [{ brief: { ...brief, items, wall, rooms }, plate: old.plate }];
  });
}

/** Things that have grown may use up the room that was left round them. */
function takes(well: Well, size: Vector): boolean {
  const { portion, along, up, length, width, depth } = well;
  const layers = Math.min(Math.floor(depth / size[up]!), standsOnEdge(well) ? 1 : Infinity);
  const places = Math.floor(length / size[along]!) * Math.floor(width / size[3 - along - up]!) * layers;
  const isHeaped = portion.kind === 'loose' && bulk({ ...portion, size }) > length * width * depth;
  return places >= portion.count && !isHeaped && capacity(well) >= portion.count;
}

/** Whether these trays can be cut from today's sheets, and hold today's things, under `papers` of rules. */
export function stillServes(
  { trays, wall, inside, rim, hasCover }: Arrangement,
  { items, rooms }: { readonly items: readonly Item[]; readonly rooms: Brief['rooms'] },
  thickness: number,
  papers = 0,
): boolean {
  const wells = trays.flatMap(({ layout }) => withThinnerWalls(layout, wall, thickness).lines.flatMap((l) => l.wells));
  const top = items.filter(({ kind }) => kind === 'on top');
  const height = rim + (hasCover ? thickness : 0) + sum(top, ({ count, size }) => count * size[2]) + papers;
  const [long, short] = [Math.max(inside[0], inside[1]), Math.min(inside[0], inside[1])];
  return (
    canCutTrays(trays, rooms) &&
    height <= inside[2] &&
    top.every(({ size }) => size[0] <= long && size[1] <= short) &&
    wells.every((well) => takes(well, items[well.portion.item]!.size))
  );
}
