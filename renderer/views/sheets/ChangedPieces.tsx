import type { ReactNode } from 'react';
import { plural } from '../../../cad/base/units/format.ts';
import { changesByFit } from '../../../cad/shop/record/findings.ts';
import { reviseBuild } from '../../actions/build.ts';
import { attempt } from '../../actions/commands.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { useEvaluation } from '../../store/evaluation.ts';

const FITS = { misfit: 'and will not fit', nearly: 'and will be a little tight or loose', fits: 'but will still fit' };

/** The pieces that an edit has changed since they were cut. */
export function ChangedPieces(): ReactNode {
  const { changed, design } = useEvaluation();
  return changesByFit(changed, design).map(({ fit, parts, severity, message }) => (
    <Callout key={fit} tone={severity}>
      <div className="row">
        <details className="grow">
          <summary>
            {plural(parts.length, 'part')} changed since being cut, {FITS[fit]}
          </summary>
          <p>{message}</p>
        </details>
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
