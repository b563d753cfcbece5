import type { ReactNode } from 'react';
import type { Setting } from '../../../../cad/ballistics/shot.ts';
import { barrelSize, carriageSize } from '../../../../cad/kits/war-of-the-roses/cannon/sizes.ts';
import type { Point } from '../../../../cad/base/geometry/types.ts';
import type { Get } from '../../../../cad/kit/settings.ts';
import { ringsPath } from '../../../drawing/path-data.ts';

const SPOKES = [0, 45, 90, 135];

/** How far the drawing reaches behind the pivot and over the table, in mm, at any setting. */
export function cannonExtent(get: Get): { readonly behind: number; readonly height: number } {
  const { trail, pivotAt, pivotHeight, pivotDrop, tail, muzzle, halfWidth } = carriageSize(get);
  return {
    behind: Math.max(trail, pivotAt - tail + pivotDrop),
    height: pivotHeight + Math.hypot(muzzle - pivotAt, pivotDrop + halfWidth),
  };
}

/** A sketch of the cannon at its true size, in mm with y up, from the table under its pivot. */
export function CannonSide({ get, setting }: { readonly get: Get; readonly setting: Setting }): ReactNode {
  const {
    trail,
    pivotAt,
    pivotHeight,
    pivotDrop,
    axleAt,
    wheelRadius,
    hubRadius,
    boss,
    lockRadius,
    tail: drawnTail,
    tailRadius,
  } = carriageSize(get);
  const { runs, tail } = barrelSize(get);
  const drawn = Math.min(setting.draw, tail - drawnTail);
  const cheek: Point[] = [
    [-trail, 0],
    [-0.6 * trail, 0],
    [axleAt + hubRadius, wheelRadius - hubRadius],
    [axleAt + hubRadius, wheelRadius + hubRadius],
    [boss, pivotHeight + boss],
    [-lockRadius, pivotHeight + boss],
    [-trail, 0.22 * pivotHeight],
  ];
  return (
    <g className="cannon-sketch">
      <g transform={`translate(0 ${pivotHeight}) rotate(${setting.elevation}) translate(${-pivotAt} ${pivotDrop})`}>
        <rect
          className="cannon-metal"
          x={tail - drawn}
          y={-tailRadius}
          width={drawn - tail}
          height={2 * tailRadius}
          rx={1}
        />
        <rect
          className="cannon-wood"
          x={0}
          y={-pivotDrop - boss}
          width={pivotAt + boss}
          height={pivotDrop + boss}
          rx={boss}
        />
        {runs.map(({ from, to, radius }) => (
          <rect
            key={from}
            className="cannon-barrel"
            x={from}
            y={-radius}
            width={to - from}
            height={2 * radius}
            rx={0.8}
          />
        ))}
      </g>
      <path className="cannon-wood" d={ringsPath([cheek])} />
      <circle className="cannon-metal" cy={pivotHeight} r={boss / 2} />
      <g className="cannon-wheel" transform={`translate(${axleAt} ${wheelRadius})`}>
        <circle r={0.92 * wheelRadius} strokeWidth={0.16 * wheelRadius} />
        {SPOKES.map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle})`}
            d={`M${-0.9 * wheelRadius} 0H${0.9 * wheelRadius}`}
            strokeWidth={0.09 * wheelRadius}
          />
        ))}
        <circle r={hubRadius / 3} strokeWidth={hubRadius / 1.5} />
      </g>
    </g>
  );
}
