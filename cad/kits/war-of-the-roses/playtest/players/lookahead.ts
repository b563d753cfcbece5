import {
  cellAt,
  COMMANDER,
  EMPTY,
  emptyBoard,
  homeCells,
  soldiersOf,
  stepsBetween,
  WALL,
  type Cells,
} from '../board.ts';
import type { Aim } from '../gunner.ts';
import { routeFinder } from '../routes.ts';
import { ATTACK_ODDS } from '../rules.ts';
import { greedyPlayer } from './greedy.ts';
import { breakthroughChance, judge, type Outlook } from './judge.ts';
import {
  enemiesBeside,
  ENEMY,
  isBesideEnemy,
  lowestFirst,
  reachOf,
  walkable,
  type Player,
  type Seat,
  type View,
} from './player.ts';

/** How many of a side's best-placed soldiers have their routes tried. */
const LEADERS = 3;
/** Keeps the worth of a wall finite for a cannon that hardly hits. */
const LEAST_HIT = 0.15;
/** Marches are compared by gain for each step. This many more keep a trifling single step from always winning. */
const MARCH_OVERHEAD = 4;
/** These stand beside the captive, inside the walls, where a shot at them risks her too. */
const GUARDS = 2;
/** When neither side gains by moving first, people do not sit for ever. After this many turns with no shot, it goes for the princess. */
const PATIENCE = 4;

function without(cells: Cells, ...fallen: number[]): Cells {
  const left = cells.slice();
  for (const cell of fallen) left[cell] = EMPTY;
  return left;
}

/**
 * Tries each shot, attack, block and advance through every way that it can turn out, and weighs each result by what the
 * enemy could then do with their next roll and shot.
 */
export function lookaheadPlayer(seat: Seat): Player {
  const { grid, aim, random } = seat;
  const rash = greedyPlayer(seat);
  let turnsWithoutShot = 0;
  const finder = routeFinder(grid);
  const danger = Array.from({ length: grid.rows + 1 }, (_, row) => {
    const mirrored = cellAt(grid, Math.ceil(grid.columns / 2), grid.rows + 1 - Math.max(1, row));
    return aim(emptyBoard(grid).fill(ENEMY, mirrored, mirrored + 1), mirrored)?.chance ?? 0;
  });
  let outlook: Outlook = { grid, finder, hit: 0.5, danger };

  /** The chance of winning by a dash in this turn or, if that fails or is not worth it, later. */
  function prospects(cells: Cells, stepsLeft: number): { chance: number; dash?: number[] } {
    const staying = judge(outlook, cells);
    const runner = finder.find(cells, 0).find(({ walls, steps }) => walls === 0 && steps <= stepsLeft);
    if (!runner) return { chance: staying };
    const dash = finder.pathOf(runner);
    const through = breakthroughChance(runner, 0);
    const chance = through + (1 - through) * judge(outlook, without(cells, runner.from));
    return chance >= staying ? { chance, dash } : { chance: staying };
  }

  function bestShot({ cells, stepsLeft }: View): Aim | undefined {
    const paths = finder
      .find(cells, 0)
      .slice(0, LEADERS)
      .flatMap((route) => finder.pathOf(route));
    const targets = new Set([...paths.filter((cell) => cells[cell] === WALL), ...soldiersOf(cells, 1)]);
    const shots = [...targets].flatMap((target) => aim(cells, target) ?? []);
    const hit = Math.max(LEAST_HIT, shots.reduce((sum, { chance }) => sum + chance, 0) / targets.size);
    outlook = { ...outlook, hit };
    const missing = prospects(cells, stepsLeft).chance;
    let best: Aim | undefined;
    let bestGain = 0;
    for (const shot of shots) {
      const hitting = prospects(without(cells, shot.target), stepsLeft).chance;
      const gain = shot.chance * (hitting - missing) - shot.princessChance * missing;
      if (gain > bestGain) [best, bestGain] = [shot, gain];
    }
    return best;
  }

  function afterFights(cells: Cells, attacker: number, enemyHasCommander: boolean): number {
    const [defender] = enemiesBeside(grid, cells, attacker);
    if (defender === undefined) return judge(outlook, cells);
    const both = judge(outlook, without(cells, attacker, defender));
    const isCommander = enemyHasCommander ? 1 / soldiersOf(cells, 1).length : 0;
    const winning =
      isCommander * both + (1 - isCommander) * afterFights(without(cells, defender), attacker, enemyHasCommander);
    const losing = cells[attacker] === COMMANDER ? both : judge(outlook, without(cells, attacker));
    return ATTACK_ODDS * winning + (1 - ATTACK_ODDS) * losing;
  }

  function marchesToTry(view: View): number[][] {
    const { cells } = view;
    const [raider] = finder.find(cells, 1);
    const raid = new Set(raider ? finder.pathOf(raider) : []);
    const attacked = new Set<string>();
    const marches: number[][] = [];
    for (const [cell, path] of reachOf(grid, view, soldiersOf(cells, 0))) {
      const foes = isBesideEnemy(grid, cells, cell) ? `${path[0]} ${enemiesBeside(grid, cells, cell).join()}` : '';
      if (foes ? !attacked.has(foes) : raid.has(cell)) marches.push(path);
      attacked.add(foes);
    }
    for (const route of finder.find(cells, 0).slice(0, LEADERS + 1)) {
      const path = walkable(grid, view, finder.pathOf(route));
      for (const length of new Set([path.length, path.length - 1, Math.ceil(path.length / 2)])) {
        if (length > 1) marches.push(path.slice(0, length));
      }
    }
    return marches;
  }

  function bestMarch(view: View): number[] | undefined {
    const { chance: staying, dash } = prospects(view.cells, view.stepsLeft);
    const run = dash ? walkable(grid, view, dash) : [];
    if (run.length > 1) return run;
    let best: number[] | undefined;
    let bestGain = 0;
    for (const path of marchesToTry(view)) {
      const moved = without(view.cells, path[0]!);
      moved[path.at(-1)!] = view.cells[path[0]!]!;
      // Steps that one march leaves can go to another.
      const gain =
        (afterFights(moved, path.at(-1)!, view.enemyHasCommander) - staying) / (path.length + MARCH_OVERHEAD);
      if (gain > bestGain) [best, bestGain] = [path, gain];
    }
    return best;
  }

  return {
    setUp({ walls, soldiers }) {
      // A corner takes the fewest walls for each layer that the enemy must shoot through.
      const captive = cellAt(grid, random() < 0.5 ? 1 : grid.columns, 1);
      const around = lowestFirst(homeCells(grid), (cell) => stepsBetween(grid, cell, captive) + random());
      const inner = Math.min(soldiers, GUARDS);
      // The rest close up outside the walls, where a raider must fight them and the enemy's cannon is far off.
      const army = [...around.slice(1, 1 + inner), ...around.slice(1 + inner + walls)].slice(0, soldiers);
      // The commander stands furthest out, where he takes a raider with him without leaving a gap beside the captive.
      return { captive, walls: around.slice(1 + inner, 1 + inner + walls), soldiers: army.toReversed() };
    },
    act(view) {
      const shot = view.mayShoot ? bestShot(view) : undefined;
      if (shot) {
        turnsWithoutShot = 0;
        return { shoot: shot };
      }
      if (turnsWithoutShot >= PATIENCE) return rash.act(view);
      const march = view.stepsLeft > 0 ? bestMarch(view) : undefined;
      if (!march && view.mayShoot) turnsWithoutShot++;
      return march && { march };
    },
  };
}
