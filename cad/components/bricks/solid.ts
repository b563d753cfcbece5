import { SUPPLY } from '../../model/design/supplies.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import { lying } from '../../base/geometry/pose.ts';
import { centredRectangle, regionOf } from '../../base/geometry/shapes.ts';
import { massOf, materialKey, materialOf, type Material } from '../../model/materials/material.ts';
import { flatPart } from '../../model/design/build.ts';
import type { Design } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Part } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { formatLength } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { endPoses, LONG_SIDES, sidePose } from './ends.ts';
import { faceMarks, type FaceMarks } from './marks.ts';
import { layJigs, numberingJig, type NumberingJig } from './numbering-jig.ts';
import { brickParams, isBought, nominalSize } from './params.ts';
import { faceDimensions, paintOf, partShelf, sizeKey, type Naming } from './parts.ts';
import { formatBrickSize, woodenMass, type BrickSize } from './size.ts';
import type { Brick, BrickLegends, BrickSet, MadeSet, Method } from './types.ts';

const BEECH = '#DDB583';

/** Left clear round the lettering, in mm, because a brick can sit a little askew in its window. */
const PLAY = 1;

function marksOf(values: Values, set: BrickSet, size: BrickSize): Record<keyof BrickLegends, FaceMarks> {
  const clear = (length: number): number => Math.max(length - 2 * PLAY, length / 2);
  const side = { width: clear(size.length), height: clear(size.height) };
  return {
    near: faceMarks(values, set.bricks, 'near', side),
    far: faceMarks(values, set.bricks, 'far', side),
    ends: faceMarks(values, set.bricks, 'ends', { width: clear(size.width), height: clear(size.height) }),
    top: faceMarks(values, set.bricks, 'top', { width: clear(size.length), height: clear(size.width) }),
  };
}

function realHeight(values: Values, sheet: Material): number {
  return isBought(values) ? nominalSize(values).height : sheet.thickness;
}

function make(values: Values, set: BrickSet): MadeSet {
  const bought = isBought(values);
  const { sheet } = set;
  const size = { ...nominalSize(values), height: realHeight(values, sheet) };
  const plan = regionOf(centredRectangle(size.length, size.width));
  const mass = bought ? woodenMass(size) : massOf(plan, sheet);
  const marks = marksOf(values, set, size);
  const dimensions = faceDimensions(values, { width: size.length, height: size.width }, ['length', 'width']);
  const parameters = [sizeKey(values, 'length'), brickParams.source.key];

  const blank = (brick: Brick, naming: Naming): Part => ({
    ...naming,
    kind: 'solid',
    process: 'bought',
    substance: 'hardwood',
    colour: set.colour ?? BEECH,
    mass,
    solid: { shape: 'extrude', regions: [plan], height: size.height },
    silhouette: plan,
    decals: [
      ...endPoses(size, 0).map((pose) => ({ pose, marks: marks.ends.of(brick.ends) })),
      { pose: lying([0, 0, size.height]), marks: marks.top.of(brick.top) },
      ...LONG_SIDES.map((side) => ({ pose: sidePose(size, side, 0), marks: marks[side].of(brick[side]) })),
    ].filter((decal) => decal.marks.length > 0),
    parameters,
    dimensions,
  });
  const cut = ({ top }: Brick, naming: Naming): Part =>
    flatPart({
      ...naming,
      ...plan,
      ...paintOf(set),
      material: sheet.id,
      marks: marks.top.of(top),
      parameters: [...parameters, set.sheetParameter, materialKey(sheet, 'thickness')],
      dimensions,
    });
  const shelf = partShelf(set);
  const bricks = set.bricks.map((brick) => {
    const part = bought
      ? shelf.take({ legend: brick.ends ?? brick.top }, (naming) => blank(brick, naming))
      : shelf.take({ legend: brick.top }, (naming) => cut(brick, naming));
    return { pieces: [{ part, pose: lying([0, 0, 0]), explode: [0, 0, 0] as const }], height: size.height };
  });
  const blanks = {
    name: 'Hardwood brick',
    detail: formatBrickSize(size),
    quantity: set.bricks.length,
    unitPrice: values.get(brickParams.price),
    priceParameter: brickParams.price.key,
  };
  return {
    set,
    size,
    mass,
    madeOf: bought ? 'Bought hardwood' : `One piece of ${sheet.name}`,
    parts: shelf.parts(),
    bricks,
    findings: [...marks.ends.findings, ...marks.top.findings, ...marks.near.findings],
    hardware: bought ? [blanks] : [],
  };
}

const STAY =
  'After cutting the jig, do not move it or its sheet. Tape both to the bed, and lift out only the waste from the jig’s windows.';

/** Sets of one height share a jig; a set cut from another board needs windows of its own. */
function endJigs(values: Values, sets: readonly MadeSet[]): NumberingJig[] {
  const heights = [...new Set(sets.map(({ size }) => size.height))];
  return heights.flatMap((height) => {
    const alike = sets.filter(({ size }) => size.height === height);
    const marks = alike.flatMap(({ set, size }) => {
      const { ends } = marksOf(values, set, size);
      return set.bricks.flatMap((brick) => (brick.ends ? [ends.of(brick.ends)] : []));
    });
    if (marks.length === 0) return [];
    const { set, size } = alike[0]!;
    const own = heights.length > 1 ? `-${set.id}` : '';
    const order = alike.length > 1 ? ` Across all loads, the ${set.name} ones come first, in reading order.` : '';
    const first = (load: string): string =>
      `${STAY} Stand ${load} on end in the windows, filling them in reading order from the edge marked TOP.${order} Focus on their ends, ${formatLength(size.length)} above the bed, and use the settings for their wood.`;
    const second = (): string =>
      'Turn each brick end for end, keeping the same broad face towards the edge marked TOP, and put it back in its own window. Do not change the focus.';
    return numberingJig(values, {
      name: `jig-ends${own}`,
      label: own ? `Numbering jig for ${set.name} bricks` : 'Numbering jig',
      face: { width: size.width, height },
      faceHeight: size.length,
      marks,
      runs: [
        { key: `first-ends${own}`, instructions: first },
        { key: `second-ends${own}`, instructions: second },
      ],
    });
  });
}

/** Bricks that are cut get the text on their tops as they are cut. */
function topJigs(values: Values, { set, size }: MadeSet): NumberingJig[] {
  if (!isBought(values) || !set.bricks.some((brick) => brick.top)) return [];
  const { top } = marksOf(values, set, size);
  const instructions = (load: string): string =>
    `${STAY} Lay ${load} flat in the windows, in reading order from the edge marked TOP. Focus on their tops, ${formatLength(size.height)} above the bed.`;
  return [
    numberingJig(values, {
      name: 'jig-tops',
      label: 'Lettering jig',
      face: { width: size.length, height: size.width },
      faceHeight: size.height,
      marks: set.bricks.map((brick) => top.of(brick.top)),
      runs: [{ key: 'tops', instructions }],
    }),
  ];
}

function sideJigs(values: Values, { set, size }: MadeSet): NumberingJig[] {
  if (!set.bricks.some((brick) => brick.near)) return [];
  const faces = marksOf(values, set, size);
  const [near, far] = LONG_SIDES.map((side) => set.bricks.map((brick) => faces[side].of(brick[side])));
  const first = (load: string): string =>
    `${STAY} Lay ${load} in the windows with a long, narrow side up, in reading order from the edge marked TOP. The top of each brick faces that edge. Focus ${formatLength(size.width)} above the bed.`;
  const second = (): string =>
    'Turn each brick end for end so that its other long side is up, with its top still towards the edge marked TOP. Do not change the focus.';
  return [
    numberingJig(values, {
      name: 'jig-sides',
      label: 'Lettering jig for the sides',
      face: { width: size.length, height: size.height },
      faceHeight: size.width,
      marks: near!,
      runs: [
        { key: 'first-sides', instructions: first },
        { key: 'second-sides', instructions: second, marks: far! },
      ],
    }),
  ];
}

function notesOn(values: Values, size: BrickSize, standsOnEnd: boolean): Finding[] {
  const bought = isBought(values);
  const unvaried = finding({
    severity: 'note',
    message: `Solid bricks cannot be given a variation in height: it is ${bought ? 'their maker’s' : 'the board’s thickness'}.`,
    remedy: phrase`${bought ? 'Bricks sold for stacking games vary already. ' : ''}If no brick lies loose, sand about ${mm(0.2)} off one brick in three.`,
    parameter: brickParams.construction.key,
  });
  const headroom = finding({
    severity: 'note',
    message: phrase`Bricks stand on end to be marked, so the laser must focus ${mm(size.length)} above its bed.`,
    remedy:
      'Check that the bed goes down that far. If it does not, choose laminated or hollow bricks, whose ends are marked lying flat.',
    parameter: brickParams.construction.key,
  });
  return standsOnEnd ? [unvaried, headroom] : [unvaried];
}

function workshop(values: Values, sets: readonly [MadeSet, ...MadeSet[]]): Partial<Design> {
  const forEnds = endJigs(values, sets);
  const jigs = [...forEnds, ...topJigs(values, sets[0]), ...sideJigs(values, sets[0])];
  const step = {
    id: 'brick-marking',
    title: 'Mark the bricks in the jig',
    supplies: [SUPPLY.tape],
    text: `Have the bricks ready before you cut the jig’s sheet. ${STAY} Then run the other files of that sheet, in order. The sheet’s page in this guide says how to load the jig for each. Try the power on a spare brick first.`,
    buildsOn: [],
  };
  return {
    parts: jigs.map((jig) => jig.part),
    instances: layJigs(jigs, step.id),
    steps: jigs.length > 0 ? [step] : [],
    findings: notesOn(values, sets[0].size, forEnds.length > 0),
  };
}

function joints(values: Values): JointSample[] {
  const sheet = materialOf(values, values.get(brickParams.jigMaterial));
  return [
    { label: 'Brick in the numbering jig', joint: 'peg', fit: 'slip', pegSheet: sheet, slotSheet: sheet, width: 10 },
  ];
}

export const solid: Method = { obstacle: () => undefined, realHeight, make, workshop, joints };
