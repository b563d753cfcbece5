import type { ReactNode } from 'react';
import { formatDuration } from '../../../cad/base/units/format.ts';
import { describeOverruns } from '../../../cad/shop/laser-time/bookings.ts';
import { sheetNumber } from '../../../cad/shop/stock/numbers.ts';
import { Callout } from '../../components/Callout.tsx';
import { Card } from '../../components/Card.tsx';
import { DataTable } from '../../components/DataTable.tsx';
import { ParamField } from '../../form/ParamField.tsx';
import { useEvaluation } from '../../store/evaluation.ts';

const COLUMNS = ['Booking', 'Sheets that fit', { label: 'With sheet changes', numeric: true }];

export function Bookings(): ReactNode {
  const { time, layout } = useEvaluation();
  if (!time.isBooked) return null;
  const numbersOf = (sheets: readonly number[]): string => sheets.map((index) => sheetNumber(layout, index)).join(', ');
  const secondsFor = (sheets: readonly number[]): number =>
    sheets.reduce((sum, index) => sum + (time.sheets[index]?.total ?? 0) + time.changeover, 0);
  const rows = time.bookings.map((sheets, index) => [index + 1, numbersOf(sheets), formatDuration(secondsFor(sheets))]);
  return (
    <Card title="Laser bookings">
      <ParamField paramKey="time.booking" slider={false} />
      <ParamField paramKey="time.changeover" slider={false} />
      {rows.length > 0 && <DataTable label="Laser bookings" columns={COLUMNS} rows={rows} />}
      {time.tooLong.length > 0 && <Callout tone="warning">{describeOverruns(time, layout)}</Callout>}
    </Card>
  );
}
