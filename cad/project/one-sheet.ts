import { InputError } from '../base/input-error.ts';
import { quoted } from '../base/text/suggest.ts';
import { formatSize } from '../base/units/format.ts';
import { combineDesigns, type Design } from '../model/design/design.ts';
import { hasErrors, type Finding } from '../model/design/finding.ts';
import type { SheetJob } from '../model/design/job.ts';
import { keepingLetters, partsNamed, withLabelsWhole } from '../model/design/part-names.ts';
import { shopMaterialOf } from '../model/materials/shop-material.ts';
import { laserFindings } from '../shop/checks/laser.ts';
import { costOf } from '../shop/cost/cost.ts';
import { estimateTime } from '../shop/laser-time/estimate.ts';
import { recordedContents } from '../shop/record/drawing.ts';
import { numbered } from '../shop/stock/numbers.ts';
import type { Layout, Purchase, Sheet } from '../shop/stock/types.ts';
import { orderVisits } from '../shop/toolpaths/order.ts';
import { contentsOf, homeOf, pieceNames, planPasses } from '../shop/toolpaths/passes.ts';
import type { Evaluation } from './evaluation.ts';
import { paramsOf, projectValues } from './params.ts';

export function noSuchSheet(number: number, { sheets }: Layout): InputError {
  const numbers = sheets.map((sheet) => sheet.number!);
  return new InputError(
    `There is no sheet ${number}. This project has ${numbers.length > 0 ? numbered('sheet', numbers) : 'none'}.`,
  );
}

/** The placements that these stand for: any name of a part, and after it `/3` for the third of them on the sheet. */
export function piecesNamed(
  design: Design,
  sheet: Pick<Sheet, 'placements' | 'number'>,
  typed: readonly string[],
): number[] {
  const entries = typed.map((text) => {
    const [, part = text, turn] = /^(.*?)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    return { part, ...(turn !== undefined && { turn: Number(turn) }) };
  });
  const found = withLabelsWhole(design, entries).flatMap(({ part, turn }) => {
    const names = sheet.placements.some((piece) => piece.part === part) ? [part] : partsNamed(design, part);
    const all = sheet.placements.flatMap((piece, at) => (names.includes(piece.part) ? [at] : []));
    const chosen = turn === undefined ? all : all.filter((_, at) => at + 1 === turn);
    if (chosen.length > 0) return chosen;
    throw new InputError(
      `Sheet ${sheet.number} has ${all.length > 0 ? `only ${all.length} of` : 'no'} ${quoted(part)}.`,
    );
  });
  return [...new Set(found)].toSorted((a, b) => a - b);
}

function piecesFrom(kit: Evaluation, sheet: Sheet, from: readonly string[]): number[] {
  const names = pieceNames(sheet);
  const front = planPasses(kit, sheet).find(({ key }) => key === 'front')!;
  const inTurn = orderVisits(front.pieces, homeOf(sheet))
    .filter(({ operation }) => operation === 'cutOuter')
    .map(({ piece = '' }) => names.indexOf(piece));
  const starts = piecesNamed(kit.design, sheet, from);
  const done = inTurn.slice(
    0,
    Math.max(
      0,
      inTurn.findIndex((at) => starts.includes(at)),
    ),
  );
  return [...names.keys()].filter((at) => !done.includes(at));
}

function asPlanned({ layout }: Evaluation, number: number): [Sheet, Purchase] {
  const sheet = layout.sheets.find((each) => each.number === number);
  if (!sheet) throw noSuchSheet(number, layout);
  return [sheet, layout.purchases[sheet.purchase]!];
}

/** The sheet in the laser is the one that was exported. It is run with today's power and speed, which may be the cure. */
export function asInLaser(kit: Evaluation, number: number): [Sheet, Purchase] {
  const { project, machine } = kit;
  const record = project.build?.sheets.find((sheet) => sheet.number === number);
  if (!record) return asPlanned(kit, number);
  const contents = recordedContents(record);
  const { id, thickness, kerf, kerfY } = contents.material;
  const material = { ...shopMaterialOf(projectValues(project), id), thickness, kerf, kerfY };
  return [{ ...record.plan, number, purchase: 0, recorded: { ...contents, material, machine } }, record.stock];
}

function sheetFor(kit: Evaluation, { number, only, from, extraPass = false }: SheetJob): [Sheet, Purchase] {
  const isRerun = only !== undefined || from !== undefined || extraPass;
  const [whole, stock] = isRerun ? asInLaser(kit, number) : asPlanned(kit, number);
  if (!isRerun) return [{ ...whole, purchase: 0 }, stock];
  const { cut: _, ...sheet } = { ...whole, purchase: 0 };
  if (only && from !== undefined)
    throw new InputError('Name the pieces to run again, or the one to start from, but not both.');
  let pieces = [...sheet.placements.keys()];
  if (only) pieces = piecesNamed(kit.design, sheet, only);
  if (from !== undefined) pieces = piecesFrom(kit, sheet, from);
  const contents = contentsOf(kit, sheet);
  const material = { ...contents.material, ...(extraPass && { cutPasses: 1 }) };
  const recorded = { ...contents, material, machine: kit.machine };
  return [
    { ...sheet, recorded, rerun: { pieces, cutsOnly: extraPass } },
    { ...stock, price: 0, owned: true },
  ];
}

function rerunFaults({ machine, project }: Evaluation, sheet: Sheet): Finding[] {
  const { recorded, rerun, width, height } = sheet;
  if (!recorded || !rerun) return [];
  const faults = laserFindings(machine, [recorded.material], recorded.parts);
  if (width <= machine.bed.width + 1e-3 && height <= machine.bed.height + 1e-3) return faults;
  const message = `Sheet ${sheet.number} is ${formatSize(sheet, project.units)}, which is larger than this laser’s bed.`;
  return [{ severity: 'error', message, remedy: 'Choose the laser that it was exported for.' }, ...faults];
}

/** The kit's evaluation, narrowed to one sheet. */
export function oneSheetOf(kit: Evaluation, job: SheetJob): Evaluation {
  if (!kit.canExport) return { ...kit, job };
  const { project } = kit;
  const [sheet, stock] = sheetFor(kit, job);
  const quantities = new Map<string, number>();
  for (const [at, { part }] of sheet.placements.entries()) {
    if (sheet.rerun?.pieces.includes(at) ?? true) quantities.set(part, (quantities.get(part) ?? 0) + 1);
  }
  const design = combineDesigns({
    parts: keepingLetters(kit.design, ({ name }) => quantities.has(name)),
    instances: kit.design.instances.filter(({ part }) => quantities.has(part)),
  });
  const layout = { purchases: [stock], sheets: [sheet], unplaced: [] };
  const values = projectValues(project);
  const time = estimateTime({ ...kit, layout }, values);
  const costed = { design, layout, quantities, kits: 1, params: paramsOf(project), laserSeconds: time.total };
  const findings = sheet.rerun ? rerunFaults(kit, sheet) : kit.findings;
  const narrowed = { job, design, quantities, layout, time, cost: costOf(costed, values, project.units), findings };
  return { ...kit, ...narrowed, nestJobs: [], orders: [], quotes: [], canExport: !hasErrors(findings) };
}
