import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { fitReport } from '../../../../cad/kits/war-of-the-roses/aiming/reports.ts';
import { builtChanges } from '../../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import type { Calibration } from '../../../../cad/kits/war-of-the-roses/aiming/calibrate.ts';
import { formatRange } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import type { Finding } from '../../../../cad/model/design/finding.ts';
import { MM_PER_INCH } from '../../../../cad/base/units/units.ts';
import { Button } from '../../../components/Button.tsx';
import { Card, Stat } from '../../../components/Card.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { changeValues, useUnits } from '../../../store/project.ts';
import { useCannon } from './state.ts';
import { Plot } from './Plot.tsx';
import { recordParams } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';

function FitPlot({ fit }: { readonly fit: Calibration }): ReactNode {
  const units = useUnits();
  const perUnit = units === 'in' ? MM_PER_INCH : 1;
  const fitted = fit.shots.flatMap(({ range, predicted, isOutlier }) => (isOutlier ? [predicted] : [range, predicted]));
  // A slip of the decimal point would squash every other shot into a corner, so it is shown at the top edge.
  const max = (1.15 * Math.max(...fitted)) / perUnit;
  return (
    <Plot
      label="Measured against predicted range"
      x={{ label: `Predicted range, ${units}`, max }}
      y={{ label: `Measured range, ${units}`, max }}
    >
      {(x, y) => (
        <>
          <path className="cannon-arc-beyond" d={`M${x(0)} ${y(0)}L${x(max)} ${y(max)}`} />
          {fit.shots.map(({ line, range, predicted, isOutlier }) => (
            <g key={line} transform={`translate(${x(predicted / perUnit)} ${y(Math.min(max, range / perUnit))})`}>
              <title>{`Line ${line}: measured ${formatRange(range, units)}, predicted ${formatRange(predicted, units)}`}</title>
              <circle className={isOutlier ? 'cannon-dot-wild' : 'cannon-dot'} r={4.5} />
              {isOutlier && (
                <text className="cannon-halo" x={-9} y={4} textAnchor="end">
                  Line {line}
                  {range / perUnit > max ? ', off the scale' : ''}
                </text>
              )}
            </g>
          ))}
        </>
      )}
    </Plot>
  );
}

interface FitCardProps {
  readonly fit: Calibration;
  readonly fresh: boolean;
  /** Why the fit that was applied before no longer holds. */
  readonly lapse: Finding | undefined;
}

export function FitCard({ fit, fresh, lapse }: FitCardProps): ReactNode {
  const units = useUnits();
  const { changes } = fit;
  const { get } = useCannon();
  const isApplied =
    changes !== null && recordParams.every((param) => !(param.key in changes) || get(param) === changes[param.key]);
  const apply = (
    <Button
      variant={isApplied ? 'plain' : 'primary'}
      icon={Check}
      disabled={!changes || !fresh || isApplied}
      onClick={() => changes && changeValues({ ...changes, ...builtChanges(get) })}
    >
      {isApplied ? 'Applied' : 'Apply the fit'}
    </Button>
  );
  const { title, figures } = fitReport(fit, units);
  return (
    <Card title={title} actions={apply} className="cannon-fill">
      <div className="cannon-stats cannon-spread">
        {figures.map((figure) => (
          <Stat key={figure.label} {...figure} />
        ))}
      </div>
      <FitPlot fit={fit} />
      <FindingsList findings={[...(lapse ? [lapse] : []), ...fit.findings]} />
    </Card>
  );
}
