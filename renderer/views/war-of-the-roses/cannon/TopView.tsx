import type { ReactNode } from 'react';
import { toDegrees } from '../../../../cad/base/geometry/transform.ts';
import type { Advice, Impact } from '../../../../cad/kits/war-of-the-roses/aiming/advice.ts';
import type { Scene } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import type { Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { barrelSize, carriageSize } from '../../../../cad/kits/war-of-the-roses/cannon/sizes.ts';
import { useSize } from '../../../components/use-size.ts';
import { endGesture } from '../../../store/project.ts';
import { BoardView } from './BoardView.tsx';
import { columnName } from './names.ts';
import { useCannon, usePositionEdits } from './state.ts';

/** Pixels beside and above the board, for the names of rows and columns. */
const GUTTER = 20;
/** The cannon's lane, in squares. It is drawn smaller than life, to leave the room to the board. */
const LANE = 1.35;
const SLIDE = 'slide the cannon';

/** From above, pointing up the page from its pivot, scaled to this length. */
function CannonTop({ length }: { readonly length: number }): ReactNode {
  const { get } = useCannon();
  const { runs, tail } = barrelSize(get);
  const { pivotAt, axleAt, wheelRadius, halfGap, width, sheet, muzzle, tailRadius } = carriageSize(get);
  const scale = length / (Math.max(muzzle, pivotAt + axleAt + wheelRadius) - tail);
  return (
    <g className="cannon-sketch" transform={`scale(${scale} ${-scale})`}>
      <rect className="cannon-wood" x={-width / 2} y={axleAt - 3} width={width} height={6} />
      <rect
        className="cannon-wood"
        x={-halfGap - sheet.thickness}
        y={-pivotAt - 8}
        width={2 * (halfGap + sheet.thickness)}
        height={pivotAt + axleAt + 16}
        rx={3}
      />
      {[-width / 2, width / 2 - sheet.thickness].map((x) => (
        <rect
          key={x}
          className="cannon-barrel"
          x={x}
          y={axleAt - wheelRadius}
          width={sheet.thickness}
          height={2 * wheelRadius}
          rx={2}
        />
      ))}
      <rect className="cannon-metal" x={-tailRadius} y={tail - pivotAt} width={2 * tailRadius} height={-tail} />
      {runs.map(({ from, to, radius }) => (
        <rect
          key={from}
          className="cannon-barrel"
          x={-radius}
          y={from - pivotAt}
          width={2 * radius}
          height={to - from}
        />
      ))}
    </g>
  );
}

interface TopViewProps {
  readonly scene: Scene;
  readonly heat: readonly Advice[];
  readonly target: Square;
  readonly impacts: readonly Impact[];
  readonly onPress: (square: Square) => void;
}

/** The board with its heat map, the line of fire, and the cannon on its slide. */
export function TopView({ scene, heat, target, impacts, onPress }: TopViewProps): ReactNode {
  const [ref, room] = useSize();
  const { standBehind } = usePositionEdits();
  const { columns, rows, pitch } = scene.setup.field;
  const cell = Math.max(0, Math.min((room.width - 2 * GUTTER) / columns, (room.height - GUTTER) / (rows + LANE)));
  const [width, height, lane] = [columns * cell, rows * cell, LANE * cell];
  const toX = (mm: number): number => (mm / pitch) * cell;
  const toY = (mm: number): number => height - (mm / pitch) * cell;
  const pivot = { x: toX(scene.cannonAt), y: height + 0.52 * lane };
  const aim = { x: (target.column - 0.5) * cell, y: height - (target.row - 0.5) * cell };
  const every = Math.ceil(16 / Math.max(1, cell));
  const named = (count: number): number[] =>
    Array.from({ length: Math.floor(count / every) }, (_, index) => (index + 1) * every);
  return (
    <div ref={ref} className="cannon-picture">
      <div className="cannon-top" style={{ width, height, left: (room.width - width) / 2, top: GUTTER }}>
        <BoardView scene={scene} heat={heat} target={target} cell={cell} onPress={onPress} />
        <input
          type="range"
          className="cannon-slide"
          aria-label="Cannon position"
          aria-valuetext={`Behind column ${columnName(Math.max(1, Math.ceil(scene.cannonAt / pitch)))}`}
          title="Drag to slide the cannon"
          min={1}
          max={columns}
          value={Math.ceil(scene.cannonAt / pitch)}
          style={{ height: lane - 3, left: cell / 2, width: width - cell }}
          onChange={(event) => standBehind(event.currentTarget.valueAsNumber, SLIDE)}
          onPointerUp={endGesture}
          onBlur={endGesture}
        />
        <svg aria-hidden width={width} height={height + lane}>
          {named(columns).map((column) => (
            <text key={column} x={(column - 0.5) * cell} y={-6} textAnchor="middle">
              {columnName(column)}
            </text>
          ))}
          {named(rows).map((row) => (
            <text key={row} x={-6} y={height - (row - 0.5) * cell + 4} textAnchor="end">
              {row}
            </text>
          ))}
          <line className="cannon-sight" x1={pivot.x} y1={pivot.y} x2={aim.x} y2={aim.y} />
          {impacts.map(({ at: [x, y], isHit }, index) => (
            <circle
              key={index}
              className={isHit ? 'cannon-impact-hit' : 'cannon-impact'}
              cx={toX(x)}
              cy={toY(y)}
              r={isHit ? 1.1 : 1.7}
            />
          ))}
          <g
            transform={`translate(${pivot.x} ${pivot.y}) rotate(${toDegrees(Math.atan2(aim.x - pivot.x, pivot.y - aim.y))})`}
          >
            <CannonTop length={0.84 * lane} />
          </g>
        </svg>
      </div>
    </div>
  );
}
