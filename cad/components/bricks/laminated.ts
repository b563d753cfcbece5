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
import { endPoses, LONG_SIDES, sidePose } from './brick.ts';
import type { BrickSet, BrickSize, LongSide, MadeSet, MadeSets, Method, Obstacle } from './brick.ts';
import { glueJig, glueJigJoint } from './glue-jig.ts';
import { markBricks } from './marks.ts';
import { making, nominalSize, shape } from './params.ts';
import { planOf, Shelf, type Face } from './parts.ts';

const MOST_LAYERS = 25;
const NARROWEST_END = 5;
const SHORTEST_SIDE = 15;

/** How much thinner than measured each layer may be before an end would stand proud of the stack. */
const SLACK_PER_LAYER = 0.1;
const LEAST_SLACK = 0.3;

/** A marked side lies this far below the surface, so that neither glue nor a thick sheet leaves it standing out. */
const SET_BACK = 0.2;
/** The least of a layer that is left between its notch and any other. */
const LEAST_LEFT = 4;

const countLayers = (get: Get, sheet: Material): number =>
  Math.max(1, Math.round(nominalSize(get).height / sheet.thickness));
const height = (get: Get, sheet: Material): number => countLayers(get, sheet) * sheet.thickness;
const markedSides = ({ bricks }: BrickSet): LongSide[] =>
  LONG_SIDES.filter((side) => bricks.some((brick) => brick[side]));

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
  const [size, layers, sides] = [nominalSize(get), countLayers(get, sheet), markedSides(set).length];
  if (layers > MOST_LAYERS) {
    const message = `Each brick would take ${layers} layers of ${sheet.name}; the most is ${MOST_LAYERS}.`;
    return { message, remedy: 'Use a thicker sheet.', parameter };
  }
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
  const layer = drawLayer(size, set, get.fits());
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

/** Once for sets that are made alike, and otherwise for each. */
function describeLayers(sets: MadeSets): string {
  const recipe = ({ madeOf, set }: MadeSet): string =>
    `${madeOf}, joined with ${set.sheet.brittle ? 'acrylic cement' : 'wood glue'}.`;
  if (sets.every((made) => recipe(made) === recipe(sets[0]))) return `A brick is ${recipe(sets[0])}`;
  return sets.map((made) => `Each ${made.set.name} brick is ${recipe(made)}`).join(' ');
}

function workshop(get: Get, sets: MadeSets): KitOutput {
  const [{ size, set }] = sets;
  const lid = set.bricks.some(({ top }) => top) ? ' The marked layer goes on top.' : '';
  const notches = markedSides(set).length === 1 ? ' Keep the long notches all on one side.' : '';
  const supplies = [SUPPLY.glue];
  return [
    glueJig(get, { ...size, height: Math.max(...sets.map((made) => made.size.height)) }),
    note(
      'Laminated bricks cannot be given a variation in height: each is a whole number of sheets thick.',
      phrase`Sheet and glue vary a little by themselves. If no brick lies loose, sand about ${mm(0.2)} off one brick in three, or make them hollow or printed.`,
      shape.construction,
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

export const laminated: Method = {
  obstacle,
  height,
  make,
  workshop,
  joints(get, sheets) {
    const jigSheet = get(making.jigMaterial);
    const ends = sheets.map((sheet) => ({
      ...glueJigJoint(sheet),
      label: `Brick end in its notch, ${sheet.name}`,
      width: Math.max(NARROWEST_END, Math.min(12, endWidth(nominalSize(get), sheet))),
    }));
    return sheets.some(({ id }) => id === jigSheet.id) ? ends : [...ends, glueJigJoint(jigSheet)];
  },
};
