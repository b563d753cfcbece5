import type { ReactNode } from 'react';

interface LimitProps {
  readonly label: string;
  /** Of the limit; over 1 is past it. */
  readonly share: number;
  /** Whether being past it is a fault. */
  readonly matters?: boolean;
  readonly children: ReactNode;
}

export function Limit({ label, share, matters = true, children }: LimitProps): ReactNode {
  const isPast = !(share >= 0 && share <= 1);
  return (
    <div className="cannon-limit" data-past={isPast && matters}>
      <strong>{label}</strong>
      <div className="cannon-meter">
        <div style={{ width: `${100 * (isPast ? 1 : share)}%` }} />
      </div>
      <span className="muted small">{children}</span>
    </div>
  );
}
