import { seededRandom, type Get, type Table } from '../../kit/index.ts';
import { BRICKS_PER_STICK, type Brick, type Grade, type Legends, type MadeSet } from './brick.ts';
import { play } from './params.ts';

const EVEN: Grade = { letter: '', thinnerBy: 0 };

/** The heights that bricks are given in turn. */
function listGrades(get: Get): Grade[] {
  const full: Grade = { letter: 'a', thinnerBy: 0 };
  if (get.applies(play.card) && get(play.card) > 0) {
    // The bricks of one stick are all of one height.
    return [full, { letter: 'b', thinnerBy: get(play.card) }, full].flatMap((grade) =>
      Array<Grade>(BRICKS_PER_STICK).fill(grade),
    );
  }
  const variation = get.applies(play.variation) ? get(play.variation) : 0;
  return variation > 0
    ? [full, { letter: 'b', thinnerBy: variation / 2 }, full, { letter: 'c', thinnerBy: variation }]
    : [EVEN];
}

/** Makes some of the bricks thinner, so that they lie loose. The seed decides which. */
export function gradeBricks(get: Get, legends: readonly Legends[]): Brick[] {
  const cycle = listGrades(get);
  const random = seededRandom(get(play.seed));
  const shuffled = legends
    .map((_, index) => ({ grade: cycle[index % cycle.length]!, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank);
  return legends.map((legend, index) => ({ grade: shuffled[index]!.grade, ...legend }));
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
