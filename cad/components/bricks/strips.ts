// Bricks that are glued three at a time. A strip is three layers end to end, parted by slits. A glued pile of strips
// is a stick, which snaps into blocks. Any marked ends and sides are then glued on, so nothing has to fit anything.
import { group } from 'd3-array';
import {
  centredRectangle,
  lying,
  mass,
  mm,
  move,
  phrase,
  scoreLines,
  slit,
  SLIT_WIDTH,
  solid,
  space,
} from '../../kit/index.ts';
import {
  translate,
  words,
  type Get,
  type Instance,
  type Mark,
  type Material,
  type Pose,
  type Region,
} from '../../kit/index.ts';
import { BRICKS_PER_STICK, endPoses, LONG_SIDES, sidePose } from './brick.ts';
import type { Brick, BrickSet, BrickSize, MadeSet, Method, Obstacle } from './brick.ts';
import { countLayers, markedSides, tooManyLayers } from './layers.ts';
import { markBricks } from './marks.ts';
import { nominalSize, play, sizeParam } from './params.ts';
import { faceDimensions, planOf, Shelf, type Face } from './parts.ts';
import { stripSteps } from './strip-steps.ts';

/** What a slit leaves at each edge of a strip, in mm: enough to carry it by, and little enough to snap. */
const BRIDGE = 0.7;
const SMALLEST_BLOCK = 8;

/** How much thinner than measured each layer may be, in mm. */
const LAYER_ERROR = 0.1;
/** A glued-on piece still stops this far short of each sliding face, in mm. */
const INSET = 0.25;
/** An end leaves this much of its block bare on each side, in mm, so that it clears the stubs of the bridges. */
const END_MARGIN = BRIDGE + 2 * INSET;
/** The card is this much narrower and shorter than its stick, in mm, so that it needs no trimming. */
const CARD_MARGIN = 2;
/** Numbers this tall, in mm or as a share of a larger brick, read at arm's length. Filling the end doubles their time. */
const NUMBER = { height: 6, share: 0.35 };

const height = (get: Get, sheet: Material): number => countLayers(get, sheet) * sheet.thickness + get(play.card);
const hasEnds = ({ bricks }: BrickSet): boolean => bricks.some(({ ends }) => ends);
const block = (length: number, width: number): Region => ({ outline: centredRectangle(length, width), holes: [] });

/** What is left of a brick for its layers, and how far their middle lies from its own. */
function measureBlock(get: Get, set: BrickSet): { length: number; width: number; y: number } {
  const [{ length, width }, { thickness }, sides] = [nominalSize(get), set.sheet, markedSides(set)];
  return {
    length: length - (hasEnds(set) ? 2 * thickness : 0),
    width: width - sides.length * thickness,
    y: sides.length === 1 ? (sides[0] === 'near' ? thickness : -thickness) / 2 : 0,
  };
}

function obstacle(get: Get, set: BrickSet): Obstacle | undefined {
  const { length, width } = measureBlock(get, set);
  if (Math.min(length, width) >= SMALLEST_BLOCK) return tooManyLayers(get, set);
  return {
    message: phrase`In ${mm(set.sheet.thickness)} sheet, bricks of this size have no room for the pieces that carry their marks.`,
    remedy: 'Use a thinner sheet or larger bricks, or put the text or logo on top.',
    parameter: set.sheetParameter,
  };
}

/** Bricks of one height, three to a stick, or as many as the sheet and the bed allow. */
function shareOut(get: Get, set: BrickSet, pitch: number): Brick[][] {
  const longest = Math.max(...get.rooms(set.sheet).map(({ width }) => width));
  const most = Math.max(1, Math.min(BRICKS_PER_STICK, Math.floor(longest / pitch)));
  const byHeight = group(
    set.bricks.toSorted((a, b) => a.grade.thinnerBy - b.grade.thinnerBy),
    ({ grade }) => grade.thinnerBy,
  );
  return [...byHeight.values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / most) }, (_, at) => alike.slice(at * most, (at + 1) * most)),
  );
}

function glueSticks(get: Get, set: BrickSet, shelf: Shelf, onTop: (brick: Brick) => readonly Mark[]): Instance[][] {
  const { length, width } = measureBlock(get, set);
  const [pitch, layers, { thickness }] = [length + SLIT_WIDTH, countLayers(get, set.sheet), set.sheet];
  const tops: string[] = [];
  const sticks = shareOut(get, set, pitch);
  return sticks.map((bricks) => {
    const face = planOf({ length: bricks.length * pitch - SLIT_WIDTH, width, height: 0 });
    const middles = bricks.map((_, at) => (at - (bricks.length - 1) / 2) * pitch);
    const across = slit([pitch / 2, BRIDGE - width / 2], [pitch / 2, width / 2 - BRIDGE]);
    const strip = { ...block(face.width, width), holes: middles.slice(0, -1).map((x) => translate(across, x, 0)) };
    const short = bricks.length < BRICKS_PER_STICK ? ` of ${bricks.length}` : '';
    const pile = Array<string>(layers - (bricks[0]!.top ? 1 : 0))
      .fill(`strip${short}`)
      .map((piece) => shelf.cut({ piece }, face, strip, () => []));
    if (bricks[0]!.top) {
      const lines = bricks.map(({ top }) => (top?.kind === 'text' ? top.line : 0)).join();
      if (!tops.includes(lines)) tops.push(lines);
      const marks = (): Mark[] => bricks.flatMap((brick, at) => translate(onTop(brick), middles[at]!, 0));
      pile.push(shelf.cut({ piece: `top strip ${tops.indexOf(lines) + 1}` }, face, strip, marks));
    }

    const card = get(play.card) - bricks[0]!.grade.thinnerBy;
    const under = Math.floor(layers / 2);
    const lay = (part: string, z: number, lift: number): Instance => ({
      part,
      pose: lying([0, 0, z]),
      explode: [0, 0, lift * width * 0.6],
      interim: true,
    });
    const strips = pile.map((part, at) =>
      at < under || card === 0 ? lay(part, at * thickness, at) : lay(part, at * thickness + card, at + 1),
    );
    if (card === 0) return strips;
    const silhouette = block(face.width - CARD_MARGIN, width - CARD_MARGIN);
    const looks = {
      process: 'bought',
      substance: 'card, cut with scissors',
      colour: '#F4EFE2',
      mass: 0,
      silhouette,
    } as const;
    const shim = shelf.take({ piece: `card${short}` }, (name, label) =>
      solid(
        name,
        { shape: 'extrude', regions: [silhouette], height: card },
        { ...looks, label, parameters: [play.card] },
      ),
    );
    return [...strips, lay(shim, under * thickness, under)];
  });
}

/** Shows where the layers meet, on each of the four sides. */
function drawSeams(size: BrickSize, layers: number): { pose: Pose; marks: Mark[] }[] {
  const levels = Array.from({ length: layers - 1 }, (_, at) => ((at + 1) / layers - 0.5) * size.height);
  const seams = (span: number): Mark[] => [
    scoreLines(levels.map((y) => [-0.5, 0.5].map((x) => [x * span, y] as const))),
  ];
  return [
    ...endPoses(size, 0).map((pose) => ({ pose, marks: seams(size.width) })),
    ...LONG_SIDES.map((side) => ({ pose: sidePose(size, side, 0), marks: seams(size.length) })),
  ];
}

function make(get: Get, set: BrickSet): MadeSet {
  const { sheet } = set;
  const [layers, core] = [countLayers(get, sheet), measureBlock(get, set)];
  const size = { ...nominalSize(get), height: height(get, sheet) };
  const facing = layers * (sheet.thickness - LAYER_ERROR) - 2 * INSET;
  const end: Face = { width: size.width - 2 * END_MARGIN, height: facing, axes: ['width', 'height'] };
  const side: Face = { width: core.length - 2 * INSET, height: facing, axes: ['length', 'height'] };
  const rooms = { ends: end, top: { width: core.length, height: core.width }, side };
  const { on, findings } = markBricks(get, set, rooms, Math.max(NUMBER.height, NUMBER.share * size.height));
  const plan = block(core.length, core.width);
  const blockMass = layers * mass(plan, sheet);
  const shelf = new Shelf(get, set);
  const sticks = glueSticks(get, set, shelf, (brick) => on(brick, 'top'));
  const isFaced = hasEnds(set) || markedSides(set).length > 0;
  const shownIn = sticks.length < set.bricks.length ? 'brick-snap' : isFaced && 'brick-ends';

  const bricks = set.bricks.map((brick) => {
    const own = { ...size, height: size.height - brick.grade.thinnerBy };
    const snapped = shelf.take({ piece: 'block', legend: brick.top, grade: brick.grade }, (name, label) =>
      solid(
        name,
        { shape: 'extrude', regions: [plan], height: own.height },
        {
          label,
          countedAs: 'Brick',
          process: 'laminated',
          substance: sheet.name,
          colour: set.colour ?? sheet.colour,
          mass: blockMass,
          silhouette: plan,
          decals: [
            ...drawSeams({ ...core, height: own.height }, layers),
            ...(brick.top ? [{ pose: lying([0, 0, own.height]), marks: on(brick, 'top') }] : []),
          ],
          parameters: [sizeParam(get, 'length'), set.sheetParameter, play.card],
          dimensions: faceDimensions(get, planOf({ ...own, ...core })),
        },
      ),
    );
    const glueOn = (piece: string, which: 'ends' | 'near' | 'far', face: Face, pose: Pose): Instance => ({
      part: shelf.cut({ piece, legend: brick[which] }, face, block(face.width, face.height), () => on(brick, which)),
      pose,
      explode: space.scale(space.normal(pose), size.width * 0.7),
      step: 'brick-ends',
    });
    return [
      { part: snapped, pose: lying([0, core.y, 0]), explode: [0, 0, 0] as const, ...(shownIn && { step: shownIn }) },
      ...(hasEnds(set) ? endPoses(own, sheet.thickness) : []).map((pose) => glueOn('end', 'ends', end, pose)),
      ...markedSides(set).map((which) => glueOn('side', which, side, sidePose(own, which, sheet.thickness))),
    ];
  });
  const facings = (hasEnds(set) ? 2 * end.width : 0) + markedSides(set).length * side.width;
  return {
    set,
    size,
    mass: blockMass + mass(block(facings, facing), sheet),
    madeOf: `${words.count(layers, 'layer')} of ${sheet.name}`,
    bricks,
    sticks,
    output: { parts: shelf.parts, findings },
  };
}

export const strips: Method = {
  obstacle,
  height,
  make,
  // Nothing has to fit, but the kerf decides a brick's width, and the fit test is what measures it.
  joints: (_get, sheets) =>
    sheets.map((sheet) => ({
      label: `Slip fit in ${sheet.name}`,
      joint: 'peg',
      fit: 'slip',
      pegSheet: sheet,
      slotSheet: sheet,
      width: 10,
    })),
  workshop(get, sets) {
    // Side by side, as the bricks will lie, so that no holding tab is put on a sliding face.
    let y = 0;
    const laid = sets.flatMap(({ set, sticks = [] }, index) =>
      sticks.flatMap((stick, at) => {
        const site = lying([0, (y += measureBlock(get, set).width), 0]);
        const unit = `stick-${index}-${at}`;
        const shown = index + at === 0 && { step: 'brick-layers' };
        return stick.map((piece) => Object.assign({}, piece, { pose: space.compose(site, piece.pose), unit }, shown));
      }),
    );
    return [move({ instances: laid }, lying([1.5 * sets[0].size.length, 0, 0])), stripSteps(get, sets)];
  },
};
