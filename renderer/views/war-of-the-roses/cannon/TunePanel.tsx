import { Check } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { isBuilt } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { formatChance } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { ENERGY_LIMIT } from '../../../../cad/kits/war-of-the-roses/cannon/firing-findings.ts';
import { HOLD_NAMES, HOLDS, usualHolds, type Hold } from '../../../../cad/kits/war-of-the-roses/aiming/tune-choices.ts';
import type { RowReport, Tuning } from '../../../../cad/kits/war-of-the-roses/aiming/tune-project.ts';
import { hasErrors } from '../../../../cad/model/design/finding.ts';
import { formatLength } from '../../../../cad/base/units/format.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { TableCard } from '../../../components/DataTable.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { Progress } from '../../../components/Progress.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { notify } from '../../../store/notices.ts';
import { changeValues } from '../../../store/project.ts';
import { useCalculation } from './calculator.ts';
import { setCannonView, useCannon, useCannonView } from './state.ts';

function LeewayChart({ tuning: { before, after } }: { readonly tuning: Tuning }): ReactNode {
  const widest = Math.max(0.1, ...[...before.rows, ...after.rows].map(({ drawLeeway }) => drawLeeway));
  const bar = (when: 'before' | 'after', { drawLeeway, chance }: RowReport): ReactNode => (
    <dd className={`row cannon-bar-${when}`}>
      <i style={{ width: `${(62 * drawLeeway) / widest}%` }} />
      <span className="small digits">
        <span className="visually-hidden">{when}: </span>
        {chance > 0 ? `${formatLength(drawLeeway)}, ${formatChance(chance)}` : 'out of reach'}
      </span>
    </dd>
  );
  const key = (
    <>
      <span className="row small cannon-bar-before">
        <i /> Before
      </span>
      <span className="row small cannon-bar-after">
        <i /> After
      </span>
    </>
  );
  return (
    <Card title="Leeway in draw, and hits" actions={key}>
      <dl className="cannon-bars">
        {after.rows.map((report, index) => (
          <div key={report.row}>
            <dt className="muted">Row {report.row}</dt>
            {bar('before', before.rows[index] ?? report)}
            {bar('after', report)}
          </div>
        ))}
      </dl>
    </Card>
  );
}

function HoldChoices({ holds }: { readonly holds: readonly Hold[] }): ReactNode {
  const { drawnBy } = useCannon().setup.geometry;
  const toggle = (hold: Hold): void =>
    setCannonView({ holds: HOLDS.filter((one) => holds.includes(one) !== (one === hold)) });
  return (
    <fieldset className="cannon-holds">
      <legend className="eyebrow">Keep what I have</legend>
      {HOLDS.filter((hold) => hold !== 'plunger' || drawnBy !== 'notch').map((hold) => (
        <label key={hold} className="row">
          <input type="checkbox" checked={holds.includes(hold)} onChange={() => toggle(hold)} />
          <span className="cannon-sentence">{HOLD_NAMES[hold]}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function TunePanel(): ReactNode {
  const { project } = useEvaluation();
  const { get, house } = useCannon();
  const chosen = useCannonView((state) => state.holds);
  const holds = useMemo(() => chosen ?? usualHolds(get), [chosen, get]);
  const { value, failure, fresh } = useCalculation(
    useCallback((calculator) => calculator.tune(project, { holds, house }), [project, holds, house]),
  );
  // An answer to an earlier question would pass for the new one.
  const tuning = fresh ? value : undefined;
  const compared = tuning && !isBuilt(get) && !hasErrors(tuning.findings) ? tuning : undefined;
  const improves = tuning !== undefined && Object.keys(tuning.changes).length > 0;
  const apply = (): void => {
    if (tuning) changeValues(tuning.changes);
    notify('The cannon is tuned, and its parts have changed.');
  };
  return (
    <div className="cannon-panel cannon-tune" aria-busy={!fresh}>
      <Card title="The most forgiving cannon for this board">
        <p className="muted">
          Of the springs, plungers and draw stops that cover the enemy's half and stay under {ENERGY_LIMIT} J, the one
          that forgives a hasty shot best. The ball stays as it is.
        </p>
        {!isBuilt(get) && <HoldChoices holds={holds} />}
        {!fresh && <Progress label="Tuning" />}
        {fresh && failure !== undefined && <Callout tone="error">{failure}</Callout>}
        {compared && !improves && <Callout tone="success">This cannon is as forgiving as any that was tried.</Callout>}
        {tuning && <FindingsList findings={tuning.findings} />}
        <Button variant="primary" icon={Check} disabled={!improves} onClick={apply}>
          Apply the tuning
        </Button>
      </Card>
      {compared && <TableCard table={compared.table} />}
      {compared && <LeewayChart tuning={compared} />}
    </div>
  );
}
