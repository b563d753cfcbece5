import type { Values } from '../base/params/types.ts';
import type { Job } from '../model/design/job.ts';
import type { Machine } from '../model/machines/machine.ts';
import type { ShopMaterial } from '../model/materials/shop-material.ts';
import { layoutParams } from '../model/materials/spacing.ts';
import { pricedForPacks } from '../shop/cost/packs.ts';
import type { Cutting } from '../shop/kerf/cuttings.ts';
import { changedParts, differencesFrom } from '../shop/record/changed-parts.ts';
import { changeFindings, surplusFindings } from '../shop/record/findings.ts';
import { inGluingOrder } from '../shop/record/glue-order.ts';
import { progressOf, withCutSheets, withEarlier } from '../shop/record/progress.ts';
import { freeOffcuts } from '../shop/record/shelf.ts';
import { rearrangedFindings } from '../shop/record/trays.ts';
import type { ChangedPart } from '../shop/record/types.ts';
import { withFound } from '../shop/stock/fewer-sheets.ts';
import { nestJobOf } from '../shop/stock/jobs.ts';
import { layOut } from '../shop/stock/lay-out.ts';
import { withLayoutRules } from '../shop/stock/rules.ts';
import type { LayoutResult, NestJob } from '../shop/stock/types.ts';
import type { Project } from './project.ts';
import type { Work } from './work.ts';

interface Planning {
  readonly project: Project;
  readonly job: Job;
  readonly work: Work;
  readonly cuttings: readonly Cutting[];
  readonly materials: ReadonlyMap<string, ShopMaterial>;
  readonly machine: Machine;
  readonly values: Values;
}

interface SheetsPlanned extends LayoutResult {
  readonly nestJobs: readonly NestJob[];
  readonly changed: readonly ChangedPart[];
}

function nestJobsOf(
  { job, cuttings, machine, values }: Planning,
  materials: readonly ShopMaterial[],
  quantities: ReadonlyMap<string, number>,
): NestJob[] {
  return (
    materials
      .map((material) => nestJobOf(material, cuttings, quantities, machine, job))
      .filter(({ items }) => items.length > 0)
      // A fit test's pieces are measured, so each keeps a cut of its own.
      .map((nestJob) =>
        job.kind === 'fit-test' ? nestJob : pricedForPacks(withLayoutRules(nestJob, cuttings, values)),
      )
  );
}

/** A re-cut or a test is laid out by itself, and keeps off the offcuts that the kit's sheets are waiting for. */
function planAside(planning: Planning): SheetsPlanned {
  const { project, work } = planning;
  const materials = [...planning.materials.values()].map((material) => {
    const sheets = project.build?.sheets.filter(({ plan }) => plan.material === material.id) ?? [];
    return { ...material, offcuts: freeOffcuts(material.offcuts, sheets) };
  });
  const nestJobs = nestJobsOf(planning, materials, work.quantities);
  return { ...layOut(nestJobs, project.layouts), nestJobs, changed: [] };
}

/** The kit's sheets: those that are cut, as they were, and the rest round them. */
export function planSheets(planning: Planning): SheetsPlanned {
  if (planning.job.kind !== 'kit') return planAside(planning);
  const { project, materials } = planning;
  const { design, quantities, assemblies } = planning.work;
  const sheets = project.build?.sheets ?? [];
  const differenceOf = differencesFrom(design, materials);
  const progress = progressOf(sheets, quantities, differenceOf);
  const nestJobs = nestJobsOf(planning, [...materials.values()], progress.left).map((nestJob) =>
    withFound(withEarlier(nestJob, sheets, project.layouts), project.found),
  );
  const { layout, optimised, findings } = layOut(nestJobs, project.layouts);
  const changed = changedParts({ ...progress, sheets, assemblies, materials, differenceOf });
  // A design that could not be built has no parts, which does not make those that were cut needless.
  const surplus = design.parts.length > 0 ? surplusFindings(progress.cut, sheets, design) : [];
  return {
    nestJobs,
    layout: withCutSheets(
      planning.values.get(layoutParams.refine) ? inGluingOrder(layout, design) : layout,
      progress.cut,
    ),
    optimised,
    changed,
    findings: [
      ...findings,
      ...rearrangedFindings(sheets, changed, design),
      ...changeFindings(changed, design),
      ...surplus,
    ],
  };
}
