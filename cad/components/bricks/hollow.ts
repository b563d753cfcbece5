import { sum } from 'd3-array';
import { assemble, cuboid, failed, lying, mass, mm, onBack, panel, phrase, scoreText } from '../../kit/index.ts';
import { space, step, SUPPLY, transform } from '../../kit/index.ts';
import type { FlatPart, Get, Instance, KitOutput, Material, Pose, Ring } from '../../kit/index.ts';
import { weighBallast } from './ballast.ts';
import { formatGrams, mostThinned } from './brick.ts';
import type { Brick, BrickSet, MadeSet, MadeSets, Method, Obstacle } from './brick.ts';
import { markBricks } from './marks.ts';
import { gluedFit, isForgiving, jointFits, making, nominalSize } from './params.ts';
import { Shelf, type Face } from './parts.ts';

/** A narrower finger burns through or snaps as it is pressed home. */
const NARROWEST_FINGER = 1.2;

const PANELS = [
  { side: 'bottom', piece: 'face', axes: ['length', 'width'], marked: undefined },
  { side: 'top', piece: 'face', axes: ['length', 'width'], marked: 'top' },
  { side: 'near', piece: 'side', axes: ['length', 'height'], marked: 'near' },
  { side: 'far', piece: 'side', axes: ['length', 'height'], marked: 'far' },
  { side: 'left', piece: 'end', axes: ['width', 'height'], marked: 'ends' },
  { side: 'right', piece: 'end', axes: ['width', 'height'], marked: 'ends' },
] as const;

type ShellPanel = (typeof PANELS)[number] & Face & { readonly outline: Ring; readonly pose: Pose };

/**
 * Few, long fingers with no relief leave few seams on the sliding faces. Their number does not depend on the grade.
 * Nothing, if the sheet is too thick for them.
 */
function joinShell(get: Get, sheet: Material, thinnerBy: number): ShellPanel[] | undefined {
  const { length, width, height } = nominalSize(get);
  const faces = cuboid(length, width, height - thinnerBy, [-length / 2, -width / 2, 0]);
  const shell = assemble(
    'shell',
    PANELS.map(({ side }) => panel(side, sheet, faces[side])),
    {
      fits: { ...jointFits(get), relief: 0 },
      fingerWidth: Math.max(length / 5, height / 2),
      leastFinger: NARROWEST_FINGER,
      mistakeProof: false,
    },
  );
  if (failed(shell)) return undefined;
  const panels = PANELS.map((role, at): ShellPanel => {
    const { outline } = shell.parts[at] as FlatPart;
    return { ...faces[role.side], ...role, outline, pose: shell.instances[at]!.pose };
  });
  // The top goes on last.
  return panels.toSorted((a, b) => Number(a.side === 'top') - Number(b.side === 'top'));
}

function obstacle(get: Get, set: BrickSet): Obstacle | undefined {
  if ([0, mostThinned(set)].every((thinnerBy) => joinShell(get, set.sheet, thinnerBy))) return undefined;
  return {
    message: phrase`A shell of this size in ${mm(set.sheet.thickness)} sheet leaves less than ${mm(NARROWEST_FINGER)} for each finger of its joints.`,
    remedy: 'Use a thinner sheet, or make the bricks larger.',
    parameter: set.sheetParameter,
  };
}

/** Shortens the fingers that reach the top and the bottom, and in forgiving joints those that reach the long sides. */
function setBack(get: Get, { outline, axes, width, height }: ShellPanel): Ring {
  const clamp = (at: number, size: number, axis: string): number => {
    const slides = axis === 'height' || (axis === 'width' && isForgiving(get));
    const reach = size / 2 - (slides ? get(making.fingerSetback) : 0);
    return Math.max(-reach, Math.min(reach, at));
  };
  return transform(outline, ([x, y]) => [clamp(x, width, axes[0]), clamp(y, height, axes[1])]);
}

/** Panels are symmetrical, so one can be turned over to hide its mark inside the brick. */
function turnInward(pose: Pose, thickness: number): Pose {
  return { ...pose, origin: space.toWorld(pose, [0, 0, thickness]), xAxis: space.scale(pose.xAxis, -1) };
}

function make(get: Get, set: BrickSet): MadeSet {
  const { sheet } = set;
  const size = nominalSize(get);
  const walls = 2 * sheet.thickness;
  const cavity = {
    length: size.length - walls,
    width: size.width - walls,
    height: size.height - mostThinned(set) - walls,
  };
  const { on, findings } = markBricks(get, set, {
    ends: cavity,
    top: { width: cavity.length, height: cavity.width },
    side: { width: cavity.length, height: cavity.height },
  });
  const thinnings = new Set([0, ...set.bricks.map(({ grade }) => grade.thinnerBy)]);
  const shells = new Map([...thinnings].map((thinnerBy) => [thinnerBy, joinShell(get, sheet, thinnerBy) ?? []]));
  const shellMass = sum(shells.get(0)!, (one) => mass({ outline: setBack(get, one), holes: [] }, sheet));
  const ballast = weighBallast(get, set, shellMass, cavity);
  const letterSize = { height: Math.min(6, 0.6 * cavity.height), maxWidth: cavity.width / 2 };
  const shelf = new Shelf(get, set);

  function fit(brick: Brick, one: ShellPanel): Instance {
    const { grade } = brick;
    const isWall = one.piece !== 'face';
    const legend = one.marked && brick[one.marked];
    const variant = { piece: legend && !isWall ? 'top' : one.piece, legend, ...(isWall && { grade }) };
    const part = shelf.cut(variant, one, setBack(get, one), () => {
      const letter = isWall && grade.letter !== '' ? [scoreText(grade.letter, letterSize)] : [];
      if (!legend) return letter;
      // A marked side has its letter inside, since the same words may go on bricks of any height.
      return [...on(brick, one.marked), ...(one.piece === 'side' ? letter.map((mark) => onBack(mark)) : [])];
    });
    return {
      part,
      pose: isWall && !legend ? turnInward(one.pose, sheet.thickness) : one.pose,
      explode: space.scale(space.add(space.normal(one.pose), [0, 0, 1]), 0.6 * size.height),
      step: one.side === 'top' ? 'brick-lid' : 'brick-walls',
    };
  }
  const filling = {
    pose: lying([0, 0, sheet.thickness]),
    explode: [0, 0, 0.8 * size.height],
    step: 'brick-lid',
  } as const;
  const bricks = set.bricks.map((brick) => [
    ...shells.get(brick.grade.thinnerBy)!.map((one) => fit(brick, one)),
    ...(ballast.draw ? [{ part: shelf.take({ piece: 'ballast' }, ballast.draw), ...filling }] : []),
  ]);
  return {
    set,
    size,
    mass: shellMass + ballast.mass,
    madeOf: `A shell of ${sheet.name}${ballast.mass > 0 ? ` with ${formatGrams(ballast.mass)} of ballast` : ''}`,
    bricks,
    output: [{ parts: shelf.parts, findings }, ballast.output],
  };
}

const SORTING =
  ' The bricks come in three slightly different heights, A, B and C, so use sides and ends of one height together. Long sides and plain ends have their letter scored on them, and it goes inside. For ends with a number or text, look up the letter in the table “Brick heights”.';
const FILLING =
  'Weigh out the sand or shot, as the table “Ballast for one brick” says. Stir it with a little glue so that it cannot shift or leak, and spread it evenly along the brick. ';

function workshop(_get: Get, sets: MadeSets): KitOutput {
  const graded = sets[0].set.bricks.some(({ grade }) => grade.letter !== '');
  const weighted = sets.some(({ bricks }) => bricks[0]!.length > PANELS.length);
  return [
    step(
      'Make the tray',
      `Glue two long sides to a matching pair of ends, with any numbers, text or logo on the outside and the same way up. Glue this frame onto one of the large plain pieces, and press it down on a flat table until the joints close.${graded ? SORTING : ''}`,
      { id: 'brick-walls', supplies: [SUPPLY.glue] },
    ),
    step(
      weighted ? 'Fill and close the brick' : 'Close the brick',
      `${weighted ? FILLING : ''}Glue on the top, wipe off all glue, and dry the brick under a flat weight.`,
      { id: 'brick-lid', supplies: [SUPPLY.glue, ...(weighted ? [SUPPLY.scales] : [])], buildsOn: ['brick-walls'] },
    ),
  ];
}

export const hollow: Method = {
  obstacle,
  make,
  workshop,
  joints: (get, sheets) =>
    sheets.map((sheet) => ({
      label: `Finger joint, ${sheet.name}`,
      joint: 'peg',
      fit: gluedFit(get),
      pegSheet: sheet,
      slotSheet: sheet,
      width: 10,
    })),
};
