import { unplacedFindings } from '../shop/stock/unplaced.ts';
import { laserFindings } from '../shop/checks/laser.ts';
import { costOf, rateFindings } from '../shop/cost/cost.ts';
import { costParams } from '../shop/cost/params.ts';
import { kitOf } from './kit.ts';
import { estimateTime } from '../shop/laser-time/estimate.ts';
import { prepareCuttings } from '../shop/kerf/cuttings.ts';
import { layoutRuleFindings } from '../shop/stock/rules.ts';
import { LIMITS } from '../base/limits.ts';
import { artworkFindings } from '../model/artwork/findings.ts';
import { printingFindings } from '../model/lettering/findings.ts';
import { fontOf } from '../model/lettering/own-font.ts';
import { machineOf } from '../model/machines/machine.ts';
import { shopMaterialOf } from '../model/materials/shop-material.ts';
import { piecesToMake, type Evaluation } from './evaluation.ts';
import type { Job } from '../model/design/job.ts';
import { hasErrors, inUnits, type Finding, type Severity } from '../model/design/finding.ts';
import { infoOf } from '../model/design/kit.ts';
import { Memory } from '../base/reuse.ts';
import { fieldsOf } from './fields.ts';
import { paramsOf, projectValues } from './params.ts';
import type { Project } from './project.ts';
import { printedWords } from './printed-words.ts';
import { aboutTheirOrders } from '../shop/orders/findings.ts';
import { quotesOf } from '../shop/quote/quote.ts';
import { oneSheetOf } from './one-sheet.ts';
import { planSheets } from './plan-sheets.ts';
import { withTabsOf, workOf, type Work } from './work.ts';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

function sizeFaults(work: Work, job: Job): Finding[] {
  const pieces = piecesToMake(work);
  if (pieces <= LIMITS.pieces) return [];
  const message = `This job has ${pieces} pieces, over the limit of ${LIMITS.pieces}.`;
  if (job.kind === 'recut') return [{ severity: 'error', message, remedy: 'Re-cut fewer pieces at a time.' }];
  if (work.orders.length > 0)
    return [{ severity: 'error', message, remedy: 'Divide the orders between several jobs.' }];
  const remedy = 'Make fewer kits or spares at a time, or a smaller kit.';
  return [{ severity: 'error', parameter: costParams.kits.key, message, remedy }];
}

function evaluationOf(project: Project, job: Job): Evaluation {
  const kit = kitOf(project);
  const params = paramsOf(project);
  const values = projectValues(project);
  const machine = machineOf(values);
  const work = workOf(kit, values, job, project.orders);
  const { design, quantities, kits, orders } = work;

  const flat = design.parts.filter((part) => part.kind === 'flat');
  const materials = new Map(
    [...new Set(flat.map((part) => part.material))].map((id) => [id, shopMaterialOf(values, id)]),
  );
  const tooLarge = sizeFaults(work, job);
  const { cuttings: untabbed, faults } = prepareCuttings(tooLarge.length > 0 ? [] : flat, materials, params);
  const { cuttings, findings: tabNotes } = withTabsOf(work, untabbed, job, values);
  const cutShapes = new Map(cuttings.map(({ part, shape }) => [part.name, shape]));
  const planned = planSheets({ project, job, work, cuttings, materials, machine, values });
  const { nestJobs, layout, optimised, changed, findings: layoutFaults } = planned;

  const time = estimateTime({ design, layout, cutShapes, materials }, values);
  const cost = costOf({ design, layout, quantities, kits, params, laserSeconds: time.total }, values, project.units);
  const { quotes, findings: quoteFaults } =
    job.kind === 'kit' ? quotesOf({ cost, design, orders }, values) : { quotes: [], findings: [] };
  const info = { ...infoOf(kit), ...kit.rulesFor?.(values) };
  const fields = fieldsOf(params, values, materials);
  const findings = [
    ...(project.notices ?? []),
    ...design.findings,
    ...(job.kind === 'fit-test' ? [] : artworkFindings(params, values)),
    ...tooLarge,
    ...aboutTheirOrders(faults, orders),
    ...tabNotes,
    ...aboutTheirOrders(
      unplacedFindings(layout, { kit, values, units: project.units, job, parts: design.parts, nestJobs }),
      orders,
    ),
    ...layoutFaults,
    ...layoutRuleFindings(nestJobs, materials),
    ...rateFindings(values),
    ...quoteFaults,
    ...printingFindings(printedWords(info, { design, orders, quotes, materials, machine }), fontOf(values)),
    ...laserFindings(machine, [...materials.values()], flat, fields),
  ]
    .map((found) => inUnits(found, project.units))
    .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));

  return {
    project,
    job,
    kit: info,
    fields,
    materials,
    machine,
    design: { ...design, findings: design.findings.map((found) => inUnits(found, project.units)) },
    quantities,
    cutShapes,
    nestJobs,
    layout,
    optimised,
    changed,
    time,
    cost,
    orders,
    quotes,
    findings,
    canExport: !hasErrors(findings),
  };
}

/** Between two edits the window may also evaluate several variants, to compare their costs. */
const memory = new Memory(8);

/**
 * The one way from a project to its parts, checks, sheets, time and cost. Pure: the same project gives the same result.
 * What an edit did not touch is shared with earlier results, so no part of a result or a project may be changed.
 */
export function evaluate(project: Project, job: Job = { kind: 'kit' }): Evaluation {
  return memory.during(() =>
    job.kind === 'sheet' ? oneSheetOf(evaluationOf(project, { kind: 'kit' }), job) : evaluationOf(project, job),
  );
}
