import { SUPPLY } from '../../model/design/supplies.ts';
import type { JointSample } from '../../model/design/joint-sample.ts';
import { standing } from '../../base/geometry/pose.ts';
import { centredRectangle, roundCorner } from '../../base/geometry/shapes.ts';
import type { Point, Pose, Ring, Size } from '../../base/geometry/types.ts';
import { joinPanels } from '../../model/panels/join.ts';
import type { Panel } from '../../model/panels/types.ts';
import { dovetailJoint } from '../../model/joints/dovetail.ts';
import { clearanceOf, fitsOf } from '../../model/joints/fit.ts';
import { materialKey, materialOf, type Material } from '../../model/materials/material.ts';
import { flatPart } from '../../model/design/build.ts';
import type { AssemblyStep, Design } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Dimension, FlatPart, Instance } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { plural } from '../../base/units/format.ts';
import { mm, mmSize, phrase } from '../../base/units/phrase.ts';
import { nominalSize } from '../../components/bricks/params.ts';
import { roomsOn } from '../../model/materials/room.ts';
import { dovetailSize, panellingOf, panelOutline, placeWords, type Panelling } from './panels.ts';
import { screenParams, wallSize } from './screen-params.ts';
import { paintFor } from './hues.ts';

const MOST_PANELS = 40;
const SMALLEST_ROOM = 90;

/** How far a foot reaches to each side, as a share of the wall's height: as drawn, and the least that is steady. */
const FOOT_REACH = 0.3;
const STEADY_REACH = 0.2;

/** How far a cover strip reaches past the dovetails. */
const STRIP_LAP = 6;

interface Feet {
  /** From the middle of the wall to each foot. */
  readonly x: number;
  readonly reach: number;
  readonly height: number;
}

function feetOf(wall: Size, { panel, room }: Panelling): Feet {
  return {
    x: wall.width / 2 - Math.min(wall.width / 8, panel.width / 2),
    reach: Math.min(FOOT_REACH * wall.height, room.width / 2),
    height: Math.min(wall.height / 4, panel.height / 2, room.height),
  };
}

/** A buttress on each side of a notch of this width. */
function footOutline({ reach, height }: Feet, notch: number): Ring {
  const shoulder = notch / 2 + Math.max(6, notch / 2);
  const toe = height / 4;
  const knee: Point = [shoulder + (reach - shoulder) / 5, toe + (height - toe) / 4];
  const right: Point[] = [
    [reach, 0],
    [reach, toe],
    ...roundCorner([reach, toe], knee, [shoulder, height], height),
    [shoulder, height],
  ];
  return [...right, ...right.map(([x, y]): Point => [-x, y]).toReversed()];
}

function stepsOf({ columns, rows }: Panelling, sheet: Material): AssemblyStep[] {
  const paint = paintFor(sheet, 'black').paint ? ' Paint the wall and its feet black once they are together.' : '';
  const joined = columns * rows > 1;
  const joining: AssemblyStep[] = [
    {
      id: 'screen-panels',
      title: 'Join the wall’s panels',
      supplies: [SUPPLY.glue],
      text: `Lay the ${columns * rows} panels on a flat table, ${columns} across and ${rows} high, with the battlements along the top and the notches for the feet along the bottom. Glue the dovetails and press them home.`,
      buildsOn: [],
    },
    {
      id: 'screen-strips',
      title: 'Cover the seams',
      supplies: [SUPPLY.glue],
      text: `Glue the strips along the seams, end to end${columns > 1 && rows > 1 ? ': upright ones on one face, level ones on the other' : ''}. They keep the wall flat and leave no crack to look through.`,
      buildsOn: ['screen-panels'],
    },
  ];
  const standingUp = {
    id: 'screen-feet',
    title: 'Stand the wall on its feet',
    supplies: paint ? [SUPPLY.paint] : [],
    text: `Press the wall down into both feet until its edge rests on the table. Leave them unglued if it is to pack flat.${paint}`,
    buildsOn: joined ? ['screen-strips'] : [],
  };
  return [...(joined ? joining : []), standingUp];
}

function findingsOf(values: Values, sheet: Material, { columns, rows, room }: Panelling, feet: Feet): Finding[] {
  const findings: Finding[] = [];
  const stock = materialKey(sheet, 'stock');
  if (columns * rows > 1) {
    findings.push(
      finding({
        severity: 'note',
        message: phrase`The wall is split into ${plural(columns * rows, 'panel')}, because the sheet and the bed allow ${mmSize(room)} at most.`,
        remedy: 'Larger stock, on a bed that takes it, would need fewer.',
        parameter: stock,
      }),
    );
  }
  if (feet.reach < STEADY_REACH * wallSize(values).height) {
    findings.push(
      finding({
        severity: 'warning',
        message: phrase`The wall’s feet can be only ${mm(2 * feet.reach)} long on this sheet and bed, so it will tip easily.`,
        remedy: 'Use larger stock, or weight the feet.',
        part: 'screen-foot',
        parameter: stock,
      }),
    );
  }
  const half = nominalSize(values).length / 2;
  const overFeet = feet.x - sheet.thickness / 2 < half;
  const needed = half + (overFeet ? feet.reach : 1.5 * sheet.thickness);
  const { key } = screenParams.towerDistance;
  if (values.get(screenParams.towerDistance) < needed) {
    const clear = Math.ceil(needed + half);
    findings.push(
      finding({
        severity: 'error',
        message: `The towers would stand against the wall${overFeet ? '’s feet' : ''}.`,
        remedy: phrase`Put their middles at least ${mm(Math.ceil(needed))} from the wall.`,
        parameter: key,
        fix: { label: phrase`Move them to ${mm(clear)}`, changes: { [key]: clear } },
      }),
    );
  }
  return findings;
}

function layoutOf(values: Values): { sheet: Material; panelling: Panelling | undefined } {
  const sheet = materialOf(values, values.get(screenParams.material));
  const rooms = roomsOn(values, sheet).filter(({ height }) => height >= SMALLEST_ROOM);
  const panelling = panellingOf(wallSize(values), rooms);
  return { sheet, panelling: panelling && panelling.columns * panelling.rows <= MOST_PANELS ? panelling : undefined };
}

/** The wall stands on y = 0, centred on x = 0. `reach` is how far its feet come towards each player. */
export function buildScreen(values: Values): Partial<Design> & { reach: number } {
  const wall = wallSize(values);
  const { sheet, panelling } = layoutOf(values);
  if (!panelling) {
    const message = phrase`The sheets of ${sheet.name}, or the bed, are too small for a wall of ${mmSize(wall)}.`;
    const remedy = phrase`Use larger stock or a larger bed: the wall takes ${MOST_PANELS} panels at most, from sheets at least ${mm(SMALLEST_ROOM)} wide inside their margins.`;
    return {
      reach: 0,
      findings: [finding({ severity: 'error', message, remedy, parameter: materialKey(sheet, 'stock') })],
    };
  }
  const { columns, rows, panel } = panelling;
  const { thickness } = sheet;
  const fits = fitsOf(values);
  const feet = feetOf(wall, panelling);
  const dovetail = dovetailJoint({ sheet, fits, ...dovetailSize(panel) });
  const blank = (outline: Ring, pose: Pose): Panel => ({ name: 'screen', material: sheet, outline, holes: [], pose });
  const wallPanel = (column: number, row: number): Panel =>
    blank(
      panelOutline(panelling, { column, row }, dovetail),
      standing([column * panel.width - wall.width / 2, 0, row * panel.height], thickness),
    );
  const foot = footOutline(feet, thickness + clearanceOf('press', fits, [sheet]));
  const {
    panels: [leftFoot, rightFoot, ...bottomRow],
  } = joinPanels(
    [
      ...[-feet.x, feet.x].map((x) => blank(foot, standing([x, 0, 0], thickness, 90))),
      ...Array.from({ length: columns }, (_, column) => wallPanel(column, 0)),
    ],
    { fits },
  );

  const parts = new Map<string, FlatPart>();
  const instances: Instance[] = [];
  const place = (
    words: readonly string[],
    outline: Ring,
    at: Omit<Instance, 'part'>,
    dimensions: Dimension[] = [],
  ): void => {
    const name = ['screen', ...words].join('-');
    const parameters = [
      screenParams.height.key,
      screenParams.width.key,
      screenParams.material.key,
      materialKey(sheet, 'thickness'),
    ];
    const label = ['Wall', ...words].join(' ');
    parts.set(
      name,
      flatPart({ name, label, material: sheet.id, outline, parameters, dimensions, ...paintFor(sheet, 'black') }),
    );
    instances.push({ part: name, ...at });
  };

  const whole = columns * rows === 1;
  const sizes: Dimension[] = [
    { from: [0, 0], to: [panel.width, 0], offset: -15, label: 'Width', parameter: screenParams.width.key },
    { from: [0, 0], to: [0, wall.height], offset: 15, label: 'Height', parameter: screenParams.height.key },
  ];
  const lift = 1.3 * feet.height;
  const gap = 3 * dovetail.socketDepth;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const { outline, pose } = row === 0 ? bottomRow[column]! : wallPanel(column, row);
      place(
        whole ? [] : ['panel', ...placeWords(panelling, column, row)],
        outline,
        {
          pose,
          explode: [(column - (columns - 1) / 2) * gap, 0, lift + row * gap],
          step: whole ? 'screen-feet' : 'screen-panels',
        },
        whole ? sizes : [],
      );
    }
  }

  const strip = 2 * (dovetail.socketDepth + STRIP_LAP);
  const upright = wall.height / rows;
  const step = 'screen-strips';
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const left = column * panel.width - wall.width / 2;
      if (column > 0) {
        const pose = standing([left, -thickness, (row + 0.5) * upright], thickness);
        place(['strip', 'upright'], centredRectangle(strip, upright), { pose, explode: [0, -2 * gap, lift], step });
      }
      if (row > 0) {
        const pose = standing([left + panel.width / 2, thickness, row * panel.height], thickness);
        place(['strip', 'level'], centredRectangle(panel.width, strip), { pose, explode: [0, 2 * gap, lift], step });
      }
    }
  }
  for (const { outline, pose } of [leftFoot!, rightFoot!]) {
    place(['foot'], outline, { pose, explode: [0, 0, 0], step: 'screen-feet', unit: `screen-foot-${pose.origin[0]}` });
  }
  return {
    parts: [...parts.values()],
    instances,
    steps: stepsOf(panelling, sheet),
    findings: findingsOf(values, sheet, panelling, feet),
    reach: feet.reach,
  };
}

export function screenJoints(values: Values): JointSample[] {
  const { sheet, panelling } = layoutOf(values);
  const foot: JointSample = {
    label: 'Wall in its foot',
    joint: 'peg',
    fit: 'press',
    pegSheet: sheet,
    slotSheet: sheet,
    width: 10,
  };
  if (!panelling || panelling.columns * panelling.rows === 1) return [foot];
  return [foot, { label: 'Wall panels', joint: 'dovetail', sheet, ...dovetailSize(panelling.panel) }];
}
