import { columnName } from '../board/board.ts';
import { COMMANDER, PRINCESS, SOLDIER, squareOf, WALL, type Grid } from './board.ts';
import type { GameRecord, Moment } from './game.ts';

export type HouseNames = readonly [string, string];

export function pieceName(piece: number, houses: HouseNames): string {
  if (piece === WALL) return 'a wall';
  const kind = piece >= COMMANDER ? 'commander' : piece >= SOLDIER ? 'soldier' : 'princess';
  return `${houses[piece & 1]}’s ${kind}`;
}

/** One moment of a replay, as a sentence. */
export function commentOn({ event, mover }: Moment, grid: Grid, houses: HouseNames): string {
  const name = houses[mover];
  const at = (cell: number): string => {
    const { column, row } = squareOf(grid, cell);
    return `${columnName(column)}${row}`;
  };
  if (!event) return `Both sides have set up. ${name} starts.`;
  switch (event.kind) {
    case 'roll':
      return `${name} throws ${event.dice.join(' and ')}.`;
    case 'step':
      return `${name} steps from ${at(event.from)} to ${at(event.to)}.`;
    case 'fight': {
      const outcome =
        event.fallen.length === 2
          ? 'A commander falls, and his killer with him'
          : `The ${event.fallen[0] === event.attacker ? 'attacker' : 'defender'} falls`;
      return `${name} attacks ${at(event.defender)}, with ${event.attack.join(' and ')} against ${event.defence}. ${outcome}.`;
    }
    case 'shot': {
      if (event.struck === undefined) return `${name} shoots at ${at(event.target)} and misses.`;
      const where = event.struck === event.target ? '' : ` on ${at(event.struck)}`;
      const harmless = event.piece === PRINCESS + 1 - mover ? ', who is unharmed' : '';
      return `${name} shoots at ${at(event.target)} and hits ${pieceName(event.piece, houses)}${where}${harmless}.`;
    }
  }
}

export function verdictOn({ ending, winner = 0 }: GameRecord, houses: HouseNames): string {
  const [won, lost] = [houses[winner], houses[1 - winner]];
  const verdicts: Record<GameRecord['ending'], string> = {
    rescue: `${won} reaches the princess, and wins.`,
    'last-soldier': `${lost} has no soldiers left. ${won} wins.`,
    'own-princess': `${lost} has hit their own princess. ${won} wins.`,
    draw: 'Neither side has a soldier left: a draw.',
    unfinished: 'The game is given up unfinished.',
  };
  return verdicts[ending];
}
