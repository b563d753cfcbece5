import { seededRandom } from '../../../base/random.ts';
import { COMMANDER, fromSeat, gridOf, otherSide, seenBy, type Cells, type Grid, type Side } from './board.ts';
import { gunnerOf, type Cannon, type Gunner } from './gunner.ts';
import { greedyPlayer } from './players/greedy.ts';
import { lookaheadPlayer } from './players/lookahead.ts';
import type { Player, Seat } from './players/player.ts';
import { randomPlayer } from './players/random.ts';
import {
  beginTurn,
  FULL_TURN,
  march,
  openingFights,
  setUp,
  shoot,
  type Allowance,
  type Army,
  type Ending,
  type GameEvent,
  type Position,
  type Witness,
} from './rules.ts';

/** A game that lasts longer is given up, and counted as unfinished. */
export const MOST_ROUNDS = 60;

/** From the weakest to the best. */
export const SKILLS = ['random', 'greedy', 'lookahead'] as const;
export type Skill = (typeof SKILLS)[number];

const PLAYERS: Readonly<Record<Skill, (seat: Seat) => Player>> = {
  random: randomPlayer,
  greedy: greedyPlayer,
  lookahead: lookaheadPlayer,
};

/** All that a game needs of a design, as plain data. */
export interface Tabletop {
  /** By side. */
  readonly cannons: readonly [Cannon, Cannon];
  readonly army: Army;
  readonly firstTurn: Allowance;
}

/** A player, and what they must do without. */
export interface Entrant {
  readonly skill: Skill;
  readonly fewerWalls?: number;
  readonly noCannon?: boolean;
  readonly noMarching?: boolean;
}

export interface GameRecord {
  /** A round is a turn each. One that was begun counts. */
  readonly rounds: number;
  readonly starter: Side;
  readonly winner?: Side;
  readonly ending: Ending | 'unfinished';
  readonly shots: number;
  /** Shots that took a piece off. */
  readonly hits: number;
  readonly fights: number;
}

/** One moment of a game, for a replay. */
export interface Moment {
  readonly round: number;
  readonly mover: Side;
  /** Absent for the set-up. */
  readonly event?: GameEvent;
  readonly cells: Cells;
}

/** A tabletop with its cannons practised, which many games can share. */
export interface Venue {
  readonly tabletop: Tabletop;
  readonly grid: Grid;
  readonly gunners: readonly [Gunner, Gunner];
}

export function venueOf(tabletop: Tabletop): Venue {
  const [first, second] = tabletop.cannons;
  const grid = gridOf(first.setup.field.columns, first.setup.field.rows);
  const gunner = gunnerOf(first, grid);
  const areAlike = JSON.stringify(first) === JSON.stringify(second);
  return { tabletop, grid, gunners: [gunner, areAlike ? gunner : gunnerOf(second, grid)] };
}

/** The same seed gives the same game. Entrants are by side. */
export function playGame(
  { tabletop, grid, gunners }: Venue,
  entrants: readonly [Entrant, Entrant],
  seed: number,
  onMoment?: (moment: Moment) => void,
): GameRecord {
  const dice = seededRandom(seed);
  const playerOf = (side: Side): Player =>
    PLAYERS[entrants[side].skill]({
      grid,
      aim: (cells, target) => gunners[side].aim(cells, target),
      random: seededRandom(dice() * 2 ** 32),
    });
  const players = [playerOf(0), playerOf(1)] as const;
  const armyOf = (side: Side): Army => ({
    ...tabletop.army,
    walls: tabletop.army.walls - (entrants[side].fewerWalls ?? 0),
  });
  let position = setUp(grid, [players[0].setUp(armyOf(0)), players[1].setUp(armyOf(1))], dice);

  const starter = position.mover;
  const tally = { shots: 0, hits: 0, fights: 0 };
  let [round, mover] = [1, starter];
  const witness: Witness = (event, cells) => {
    if (event.kind === 'fight') tally.fights++;
    if (event.kind === 'shot') tally.shots++;
    if (event.kind === 'shot' && event.struck !== undefined && cells[event.struck] !== event.piece) tally.hits++;
    onMoment?.({ round, mover, event, cells: cells.slice() });
  };

  function act(now: Position): Position | undefined {
    const { stepsLeft, mayShoot } = now;
    const cells = seenBy(now.cells, mover);
    const enemyHasCommander = now.cells.includes(COMMANDER + otherSide(mover));
    const action = players[mover].act({ cells, stepsLeft, mayShoot, enemyHasCommander });
    const onBoard = (cell: number): number => fromSeat(grid, mover, cell);
    if (!action) return undefined;
    if ('march' in action) return march(now, action.march.map(onBoard), dice, witness);
    const struck = gunners[mover].fire(cells, action.shoot, dice);
    return shoot(now, onBoard(action.shoot.target), struck === undefined ? undefined : onBoard(struck), witness);
  }

  onMoment?.({ round, mover, cells: position.cells });
  position = openingFights(position, dice, witness);
  for (let turn = 0; turn < 2 * MOST_ROUNDS && !position.result; turn++) {
    round = 1 + Math.floor(turn / 2);
    mover = turn % 2 === 0 ? starter : otherSide(starter);
    const { noCannon, noMarching } = entrants[mover];
    const usual = turn === 0 ? tabletop.firstTurn : FULL_TURN;
    const allowed = { dice: noMarching ? 0 : usual.dice, mayShoot: usual.mayShoot && !noCannon };
    let next: Position | undefined = beginTurn(position, mover, allowed, dice, witness);
    while (next) {
      position = next;
      next = position.result ? undefined : act(position);
    }
  }
  return { rounds: round, starter, ...(position.result ?? { ending: 'unfinished' }), ...tally };
}
