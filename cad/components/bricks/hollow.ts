import { SUPPLY } from '../../model/design/supplies.ts';
import { addVectors, lying, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Point, Pose, Ring, Size } from '../../base/geometry/types.ts';
import { joinPanels } from '../../model/panels/join.ts';
import { cuboid, CUBOID_FACES, slab, type CuboidFace } from '../../model/panels/places.ts';
import { fitsOf } from '../../model/joints/fit.ts';
import { strokeText } from '../../model/lettering/stroke-text.ts';
import { massOf, materialKey, type Material } from '../../model/materials/material.ts';
import { flatPart, mapMark, score } from '../../model/design/build.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Instance, Mark } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { ballastOf } from './ballast.ts';
import { faceMarks } from './marks.ts';
import { brickParams, nominalSize } from './params.ts';
import { faceDimensions, paintOf, partShelf, sizeKey } from './parts.ts';
import { formatGrams, type BrickSize } from './size.ts';
import type { Brick, BrickSet, Grade, MadeSet, Method } from './types.ts';

/** A narrower finger burns through or snaps as it is pressed home. */
const NARROWEST_FINGER = 1.2;

const ROLES = {
  bottom: { piece: 'face', axes: ['length', 'width'], step: 'brick-walls' },
  top: { piece: 'face', axes: ['length', 'width'], step: 'brick-lid' },
  near: { piece: 'side', axes: ['length', 'height'], step: 'brick-walls' },
  far: { piece: 'side', axes: ['length', 'height'], step: 'brick-walls' },
  left: { piece: 'end', axes: ['width', 'height'], step: 'brick-walls' },
  right: { piece: 'end', axes: ['width', 'height'], step: 'brick-walls' },
} as const satisfies Record<CuboidFace, unknown>;

interface ShellPanel extends Size {
  readonly face: CuboidFace;
  readonly outline: Ring;
  readonly pose: Pose;
}

/**
 * Few, long fingers with no relief leave few seams on the sliding faces. Their number does not depend on the grade.
 * Nothing, if the sheet is too thick for them.
 */
function shellOf(values: Values, sheet: Material, thinnerBy: number): ShellPanel[] | undefined {
  const { length, width, height } = nominalSize(values);
  const faces = cuboid(length, width, height - thinnerBy, [-length / 2, -width / 2, 0]);
  const { panels, findings } = joinPanels(
    CUBOID_FACES.map((face) => slab(face, sheet, faces[face])),
    {
      fits: { ...fitsOf(values), relief: 0 },
      fingerWidth: Math.max(length / 5, height / 2),
      leastFinger: NARROWEST_FINGER,
    },
  );
  if (findings.length > 0) return undefined;
  const shell = CUBOID_FACES.map((face, at): ShellPanel => {
    const { outline, pose } = panels[at]!;
    return { ...faces[face], face, outline, pose };
  });
  // The top goes on last.
  return shell.toSorted((a, b) => Number(a.face === 'top') - Number(b.face === 'top'));
}

function cavityOf(values: Values, { sheet, bricks }: BrickSet): BrickSize {
  const { length, width, height } = nominalSize(values);
  const walls = 2 * sheet.thickness;
  const thinnest = height - Math.max(...bricks.map(({ grade }) => grade.thinnerBy));
  return { length: length - walls, width: width - walls, height: thinnest - walls };
}

function obstacle(values: Values, set: BrickSet): Finding | undefined {
  const { sheet } = set;
  const thinnerBy = Math.max(...set.bricks.map(({ grade }) => grade.thinnerBy));
  if (shellOf(values, sheet, thinnerBy) && (thinnerBy === 0 || shellOf(values, sheet, 0))) return undefined;
  return finding({
    severity: 'error',
    message: phrase`A shell of this size in ${mm(sheet.thickness)} sheet leaves less than ${mm(NARROWEST_FINGER)} for each finger of its joints.`,
    remedy: 'Use a thinner sheet, or make the bricks larger.',
    parameter: set.sheetParameter,
  });
}

/** Panels are symmetrical, so one can be turned over to hide its mark inside the brick. */
function facingInward({ pose }: ShellPanel, thickness: number): Pose {
  return {
    ...pose,
    origin: addVectors(pose.origin, scaleVector(zAxisOf(pose), thickness)),
    xAxis: scaleVector(pose.xAxis, -1),
  };
}

function gradeMarks({ letter }: Grade, cavity: BrickSize): Mark[] {
  const { lines, height } = strokeText(letter, {
    height: Math.min(6, 0.6 * cavity.height),
    maxWidth: cavity.width / 2,
  });
  return [mapMark(score(lines), turnAndMove(0, 0, -height / 2))];
}

/** A long side with text or a logo outside has its letter inside, since the same words may go on bricks of any height. */
const onTheBack = (mark: Mark): Mark => ({ ...mapMark(mark, ([x, y]) => [-x, y]), face: 'back' });

function make(values: Values, set: BrickSet): MadeSet {
  const { sheet } = set;
  const size = nominalSize(values);
  const cavity = cavityOf(values, set);
  const onEnds = faceMarks(values, set.bricks, 'ends', { width: cavity.width, height: cavity.height });
  const onTop = faceMarks(values, set.bricks, 'top', { width: cavity.length, height: cavity.width });
  const side = { width: cavity.length, height: cavity.height };
  const onSides = {
    near: faceMarks(values, set.bricks, 'near', side),
    far: faceMarks(values, set.bricks, 'far', side),
  };
  const onFace = { left: onEnds, right: onEnds, top: onTop, bottom: onTop, ...onSides };
  const grades = [...new Set(set.bricks.map(({ grade }) => grade))];
  const shells = new Map(grades.map((grade) => [grade, shellOf(values, sheet, grade.thinnerBy)]));
  const shellMass = (shellOf(values, sheet, 0) ?? []).reduce(
    (sum, { outline }) => sum + massOf(regionOf(outline), sheet),
    0,
  );
  const ballast = ballastOf(values, set, shellMass, cavity);
  const setback = values.get(brickParams.fingerSetback);
  const shelf = partShelf(set);

  const pieceOf = (brick: Brick, panel: ShellPanel): Instance => {
    const { piece, axes, step } = ROLES[panel.face];
    const isWall = piece !== 'face';
    const { face } = panel;
    const legend = face === 'left' || face === 'right' ? brick.ends : face === 'bottom' ? undefined : brick[face];
    const variant = { piece: legend && !isWall ? 'top' : piece, legend, ...(isWall && { grade: brick.grade }) };
    const part = shelf.take(variant, (naming) => {
      const reach = panel.height / 2 - (isWall ? setback : 0);
      const inside =
        piece === 'side' && brick.grade.letter !== '' ? gradeMarks(brick.grade, cavity).map(onTheBack) : [];
      return flatPart({
        ...naming,
        ...paintOf(set),
        material: sheet.id,
        outline: panel.outline.map(([x, y]): Point => [x, Math.max(-reach, Math.min(reach, y))]),
        marks: isWall && !legend ? gradeMarks(brick.grade, cavity) : [...onFace[face].of(legend), ...inside],
        parameters: [sizeKey(values, axes[1]), set.sheetParameter, materialKey(sheet, 'thickness')],
        dimensions: faceDimensions(values, panel, axes),
      });
    });
    const pose = isWall && !legend ? facingInward(panel, sheet.thickness) : panel.pose;
    const explode = addVectors(scaleVector(zAxisOf(panel.pose), 0.6 * size.height), [0, 0, 0.6 * size.height]);
    return { part, pose, explode, step };
  };
  const fillingOf = (): Instance[] =>
    ballast.draw
      ? [
          {
            part: shelf.take({ piece: 'ballast' }, ballast.draw),
            pose: lying([0, 0, sheet.thickness]),
            explode: [0, 0, 0.8 * size.height],
            step: 'brick-lid',
          },
        ]
      : [];
  const bricks = set.bricks.map((brick) => ({
    pieces: [...(shells.get(brick.grade) ?? []).map((panel) => pieceOf(brick, panel)), ...fillingOf()],
    height: size.height - brick.grade.thinnerBy,
  }));
  return {
    set,
    size,
    mass: shellMass + ballast.mass,
    madeOf: `A shell of ${sheet.name}${ballast.mass > 0 ? ` with ${formatGrams(ballast.mass)} of ballast` : ''}`,
    parts: shelf.parts(),
    bricks,
    findings: [...onEnds.findings, ...onTop.findings, ...onSides.near.findings, ...ballast.findings],
    hardware: ballast.hardware,
    tables: [ballast.table],
  };
}

export const hollow: Method = {
  obstacle,
  realHeight: (values) => nominalSize(values).height,
  make,
  workshop(_values, sets) {
    const graded = sets[0].set.bricks.some(({ grade }) => grade.letter !== '');
    const weighted = sets.some(({ hardware = [] }) => hardware.length > 0);
    const sorting =
      ' The bricks come in three slightly different heights, A, B and C, so use sides and ends of one height together. Long sides and plain ends have their letter scored on them, and it goes inside. For ends with a number or text, look up the letter in the table “Brick heights”.';
    const filling =
      'Weigh out the sand or shot, as the table “Ballast for one brick” says. Stir it with a little glue so that it cannot shift or leak, and spread it evenly along the brick. ';
    return {
      steps: [
        {
          id: 'brick-walls',
          title: 'Make the tray',
          supplies: [SUPPLY.glue],
          text: `Glue two long sides to a matching pair of ends, with any numbers, text or logo on the outside and the same way up. Glue this frame onto one of the large plain pieces, and press it down on a flat table until the joints close.${graded ? sorting : ''}`,
          buildsOn: [],
        },
        {
          id: 'brick-lid',
          title: weighted ? 'Fill and close the brick' : 'Close the brick',
          supplies: weighted ? [SUPPLY.glue, SUPPLY.scales] : [SUPPLY.glue],
          text: `${weighted ? filling : ''}Glue on the top, wipe off all glue, and dry the brick under a flat weight.`,
          buildsOn: ['brick-walls'],
        },
      ],
    };
  },
  joints: (_values, sheets) =>
    sheets.map((sheet) => ({
      label: `Finger joint, ${sheet.name}`,
      joint: 'peg',
      fit: 'press',
      pegSheet: sheet,
      slotSheet: sheet,
      width: 10,
    })),
};
