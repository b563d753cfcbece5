import { sameData } from '../../cad/base/plain-data.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { jobsOnSeveralSheets } from '../../cad/shop/stock/fewer-sheets.ts';
import type { NestJob, SavedLayout } from '../../cad/shop/stock/types.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { noteFoundLayouts } from '../store/project.ts';
import { connectTo, type Connection } from '../worker/connection.ts';
import type { SheetSearcher } from './fewer-sheets.worker.ts';
import { useOptimiser } from './optimiser.ts';

/** Edits that come closer together than this start no search. */
const PAUSE_MS = 300;

/** The last answer for each material, so that an edit which leaves its pieces alone starts no search. */
const answers = new Map<string, { job: NestJob; layout: SavedLayout | undefined }>();
let searcher: Connection<SheetSearcher> | undefined;

async function answerFor(job: NestJob, signal: AbortSignal): Promise<SavedLayout | undefined> {
  const known = answers.get(job.material);
  if (known && sameData(known.job, job)) return known.layout;
  const { ask, stop } = (searcher ??= connectTo<SheetSearcher>(
    new Worker(new URL('./fewer-sheets.worker.ts', import.meta.url), { type: 'module' }),
    () => (searcher = undefined),
  ));
  const cancel = (): void => stop('The project has changed.');
  signal.addEventListener('abort', cancel);
  const layout = await ask((api) => api.findFewerSheets(job)).finally(() =>
    signal.removeEventListener('abort', cancel),
  );
  answers.set(job.material, { job, layout });
  return layout;
}

async function search({ nestJobs, layout }: Evaluation, signal: AbortSignal): Promise<void> {
  const found: SavedLayout[] = [];
  for (const job of jobsOnSeveralSheets(nestJobs, layout)) {
    const answer = await answerFor(job, signal);
    if (signal.aborted) return;
    if (answer) found.push(answer);
  }
  noteFoundLayouts(found);
}

/** Looks for a sheet to save whenever the project is at rest, in a worker that the next edit stops. */
export function keepSavingSheets(): void {
  let searched: Evaluation | undefined;
  let stop = new AbortController();
  const follow = (): void => {
    const { latest, busy, failure } = useEvaluations.getState();
    const isAtRest = !busy && !failure && latest?.canExport && useOptimiser.getState().progress === undefined;
    const evaluation = isAtRest ? latest : undefined;
    if (evaluation === searched) return;
    searched = evaluation;
    stop.abort();
    const { signal } = (stop = new AbortController());
    if (!evaluation) return;
    // A search that is stopped, or fails, leaves the quick layout. An export searches for itself.
    const timer = setTimeout(() => void search(evaluation, signal).catch(() => undefined), PAUSE_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  };
  useEvaluations.subscribe(follow);
  useOptimiser.subscribe(follow);
}
