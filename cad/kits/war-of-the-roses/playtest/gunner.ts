import type { Random } from '../../../base/random.ts';
import { contactTime, headingOf } from '../../../ballistics/contact.ts';
import { outcomeOf, standingOf, type Scene } from '../aiming/board.ts';
import { sampleErrors, withError, type Lay, type Scatter } from '../../../ballistics/scatter.ts';
import type { Piece, PieceKind } from '../aiming/piece.ts';
import { candidatesFor, gaugeOf } from '../../../ballistics/gauge.ts';
import { arcOf, ballRadiusOf } from '../../../ballistics/shot.ts';
import { RADIANS_PER_DEGREE } from '../../../ballistics/si.ts';
import type { CannonSetup } from '../cannon/drive/setup.ts';
import { cellAt, PRINCESS, SOLDIER, squareOf, WALL, type Cells, type Grid } from './board.ts';

export interface Cannon {
  readonly setup: CannonSetup;
  readonly scatter: Scatter;
}

/** A shot that is ready to fire, with what the player expects of it. */
export interface Aim {
  readonly target: number;
  readonly lay: Lay;
  /** From the board's left edge, in mm. */
  readonly cannonAt: number;
  readonly chance: number;
  readonly princessChance: number;
}

/** Works on boards as seen from the cannon's own seat. */
export interface Gunner {
  /** The best way to shoot at the piece on a cell, unless it is out of reach. */
  aim(cells: Cells, target: number): Aim | undefined;
  /** Flies one ball with a random error, and gives the cell of the piece that it meets before it bounces. */
  fire(cells: Cells, aim: Aim, random: Random): number | undefined;
}

const KINDS: readonly PieceKind[] = ['wall', 'princess', 'soldier'];
/** The cannon slides along its edge, so it can come at any square straight on, or round a wall from either side. */
const HEADINGS = [0, -15, 15];
/** The best setting is kept from each of this many bands of elevation, so that there is a flat shot and a lob. */
const BANDS = 3;
const PRACTICE_SHOTS = 120;
const PRACTICE_SEED = 2010;
/** Hitting one's own princess loses the game, so one such hit outweighs this many on the target. */
const PRINCESS_WEIGHT = 20;

/** A square that the ball passes low over, and a bit for each kind of piece that it would touch there. */
interface Touch {
  readonly row: number;
  /** Columns to the right of the target. */
  readonly aside: number;
  readonly kinds: number;
}

/** One setting, and how its shots fly. It holds for any column. */
interface Practice {
  readonly lay: Lay;
  /** How far to the right of the cannon the target is, in mm. */
  readonly across: number;
  readonly flights: readonly { readonly count: number; readonly touches: readonly Touch[] }[];
}

function kindIndexOf(piece: number): number {
  if (piece >= SOLDIER) return 2;
  return piece >= PRINCESS ? 1 : piece === WALL ? 0 : -1;
}

function touchesOf(scene: Scene, lay: Lay): Touch[] {
  const { setup, cannonAt } = scene;
  const { rows, pitch } = setup.field;
  const [arc, heading, radius] = [arcOf(setup, lay), headingOf(lay.heading), ballRadiusOf(setup)];
  const touches: Touch[] = [];
  for (let row = 1; row <= rows; row++) {
    const ahead = (row - 0.5) * pitch + setup.geometry.pivotSetback;
    const passes = (cannonAt + (ahead * heading.sin) / heading.cos) / pitch + 0.5;
    const [nearest, left] = [Math.round(passes), Math.floor(passes)];
    for (const column of [nearest, nearest === left ? left + 1 : left]) {
      let kinds = 0;
      for (const [index, kind] of KINDS.entries()) {
        if (contactTime(arc, heading, radius, standingOf(scene, { kind, column, row })) < Infinity) kinds |= 1 << index;
      }
      if (kinds !== 0) touches.push({ row, aside: column, kinds });
    }
  }
  return touches;
}

/** Practice shots at a piece in column 0. */
function practiceAt({ setup, scatter }: Cannon, kind: PieceKind, row: number): Practice[] {
  const { field, geometry } = setup;
  const gauge = gaugeOf(setup, scatter);
  const errors = sampleErrors(scatter, PRACTICE_SHOTS, PRACTICE_SEED);
  const ahead = (row - 0.5) * field.pitch + geometry.pivotSetback;
  const bandOf = (elevation: number): number =>
    Math.floor((BANDS * (elevation - geometry.minElevation)) / (geometry.maxElevation - geometry.minElevation + 1));
  return HEADINGS.flatMap((heading) => {
    const across = ahead * Math.tan(heading * RADIANS_PER_DEGREE);
    const scene = { setup, scatter, pieces: [], cannonAt: -field.pitch / 2 - across };
    const candidates = candidatesFor(gauge, Math.hypot(across, ahead), field.pieces[kind]);
    const ascending = candidates.toSorted((a, b) => a.margin - b.margin);
    const bestInBand = new Map(ascending.map((setting) => [bandOf(setting.elevation), setting]));
    return [...bestInBand.values()].map(({ draw, elevation }): Practice => {
      const lay = { draw, elevation, heading };
      const alike = new Map<string, { count: number; touches: Touch[] }>();
      for (const error of errors) {
        const touches = touchesOf(scene, withError(lay, error));
        const key = touches.map((touch) => `${touch.row} ${touch.aside} ${touch.kinds}`).join();
        alike.set(key, { count: 1 + (alike.get(key)?.count ?? 0), touches });
      }
      return { lay, across, flights: [...alike.values()] };
    });
  });
}

/** A player's knowledge of the cannon comes from practice shots. A shot in a game is flown afresh. */
export function gunnerOf(cannon: Cannon, grid: Grid): Gunner {
  const { pitch } = cannon.setup.field;
  const practised: Practice[][] = [];
  return {
    aim(cells, target) {
      const { column, row } = squareOf(grid, target);
      const kind = kindIndexOf(cells[target]!);
      let best: Aim | undefined;
      let bestScore = 0;
      for (const { lay, across, flights } of (practised[3 * row + kind] ??= practiceAt(cannon, KINDS[kind]!, row))) {
        const cannonAt = (column - 0.5) * pitch - across;
        if (cannonAt < 0 || cannonAt > grid.columns * pitch) continue;
        let [hits, blunders] = [0, 0];
        for (const { count, touches } of flights) {
          for (const touch of touches) {
            if (column + touch.aside < 1 || column + touch.aside > grid.columns) continue;
            const cell = cellAt(grid, column + touch.aside, touch.row);
            if (cells[cell]! < WALL || (touch.kinds & (1 << kindIndexOf(cells[cell]!))) === 0) continue;
            if (cell === target) hits += count;
            else if (cells[cell] === PRINCESS) blunders += count;
            break;
          }
        }
        if (hits - PRINCESS_WEIGHT * blunders <= bestScore) continue;
        bestScore = hits - PRINCESS_WEIGHT * blunders;
        best = { target, lay, cannonAt, chance: hits / PRACTICE_SHOTS, princessChance: blunders / PRACTICE_SHOTS };
      }
      return best;
    },
    fire(cells, { lay, cannonAt }, random) {
      const pieces: Piece[] = [];
      for (let cell = 0; cell < cells.length; cell++) {
        if (cells[cell]! < WALL) continue;
        const { column, row } = squareOf(grid, cell);
        pieces.push({ kind: KINDS[kindIndexOf(cells[cell]!)]!, column, row });
      }
      const [error] = sampleErrors(cannon.scatter, 1, random() * 2 ** 32);
      const { piece } = outcomeOf({ ...cannon, pieces, cannonAt }, withError(lay, error!));
      return piece && cellAt(grid, piece.column, piece.row);
    },
  };
}
