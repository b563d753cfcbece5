import type { Vector } from '../../base/geometry/types.ts';
import { clearanceOf } from '../../model/joints/fit.ts';
import { assemblePanels } from '../../model/panels/assemble.ts';
import { cuboid, level, type CuboidFace, type Face } from '../../model/panels/places.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import type { Panel } from '../../model/panels/types.ts';
import { boxPanel, dividersOf, type Materials, type Measures, type Style } from './shell.ts';

/** On each side, besides the slip fit: glued walls are never quite square. */
const LID_PLAY = 0.3;

const overhangOf = ({ sheet, fits }: Materials): number =>
  sheet.thickness + LID_PLAY + Math.max(0, clearanceOf('slip', fits, [sheet]));

function measures([length, width, height]: Vector, materials: Materials): Measures {
  const { thickness } = materials.sheet;
  const outside: Vector = [length + 2 * thickness, width + 2 * thickness, height + thickness];
  const overhang = overhangOf(materials);
  const overall: Vector = [outside[0] + 2 * overhang, outside[1] + 2 * overhang, outside[2] + thickness];
  const largest = [
    { width: overall[0], height: overall[1] },
    { width: Math.max(outside[0], outside[1]), height: outside[2] },
  ];
  return { outside, overall, largest, corner: [thickness, thickness, thickness] };
}

function wallsOf(faces: Record<CuboidFace, Face>, materials: Materials): Panel[] {
  return [
    ...[faces.near, faces.far].map((face) => boxPanel('side', face, materials)),
    ...[faces.left, faces.right].map((face) => boxPanel('end', face, materials)),
  ];
}

/** A shallow box, upside down, drops over a deep one. */
export const liftOff: Style = {
  measures,
  closing: 'Put the lid on.',
  build(plan, compartments, materials, marksFor) {
    const sizes = measures(plan.inside, materials);
    const { outside, overall } = sizes;
    const { thickness } = materials.sheet;
    const options = { fits: materials.fits, glued: true };
    const floor = boxPanel('floor', level(0, rectangle(0, 0, outside[0], outside[1])), materials);
    const walls = wallsOf(cuboid(...outside), materials);
    const body = assemblePanels('box', [floor, ...walls, ...dividersOf(plan, compartments, sizes, materials)], options);

    const skirt = Math.max(12, 2 * thickness, Math.min(25, 0.35 * outside[2]));
    const overhang = overhangOf(materials);
    const faces = cuboid(overall[0], overall[1], skirt + thickness, [-overhang, -overhang, outside[2] - skirt]);
    const marks = marksFor({ width: outside[0], height: outside[1] });
    const top = boxPanel('top', faces.top, materials, { marks, note: 'Any engraving goes on the outside.' });
    return { body, lid: assemblePanels('box-lid', [top, ...wallsOf(faces, materials)], { ...options, label: 'lid' }) };
  },
};
