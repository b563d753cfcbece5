import { cellAt, homeCells, soldiersOf, squareOf, stepsBetween, WALL } from '../board.ts';
import { routeFinder, type Route } from '../routes.ts';
import {
  ENEMY,
  isBesideEnemy,
  lowestFirst,
  reachOf,
  walkable,
  type Action,
  type Player,
  type Seat,
  type View,
} from './player.ts';

/** An enemy this few steps from the captive, with no wall between, gets there on most rolls. */
const ALARM_STEPS = 7;

/**
 * Takes what looks best now, and never asks what the reply will be. It walls the captive in on the back row, runs its
 * nearest soldier at its own princess and shoots what is in his way. It turns on an enemy who is about to win.
 */
export function greedyPlayer({ grid, aim, random }: Seat): Player {
  const finder = routeFinder(grid);

  function defend(view: View, raider: Route): Action | undefined {
    const shot = view.mayShoot ? aim(view.cells, raider.from) : undefined;
    if (shot) return { shoot: shot };
    for (const [cell, march] of reachOf(grid, view, soldiersOf(view.cells, 0))) {
      if (grid.steps.includes(cell - raider.from)) return { march };
    }
    return undefined;
  }

  function clearTheWay({ cells }: View, path: readonly number[], enemies: readonly Route[]): Action | undefined {
    const walls = path.filter((cell) => cells[cell] === WALL);
    const contact = path.find((cell) => isBesideEnemy(grid, cells, cell));
    const guards =
      contact === undefined ? [] : grid.steps.map((step) => contact + step).filter((cell) => cells[cell] === ENEMY);
    for (const target of [...walls, ...guards, ...enemies.map(({ from }) => from)]) {
      const shot = aim(cells, target);
      if (shot) return { shoot: shot };
    }
    return undefined;
  }

  return {
    setUp({ walls, soldiers }) {
      const captive = cellAt(grid, 1 + Math.floor(random() * grid.columns), 1);
      const around = lowestFirst(homeCells(grid), (cell) => stepsBetween(grid, cell, captive) + random());
      const forward = lowestFirst(around.slice(1 + walls), (cell) => 3 * random() - squareOf(grid, cell).row);
      return { captive, walls: around.slice(1, 1 + walls), soldiers: lowestFirst(forward.slice(0, soldiers), random) };
    },
    act(view) {
      if (view.stepsLeft === 0 && !view.mayShoot) return undefined;
      const enemies = finder.find(view.cells, 1);
      const routes = finder.find(view.cells, 0);
      const [[raider], [runner]] = [enemies, routes];
      const canWin = runner && runner.steps <= view.stepsLeft && runner.walls <= (view.mayShoot ? 1 : 0);
      const defence = !canWin && raider?.walls === 0 && raider.steps <= ALARM_STEPS ? defend(view, raider) : undefined;
      if (defence) return defence;
      const shot = view.mayShoot ? clearTheWay(view, runner ? finder.pathOf(runner) : [], enemies) : undefined;
      if (shot) return shot;
      for (const route of view.stepsLeft > 0 ? routes : []) {
        const march = walkable(grid, view, finder.pathOf(route));
        if (march.length > 1) return { march };
      }
      return undefined;
    },
  };
}
