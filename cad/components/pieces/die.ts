import {
  circle,
  combine,
  cuboid,
  engraveShape,
  part,
  space,
  type Design,
  type Fits,
  type Mark,
  type Material,
  type PartOptions,
  type Point,
} from '../../kit/index.ts';
import { joinPanels } from '../../model/panels/join.ts';
import { CUBOID_FACES, slab, type CuboidFace } from '../../model/panels/places.ts';

export interface DieOptions extends Omit<PartOptions, 'marks' | 'holes'> {
  readonly fits: Fits;
  /** Six, each centred on the origin and clear of the fingers. The first lies opposite the sixth. Pips, unless you say. */
  readonly faces?: readonly (readonly Mark[])[] | undefined;
}

const LEAST_FINGER = 1.5;
const NUMBERS: Readonly<Record<CuboidFace, number>> = { top: 1, bottom: 6, near: 2, far: 5, right: 3, left: 4 };

/** Pips come in opposite pairs, added in this order; an odd count has one in the middle too. */
const PIP_PAIRS: readonly Point[] = [
  [1, 1],
  [1, -1],
  [1, 0],
];

/** They keep to the square inside the fingers, which every face has whole. */
function pips(count: number, size: number, thickness: number): Mark {
  const whole = size - 2 * thickness;
  const radius = Math.min(0.075 * size, 0.11 * whole);
  const reach = Math.min(0.25 * size, 0.34 * whole);
  const centres = PIP_PAIRS.slice(0, Math.floor(count / 2)).flatMap(([x, y]): Point[] => [
    [x * reach, y * reach],
    [-x * reach, -y * reach],
  ]);
  return engraveShape(
    [...centres, ...(count % 2 === 1 ? [[0, 0] as const] : [])].map((centre) => ({
      outline: circle(radius, centre),
      holes: [],
    })),
  );
}

/** A finger-jointed cube about the origin, of the parts `NAME-face-1` to 6. Nothing if the sheet is too thick for its size. */
export function die(name: string, sheet: Material, size: number, options: DieOptions): Design | undefined {
  const { fits, faces, label = 'Die', ...naming } = options;
  if (size <= 2 * sheet.thickness) return undefined;
  const sides = cuboid(size, size, size, [-size / 2, -size / 2, -size / 2]);
  // No relief, which would show on every face.
  const { panels, findings } = joinPanels(
    CUBOID_FACES.map((face) => slab(`${name}-face-${NUMBERS[face]}`, sheet, sides[face])),
    { fits: { ...fits, relief: 0 }, fingerWidth: Math.max(sheet.thickness, size / 4.5), leastFinger: LEAST_FINGER },
  );
  if (findings.length > 0) return undefined;
  const parts = panels.map((panel, at) => {
    const number = NUMBERS[CUBOID_FACES[at]!];
    const marks = faces?.[number - 1] ?? [pips(number, size, sheet.thickness)];
    return part(panel.name, sheet, panel.outline, { ...naming, marks, label: `${label} face ${number}` });
  });
  return combine({
    parts: parts.toSorted((a, b) => a.name.localeCompare(b.name)),
    instances: panels.map((panel) => ({
      part: panel.name,
      pose: panel.pose,
      explode: space.scale(space.normal(panel.pose), 0.6 * size),
    })),
  });
}
