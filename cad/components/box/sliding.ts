import { centredRectangle, rectangle } from '../../base/geometry/shapes.ts';
import type { Polyline, Pose, Vector } from '../../base/geometry/types.ts';
import { score } from '../../model/design/build.ts';
import { combineDesigns, type AssemblyStep, type Design } from '../../model/design/design.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import { clearanceOf } from '../../model/joints/fit.ts';
import { assemblePanels, partOfPanel } from '../../model/panels/assemble.ts';
import { cuboid, level, upright } from '../../model/panels/places.ts';
import type { Panel, Place } from '../../model/panels/types.ts';
import { boxPanel, dividersOf, GLUE_GAP, type Materials, type Measures, type Style } from './shell.ts';

/** Besides the slip fit: a lid is long, and never quite flat. */
const LID_PLAY = 0.35;
const GRIP = 12;

const playOf = ({ sheet, fits }: Materials): number => LID_PLAY + Math.max(0, clearanceOf('slip', fits, [sheet]));
const railOf = ({ sheet }: Materials): number => Math.max(6, 1.5 * sheet.thickness);

/** The rails stand out from the sides, so the room inside is only what can pass between them. */
function measures([length, width, height]: Vector, materials: Materials): Measures {
  const { thickness } = materials.sheet;
  const tall = height + 2 * thickness + playOf(materials) + railOf(materials);
  const outside: Vector = [length + 2 * thickness, width + 4 * thickness, tall];
  const largest = [
    { width: outside[0], height: outside[1] },
    { width: Math.max(outside[0], outside[1]), height: tall },
  ];
  return { outside, overall: outside, largest, corner: [thickness, 2 * thickness, thickness] };
}

/** Panels that are only glued on, with the step that does it. */
function gluedOn(
  panels: readonly Panel[],
  step: AssemblyStep,
  explode: (panel: Panel) => Vector,
  unit: string,
): Design {
  return combineDesigns({
    parts: [...new Map(panels.map((panel) => [panel.name, partOfPanel(panel)])).values()],
    instances: panels.map((panel) => ({
      part: panel.name,
      pose: panel.pose,
      explode: explode(panel),
      step: step.id,
      unit,
    })),
    steps: [{ ...step, supplies: [SUPPLY.glue] }],
  });
}

/** The lid runs between rails that are glued inside the sides, and leaves over the right-hand end, which is lower. */
export const sliding: Style = {
  measures,
  closing: 'Slide the lid in over the low end.',
  build(plan, compartments, materials, marksFor) {
    const sizes = measures(plan.inside, materials);
    const [length, width, height] = sizes.outside;
    const { thickness } = materials.sheet;
    const [rail, play] = [railOf(materials), playOf(materials)];
    const seat = thickness + plan.inside[2];

    // Each side has its front inward, so that the line for its lower rail is scored without turning the sheet over.
    const inward = (y: number, isNear: boolean, outline: Place['outline']): Place =>
      isNear ? upright([length, y], [0, y], outline) : upright([0, y], [length, y], outline);
    const line: Polyline = rectangle(2 * thickness, seat, length - 4 * thickness, 0).slice(0, 2);
    const sides = [true, false].map((isNear) =>
      boxPanel(
        isNear ? 'near-side' : 'far-side',
        inward(isNear ? thickness / 2 : width - thickness / 2, isNear, rectangle(0, 0, length, height)),
        materials,
        { marks: [score([line])], note: 'The scored line on each side faces inward.' },
      ),
    );
    const railRoom = [0, width - 2 * thickness - GLUE_GAP].map((y) =>
      rectangle(y, seat - rail - 0.5, 2 * thickness + GLUE_GAP, height),
    );
    const panels = [
      boxPanel('floor', level(0, rectangle(0, 0, length, width)), materials),
      ...sides,
      boxPanel('high-end', cuboid(length, width, height).left, materials),
      boxPanel('low-end', cuboid(length, width, seat).right, materials),
      ...dividersOf(plan, compartments, sizes, materials, railRoom),
    ];
    const walls = assemblePanels('box', panels, { fits: materials.fits, glued: true });

    const railAt = (kind: string, from: number, reach: number): Panel[] =>
      [1.5 * thickness, width - 1.5 * thickness].map((y) => {
        const place = upright([thickness + GLUE_GAP, y], [length, y], rectangle(0, from, reach, rail));
        return boxPanel(`box-${kind}-rail`, place, materials, { label: `Box ${kind} rail` });
      });
    const rails = gluedOn(
      [
        ...railAt('lower', seat - rail, length - 2 * thickness - 2 * GLUE_GAP),
        ...railAt('upper', height - rail, length - thickness - GLUE_GAP),
      ],
      {
        id: 'box-rails',
        title: 'Glue in the rails for the lid',
        text: 'Glue a lower rail, the shorter kind, inside each side, with its top edge on the scored line. Glue an upper rail above it, level with the top of the side. Wipe all glue out of the groove between them, and check that the lid slides before it sets.',
        buildsOn: walls.steps.map(({ id }) => id),
      },
      ({ pose, outline }) => [
        0,
        Math.sign(width / 2 - pose.origin[1]) * 2 * thickness,
        height + 2 * (outline[0]![1] - seat) + 40,
      ],
      'box',
    );

    const lidSize = { width: length - thickness - GLUE_GAP, height: width - 2 * thickness - 2 * play };
    const lidPlace = level(seat, centredRectangle(lidSize.width, lidSize.height));
    const at = (x: number, z: number): Pose => ({ ...lidPlace.pose, origin: [x, width / 2, z] });
    const marks = marksFor({ width: lidSize.width - 2 * GRIP, height: lidSize.height - 2 * thickness });
    const grip = centredRectangle(GRIP, lidSize.height - 2 * thickness - 2 * play);
    const lid = gluedOn(
      [
        boxPanel('box-lid', { ...lidPlace, pose: at(length - lidSize.width / 2, seat) }, materials, {
          label: 'Box lid',
          marks,
        }),
        boxPanel('box-grip', { ...lidPlace, outline: grip, pose: at(length - GRIP / 2, seat + thickness) }, materials, {
          label: 'Box grip',
        }),
      ],
      {
        id: 'box-grip',
        title: 'Glue the grip to the lid',
        text: 'Glue the grip on top of the lid, level with its right-hand edge. Centre it, so that it passes between the upper rails.',
        buildsOn: [],
      },
      ({ name }) => [0, 0, name === 'box-grip' ? 25 : 0],
      'box-lid',
    );
    return { body: combineDesigns(walls, rails), lid };
  },
};
