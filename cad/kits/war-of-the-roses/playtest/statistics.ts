import { sum } from 'd3-array';
import type { GameRecord } from './game.ts';
import { sideIn } from './match.ts';

/** A measured value, and the range that holds the true one 19 times in 20. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/** Wilson's score interval, which stays between 0 and 1 and is not empty for a count of 0. */
export function shareOf(count: number, total: number): Estimate {
  const value = count / total;
  const centre = (count + (Z * Z) / 2) / (total + Z * Z);
  const half = (Z * Math.sqrt(count * (1 - value) + (Z * Z) / 4)) / (total + Z * Z);
  return { value, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

/** The range is between two ranks, so it assumes nothing about how the samples are spread. */
export function medianOf(samples: readonly number[]): Estimate {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[Math.min(sorted.length - 1, Math.max(0, index))]!;
  const middle = (sorted.length - 1) / 2;
  const half = (Z * Math.sqrt(sorted.length)) / 2;
  return {
    value: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    low: at(Math.floor(middle - half)),
    high: at(Math.ceil(middle + half)),
  };
}

export interface Summary {
  readonly games: number;
  readonly rounds: Estimate;
  /** Shares of all the games. */
  readonly firstPlayerWins: Estimate;
  readonly endings: Readonly<Record<GameRecord['ending'], Estimate>>;
  /** In an average game. */
  readonly shots: number;
  readonly hits: number;
  readonly fights: number;
}

export function summaryOf(records: readonly GameRecord[]): Summary {
  const share = (isCounted: (record: GameRecord) => boolean): Estimate =>
    shareOf(records.filter(isCounted).length, records.length);
  const endedBy = (wanted: GameRecord['ending']): Estimate => share(({ ending }) => ending === wanted);
  const mean = (key: 'shots' | 'hits' | 'fights'): number => sum(records, (record) => record[key]) / records.length;
  return {
    games: records.length,
    rounds: medianOf(records.map(({ rounds }) => rounds)),
    firstPlayerWins: share(({ winner, starter }) => winner === starter),
    endings: {
      rescue: endedBy('rescue'),
      'last-soldier': endedBy('last-soldier'),
      'own-princess': endedBy('own-princess'),
      draw: endedBy('draw'),
      unfinished: endedBy('unfinished'),
    },
    shots: mean('shots'),
    hits: mean('hits'),
    fights: mean('fights'),
  };
}

/** The share of a match that its first entrant won. */
export function winsOf(records: readonly GameRecord[]): Estimate {
  return shareOf(records.filter(({ winner }, game) => winner === sideIn(game)).length, records.length);
}
