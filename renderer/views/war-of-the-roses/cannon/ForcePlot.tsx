import type { ReactNode } from 'react';
import type { Drive } from '../../../../cad/kits/war-of-the-roses/cannon/drive/drive.ts';
import { Plot } from './Plot.tsx';

const SEGMENTS = 24;

interface ForcePlotProps {
  readonly drive: Drive;
  readonly drawStop: number;
  /** Where the curve ends, in mm, and what that place is called. */
  readonly end: { readonly name: string; readonly draw: number };
}

export function ForcePlot({ drive, drawStop, end }: ForcePlotProps): ReactNode {
  const last = Math.max(0, end.draw);
  const longest = 1.04 * Math.max(last, drawStop);
  return (
    <Plot
      label={`Force against draw, up to ${end.name.toLowerCase()}`}
      x={{ label: 'Draw, mm', max: longest }}
      y={{ label: 'Force, N', max: 1.05 * drive.forceAt(longest) }}
    >
      {(x, y) => {
        const curveTo = (draw: number): string =>
          Array.from({ length: SEGMENTS + 1 }, (_, index) => (draw * index) / SEGMENTS)
            .map((at) => `${x(at)} ${y(drive.forceAt(at))}`)
            .join('L');
        return (
          <>
            <path className="cannon-area" d={`M${x(0)} ${y(0)}L${curveTo(drawStop)}V${y(0)}Z`} />
            <path className="cannon-arc-beyond" d={`M${curveTo(last)}`} />
            <path className="cannon-arc" d={`M${curveTo(drawStop)}`} />
            {[
              { name: 'Draw stop', draw: drawStop },
              { name: end.name, draw: last },
            ].map(({ name, draw }) => (
              <g key={name} transform={`translate(${x(draw)} ${y(drive.forceAt(draw))})`}>
                <circle className={draw === drawStop ? 'cannon-dot' : 'cannon-dot-wild'} r={4} />
                <text
                  className="cannon-halo"
                  x={draw < longest / 5 ? 0 : -9}
                  y={draw < longest / 5 ? -12 : -6}
                  textAnchor={draw < longest / 5 ? 'start' : 'end'}
                >
                  {name}
                </text>
              </g>
            ))}
          </>
        );
      }}
    </Plot>
  );
}
