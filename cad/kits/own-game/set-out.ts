// Sets the pieces out on the table for the 3D view, with a step for each kind that needs making up.
import {
  bounds,
  lying,
  move,
  step,
  SUPPLY,
  type Design,
  type Instance,
  type KitOutput,
  type Point,
  type Size,
} from 'siegeworks/kit';
import type { Made } from './batch.ts';
import type { Kind } from './kinds.ts';

const [GAP, TALLEST_PILE] = [8, 8];

export interface MadeRow {
  readonly kind: Kind;
  readonly made: readonly Made[];
}

interface Pile extends Size {
  readonly kind: Kind;
  readonly made: Made;
  readonly one: Design;
  /** Of its lowest piece within the batch, and how many it holds. */
  readonly first: number;
  readonly count: number;
}

function listPiles({ kind, made }: MadeRow): Pile[] {
  return made.flatMap((each) => {
    const { one, batch, faces } = each;
    if (!one) return [];
    const stacks = one.instances.length === 1 && kind.shape !== 'meeple';
    const { width, height } = bounds(
      kind.shape === 'standee' ? one.parts.filter((part) => part.kind === 'flat').at(-1)! : faces[0]!,
    );
    const most = stacks ? Math.max(TALLEST_PILE, Math.ceil(batch.count / 12)) : 1;
    return Array.from({ length: Math.ceil(batch.count / most) }, (_, pile) => ({
      kind,
      made: each,
      one,
      width,
      height,
      first: pile * most,
      count: Math.min(most, batch.count - pile * most),
    }));
  });
}

/** In shelves from the far side, the largest first. */
function arrange(piles: readonly Pile[]): Map<Pile, Point> {
  const widest = Math.sqrt(1.8 * piles.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0));
  const places = new Map<Pile, Point>();
  let [left, top, depth] = [0, 0, 0];
  for (const pile of piles.toSorted((a, b) => Math.round(b.height) - Math.round(a.height))) {
    if (left > 0 && left + pile.width > widest) [left, top, depth] = [0, top - depth - GAP, 0];
    places.set(pile, [left + pile.width / 2, top - pile.height / 2]);
    [left, depth] = [left + pile.width + GAP, Math.max(depth, pile.height)];
  }
  return places;
}

function instructions({ kind, made }: MadeRow): KitOutput {
  const { one, batch } = made[0]!;
  const total = made.reduce((sum, each) => sum + each.batch.count, 0);
  const sections = new Set(one?.instances.map(({ unit }) => unit)).size;
  const isLayered = kind.layout !== undefined && 'kind' in kind.layout && kind.layout.kind === 'recesses';
  const sentences = [
    kind.shape === 'standee' && 'Press the figure’s peg into its base, with a drop of glue.',
    kind.shape === 'die' &&
      'Try the six faces together dry, marks outwards, with face 1 opposite 6, 2 opposite 5 and 3 opposite 4. Then glue them, and sand the edges.',
    isLayered &&
      'Press the keys into the base. Spread glue thinly under the top, clear of its openings, and press it down over the keys, which line it up. Leave it under a weight.',
    sections > 1 &&
      'Lay the sections out in order, from the far left, and drop each dovetail into its socket. Do not glue the sections together: they come apart for the box.',
  ].filter(Boolean);
  if (sentences.length === 0) return [];
  const text = [...sentences, ...(total > 1 ? [`Make ${total} in all.`] : [])].join(' ');
  return step(`Put together: ${kind.name}`, text, {
    id: batch.name,
    supplies: kind.shape !== 'board' || isLayered ? [SUPPLY.glue] : [],
  });
}

export function setOut(rows: readonly MadeRow[]): KitOutput {
  const steps = new Map(rows.filter(({ made }) => made.length > 0).map((row) => [row.made[0]!, instructions(row)]));
  const piles = rows.flatMap(listPiles);
  const places = arrange(piles);
  const instances = piles.flatMap((pile) => {
    const { made, one, first, count, kind } = pile;
    const { name, player, sheet } = made.batch;
    const isShown = !Array.isArray(steps.get(made) ?? []);
    return Array.from({ length: count }, (_, layer) =>
      move({ instances: one.instances }, lying([...places.get(pile)!, layer * sheet.thickness])).instances.map(
        (instance): Instance => ({
          ...instance,
          ...(one.instances.length === 1 && { explode: [0, 0, 4 * layer] }),
          unit: `${name}-${first + layer}-${instance.unit ?? 0}`,
          ...(isShown && first + layer === 0 && { step: name }),
          ...(player !== undefined && kind.shape !== 'board' && { tray: `Player ${player + 1}` }),
        }),
      ),
    ).flat();
  });
  const designs = rows.flatMap(({ made }) => made.flatMap(({ one }) => one ?? []));
  const joints = new Map(
    designs.flatMap((one) => one.joints ?? []).map((joint) => [joint.joint === 'peg' && joint.pegSheet.id, joint]),
  );
  return [
    { parts: designs.flatMap(({ parts }) => parts), instances, joints: [...joints.values()] },
    [...steps.values()],
  ];
}
