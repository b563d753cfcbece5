import { distance } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Size } from '../../base/geometry/types.ts';
import type { Machine } from '../../model/machines/machine.ts';
import { tour } from './order.ts';

/** One level run of the head across engraved marks, from rest to rest. */
export interface Sweep {
  readonly y: number;
  readonly from: number;
  readonly to: number;
  /** The indices of the marks that it crosses. */
  readonly marks: readonly number[];
}

interface Span {
  readonly row: number;
  readonly left: number;
  right: number;
  readonly marks: number[];
}

/** The sheet's corner that lies at the machine's origin. */
export function originOn({ width, height }: Size, { origin }: Pick<Machine, 'origin'>): Point {
  return [origin.endsWith('right') ? width : 0, origin.startsWith('top') ? height : 0];
}

/** What each row must cover, from the bottom up. Marks share a span where the gap between them is within `join`. */
function spansOf(marks: readonly Bounds[], spacing: number, join: number): Span[][] {
  const rows = new Map<number, Span[]>();
  for (const mark of marks.map((_, at) => at).sort((a, b) => marks[a]!.minX - marks[b]!.minX)) {
    const { minX, minY, maxX, maxY } = marks[mark]!;
    for (let row = Math.round(minY / spacing); row < Math.round(maxY / spacing); row++) {
      if (!rows.has(row)) rows.set(row, []);
      const spans = rows.get(row)!;
      const last = spans.at(-1);
      if (last && minX - last.right <= join) {
        last.right = Math.max(last.right, maxX);
        last.marks.push(mark);
      } else spans.push({ row, left: minX, right: maxX, marks: [mark] });
    }
  }
  return [...rows.values()].sort((a, b) => a[0]!.row - b[0]!.row);
}

/** Stacks spans that lie one above another into patches, each of which is engraved before the next is begun. */
function patchesOf(rows: readonly Span[][], join: number): Span[][] {
  const patches: Span[][] = [];
  let growing: Span[][] = [];
  for (const spans of rows) {
    const below = growing;
    growing = spans.map((span) => {
      const found = below.find((patch) => {
        const top = patch.at(-1)!;
        return top.row === span.row - 1 && top.left - join <= span.right && span.left - join <= top.right;
      });
      const patch = found ?? [];
      if (!found) patches.push(patch);
      patch.push(span);
      return patch;
    });
  }
  return patches;
}

/**
 * The sweeps that fill marks of these extents, to and fro. Each begins and ends far enough outside its marks for the
 * head to be at speed over them, except where the bed ends first.
 */
export function planSweeps(marks: readonly Bounds[], speed: number, machine: Machine, sheet: Size): Sweep[] {
  const { acceleration, rasterSpacing, bed, takesGcode } = machine;
  const runUp = (speed * speed) / (2 * acceleration);
  // Crossing a gap of four run-ups takes as long as turning round. Other machines' own software sweeps whole rows.
  const join = takesGcode ? 4 * runUp : Infinity;
  const origin = originOn(sheet, machine);
  const leftEdge = origin[0] === 0 ? 0 : sheet.width - bed.width;
  const [least, most] = takesGcode ? [leftEdge, leftEdge + bed.width] : [-Infinity, Infinity];
  const sweepOf = (span: Span, index: number): Sweep => {
    const left = Math.min(span.left, Math.max(least, span.left - runUp));
    const right = Math.max(span.right, Math.min(most, span.right + runUp));
    const from = index % 2 === 0 ? left : right;
    const to = index % 2 === 0 ? right : left;
    return { y: (span.row + 0.5) * rasterSpacing, from, to, marks: span.marks };
  };
  const patches = patchesOf(spansOf(marks, rasterSpacing, join), join).map((patch) => patch.map(sweepOf));
  const ordered: Sweep[] = [];
  tour(
    patches,
    origin,
    (patch, head) => distance(head, [patch[0]!.from, patch[0]!.y]),
    (patch) => {
      for (const sweep of patch) ordered.push(sweep);
      return [patch.at(-1)!.to, patch.at(-1)!.y];
    },
  );
  return ordered;
}
