import { thickened } from '../../model/artwork/areas.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import { lying } from '../../base/geometry/pose.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import type { Point, Pose, Vector } from '../../base/geometry/types.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Mark, Solid } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { formatLength, formatNumber } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { endPoses, LONG_SIDES, sidePose } from './ends.ts';
import { printedMass, SKIN } from './filament.ts';
import { faceMarks } from './marks.ts';
import { brickParams, nominalSize } from './params.ts';
import { faceDimensions, partShelf, sizeKey } from './parts.ts';
import type { BrickSize } from './size.ts';
import type { BrickSet, MadeSet, Method } from './types.ts';

const NATURAL_PLA = '#E9E1CC';

/** The least flat that the chamfers must leave on any face, in mm. */
const NARROWEST_FLAT = 2;

function chamferedBlock({ length, width, height }: BrickSize, chamfer: number): Solid {
  const signs = [-1, 1];
  const points = signs.flatMap((x) =>
    signs.flatMap((y) =>
      signs.flatMap((z) =>
        [0, 1, 2].map((face): Vector => {
          const reach = (size: number, axis: number): number => size / 2 - (axis === face ? 0 : chamfer);
          return [x * reach(length, 0), y * reach(width, 1), height / 2 + z * reach(height, 2)];
        }),
      ),
    ),
  );
  return { shape: 'hull', points };
}

function planOf({ length, width }: BrickSize, chamfer: number): Point[] {
  const [x, y] = [length / 2, width / 2];
  const right: Point[] = [
    [x - chamfer, -y],
    [x, chamfer - y],
    [x, y - chamfer],
    [x - chamfer, y],
  ];
  return [...right, ...right.map(([px, py]): Point => [-px, -py])];
}

/** A line of a single-line font is sunk as a groove that a 0.4 mm nozzle leaves open. */
const STROKE_WIDTH = 0.7;

/** Cuts the marks from their pose out through the surface. */
function recessOf(marks: readonly Mark[], pose: Pose, depth: number): Solid {
  const regions = marks.flatMap((mark) =>
    mark.operation === 'engrave' ? mark.regions : thickened(mark.lines, STROKE_WIDTH / 2),
  );
  return { shape: 'placed', pose, solid: { shape: 'extrude', regions, height: 2 * depth } };
}

function flatsOf(values: Values, set: BrickSet): BrickSize {
  const { length, width, height } = nominalSize(values);
  const edges = 2 * values.get(brickParams.chamfer);
  const thinnest = height - Math.max(...set.bricks.map(({ grade }) => grade.thinnerBy));
  return { length: length - edges, width: width - edges, height: thinnest - edges };
}

function obstacle(values: Values, set: BrickSet): Finding | undefined {
  const { width, height } = flatsOf(values, set);
  if (Math.min(width, height) >= NARROWEST_FLAT) return undefined;
  return finding({
    severity: 'error',
    message: phrase`A chamfer of ${mm(values.get(brickParams.chamfer))} leaves no flat face on a brick of this size.`,
    remedy: 'Make the chamfer smaller.',
    parameter: brickParams.chamfer.key,
    fix: { label: 'Let it follow the height', changes: { [brickParams.chamfer.key]: null } },
  });
}

function make(values: Values, set: BrickSet): MadeSet {
  const size = nominalSize(values);
  const [chamfer, depth, infill] = [
    values.get(brickParams.chamfer),
    values.get(brickParams.recess),
    values.get(brickParams.infill),
  ];
  const flats = flatsOf(values, set);
  const onEnds = faceMarks(values, set.bricks, 'ends', { width: flats.width, height: flats.height });
  const onTop = faceMarks(values, set.bricks, 'top', { width: flats.length - 2 * depth, height: flats.width });
  const side = { width: flats.length - 2 * depth, height: flats.height - 2 * depth };
  const onSides = {
    near: faceMarks(values, set.bricks, 'near', side),
    far: faceMarks(values, set.bricks, 'far', side),
  };
  const shelf = partShelf(set);
  const bricks = set.bricks.map((brick) => {
    const { ends, top, grade } = brick;
    const own = { ...size, height: size.height - grade.thinnerBy };
    const part = shelf.take({ legend: ends ?? top, grade }, (naming) => {
      const decals = [
        ...endPoses(own, depth).map((pose) => ({ pose, marks: onEnds.of(ends) })),
        { pose: lying([0, 0, own.height - depth]), marks: onTop.of(top) },
        ...LONG_SIDES.map((face) => ({ pose: sidePose(own, face, depth), marks: onSides[face].of(brick[face]) })),
      ].filter(({ marks }) => marks.length > 0);
      const block = chamferedBlock(own, chamfer);
      const tools = decals.map(({ marks, pose }) => recessOf(marks, pose, depth));
      return {
        ...naming,
        kind: 'solid',
        process: 'printed',
        substance: 'PLA',
        colour: set.colour ?? NATURAL_PLA,
        mass: printedMass(own, infill),
        solid: tools.length > 0 ? { shape: 'subtract', solid: block, tools } : block,
        silhouette: regionOf(planOf(own, chamfer)),
        decals,
        parameters: [
          sizeKey(values, 'length'),
          brickParams.chamfer.key,
          brickParams.recess.key,
          brickParams.infill.key,
        ],
        dimensions: faceDimensions(values, { width: size.length, height: size.width }, ['length', 'width']),
      };
    });
    return {
      pieces: [{ part, pose: lying([0, 0, 0]), explode: [0, 0, 0] as const, step: 'brick-print' }],
      height: own.height,
    };
  });
  return {
    set,
    size,
    mass: printedMass(size, infill),
    madeOf: `PLA at ${formatNumber(100 * infill, 0)} % infill`,
    parts: shelf.parts(),
    bricks,
    findings: [...onEnds.findings, ...onTop.findings, ...onSides.near.findings],
  };
}

export const printed: Method = {
  obstacle,
  realHeight: (values) => nominalSize(values).height,
  make,
  workshop(values, sets) {
    const [{ madeOf }] = sets;
    const colours =
      sets.length > 1 ? ` Buy the filament in equal amounts of ${sets.map(({ set }) => set.name).join(' and ')}.` : '';
    const step = values.get(brickParams.variation) / 2;
    const layers =
      step > 0
        ? ` The bricks differ in height by steps of ${formatLength(step)}. Use that as the layer height, or a half or a third of it, or they will all print the same.`
        : '';
    const text = `Print each brick lying flat, without supports, in ${madeOf} and with the walls, top and bottom ${formatLength(SKIN)} thick.${colours} Use a smooth build plate, and turn on ironing for the top.${layers} Paint wiped into the lettering makes it easier to read.`;
    return { steps: [{ id: 'brick-print', title: 'Print the bricks', text, buildsOn: [], supplies: [SUPPLY.paint] }] };
  },
  joints: () => [],
};
