import type { ReactNode } from 'react';
import { bandOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/band.ts';
import { formatEnergy, rateWorking } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { driveOf, MOST_BAND_RATIO } from '../../../../cad/kits/war-of-the-roses/cannon/drive/drive.ts';
import { loadAt, STABLE_SLENDERNESS } from '../../../../cad/ballistics/spring.ts';
import { springOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/spring.ts';
import { hardestDraw } from '../../../../cad/kits/war-of-the-roses/cannon/firing-findings.ts';
import { formatLength, formatNumber, formatQuantity } from '../../../../cad/base/units/format.ts';
import { Stat } from '../../../components/Card.tsx';
import { useUnits } from '../../../store/project.ts';
import { ForcePlot } from './ForcePlot.tsx';
import { Limit } from './Limit.tsx';
import { useCannon } from './state.ts';
import { bandParams } from '../../../../cad/kits/war-of-the-roses/cannon/drive/params.ts';

export function SpringFacts(): ReactNode {
  const { setup, get } = useCannon();
  const units = useUnits();
  const spring = springOf(get);
  const { drawStop } = setup.geometry;
  const hardest = hardestDraw(setup);
  const [load, { stress }] = [loadAt(spring, drawStop), loadAt(spring, hardest)];
  const working = rateWorking(get);
  return (
    <>
      <div className="cannon-stats cannon-working">
        {working && (
          <>
            <Stat label="One coil" value={working.perCoil.value} detail={working.perCoil.meaning} />
            <b>÷</b>
            <Stat label="Coils" value={working.coils.value} detail={spring.isCutToLength ? 'kept' : 'that move'} />
            <b>=</b>
          </>
        )}
        <Stat
          label="Rate"
          value={formatQuantity(spring.rate, 'stiffness', 'lb/in', 2)}
          detail={formatQuantity(spring.rate, 'stiffness', 'N/mm', 3)}
        />
        <span className="grow" />
        <Stat
          label="At the stop"
          value={`${formatNumber(load.force, 1)} N`}
          detail={`${formatEnergy(load.energy)} stored`}
        />
      </div>
      <ForcePlot drive={driveOf(get)} drawStop={drawStop} end={{ name: 'Coil bind', draw: spring.bindDraw }} />
      <div className="cannon-limits">
        <Limit label="Coil bind" share={hardest / spring.bindDraw}>
          {formatNumber(hardest, 1)} of {formatNumber(Math.max(0, spring.bindDraw), 1)} mm of travel
        </Limit>
        <Limit label="Wire stress" share={stress / spring.stressLimit}>
          {formatNumber(stress, 0)} of {formatNumber(spring.stressLimit, 0)} MPa allowed
        </Limit>
        <Limit label="Buckling" share={spring.freeLength / spring.meanDiameter / STABLE_SLENDERNESS} matters={false}>
          {spring.needsGuide ? 'Held straight by its guide' : 'Stable without a guide'}
        </Limit>
      </div>
      <p className="muted small">
        {spring.isCutToLength ? 'Cut it' : 'It is'} {formatLength(spring.freeLength, units)} long. It weighs{' '}
        {formatNumber(spring.mass, 2)} g, and is {formatLength(spring.solidLength, units)} long with its coils touching.
      </p>
    </>
  );
}

export function BandFacts(): ReactNode {
  const { setup, get } = useCannon();
  const units = useUnits();
  const { restLength, fittedLength } = bandOf(get);
  const drive = driveOf(get);
  const { drawStop } = setup.geometry;
  const [longest, measured] = [fittedLength + hardestDraw(setup), get(bandParams.heavyLength)];
  return (
    <>
      <div className="cannon-stats cannon-spread">
        <Stat label="Hooked at" value={formatLength(fittedLength, units)} detail="with the plunger at rest" />
        <Stat label="At rest" value={`${formatNumber(drive.forceAt(0), 1)} N`} detail="it never goes slack" />
        <Stat
          label="At the stop"
          value={`${formatNumber(drive.forceAt(drawStop), 1)} N`}
          detail={`${formatEnergy(drive.workFrom(drawStop))} to give`}
        />
      </div>
      <ForcePlot drive={drive} drawStop={drawStop} end={{ name: 'The heavy pull', draw: measured - fittedLength }} />
      <div className="cannon-limits">
        <Limit label="Stretch" share={longest / restLength / MOST_BAND_RATIO}>
          {formatNumber(longest / restLength, 1)} of {MOST_BAND_RATIO} times its length
        </Limit>
        <Limit label="Within your pulls" share={longest / measured}>
          {formatNumber(longest, 0)} of {formatNumber(measured, 0)} mm measured
        </Limit>
      </div>
      <p className="muted small">
        Rubber weakens with age and use. Unhook the band after a game, and calibrate a new one.
      </p>
    </>
  );
}
