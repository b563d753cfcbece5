// Sets the pieces out on the table for the 3D view, with a step for each kind that needs making up.
import {
  bounds,
  lying,
  move,
  space,
  step,
  sum,
  SUPPLY,
  type Instance,
  type KitOutput,
  type Point,
  type Size,
  type Vector,
} from 'siegeworks/kit';
import type { Made } from './batch.ts';
import type { Kind } from './kinds.ts';

const [GAP, TALLEST_PILE, SEAT_LIFT] = [8, 8, 50];

/** A player's board that is larger than this lies on top of the trays. */
const LARGEST_IN_TRAY = 100;

export interface MadeRow {
  readonly kind: Kind;
  readonly made: readonly Made[];
}

interface Sort {
  readonly kind: Kind;
  readonly made: Made;
}

/** The piece at `index` in its batch lies in this copy of a board. */
interface Seat extends Sort {
  readonly index: number;
  readonly board: Made;
  readonly copy: number;
  readonly at: Vector;
}

interface Pile extends Sort, Size {
  /** Of its lowest piece within the batch, and how many it holds. */
  readonly first: number;
  readonly count: number;
}

function listPiles({ kind, made }: MadeRow, seated: ReadonlyMap<Made, number>): Pile[] {
  return made.flatMap((each) => {
    const { one, batch, faces } = each;
    if (!one) return [];
    const stacks = one.instances.length === 1 && kind.shape !== 'meeple';
    const { width, height } = bounds(
      kind.shape === 'standee' ? one.parts.filter((part) => part.kind === 'flat').at(-1)! : faces[0]!,
    );
    const from = seated.get(each) ?? 0;
    const left = batch.count - from;
    const most = stacks && kind.shape !== 'board' ? Math.max(TALLEST_PILE, Math.ceil(left / 12)) : 1;
    return Array.from({ length: Math.ceil(left / most) }, (_, pile) => ({
      kind,
      made: each,
      width,
      height,
      first: from + pile * most,
      count: Math.min(most, left - pile * most),
    }));
  });
}

/** Fills the frames and recesses while the pieces last. A player's board takes nobody else's. */
function seatPieces(rows: readonly MadeRow[]): { seats: Seat[]; seated: Map<Made, number> } {
  const [byRow, seated] = [new Map(rows.map((row) => [row.kind.row, row])), new Map<Made, number>()];
  const boards = rows.flatMap(({ made }) => made.filter(({ holds }) => holds?.length));
  const seats = boards.flatMap((board) =>
    Array.from({ length: board.batch.count }, (_, copy) =>
      board.holds!.flatMap(({ row, at }): Seat[] => {
        const source = byRow.get(row);
        const made = source?.made.find((each) => {
          const { count, player = board.batch.player } = each.batch;
          return each.one && (seated.get(each) ?? 0) < count && player === (board.batch.player ?? player);
        });
        if (!made) return [];
        const index = seated.get(made) ?? 0;
        seated.set(made, index + 1);
        return [{ kind: source!.kind, made, index, board, copy, at }];
      }),
    ).flat(),
  );
  return { seats, seated };
}

/** In shelves from the far side, the largest first. */
function arrange(piles: readonly Pile[]): Map<Pile, Point> {
  const widest = Math.sqrt(1.3 * sum(piles, ({ width, height }) => (width + GAP) * (height + GAP)));
  const places = new Map<Pile, Point>();
  let [left, top, depth] = [0, 0, 0];
  for (const pile of piles.toSorted((a, b) => Math.round(b.height) - Math.round(a.height))) {
    if (left > 0 && left + pile.width > widest) [left, top, depth] = [0, top - depth - GAP, 0];
    places.set(pile, [left + pile.width / 2, top - pile.height / 2]);
    [left, depth] = [left + pile.width + GAP, Math.max(depth, pile.height)];
  }
  return places;
}

const isLayered = ({ layout }: Kind): boolean => layout !== undefined && 'kind' in layout && layout.kind === 'recesses';
const isGlued = (kind: Kind): boolean => kind.shape === 'die' || kind.shape === 'standee' || isLayered(kind);

function instructions({ kind, made }: MadeRow): KitOutput {
  const { one, batch } = made[0]!;
  const total = sum(made, (each) => each.batch.count);
  const sections = new Set(one?.instances.map(({ unit }) => unit)).size;
  const sentences = [
    kind.shape === 'standee' && 'Glue the figure’s peg into its base, and check that it is upright.',
    kind.shape === 'die' &&
      'Try the six faces together dry, marks outwards, with face 1 opposite 6, 2 opposite 5 and 3 opposite 4. Then glue them, and sand the edges.',
    isLayered(kind) &&
      'Glue the keys into the base. Spread glue thinly under the top, clear of its openings, and press it down over the keys, which line it up. Leave it under a weight.',
    sections > 1 &&
      'Lay the sections out in order, from the far left, and drop each dovetail into its socket. Do not glue the sections together: they come apart for the box.',
  ].filter(Boolean);
  if (sentences.length === 0) return [];
  const text = [...sentences, ...(total > 1 ? [`Make ${total} in all.`] : [])].join(' ');
  return step(`Put together: ${kind.name}`, text, {
    id: batch.name,
    supplies: isGlued(kind) ? [SUPPLY.glue] : [],
  });
}

export function setOut(rows: readonly MadeRow[]): KitOutput {
  const steps = new Map(rows.filter(({ made }) => made.length > 0).map((row) => [row.made[0]!, instructions(row)]));
  const put = ({ kind, made }: Sort, index: number, at: Vector, lift: number): Instance[] => {
    const { name, player } = made.batch;
    const { width, height } = bounds(made.faces[0]!.outline);
    const { instances } = move({ instances: made.one!.instances }, lying(at));
    return instances.map((instance) => ({
      ...instance,
      explode: space.add(instances.length > 1 ? (instance.explode ?? [0, 0, 0]) : [0, 0, 0], [0, 0, lift]),
      unit: `${name}-${index}-${instance.unit ?? 0}`,
      ...(isGlued(kind) && { held: 'glued' as const }),
      ...(index === 0 && !Array.isArray(steps.get(made) ?? []) && { step: name }),
      ...(player !== undefined && Math.max(width, height) <= LARGEST_IN_TRAY && { tray: `Player ${player + 1}` }),
    }));
  };
  const { seats, seated } = seatPieces(rows);
  const piles = rows.flatMap((row) => listPiles(row, seated));
  const places = arrange(piles);
  const sites = new Map(piles.map((pile) => [`${pile.made.batch.name} ${pile.first}`, places.get(pile)!]));
  const instances = [
    ...piles.flatMap((pile) =>
      Array.from({ length: pile.count }, (_, layer) =>
        put(pile, pile.first + layer, [...places.get(pile)!, layer * pile.made.batch.sheet.thickness], 4 * layer),
      ).flat(),
    ),
    ...seats.flatMap((seat) =>
      put(seat, seat.index, space.add([...sites.get(`${seat.board.batch.name} ${seat.copy}`)!, 0], seat.at), SEAT_LIFT),
    ),
  ];
  const designs = rows.flatMap(({ made }) => made.flatMap(({ one }) => one ?? []));
  const parts = designs.flatMap((one) => one.parts);
  const joints = new Map(
    designs.flatMap((one) => one.joints ?? []).map((joint) => [joint.joint === 'peg' && joint.pegSheet.id, joint]),
  );
  return [{ parts, instances, joints: [...joints.values()] }, [...steps.values()]];
}
