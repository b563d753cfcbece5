import {
  area,
  bounds,
  mass,
  space,
  sum,
  toDegrees,
  type Part,
  type Placed,
  type Point,
  type Region,
  type Vector,
} from 'siegeworks/kit';
import type { Plan } from './plan.ts';

export interface Weight {
  readonly grams: number;
  readonly centre: Vector;
}

export interface Balance {
  /** In grams, with the torch. */
  readonly mass: number;
  /** How far the lighthouse can lean before it falls, with the head turned the worst way. */
  readonly tippingDeg: number;
}

function centroid({ outline, holes }: Region): Point {
  let [x, y] = [0, 0];
  // Every contour of a part runs anticlockwise.
  for (const ring of [outline, ...holes]) {
    ring.forEach((to, at) => {
      const from = ring.at(at - 1)!;
      const twice = (ring === outline ? 1 : -1) * (from[0] * to[1] - to[0] * from[1]);
      x += twice * (from[0] + to[0]);
      y += twice * (from[1] + to[1]);
    });
  }
  const sixfold = 6 * area({ outline, holes });
  return [x / sixfold, y / sixfold];
}

function weighPart(part: Part, { sheet, baseSheet }: Plan): Weight {
  if (part.kind === 'solid') {
    const { minY, maxY } = bounds(part.silhouette);
    return { grams: part.mass, centre: [0, 0, (minY + maxY) / 2] };
  }
  const material = part.material === sheet.id ? sheet : baseSheet;
  return { grams: mass(part, material), centre: [...centroid(part), material.thickness / 2] };
}

export function weigh(plan: Plan, { parts, instances }: Placed): Weight {
  const weights = new Map(parts.map((part) => [part.name, weighPart(part, plan)]));
  const pieces = instances.map(({ part, pose }) => {
    const { grams, centre } = weights.get(part)!;
    return { grams, at: space.toWorld(pose, centre) };
  });
  const total = sum(pieces, ({ grams }) => grams);
  const middle = (axis: 0 | 1 | 2): number => sum(pieces, ({ grams, at }) => grams * at[axis]) / total;
  return { grams: total, centre: [middle(0), middle(1), middle(2)] };
}

export function findBalance({ tower, baseSheet }: Plan, { grams, centre: [x, y, z] }: Weight): Balance {
  // It tips most easily over the line between the tips of two neighbouring buttresses.
  const margin = tower.reach / Math.SQRT2 - Math.hypot(x, y);
  return { mass: grams, tippingDeg: toDegrees(Math.atan2(margin, z - baseSheet.thickness)) };
}
