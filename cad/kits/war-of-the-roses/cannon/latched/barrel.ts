// The latched cannon's barrel: two sides, glued to a breech, a nose guide, a floor, a roof and the muzzle.
import {
  centredRectangle,
  circle,
  clipLines,
  closed,
  lying,
  offset,
  part,
  place,
  rotate,
  roundCorners,
  roundedRectangle,
} from 'siegeworks/kit';
import { scale, scoreLines, scoreText, subtract, translate } from 'siegeworks/kit';
import type { FlatPart, KitOutput, PartOptions, Point, Pose, Ring, Shape, Vector } from 'siegeworks/kit';
import { level, upright } from '../carriage/mount.ts';
import { BOLT_HOLE } from '../carriage/size.ts';
import { block, mirrored, SLIDING_PLAY, TAB_PLAY } from '../fit.ts';
import { cannon } from '../params.ts';
import { TRIGGER } from './latch.ts';
import { BULKHEAD_TAB, TONGUE, type LatchedSize } from './size.ts';

/** Half the height of the tenons that carry the muzzle. */
const HALF_TENON = 4;
/** The nose guide's tabs sit low, since the roof passes over it. */
const GUIDE_TAB_TOP = 6;

type Span = readonly [from: number, to: number];

/** A part of the barrel: `body`, less `openings`. */
export function barrelPart(
  size: LatchedSize,
  name: string,
  label: string,
  body: Shape,
  openings: Shape,
  options: PartOptions = {},
): FlatPart {
  const parameters = [cannon.barrelMaterial, cannon.drawStop, 'spring.type', 'ball.diameter'];
  return part(`cannon-${name}`, size.sheet, subtract(body, openings), { label, parameters, ...options });
}

/** An opening for the plunger's shank or nose. The plunger lies on its lower edge, so all the play is above. */
function guideSlot({ sheet: { thickness } }: LatchedSize, width: number): Ring {
  const half = (width + SLIDING_PLAY) / 2;
  return block(-half, -thickness / 2, half, thickness / 2 + SLIDING_PLAY);
}

/** A level piece's or a bulkhead's reach into the sides. It stops short, so that it cannot rub the cheeks. */
const tabReach = ({ mount, sheet }: LatchedSize): number => mount.halfWidth + sheet.thickness - 0.15;

/** Where the roof's and the floor's tabs are, along the bore. The roof has one beside its comb, which is weak there. */
function levelTabs({ latch: { hookAt }, guideAt, muzzleAt, sheet }: LatchedSize): { roof: Span[]; floor: Span } {
  const floor: Span = [guideAt + sheet.thickness + 4, muzzleAt - 3];
  const rear: Span[] = hookAt > 26 ? [[4, 11]] : [];
  return { roof: [...rear, [hookAt - 2, hookAt + TRIGGER.hook], floor], floor };
}

/** How far below the axis a band passes through the nose guide: under the washers, and under the floor. */
export const bandDepth = ({ floor, sheet }: LatchedSize): number => Math.max(7.5, sheet.thickness - floor + 0.3);

function breech(size: LatchedSize): FlatPart {
  const { roof, halfSide, plunger, mount } = size;
  const [half, top, sight] = [mount.halfWidth, halfSide.rear, halfSide.rear + 5];
  const notch: Point[] = [
    [-5, top - 1],
    [5, top - 1],
    [3.4, sight],
    [1.8, sight],
    [0, sight - 2.6],
    [-1.8, sight],
    [-3.4, sight],
  ];
  const body = [
    block(-half, -mount.pivotDrop - 2, half, roof),
    roundedRectangle(-half, 0, 2 * half, top, 3),
    centredRectangle(2 * tabReach(size), BULKHEAD_TAB),
    notch,
  ];
  const hole = plunger.isDowel ? circle((plunger.shankWidth + SLIDING_PLAY) / 2) : guideSlot(size, plunger.shankWidth);
  return barrelPart(size, 'breech', 'Breech', body, hole, { grain: 'x' });
}

function noseGuide(size: LatchedSize): FlatPart {
  const { roof, plunger, mount } = size;
  const [half, reach, tabBottom] = [mount.halfWidth, tabReach(size), GUIDE_TAB_TOP - BULKHEAD_TAB];
  const body = [block(-half, tabBottom - 2, half, roof - 0.3), block(-reach, tabBottom, reach, GUIDE_TAB_TOP)];
  const openings = [guideSlot(size, plunger.noseWidth)];
  if (plunger.tongue) {
    const [root, end] = [-bandDepth(size), -bandDepth(size) - plunger.tongue.long];
    const gap = block(TONGUE.half + 0.5, end, TONGUE.halfOpening + 0.5, root);
    body.push(
      block(-half, root - 2, half, 0),
      roundedRectangle(-TONGUE.half - 0.5, end, 2 * TONGUE.half + 1, -end, 1.5),
    );
    openings.push(gap, scale(gap, -1, 1));
  }
  return barrelPart(size, 'guide', 'Nose guide', body, openings, { grain: 'x' });
}

function levelPart(size: LatchedSize, from: number, tabs: readonly Span[]): Ring[] {
  const [half, reach] = [size.mount.halfWidth, tabReach(size)];
  return [block(from + 0.3, -half, size.muzzleAt - 0.2, half), ...tabs.map(([a, b]) => block(a, -reach, b, reach))];
}

function floorPart(size: LatchedSize): FlatPart {
  const { ball, travel, halfRailGap, guideAt, sheet } = size;
  const gap = block(ball[0] - travel - halfRailGap - 0.3, -halfRailGap, size.muzzleAt, halfRailGap);
  const body = levelPart(size, guideAt + sheet.thickness - 0.2, [levelTabs(size).floor]);
  return barrelPart(size, 'floor', 'Floor, with the ball’s rails', body, gap, { noTabs: true });
}

/** Its three slots keep the trigger's hook in one lane. */
function roofPart(size: LatchedSize): FlatPart {
  const { hookAt, pitch, swing } = size.latch;
  const [from, half] = [hookAt - swing - 0.5, (size.sheet.thickness + 0.3) / 2];
  const lanes = [pitch, 0, -pitch];
  const slots = lanes.map((y) => block(from, y - half, hookAt + TRIGGER.hook + 0.5, y + half));
  const marks = lanes.map((y, lane) => translate(rotate(scoreText(`${lane + 1}`, { height: 3.5 }), -90), from - 5, y));
  return barrelPart(size, 'roof', 'Roof', levelPart(size, 0, levelTabs(size).roof), slots, { grain: 'x', marks });
}

/** With x up the bore, or for the left one down it, so that each has its bands on the face that the laser sees. */
function sidePart(size: LatchedSize, facing: number): FlatPart {
  const { sheet, latch, plunger, roof, floor, guideAt, muzzleAt, halfSide, mount } = size;
  const { thickness } = sheet;
  const [back, waist] = [-thickness - 7, mount.pivotAt + mount.boss];
  const halfAt = (z: number): number =>
    z <= waist ? halfSide.rear : halfSide.rear + ((halfSide.front - halfSide.rear) * (z - waist)) / (muzzleAt - waist);
  const profile = mirrored([
    [back, -7],
    [-thickness - 1, -halfSide.rear],
    [waist, -halfSide.rear],
    [muzzleAt, -halfSide.front],
  ]);
  const bands = [17.5, latch.hookAt + 17, muzzleAt - 1.6];
  const [pivotAt, pivotHeight] = latch.pivot;
  const lug: Point[] = [
    [pivotAt - 14, roof],
    [pivotAt + 14, roof],
    [pivotAt + 5, pivotHeight + 6],
    [pivotAt - 5, pivotHeight + 6],
  ];
  const body = [
    roundCorners(profile, [6, 8, 0, 0, 0, 0, 8, 6]),
    roundCorners(lug, [0, 0, 7, 7]),
    block(muzzleAt - 1, -HALF_TENON, muzzleAt + thickness - 0.2, HALF_TENON),
    bands.map((z) => roundedRectangle(z - 1.5, -halfAt(z) - 1.2, 3, 2 * halfAt(z) + 2.4, 1)),
  ];

  const [play, tabs] = [TAB_PLAY / 2, levelTabs(size)];
  const mortise = ([from, to]: Span, y: number): Ring => block(from - play, y - play, to + play, y + thickness + play);
  const earSlot = thickness / 2 + 0.8;
  const openings = [
    // The spring pushes the breech back and the plunger strikes the guide forward, each against a cut edge.
    block(-thickness, -BULKHEAD_TAB / 2 - play, TAB_PLAY, BULKHEAD_TAB / 2 + play),
    block(guideAt - TAB_PLAY, GUIDE_TAB_TOP - BULKHEAD_TAB - play, guideAt + thickness, GUIDE_TAB_TOP + play),
    tabs.roof.map((span) => mortise(span, roof)),
    mortise(tabs.floor, floor - thickness),
    block(plunger.ears[0] - size.travel, -earSlot, plunger.ears[1] + size.overrun + 0.5, earSlot),
    [mount.pivotAt, mount.pivotAt - mount.lockRadius].map((z) => circle(BOLT_HOLE / 2, [z, -mount.pivotDrop])),
    circle(BOLT_HOLE / 2, latch.pivot),
  ];
  const shape = subtract(body, openings);
  const lines = bands.flatMap((z) =>
    [z - 1.5, z + 1.5].map((x): Point[] => [
      [x, -halfAt(z)],
      [x, halfAt(z)],
    ]),
  );
  const side = facing > 0 ? 'right' : 'left';
  return barrelPart(size, `side-${side}`, `Barrel side, ${side}`, scale(shape, facing, 1), [], {
    grain: 'x',
    marks: [scale(scoreLines(clipLines(lines, offset(shape, -0.3))), facing, 1)],
  });
}

function muzzleRing(size: LatchedSize, index: number): FlatPart {
  const { ball, ballRadius, mount, sheet, muzzleRadii } = size;
  const radius = muzzleRadii[index]!;
  const bore = circle(ballRadius + 1 + index, [0, ball[1]]);
  const marks = [scoreLines([closed(circle(radius - 2.5, [0, 0], 0.03))])];
  if (index > 0) return barrelPart(size, 'lip', 'Muzzle lip', circle(radius), bore, { marks });
  const blade: Point[] = [
    [-2.2, radius - 1.5],
    [2.2, radius - 1.5],
    [0.5, radius + 4],
    [-0.5, radius + 4],
  ];
  const mortises = centredRectangle(2 * (mount.halfWidth + sheet.thickness) + 2 * TAB_PLAY, 2 * HALF_TENON + TAB_PLAY);
  return barrelPart(size, 'muzzle', 'Muzzle', [circle(radius), blade], [bore, mortises], {
    marks: muzzleRadii.length > 1 ? [] : marks,
  });
}

export function barrelPieces(size: LatchedSize): KitOutput {
  const { sheet, mount, guideAt, muzzleAt, tail, plunger } = size;
  const { thickness } = sheet;
  const put = (made: FlatPart, pose: Pose, step: string, explode: Vector): KitOutput =>
    place(made, pose, { step, explode });
  const left: Pose = { ...upright(mount.halfWidth), xAxis: [0, 0, -1] };
  return [
    put(breech(size), lying([0, 0, -thickness]), 'cannon-plunger', [0, 0, tail - plunger.seat - 14]),
    put(noseGuide(size), lying([0, 0, guideAt]), 'cannon-plunger', [0, 0, plunger.tip - plunger.shoulder + 20]),
    put(sidePart(size, -1), left, 'cannon-barrel', [18, 0, 0]),
    put(floorPart(size), level(size.floor - thickness), 'cannon-barrel', [0, -18, 0]),
    put(roofPart(size), level(size.roof), 'cannon-barrel', [0, 22, 0]),
    put(sidePart(size, 1), upright(-mount.halfWidth), 'cannon-close', [-18, 0, 0]),
    size.muzzleRadii.map((_, index) =>
      put(muzzleRing(size, index), lying([0, 0, muzzleAt + index * thickness]), 'cannon-close', [
        0,
        0,
        50 + 10 * index,
      ]),
    ),
  ];
}
