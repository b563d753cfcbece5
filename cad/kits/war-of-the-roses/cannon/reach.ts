// How far a cannon must be drawn, and how heavy a latched one's plunger must be, to reach across the user's board.
import { ballistics, inches, type Get, type Material } from 'siegeworks/kit';
import { boardParams } from '../board/params.ts';
import { driveOf, launcherOf } from './drive/drive.ts';
import { isBand } from './drive/params.ts';
import { springOf } from './drive/spring.ts';
import { cannonStandOff } from './stand-off.ts';
import { OVERDRAW } from './latched/latch.ts';
import { sizeLatched, WASHER } from './latched/size.ts';

export const LONGEST_DRAW = 30;
export const MOST_WASHERS = 12;
const SHORTEST_DRAW = 3;
/** The last notch throws this many times as far as the far edge, since a real cannon may be weaker than its model. */
const RESERVE = 1.15;
/** A tenth of a millimetre in a shorter draw than this moves a long shot by over a quarter of a square. */
const STEADY_DRAW = 7.5;
/** In N. A harder pull is too much for a child, and for a notch in MDF. */
const HARDEST_PULL = 15;
/** The designers' spring stores this many J at this draw, which carries their ball across the Large board. */
const DESIGNERS = { draw: 7, work: 0.0444, reach: inches(30) };
/** In N: friction, and the turned plunger's weight, which take their share of a longer stroke. */
const DRAG = 0.25;
/** The preload that the turned cannon's spare shims can add. */
export const SPARE_SHIMS = 0.9;
/** The parts are drawn for the usual losses and ball, so that calibrating or weighing a ball never changes them. */
const AS_DESIGNED = {
  'cannon.efficiency': null,
  'cannon.friction': null,
  'cannon.springError': null,
  'ball.mass': null,
};

/** From the cannon to the other side of the board. */
const farEdge = (get: Get): number => get(boardParams.plateSize) * get(boardParams.rows) + get(cannonStandOff);

function reaches(get: Get, grams: number, draw: number): boolean {
  const shot = { draw: draw / 1000, elevationDeg: 35, releaseHeight: 0.1, ...launcherOf(get, grams) };
  return 1000 * ballistics.shoot(shot).range >= RESERVE * farEdge(get);
}

/** The stop's length hardly changes the mass, and follows from the draw, so a usual one stands in for it. */
function movingMass(get: Get, sheet: Material, drawStop: number, washers: number): number {
  return sizeLatched(get, { sheet, drawStop, washers, stopLength: 8 }).mass;
}

/** As many washers as a steady draw can throw with. A soft spring has a long draw already, and gets one. */
export function ballastFor(project: Get, sheet: Material): number {
  const get = project.with(AS_DESIGNED);
  const drive = driveOf(get);
  const draw = ballistics.boundary((tried) => drive.forceAt(tried + OVERDRAW) <= HARDEST_PULL, 0, STEADY_DRAW, 10);
  const bare = movingMass(get, sheet, draw, 0);
  let washers = 1;
  while (washers < MOST_WASHERS && reaches(get, bare + (washers + 1) * WASHER.mass, draw)) washers++;
  return washers;
}

/** Whether the spring or the band can be drawn so far. */
function withinLimits(get: Get): (draw: number) => boolean {
  const spring = isBand(get) ? undefined : springOf(get);
  const { mostDraw } = driveOf(get);
  return (draw) => draw <= mostDraw && (!spring || ballistics.loadAt(spring, draw).stress <= spring.stressLimit);
}

/** The designers' stop, or for a softer spring or a deeper board, one that stores as much for each millimetre of range. */
export function turnedDraw(get: Get): number {
  const [drive, isAllowed] = [driveOf(get), withinLimits(get)];
  const needed = (DESIGNERS.work * farEdge(get)) / DESIGNERS.reach;
  const fallsShort = (draw: number): boolean => drive.workFrom(draw) - (DRAG * (draw - DESIGNERS.draw)) / 1000 < needed;
  let draw = DESIGNERS.draw;
  while (draw < LONGEST_DRAW && fallsShort(draw) && isAllowed(draw + 0.5 + SPARE_SHIMS)) draw += 0.5;
  return draw;
}

/** The last notch that reaches across the board, as far as the spring allows. */
export function reachingDraw(project: Get, sheet: Material, washers: number): number {
  const get = project.with(AS_DESIGNED);
  const isAllowed = withinLimits(get);
  const redrawn = (last: number): number => {
    const grams = movingMass(get, sheet, last, washers);
    const fallsShort = (draw: number): boolean => isAllowed(draw + OVERDRAW) && !reaches(get, grams, draw);
    return Math.floor(10 * ballistics.boundary(fallsShort, SHORTEST_DRAW, LONGEST_DRAW, 12) + 0.1) / 10;
  };
  // A longer draw needs a longer and heavier plunger, which settles in two rounds.
  return redrawn(redrawn(10));
}
