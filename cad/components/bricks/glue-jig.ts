import { lying, materialKey, move, part, pegJoint, place, rectangle, roundedRectangle } from '../../kit/index.ts';
import { standing, step, SUPPLY, translate } from '../../kit/index.ts';
import type { Get, JointSample, KitOutput, Material, Part } from '../../kit/index.ts';
import type { BrickSize } from './brick.ts';
import { gluedFit, making, sizeParam } from './params.ts';

const TAB_WIDTH = 8;
const SHORTEST_WALL = TAB_WIDTH + 8;
/** The walls stop this far short of the corner, which leaves room for glue that squeezes out. */
const OPEN_CORNER = 1;

export function glueJigJoint(get: Get, sheet: Material): JointSample & { joint: 'peg' } {
  return { label: 'Gluing jig', joint: 'peg', fit: gluedFit(get), pegSheet: sheet, slotSheet: sheet, width: TAB_WIDTH };
}

/** A base with a fence and a stop at right angles. The brick's corner goes at the base's origin. */
export function glueJig(get: Get, brick: BrickSize): KitOutput {
  const sheet = get(making.jigMaterial);
  const { thickness } = sheet;
  const joint = pegJoint({ ...glueJigJoint(get, sheet), fits: get.fits(), recess: 0.2 });
  const parameters = [sizeParam(get, 'length'), making.jigMaterial, materialKey(sheet, 'thickness')];
  const height = Math.max(brick.height, 2 * thickness);
  const wall = (name: string, length: number, tabs: readonly number[]): Part => {
    const [left, ...rest] = rectangle(OPEN_CORNER, 0, length - OPEN_CORNER, height);
    const outline = [left!, ...tabs.flatMap((at) => translate(joint.peg, at, 0)), ...rest];
    return part(`jig-${name}`, sheet, outline, { label: `Gluing jig ${name}`, parameters });
  };

  const fence = Math.max(brick.length, 2 * SHORTEST_WALL + 2 * thickness);
  const stop = Math.max(brick.width, SHORTEST_WALL);
  const fenceTabs = [SHORTEST_WALL / 2 + thickness / 2, fence - SHORTEST_WALL / 2];
  const stopTab = (stop + OPEN_CORNER + thickness / 4) / 2;
  const rim = Math.max(5, 1.5 * thickness);
  const behind = thickness + rim;
  const outline = roundedRectangle(-behind, -stop - rim, behind + fence + rim, behind + stop + rim, 3);
  const holes = [
    ...fenceTabs.map((at) => translate(joint.slot, at, thickness / 2)),
    translate(joint.slot, -thickness / 2, -stopTab, 90),
  ];
  const base = part('jig-base', sheet, { outline, holes }, { label: 'Gluing jig base', parameters });
  const lifted = { step: 'jig', explode: [0, 0, height + thickness] } as const;
  const jig = [
    place(base, lying([0, 0, 0]), { step: 'jig', explode: [0, 0, 0] }),
    place(wall('fence', fence, fenceTabs), standing([0, thickness / 2, thickness], thickness), lifted),
    place(wall('stop', stop, [stopTab]), standing([-thickness / 2, 0, thickness], thickness, -90), lifted),
    step(
      'Make the gluing jig',
      'Glue the long fence and the short stop into their slots in the base, standing straight up, so that they make a corner. Cover all three with parcel tape, so that bricks do not stick to them.',
      { id: 'jig', supplies: [SUPPLY.glue, SUPPLY.tape] },
    ),
  ];
  return move(jig, lying([behind, stop / 2, 0]));
}
