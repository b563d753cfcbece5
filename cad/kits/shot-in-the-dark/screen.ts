import {
  brick,
  assemble,
  centredRectangle,
  clearance,
  dimension,
  dovetailJoint,
  error,
  materialKey,
} from 'siegeworks/kit';
import { mm, panel, part, phrase, place, roundCorners, standing, step, SUPPLY, warning } from 'siegeworks/kit';
import type {
  Dimension,
  FlatPart,
  Get,
  JointSample,
  KitOutput,
  Material,
  Point,
  Pose,
  Ring,
  Size,
} from 'siegeworks/kit';
import { paintFor } from './hues.ts';
import { dovetailSize, panellingOf, panelOutline, placeWords, type Panelling } from './panels.ts';
import { screenParams, wallSize } from './screen-params.ts';

const MOST_PANELS = 40;
const SMALLEST_ROOM = 90;

/** How far a foot reaches to each side, as a share of the wall's height: as drawn, and the least that is steady. */
const FOOT_REACH = 0.3;
const STEADY_REACH = 0.2;

/** More than a slip fit in the feet, in mm, for a thick sheet and its paint. Their deep notches keep the wall upright. */
const FOOT_PLAY = 0.2;

/** How far a cover strip reaches past the dovetails. */
const STRIP_LAP = 6;

interface Feet {
  /** From the middle of the wall to each foot. */
  readonly x: number;
  readonly reach: number;
  readonly height: number;
}

function measureFeet(wall: Size, { panel: one, room }: Panelling): Feet {
  return {
    x: wall.width / 2 - Math.min(wall.width / 8, one.width / 2),
    reach: Math.min(FOOT_REACH * wall.height, room.width / 2),
    height: Math.min(wall.height / 4, one.height / 2, room.height),
  };
}

/** A buttress on each side of a notch of this width. */
function drawFoot({ reach, height }: Feet, notch: number): Ring {
  const shoulder = notch / 2 + Math.max(6, notch / 2);
  const toe = height / 4;
  const knee: Point = [shoulder + (reach - shoulder) / 5, toe + (height - toe) / 4];
  const right = roundCorners([[reach, 0], [reach, toe], knee, [shoulder, height]], [0, 0, height, 0]);
  return [...right, ...right.map(([x, y]): Point => [-x, y]).toReversed()];
}

function writeSteps({ columns, rows }: Panelling, sheet: Material): KitOutput {
  const paint = paintFor(sheet, 'black').paint
    ? ' Paint the wall and its feet black, but not inside their notches.'
    : '';
  const joined = columns * rows > 1;
  return [
    joined && [
      step(
        'Join the wall’s panels',
        `Lay the ${columns * rows} panels on a flat table, ${columns} across and ${rows} high, with the battlements along the top and the notches for the feet along the bottom. Glue the dovetails and press them home.`,
        { id: 'screen-panels', supplies: [SUPPLY.glue] },
      ),
      step(
        'Cover the seams',
        `Glue the strips along the seams, end to end${columns > 1 && rows > 1 ? ': upright ones on one face, level ones on the other' : ''}. They keep the wall flat and leave no crack to look through.`,
        { id: 'screen-strips', supplies: [SUPPLY.glue], buildsOn: ['screen-panels'] },
      ),
    ],
    step(
      'Stand the wall on its feet',
      `Lower the wall into both feet until its edge rests on the table. They need no glue, and come off to pack flat.${paint}`,
      { id: 'screen-feet', supplies: paint ? [SUPPLY.paint] : [], buildsOn: joined ? ['screen-strips'] : [] },
    ),
  ];
}

function checkScreen(get: Get, sheet: Material, feet: Feet): KitOutput {
  const stock = materialKey(sheet, 'stock');
  const half = brick.size(get).length / 2;
  const overFeet = feet.x - sheet.thickness / 2 < half;
  const needed = half + (overFeet ? feet.reach : 1.5 * sheet.thickness);
  const [clear, parameter] = [Math.ceil(needed + half), screenParams.towerDistance];
  return [
    feet.reach < STEADY_REACH * wallSize(get).height &&
      warning(
        phrase`The wall’s feet can be only ${mm(2 * feet.reach)} long on this sheet and bed, so it will tip easily.`,
        'Use larger stock, or weight the feet.',
        { part: 'screen-foot', parameter: stock },
      ),
    get(parameter) < needed &&
      error(
        `The towers would stand against the wall${overFeet ? '’s feet' : ''}.`,
        phrase`Put their middles at least ${mm(Math.ceil(needed))} from the wall.`,
        { parameter, fix: { label: phrase`Move them to ${mm(clear)}`, changes: { [parameter.key]: clear } } },
      ),
  ];
}

function splitWall(get: Get): Panelling | undefined {
  const rooms = get.rooms(get(screenParams.material)).filter(({ height }) => height >= SMALLEST_ROOM);
  const panelling = panellingOf(wallSize(get), rooms);
  return panelling && panelling.columns * panelling.rows <= MOST_PANELS ? panelling : undefined;
}

/** The wall stands on y = 0, centred on x = 0. `reach` is how far its feet come towards each player. */
export function buildScreen(get: Get): { output: KitOutput; reach: number } {
  const [wall, sheet, panelling, fits] = [
    wallSize(get),
    get(screenParams.material),
    splitWall(get),
    brick.jointFits(get, FOOT_PLAY),
  ];
  if (!panelling) {
    const message = phrase`The sheets of ${sheet.name}, or the bed, are too small for a wall of ${mm(wall.width, wall.height)}.`;
    const remedy = phrase`Use larger stock or a larger bed: the wall takes ${MOST_PANELS} panels at most, from sheets at least ${mm(SMALLEST_ROOM)} wide inside their margins.`;
    return { output: error(message, remedy, materialKey(sheet, 'stock')), reach: 0 };
  }
  const { columns, rows, panel: size } = panelling;
  const { thickness } = sheet;
  const feet = measureFeet(wall, panelling);
  const dovetail = dovetailJoint({ sheet, fits: brick.jointFits(get), ...dovetailSize(size) });
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const left = column * size.width - wall.width / 2;
    const outline = panelOutline(panelling, { column, row }, dovetail);
    return { column, row, left, outline, pose: standing([left, 0, row * size.height], thickness) };
  });
  const foot = drawFoot(feet, thickness + clearance('press', fits, [sheet]));
  const footings = [-feet.x, feet.x].map((x) => ({ outline: foot, pose: standing([x, 0, 0], thickness, 90) }));
  const [notchedFoot, , ...bottomRow] = assemble(
    'screen',
    [...footings, ...cells.slice(0, columns)].map(({ outline, pose }, at) =>
      panel(`piece-${at}`, sheet, { outline, pose, surface: 'back' }),
    ),
    { fits, mistakeProof: false },
  ).parts as FlatPart[];

  const parameters = [screenParams.height, screenParams.width, screenParams.material, materialKey(sheet, 'thickness')];
  const drawn = new Map<string, FlatPart>();
  function put(
    named: string[],
    outline: Ring,
    pose: Pose,
    how: Parameters<typeof place>[2],
    dimensions: Dimension[] = [],
  ) {
    const [name, label] = [['screen', ...named].join('-'), ['Wall', ...named].join(' ')];
    // The feet bend when the wall is nudged.
    const looks = {
      ...paintFor(sheet, 'black'),
      ...(name === 'screen-foot' && brick.isForgiving(get) && { grain: 'x' as const }),
    };
    if (!drawn.has(name)) drawn.set(name, part(name, sheet, outline, { label, parameters, dimensions, ...looks }));
    return place(drawn.get(name)!, pose, how);
  }

  const [lift, gap] = [1.3 * feet.height, 3 * dovetail.socketDepth];
  const panels = cells.map(({ column, row, outline, pose }, index) => {
    const cut = bottomRow[index]?.outline ?? outline;
    const explode = [(column - (columns - 1) / 2) * gap, 0, lift + row * gap] as const;
    if (cells.length > 1)
      return put(['panel', ...placeWords(panelling, column, row)], cut, pose, { explode, step: 'screen-panels' });
    return put([], cut, pose, { explode, step: 'screen-feet' }, [
      dimension('Width', [0, 0], [wall.width, 0], -15, screenParams.width),
      dimension('Height', [0, 0], [0, wall.height], 15, screenParams.height),
    ]);
  });
  const [strip, upright] = [2 * (dovetail.socketDepth + STRIP_LAP), wall.height / rows];
  const cover = (way: string, outline: Ring, x: number, side: number, z: number): KitOutput =>
    put(['strip', way], outline, standing([x, side * thickness, z], thickness), {
      explode: [0, 2 * side * gap, lift],
      step: 'screen-strips',
    });
  const strips = cells.map(({ column, row, left }) => [
    column > 0 && cover('upright', centredRectangle(strip, upright), left, -1, (row + 0.5) * upright),
    row > 0 && cover('level', centredRectangle(size.width, strip), left + size.width / 2, 1, row * size.height),
  ]);
  const stands = footings.map(({ pose }) =>
    put(['foot'], notchedFoot!.outline, pose, {
      explode: [0, 0, 0],
      step: 'screen-feet',
      unit: `screen-foot-${pose.origin[0]}`,
    }),
  );
  return {
    output: [panels, strips, stands, writeSteps(panelling, sheet), checkScreen(get, sheet, feet)],
    reach: feet.reach,
  };
}

export function screenJoints(get: Get): JointSample[] {
  const [sheet, panelling] = [get(screenParams.material), splitWall(get)];
  const foot = {
    label: 'Wall in its foot',
    joint: 'peg',
    fit: brick.gluedFit(get),
    pegSheet: sheet,
    slotSheet: sheet,
    width: 10,
  } as const;
  if (brick.isForgiving(get) || !panelling || panelling.columns * panelling.rows === 1) return [foot];
  return [foot, { label: 'Wall panels', joint: 'dovetail', sheet, ...dovetailSize(panelling.panel) }];
}
