import { soldiersOf, squareOf, stepsBetween, type Cells, type Grid } from '../board.ts';
import type { Route, RouteFinder } from '../routes.ts';
import { ATTACK_ODDS } from '../rules.ts';

// These weights were chosen by playing variants against one another. Results change little when one is halved or doubled.
const SOLDIER_WEIGHT = 3.5;
const RACE_WEIGHT = 0.2;
const EXPOSURE_WEIGHT = 1.5;
const DANGER_WEIGHT = 1;
/** How much of a chance to win in the next turn outlasts the enemy's reply. */
const THREAT_WEIGHT = 0.15;
const TURNS_PER_STEP = 0.1;
const TURNS_PER_FIGHT = 1.5;
const LEADERS_SHARES = [0.55, 0.3, 0.15];
const TURNS_WITH_NO_ROUTE = 20;

/** The chance that two dice come to at least this many steps. */
const ROLL_CHANCES = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1].map((ways) => ways / 36);

/** The chance of getting through a route's walls and fights in one turn, with one shot that hits this often. */
export function breakthroughChance({ walls, fights }: Route, hit: number): number {
  if (walls > 0) return walls > 1 ? 0 : hit * ATTACK_ODDS ** fights;
  return fights === 0 ? 1 : ATTACK_ODDS ** (fights - 1) * (hit + (1 - hit) * ATTACK_ODDS);
}

function nextTurnChance(routes: readonly Route[], hit: number): number {
  let best = 0;
  for (const route of routes) best = Math.max(best, (ROLL_CHANCES[route.steps] ?? 0) * breakthroughChance(route, hit));
  return best;
}

/** About how many turns a rescue takes. The leader is often shot, so those behind him count too. */
function turnsToRescue(routes: readonly Route[], hit: number): number {
  let turns = 0;
  for (let index = 0; index < LEADERS_SHARES.length; index++) {
    const route = routes[index] ?? routes.at(-1);
    turns +=
      LEADERS_SHARES[index]! *
      (route ? route.walls / hit + TURNS_PER_STEP * route.steps + TURNS_PER_FIGHT * route.fights : TURNS_WITH_NO_ROUTE);
  }
  return turns;
}

/** What a player has worked out about the board and the cannons. The enemy's is taken to be as good as their own. */
export interface Outlook {
  readonly grid: Grid;
  readonly finder: RouteFinder;
  /** How often a shot hits in this game. */
  readonly hit: number;
  /** By row, how often the enemy hits a soldier who stands there in the open. */
  readonly danger: readonly number[];
}

/** How many attacks the enemy can expect to make with their next roll, taking the nearest first. */
function attacksToCome(grid: Grid, own: readonly number[], enemy: readonly number[]): number {
  const walks = own.map((soldier) =>
    enemy.reduce((least, foe) => Math.min(least, stepsBetween(grid, soldier, foe) - 1), Infinity),
  );
  let [steps, attacks] = [0, 0];
  for (const walk of walks.sort((a, b) => a - b)) attacks += ROLL_CHANCES[(steps += walk)] ?? 0;
  return Math.min(attacks, enemy.length);
}

/** Side 0's chance of winning if it ends its turn here, by what each side could do with its next roll and shot. */
export function judge({ grid, finder, hit, danger }: Outlook, cells: Cells): number {
  const mine = finder.find(cells, 0);
  const theirs = finder.find(cells, 1);
  const own = soldiersOf(cells, 0);
  const enemy = soldiersOf(cells, 1);
  if (own.length === 0 || enemy.length === 0) return own.length > 0 ? 1 : enemy.length > 0 ? 0 : 0.5;
  // The dice favour whoever attacks, so it pays to stand just out of reach.
  const exposure = (EXPOSURE_WEIGHT * (2 * ATTACK_ODDS - 1) * attacksToCome(grid, own, enemy)) / own.length;
  // The enemy shoots at the easiest target, which is the soldier nearest to them.
  const shotAt = (DANGER_WEIGHT * danger[squareOf(grid, own.at(-1)!).row]!) / own.length;
  const lead =
    SOLDIER_WEIGHT * (Math.log(own.length / enemy.length) - exposure - shotAt) +
    RACE_WEIGHT * (turnsToRescue(theirs, hit) - turnsToRescue(mine, hit));
  const soon = THREAT_WEIGHT * nextTurnChance(mine, hit);
  return (1 - nextTurnChance(theirs, hit)) * (soon + (1 - soon) / (1 + Math.exp(-lead)));
}
