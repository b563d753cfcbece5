import { sum } from 'd3-array';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { evaluate } from '../cad/project/evaluate.ts';
import { scale } from '../cad/base/geometry/transform.ts';
import { KITS, newProject } from '../cad/kits/index.ts';
import { layOut } from '../cad/shop/stock/lay-out.ts';
import { spentArea } from '../cad/shop/stock/material-layout.ts';
import { placedParts } from '../cad/shop/stock/placed.ts';
import type { NestJob, SavedLayout } from '../cad/shop/stock/types.ts';
import { sharedCutsSaving } from '../cad/studies/shared-cuts.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { optimiseInWorkers } from '../platform/optimise.ts';
import { medianTime, type Measurement } from './measure.ts';

const OPTIMISE_SECONDS = 10;
const SHEETS = [
  [300, 300],
  [600, 400],
] as const;

function piecesIn(jobs: readonly NestJob[]): number {
  return sum(
    jobs.flatMap(({ items }) => items),
    ({ count }) => count,
  );
}

/** Enough copies of the jobs to make at least `pieces`. */
function multiplied(jobs: readonly NestJob[], pieces: number): NestJob[] {
  const copies = Math.ceil(pieces / piecesIn(jobs));
  return jobs.map((job) => ({ ...job, items: job.items.map((item) => ({ ...item, count: item.count * copies })) }));
}

/** Each piece a little different from every other, so that nothing can be worked out once for many. */
function allDifferent(jobs: readonly NestJob[]): NestJob[] {
  return jobs.map((job) => ({
    ...job,
    items: job.items.flatMap(({ part, outline, count }) =>
      Array.from({ length: count }, (_, i) => ({
        part: `${part}-${i}`,
        outline: scale(outline, 1 - i / 2000),
        count: 1,
      })),
    ),
  }));
}

function peakMegabytes(jobs: readonly NestJob[]): number {
  const script = fileURLToPath(new URL('./nest-memory.ts', import.meta.url));
  return Number(execFileSync(process.execPath, ['--import', 'tsx', script], { input: JSON.stringify(jobs) }));
}

async function quickLayouts(): Promise<Measurement[]> {
  const kit = evaluate(newProject()).nestJobs;
  const thousand = multiplied(kit, 1000);
  const different = allDifferent(thousand);
  const timed = async (jobs: readonly NestJob[], what: string, atMost?: number): Promise<Measurement> => ({
    name: `Quick layout and its check, ${piecesIn(jobs)} ${what}`,
    value: await medianTime(() => layOut(jobs, []), 11, 2),
    unit: 'ms',
    ...(atMost !== undefined && { target: { atMost } }),
  });
  return [
    await timed(kit, 'pieces of the default kit', 20),
    await timed(thousand, 'pieces', 500),
    await timed(different, 'pieces, all different', 500),
    await timed(multiplied(kit, 9000), 'pieces'),
    {
      name: `Peak memory of a process that lays out ${piecesIn(different)} different pieces`,
      value: peakMegabytes(different),
      unit: 'MB',
      target: { atMost: 500 },
    },
  ];
}

/** Material is the stock bought, less the clear end of each material's last sheet. */
async function savingsOf(name: string, project: Project): Promise<Measurement[]> {
  const { nestJobs: plain, canExport } = evaluate(project);
  if (!canExport) throw new Error(`${name} cannot be made.`);
  const free = evaluate(withChanges(project, { 'layout.fillHoles': true, 'layout.mirror': true })).nestJobs;
  const saved = await optimiseInWorkers(free, [], { seconds: OPTIMISE_SECONDS });
  const totals = (jobs: readonly NestJob[], layouts: readonly SavedLayout[]): { area: number; price: number } => {
    const laid = jobs.map((job) => ({ layout: layOut([job], layouts).layout, placed: placedParts(job) }));
    return {
      area: sum(laid, ({ layout, placed }) => spentArea(layout, placed)),
      price: sum(
        laid.flatMap(({ layout }) => layout.purchases),
        ({ price }) => price,
      ),
    };
  };
  const [quick, optimised] = [totals(plain, []), totals(free, saved)];
  const saving = (key: 'area' | 'price'): number => 100 * (1 - optimised[key] / quick[key]);
  return [
    { name: `${name}: material saved in ${OPTIMISE_SECONDS} s`, value: saving('area'), unit: '%' },
    { name: `${name}: price of sheets saved`, value: saving('price'), unit: '%', target: { atLeast: 0 } },
  ];
}

/** The kit and its box, with every material sold in one size. */
function boxedOn(kit: string, width: number, height: number): Project {
  const boxed = withChanges(newProject(kit), { 'box.style': 'lift-off' });
  const stock = [...evaluate(boxed).materials.keys()].map(
    (id) => [`materials.${id}.stock`, [{ width, height }]] as const,
  );
  let project = withChanges(boxed, Object.fromEntries(stock));
  // Small sheets call for the one-click fixes that a user would take.
  for (let tries = 0; tries < 4; tries++) {
    const fix = evaluate(project).findings.find(({ severity, fix }) => severity === 'error' && fix)?.fix;
    if (fix) project = withChanges(project, fix.changes);
  }
  return project;
}

function sharedCuts(): Measurement[] {
  return KITS.flatMap(({ id, name }) => {
    const { apart, shared } = sharedCutsSaving(newProject(id));
    return [
      { name: `${name}: outline saved by shared cuts`, value: 100 * (1 - shared.length / apart.length), unit: '%' },
      { name: `${name}: laser time saved by them`, value: 100 * (1 - shared.seconds / apart.seconds), unit: '%' },
    ];
  });
}

export default async function measureNesting(): Promise<Measurement[]> {
  const measurements = [...(await quickLayouts()), ...sharedCuts()];
  for (const { id, name } of KITS) {
    for (const [width, height] of SHEETS) {
      measurements.push(...(await savingsOf(`${name}, boxed, on ${width} x ${height} mm`, boxedOn(id, width, height))));
    }
  }
  return measurements;
}
