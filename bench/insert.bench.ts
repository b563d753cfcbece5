import { Memory } from '../cad/base/reuse.ts';
import { tableOfCells } from '../cad/kit.ts';
import { newProject } from '../cad/kits/index.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges } from '../cad/project/project.ts';
import { medianTime, type Measurement } from './measure.ts';

/** No two rows are alike, which would make the search shorter. */
const row = (at: number): string[] =>
  [
    [`Deck ${at}`, `${30 + (at % 37)}`, 'Standard'],
    [`Tokens ${at}`, `${10 + (at % 41)}`, `${14 + (at % 9)} x ${14 + (at % 9)} x 3`],
    [`Cubes ${at}`, `${12 + (at % 29)}`, '10 x 10 x 10'],
    [`Tiles ${at}`, `${6 + (at % 11)}`, `${45 + (at % 30)} x 45 x 2`],
    [`Figures ${at}`, `${4 + (at % 7)}`, `30 x ${15 + (at % 6)} x 12`],
  ][at % 5]!;

const CASES = [
  { name: '30 rows: from the table to sheets', rows: 30, inside: '287 x 287 x 68', fits: true, atMost: 2000 },
  { name: '30 rows that do not fit: the remedies', rows: 30, inside: '287 x 287 x 48', fits: false, atMost: 2000 },
  { name: '200 rows: from the table to sheets', rows: 200, inside: '600 x 450 x 150', fits: true },
];

export default async function measure(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { name, rows, inside, fits, atMost } of CASES) {
    const table = tableOfCells([['Name', 'Count', 'Size'], ...Array.from({ length: rows }, (_, at) => row(at))]);
    const afresh = (): void => {
      const values = { 'box.style': 'insert', 'insert.inside': inside, 'contents.table': table };
      const { canExport } = new Memory(1).during(() => evaluate(withChanges(newProject('game-box'), values)));
      if (canExport !== fits) throw new Error(`${name}: it is not the case that was meant.`);
    };
    const value = await medianTime(afresh, 3, 0);
    measurements.push({ name: `An insert of ${name}`, value, unit: 'ms', ...(atMost && { target: { atMost } }) });
  }
  return measurements;
}
