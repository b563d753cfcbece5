import type { Table } from '../../model/design/design.ts';
import type { Values } from '../../base/params/types.ts';
import { seededRandom } from '../../base/random.ts';
import { brickParams } from './params.ts';
import type { Brick, BrickLegends, Grade, MadeSet } from './types.ts';

const EVEN: Grade = { letter: '', thinnerBy: 0 };

/** Gives half of the bricks their full height and makes a quarter each of two thinner ones, shuffled by the seed. */
export function gradeBricks(values: Values, legends: readonly BrickLegends[]): Brick[] {
  const variation = brickParams.variation.applies?.(values) ? values.get(brickParams.variation) : 0;
  if (variation === 0) return legends.map((legend) => ({ ...legend, grade: EVEN }));
  const full: Grade = { letter: 'a', thinnerBy: 0 };
  const cycle = [full, { letter: 'b', thinnerBy: variation / 2 }, full, { letter: 'c', thinnerBy: variation }];
  const random = seededRandom(values.get(brickParams.seed));
  const shuffled = legends
    .map((_, index) => ({ grade: cycle[index % cycle.length]!, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank);
  return legends.map((legend, index) => ({ ...legend, grade: shuffled[index]!.grade }));
}

/** Which bricks are of which height, where they differ. */
export function gradeTables({ set, size }: MadeSet): Table[] {
  const grades = [...new Set(set.bricks.map((brick) => brick.grade))].filter((grade) => grade !== EVEN);
  if (grades.length === 0) return [];
  const rows = grades
    .toSorted((a, b) => a.thinnerBy - b.thinnerBy)
    .map((grade) => {
      const bricks = set.bricks.filter((brick) => brick.grade === grade);
      const ends = bricks.flatMap(({ ends: legend }) =>
        legend ? [legend.kind === 'number' ? String(legend.number) : `line ${legend.line}`] : [],
      );
      return [
        grade.letter.toUpperCase(),
        { mm: size.height - grade.thinnerBy },
        String(bricks.length),
        ends.join(', ') || 'plain',
      ];
    });
  return [
    {
      title: 'Brick heights',
      columns: ['Grade', 'Height', 'Bricks in a tower', 'On their ends'],
      rows,
      note: 'The thinner bricks lie loose in the tower. Keep this list from the players.',
    },
  ];
}
