import { Suspense, useMemo, type ReactNode } from 'react';
import { Progress } from '../components/Progress.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { useEvaluation } from '../store/evaluation.ts';
import { showView, useView } from '../store/view.ts';
import { currentView, viewsFor } from '../views/registry.ts';
import { AfterEditing } from './AfterEditing.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { FindingsPanel } from './FindingsPanel.tsx';
import { PartsList } from './PartsList.tsx';

const loading = (
  <div className="stage-loading">
    <Progress label="Loading the view" />
  </div>
);

/** The tabs, the parts list, the chosen view and the findings under it. */
export function Stage(): ReactNode {
  const evaluation = useEvaluation();
  const views = viewsFor(evaluation);
  const view = currentView(
    views,
    useView((state) => state.id),
  );
  // The same element each time, so that a view is drawn again only for what it reads.
  const content = useMemo(() => <view.Component />, [view]);
  return (
    <main className="stage">
      <Tabs label="Views" items={views} value={view.id} onChange={showView} />
      {!view.wide && <PartsList />}
      <div className="stage-view" role="tabpanel" aria-label={view.label}>
        <ErrorBoundary key={`${evaluation.kit.id}/${view.id}`}>
          <Suspense fallback={loading}>
            <AfterEditing stalls={view.stalls}>{content}</AfterEditing>
          </Suspense>
        </ErrorBoundary>
      </div>
      <FindingsPanel />
    </main>
  );
}
