// A project's copy of the offcuts goes out of date while it is closed, since other projects cut them too.
import type { Changes, StockSize } from '../../base/params/types.ts';
import type { Project } from '../../project/project.ts';
import { isSameOffcut, withoutOffcuts } from '../../shop/record/shelf.ts';
import type { Layout, Purchase } from '../../shop/stock/types.ts';
import { hasMaterial, type Workshop } from './workshop.ts';

const keyFor = (material: string): string => `materials.${material}.offcuts`;

/** One entry for each piece of wood. */
function piecesIn(values: Changes, material: string): StockSize[] {
  const sizes = (values[keyFor(material)] ?? []) as readonly StockSize[];
  return sizes.flatMap(({ count = 1, ...size }) => Array.from({ length: count }, () => size));
}

const less = (pieces: readonly StockSize[], taken: readonly StockSize[]): StockSize[] =>
  withoutOffcuts(pieces, taken).filter(({ count }) => count !== 0);

function counted(pieces: readonly StockSize[]): StockSize[] {
  return pieces
    .filter((piece) => piece === pieces.find((other) => isSameOffcut(other, piece)))
    .map((piece) => ({ ...piece, count: pieces.filter((other) => isSameOffcut(other, piece)).length }));
}

export interface GoneOffcuts {
  readonly offcuts: readonly (StockSize & Pick<Purchase, 'material'>)[];
  /** To the project: it lists only those that the workshop has. */
  readonly without: Changes;
  /** To the workshop's values, if the user has them after all. */
  readonly restored: Changes;
}

/** The offcuts that sheets which are still to be cut lie on, and that the workshop does not have. Only sheet `only`, if given. */
export function findGoneOffcuts(
  { values }: Pick<Project, 'values'>,
  { purchases, sheets }: Pick<Layout, 'purchases' | 'sheets'>,
  workshop: Workshop,
  only?: number,
): GoneOffcuts | undefined {
  const waiting = sheets.filter(({ cut, number }) => !cut && (only === undefined || number === only));
  const used = purchases.filter(({ owned }, at) => owned && waiting.some(({ purchase }) => purchase === at));
  const shelves = [...new Set(used.map(({ material }) => material))]
    .filter((material) => hasMaterial(workshop, values, material))
    .map((material) => {
      const [listed, held] = [piecesIn(values, material), piecesIn(workshop.values, material)];
      // A scrap whose size was typed for a re-cut is on no list.
      const needed = less(
        listed,
        less(
          listed,
          used.filter((each) => each.material === material),
        ),
      );
      return { material, held, gone: less(needed, held), left: less(listed, less(listed, held)) };
    })
    .filter(({ gone }) => gone.length > 0);
  if (shelves.length === 0) return undefined;
  return {
    offcuts: shelves.flatMap(({ material, gone }) => gone.map((size) => ({ ...size, material }))),
    without: Object.fromEntries(
      shelves.map(({ material, left }) => [keyFor(material), left.length > 0 ? counted(left) : null]),
    ),
    restored: Object.fromEntries(
      shelves.map(({ material, held, gone }) => [keyFor(material), counted([...held, ...gone])]),
    ),
  };
}
