import { seededRandom } from '../../../base/random.ts';
import type { Side } from './board.ts';
import { playGame, type Entrant, type GameRecord, type Moment, type Tabletop, type Venue } from './game.ts';

/** A run of games between two players, who change sides after each. */
export interface Match {
  readonly tabletop: Tabletop;
  /** The first is the one whose wins are counted. */
  readonly entrants: readonly [Entrant, Entrant];
  readonly seed: number;
}

/** The side that a match's first entrant takes in a game, counted from 0. */
export function sideIn(game: number): Side {
  return game % 2 === 0 ? 0 : 1;
}

/** A game depends on its match's seed and its own number alone, so any of them can be played again, on any core. */
export function playInMatch(venue: Venue, match: Match, game: number, onMoment?: (moment: Moment) => void): GameRecord {
  const [one, other] = match.entrants;
  const seed = seededRandom(seededRandom(match.seed)() * 2 ** 32 + game)() * 2 ** 32;
  return playGame(venue, sideIn(game) === 0 ? [one, other] : [other, one], seed, onMoment);
}
