import {
  closed,
  count,
  dimension,
  error,
  follows,
  group,
  length,
  material,
  mm,
  part,
  phrase,
  scoreLines,
} from 'siegeworks/kit';
import type { Get, Given, KitOutput, PegJoint, Point, Polyline, Ring } from 'siegeworks/kit';
import type { Board } from '../board/board.ts';
import { boardParams, gridPitch, shareOfPitch } from '../board/params.ts';
import { pegDimensions, roomFor, SHOULDER, type Pieces } from './piece.ts';

const underPitch = (get: Get): number => Math.floor(10 * Math.min(0.96 * gridPitch(get), gridPitch(get) - 1.6)) / 10;

export const wallParams = group('walls', 'Walls', {
  width: length(follows('the grid’s pitch', underPitch), {
    label: 'Wall width',
    help: 'A little under the pitch, so that neighbours do not touch.',
    min: 8,
    max: 500,
    advanced: true,
  }),
  height: length(shareOfPitch(0.6), {
    label: 'Wall height',
    help: 'Above the board, to the top of the battlements.',
    min: 8,
    max: 300,
    advanced: true,
  }),
  merlons: count(4, { help: 'The raised teeth of the battlements.', min: 2, max: 12, advanced: true }),
  perPlayer: count(6, {
    label: 'Walls a side',
    help: 'The designers say only that both sides have the same number.',
    max: 500,
  }),
  material: material('mdf-eighth', {
    label: 'Wall material',
    help: 'Best as thick as the figures’, since both use the same slots.',
  }),
});

const COURSES = 5;
const STONES = 5;

/** A merlon's width over that of the gap beside it. */
const MERLON_TO_GAP = 1.4;

const segment = (x1: number, y1: number, x2: number, y2: number): Polyline => [
  [x1, y1],
  [x2, y2],
];

/** From right to left. The end merlons reach the wall's ends, so that two walls side by side read as one. */
function battlements(width: number, height: number, parapet: number, merlons: number): Point[] {
  const gap = width / (merlons * MERLON_TO_GAP + merlons - 1);
  return Array.from({ length: merlons }, (_, index): Point[] => {
    const right = width / 2 - index * gap * (MERLON_TO_GAP + 1);
    const left = right - gap * MERLON_TO_GAP;
    const notch: Point[] = [
      [left, parapet],
      [left - gap, parapet],
    ];
    return [[right, height], [left, height], ...(index < merlons - 1 ? notch : [])];
  }).flat();
}

/** Coursed stone, with a cross-shaped arrow loop in a tall stone of its own. */
function masonry(width: number, parapet: number, peg: PegJoint): Polyline[] {
  const course = (0.92 * parapet) / COURSES;
  const stone = width / STONES;
  const [end, surround] = [width / 2, stone / 2];
  const lines: Polyline[] = [];
  for (let level = 1; level <= COURSES; level++) {
    const y = level * course;
    const besideLoop = level > 1 && level < COURSES;
    if (besideLoop && level < COURSES - 1) lines.push(segment(-end, y, -surround, y), segment(surround, y, end, y));
    else lines.push(segment(-end, y, end, y));
    for (let joint = 1; joint < 2 * STONES; joint++) {
      const x = -end + (joint * stone) / 2;
      const bonded = joint % 2 === level % 2 && !(besideLoop && Math.abs(x) < surround + 1e-6);
      const onRelief = level === 1 && Math.abs(Math.abs(x) - (peg.pegWidth + peg.footprint) / 4) < 1;
      if (bonded && !onRelief) lines.push(segment(x, y - course, x, y));
    }
  }
  const [arm, slit, reach, middle] = [0.3 * stone, 0.06 * Math.min(stone, 3 * course), 1.2 * course, 2.5 * course];
  const quarter: Point[] = [
    [arm, slit],
    [slit, slit],
    [slit, reach],
  ];
  const half = [...quarter, ...quarter.map(([x, y]): Point => [-x, y]).toReversed()];
  const loop = [...half, ...half.map(([x, y]): Point => [-x, -y])].map(([x, y]): Point => [x, y + middle]);
  const sides = [-surround, surround].map((x) => segment(x, course, x, (COURSES - 1) * course));
  return [...lines, ...sides, closed(loop)];
}

function checkWidth(width: number, board: Board): KitOutput {
  const [room, about] = [roomFor(board), { part: 'wall', parameter: wallParams.width }];
  if (width > room) {
    const message = phrase`A wall ${mm(width)} wide would foul its neighbour on squares of ${mm(board.pitch)}.`;
    return error(message, phrase`Make it ${mm(Math.floor(10 * room) / 10)} wide or less.`, about);
  }
  const message = phrase`A wall ${mm(width)} wide leaves no shoulder beside its peg of ${mm(board.pegWidth)}.`;
  const remedy = `Make the wall wider, or the peg narrower (${boardParams.pegWidth.key}).`;
  return board.peg.footprint + SHOULDER > width && error(message, remedy, about);
}

export function wall(
  { width, height, merlons, perPlayer, material: sheet }: Given<typeof wallParams>,
  board: Board,
): Pieces {
  if (perPlayer === 0) return { pieces: [], findings: [] };
  const [half, parapet] = [width / 2, 0.8 * height];
  const outline: Ring = [[-half, 0], ...board.peg.peg, [half, 0], ...battlements(width, height, parapet, merlons)];
  const made = part('wall', sheet, outline, {
    marks: [scoreLines(masonry(width, parapet, board.peg))],
    parameters: [wallParams, boardParams.pegWidth],
    dimensions: [
      dimension('Width', [-half, height], [half, height], 0.12 * width, wallParams.width),
      dimension('Height', [-half, 0], [-half, height], 0.12 * width, wallParams.height),
      ...pegDimensions(board),
    ],
  });
  return { pieces: [{ part: made, role: 'wall', count: perPlayer, squares: 1 }], findings: checkWidth(width, board) };
}
