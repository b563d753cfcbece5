// A tray's pieces, and how they go together.
import {
  assemble,
  cached,
  checkLettering,
  circle,
  combine,
  cuboid,
  lettering,
  letteringMark,
  level,
} from '../../kit/index.ts';
import { panel, piece, rectangle, roundCorners, step, SUPPLY, translate, upright, words } from '../../kit/index.ts';
import type { Design, FlatPart, Fits, Material, Panel, Point, Pose, Ring } from '../../kit/index.ts';
import { admitsFinger, FINGER_HOLE, POCKET, type Line, type TrayLayout } from './layout.ts';
import { NOTCH_WIDTH } from './wells.ts';

/** What every panel of a box or a tray has in common. */
export interface Stuff {
  readonly sheet: Material;
  readonly fits: Fits;
  /** The keys of the parameters that shape it. */
  readonly parameters: readonly string[];
}

/** Parts that are glued between two others are this much short, so that they drop in. */
export const GLUE_GAP = 0.1;

/** What is left of a wall under a notch, and over a finger hole. */
const BRIDGE = { notch: 4, hole: 3.5 };
const LEDGE = { length: 30, height: 6 };
const TALLEST_NAME = 8;

/** What a kerf 0.05 mm off and a sheet 0.1 mm off can move a fit by. */
const EASED = 0.15;
const PUSH_HOLE = 11;

/** For joints that glue holds: at worst they are an ordinary press fit, or leave a gap that glue fills. */
export const forGlue = (fits: Fits): Fits => ({
  ...fits,
  press: fits.press - EASED,
  pressBrittle: fits.pressBrittle - EASED,
});

/** From the sheet's name, so that measuring it again moves no peg. */
export const fingerWidth = ({ nominalThickness }: Material): number => Math.max(12, 6 * nominalThickness);

/** Where a finger lifts one end of a tray. A hole would let a heap out, so there it hooks under a ledge instead. */
interface Grip {
  readonly isLedge: boolean;
  readonly y: number;
  readonly width: number;
}

/** All of a layout that shapes a tray's pieces, so that trays are alike where this is. */
export interface TrayShape {
  readonly size: TrayLayout['size'];
  readonly hasFloor: boolean;
  readonly longDividers: readonly number[];
  /** Each from one point of the floor to another. */
  readonly dividers: readonly (readonly [x: number, y: number, x: number, y: number])[];
  readonly notches: { readonly far: readonly number[]; readonly near: readonly number[] };
  readonly grips: readonly [left: Grip | undefined, right: Grip | undefined];
  /** In the floor, to push up the last cards of a pile, which lie below its notch. */
  readonly pushHoles: readonly Point[];
}

function findGrip({ lines, size }: TrayLayout, isRight: boolean, wall: number): Grip | undefined {
  if (lines.length === 0) return { isLedge: false, y: size[1] / 2, width: size[1] - 2 * wall };
  const grips = lines.flatMap((line): Grip[] => {
    const middle = ({ y, width }: Pick<Line, 'y' | 'width'>, isLedge = false): Grip[] => [
      { isLedge, y: y + width / 2, width },
    ];
    const well = line.wells.at(isRight ? -1 : 0);
    if (!well) return line.width < POCKET + 6 ? [] : middle(line);
    const beyond = isRight ? size[0] - 2 * wall - well.x - well.length : -wall;
    if (beyond > 0) return beyond > POCKET - 0.1 ? middle(line) : [];
    return admitsFinger(well, well.depth) ? middle(well, well.portion.kind === 'loose') : [];
  });
  return grips[0];
}

/** A tray that shuts a heap below it needs a whole floor, and a spacer needs none. */
export function shapeTray(layout: TrayLayout, wall: number, { shutsHeap = false, hasFloor = true } = {}): TrayShape {
  const { size, lines } = layout;
  const dividers = lines.flatMap((line) =>
    line.wells.flatMap(({ x, y, length, width }): TrayShape['dividers'] => {
      const [end, side] = [x + length + wall / 2, y > line.y + 0.01 ? y - wall / 2 : y + width + wall / 2];
      return [
        ...(end < size[0] - wall ? [[end, line.y + GLUE_GAP, end, line.y + line.width - GLUE_GAP] as const] : []),
        ...(width < line.width - 0.01 ? [[x + GLUE_GAP, side, x + length - GLUE_GAP, side] as const] : []),
      ];
    }),
  );
  const notches = (line?: Line): number[] =>
    (line?.wells ?? []).filter(({ hasNotch }) => hasNotch).map(({ x, length }) => x + length / 2);
  return {
    size,
    hasFloor,
    longDividers: lines.slice(0, -1).map(({ y }) => y - wall / 2),
    dividers,
    notches: { far: notches(lines[0]), near: notches(lines.slice(1).at(-1)) },
    grips: [findGrip(layout, false, wall), findGrip(layout, true, wall)],
    pushHoles: lines
      .flatMap(({ wells }) => wells)
      .filter(
        ({ portion, up }) => !shutsHeap && portion.kind === 'cards' && up === 2 && portion.size[1] > 3 * PUSH_HOLE,
      )
      .map(({ x, y, length, width }) => [x + length / 2, y + width / 2]),
  };
}

function trayPanels(
  { size, hasFloor, longDividers, dividers, notches, grips, pushHoles }: TrayShape,
  { sheet, parameters }: Stuff,
): Panel[] {
  const [length, width, height] = size;
  const t = sheet.thickness;
  const faces = cuboid(length, width, height);
  // A face's origin is its middle, and its x runs to the right as it is seen from outside.
  const notch = (x: number): Ring =>
    roundCorners(rectangle(x - NOTCH_WIDTH / 2, t + BRIDGE.notch - height / 2, NOTCH_WIDTH, 2 * height), 8);
  const fingerHole = (grip: Grip | undefined, sign: number): Ring[] => {
    if (!grip || grip.isLedge) return [];
    const [wide, tall] = [
      Math.min(FINGER_HOLE.width, grip.width - 8),
      Math.min(FINGER_HOLE.height, height - t - 2 * BRIDGE.hole),
    ];
    const slot = rectangle(sign * (grip.y - width / 2) - wide / 2, height / 2 - BRIDGE.hole - tall, wide, tall);
    return [roundCorners(slot, 0.45 * tall)];
  };
  const cut = (name: string, place: Parameters<typeof panel>[2], holes: Ring[] = []): Panel =>
    panel(name, sheet, place, { holes, parameters, label: name.replace('-', ' ') });
  return [
    ...(hasFloor
      ? [
          cut(
            'floor',
            level(0, rectangle(0, 0, length, width)),
            pushHoles.map((centre) => circle(PUSH_HOLE, centre)),
          ),
        ]
      : []),
    cut(
      'front',
      faces.near,
      notches.near.map((x) => notch(x - length / 2)),
    ),
    cut(
      'back',
      faces.far,
      notches.far.map((x) => notch(length / 2 - x)),
    ),
    cut('end', faces.left, fingerHole(grips[0], -1)),
    cut('end', faces.right, fingerHole(grips[1], 1)),
    ...longDividers.map((y) => cut('long-divider', upright([0, y], [length, y], height))),
    // These are pegged into the floor only, since two that met a long one from either side could want the same slot.
    ...dividers.map(([x, y, toX, toY]) => cut('divider', upright([x, y], [toX, toY], height))),
  ];
}

/** One tray of a kind, with nothing on its front, and one step for it all. */
const blankTray = cached(
  (name: string, label: string, shape: TrayShape, stuff: Stuff): Design => {
    const { sheet, fits, parameters } = stuff;
    const [length, , height] = shape.size;
    const hasOpenings =
      shape.notches.far.length + shape.notches.near.length > 0 || shape.grips.some((grip) => grip?.isLedge === false);
    // Only a notch or a hole has to line up with a well; any other way round is as good a tray.
    const mistakeProof = hasOpenings && shape.dividers.length + shape.longDividers.length > 0;
    const walls = assemble(name, trayPanels(shape, stuff), {
      fits,
      fingerWidth: fingerWidth(sheet),
      label: shape.hasFloor ? 'tray' : 'spacer',
      glued: true,
      mistakeProof,
    });
    const ledges = shape.grips.flatMap((grip, end) => (grip?.isLedge ? [{ ...grip, end }] : []));
    const reach = Math.min(LEDGE.length, ...ledges.map(({ width }) => width - 6));
    const poses = ledges.map(({ y, end }): Pose => {
      const x = end === 0 ? sheet.thickness : length - 2 * sheet.thickness;
      return { origin: [x, y - reach / 2, height - LEDGE.height], xAxis: [0, 1, 0], yAxis: [0, 0, 1] };
    });
    const whole = combine(
      walls,
      piece(`${name}-ledge`, sheet, rectangle(0, 0, reach, LEDGE.height), {
        label: 'ledge',
        poses,
        explode: [0, 0, height + 25],
        parameters,
      }),
    );
    const text = [
      ...(shape.hasFloor ? walls.steps.map((one) => one.text) : ['Glue its four walls together. It has no floor.']),
      'The name faces outward. Tape the corners, and let the glue set on a flat table.',
      ...(ledges.length > 0
        ? ['Glue a ledge inside each end that has loose things beside it, level with the rim, to lift the tray by.']
        : []),
    ];
    return {
      ...whole,
      parts: whole.parts.map((part) => ({ ...part, label: words.capitalised(`${label} ${part.label}`) })),
      instances: whole.instances.map((instance) => ({ ...instance, step: name })),
      ...step(`Make the ${label}`, text.join(' '), { id: name, supplies: [SUPPLY.glue, SUPPLY.tape] }),
    };
  },
  (name) => name,
);

/** The longest stretch of the front that has no notch, from its middle. */
function roomForName({ size: [length], notches }: TrayShape, wall: number): { from: number; to: number } {
  const edges = [wall, ...notches.near.flatMap((x) => [x - NOTCH_WIDTH / 2, x + NOTCH_WIDTH / 2]), length - wall];
  const spans = edges.flatMap((from, at) =>
    at % 2 === 0 ? [{ from: from - length / 2, to: edges[at + 1]! - length / 2 }] : [],
  );
  return spans.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
}

/** "Player 1" and "Player 2" are "Player", and "Red" and "Blue" are "Red/Blue". */
function nameAlike(names: readonly string[]): string {
  const shared = names[0]!.split(' ').filter((word) => names.every((name) => name.split(' ').includes(word)));
  if (shared.length > 0) return shared.join(' ');
  return names.join('/').length <= 24 ? names.join('/') : `${names[0]} (and like)`;
}

/** Like trays, each at the origin with its name on its front. The first has the step that makes them all. */
export function buildTrays(kind: number, shape: TrayShape, names: readonly string[], stuff: Stuff): Design[] {
  const [id, wall] = [`box-tray${kind}`, stuff.sheet.thickness];
  const called = (name: string): string => (shape.hasFloor ? `${name} tray` : name);
  const label = called(nameAlike(names));
  const blank = blankTray(id, label, shape, stuff);
  const front = blank.parts.find(({ name }) => name === `${id}-front`) as FlatPart;
  const { from, to } = roomForName(shape, wall);
  const box = { width: to - from - 4, height: shape.size[2] - wall - 5 };
  const more = ` Make ${names.length} in all, each with its own front: ${words.list(names)}.`;
  return names.map((name, at) => {
    const set = lettering(name, { height: TALLEST_NAME, box });
    const named: FlatPart = {
      ...front,
      name: names.length > 1 ? `${front.name}-${at + 1}` : front.name,
      label: `${called(name)} front`,
      marks: [...front.marks, translate(letteringMark(set), (from + to) / 2, wall / 2)],
    };
    const subject = `The name on the tray ${words.quoted(name)}`;
    return combine(checkLettering([set], { subject, part: named.name, parameter: stuff.parameters[0] }), {
      parts: blank.parts.map((part) => (part === front ? named : part)),
      instances: blank.instances.map(({ step: made, ...instance }) => ({
        ...instance,
        ...(at === 0 && { step: made }),
        part: instance.part === front.name ? named.name : instance.part,
        unit: `${id}-${at + 1}`,
      })),
      ...(at === 0 && {
        findings: blank.findings.map((found) => (found.part === front.name ? { ...found, part: named.name } : found)),
        steps: blank.steps.map((one) => (names.length > 1 ? { ...one, text: one.text + more } : one)),
      }),
    });
  });
}
