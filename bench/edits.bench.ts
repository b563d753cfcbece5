import { Memory } from '../cad/base/reuse.ts';
import { evaluate as evaluateCopy, listKits, newProject } from '../cad/index.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { median, type Measurement } from './measure.ts';
import { afterEdit, ordinaryEdits } from './ordinary-edits.ts';

const [WARM_UPS, ROUNDS] = [2, 3];
const LONGEST_EDIT = 16;

function timeOf(work: () => { readonly canExport: boolean }): number {
  const start = performance.now();
  if (!work().canExport) throw new Error('An edit gave a design that cannot be made, which is quick to evaluate.');
  return performance.now() - start;
}

/** Each edited project is evaluated as the window does it, and then afresh, so both meet the same machine. */
function measureKit(id: string, name: string): Measurement[] {
  const edits = ordinaryEdits(id);
  const samples = edits.map(() => ({ edited: [] as number[], fresh: [] as number[], copied: [] as number[] }));
  const library = new Memory(8);
  let project: Project = newProject(id);
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    edits.forEach((edit, index) => {
      project = afterEdit(project, edit);
      const edited = timeOf(() => evaluate(project));
      const fresh = timeOf(() => new Memory(1).during(() => evaluate(project)));
      const copied = timeOf(() => library.during(() => evaluateCopy(project)));
      if (round < 0) return;
      samples[index]!.edited.push(edited);
      samples[index]!.fresh.push(fresh);
      samples[index]!.copied.push(copied);
    });
  }
  const overAll = (kind: 'edited' | 'fresh' | 'copied'): number => median(samples.flatMap((sample) => sample[kind]));
  const each = edits.map(([key], index) => ({ key, value: median(samples[index]!.edited) }));
  const slowest = each.reduce((most, edit) => (edit.value > most.value ? edit : most));
  const listed = process.env.SIEGEWORKS_DEBUG ? each : [];
  return [
    { name: `${name}: a fresh evaluation`, value: overAll('fresh'), unit: 'ms' },
    {
      name: `${name}: an edit`,
      value: overAll('edited'),
      unit: 'ms',
      target: { atMost: LONGEST_EDIT },
    },
    {
      name: `${name}: an edit, as a share of a fresh evaluation`,
      value: overAll('edited') / overAll('fresh'),
      unit: '',
    },
    { name: `${name}: an edit through the library, which copies the result`, value: overAll('copied'), unit: 'ms' },
    { name: `${name}: the slowest edit, ${slowest.key}`, value: slowest.value, unit: 'ms' },
    ...listed.map(({ key, value }) => ({ name: `  ${key}`, value, unit: 'ms' })),
  ];
}

/** Such a laser shares cuts and fills holes. It has a CO₂ tube here, since a diode cannot cut every kit's sheets. */
function measureOnGcode(id: string, name: string): Measurement {
  let project = withChanges(newProject(id), { 'machine.profile': 'grbl', 'machine.source': 'co2' });
  const rounds = Array.from({ length: WARM_UPS + ROUNDS }, () =>
    ordinaryEdits(id).map((edit) => {
      project = afterEdit(project, edit);
      return timeOf(() => evaluate(project));
    }),
  );
  const value = median(rounds.slice(WARM_UPS).flat());
  return { name: `${name}: an edit, on a G-code laser`, value, unit: 'ms', target: { atMost: LONGEST_EDIT } };
}

export default async function measure(): Promise<Measurement[]> {
  return listKits().flatMap(({ id, name }) => [...measureKit(id, name), measureOnGcode(id, name)]);
}
