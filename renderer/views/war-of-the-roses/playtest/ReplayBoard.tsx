import type { ReactNode } from 'react';
import { columnName } from '../../../../cad/kits/war-of-the-roses/board/board.ts';
import {
  COMMANDER,
  PRINCESS,
  SOLDIER,
  squareOf,
  WALL,
  type Grid,
} from '../../../../cad/kits/war-of-the-roses/playtest/board.ts';
import type { HouseNames } from '../../../../cad/kits/war-of-the-roses/playtest/commentary.ts';
import type { Moment } from '../../../../cad/kits/war-of-the-roses/playtest/game.ts';

/** Centred on the origin, in a square of side 1. */
function Token({ piece }: { readonly piece: number }): ReactNode {
  if (piece === WALL)
    return <path className="replay-wall" d="M-.42 .3V-.28h.18v.14h.15v-.14h.18v.14h.15v-.14h.18V.3Z" />;
  const house = `replay-house-${piece & 1}`;
  if (piece < SOLDIER) return <path className={house} d="M-.32 .28L-.4-.24-.17-.02 0-.36.17-.02.4-.24.32.28Z" />;
  return (
    <>
      <circle className={house} r={0.33} />
      {piece >= COMMANDER && <circle className="replay-commander" r={0.12} />}
    </>
  );
}

export function ReplayKey({ houses }: { readonly houses: HouseNames }): ReactNode {
  const entries = [
    [SOLDIER, houses[0]],
    [SOLDIER + 1, houses[1]],
    [COMMANDER, 'Commander'],
    [PRINCESS, 'Princess'],
    [WALL, 'Wall'],
  ] as const;
  return (
    <ul className="plain-list replay-key small muted">
      {entries.map(([piece, name]) => (
        <li key={piece}>
          <svg viewBox="-0.5 -0.5 1 1" aria-hidden>
            <Token piece={piece} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** From above, with row 1 at the bottom. */
export function ReplayBoard({
  grid,
  moment: { cells, event, mover },
}: {
  readonly grid: Grid;
  readonly moment: Moment;
}): ReactNode {
  const { columns, rows } = grid;
  const centreOf = (cell: number): [number, number] => {
    const { column, row } = squareOf(grid, cell);
    return [column - 0.5, rows - row + 0.5];
  };
  const on = (cell: number): string => `translate(${centreOf(cell).join(' ')})`;
  const count = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
  const gridLines = [
    ...count(columns - 1).map((x) => `M${x} 0V${rows}`),
    ...count(rows - 1).map((y) => `M0 ${y}H${columns}`),
  ];
  const marked =
    event?.kind === 'step'
      ? [event.from, event.to]
      : event?.kind === 'fight'
        ? [event.attacker, event.defender]
        : event?.kind === 'shot'
          ? [event.target]
          : [];
  const struck =
    event?.kind === 'fight' ? event.fallen : event?.kind === 'shot' && event.struck !== undefined ? [event.struck] : [];
  const fontSize = Math.min(0.6, Math.max(columns, rows) / 32);
  return (
    <svg
      className="replay-board"
      viewBox={`-0.9 -0.3 ${columns + 1.2} ${rows + 1.2}`}
      role="img"
      aria-label="The board at this step"
    >
      <rect className="replay-face" width={columns} height={rows} />
      {marked.map((cell) => (
        <rect key={cell} className="replay-marked" transform={on(cell)} x={-0.5} y={-0.5} width={1} height={1} />
      ))}
      <path className="replay-grid" d={gridLines.join('')} />
      <path className="replay-middle" d={`M0 ${rows / 2}H${columns}`} />
      <g className="replay-label" fontSize={fontSize}>
        {count(columns).map((column) => (
          <text key={column} x={column - 0.5} y={rows + 0.45}>
            {columnName(column)}
          </text>
        ))}
        {count(rows).map((row) => (
          <text key={-row} x={-0.45} y={rows - row + 0.5}>
            {row}
          </text>
        ))}
      </g>
      {[...cells.entries()]
        .filter(([, piece]) => piece >= WALL)
        .map(([cell, piece]) => (
          <g key={cell} transform={on(cell)}>
            <Token piece={piece} />
          </g>
        ))}
      {event?.kind === 'shot' && (
        <path
          className="replay-shot"
          d={`M${centreOf(event.target)[0]} ${mover === 0 ? rows : 0}V${centreOf(event.target)[1]}`}
        />
      )}
      {struck.map((cell) => (
        <path key={cell} className="replay-struck" transform={on(cell)} d="M-.26-.26l.52.52m0-.52l-.52.52" />
      ))}
    </svg>
  );
}
