import { seededRandom, type Get, type Table } from '../../kit/index.ts';
import type { Brick, Grade, Legends, MadeSet } from './brick.ts';
import { play } from './params.ts';

const EVEN: Grade = { letter: '', thinnerBy: 0 };

/** Gives half of the bricks their full height and makes a quarter each of two thinner ones, shuffled by the seed. */
export function gradeBricks(get: Get, legends: readonly Legends[]): Brick[] {
  const variation = get.applies(play.variation) ? get(play.variation) : 0;
  if (variation === 0) return legends.map((legend) => ({ ...legend, grade: EVEN }));
  const full: Grade = { letter: 'a', thinnerBy: 0 };
  const cycle = [full, { letter: 'b', thinnerBy: variation / 2 }, full, { letter: 'c', thinnerBy: variation }];
  const random = seededRandom(get(play.seed));
  const shuffled = legends
    .map((_, index) => ({ grade: cycle[index % cycle.length]!, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank);
  return legends.map((legend, index) => ({ ...legend, grade: shuffled[index]!.grade }));
}

/** Which bricks are of which height, where they differ. */
export function gradeTables({ set, size }: MadeSet): Table[] {
  const grades = [...new Set(set.bricks.map(({ grade }) => grade))].filter(({ letter }) => letter !== '');
  const rows = grades
    .toSorted((a, b) => a.thinnerBy - b.thinnerBy)
    .map(({ letter, thinnerBy }) => {
      const bricks = set.bricks.filter(({ grade }) => grade.letter === letter);
      const marked = bricks.flatMap(({ ends }) =>
        !ends ? [] : ends.kind === 'number' ? ends.number : `line ${ends.line}`,
      );
      return [
        letter.toUpperCase(),
        { mm: size.height - thinnerBy },
        String(bricks.length),
        marked.join(', ') || 'plain',
      ];
    });
  const columns = ['Grade', 'Height', 'Bricks in a tower', 'On their ends'];
  const note = 'The thinner bricks lie loose in the tower. Keep this list from the players.';
  return rows.length > 0 ? [{ title: 'Brick heights', columns, rows, note }] : [];
}
