// Bricks that are glued one at a time. Their marked ends, and any marked sides, are let into notches in the layers.
import {
  centredRectangle,
  clearance,
  lying,
  mass,
  mm,
  note,
  notch,
  phrase,
  space,
  step,
  SUPPLY,
} from '../../kit/index.ts';
import { translate, words } from '../../kit/index.ts';
import type { Fits, Get, Instance, KitOutput, Material, Point, Pose, Ring } from '../../kit/index.ts';
import { endPoses, sidePose } from './brick.ts';
import type { BrickSet, BrickSize, LongSide, MadeSet, MadeSets, Method, Obstacle } from './brick.ts';
import { glueJig, glueJigJoint } from './glue-jig.ts';
import { countLayers, describeLayers, markedSides, tooManyLayers } from './layers.ts';
import { markBricks } from './marks.ts';
import { jointFits, making, nominalSize } from './params.ts';
import { planOf, Shelf, type Face } from './parts.ts';

const NARROWEST_END = 5;
const SHORTEST_SIDE = 15;

/** How much thinner than measured each layer may be before an end would stand proud of the stack. */
const SLACK_PER_LAYER = 0.1;
const LEAST_SLACK = 0.3;

/** A marked side lies this far below the surface, so that neither glue nor a thick sheet leaves it standing out. */
const SET_BACK = 0.2;
/** The least of a layer that is left between its notch and any other. */
const LEAST_LEFT = 4;

const height = (get: Get, sheet: Material): number => countLayers(get, sheet) * sheet.thickness;

/** An end is narrower than its brick by the two ears of the layers that grip it. */
const endWidth = ({ width }: BrickSize, sheet: Material): number =>
  width - 2 * Math.max(0.14 * width, sheet.thickness + 0.1);
const sideLength = ({ length }: BrickSize, sheet: Material): number => length - 2 * (sheet.thickness + LEAST_LEFT);

function drawLayer(size: BrickSize, set: BrickSet, fits: Fits): Ring {
  const { sheet } = set;
  const end: Point[] = [
    [-size.width / 2, 0],
    ...notch(endWidth(size, sheet) + clearance('press', fits, [sheet]), sheet.thickness, fits),
    [size.width / 2, 0],
  ];
  // A slip fit, since the ends already hold the layers in line.
  const side = (which: LongSide): Point[] =>
    markedSides(set).includes(which)
      ? notch(sideLength(size, sheet) + clearance('slip', fits, [sheet]), sheet.thickness + SET_BACK, fits)
      : [];
  return [
    ...translate(end, -size.length / 2, 0, -90),
    ...translate(side('near'), 0, -size.width / 2),
    ...translate(end, size.length / 2, 0, 90),
    ...translate(side('far'), 0, size.width / 2, 180),
  ];
}

function obstacle(get: Get, set: BrickSet): Obstacle | undefined {
  const { sheet, sheetParameter: parameter } = set;
  const [size, sides] = [nominalSize(get), markedSides(set).length];
  if (endWidth(size, sheet) < NARROWEST_END) {
    const message = phrase`In ${mm(sheet.thickness)} sheet, a brick ${mm(size.width)} wide has no room for the ends that align its layers.`;
    return { message, remedy: 'Use a thinner sheet, or make the bricks larger.', parameter };
  }
  const left = size.width - sides * (sheet.thickness + SET_BACK);
  if (sides === 0 || (left >= LEAST_LEFT && sideLength(size, sheet) >= SHORTEST_SIDE)) return undefined;
  const message = phrase`In ${mm(sheet.thickness)} sheet, bricks of this size have no room for the strips that carry text or a logo on their sides.`;
  return { message, remedy: 'Use a thinner sheet or larger bricks, or put the text or logo on top.', parameter };
}

function make(get: Get, set: BrickSet): MadeSet {
  const { sheet } = set;
  const { thickness } = sheet;
  const layers = countLayers(get, sheet);
  const size = { ...nominalSize(get), height: height(get, sheet) };
  const inlaid = size.height - Math.max(LEAST_SLACK, layers * SLACK_PER_LAYER);
  const end: Face = { width: endWidth(size, sheet), height: inlaid, axes: ['width', 'height'] };
  const side: Face = { width: sideLength(size, sheet), height: inlaid, axes: ['length', 'height'] };
  const top = { width: size.length - 2 * thickness - 2, height: size.width };
  const { on, findings } = markBricks(get, set, { ends: end, top, side });
  const layer = drawLayer(size, set, jointFits(get));
  const outline = (face: Face): Ring => centredRectangle(face.width, face.height);
  const pressIn = (part: string, pose: Pose, when: string): Instance => ({
    part,
    pose,
    explode: space.scale(space.normal(pose), size.width * 0.7),
    step: when,
  });

  const shelf = new Shelf(get, set);
  const bricks = set.bricks.map((brick) => {
    const stack = Array.from({ length: layers }, (_, index): Instance => {
      const legend = index === layers - 1 ? brick.top : undefined;
      const part = shelf.cut({ piece: legend ? 'top' : 'layer', legend }, planOf(size), layer, () =>
        legend ? on(brick, 'top') : [],
      );
      return { part, pose: lying([0, 0, index * thickness]), explode: [0, 0, index * thickness], step: 'brick-layers' };
    });
    const cap = shelf.cut({ piece: 'end', legend: brick.ends }, end, outline(end), () => on(brick, 'ends'));
    const sides = markedSides(set).map((which) => {
      const part = shelf.cut({ piece: 'side', legend: brick[which] }, side, outline(side), () => on(brick, which));
      return pressIn(part, sidePose(size, which, thickness + SET_BACK), 'brick-sides');
    });
    return [...stack, ...endPoses(size, thickness).map((pose) => pressIn(cap, pose, 'brick-ends')), ...sides];
  });
  const weigh = (ring: Ring): number => mass({ outline: ring, holes: [] }, sheet);
  return {
    set,
    size,
    mass: layers * weigh(layer) + 2 * weigh(outline(end)) + markedSides(set).length * weigh(outline(side)),
    madeOf: `${words.count(layers, 'layer')} of ${sheet.name}`,
    bricks,
    output: { parts: shelf.parts, findings },
  };
}

function workshop(get: Get, sets: MadeSets): KitOutput {
  const [{ size, set }] = sets;
  const lid = set.bricks.some(({ top }) => top) ? ' The marked layer goes on top.' : '';
  const notches = markedSides(set).length === 1 ? ' Keep the long notches all on one side.' : '';
  const supplies = [SUPPLY.glue];
  return [
    glueJig(get, { ...size, height: Math.max(...sets.map((made) => made.size.height)) }),
    note(
      'Bricks that are glued one at a time are all of one height, so few may lie loose.',
      'If you have not cut them yet, glue them three at a time, which gives two heights from a third of the pieces.',
      {
        parameter: making.lamination,
        fix: { label: 'Glue them three at a time', changes: { [making.lamination.key]: 'strips' } },
      },
    ),
    step(
      'Stack the layers',
      `${describeLayers(sets)} Spread the glue thinly, and push the stack into the corner of the jig to line the layers up.${notches}${lid} Go on to the next step while the glue is wet, and finish one brick before you start another. You have ${words.count(sets.flatMap(({ bricks }) => bricks).length, 'brick')} to make.`,
      { id: 'brick-layers', supplies },
    ),
    step(
      'Press in the ends',
      'Slide the stack away from the jig’s stop. Glue a matching pair of ends into the notches, with their marks on the outside and the same way up. They hold the layers in line. Each end is slightly shorter than the brick is tall: centre it, so that it sticks out at neither the top nor the bottom. Wipe off all glue, and dry the brick under a flat weight.',
      { id: 'brick-ends', supplies, buildsOn: ['brick-layers'] },
    ),
    markedSides(set).length > 0 &&
      step(
        'Glue in the side strips',
        'Glue each marked strip into the long notch in a brick’s side, the same way up as the ends. Press it right in: it lies slightly below the surface, so that it cannot catch on the next brick. Centre it between the top and the bottom, and wipe off all glue.',
        { id: 'brick-sides', supplies, buildsOn: ['brick-ends'] },
      ),
  ];
}

export const single: Method = {
  obstacle: (get, set) => tooManyLayers(get, set) ?? obstacle(get, set),
  height,
  make,
  workshop,
  joints(get, sheets) {
    const jigSheet = get(making.jigMaterial);
    const ends = sheets.map((sheet) => ({
      ...glueJigJoint(get, sheet),
      label: `Brick end in its notch, ${sheet.name}`,
      width: Math.max(NARROWEST_END, Math.min(12, endWidth(nominalSize(get), sheet))),
    }));
    return sheets.some(({ id }) => id === jigSheet.id) ? ends : [...ends, glueJigJoint(get, jigSheet)];
  },
};
