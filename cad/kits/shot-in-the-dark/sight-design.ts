import { brick, circle, dimension, distance, mm, phrase, rectangle, warning, words } from 'siegeworks/kit';
import type {
  Dimension,
  Drawing,
  Get,
  KeyedParam,
  KitOutput,
  Overlay,
  Point,
  Size,
  Table,
  Vector,
} from 'siegeworks/kit';
import { PAINTS, type Hue } from './hues.ts';
import { screenParams, seatPlayers, wallSize } from './screen-params.ts';
import { leastWall, shadowEdge, shadowHeight, type Seating } from './sight.ts';
import { teamHue } from './teams.ts';

/** The wall's and the table's thickness, and the eye's radius, in the diagrams. */
const DRAWN = { wall: 6, table: 12, eye: 10 };

interface Scene {
  readonly seating: Seating;
  readonly wall: Size;
  readonly tower: { readonly middle: number; readonly side: number };
}

/** How far past the wall the sight line is drawn: to the other player, or until it meets the table. */
function sightReach({ seating, wall }: Scene): number {
  const drop = seating.eyeHeight - wall.height;
  return drop > 0 ? Math.min(seating.eyeDistance, (wall.height * seating.eyeDistance) / drop) : seating.hidden.far;
}

/** What the player at `side` (-1 is the near one) sees over the wall: all below the fan is hidden. */
function drawFan(scene: Scene, side: number, name: Hue): Overlay {
  const { seating, wall } = scene;
  const reach = Math.min(sightReach(scene), 1.4 * seating.hidden.far);
  const eye: Vector = [0, side * seating.eyeDistance, seating.eyeHeight];
  const end = (x: number): Vector => [
    x * (1 + reach / seating.eyeDistance),
    -side * reach,
    shadowHeight(seating, wall.height, reach),
  ];
  return {
    label: `Sight line of the ${name} player`,
    colour: PAINTS[name],
    faces: [[eye, end(-wall.width / 2), end(wall.width / 2)]],
    lines: [[eye, end(0)]],
  };
}

function measured(from: Point, to: Point, offset: number, param?: KeyedParam): Dimension {
  return dimension(words.length(Math.round(distance(from, to))), from, to, offset, param);
}

function sideView(scene: Scene): Drawing {
  const { seating, wall, tower } = scene;
  const { eyeDistance, eyeHeight, hidden } = seating;
  const reach = sightReach(scene);
  const eye: Point = [-eyeDistance, eyeHeight];
  const gap = eyeDistance / 12;
  const back = tower.middle + tower.side / 2;
  return {
    title: 'Sight line, from the side',
    bodies: [
      rectangle(-eyeDistance, -DRAWN.table, 2 * eyeDistance, DRAWN.table),
      rectangle(-DRAWN.wall / 2, 0, DRAWN.wall, wall.height),
      ...[-back, back - tower.side].map((x) => rectangle(x, 0, tower.side, hidden.height)),
      ...[-eyeDistance, eyeDistance].map((x) => circle(DRAWN.eye, [x, eyeHeight], 0.1)),
    ].map((outline) => ({ outline, holes: [] })),
    lines: [{ points: [eye, [reach, shadowHeight(seating, wall.height, reach)]], style: 'dashed' }],
    dimensions: [
      measured([-eyeDistance, 0], eye, gap, screenParams.eyeHeight),
      measured([-eyeDistance, 0], [eyeDistance, 0], -2.4 * gap, screenParams.tableDistance),
      measured([0, 0], [tower.middle, 0], -1.2 * gap, screenParams.towerDistance),
      measured([0, 0], [0, wall.height], gap, screenParams.height),
      measured([-back, 0], [-back, hidden.height], gap),
    ],
    labels: [{ at: [-eyeDistance, eyeHeight + gap], text: 'Eye' }],
    notes: ['Beyond the wall, everything under the dashed line is hidden. It is the same for the other player.'],
  };
}

function planView({ seating, wall, tower }: Scene): Drawing {
  const { eyeDistance, lean, hidden } = seating;
  const gap = eyeDistance / 12;
  const reach = hidden.far + gap;
  const zone = rectangle(hidden.near, -hidden.width / 2, hidden.far - hidden.near, hidden.width);
  return {
    title: 'Sight lines, from above',
    bodies: [
      rectangle(-DRAWN.wall / 2, -wall.width / 2, DRAWN.wall, wall.width),
      ...[-1, 1].flatMap((side) => [
        rectangle(side * tower.middle - tower.side / 2, -tower.side / 2, tower.side, tower.side),
        circle(DRAWN.eye, [-eyeDistance, side * lean], 0.1),
      ]),
    ].map((outline) => ({ outline, holes: [] })),
    lines: [
      { points: [...zone, zone[0]!], style: 'centre' },
      ...[-1, 1].map((side) => ({
        points: [[-eyeDistance, side * lean] as const, [reach, side * shadowEdge(seating, wall.width, reach)] as const],
        style: 'dashed' as const,
      })),
    ],
    dimensions: [
      measured([0, -wall.width / 2], [0, wall.width / 2], gap, screenParams.width),
      measured([hidden.far, -hidden.width / 2], [hidden.far, hidden.width / 2], -2 * gap, screenParams.hiddenWidth),
      ...(lean > 0 ? [measured([-eyeDistance, 0], [-eyeDistance, lean], gap, screenParams.lean)] : []),
    ],
    labels: [{ at: [-eyeDistance, lean + gap], text: 'Eye, leaning' }],
    notes: ['Keep the tower and the pulled bricks inside the marked area.'],
  };
}

function checkSight({ seating, wall }: Scene): KitOutput {
  const least = leastWall(seating);
  const apart = Math.ceil(2 * seating.hidden.far);
  const { tableDistance } = screenParams;
  return [
    (['height', 'width'] as const).map(
      (side) =>
        wall[side] < least[side] &&
        warning(
          phrase`A player can see ${side === 'height' ? 'the other’s tower over' : 'the other’s bricks round'} the wall: its ${side} is ${mm(wall[side])}.`,
          phrase`Make it at least ${mm(Math.ceil(least[side]))}.`,
          {
            parameter: screenParams[side],
            fix: { label: 'Size it from the sight line', changes: { [screenParams[side].key]: null } },
          },
        ),
    ),
    seating.hidden.far > seating.eyeDistance &&
      warning(
        'The towers would stand under or behind the players’ heads.',
        phrase`Sit at least ${mm(apart)} apart, or bring the towers nearer to the wall.`,
        {
          parameter: tableDistance,
          fix: { label: phrase`Sit ${mm(apart)} apart`, changes: { [tableDistance.key]: apart } },
        },
      ),
  ];
}

function wallTable({ seating, wall }: Scene): Table {
  const least = leastWall(seating);
  return {
    title: 'The wall',
    columns: ['', 'Least that hides a tower', 'As made'],
    rows: [
      ['Height', { mm: least.height }, { mm: wall.height }],
      ['Width', { mm: least.width }, { mm: wall.width }],
    ],
    note: 'The battlements stand above this height.',
  };
}

/** Shows and checks what each player can see. */
export function showSightLines(get: Get): KitOutput {
  const tower = { middle: get(screenParams.towerDistance), side: brick.size(get).length };
  const scene = { seating: seatPlayers(get), wall: wallSize(get), tower };
  const overlays = [drawFan(scene, -1, teamHue(get, 'red')), drawFan(scene, 1, teamHue(get, 'blue'))];
  return [{ overlays, drawings: [sideView(scene), planView(scene)], tables: [wallTable(scene)] }, checkSight(scene)];
}
