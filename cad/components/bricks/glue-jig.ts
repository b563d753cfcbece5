import { SUPPLY } from '../../model/design/supplies.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import { lying, standing } from '../../base/geometry/pose.ts';
import { rectangle, roundedRectangle } from '../../base/geometry/shapes.ts';
import { translate, turnAndMove } from '../../base/geometry/transform.ts';
import { fitsOf } from '../../model/joints/fit.ts';
import { pegJoint } from '../../model/joints/peg.ts';
import { materialKey, materialOf, type Material } from '../../model/materials/material.ts';
import { flatPart, placeInstances } from '../../model/design/build.ts';
import type { Design } from '../../model/design/design.ts';
import type { FlatPart } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { brickParams } from './params.ts';
import { sizeKey } from './parts.ts';
import type { BrickSize } from './size.ts';

const TAB_WIDTH = 8;
const SHORTEST_WALL = TAB_WIDTH + 8;
/** The walls stop this far short of the corner, which leaves room for glue that squeezes out. */
const OPEN_CORNER = 1;

export function glueJigJoint(sheet: Material): JointSample & { joint: 'peg' } {
  return { label: 'Gluing jig', joint: 'peg', fit: 'press', pegSheet: sheet, slotSheet: sheet, width: TAB_WIDTH };
}

/** A base with a fence and a stop at right angles. The brick's corner goes at the base's origin. */
export function glueJig(values: Values, brick: BrickSize): Partial<Design> {
  const sheet = materialOf(values, values.get(brickParams.jigMaterial));
  const { thickness } = sheet;
  const joint = pegJoint({ ...glueJigJoint(sheet), fits: fitsOf(values), recess: 0.2 });
  const shared = {
    material: sheet.id,
    parameters: [sizeKey(values, 'length'), brickParams.jigMaterial.key, materialKey(sheet, 'thickness')],
  };
  const height = Math.max(brick.height, 2 * thickness);
  const wall = (name: string, label: string, length: number, tabs: readonly number[]): FlatPart => {
    const [left, right, ...top] = rectangle(OPEN_CORNER, 0, length - OPEN_CORNER, height);
    const pegs = tabs.flatMap((at) => translate(joint.peg, at, 0));
    return flatPart({ name, label, ...shared, outline: [left!, ...pegs, right!, ...top] });
  };

  const fenceLength = Math.max(brick.length, 2 * SHORTEST_WALL + 2 * thickness);
  const stopLength = Math.max(brick.width, SHORTEST_WALL);
  const fenceTabs = [SHORTEST_WALL / 2 + thickness / 2, fenceLength - SHORTEST_WALL / 2];
  const stopTab = (stopLength + OPEN_CORNER + thickness / 4) / 2;
  const rim = Math.max(5, 1.5 * thickness);
  const behind = thickness + rim;
  const base = flatPart({
    name: 'jig-base',
    label: 'Gluing jig base',
    ...shared,
    outline: roundedRectangle(-behind, -stopLength - rim, behind + fenceLength + rim, behind + stopLength + rim, 3),
    holes: [
      ...fenceTabs.map((at) => translate(joint.slot, at, thickness / 2)),
      joint.slot.map(turnAndMove(90, -thickness / 2, -stopTab)),
    ],
  });
  const parts = [
    base,
    wall('jig-fence', 'Gluing jig fence', fenceLength, fenceTabs),
    wall('jig-stop', 'Gluing jig stop', stopLength, [stopTab]),
  ];
  const step = 'jig';
  const explode = [0, 0, height + thickness] as const;
  const instances = placeInstances(
    [
      { part: base.name, pose: lying([0, 0, 0]), explode: [0, 0, 0], step },
      { part: 'jig-fence', pose: standing([0, thickness / 2, thickness], thickness), explode, step },
      { part: 'jig-stop', pose: standing([-thickness / 2, 0, thickness], thickness, -90), explode, step },
    ],
    lying([behind, stopLength / 2, 0]),
  );
  const text =
    'Glue the long fence and the short stop into their slots in the base, standing straight up, so that they make a corner. Cover all three with parcel tape, so that bricks do not stick to them.';
  return {
    parts,
    instances,
    steps: [{ id: step, title: 'Make the gluing jig', text, buildsOn: [], supplies: [SUPPLY.glue, SUPPLY.tape] }],
  };
}
