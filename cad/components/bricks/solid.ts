import { bounds, centredRectangle, hardware, lying, mass, mm, note, phrase, place } from '../../kit/index.ts';
import { solid as block, step, SUPPLY, words } from '../../kit/index.ts';
import type { FlatPart, Get, KitOutput, Material } from '../../kit/index.ts';
import { formatSize, woodenMass } from './brick.ts';
import type { Brick, BrickSet, BrickSize, Legends, MadeSet, MadeSets, Method } from './brick.ts';
import { markBricks, placeMarks, type Marking } from './marks.ts';
import { numberingJig } from './numbering-jig.ts';
import { isBought, making, nominalSize, shape, sizeParam } from './params.ts';
import { faceDimensions, planOf, Shelf } from './parts.ts';

const BEECH = '#DDB583';

/** Left clear round the lettering, in mm, because a brick can sit a little askew in its window. */
const PLAY = 1;

const STAY =
  'After cutting the jig, do not move it or its sheet. Tape both to the bed, and lift out only the waste from the jig’s windows.';

function markBlocks(get: Get, set: BrickSet, size: BrickSize): Marking {
  const clear = (length: number): number => Math.max(length - 2 * PLAY, length / 2);
  const room = (width: number, height: number) => ({ width: clear(width), height: clear(height) });
  return markBricks(get, set, {
    ends: room(size.width, size.height),
    top: room(size.length, size.width),
    side: room(size.length, size.height),
  });
}

const height = (get: Get, sheet: Material): number => (isBought(get) ? nominalSize(get).height : sheet.thickness);

function make(get: Get, set: BrickSet): MadeSet {
  const bought = isBought(get);
  const size = { ...nominalSize(get), height: height(get, set.sheet) };
  const plan = { outline: centredRectangle(size.length, size.width), holes: [] };
  const weight = bought ? woodenMass(size) : mass(plan, set.sheet);
  const marking = markBlocks(get, set, size);
  const shelf = new Shelf(get, set);
  const buy = (brick: Brick): string =>
    shelf.take({ legend: brick.ends ?? brick.top }, (name, label) =>
      block(
        name,
        { shape: 'extrude', regions: [plan], height: size.height },
        {
          label,
          process: 'bought',
          substance: 'hardwood',
          colour: set.colour ?? BEECH,
          mass: weight,
          silhouette: plan,
          decals: placeMarks(marking, brick, size, 0),
          parameters: [sizeParam(get, 'length'), shape.source],
          dimensions: faceDimensions(get, planOf(size)),
        },
      ),
    );
  const cut = (brick: Brick): string =>
    shelf.cut({ legend: brick.top }, planOf(size), plan, () => marking.on(brick, 'top'));
  const bricks = set.bricks
    .map(bought ? buy : cut)
    .map((part) => [{ part, pose: lying([0, 0, 0]), explode: [0, 0, 0] as const }]);
  return {
    set,
    size,
    mass: weight,
    madeOf: bought ? 'Bought hardwood' : `One piece of ${set.sheet.name}`,
    bricks,
    output: [
      { parts: shelf.parts, findings: marking.findings },
      bought && hardware('Hardwood brick', bricks.length, get(making.price), { detail: formatSize(size) }),
    ],
  };
}

function listMarks(get: Get, { set, size }: MadeSet, face: keyof Legends) {
  const { on } = markBlocks(get, set, size);
  return set.bricks.map((brick) => on(brick, face));
}

/** Sets of one height share a jig; a set cut from another board needs windows of its own. */
function endJigs(get: Get, sets: MadeSets): FlatPart[] {
  if (!sets[0].set.bricks.some(({ ends }) => ends)) return [];
  const heights = [...new Set(sets.map(({ size }) => size.height))];
  return heights.map((one) => {
    const alike = sets.filter(({ size }) => size.height === one);
    const { set, size } = alike[0]!;
    const own = heights.length > 1 ? `-${set.id}` : '';
    const order = alike.length > 1 ? ` Across all loads, the ${set.name} ones come first, in reading order.` : '';
    const first = (load: string): string =>
      `${STAY} Stand ${load} on end in the windows, filling them in reading order from the edge marked TOP.${order} Focus on their ends, ${words.length(size.length)} above the bed, and use the settings for their wood.`;
    const second = (): string =>
      'Turn each brick end for end, keeping the same broad face towards the edge marked TOP, and put it back in its own window. Do not change the focus.';
    return numberingJig(get, {
      name: `jig-ends${own}`,
      label: own ? `Numbering jig for ${set.name} bricks` : 'Numbering jig',
      face: size,
      faceHeight: size.length,
      marks: alike.flatMap((made) => listMarks(get, made, 'ends')),
      runs: [
        { key: `first-ends${own}`, instructions: first },
        { key: `second-ends${own}`, instructions: second },
      ],
    });
  });
}

function topJig(get: Get, made: MadeSet): FlatPart {
  const instructions = (load: string): string =>
    `${STAY} Lay ${load} flat in the windows, in reading order from the edge marked TOP. Focus on their tops, ${words.length(made.size.height)} above the bed.`;
  return numberingJig(get, {
    name: 'jig-tops',
    label: 'Lettering jig',
    face: planOf(made.size),
    faceHeight: made.size.height,
    marks: listMarks(get, made, 'top'),
    runs: [{ key: 'tops', instructions }],
  });
}

function sideJig(get: Get, made: MadeSet): FlatPart {
  const { size } = made;
  const first = (load: string): string =>
    `${STAY} Lay ${load} in the windows with a long, narrow side up, in reading order from the edge marked TOP. The top of each brick faces that edge. Focus ${words.length(size.width)} above the bed.`;
  const second = (): string =>
    'Turn each brick end for end so that its other long side is up, with its top still towards the edge marked TOP. Do not change the focus.';
  return numberingJig(get, {
    name: 'jig-sides',
    label: 'Lettering jig for the sides',
    face: { width: size.length, height: size.height },
    faceHeight: size.width,
    marks: listMarks(get, made, 'near'),
    runs: [
      { key: 'first-sides', instructions: first },
      { key: 'second-sides', instructions: second, marks: listMarks(get, made, 'far') },
    ],
  });
}

function workshop(get: Get, sets: MadeSets): KitOutput {
  const [[made], bought, forEnds] = [sets, isBought(get), endJigs(get, sets)];
  const has = (face: keyof Legends): boolean => made.set.bricks.some((brick) => brick[face]);
  // Bricks that are cut get the text on their tops as they are cut.
  const jigs = [
    ...forEnds,
    ...(bought && has('top') ? [topJig(get, made)] : []),
    ...(has('near') ? [sideJig(get, made)] : []),
  ];
  const sizes = jigs.map((jig) => bounds(jig.outline));
  return [
    jigs.map((jig, at) => {
      const x = sizes.slice(0, at).reduce((sum, { width }) => sum + width + 20, 0);
      return place(jig, lying([x, -sizes[at]!.height / 2, 0]), { explode: [0, 0, 0], step: 'brick-marking' });
    }),
    jigs.length > 0 &&
      step(
        'Mark the bricks in the jig',
        `Have the bricks ready before you cut the jig’s sheet. ${STAY} Then run the other files of that sheet, in order. The sheet’s page in this guide says how to load the jig for each. Try the power on a spare brick first.`,
        { id: 'brick-marking', supplies: [SUPPLY.tape] },
      ),
    note(
      `Solid bricks cannot be given a variation in height: it is ${bought ? 'their maker’s' : 'the board’s thickness'}.`,
      phrase`${bought ? 'Bricks sold for stacking games vary already. ' : ''}If no brick lies loose, sand about ${mm(0.2)} off one brick in three.`,
      shape.construction,
    ),
    forEnds.length > 0 &&
      note(
        phrase`Bricks stand on end to be marked, so the laser must focus ${mm(made.size.length)} above its bed.`,
        'Check that the bed goes down that far. If it does not, choose laminated or hollow bricks, whose ends are marked lying flat.',
        shape.construction,
      ),
  ];
}

export const solid: Method = {
  height,
  make,
  workshop,
  joints(get) {
    const sheet = get(making.jigMaterial);
    return [
      { label: 'Brick in the numbering jig', joint: 'peg', fit: 'slip', pegSheet: sheet, slotSheet: sheet, width: 10 },
    ];
  },
};
