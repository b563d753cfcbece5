import { memo, useState, type CSSProperties, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { Advice } from '../../../../cad/kits/war-of-the-roses/aiming/advice.ts';
import { isOwnPrincess, sameSquare, type Scene } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import { squaresUnder, standsOn, type Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { formatChance } from '../../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { pieceName, squareName } from './names.ts';
import { PieceIcon } from './PieceIcon.tsx';
import { usePositionEdits } from './state.ts';

/** A square smaller than this, in pixels, has no room for its number. */
const LEAST_LABELLED = 26;
/** A button for each of more squares than this would stall the window, so the blank ones are only painted. */
const MOST_BUTTONS = 900;
const ARROWS: Readonly<Record<string, readonly [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** From a poor chance to a good one, pale enough to write on. The scale is stretched at the top, where most squares are. */
export function heatColour(chance: number): string {
  const level = 2 * chance ** 2;
  const [low, high, share] = level < 1 ? ['--chart-3', '--chart-2', level] : ['--chart-2', '--chart-1', level - 1];
  const hue = `color-mix(in oklch, var(${high}) ${Math.round(100 * share)}%, var(${low}))`;
  return `color-mix(in oklab, ${hue} 40%, var(--surface-raised))`;
}

interface BoardViewProps {
  readonly scene: Scene;
  readonly heat: readonly Advice[];
  readonly target: Square;
  /** A square's side in pixels. */
  readonly cell: number;
  readonly onPress: (square: Square) => void;
}

/** The squares from above, far row first: one tab stop, with the arrow keys to move about. */
export const BoardView = memo(function BoardView({ scene, heat, target, cell, onPress }: BoardViewProps): ReactNode {
  const { field } = scene.setup;
  const { setPieces } = usePositionEdits();
  const [focused, setFocused] = useState<Square>();
  const tabStop = focused && focused.column <= field.columns && focused.row <= field.rows ? focused : target;
  const pieces = new Map(
    scene.pieces.flatMap((piece) => squaresUnder(field, piece).map((square) => [squareName(square), piece])),
  );
  const advice = new Map(heat.map((square) => [squareName(square), square]));

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const step = ARROWS[event.key];
    if (step) {
      event.preventDefault();
      const name = squareName({ column: tabStop.column + step[0], row: tabStop.row + step[1] });
      event.currentTarget.querySelector<HTMLElement>(`[data-square="${CSS.escape(name)}"]`)?.focus();
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      setPieces(scene.pieces.filter((piece) => !standsOn(field, piece, tabStop)));
    }
  };

  const isSparse = field.columns * field.rows > MOST_BUTTONS;
  const needsButton = (square: Square): boolean =>
    // The arrow keys move the focus to a neighbour.
    Math.abs(square.column - tabStop.column) + Math.abs(square.row - tabStop.row) <= 1 ||
    sameSquare(square, target) ||
    pieces.has(squareName(square)) ||
    Boolean(advice.get(squareName(square))?.lay);

  const pressBlank = ({ target: pressed, currentTarget, clientX }: MouseEvent<HTMLElement>, row: number): void => {
    if (pressed !== currentTarget) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const square = { column: Math.min(field.columns, 1 + Math.floor(((clientX - left) / width) * field.columns)), row };
    setFocused(square);
    onPress(square);
  };

  const cellAt = (square: Square): ReactNode => {
    if (isSparse && !needsButton(square)) return null;
    const name = squareName(square);
    const piece = pieces.get(name);
    const shot = piece && isOwnPrincess(field, piece) ? undefined : advice.get(name);
    const odds = shot && (shot.lay ? formatChance(shot.chance) : 'out of reach');
    const isRisky = shot !== undefined && shot.princessChance > 0;
    const label = [name, piece && pieceName(field, piece), odds, isRisky && 'may hit your princess']
      .filter(Boolean)
      .join(', ');
    return (
      <button
        key={name}
        type="button"
        role="gridcell"
        className="cannon-square"
        data-square={name}
        data-risky={isRisky}
        aria-label={label}
        title={label}
        aria-selected={sameSquare(square, target)}
        tabIndex={sameSquare(square, tabStop) ? 0 : -1}
        aria-colindex={square.column}
        style={{ gridColumn: square.column, backgroundColor: shot?.lay ? heatColour(shot.chance) : undefined }}
        onFocus={() => setFocused(square)}
        onClick={() => onPress(square)}
      >
        {piece && <PieceIcon field={field} piece={piece} square={square} />}
        {shot && cell >= LEAST_LABELLED && <span>{shot.lay ? Math.min(99, Math.round(100 * shot.chance)) : '–'}</span>}
      </button>
    );
  };

  return (
    <div
      role="grid"
      aria-label="Board"
      className="cannon-squares"
      aria-colcount={field.columns}
      data-sparse={isSparse}
      style={{ '--columns': field.columns } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: field.rows }, (_, index) => field.rows - index).map((row) => (
        <div
          key={row}
          role="row"
          data-halfway={row === Math.floor(field.rows / 2)}
          onClick={isSparse ? (event) => pressBlank(event, row) : undefined}
        >
          {Array.from({ length: field.columns }, (_, index) => cellAt({ column: index + 1, row }))}
        </div>
      ))}
    </div>
  );
});
