import { sum } from 'd3-array';
import { Archive } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { plural } from '../../cad/base/units/format.ts';
import type { Job } from '../../cad/model/design/job.ts';
import { formatArea } from '../../cad/shop/stock/describe-saving.ts';
import type { Leftovers } from '../../cad/studies/keep-offcuts.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { changeValues, currentProject } from '../store/project.ts';
import { useAnswer, type Question } from '../worker/use-answer.ts';

/** Shown after a re-cut. It holds on to the project that was exported, since keeping the offcuts changes the layout. */
export function KeepOffcuts({ job }: { readonly job: Job }): ReactNode {
  const [exported] = useState({ project: currentProject(), job });
  const [isKept, setKept] = useState(false);
  const { value } = useAnswer(
    useCallback<Question<Leftovers>>((engine) => engine.leftovers(exported.project, exported.job), [exported]),
  );
  if (!value || value.sheets.length + value.usedUp === 0) return null;
  if (isKept) {
    return (
      <Callout tone="success">
        The offcuts are listed with their materials, and are used first from now on. Keep each sheet whole, and mark its
        far left corner.
      </Callout>
    );
  }
  const area = formatArea(
    sum(value.sheets, (sheet) => sheet.area),
    exported.project.units,
  );
  const keep = (): void => {
    changeValues(value.changes);
    setKept(true);
  };
  return (
    <Callout tone="note">
      <div className="row">
        <p className="grow">
          {value.sheets.length > 0 && `Once this is cut, ${area} is left on ${plural(value.sheets.length, 'sheet')}. `}
          {value.usedUp > 0 && `It uses up ${plural(value.usedUp, 'offcut')} from your list.`}
        </p>
        <Button size="small" icon={Archive} onClick={keep}>
          {value.sheets.length > 0 ? 'Keep as offcuts' : 'Update the list'}
        </Button>
      </div>
    </Callout>
  );
}
