import { Fragment, type ReactNode } from 'react';
import { driveReport } from '../../../../cad/kits/war-of-the-roses/aiming/reports.ts';
import { driveOf } from '../../../../cad/kits/war-of-the-roses/cannon/drive/drive.ts';
import { Stat } from '../../../components/Card.tsx';
import { useUnits } from '../../../store/project.ts';
import { ForcePlot } from './ForcePlot.tsx';
import { Limit } from './Limit.tsx';
import { useCannon } from './state.ts';

export function DriveFacts(): ReactNode {
  const cannon = useCannon();
  const { rate, forces, margins, remark, end } = driveReport(cannon, useUnits());
  return (
    <>
      <div className={`cannon-stats ${rate.length > 0 ? 'cannon-working' : 'cannon-spread'}`}>
        {rate.map((figure, step) => (
          <Fragment key={figure.label}>
            {step > 0 && <b>{step === 1 ? '÷' : '='}</b>}
            <Stat {...figure} />
          </Fragment>
        ))}
        {rate.length > 0 && <span className="grow" />}
        {forces.map((figure) => (
          <Stat key={figure.label} {...figure} />
        ))}
      </div>
      <ForcePlot drive={driveOf(cannon.get)} drawStop={cannon.setup.geometry.drawStop} end={end} />
      <div className="cannon-limits">
        {margins.map(({ text, ...margin }) => (
          <Limit key={margin.label} {...margin}>
            {text}
          </Limit>
        ))}
      </div>
      <p className="muted small">{remark}</p>
    </>
  );
}
