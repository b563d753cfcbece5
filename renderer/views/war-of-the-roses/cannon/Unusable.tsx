import type { ReactNode } from 'react';
import type { Finding } from '../../../../cad/model/design/finding.ts';
import { Callout } from '../../../components/Callout.tsx';
import { Card } from '../../../components/Card.tsx';
import { FindingsList } from '../../../components/FindingsList.tsx';
import { useEvaluation, useEvaluations } from '../../../store/evaluation.ts';
import { useForm } from '../../../store/form.ts';

/** Why the results at hand are not those of what the user typed, if they are not. */
export function useRefusal(): string | undefined {
  const { fields } = useEvaluation();
  const key = useForm(({ refusals }) => Object.keys(refusals)[0]);
  const fault = useEvaluations(({ latest }) =>
    latest?.design.parts.length === 0 ? latest.findings[0]?.message : undefined,
  );
  if (key === undefined) return fault && `${fault} There are no results until that is mended.`;
  const label = fields.find((field) => field.key === key)?.label;
  return `What you typed${label ? ` for “${label}”` : ''} was refused. There are no results until you correct it, or press Esc in its box.`;
}

/** Stands in for a panel whose results would mislead. */
export function Unusable({
  refusal,
  faults,
}: {
  readonly refusal: string | undefined;
  readonly faults: readonly Finding[];
}): ReactNode {
  if (refusal !== undefined) return <Callout tone="warning">{refusal}</Callout>;
  return (
    <Card title="This cannon cannot fire">
      <FindingsList findings={faults} />
    </Card>
  );
}
