import type { Size } from '../../base/geometry/types.ts';
import { MATERIAL_OPTIONS } from '../../model/materials/material.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Rule, Values } from '../../base/params/types.ts';
import { nominalSize } from '../../components/bricks/params.ts';
import { leastWall, type Seating } from './sight.ts';
import { towerHeight } from './teams.ts';

const group = paramGroup('Wall');

const SMALLEST = 100;

/** A taller wall is cut from the thicker sheet, so that it does not bow. */
const TALL_WALL = 350;

const eyeHeight = group.length('screen.eyeHeight', {
  label: 'Eye height',
  help: 'Of the taller player, seated, above the table’s top.',
  default: 450,
  min: 150,
  max: 1000,
});

const tableDistance = group.length('screen.tableDistance', {
  label: 'Distance across the table',
  help: 'From one player’s eyes to the other’s, as they lean in to play.',
  default: { follows: 'the bricks’ length', value: (values) => Math.max(900, 7 * nominalSize(values).length) },
  min: 400,
  max: 4000,
});

const towerDistance = group.length('screen.towerDistance', {
  label: 'Wall to tower',
  help: 'To the middle of each tower. Leave room to pull a brick out towards the wall.',
  default: { follows: 'the bricks’ length', value: (values) => Math.max(120, 2 * nominalSize(values).length) },
  min: 40,
  max: 1000,
});

const lean = group.length('screen.lean', {
  label: 'Sideways lean',
  help: 'How far a player’s eyes may move to either side without seeing round the wall.',
  default: 200,
  min: 0,
  max: 600,
  advanced: true,
});

const hiddenWidth = group.length('screen.hiddenWidth', {
  label: 'Width to hide',
  help: 'The tower, and the pulled bricks that are laid beside it.',
  default: { follows: 'the bricks’ length', value: (values) => 3.5 * nominalSize(values).length },
  min: 50,
  max: 2000,
  advanced: true,
});

const margin = group.length('screen.margin', {
  label: 'Margin',
  help: 'Added above the sight line, and at each side.',
  default: 20,
  min: 0,
  max: 200,
  advanced: true,
});

/** The tower may be turned any way, so the space to hide reaches as far as its corners can. */
export function seatingOf(values: Values): Seating {
  const reach = nominalSize(values).length * Math.SQRT1_2;
  const middle = values.get(towerDistance);
  return {
    eyeHeight: values.get(eyeHeight),
    eyeDistance: values.get(tableDistance) / 2,
    lean: values.get(lean),
    hidden: {
      width: Math.max(values.get(hiddenWidth), 2 * reach),
      height: towerHeight(values),
      near: Math.max(0, middle - reach),
      far: middle + reach,
    },
  };
}

function fromSightLine(side: keyof Size, margins: number): Rule<number> {
  return {
    follows: 'the sight line',
    value: (values) => Math.max(SMALLEST, Math.ceil(leastWall(seatingOf(values))[side] + margins * values.get(margin))),
  };
}

const height = group.length('screen.height', {
  label: 'Wall height',
  help: 'To the foot of its battlements.',
  default: fromSightLine('height', 1),
  min: SMALLEST,
  max: 1500,
});

export const screenParams = {
  eyeHeight,
  tableDistance,
  towerDistance,
  height,
  width: group.length('screen.width', {
    label: 'Wall width',
    help: 'A wall that exceeds the sheet or the bed is split into joined panels.',
    default: fromSightLine('width', 2),
    min: SMALLEST,
    max: 2500,
  }),
  material: group.choice('screen.material', MATERIAL_OPTIONS, {
    label: 'Wall material',
    help: 'Anything but black acrylic is painted black.',
    default: {
      follows: 'the wall’s height',
      value: (values) => (values.get(height) > TALL_WALL ? 'mdf-quarter' : 'mdf-eighth'),
    },
  }),
  lean,
  hiddenWidth,
  margin,
};

export function wallSize(values: Values): Size {
  return { width: values.get(screenParams.width), height: values.get(height) };
}
