import { SUPPLY } from '../../cad/model/design/supplies.ts';
import type { AssemblyStep } from '../../cad/model/design/design.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { numbered } from '../../cad/shop/stock/numbers.ts';
import type { Load } from '../sheets/run.ts';

/** What the passes of a sheet need: a jig is taped down, and a sheet that is turned over sits on pins. */
function suppliesOfLoad({ runs }: Load): string[] {
  if (runs.some(({ key }) => key === 'back')) return [SUPPLY.scrapBoard, SUPPLY.skewer, SUPPLY.tape];
  return runs.length > 1 ? [SUPPLY.tape] : [];
}

export function isSawn({ layout }: Evaluation, { sheet }: Load): boolean {
  const stock = layout.purchases[sheet.purchase]!;
  return !sheet.whole && !sheet.rerun && sheet.width * sheet.height < stock.width * stock.height - 1;
}

/** The odds and ends that the instructions call for and the cost leaves out, each with where it is used. */
export function suppliesOf(evaluation: Evaluation, loads: readonly Load[]): [item: string, usedFor: string][] {
  const steps: readonly AssemblyStep[] = evaluation.job.kind === 'kit' ? evaluation.design.steps : [];
  const uses = (noun: string, used: readonly boolean[]): string[] =>
    used.includes(true)
      ? [
          numbered(
            noun,
            used.flatMap((is, at) => (is ? [noun === 'sheet' ? loads[at]!.number : at + 1] : [])),
          ),
        ]
      : [];
  const sawn = loads.map((load) => isSawn(evaluation, load));
  const byLoad = loads.map(suppliesOfLoad);
  const byStep = steps.map(({ supplies = [] }) => supplies);
  const items = new Set([...Object.values(SUPPLY), ...byStep.flat()]);
  const rows = [...items].map((item): [string, string] => {
    const needing = (lists: readonly (readonly string[])[]): boolean[] => lists.map((list) => list.includes(item));
    return [item, [...uses('sheet', needing(byLoad)), ...uses('step', needing(byStep))].join('; ')];
  });
  rows.unshift(['A saw, to divide stock that is larger than the bed', uses('sheet', sawn).join()]);
  return rows.filter(([, usedFor]) => usedFor !== '');
}
