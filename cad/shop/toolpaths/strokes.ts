import { boundsOf, crossingsAt } from '../../base/geometry/measure.ts';
import type { Polyline, Size } from '../../base/geometry/types.ts';
import type { Machine } from '../../model/machines/machine.ts';
import { OPERATIONS, type Operation } from '../../model/machines/profiles.ts';
import type { LaserSetting } from '../../model/machines/settings.ts';
import { settingOf, type ShopMaterial } from '../../model/materials/shop-material.ts';
import { inPlace, type OrderedPass } from './passes.ts';
import { planSweeps, type Sweep } from './sweeps.ts';

/** Shapes that run with one setting, in sheet coordinates. An engraved shape has several rings; others, one line. */
export interface Stage {
  readonly operation: Operation;
  readonly setting: LaserSetting;
  readonly shapes: readonly (readonly Polyline[])[];
  /** For each shape, the name of its piece. */
  readonly pieces?: readonly (string | undefined)[];
}

/** One run of the head at a stage's speed, from rest to rest. It travels to the next with the beam off. */
export interface Stroke {
  readonly line: Polyline;
  /** A sweep has the beam on and off by turns, beginning with off. Any other stroke burns all the way. */
  readonly isSweep: boolean;
  readonly piece?: string | undefined;
}

/** Shorter than this, a burn or a gap is lost in the width of the beam. */
const SHORTEST_BURN = 0.01;

export function stagesOf({ shapes }: OrderedPass, material: ShopMaterial): Stage[] {
  return OPERATIONS.filter((operation) => shapes[operation].length > 0).map((operation) => ({
    operation,
    setting: settingOf(material, operation),
    shapes: shapes[operation].map(inPlace),
    pieces: shapes[operation].map(({ piece }) => piece),
  }));
}

/** Where a sweep enters and leaves its marks, from the left. Marks that overlap are burnt once. */
function edgesAlong({ y, marks }: Sweep, shapes: Stage['shapes']): number[] {
  const stretches = marks.flatMap((mark) =>
    crossingsAt(shapes[mark]!, y).flatMap((x, at, all) => (at % 2 === 0 ? [[x, all[at + 1]!] as const] : [])),
  );
  const edges: number[] = [];
  for (const [left, right] of stretches.toSorted(([a], [b]) => a - b)) {
    if (edges.length > 0 && left < edges.at(-1)! + SHORTEST_BURN) edges.push(Math.max(edges.pop()!, right));
    else if (right - left >= SHORTEST_BURN) edges.push(left, right);
  }
  return edges;
}

/** A cut has all its passes before the next is begun, so that the head does not cross the sheet for each. */
export function strokesOf({ operation, setting, shapes, pieces }: Stage, machine: Machine, sheet: Size): Stroke[] {
  const repeated = (strokes: readonly Stroke[]): Stroke[] =>
    Array.from({ length: setting.passes }, () => strokes).flat();
  if (operation !== 'engrave')
    return shapes.flatMap((lines, at) =>
      lines.flatMap((line) => repeated([{ line, isSweep: false, piece: pieces?.[at] }])),
    );
  const extents = shapes.map(([outline = []]) => boundsOf(outline));
  return repeated(
    planSweeps(extents, setting.speed, machine, sheet).map((sweep) => {
      const { from, to, y } = sweep;
      const edges = edgesAlong(sweep, shapes);
      return {
        line: [from, ...(from < to ? edges : edges.toReversed()), to].map((x) => [x, y] as const),
        isSweep: true,
      };
    }),
  );
}
