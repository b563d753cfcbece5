import { assemble, circle, combine, count, defineKit, length, level, material, panel } from '../../kit/index.ts';
import { piece, rectangle, upright } from '../../kit/index.ts';
import { evaluate } from '../evaluate.ts';
import { projectFor, withChanges } from '../project.ts';
import { afterExport } from '../record-export.ts';

/** A post that is pegged into a base, with round tokens and square tiles. It takes a few small sheets. */
export const RACK = defineKit({
  id: 'rack',
  name: 'Rack',
  params: {
    post: length(60, { min: 40, max: 90 }),
    margin: length(20, { min: 10, max: 30 }),
    tokens: count(6, { min: 0, max: 30 }),
    tiles: count(8, { min: 0, max: 30 }),
    sheet: material('ply-3mm'),
  },
  build({ post, margin, tokens, tiles, sheet }, { fits }) {
    const base = panel('base', sheet, level(0, rectangle(-post / 2 - margin, -60, post + 2 * margin, 120)));
    const standing = panel('post', sheet, upright([-post / 2, 0], [post / 2, 0], 130));
    return combine(
      assemble('rack', [base, standing], { fits, glued: true, fingerWidth: 9 }),
      piece('token', sheet, circle(22), { count: tokens, at: [200, 0, 0] }),
      piece('tile', sheet, rectangle(0, 0, 40, 30), { count: tiles, at: [300, 0, 0] }),
    );
  },
});

export const rackProject = () =>
  withChanges(projectFor(RACK), { 'materials.ply-3mm.stock': [{ width: 180, height: 140, price: 2 }] });

export const exported = (project, job?) => afterExport(evaluate(project, job));

/** By the sheet's number, the names of its pieces that count towards the kit. */
export const piecesBySheet = ({ layout }) =>
  new Map(
    layout.sheets.map(({ number, placements, discarded }) => [
      number,
      placements.flatMap(({ part }, at) => (discarded?.includes(at) ? [] : part)).toSorted(),
    ]),
  );
