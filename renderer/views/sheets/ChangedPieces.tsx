import type { ReactNode } from 'react';
import { changesByFit } from '../../../cad/shop/record/findings.ts';
import { reviseBuild } from '../../actions/build.ts';
import { attempt } from '../../actions/commands.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { useEvaluation } from '../../store/evaluation.ts';

/** The pieces that an edit has changed since they were cut. */
export function ChangedPieces(): ReactNode {
  const { changed, design } = useEvaluation();
  return changesByFit(changed, design).map(({ parts, severity, message }) => (
    <Callout key={message} tone={severity}>
      <div className="row">
        <p className="grow">{message}</p>
        <Button
          size="small"
          onClick={() => attempt(() => reviseBuild((project) => (engine) => engine.cutChangedAgain(project, parts)))}
        >
          Cut again
        </Button>
      </div>
    </Callout>
  ));
}
