import type { ReactNode } from 'react';
import { signedArea } from '../../cad/base/geometry/measure.ts';
import { sameData } from '../../cad/base/plain-data.ts';
import { formatSize } from '../../cad/base/units/format.ts';
import type { Offcut } from '../../cad/model/design/job.ts';
import { formatArea } from '../../cad/shop/stock/describe-saving.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { useUnits } from '../store/project.ts';

interface OffcutSelectProps {
  readonly offcuts: readonly Offcut[];
  readonly value: Offcut | undefined;
  readonly onChange: (offcut: Offcut | undefined) => void;
}

/** One of the user's offcuts, or none. */
export function OffcutSelect({ offcuts, value, onChange }: OffcutSelectProps): ReactNode {
  const materials = useEvaluations(({ latest }) => latest?.materials);
  const units = useUnits();
  const describe = ({ outline, material = '', ...size }: Offcut): string =>
    [
      outline && `${formatArea(Math.abs(signedArea(outline)), units)} left of `,
      formatSize(size, units),
      offcuts.some((other) => other.material !== material) && `, ${materials?.get(material)?.name}`,
    ]
      .filter(Boolean)
      .join('');
  return (
    <select
      aria-label="Offcut to cut them from"
      value={offcuts.findIndex((offcut) => sameData(offcut, value))}
      onChange={({ target }) => onChange(offcuts[Number(target.value)])}
    >
      <option value={-1}>Any offcut that fits, or new stock</option>
      {offcuts.map((offcut, index) => (
        <option key={index} value={index}>
          {describe(offcut)}
        </option>
      ))}
    </select>
  );
}
