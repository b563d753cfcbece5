import { rectangle, translate } from 'siegeworks/kit';
import type { DovetailJoint, Point, Polyline, Ring, Size } from 'siegeworks/kit';

/** The battlements stand this far above the height that hides the towers. */
const MERLON_HEIGHT = 12;
const MERLON_PITCH = 42;
const CRENEL_SHARE = 0.4;

const DEEPEST_DOVETAIL = 10;

/** The wall as a grid of equal panels. */
export interface Panelling {
  readonly columns: number;
  readonly rows: number;
  readonly panel: Size;
  /** The largest part that the sheet which they were sized for gives. */
  readonly room: Size;
}

export function dovetailSize({ width, height }: Size): { width: number; depth: number } {
  const depth = Math.min(DEEPEST_DOVETAIL, Math.min(width, height) / 14);
  return { width: 2.4 * depth, depth };
}

/** The fewest panels that fit one of the rooms, either way round, with their dovetails. */
export function panellingOf(wall: Size, rooms: readonly Size[]): Panelling | undefined {
  const height = wall.height + MERLON_HEIGHT;
  const piecesOf = (length: number, room: number): number =>
    length <= room ? 1 : Math.ceil(length / (room - DEEPEST_DOVETAIL));
  const ways = rooms.flatMap((room) =>
    [
      [room.width, room.height],
      [room.height, room.width],
    ].map(([across = 0, up = 0]) => {
      const [columns, rows] = [piecesOf(wall.width, across), piecesOf(height, up)];
      return { columns, rows, panel: { width: wall.width / columns, height: height / rows }, room };
    }),
  );
  // Of equal numbers, upright seams are better: the panels' weight does not bear on them.
  return ways.toSorted((a, b) => a.columns * a.rows - b.columns * b.rows || a.rows - b.rows)[0];
}

function crenels(width: number): [number, Polyline][] {
  const count = Math.max(1, Math.round(width / MERLON_PITCH));
  const half = (CRENEL_SHARE * width) / count / 2;
  const crenel: Point[] = [
    [-half, 0],
    [-half, MERLON_HEIGHT],
    [half, MERLON_HEIGHT],
    [half, 0],
  ];
  return Array.from({ length: count }, (_, index) => [((index + 0.5) * width) / count, crenel]);
}

export interface PanelPlace {
  readonly column: number;
  readonly row: number;
}

/** From its bottom left corner. Tabs point right and up, into their neighbours' sockets. */
export function panelOutline(
  { columns, rows, panel }: Panelling,
  { column, row }: PanelPlace,
  joint: DovetailJoint,
): Ring {
  const pair = (profile: Polyline, length: number): [number, Polyline][] => [
    [length / 4, profile],
    [(3 * length) / 4, profile],
  ];
  const edges = [
    row === 0 ? [] : pair(joint.socket, panel.width),
    column < columns - 1 ? pair(joint.tab, panel.height) : [],
    row < rows - 1 ? pair(joint.tab, panel.width) : crenels(panel.width),
    column > 0 ? pair(joint.socket, panel.height) : [],
  ];
  return rectangle(0, 0, panel.width, panel.height).flatMap((corner, side) => [
    corner,
    ...edges[side]!.flatMap(([at, profile]) => translate(translate(profile, at, 0), ...corner, 90 * side)),
  ]);
}

/** "top-left", "middle", or nothing for a wall of one piece. Panels with the same words have the same shape. */
export function placeWords({ columns, rows }: Panelling, column: number, row: number): string[] {
  const word = (index: number, count: number, [first, between, last]: readonly string[]): string[] =>
    count === 1 ? [] : [(index === 0 ? first : index === count - 1 ? last : between) ?? ''];
  return [...word(row, rows, ['bottom', 'middle', 'top']), ...word(column, columns, ['left', 'centre', 'right'])];
}
