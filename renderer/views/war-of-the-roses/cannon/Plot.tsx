import type { ReactNode } from 'react';
import { useSize } from '../../../components/use-size.ts';
import { ticksUpTo } from './ticks.ts';

const MARGIN = { left: 48, right: 12, top: 10, bottom: 38 };

interface Axis {
  readonly label: string;
  /** It runs from 0. */
  readonly max: number;
}

/** From a value to its pixel. */
export type Scale = (value: number) => number;

interface PlotProps {
  readonly label: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly children: (x: Scale, y: Scale) => ReactNode;
}

/** A pair of axes that fills the room that it is given. */
export function Plot({ label, x, y, children }: PlotProps): ReactNode {
  const [ref, { width, height }] = useSize();
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const toX: Scale = (value) => MARGIN.left + (value / x.max) * (right - MARGIN.left);
  const toY: Scale = (value) => bottom - (value / y.max) * (bottom - MARGIN.top);
  return (
    <div ref={ref} className="cannon-picture">
      <svg role="img" aria-label={label} width={width} height={height}>
        {ticksUpTo(y.max, height / 55).map((tick) => (
          <g key={tick} transform={`translate(0 ${toY(tick)})`}>
            <line className={tick === 0 ? 'cannon-axis' : 'cannon-rule'} x1={MARGIN.left} x2={right} />
            <text x={MARGIN.left - 7} y={4} textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        {ticksUpTo(x.max, width / 70).map((tick) => (
          <text key={tick} x={toX(tick)} y={bottom + 16} textAnchor="middle">
            {tick}
          </text>
        ))}
        <text x={(MARGIN.left + right) / 2} y={height - 4} textAnchor="middle">
          {x.label}
        </text>
        <text transform={`translate(11 ${bottom / 2}) rotate(-90)`} textAnchor="middle">
          {y.label}
        </text>
        {children(toX, toY)}
      </svg>
    </div>
  );
}
