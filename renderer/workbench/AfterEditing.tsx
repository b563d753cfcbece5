import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { ShownEvaluation, useEvaluation, useEvaluations } from '../store/evaluation.ts';

const PAUSE_MS = 500;

interface AfterEditingProps {
  readonly stalls: (() => boolean) | undefined;
  readonly children: ReactNode;
}

/** Where a view stalls the window as it draws, shows it a new evaluation only once the user pauses. */
export function AfterEditing({ stalls, children }: AfterEditingProps): ReactNode {
  const evaluation = useEvaluation();
  const [shown, setShown] = useState(evaluation);
  const behind = shown !== evaluation && stalls?.() === true;
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setInterval(() => {
      if (!useEvaluations.getState().busy && !document.querySelector('.slider:active')) setShown(evaluation);
    }, PAUSE_MS);
    return () => clearInterval(timer);
  }, [behind, evaluation]);
  useLayoutEffect(() => {
    useEvaluations.setState({ viewBehind: behind });
    return () => useEvaluations.setState({ viewBehind: false });
  }, [behind]);
  return <ShownEvaluation value={behind ? shown : evaluation}>{children}</ShownEvaluation>;
}
