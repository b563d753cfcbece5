import type { ReactNode } from 'react';
import './Progress.css';

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. Without it, the bar only shows that work is going on. */
  readonly share?: number | undefined;
}

export function Progress({ label, share }: ProgressProps): ReactNode {
  const percent = share === undefined ? undefined : Math.round(share * 100);
  return (
    <div className="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div className={percent === undefined ? 'progress-unknown' : undefined} style={{ width: `${percent ?? 30}%` }} />
    </div>
  );
}
