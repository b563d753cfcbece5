import { useMemo, type ReactNode } from 'react';
import type { Size } from '../../../cad/base/geometry/types.ts';
import { formatLength } from '../../../cad/base/units/format.ts';
import { PanZoom, type Projection } from '../../drawing/PanZoom.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { useUnits } from '../../store/project.ts';
import { selectPart, useSelectedPart } from '../../store/selection.ts';
import type { PassPicture, SheetPicture } from '../../worker/sheet-picture.ts';
import type { Bounds } from '../../../cad/base/geometry/types.ts';

const MARGIN = { width: 40, height: 50 };
const GRAIN = <tspan fontWeight="bold"> · the grain runs along this side</tspan>;

interface SheetCanvasProps {
  readonly picture: SheetPicture;
  readonly pass: PassPicture;
  /** Drawn over the pass, in the sheet's coordinates. */
  readonly children?: ReactNode;
  /** With these, a click chooses one piece by its name, and selects no part. */
  readonly failed?: readonly string[];
  readonly onPiece?: (name: string) => void;
}

function Rulers({
  sheet,
  toScreen,
}: { readonly sheet: SheetPicture['sheet'] } & Pick<Projection, 'toScreen'>): ReactNode {
  const units = useUnits();
  const [topX, topY] = toScreen([sheet.width / 2, sheet.height]);
  const [leftX, leftY] = toScreen([0, sheet.height / 2]);
  return (
    <g className="sheets-rulers">
      <text x={topX} y={topY - 9}>
        {formatLength(sheet.width, units)}
        {sheet.grain === 'x' && GRAIN}
      </text>
      <text transform={`translate(${leftX - 9} ${leftY}) rotate(-90)`}>
        {formatLength(sheet.height, units)}
        {sheet.grain === 'y' && GRAIN}
      </text>
    </g>
  );
}

/** The offcut of a sheet that is loaded whole runs on past what the laser reaches. */
function withinLoad({ minX, minY, maxX, maxY }: Bounds, load: Size): Size & { x: number; y: number } {
  const [x, y] = [Math.max(0, minX), Math.max(0, minY)];
  return {
    x,
    y,
    width: Math.max(0, Math.min(maxX, load.width) - x),
    height: Math.max(0, Math.min(maxY, load.height) - y),
  };
}

/** One pass over one sheet, in the colours that its file will have. */
export function SheetCanvas({ picture, pass, children, failed, onPiece }: SheetCanvasProps): ReactNode {
  const { sheet } = picture;
  const { machine, materials, design } = useEvaluation();
  const selected = useSelectedPart();
  const { width, height, offcut, outline } = sheet;
  const { colours } = machine;
  const tint = materials.get(sheet.material)?.colour;
  const front = pass.key === 'front';
  const backUp = pass.key === 'back' || pass.key === 'register';
  const content = useMemo(() => {
    const labels = new Map(design.parts.map(({ name, label }) => [name, label]));
    return (
      <>
        {outline ? (
          <polygon
            className="sheets-paper"
            points={outline.join(' ')}
            transform={backUp ? `matrix(-1 0 0 1 ${width} 0)` : undefined}
          />
        ) : (
          <rect className="sheets-paper" width={width} height={height} />
        )}
        {front && offcut && <rect className="sheets-offcut" {...withinLoad(offcut, { width, height })} />}
        <g fill={tint} transform={backUp ? `matrix(-1 0 0 1 ${width} 0)` : undefined}>
          {picture.pieces.map(({ name, part, path, isDiscarded }) => (
            <path
              key={name}
              className="sheets-piece"
              d={path}
              data-part={part}
              data-piece={isDiscarded ? undefined : name}
              data-selected={!failed && part === selected}
              data-failed={isDiscarded || failed?.includes(name)}
            >
              <title>{labels.get(part)}</title>
            </path>
          ))}
        </g>
        <g className="sheets-paths">
          <path data-operation="engrave" d={pass.paths.engrave} fill={colours.engrave} />
          {(['score', 'cutInner', 'cutOuter'] as const).map((operation) => (
            <path key={operation} data-operation={operation} d={pass.paths[operation]} stroke={colours[operation]} />
          ))}
        </g>
      </>
    );
  }, [width, height, offcut, outline, front, backUp, tint, picture, pass, colours, selected, failed, design.parts]);
  const pick = (target: Element): void => {
    const piece = target.getAttribute('data-piece');
    if (!onPiece) selectPart(target.getAttribute('data-part') ?? undefined);
    else if (piece) onPiece(piece);
  };
  return (
    <PanZoom
      label={`Sheet ${sheet.number}`}
      bounds={{ minX: 0, minY: 0, maxX: width, maxY: height, width, height }}
      margin={MARGIN}
      onPick={pick}
      draw={({ transform, toScreen }) => (
        <>
          <g transform={transform}>
            {content}
            {children}
          </g>
          <Rulers sheet={sheet} toScreen={toScreen} />
        </>
      )}
    />
  );
}
