import type { Random } from '../../../../base/random.ts';
import { EMPTY, SOLDIER, type Cells, type Grid } from '../board.ts';
import type { Aim, Gunner } from '../gunner.ts';
import type { Army, Formation } from '../rules.ts';

/** All that a player is told: the board from their own seat, on which they are side 0 and no enemy is a commander. */
export interface View {
  readonly cells: Cells;
  readonly stepsLeft: number;
  readonly mayShoot: boolean;
  /** A commander is known when he falls. */
  readonly enemyHasCommander: boolean;
}

export type Action = { readonly march: readonly number[] } | { readonly shoot: Aim };

export interface Player {
  setUp(army: Army): Formation;
  /** The next thing to do, or nothing to end the turn. */
  act(view: View): Action | undefined;
}

/** What a player has at their place. Their random numbers are not the dice's. */
export interface Seat {
  readonly grid: Grid;
  readonly aim: Gunner['aim'];
  readonly random: Random;
}

export const ENEMY = SOLDIER + 1;

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** The items in the order of a score, which is taken once for each and so may be random. */
export function lowestFirst<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => a.score - b.score)
    .map(({ item }) => item);
}

export function enemiesBeside(grid: Grid, cells: Cells, cell: number): number[] {
  return grid.steps.map((step) => cell + step).filter((next) => cells[next] === ENEMY);
}

export function isBesideEnemy(grid: Grid, cells: Cells, cell: number): boolean {
  return grid.steps.some((step) => cells[cell + step] === ENEMY);
}

/** As much of a path as can be walked now: up to a piece in the way, the first fight, or the last step of the turn. */
export function walkable(grid: Grid, { cells, stepsLeft }: View, path: readonly number[]): number[] {
  let length = 1;
  while (length < path.length && length <= stepsLeft && cells[path[length]!] === EMPTY) {
    if (isBesideEnemy(grid, cells, path[length++]!)) break;
  }
  return path.slice(0, length);
}

/** Every cell that one of these soldiers can walk to in this turn, nearest first, and the way there. */
export function reachOf(grid: Grid, { cells, stepsLeft }: View, soldiers: readonly number[]): Map<number, number[]> {
  const paths = new Map(soldiers.map((cell) => [cell, [cell]]));
  for (const [cell, path] of paths) {
    if (path.length > stepsLeft || isBesideEnemy(grid, cells, cell)) continue;
    for (const step of grid.steps) {
      if (cells[cell + step] === EMPTY && !paths.has(cell + step)) paths.set(cell + step, [...path, cell + step]);
    }
  }
  for (const cell of soldiers) paths.delete(cell);
  return paths;
}
