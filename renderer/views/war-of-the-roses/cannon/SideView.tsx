import type { ReactNode } from 'react';
import { headingOf } from '../../../../cad/ballistics/contact.ts';
import {
  isOwnPrincess,
  outcomeOf,
  standingOf,
  type Scene,
} from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import type { Lay } from '../../../../cad/ballistics/scatter.ts';
import { formatRange } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { arcOf, ballRadiusOf, pathOf, type Setting } from '../../../../cad/ballistics/shot.ts';
import { MM_PER_INCH } from '../../../../cad/base/units/units.ts';
import { useSize } from '../../../components/use-size.ts';
import { linesPath } from '../../../drawing/path-data.ts';
import { useUnits } from '../../../store/project.ts';
import { cannonExtent, CannonSide } from './CannonSide.tsx';
import { useSilhouettes } from './silhouettes.ts';
import { useCannon } from './state.ts';
import { ticksUpTo } from './ticks.ts';

const PADDING = 8;
/** Pixels under the table: for the rows' numbers, and for the range under those. */
const FOOT = { rows: 20, range: 42 };
const LEAST_LABEL_SPACING = 17;

interface SideViewProps {
  readonly label: string;
  readonly scene: Scene;
  readonly lay: Lay;
  /** Other shots, the strongest first. */
  readonly trails?: readonly Setting[];
  /** Whether the trails fade, as earlier shots do. */
  readonly fading?: boolean;
  readonly showsRange?: boolean;
}

/** A section along the line of fire, to scale. Pieces stand edge on, with their outlines turned to be seen. */
export function SideView({
  label,
  scene,
  lay,
  trails = [],
  fading = false,
  showsRange = false,
}: SideViewProps): ReactNode {
  const [ref, { width, height }] = useSize();
  const { get } = useCannon();
  const silhouettes = useSilhouettes();
  const units = useUnits();
  const { setup } = scene;
  const { field, geometry } = setup;
  const radius = ballRadiusOf(setup);
  const { cos, sin } = headingOf(lay.heading);
  const outcome = outcomeOf(scene, lay);
  const whole = pathOf(setup, outcome.arc);
  const flown = pathOf(setup, outcome.arc, outcome.time);
  const [release, end, landing] = [whole[0]!, flown.at(-1)!, whole.at(-1)!];
  const rowEdge = (row: number): number => (geometry.pivotSetback + row * field.pitch) / cos;
  const inLine = scene.pieces
    .map((piece) => standingOf(scene, piece))
    .filter(({ across, ahead, size }) => Math.abs((ahead * sin) / cos - across) < size.width / 2 + radius / cos);

  const cannon = cannonExtent(get);
  const length = cannon.behind + Math.max(rowEdge(field.rows), landing[0] + radius);
  const top = Math.max(cannon.height, ...whole.map(([, y]) => y + radius));
  const ground = height - (showsRange ? FOOT.range : FOOT.rows);
  const scale = Math.max(1e-6, Math.min((width - 2 * PADDING) / length, (ground - PADDING) / top));
  const toX = (mm: number): number => (width - length * scale) / 2 + (cannon.behind + mm) * scale;
  const rows = Array.from({ length: field.rows }, (_, index) => index + 1);
  const perUnit = units === 'in' ? MM_PER_INCH : 1;
  const surface = field.surface / perUnit;
  const labelEvery = Math.ceil(LEAST_LABEL_SPACING / (field.pitch * scale));

  return (
    <div ref={ref} className="cannon-picture">
      <svg role="img" aria-label={label} width={width} height={height}>
        {ticksUpTo((ground - 2 * PADDING) / scale / perUnit - surface, ground / 60)
          .slice(1)
          .map((tick) => (
            <g key={tick} transform={`translate(0 ${ground - (surface + tick) * perUnit * scale})`}>
              <line className="cannon-rule" x2={width} />
              <text x={width} y={-4} textAnchor="end">
                {tick} {units}
              </text>
            </g>
          ))}
        <g transform={`translate(${toX(0)} ${ground}) scale(${scale} ${-scale})`}>
          {rows.map((row) => (
            <rect
              key={row}
              className={row > field.rows / 2 ? 'cannon-plank cannon-far' : 'cannon-plank'}
              x={rowEdge(row - 1)}
              width={field.pitch / cos}
              height={field.surface}
            />
          ))}
          {inLine.map(({ piece, ahead, size }) => (
            <g
              key={`${piece.column} ${piece.row}`}
              className={`cannon-piece-${isOwnPrincess(field, piece) ? 'own' : piece.kind}`}
              transform={`translate(${ahead / cos} ${field.surface})`}
            >
              <path d={silhouettes(piece)} fillRule="evenodd" opacity={piece === outcome.piece ? 0.55 : 0.3} />
              <rect x={-size.thickness / 2} width={size.thickness} height={size.height} />
            </g>
          ))}
          <CannonSide get={get} setting={lay} />
          {trails.map((trail, age) => (
            <path
              key={age}
              className="cannon-trail"
              opacity={fading ? 0.55 * 0.62 ** age : 0.3}
              d={linesPath([pathOf(setup, arcOf(setup, trail))])}
            />
          ))}
          {outcome.time > 0 && (
            <>
              {outcome.piece && <path className="cannon-arc-beyond" d={linesPath([whole])} />}
              <path className="cannon-arc" d={linesPath([flown])} />
              <circle className="cannon-ball" cx={end[0]} cy={end[1]} r={radius} />
            </>
          )}
        </g>
        <line className="cannon-axis" x2={width} y1={ground} y2={ground} />
        {rows
          .filter((row) => row % labelEvery === 0)
          .map((row) => (
            <text key={row} x={toX(rowEdge(row - 0.5))} y={ground + 15} textAnchor="middle">
              {row}
            </text>
          ))}
        {showsRange && outcome.time > 0 && (
          <g transform={`translate(0 ${ground + 31})`}>
            <path className="cannon-axis" d={`M${toX(release[0])} -4v8m0 -4H${toX(landing[0])}m0 -4v8`} />
            <text className="cannon-halo" x={toX((release[0] + landing[0]) / 2)} y={4} textAnchor="middle">
              {formatRange(landing[0] - release[0], units)}
            </text>
          </g>
        )}
      </svg>
    </div>
  );
}
