import type { Battlefield, CannonSetup } from '../cannon/drive/setup.ts';
import type { Point } from '../../../base/geometry/types.ts';
import { contactTime, headingOf, type Block, type Heading } from '../../../ballistics/contact.ts';
import { positionAt } from '../../../ballistics/flight.ts';
import { withError, type Lay, type Scatter } from '../../../ballistics/scatter.ts';
import { farEndOf, sizeOf, type Piece, type Square } from './piece.ts';
import { arcOf, ballRadiusOf, type Arc } from '../../../ballistics/shot.ts';
import { MILLI } from '../../../ballistics/si.ts';

/** A position in the game, and the cannon that shoots at it. */
export interface Scene {
  readonly setup: CannonSetup;
  readonly scatter: Scatter;
  readonly pieces: readonly Piece[];
  /** The pivot's distance from the board's left edge, in mm. */
  readonly cannonAt: number;
}

export interface Standing extends Block {
  readonly piece: Piece;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.column === b.column && a.row === b.row;
}

/** The rows of the far half. The middle row of an odd board counts, since it must be reached too. */
export function enemyRows({ rows }: Battlefield): number[] {
  return Array.from({ length: Math.ceil(rows / 2) }, (_, index) => Math.floor(rows / 2) + index + 1);
}

/** Each side holds the other's princess captive, so the one on the far half is the shooter's own. */
export function isOwnPrincess(field: Battlefield, piece: Piece): boolean {
  return piece.kind === 'princess' && piece.row > field.rows / 2;
}

export function standingOf({ setup: { field, geometry }, cannonAt }: Scene, piece: Piece): Standing {
  const end = farEndOf(field, piece);
  return {
    across: ((piece.column + end.column) / 2 - 0.5) * field.pitch - cannonAt,
    ahead: ((piece.row + end.row) / 2 - 0.5) * field.pitch + geometry.pivotSetback,
    size: sizeOf(field, piece),
    piece,
  };
}

export interface Contact {
  /** Absent when the ball lands first: a hit after a bounce does not count. */
  readonly piece: Piece | undefined;
  readonly time: number;
}

export function firstContact(setup: CannonSetup, standing: readonly Standing[], arc: Arc, heading: Heading): Contact {
  const radius = ballRadiusOf(setup);
  let piece: Piece | undefined;
  let time = arc.flight.duration;
  for (const block of standing) {
    const touched = contactTime(arc, heading, radius, block);
    if (touched <= time) [piece, time] = [block.piece, touched];
  }
  return { piece, time };
}

export interface Outcome extends Contact {
  readonly arc: Arc;
  /** Where the ball is at that moment, in the board's coordinates. */
  readonly at: Point;
}

/** What becomes of one shot. */
export function outcomeOf(scene: Scene, lay: Lay): Outcome {
  const { setup, pieces, cannonAt } = scene;
  const arc = arcOf(setup, lay);
  const heading = headingOf(lay.heading);
  const contact = firstContact(
    setup,
    pieces.map((piece) => standingOf(scene, piece)),
    arc,
    heading,
  );
  const along = arc.forward + positionAt(arc.flight, contact.time)[0] * MILLI;
  return { ...contact, arc, at: [cannonAt + along * heading.sin, along * heading.cos - setup.geometry.pivotSetback] };
}

/** The scene with this piece in place of whatever stood on its square. */
export function withPiece(scene: Scene, piece: Piece): Scene {
  return { ...scene, pieces: [piece, ...scene.pieces.filter((other) => !sameSquare(other, piece))] };
}

/** The share of shots that touch each piece first. */
export function chancesOf(
  setup: CannonSetup,
  standing: readonly Standing[],
  lay: Lay,
  errors: readonly Lay[],
): Map<Piece, number> {
  const counts = new Map<Piece, number>();
  for (const error of errors) {
    const fired = withError(lay, error);
    const { piece } = firstContact(setup, standing, arcOf(setup, fired), headingOf(fired.heading));
    if (piece) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  }
  for (const [piece, count] of counts) counts.set(piece, count / errors.length);
  return counts;
}
