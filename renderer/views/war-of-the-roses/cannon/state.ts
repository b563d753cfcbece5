import { useMemo } from 'react';
import { create } from 'zustand';
import { enemyRows, type Scene } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import type { Lay } from '../../../../cad/ballistics/scatter.ts';
import {
  farEndOf,
  overlap,
  ownPieceOf,
  standsOn,
  type Piece,
  type PieceKind,
  type Square,
} from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { cannonOf, type Cannon } from '../../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { aimParams, scatterOf, type House } from '../../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { cardHouses } from '../../../../cad/kits/war-of-the-roses/cannon/drive/measured.ts';
import { readPosition, writePosition, type Position } from '../../../../cad/kits/war-of-the-roses/aiming/position.ts';
import type { Hold } from '../../../../cad/kits/war-of-the-roses/aiming/tune-choices.ts';
import type { Battlefield } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';
import { useEvaluation } from '../../../store/evaluation.ts';
import { changeValues, onReplace, useProject } from '../../../store/project.ts';

const TRAILS_KEPT = 4;

export type PanelId = 'aim' | 'shot' | 'spring' | 'calibrate' | 'tune' | 'card';
export type Tool = 'aim' | PieceKind;

/** What outlives a visit to another view, and is no part of the project. Absent values follow the design. */
interface CannonViewState {
  readonly panel: PanelId;
  readonly tool: Tool;
  /** The id of the user's own piece that the soldier or wall tool puts down, and which way a wall faces. */
  readonly own?: number;
  readonly sideways?: boolean;
  readonly house?: House | 'both';
  readonly keepOutliers: boolean;
  /** What Shot is to land at, in mm. */
  readonly range?: number;
  readonly holds?: readonly Hold[];
  /** The soldier that a shot from Aim was meant for, where its square was empty. */
  readonly standIn?: Piece | undefined;
  readonly target?: Square;
  readonly lay?: Lay;
  /** Earlier shots, the newest first. */
  readonly trails: readonly Lay[];
}

export const useCannonView = create<CannonViewState>()(() => ({
  panel: 'aim',
  tool: 'aim',
  keepOutliers: false,
  trails: [],
}));

onReplace(() => useCannonView.setState(({ panel }) => ({ ...useCannonView.getInitialState(), panel }), true));

export const setCannonView = useCannonView.setState;

/** Keeps a shot, to fade behind the ones that follow it. */
export function keepTrail(lay: Lay): void {
  setCannonView(({ trails }) => {
    const others = trails.filter(({ draw, elevation }) => draw !== lay.draw || elevation !== lay.elevation);
    return { trails: [lay, ...others].slice(0, TRAILS_KEPT + 1) };
  });
}

/** The chosen cannon. Until one is chosen it is both, or Lancaster's once they differ. */
export function useCannon(): Cannon {
  const evaluation = useEvaluation();
  const chosen = useCannonView((state) => state.house);
  return useMemo(() => {
    const both = cannonOf(evaluation);
    return chosen === 'both' ? both : cannonOf(evaluation, chosen ?? cardHouses(both.setup, both.get)[0]);
  }, [evaluation, chosen]);
}

export function isOnBoard({ columns, rows }: Battlefield, { column, row }: Square): boolean {
  return column <= columns && row <= rows;
}

function middleColumn({ columns }: Battlefield): number {
  return Math.ceil(columns / 2);
}

/** The position is read from the project, which runs ahead of the evaluation, so that quick clicks all count. */
export function usePosition(): Position {
  const { setup, house = 'lancaster' } = useCannon();
  const text = useProject(({ project }) => project.values[aimParams.pieces.key]);
  return useMemo(() => readPosition(typeof text === 'string' ? text : '', setup.field, house), [text, setup, house]);
}

/** It keeps its identity until something in it changes, so that the worker is not asked again. */
export function useScene(): Scene {
  const { setup, get, house } = useCannon();
  const { draw, elevation, heading } = scatterOf(get, house);
  const { pieces } = usePosition();
  const stored = useProject(({ project }) => project.values[aimParams[`${house ?? 'lancaster'}Column`].key]);
  return useMemo(() => {
    const { field } = setup;
    const column = typeof stored === 'number' && stored > 0 ? Math.min(stored, field.columns) : middleColumn(field);
    return { setup, scatter: { draw, elevation, heading }, pieces, cannonAt: (column - 0.5) * field.pitch };
  }, [setup, draw, elevation, heading, pieces, stored]);
}

/** Each is an edit of the project, so it is saved and can be undone. */
export interface PositionEdits {
  readonly setPieces: (pieces: readonly Piece[]) => void;
  readonly showExample: () => void;
  readonly standBehind: (column: number, gesture?: string) => void;
}

export function usePositionEdits(): PositionEdits {
  const { setup, house = 'lancaster' } = useCannon();
  return useMemo(
    () => ({
      setPieces: (pieces) => changeValues({ [aimParams.pieces.key]: writePosition(pieces, setup.field, house) }),
      showExample: () => changeValues({ [aimParams.pieces.key]: null }),
      standBehind: (column, gesture) => changeValues({ [aimParams[`${house}Column`].key]: column }, gesture),
    }),
    [setup, house],
  );
}

export function useTarget(field: Battlefield): Square {
  const chosen = useCannonView((state) => state.target);
  return useMemo(() => {
    const rows = enemyRows(field);
    return chosen && isOnBoard(field, chosen)
      ? chosen
      : { column: middleColumn(field), row: rows[Math.floor(rows.length / 2)]! };
  }, [chosen, field]);
}

/** What the chosen tool puts on a square. */
export function pieceFor(field: Battlefield, kind: PieceKind, square: Square): Piece {
  const { own, sideways } = useCannonView.getState();
  const isOwn = ownPieceOf(field, { own })?.role === kind;
  return {
    kind,
    ...square,
    ...(isOwn && { own }),
    ...(sideways && kind === 'wall' && field.hasCrossSlots && { sideways }),
  };
}

/** Puts a piece on a square, or takes it off if it is there already. Each half has one princess. */
export function withToggled({ pieces, setup: { field } }: Scene, pressed: Piece): Piece[] {
  // A wide piece is moved in from the edge until it is all on the board.
  const end = farEndOf(field, pressed);
  const placed = {
    ...pressed,
    column: pressed.column - Math.max(0, end.column - field.columns),
    row: pressed.row - Math.max(0, end.row - field.rows),
  };
  const isFar = ({ row }: Square): boolean => row > field.rows / 2;
  const isReplaced = (piece: Piece): boolean =>
    overlap(field, piece, placed) ||
    (placed.kind === 'princess' && piece.kind === 'princess' && isFar(piece) === isFar(placed));
  const there = pieces.find((piece) => standsOn(field, piece, pressed));
  const isAlike = there?.kind === placed.kind && there.own === placed.own && there.sideways === placed.sideways;
  return isAlike
    ? pieces.filter((piece) => piece !== there)
    : [...pieces.filter((piece) => !isReplaced(piece)), placed];
}
