import { lying, mm, phrase, solid, step, SUPPLY, thicken, words } from '../../kit/index.ts';
import type { Get, KitOutput, Mark, Point, Pose, Solid, Vector } from '../../kit/index.ts';
import {
  mostThinned,
  type BrickSet,
  type BrickSize,
  type MadeSet,
  type MadeSets,
  type Method,
  type Obstacle,
} from './brick.ts';
import { printedMass, SKIN } from './filament.ts';
import { markBricks, placeMarks } from './marks.ts';
import { making, nominalSize, play, sizeParam } from './params.ts';
import { faceDimensions, planOf, Shelf } from './parts.ts';

const NATURAL_PLA = '#E9E1CC';

/** The least flat that the chamfers must leave on any face, in mm. */
const NARROWEST_FLAT = 2;

/** A line of a single-line font is sunk as a groove that a 0.4 mm nozzle leaves open. */
const STROKE_WIDTH = 0.7;

function chamferBlock({ length, width, height }: BrickSize, chamfer: number): Solid {
  const signs = [-1, 1];
  const corners = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => [x, y, z] as const)));
  const points = corners.flatMap(([x, y, z]) =>
    [0, 1, 2].map((face): Vector => {
      const reach = (size: number, axis: number): number => size / 2 - (axis === face ? 0 : chamfer);
      return [x * reach(length, 0), y * reach(width, 1), height / 2 + z * reach(height, 2)];
    }),
  );
  return { shape: 'hull', points };
}

function chamferPlan({ length, width }: BrickSize, chamfer: number): Point[] {
  const [x, y] = [length / 2, width / 2];
  const right: Point[] = [
    [x - chamfer, -y],
    [x, chamfer - y],
    [x, y - chamfer],
    [x - chamfer, y],
  ];
  return [...right, ...right.map(([px, py]): Point => [-px, -py])];
}

/** Cuts the marks from their pose out through the surface. */
function sink(marks: readonly Mark[], pose: Pose, depth: number): Solid {
  const regions = marks.flatMap((mark) =>
    mark.operation === 'engrave' ? mark.regions : thicken(mark.lines, STROKE_WIDTH / 2),
  );
  return { shape: 'placed', pose, solid: { shape: 'extrude', regions, height: 2 * depth } };
}

function measureFlats(get: Get, set: BrickSet): BrickSize {
  const { length, width, height } = nominalSize(get);
  const edges = 2 * get(making.chamfer);
  return { length: length - edges, width: width - edges, height: height - mostThinned(set) - edges };
}

function obstacle(get: Get, set: BrickSet): Obstacle | undefined {
  const { width, height } = measureFlats(get, set);
  if (Math.min(width, height) >= NARROWEST_FLAT) return undefined;
  return {
    message: phrase`A chamfer of ${mm(get(making.chamfer))} leaves no flat face on a brick of this size.`,
    remedy: 'Make the chamfer smaller.',
    parameter: making.chamfer,
    fix: { label: 'Let it follow the height', changes: { [making.chamfer.key]: null } },
  };
}

function make(get: Get, set: BrickSet): MadeSet {
  const [size, flats, infill] = [nominalSize(get), measureFlats(get, set), get(play.infill)];
  const { chamfer, recess: depth } = get(making);
  const marking = markBricks(get, set, {
    ends: flats,
    top: { width: flats.length - 2 * depth, height: flats.width },
    side: { width: flats.length - 2 * depth, height: flats.height - 2 * depth },
  });
  const shelf = new Shelf(get, set);
  const bricks = set.bricks.map((brick) => {
    const part = shelf.take({ legend: brick.ends ?? brick.top, grade: brick.grade }, (name, label) => {
      const own = { ...size, height: size.height - brick.grade.thinnerBy };
      const decals = placeMarks(marking, brick, own, depth);
      const block = chamferBlock(own, chamfer);
      const tools = decals.map(({ marks, pose }) => sink(marks, pose, depth));
      return solid(name, tools.length > 0 ? { shape: 'subtract', solid: block, tools } : block, {
        label,
        process: 'printed',
        substance: 'PLA',
        colour: set.colour ?? NATURAL_PLA,
        mass: printedMass(own, infill),
        silhouette: { outline: chamferPlan(own, chamfer), holes: [] },
        decals,
        parameters: [sizeParam(get, 'length'), making.chamfer, making.recess, play.infill],
        dimensions: faceDimensions(get, planOf(size)),
      });
    });
    return [{ part, pose: lying([0, 0, 0]), explode: [0, 0, 0] as const, step: 'brick-print' }];
  });
  const madeOf = `PLA at ${words.number(100 * infill, 0)} % infill`;
  return {
    set,
    size,
    mass: printedMass(size, infill),
    madeOf,
    bricks,
    output: { parts: shelf.parts, findings: marking.findings },
  };
}

function workshop(get: Get, sets: MadeSets): KitOutput {
  const colours = ` Buy the filament in equal amounts of ${sets.map(({ set }) => set.name).join(' and ')}.`;
  const rise = get(play.variation) / 2;
  const layers = ` The bricks differ in height by steps of ${words.length(rise)}. Use that as the layer height, or a half or a third of it, or they will all print the same.`;
  return step(
    'Print the bricks',
    `Print each brick lying flat, without supports, in ${sets[0].madeOf} and with the walls, top and bottom ${words.length(SKIN)} thick.${sets.length > 1 ? colours : ''} Use a smooth build plate, and turn on ironing for the top.${rise > 0 ? layers : ''} Paint wiped into the lettering makes it easier to read.`,
    { id: 'brick-print', supplies: [SUPPLY.paint] },
  );
}

export const printed: Method = { obstacle, make, workshop };
