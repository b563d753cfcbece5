import type { ReactNode } from 'react';
import { formatDuration, plural } from '../../cad/base/units/format.ts';
import type { Plan } from '../../cad/studies/workshop/plan.ts';
import { Callout } from '../components/Callout.tsx';

/** What the answers come to. */
export function PlanSummary({ plan }: { readonly plan: Plan }): ReactNode {
  const { errors, sheets, decisions, cost, laserSeconds } = plan;
  if (errors[0] !== undefined) {
    return (
      <Callout tone="warning">
        <strong>No way was found to make it from these.</strong> {errors[0]} You can still start, and change the design
        yourself.
      </Callout>
    );
  }
  const bought = sheets.map(({ name, count }) => `${plural(count, 'sheet')} of ${name}`).join(', ');
  return (
    <Callout tone="success">
      <p>
        <strong>You can make this,</strong> for about {cost}
        {sheets.length > 0 ? ` and ${formatDuration(laserSeconds)} of laser time. It takes ${bought}.` : '.'}
      </p>
      {decisions.length > 0 && <p>{decisions.join(' ')}</p>}
    </Callout>
  );
}
