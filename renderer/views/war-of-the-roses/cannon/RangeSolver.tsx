import { useCallback, type ReactNode } from 'react';
import { formatDegrees, formatDraw } from '../../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import { formatElevationSpan, formatRange } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { LONGEST } from '../../../../cad/kits/war-of-the-roses/aiming/shot-text.ts';
import type { Setting } from '../../../../cad/ballistics/shot.ts';
import type { CannonSetup } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';
import { MM_PER_INCH } from '../../../../cad/base/units/units.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { DataTable } from '../../../components/DataTable.tsx';
import { QuantityInput } from '../../../form/QuantityInput.tsx';
import { useUnits } from '../../../store/project.ts';
import { useCalculation } from './calculator.ts';
import { setCannonView, useCannonView } from './state.ts';

interface RangeSolverProps {
  readonly setup: CannonSetup;
  readonly onChoose: (setting: Setting) => void;
}

/** The settings that the built cannon can repeat, and that land at a range. */
export function RangeSolver({ setup, onChoose }: RangeSolverProps): ReactNode {
  const units = useUnits();
  const round = units === 'in' ? MM_PER_INCH : 10;
  const range =
    useCannonView((state) => state.range) ?? Math.round((0.8 * setup.field.rows * setup.field.pitch) / round) * round;
  const {
    value: aim,
    failure,
    fresh,
  } = useCalculation(useCallback((calculator) => calculator.repeatableFor(setup, range, units), [setup, range, units]));
  const rows = (aim?.settings ?? []).map(({ draw, elevation, range: lands, leeway }) => {
    const name = `${formatDraw(setup.geometry, draw)}, ${formatDegrees(elevation)}`;
    return [
      <Button
        key="use"
        size="small"
        aria-label={`Use ${name}`}
        disabled={!fresh}
        onClick={() => onChoose({ draw, elevation })}
      >
        Use
      </Button>,
      name,
      formatRange(lands, units),
      formatElevationSpan(leeway.elevation),
    ];
  });
  const [remark] = aim?.findings ?? [];
  const box = (
    <QuantityInput
      label="Range to land at"
      value={range}
      quantity="length"
      min={1}
      max={LONGEST.range}
      onChange={(typed) => setCannonView({ range: typed })}
    />
  );
  return (
    <Card title="To land at" actions={box} className="cannon-solver">
      {failure !== undefined && <Callout tone="error">{failure}</Callout>}
      {rows.length > 0 && (
        <DataTable
          label="Settings that land there"
          columns={['', 'Setting', 'Lands at', 'Hits a soldier there from']}
          rows={rows}
        />
      )}
      {remark && (
        <Callout tone="warning">
          {remark.message} {remark.remedy}
        </Callout>
      )}
    </Card>
  );
}
