import { Shrink, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSaving } from '../../cad/shop/stock/describe-saving.ts';
import { totalSaving } from '../../cad/shop/stock/improvement.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { formatDuration, plural } from '../../cad/base/units/format.ts';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { useEvaluation, useEvaluations } from '../store/evaluation.ts';
import { useProject } from '../store/project.ts';
import { optimise, stopOptimising, useOptimiser } from './optimiser.ts';
import { currencyOfSheets } from '../../cad/shop/cost/totals.ts';
import './OptimisePanel.css';

const DURATIONS = [10, 30, 120, 600];

/** Which layout is in use, when no search has just said so. */
function describeLayout({ project, nestJobs, optimised, materials, layout }: Evaluation): string {
  if (layout.sheets.every(({ cut }) => cut)) return 'Nothing is left to lay out.';
  if (nestJobs.some(({ earlier, material }) => earlier?.wasExported && !optimised.includes(material)))
    return 'Laid out as exported. Tick off what is cut before you optimise.';
  if (nestJobs.some(({ found, material }) => found && !optimised.includes(material)))
    return 'Packed closer, to save a sheet. Optimising may save more.';
  const lapsed = nestJobs
    .filter(
      ({ material }) => !optimised.includes(material) && project.layouts.some((saved) => saved.material === material),
    )
    .map(({ material }) => materials.get(material)?.name ?? material);
  if (lapsed.length > 0) {
    const which = lapsed.length === 1 ? lapsed[0] : plural(lapsed.length, 'material');
    return `A change has brought back the quick layout${optimised.length > 0 ? ` for ${which}` : ''}.`;
  }
  if (optimised.length > 0) return 'This layout is optimised, and is kept with the project.';
  return 'This is the quick layout. Optimising may save material.';
}

export function OptimisePanel(): ReactNode {
  const evaluation = useEvaluation();
  const project = useProject((state) => state.project);
  const { seconds, progress, outcome } = useOptimiser();
  const isRunning = progress !== undefined;
  // Only the newest evaluation has the jobs of the project as it stands.
  const jobs = useEvaluations(({ busy, failure, latest }) => (busy || failure ? undefined : latest?.nestJobs));

  const savings = outcome?.project === project ? outcome.savings : undefined;
  const hasSaved = savings !== undefined && savings.size > 0;
  let status = describeLayout(evaluation);
  if (hasSaved)
    status = `${describeSaving(totalSaving(savings.values()), currencyOfSheets(evaluation.cost), project.units)}.`;
  else if (isRunning) status = 'Looking for a better layout…';
  else if (savings) status = 'No better layout was found.';

  return (
    <section className="optimise row" aria-label="Optimise the layout">
      <Button
        className="optimise-button"
        icon={isRunning ? Square : Shrink}
        aria-disabled={!isRunning && !jobs?.length}
        onClick={() => (isRunning ? stopOptimising() : jobs?.length && void optimise(jobs))}
      >
        {isRunning ? 'Stop' : 'Optimise'}
      </Button>
      <div className="optimise-time">
        {isRunning ? (
          <Progress label="Optimising" share={progress} />
        ) : (
          <select
            aria-label="Time to optimise for"
            value={seconds}
            onChange={({ target }) => useOptimiser.setState({ seconds: Number(target.value) })}
          >
            {DURATIONS.map((duration) => (
              <option key={duration} value={duration}>
                for {formatDuration(duration)}
              </option>
            ))}
          </select>
        )}
      </div>
      <p className={`grow digits ${hasSaved ? 'optimise-saving' : 'muted'}`} role="status" aria-busy={isRunning}>
        {status}
      </p>
    </section>
  );
}
