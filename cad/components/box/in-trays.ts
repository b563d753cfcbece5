// An arrangement of trays as pieces to cut, with the contents in their wells.
import { groups, sum } from 'd3-array';
import { cached, combine, lying, move, piece, rectangle, space, step, words } from '../../kit/index.ts';
import type { Compartment, Design, KitOutput, Point, Pose, Size, Tray, Vector } from '../../kit/index.ts';
import { isSpacer, MARGIN, tiles, topItems, type Arrangement, type PlacedTray } from '../trays/arrange.ts';
import type { Item } from '../trays/contents.ts';
import type { Space } from '../trays/floor-plan.ts';
import { withThinnerWalls } from '../trays/layout.ts';
import { buildTrays, shapeTray, type Stuff, type TrayShape } from '../trays/tray.ts';
import { capacity, fullness, placesIn, standsOnEdge, type Well } from '../trays/wells.ts';
import { LIFT, lifted, moveTo, share, stowOnTop, type Furnished, type Stowed } from './interior.ts';
import { colourFor, standIn } from './stand-in.ts';
import { turned, type Extent, type Thing } from './things.ts';

/** For each item that is made with the box, its things. Any other is shown as plain blocks. */
export type Made = ReadonlyMap<Item, readonly Thing[]>;

/** With more things than this, each well shows one block. */
const MOST_SHOWN = 1500;
/** The trays are shown on the table layer beside layer, and this much further apart than in the box. */
const SPREAD = 1.25;
const COVER_CORNER = 10;

const counted = (item: Item, count: number): string =>
  (count === item.count && item.label) || (count === 1 ? item.name : `${item.name} × ${count}`);

/** Takes a tray's own axes to the box's, with its low corner at `at`. */
function trayPose({ size, layout }: PlacedTray, [x, y, z]: Vector): Pose {
  return layout.isTurned ? { origin: [x + size[0], y, z], xAxis: [0, 1, 0], yAxis: [-1, 0, 0] } : lying([x, y, z]);
}

const traysUnder = (tray: PlacedTray, trays: readonly PlacedTray[]): PlacedTray[] =>
  trays.filter(({ at }) => Math.hypot(at[0] - tray.at[0], at[1] - tray.at[1]) < 1 && at[2] < tray.at[2]);

/** Or another of its size does, since like trays are to stay alike. */
const shutsHeap = ({ size }: PlacedTray, trays: readonly PlacedTray[]): boolean =>
  trays
    .filter((other) => other.size.join() === size.join())
    .flatMap((other) => traysUnder(other, trays))
    .some(({ layout }) => layout.lines.some(({ wells }) => wells.some(({ portion }) => portion.kind === 'loose')));

function compartmentOf(well: Well, tray: PlacedTray, item: Item, number: number): Compartment {
  const { x, y, length, width, depth, portion } = well;
  const corner: Vector = [x, tray.layout.isTurned ? y + width : y, tray.size[2] - depth];
  return {
    number,
    holds: item.name,
    count: portion.count,
    label: counted(item, portion.count),
    at: space.toWorld(trayPose(tray, tray.at), corner),
    size: tray.layout.isTurned ? [width, length, depth] : [length, width, depth],
    capacity: capacity(well),
    fullness: fullness(well),
    lying: portion.kind === 'loose' ? 'loose' : standsOnEdge(well) ? 'on edge' : well.up === 2 ? 'flat' : 'on its side',
  };
}

function dividersInBox({ size, longDividers, dividers }: TrayShape, inBox: Pose): Tray['dividers'] {
  const place = (x: number, y: number): Point => space.toWorld(inBox, [x, y, 0]).slice(0, 2) as unknown as Point;
  const lines = [...longDividers.map((y) => [0, y, size[0], y] as const), ...dividers];
  return lines.map(([x, y, toX, toY]) => [place(x, y), place(toX, toY)]);
}

/** Carries a thing into a place that was planned for the largest of its kind. */
function intoPlace(thing: Extent, { along, up, portion }: Well, [x, y, z]: Vector): Pose {
  const extent = turned(thing, along, up);
  const [long, wide] = [portion.size[along]!, portion.size[3 - along - up]!];
  return moveTo(extent, [x + (long - extent.size[0]) / 2, y + (wide - extent.size[1]) / 2, z]);
}

/** What a well holds, as blocks in its tray's axes. A deck is one block. */
function blocksIn(well: Well, item: Item, name: string, isOneBlock: boolean, { sheet, parameters }: Stuff): Design {
  const { portion, x, y, length, width, depth } = well;
  const looks = {
    name,
    count: 1,
    parameters,
    ...(item.kind !== 'cards' && { colour: colourFor(portion.item, `${item.name} ${item.tray}`) }),
  };
  const places = placesIn(well, sheet.thickness);
  if (item.kind !== 'cards' && !isOneBlock) {
    const block = standIn({ ...looks, label: item.name, size: item.size });
    const poses = places.map((corner) => intoPlace({ frame: lying([0, 0, 0]), size: item.size }, well, corner));
    return combine({
      ...block,
      instances: poses.map((pose, at) => ({ ...block.instances[0]!, pose, unit: `${name}-${at}` })),
    });
  }
  const deck = portion.count * item.size[2];
  const [long, wide] = [item.size[well.along]!, item.size[3 - well.along - well.up]!];
  const [edgeways, flat]: Vector[] = [
    [long, deck, item.size[1]],
    [long, wide, deck],
  ];
  const heap: Vector = [length - well.unusable, width - 1, depth * fullness(well)];
  const size = item.kind !== 'cards' ? heap : standsOnEdge(well) ? edgeways! : flat!;
  const corner: Vector = [x + (length - size[0]) / 2, y + (width - size[1]) / 2, sheet.thickness];
  return combine(standIn({ ...looks, label: counted(item, portion.count), size }, corner));
}

/** Plain plates that take up as much as they can of a gap that is too narrow for a tray. */
function shims({ at, size }: Space, name: string, { sheet, parameters }: Stuff): KitOutput {
  const thinnest = size.indexOf(Math.min(...size));
  const [across, up] = [(thinnest + 1) % 3, (thinnest + 2) % 3];
  const unit = (axis: number, length = 1): Vector => [0, 0, 0].with(axis, length) as unknown as Vector;
  const poses = Array.from({ length: Math.floor((size[thinnest]! + 0.11) / sheet.thickness) }, (_, layer): Pose => ({
    origin: space.add(at, unit(thinnest, layer * sheet.thickness)),
    xAxis: unit(across),
    yAxis: unit(up),
  }));
  return piece(name, sheet, rectangle(0, 0, size[across]!, size[up]!), { label: 'Packing plate', poses, parameters });
}

/** Two corners are cut off, for a fingernail. */
function cover({ inside, rim }: Arrangement, rooms: readonly Size[], { sheet, parameters }: Stuff): KitOutput {
  const plates = tiles({ at: [MARGIN, MARGIN, rim], size: [inside[0] - 2 * MARGIN, inside[1] - 2 * MARGIN, 0] }, rooms);
  const [length, width] = plates[0]!.size;
  const outline: Point[] = [
    [COVER_CORNER, 0],
    [length, 0],
    [length, width - COVER_CORNER],
    [length - COVER_CORNER, width],
    [0, width],
    [0, COVER_CORNER],
  ];
  return piece('box-cover', sheet, outline, {
    label: 'Cover for the trays',
    poses: plates.map(({ at }) => lying(at)),
    parameters,
  });
}

/** Puts pieces that were drawn at the origin on the table, and notes their places in the box. */
function setOut(output: KitOutput, onTable: Pose, inBox: Pose, explode: Vector): Design {
  const packed = move(output, inBox).instances;
  const design = move(output, onTable);
  return {
    ...design,
    instances: design.instances.map((one, at) => ({ ...one, packed: { pose: packed[at]!.pose, explode } })),
  };
}

export function furnishWithTrays(
  arrangement: Arrangement,
  items: readonly Item[],
  { made = new Map(), boxes = 1, rooms }: { made?: Made; boxes?: number; rooms: readonly Size[] },
  stuff: Stuff,
): Furnished {
  const { inside, rim, gaps, hasCover } = arrangement;
  const wall = stuff.sheet.thickness;
  const placed = arrangement.trays
    .map((tray) => {
      const layout = withThinnerWalls(tray.layout, arrangement.wall, wall);
      const shape = shapeTray(layout, wall, {
        shutsHeap: shutsHeap(tray, arrangement.trays),
        hasFloor: !isSpacer(tray),
      });
      return { ...tray, layout, shape, layer: traysUnder(tray, arrangement.trays).length + 1 };
    })
    .toSorted((a, b) => a.layer - b.layer || b.at[1] + b.size[1] - a.at[1] - a.size[1] || a.at[0] - b.at[0]);
  const layers = Math.max(...placed.map(({ layer }) => layer));
  const aside = (layer: number): number => (layer - 1) * (SPREAD * inside[0] + 30);

  const alike = (tray: (typeof placed)[number]): string =>
    JSON.stringify(tray.shape, (_, value: unknown) => (typeof value === 'number' ? value.toFixed(2) : value));
  const rowOf = ({ layout }: PlacedTray): number =>
    Math.min(items.length, ...layout.lines.flatMap(({ wells }) => wells.map(({ portion }) => portion.item)));
  const bodies = new Map(
    groups(
      placed.toSorted((a, b) => rowOf(a) - rowOf(b) || a.name.localeCompare(b.name, 'en', { numeric: true })),
      alike,
    ).flatMap(([, kin], kind) =>
      cached(buildTrays, (kind) => kind)(
        kind + 1,
        kin[0]!.shape,
        kin.map(({ name }) => name),
        stuff,
      ).map((body, at) => [kin[at]!, body] as const),
    ),
  );

  const isCrowded = sum(items, (item) => (item.kind === 'cards' ? 0 : item.count)) > MOST_SHOWN;
  const waiting = Array.from(
    { length: boxes },
    (_, box) => new Map([...made].map(([item, things]) => [item, share(things, box, boxes)])),
  );
  const [pieces, stowed] = [new Map<unknown, Design>(), [] as Stowed[]];
  let number = 0;
  const trays = placed.map((tray): Tray => {
    const { name, at, size, layer, layout } = tray;
    const inBox = trayPose(tray, at);
    const explode = lifted(inside, (LIFT.trays * (layer - 1)) / Math.max(1, layers - 1));
    const blocks: Design[] = [];
    const compartments = layout.lines
      .flatMap(({ wells }) => wells)
      .map((well) => {
        const item = items[well.portion.item]!;
        const compartment = compartmentOf(well, tray, item, ++number);
        if (!made.has(item)) blocks.push(blocksIn(well, item, `contents-${number}`, isCrowded, stuff));
        const places = made.has(item) ? placesIn(well, wall) : [];
        waiting.forEach((things, box) =>
          things
            .get(item)
            ?.splice(0, places.length)
            .forEach((thing, index) => {
              stowed.push({ thing, box, explode, move: space.compose(inBox, intoPlace(thing, well, places[index]!)) });
            }),
        );
        return compartment;
      });
    const onTable = trayPose(tray, [aside(layer) + SPREAD * at[0], SPREAD * at[1], 0]);
    const raised = blocks.map((block) => ({
      ...block,
      instances: block.instances.map((one) => ({ ...one, explode: [0, 0, 2 * size[2] + 40] as const })),
    }));
    pieces.set(tray, setOut([bodies.get(tray), raised], onTable, inBox, explode));
    return { name, at, size, layer, compartments, dividers: dividersInBox(tray.shape, inBox) };
  });

  const top = topItems(items);
  let height = rim + (hasCover ? wall : 0);
  const isLengthways = inside[0] >= inside[1];
  const boards = top.map((item, at) => {
    const from = height;
    height += item.count * item.size[2];
    if (made.has(item)) {
      waiting.forEach((things, box) => stowed.push(...stowOnTop(things.get(item)!, inside, from, box)));
      return false;
    }
    const [long, short] = isLengthways ? item.size : [item.size[1], item.size[0]];
    const size: Vector = [long, short, height - from];
    const block = {
      name: `contents-top-${at + 1}`,
      label: counted(item, item.count),
      size,
      count: 1,
      parameters: stuff.parameters,
    };
    return standIn({ ...block, colour: colourFor(items.indexOf(item)) }, [
      (inside[0] - long) / 2,
      (inside[1] - short) / 2,
      from,
    ]);
  });
  const plates = combine(gaps.map((gap, at) => shims(gap, `box-plate-${at + 1}`, stuff)));
  const origin = lying([0, 0, 0]);
  const furniture = combine(
    [...bodies.keys()].map((tray) => pieces.get(tray)),
    setOut(
      [hasCover && cover(arrangement, rooms, stuff), boards],
      lying([aside(layers + 1), 0, -rim]),
      origin,
      lifted(inside, LIFT.onTop),
    ),
    setOut(plates, lying([aside(layers + 2), 0, 0]), origin, [0, 0, 0]),
    plates.parts.length > 0 &&
      step(
        'Fill the gaps',
        `Slip the ${words.count(plates.instances.length, 'packing plate')} into the gaps beside, under and over the pinned trays.`,
      ),
  );
  const wells = trays.flatMap(({ compartments }) => compartments);
  return {
    inside,
    wall,
    wells,
    trays,
    onTop: [...(hasCover ? ['the cover'] : []), ...top.map((item) => counted(item, item.count))],
    stowed,
    furniture,
    dividers: () => [],
  };
}
