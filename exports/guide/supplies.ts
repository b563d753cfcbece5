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
  const byLoad = loads.map(suppliesOfLoad);
  const byStep = steps.map(({ supplies = [] }) => supplies);
  const items = new Set([...Object.values(SUPPLY), ...byStep.flat()]);
  const rows = [...items].map((item): [string, string] => {
    const needing = (lists: readonly (readonly string[])[]): boolean[] => lists.map((list) => list.includes(item));
    return [item, [...uses('sheet', needing(byLoad)), ...uses('step', needing(byStep))].join('; ')];
  });
  return rows.filter(([, usedFor]) => usedFor !== '');
}

const FASTENERS = /\b(?:bolt|screw|nut)s?\b/i;

/** The tools that follow from the sheets, the parts and the steps, each with what it is for. */
export function toolsOf(evaluation: Evaluation, loads: readonly Load[]): [tool: string, usedFor: string][] {
  const { design, job, cutShapes } = evaluation;
  const { steps, hardware } = job.kind === 'kit' ? design : { steps: [], hardware: [] };
  const where = (noun: string, numbers: readonly number[]): string =>
    numbers.length > 0 ? numbered(noun, numbers) : '';
  const sheets = (needs: (load: Load) => boolean): string =>
    where(
      'sheet',
      loads.filter(needs).map(({ number }) => number),
    );
  const using = (...supplies: string[]): string =>
    where(
      'step',
      steps.flatMap((step, at) => (step.supplies?.some((each) => supplies.includes(each)) ? [at + 1] : [])),
    );
  const made = (process: string): string =>
    design.parts.some((part) => part.kind === 'solid' && part.process === process) ? `the ${process} parts` : '';
  const rows: [string, string][] = [
    ['Calipers', loads.length > 0 ? 'measuring each sheet' : ''],
    ['A saw, to divide stock that is larger than the bed', sheets((load) => isSawn(evaluation, load))],
    [
      'A craft knife, for holding tabs',
      sheets(({ sheet }) => sheet.placements.some(({ part }) => cutShapes.get(part)?.tabs)),
    ],
    ['A 3D printer', made('printed')],
    ['A metal lathe', made('turned')],
    [
      'A screwdriver or hex key, and pliers',
      hardware.some(({ name }) => FASTENERS.test(name)) ? 'the bolts and screws' : '',
    ],
    ['Clamps, weights or rubber bands, and a damp cloth', using(SUPPLY.glue)],
    ['A brush or a rag', using(SUPPLY.paint, SUPPLY.stain)],
  ];
  return rows.filter(([, usedFor]) => usedFor !== '');
}
