import { circle, rectangle, regionOf } from '../../base/geometry/shapes.ts';
import type { Point, Size, Vector } from '../../base/geometry/types.ts';
import type { Design, Drawing, Overlay, Table } from '../../model/design/design.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import type { Dimension } from '../../model/design/part.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { formatLength } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { nominalSize } from '../../components/bricks/params.ts';
import { screenParams, seatingOf, wallSize } from './screen-params.ts';
import { leastWall, shadowEdge, shadowHeight, type Seating } from './sight.ts';
import { PAINTS, type Hue } from './hues.ts';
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
function overlayOf(scene: Scene, side: number, name: Hue): Overlay {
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

function measured(from: Point, to: Point, offset: number, param?: Param): Dimension {
  const label = formatLength(Math.round(Math.hypot(to[0] - from[0], to[1] - from[1])));
  return { from, to, offset, label, ...(param && { parameter: param.key }) };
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
    ].map((ring) => regionOf(ring)),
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
    ].map((ring) => regionOf(ring)),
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

function findingsOf({ seating, wall }: Scene): Finding[] {
  const least = leastWall(seating);
  const findings = (['height', 'width'] as const)
    .filter((side) => wall[side] < least[side])
    .map((side): Finding => {
      const { key } = screenParams[side];
      return finding({
        severity: 'warning',
        message: phrase`A player can see ${side === 'height' ? 'the other’s tower over' : 'the other’s bricks round'} the wall: its ${side} is ${mm(wall[side])}.`,
        remedy: phrase`Make it at least ${mm(Math.ceil(least[side]))}.`,
        parameter: key,
        fix: { label: 'Size it from the sight line', changes: { [key]: null } },
      });
    });
  if (seating.hidden.far <= seating.eyeDistance) return findings;
  const { key } = screenParams.tableDistance;
  const needed = Math.ceil(2 * seating.hidden.far);
  return [
    ...findings,
    finding({
      severity: 'warning',
      message: 'The towers would stand under or behind the players’ heads.',
      remedy: phrase`Sit at least ${mm(needed)} apart, or bring the towers nearer to the wall.`,
      parameter: key,
      fix: { label: phrase`Sit ${mm(needed)} apart`, changes: { [key]: needed } },
    }),
  ];
}

function tableOf({ seating, wall }: Scene): Table {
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
export function sightDesign(values: Values): Partial<Design> {
  const tower = { middle: values.get(screenParams.towerDistance), side: nominalSize(values).length };
  const scene = { seating: seatingOf(values), wall: wallSize(values), tower };
  return {
    overlays: [overlayOf(scene, -1, teamHue(values, 'red')), overlayOf(scene, 1, teamHue(values, 'blue'))],
    drawings: [sideView(scene), planView(scene)],
    tables: [tableOf(scene)],
    findings: findingsOf(scene),
  };
}
