import { SUPPLY } from '../../model/design/supplies.ts';
import { lying, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { centredRectangle } from '../../base/geometry/shapes.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Point, Ring } from '../../base/geometry/types.ts';
import { clearanceOf, fitsOf, type Fits } from '../../model/joints/fit.ts';
import { relievedEnd } from '../../model/joints/relief.ts';
import { massOf, materialKey, materialOf, type Material } from '../../model/materials/material.ts';
import { flatPart } from '../../model/design/build.ts';
import { combineDesigns } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Instance } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { plural } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { endPoses } from './ends.ts';
import { markedSides, noRoomForStrips, sideNotch, sideStrips, STRIPS_STEP } from './side-strips.ts';
import { glueJig, glueJigJoint } from './glue-jig.ts';
import { faceMarks } from './marks.ts';
import { brickParams, nominalSize } from './params.ts';
import { faceDimensions, paintOf, partShelf, sizeKey } from './parts.ts';
import type { BrickSize } from './size.ts';
import type { BrickSet, MadeSet, Method } from './types.ts';

const MOST_LAYERS = 25;
const NARROWEST_END = 5;

/** How much thinner than measured each layer may be before an end would stand proud of the stack. */
const SLACK_PER_LAYER = 0.1;
const LEAST_SLACK = 0.3;

function layerCount(size: BrickSize, sheet: Material): number {
  return Math.max(1, Math.round(size.height / sheet.thickness));
}

/** An end is narrower than its brick by the two ears of the layers that grip it. */
function endWidth(size: BrickSize, sheet: Material): number {
  return size.width - 2 * Math.max(0.14 * size.width, sheet.thickness + 0.1);
}

/** Each layer is notched at both ends. The numbered ends press into the notches, and so line the layers up. */
function layerOutline(size: BrickSize, set: BrickSet, fits: Fits): Ring {
  const { sheet } = set;
  const notch = endWidth(size, sheet) + clearanceOf('press', fits, [sheet]);
  const edge: Point[] = [
    [-size.width / 2, 0],
    [-notch / 2, 0],
    ...relievedEnd(notch, sheet.thickness, fits.relief),
    [notch / 2, 0],
    [size.width / 2, 0],
  ];
  return [
    ...edge.map(turnAndMove(-90, -size.length / 2)),
    ...sideNotch(size, set, 'near', fits),
    ...edge.map(turnAndMove(90, size.length / 2)),
    ...sideNotch(size, set, 'far', fits),
  ];
}

function realHeight(values: Values, sheet: Material): number {
  return layerCount(nominalSize(values), sheet) * sheet.thickness;
}

function obstacle(values: Values, set: BrickSet): Finding | undefined {
  const { sheet, sheetParameter } = set;
  const size = nominalSize(values);
  const layers = layerCount(size, sheet);
  const refusal = { severity: 'error', parameter: sheetParameter } as const;
  if (layers > MOST_LAYERS) {
    return finding({
      ...refusal,
      message: `Each brick would take ${layers} layers of ${sheet.name}; the most is ${MOST_LAYERS}.`,
      remedy: 'Use a thicker sheet.',
    });
  }
  if (endWidth(size, sheet) >= NARROWEST_END) return noRoomForStrips(size, set);
  return finding({
    ...refusal,
    message: phrase`In ${mm(sheet.thickness)} sheet, a brick ${mm(size.width)} wide has no room for the ends that align its layers.`,
    remedy: 'Use a thinner sheet, or make the bricks larger.',
  });
}

function make(values: Values, set: BrickSet): MadeSet {
  const { sheet } = set;
  const { thickness } = sheet;
  const nominal = nominalSize(values);
  const layers = layerCount(nominal, sheet);
  const size = { ...nominal, height: realHeight(values, sheet) };
  const plan = { width: size.length, height: size.width };
  const end = { width: endWidth(size, sheet), height: size.height - Math.max(LEAST_SLACK, layers * SLACK_PER_LAYER) };
  const layerShape = { outline: layerOutline(size, set, fitsOf(values)), holes: [] };
  const endShape = { outline: centredRectangle(end.width, end.height), holes: [] };
  const onEnds = faceMarks(values, set.bricks, 'ends', end);
  const onTop = faceMarks(values, set.bricks, 'top', { width: size.length - 2 * thickness - 2, height: size.width });

  const shelf = partShelf(set);
  const shared = {
    material: sheet.id,
    parameters: [sizeKey(values, 'length'), set.sheetParameter, materialKey(sheet, 'thickness')],
    ...paintOf(set),
  };
  const strips = sideStrips(values, set, size, end.height, shelf, shared);
  const bricks = set.bricks.map((brick) => {
    const { ends, top } = brick;
    const stack = Array.from({ length: layers }, (_, index): Instance => {
      const legend = index === layers - 1 ? top : undefined;
      const part = shelf.take({ piece: legend ? 'top' : 'layer', legend }, (naming) => {
        const dimensions = faceDimensions(values, plan, ['length', 'width']);
        return flatPart({ ...naming, ...shared, ...layerShape, marks: onTop.of(legend), dimensions });
      });
      return {
        part,
        pose: lying([0, 0, index * thickness]),
        explode: [0, 0, (index * size.height) / layers],
        step: 'brick-layers',
      };
    });
    const part = shelf.take({ piece: 'end', legend: ends }, (naming) => {
      const dimensions = faceDimensions(values, end, ['width', 'height']);
      return flatPart({ ...naming, ...shared, ...endShape, marks: onEnds.of(ends), dimensions });
    });
    const keys = endPoses(size, thickness).map((pose): Instance => ({
      part,
      pose,
      explode: scaleVector(zAxisOf(pose), size.width * 0.7),
      step: 'brick-ends',
    }));
    return { pieces: [...stack, ...keys, ...strips.of(brick)], height: size.height };
  });
  return {
    set,
    size,
    mass: layers * massOf(layerShape, sheet) + 2 * massOf(endShape, sheet) + strips.mass,
    madeOf: `${plural(layers, 'layer')} of ${sheet.name}`,
    parts: shelf.parts(),
    bricks,
    findings: [...onEnds.findings, ...onTop.findings, ...strips.findings],
  };
}

const UNVARIED = finding({
  severity: 'note',
  message: 'Laminated bricks cannot be given a variation in height: each is a whole number of sheets thick.',
  remedy: phrase`Sheet and glue vary a little by themselves. If no brick lies loose, sand about ${mm(0.2)} off one brick in three, or make them hollow or printed.`,
  parameter: brickParams.construction.key,
});

/** Once for sets that are made alike, and otherwise for each. */
function describeLayers(sets: readonly [MadeSet, ...MadeSet[]]): string {
  const recipe = ({ madeOf, set }: MadeSet): string =>
    `${madeOf}, joined with ${set.sheet.brittle ? 'acrylic cement' : 'wood glue'}.`;
  if (sets.every((made) => recipe(made) === recipe(sets[0]))) return `A brick is ${recipe(sets[0])}`;
  return sets.map((made) => `Each ${made.set.name} brick is ${recipe(made)}`).join(' ');
}

export const laminated: Method = {
  obstacle,
  realHeight,
  make,
  workshop(values, sets) {
    const [{ size, set }] = sets;
    const height = Math.max(...sets.map((made) => made.size.height));
    const count = sets.reduce((sum, made) => sum + made.bricks.length, 0);
    const lid = set.bricks.some(({ top }) => top) ? ' The marked layer goes on top.' : '';
    const hasStrips = markedSides(set).length > 0;
    const notches = markedSides(set).length === 1 ? ' Keep the long notches all on one side.' : '';
    return combineDesigns(glueJig(values, { ...size, height }), {
      findings: [UNVARIED],
      steps: [
        {
          id: 'brick-layers',
          title: 'Stack the layers',
          supplies: [SUPPLY.glue],
          text: `${describeLayers(sets)} Spread the glue thinly, and push the stack into the corner of the jig to line the layers up.${notches}${lid} Go on to the next step while the glue is wet, and finish one brick before you start another. You have ${plural(count, 'brick')} to make.`,
          buildsOn: [],
        },
        {
          id: 'brick-ends',
          title: 'Press in the ends',
          supplies: [SUPPLY.glue],
          text: 'Slide the stack away from the jig’s stop. Glue a matching pair of ends into the notches, with their marks on the outside and the same way up. They hold the layers in line. Each end is slightly shorter than the brick is tall: centre it, so that it sticks out at neither the top nor the bottom. Wipe off all glue, and dry the brick under a flat weight.',
          buildsOn: ['brick-layers'],
        },
        ...(hasStrips ? [STRIPS_STEP] : []),
      ],
    });
  },
  joints(values, sheets) {
    const size = nominalSize(values);
    const jigSheet = materialOf(values, values.get(brickParams.jigMaterial));
    const ends = sheets.map((sheet) => ({
      label: `Brick end in its notch, ${sheet.name}`,
      joint: 'peg' as const,
      fit: 'press' as const,
      pegSheet: sheet,
      slotSheet: sheet,
      width: Math.max(NARROWEST_END, Math.min(12, endWidth(size, sheet))),
    }));
    return sheets.some((sheet) => sheet.id === jigSheet.id) ? ends : [...ends, glueJigJoint(jigSheet)];
  },
};
