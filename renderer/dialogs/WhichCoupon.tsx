import type { ReactNode } from 'react';
import { machineIdIn } from '../../cad/model/machines/identity.ts';
import type { Project } from '../../cad/project/project.ts';
import { hasReadings, readFitRecord } from '../../cad/shop/coupon/record.ts';
import type { FitQuestions } from '../../cad/studies/apply-fit-test.ts';
import { laserName } from '../../cad/studies/workshop/workshop.ts';
import { chooseLaser } from '../actions/workshop.ts';
import { Button } from '../components/Button.tsx';
import { Callout } from '../components/Callout.tsx';
import { useWorkshop } from '../store/workshop.ts';

interface WhichCouponProps {
  readonly project: Project;
  readonly last: FitQuestions['lastCoupon'];
  readonly isNew: boolean;
  readonly onChange: (isNew: boolean) => void;
}

/** Results mean something only beside the coupon that they were read from, and for the laser that cut it. */
export function WhichCoupon({ project, last, isNew, onChange }: WhichCouponProps): ReactNode {
  const lasers = useWorkshop((workshop) => workshop.lasers);
  const waiting = Object.values(lasers)
    .flatMap((settings) =>
      Object.entries(settings).flatMap(([key, value]) => (key.endsWith('.fitTest') && readFitRecord(value)) || []),
    )
    .find((record) => !hasReadings(record) && record.laser in lasers && record.laser !== machineIdIn(project.values));
  return (
    <>
      {waiting && last !== 'drawn' && (
        <Callout tone="warning">
          <p>The coupon that is waiting for its results was exported for {laserName(waiting.laser)}.</p>
          <Button size="small" onClick={() => chooseLaser(waiting.laser)}>
            Enter them for that laser
          </Button>
        </Callout>
      )}
      {last === 'entered' && (
        <Callout tone="note">
          <p>The last coupon’s results are already in. What you enter here corrects them.</p>
          <label className="row">
            <input type="checkbox" checked={isNew} onChange={(event) => onChange(event.currentTarget.checked)} />
            These are from a newer coupon, which I exported elsewhere
          </label>
        </Callout>
      )}
    </>
  );
}
