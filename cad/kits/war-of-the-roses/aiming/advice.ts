import { sum } from 'd3-array';
import type { Point } from '../../../base/geometry/types.ts';
import {
  chancesOf,
  enemyRows,
  firstContact,
  isOwnPrincess,
  outcomeOf,
  sameSquare,
  standingOf,
  withPiece,
  type Scene,
  type Standing,
} from './board.ts';
import { headingOf } from '../../../ballistics/contact.ts';
import { sampleErrors, withError, type Lay } from '../../../ballistics/scatter.ts';
import { standsOn, type Piece, type Square } from './piece.ts';
import { candidatesFor, gaugeOf, type Gauge } from '../../../ballistics/gauge.ts';
import { nearestHeading } from '../../../ballistics/repeatable.ts';
import { arcOf, ballRadiusOf } from '../../../ballistics/shot.ts';
import { RADIANS_PER_DEGREE } from '../../../ballistics/si.ts';

const SEED = 2010;
/** A chance is known to within about three points from this many shots. */
export const SAMPLES = 1000;
/** Settings are thinned in rounds, each with fewer of them and more shots. */
const ROUNDS = [
  { settings: 24, shots: 16 },
  { settings: 8, shots: 60 },
  { settings: 3, shots: 160 },
] as const;
/** Hitting one's own princess loses the game, so one such hit outweighs this many on the target. */
const PRINCESS_WEIGHT = 5;

export interface Advice extends Square {
  /** The piece on the square, or a soldier if it is empty. */
  readonly target: Piece;
  /** Null when the square is out of reach, or holds the shooter's own princess. */
  readonly lay: Lay | null;
  readonly chance: number;
  readonly princessChance: number;
  /** The other pieces that may be hit first, the likeliest first. */
  readonly inTheWay: readonly { readonly piece: Piece; readonly chance: number }[];
}

interface Planner {
  readonly scene: Scene;
  readonly gauge: Gauge;
  readonly errors: readonly Lay[];
}

function plannerOf(scene: Scene, seed: number): Planner {
  return { scene, gauge: gaugeOf(scene.setup, scene.scatter), errors: sampleErrors(scene.scatter, SAMPLES, seed) };
}

/** The target, and the pieces near enough to its line for a stray shot to touch. */
function piecesNear(scene: Scene, target: Standing): Standing[] {
  const bearing = Math.atan2(target.across, target.ahead);
  const stray = 5 * scene.scatter.heading * RADIANS_PER_DEGREE;
  const isNear = ({ across, ahead, size }: Standing): boolean => {
    const reach = size.width / 2 + size.thickness + ballRadiusOf(scene.setup);
    const spread = Math.asin(Math.min(1, reach / Math.hypot(across, ahead)));
    return Math.abs(Math.atan2(across, ahead) - bearing) <= spread + stray;
  };
  const others = scene.pieces.filter((piece) => !sameSquare(piece, target.piece));
  return [target, ...others.map((piece) => standingOf(scene, piece)).filter(isNear)];
}

/** Those with a clear way to the target first, and the most forgiving first among those. */
function shortList({ scene: { setup }, gauge }: Planner, target: Standing, standing: readonly Standing[]): Lay[] {
  const heading = nearestHeading(setup.geometry, Math.atan2(target.across, target.ahead) / RADIANS_PER_DEGREE);
  const turned = headingOf(heading);
  // The heading scale may end, or step, short of the target.
  const aside = Math.abs(target.across * turned.cos - target.ahead * turned.sin);
  if (aside > target.size.width / 2 + ballRadiusOf(setup)) return [];
  const clear: Lay[] = [];
  const blocked: Lay[] = [];
  const candidates = candidatesFor(gauge, Math.hypot(target.across, target.ahead), target.size);
  for (const { draw, elevation } of candidates.toSorted((a, b) => b.margin - a.margin)) {
    const lay = { draw, elevation, heading };
    const { piece } = firstContact(setup, standing, arcOf(setup, lay), turned);
    if (piece) (piece === target.piece ? clear : blocked).push(lay);
    if (clear.length === ROUNDS[0].settings) break;
  }
  return [...clear, ...blocked];
}

function adviceFrom(planner: Planner, { column, row }: Square): Advice {
  const { scene, errors } = planner;
  const { setup } = scene;
  const target: Piece = scene.pieces.find((piece) => standsOn(setup.field, piece, { column, row })) ?? {
    kind: 'soldier',
    column,
    row,
  };
  const noShot = { column, row, target, lay: null, chance: 0, princessChance: 0, inTheWay: [] };
  if (isOwnPrincess(setup.field, target)) return noShot;

  const block = standingOf(scene, target);
  const standing = piecesNear(scene, block);
  const princessChanceIn = (chances: ReadonlyMap<Piece, number>): number =>
    sum([...chances], ([piece, chance]) => (isOwnPrincess(setup.field, piece) ? chance : 0));
  let lays = shortList(planner, block, standing);
  for (const { settings, shots } of ROUNDS) {
    const sample = errors.slice(0, shots);
    const scored = lays.slice(0, settings).map((lay) => {
      const chances = chancesOf(setup, standing, lay, sample);
      return { lay, score: (chances.get(target) ?? 0) - PRINCESS_WEIGHT * princessChanceIn(chances) };
    });
    lays = scored.toSorted((a, b) => b.score - a.score).map(({ lay }) => lay);
  }
  const [lay] = lays;
  if (!lay) return noShot;

  const chances = chancesOf(setup, standing, lay, errors);
  const inTheWay = [...chances]
    .filter(([piece]) => piece !== target)
    .map(([piece, chance]) => ({ piece, chance }))
    .toSorted((a, b) => b.chance - a.chance);
  return {
    column,
    row,
    target,
    lay,
    chance: chances.get(target) ?? 0,
    princessChance: princessChanceIn(chances),
    inTheWay,
  };
}

/** The best repeatable setting for a square, and what may come of it. The same seed gives the same answer. */
export function adviceFor(scene: Scene, square: Square, seed = SEED): Advice {
  return adviceFrom(plannerOf(scene, seed), square);
}

/** Advice for every square of the enemy's half, row by row. */
export function heatMap(scene: Scene, seed = SEED): Advice[] {
  const planner = plannerOf(scene, seed);
  const { field } = scene.setup;
  return enemyRows(field).flatMap((row) =>
    Array.from({ length: field.columns }, (_, index) => adviceFrom(planner, { column: index + 1, row })),
  );
}

/** Where a sampled shot first touches anything, in the board's coordinates. */
export interface Impact {
  readonly at: Point;
  readonly isHit: boolean;
}

/** The first of the shots behind a piece of advice, for drawing. */
export function impactsOf(scene: Scene, { target, lay }: Advice, count: number, seed = SEED): Impact[] {
  if (!lay) return [];
  const aimedAt = withPiece(scene, target);
  return sampleErrors(scene.scatter, count, seed).map((error) => {
    const { at, piece } = outcomeOf(aimedAt, withError(lay, error));
    return { at, isHit: piece === target };
  });
}
