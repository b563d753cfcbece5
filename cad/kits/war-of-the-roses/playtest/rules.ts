import { sum } from 'd3-array';
import type { Random } from '../../../base/random.ts';
import {
  COMMANDER,
  EMPTY,
  emptyBoard,
  fromSeat,
  homeCells,
  isSoldierOf,
  otherSide,
  PRINCESS,
  SOLDIER,
  WALL,
  type Cells,
  type Grid,
  type Side,
} from './board.ts';

/** The chance that the better of two dice beats one. */
export const ATTACK_ODDS = 125 / 216;

export type Ending = 'rescue' | 'last-soldier' | 'own-princess' | 'draw';

export interface Result {
  readonly ending: Ending;
  /** Absent in a draw. */
  readonly winner?: Side;
}

export interface Position {
  readonly grid: Grid;
  readonly cells: Cells;
  readonly mover: Side;
  readonly stepsLeft: number;
  readonly mayShoot: boolean;
  readonly result?: Result;
}

/** What is allowed in one turn. */
export interface Allowance {
  readonly dice: number;
  readonly mayShoot: boolean;
}

export const FULL_TURN: Allowance = { dice: 2, mayShoot: true };

export interface Army {
  readonly walls: number;
  /** The commander is one of them. */
  readonly soldiers: number;
}

/** One side's set-up, in cells as counted from its own seat. The first soldier is the commander. */
export interface Formation {
  readonly walls: readonly number[];
  readonly captive: number;
  readonly soldiers: readonly number[];
}

export type GameEvent =
  | { readonly kind: 'roll'; readonly dice: readonly number[] }
  | { readonly kind: 'step'; readonly from: number; readonly to: number }
  | {
      readonly kind: 'fight';
      readonly attacker: number;
      readonly defender: number;
      readonly attack: readonly [number, number];
      readonly defence: number;
      readonly fallen: readonly number[];
    }
  | { readonly kind: 'shot'; readonly target: number; readonly struck: number | undefined; readonly piece: number };

/** Hears each event, with the board as it is just after. */
export type Witness = (event: GameEvent, cells: Cells) => void;

function rollDie(random: Random): number {
  return 1 + Math.floor(6 * random());
}

function standFormation(grid: Grid, cells: Cells, side: Side, { walls, captive, soldiers }: Formation): void {
  const home = new Set(homeCells(grid));
  const stand = (cell: number, piece: number): void => {
    if (!home.delete(cell)) throw new Error('A piece must be set up on a free square of its own half.');
    cells[fromSeat(grid, side, cell)] = piece;
  };
  for (const cell of walls) stand(cell, WALL);
  stand(captive, PRINCESS + otherSide(side));
  for (const [index, cell] of soldiers.entries()) stand(cell, (index === 0 ? COMMANDER : SOLDIER) + side);
}

/** The position before the first roll, with the side that won the throw for it to move. */
export function setUp(grid: Grid, formations: readonly [Formation, Formation], random: Random): Position {
  const cells = emptyBoard(grid);
  standFormation(grid, cells, 0, formations[0]);
  standFormation(grid, cells, 1, formations[1]);
  return { grid, cells, mover: rollDie(random) <= 3 ? 0 : 1, stepsLeft: 0, mayShoot: false };
}

function resultOfLosses(cells: Cells): Result | undefined {
  const stands = (side: Side): boolean => cells.includes(SOLDIER + side) || cells.includes(COMMANDER + side);
  const [first, second] = [stands(0), stands(1)];
  if (first && second) return undefined;
  return first || second ? { ending: 'last-soldier', winner: first ? 0 : 1 } : { ending: 'draw' };
}

/** The mover's soldier on this cell fights each enemy beside him in turn, for as long as he stands. */
function fightAround(
  { grid, mover }: Position,
  cells: Cells,
  attacker: number,
  random: Random,
  witness?: Witness,
): void {
  for (const step of grid.steps) {
    const defender = attacker + (mover === 0 ? step : -step);
    if (cells[attacker] === EMPTY) return;
    if (!isSoldierOf(cells[defender], otherSide(mover))) continue;
    const attack = [rollDie(random), rollDie(random)] as const;
    const defence = rollDie(random);
    const loser = Math.max(...attack) > defence ? defender : attacker;
    const fallen = cells[loser]! >= COMMANDER ? [attacker, defender] : [loser];
    for (const cell of fallen) cells[cell] = EMPTY;
    witness?.({ kind: 'fight', attacker, defender, attack, defence, fallen }, cells);
  }
}

/** Soldiers who were set up face to face fight before the first roll, and the starter's attack. */
export function openingFights(position: Position, random: Random, witness?: Witness): Position {
  const cells = position.cells.slice();
  for (let seat = 0; seat < cells.length; seat++) {
    const cell = fromSeat(position.grid, position.mover, seat);
    if (isSoldierOf(cells[cell], position.mover)) fightAround(position, cells, cell, random, witness);
  }
  return { ...position, cells, result: resultOfLosses(cells) };
}

export function beginTurn(
  position: Position,
  mover: Side,
  allowed: Allowance,
  random: Random,
  witness?: Witness,
): Position {
  const dice: number[] = [];
  while (dice.length < allowed.dice) dice.push(rollDie(random));
  witness?.({ kind: 'roll', dice }, position.cells);
  return { ...position, mover, stepsLeft: sum(dice), mayShoot: allowed.mayShoot };
}

/** Walks a soldier along a path that begins with his own cell. It stops early if he falls or the game ends. */
export function march(position: Position, path: readonly number[], random: Random, witness?: Witness): Position {
  const { grid, mover } = position;
  if (!isSoldierOf(position.cells[path[0]!], mover) || path.length < 2)
    throw new Error('A march moves one’s own soldier.');
  const cells = position.cells.slice();
  let { stepsLeft, result } = position;
  for (let index = 1; index < path.length && !result && cells[path[index - 1]!] !== EMPTY; index++) {
    const [from, to] = [path[index - 1]!, path[index]!];
    if (stepsLeft-- === 0) throw new Error('The turn has no steps left.');
    if (!grid.steps.includes(to - from) || cells[to] !== EMPTY)
      throw new Error('A step goes to a free square next door.');
    cells[to] = cells[from]!;
    cells[from] = EMPTY;
    witness?.({ kind: 'step', from, to }, cells);
    if (grid.steps.some((step) => isSoldierOf(cells[to + step], otherSide(mover)))) {
      fightAround(position, cells, to, random, witness);
      result = resultOfLosses(cells);
    }
    const isRescued = cells[to] !== EMPTY && grid.steps.some((step) => cells[to + step] === PRINCESS + mover);
    if (isRescued) result = { ending: 'rescue', winner: mover };
  }
  return { ...position, cells, stepsLeft, result };
}

/** The turn's shot, aimed at `target`. `struck` is the piece that the ball met before it bounced, if any. */
export function shoot(position: Position, target: number, struck: number | undefined, witness?: Witness): Position {
  const { mover } = position;
  if (!position.mayShoot) throw new Error('The turn has no shot left.');
  const cells = position.cells.slice();
  const piece = struck === undefined ? EMPTY : cells[struck]!;
  if (struck !== undefined && (piece === WALL || piece >= SOLDIER)) cells[struck] = EMPTY;
  witness?.({ kind: 'shot', target, struck, piece }, cells);
  const result: Result | undefined =
    piece === PRINCESS + mover ? { ending: 'own-princess', winner: otherSide(mover) } : resultOfLosses(cells);
  return { ...position, cells, mayShoot: false, result };
}
