import { EMPTY, homeCells, soldiersOf, WALL } from '../board.ts';
import { ENEMY, lowestFirst, pick, type Player, type Seat } from './player.ts';

/** Sets up anywhere, steps anywhere, and shoots at any wall or enemy on the far half or enemy on the near one. */
export function randomPlayer({ grid, aim, random }: Seat): Player {
  return {
    setUp({ walls, soldiers }) {
      const [captive, ...rest] = lowestFirst(homeCells(grid), random);
      return { captive: captive!, walls: rest.slice(0, walls), soldiers: rest.slice(walls, walls + soldiers) };
    },
    act({ cells, stepsLeft, mayShoot }) {
      if (mayShoot) {
        const isTarget = (cell: number): boolean =>
          cells[cell] === ENEMY || (cells[cell] === WALL && cell > grid.size / 2);
        const shot = aim(cells, pick([...cells.keys()].filter(isTarget), random)!);
        if (shot) return { shoot: shot };
      }
      if (stepsLeft === 0) return undefined;
      const steps = soldiersOf(cells, 0).flatMap((from) =>
        grid.steps.filter((step) => cells[from + step] === EMPTY).map((step) => [from, from + step]),
      );
      const march = pick(steps, random);
      return march && { march };
    },
  };
}
