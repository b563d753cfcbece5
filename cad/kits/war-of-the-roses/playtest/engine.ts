import { withKits, type Project } from '../../../project/project.ts';
import { warOfTheRoses } from '../kit.ts';
import { assess, type Assessment } from './assess.ts';
import { venueOf, type GameRecord, type Moment, type Venue } from './game.ts';
import { playInMatch, type Match } from './match.ts';

/** The slow work of a playtest. One runs in each worker. */
export interface PlaytestEngine {
  play(match: Match, from: number, count: number): Promise<GameRecord[]>;
  replay(match: Match, game: number): Promise<Moment[]>;
  assess(project: Project): Promise<Assessment>;
}

/** As many as Balance has in play at once. */
const VENUES_KEPT = 64;

export function playtestEngine(): PlaytestEngine {
  // Practising a cannon takes as long as many games.
  const venues = new Map<string, Venue>();
  function venueFor({ tabletop }: Match): Venue {
    const key = JSON.stringify(tabletop);
    if (!venues.has(key) && venues.size === VENUES_KEPT) venues.clear();
    if (!venues.has(key)) venues.set(key, venueOf(tabletop));
    return venues.get(key)!;
  }
  return {
    async play(match, from, count) {
      const venue = venueFor(match);
      return Array.from({ length: count }, (_, index) => playInMatch(venue, match, from + index));
    },
    async replay(match, game) {
      const moments: Moment[] = [];
      playInMatch(venueFor(match), match, game, (moment) => moments.push(moment));
      return moments;
    },
    assess: async (project) => assess(withKits(project, [warOfTheRoses])),
  };
}
