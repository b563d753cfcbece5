import { brick, follows, group, length, material, type Get, type Size, type Start } from 'siegeworks/kit';
import { leastWall, type Seating } from './sight.ts';
import { towerHeight } from './teams.ts';

const SMALLEST = 100;

/** A taller wall is cut from the thicker sheet, so that it does not bow. */
const TALL_WALL = 350;

const brickLengths = (times: number, least = 0): Start<number> =>
  follows('the bricks’ length', (get) => Math.max(least, times * brick.size(get).length));

const fromSightLine = (side: keyof Size, margins: number): Start<number> =>
  follows('the sight line', (get) =>
    Math.max(SMALLEST, Math.ceil(leastWall(seatPlayers(get))[side] + margins * get(screenParams.margin))),
  );

export const screenParams = group('screen', 'Wall', {
  eyeHeight: length(450, { help: 'Of the taller player, seated, above the table’s top.', min: 150, max: 1000 }),
  tableDistance: length(brickLengths(7, 900), {
    label: 'Distance across the table',
    help: 'From one player’s eyes to the other’s, as they lean in to play.',
    min: 400,
    max: 4000,
  }),
  towerDistance: length(brickLengths(2, 120), {
    label: 'Wall to tower',
    help: 'To the middle of each tower. Leave room to pull a brick out towards the wall.',
    min: 40,
    max: 1000,
  }),
  height: length(fromSightLine('height', 1), {
    label: 'Wall height',
    help: 'To the foot of its battlements.',
    min: SMALLEST,
    max: 1500,
  }),
  width: length(fromSightLine('width', 2), {
    label: 'Wall width',
    help: 'A wall that exceeds the sheet or the bed is split into joined panels.',
    min: SMALLEST,
    max: 2500,
  }),
  material: material(
    follows('the wall’s height', (get): string => (wallSize(get).height > TALL_WALL ? 'mdf-quarter' : 'mdf-eighth')),
    { label: 'Wall material', help: 'Anything but black acrylic is painted black.' },
  ),
  lean: length(200, {
    label: 'Sideways lean',
    help: 'How far a player’s eyes may move to either side without seeing round the wall.',
    max: 600,
    advanced: true,
  }),
  hiddenWidth: length(brickLengths(3.5), {
    label: 'Width to hide',
    help: 'The tower, and the pulled bricks that are laid beside it.',
    min: 50,
    advanced: true,
  }),
  margin: length(20, { help: 'Added above the sight line, and at each side.', max: 200, advanced: true }),
});

/** The tower may be turned any way, so the space to hide reaches as far as its corners can. */
export function seatPlayers(get: Get): Seating {
  const { eyeHeight, tableDistance, towerDistance, lean, hiddenWidth } = get(screenParams);
  const reach = brick.size(get).length * Math.SQRT1_2;
  const hidden = {
    width: Math.max(hiddenWidth, 2 * reach),
    height: towerHeight(get),
    near: Math.max(0, towerDistance - reach),
    far: towerDistance + reach,
  };
  return { eyeHeight, eyeDistance: tableDistance / 2, lean, hidden };
}

export function wallSize(get: Get): Size {
  return { width: get(screenParams.width), height: get(screenParams.height) };
}
