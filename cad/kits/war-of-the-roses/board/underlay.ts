// The second layer of a thin board. Its slots lengthen the plates', so that the pegs are guided as in a thick one.
import { centredRectangle, lying, part, place, rectangle, translate } from 'siegeworks/kit';
import type { FlatPart, KitOutput, Region } from 'siegeworks/kit';
import { grid, holeDepth, slotHoles, spread, unitAt, type Board } from './board.ts';
import { boardParams } from './params.ts';

/** Taken off each edge, so that the slots and not the edges decide where a panel lies. */
const EDGE_GAP = 0.2;
/** Added to each slot, so that a part that is glued slightly askew still lets every peg down. */
const SLOT_PLAY = { length: 0.6, panel: 0.2, batten: 0.1 };
/** The wood beyond a batten's last slot. */
const RIM = 5;

const PARAMETERS = [boardParams.plateSize, boardParams.underlay, boardParams.material, boardParams.pegWidth];

/** A stretch of the board, in squares. */
interface Span {
  readonly from: number;
  readonly count: number;
}

const spansBetween = (edges: readonly number[]): Span[] =>
  edges.slice(1).map((to, index) => ({ from: edges[index]!, count: to - edges[index]! }));

function once<Key>(make: (key: Key) => FlatPart): (key: Key) => FlatPart {
  const made = new Map<string, FlatPart>();
  return (key) => made.get(String(key)) ?? made.set(String(key), make(key)).get(String(key))!;
}

/** Under two columns of a plate each, and three where one is left over. */
function battenSpans({ squaresPerPlate }: Board): Span[] {
  const starts = Array.from({ length: Math.floor(squaresPerPlate / 2) }, (_, index) => 2 * index);
  return spansBetween([...starts, squaresPerPlate]);
}

/** It ends at the middles of its outer slots. Half a slot guides a peg as well as a whole one, with far less cutting. */
function batten(board: Board, columns: number): FlatPart {
  const { pitch, peg, squaresPerPlate, material } = board;
  const slot = centredRectangle(peg.slotLength + SLOT_PLAY.length, peg.slotWidth + SLOT_PLAY.batten);
  const end = Math.min(holeDepth(board) / 2 + RIM, pitch / 2 - EDGE_GAP);
  // A sideways wall needs both sides of its slot.
  const side = board.slots === 'cross' ? end : 0;
  const [width, length] = [(columns - 1) * pitch + 2 * side, (squaresPerPlate - 1) * pitch + 2 * end];
  return part(`underlay-batten-${columns}`, material, rectangle(pitch / 2 - side, pitch / 2 - end, width, length), {
    label: `Batten for ${columns} columns`,
    holes: slotHoles(board, slot, columns, squaresPerPlate),
    parameters: PARAMETERS,
  });
}

/** One plate's battens, where they lie on it. */
export function battenShapes(board: Board): Region[] {
  return battenSpans(board).map(({ from, count }) => translate(batten(board, count), from * board.pitch, 0));
}

function battens(board: Board): KitOutput {
  const { columns, rows, plateSize, pitch } = board;
  const made = once((count: number) => batten(board, count));
  return grid(columns, rows).map((at) =>
    battenSpans(board).map(({ from, count }) =>
      place(made(count), lying([at.column * plateSize + from * pitch, at.row * plateSize, 0]), {
        explode: [...spread(board, at), 0],
        step: 'board',
        unit: unitAt(board, at),
      }),
    ),
  );
}

/** Panels meet under the middles of the plates, so every seam has a whole panel across it. */
function panelSpans(plates: number, squaresPerPlate: number): Span[] {
  const middle = Math.ceil(squaresPerPlate / 2);
  const joints = plates === 1 ? [] : Array.from({ length: plates }, (_, plate) => plate * squaresPerPlate + middle);
  return spansBetween([0, ...joints, plates * squaresPerPlate]);
}

function panels(board: Board): KitOutput {
  const { columns, rows, squaresPerPlate, squares, pitch, peg, material } = board;
  const slot = centredRectangle(peg.slotLength + SLOT_PLAY.length, peg.slotWidth + SLOT_PLAY.panel);
  const made = once(([across, deep]: readonly [number, number]) => {
    const outline = rectangle(EDGE_GAP, EDGE_GAP, across * pitch - 2 * EDGE_GAP, deep * pitch - 2 * EDGE_GAP);
    const shape = { outline, holes: slotHoles(board, slot, across, deep) };
    const label = `Underlay, ${across} × ${deep} squares`;
    return part(`underlay-${across}x${deep}`, material, shape, { label, parameters: PARAMETERS });
  });
  const apart = ({ from, count }: Span, whole: number): number => 0.12 * pitch * (from + (count - whole) / 2);
  return panelSpans(rows, squaresPerPlate).map((deep) =>
    panelSpans(columns, squaresPerPlate).map((across) =>
      place(made([across.count, deep.count]), lying([across.from * pitch, deep.from * pitch, 0]), {
        explode: [apart(across, squares.across), apart(deep, squares.deep), 0],
        step: 'underlay',
        unit: 'board',
      }),
    ),
  );
}

export function underlay(board: Board): KitOutput {
  return board.layers > 1 && (board.onBattens ? battens(board) : panels(board));
}
