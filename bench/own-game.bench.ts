import { Memory } from '../cad/base/reuse.ts';
import { newProject } from '../cad/kits/index.ts';
import { WINDFALL } from '../cad/kits/own-game/samples.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { median, type Measurement } from './measure.ts';

type Rows = readonly (readonly string[])[];

/** With four players, 200 pieces. */
const GAME: Rows = [
  ['Forest', 'hex', '50', '12', '', 'tree', '1..12'],
  ['Lake', 'hex', '50', '7', '', 'pond', '7'],
  ['Coin', 'circle', '20', '68', '', 'apple', '1', '', 'apple'],
  ['Road', 'rectangle', '22 x 5', '15', 'yes'],
  ['Settler', 'meeple', '20', '7', 'yes'],
  ['Leader', 'standee', '40', '1', 'yes', 'cloud'],
  ['Die', 'die', '16', '2'],
  ['Marker', 'square', '15', '5', '', '', '1..5'],
];

const EDITS: Readonly<Record<string, readonly [row: number, column: number, cell: (round: number) => string]>> = {
  'a text': [1, 6, (round) => String(20 + round)],
  'a count': [2, 3, (round) => String(60 + round)],
  'a size': [0, 2, (round) => String(50 + round / 4)],
};
const [WARM_UPS, ROUNDS] = [3, 9];

const gameOf = (rows: Rows): Project =>
  withChanges(newProject('own-game'), { 'game.table': { ...WINDFALL.table, rows } });

function timeOf(project: Project): number {
  const start = performance.now();
  if (!evaluate(project).canExport) throw new Error('The game cannot be made, which is quick to evaluate.');
  return performance.now() - start;
}

export default async function measure(): Promise<Measurement[]> {
  let rows = GAME;
  const edits = Object.entries(EDITS).map(([name, [row, column, cell]]): Measurement => {
    const times = Array.from({ length: WARM_UPS + ROUNDS }, (_, round) => {
      rows = rows.with(row, rows[row]!.with(column, cell(round)));
      return timeOf(gameOf(rows));
    });
    return {
      name: `A game of 200 pieces: editing ${name}`,
      value: median(times.slice(WARM_UPS)),
      unit: 'ms',
      target: { atMost: 100 },
    };
  });
  const fresh = [125, 500].map((length): Measurement => {
    const tokens = Array.from({ length }, (_, at) => [
      `Token ${at}`,
      ['circle', 'square', 'hex'][at % 3]!,
      String(18 + (at % 5)),
      '4',
      '',
      '',
      String(at),
    ]);
    return {
      name: `A table of ${length} rows, with 4 tokens each: a fresh evaluation`,
      value: new Memory(1).during(() => timeOf(gameOf(tokens))),
      unit: 'ms',
    };
  });
  return [...edits, ...fresh];
}
