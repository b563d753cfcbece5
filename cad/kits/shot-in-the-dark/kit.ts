import { lying } from '../../geometry/pose.ts';
import { placeInstances } from '../../model/build.ts';
import { combineDesigns, type Design } from '../../model/design.ts';
import type { Kit } from '../../model/kit.ts';
import type { Values } from '../../params/types.ts';
import { formatLength } from '../../units/format.ts';
import { brickJoints, buildBricks, shrinkBricks } from '../bricks/build.ts';
import { brickParams, brickParamsWith, nominalSize } from '../bricks/params.ts';
import { BRICK_STOCK } from '../bricks/stock.ts';
import { screenParams } from './screen-params.ts';
import { buildScreen, screenJoints } from './screen.ts';
import { sightDesign } from './sight-design.ts';
import { brickSets, teamParams, teamSheets } from './teams.ts';
import { buildTokens, shrinkToken, tokenJoints, tokenParams } from './tokens.ts';

/** Between things on the table, in mm. */
const ELBOW_ROOM = 40;

function build(values: Values): Design {
  const distance = values.get(screenParams.towerDistance);
  const half = nominalSize(values).length / 2;
  const screen = buildScreen(values);
  const tokens = buildTokens(values, Math.max(distance + half, screen.reach) + ELBOW_ROOM);
  const jigsFrom = Math.max(values.get(screenParams.width) / 2, tokens.width / 2, half) + ELBOW_ROOM;
  const { design, towers } = buildBricks(values, brickSets(values), jigsFrom);
  const text = `Stand the wall across the middle of the table. Each player builds a tower of 9 layers with its middle ${formatLength(distance)} from the wall, and takes a general and the workers of the tower’s colour.`;
  return combineDesigns(design, tokens, screen, sightDesign(values), {
    instances: towers.flatMap(({ instances }, side) =>
      placeInstances(instances, side === 0 ? lying([0, -distance, 0]) : lying([0, distance, 0], 180)),
    ),
    steps: [{ id: 'table', title: 'Set the table', text, buildsOn: [] }],
  });
}

export const shotInTheDark: Kit = {
  id: 'shot-in-the-dark',
  name: 'Shot In The Dark',
  summary:
    'Two players call numbers across a black wall, and each shot pulls a brick from a tower that they cannot see.',
  credit: 'Designed by a team of students, as a cross between Jenga and Battleship.',
  rules: [
    {
      heading: 'Setting up',
      points: [
        'One player takes red and the other blue, with a general and the workers of that colour.',
        'Behind the wall, each stacks 27 bricks in 9 crossed layers of 3, with the numbers in any order.',
        'Play rock, paper, scissors for the first shot.',
      ],
    },
    {
      heading: 'Shooting',
      points: [
        'Call a number from 1 to 27. Your opponent must pull that brick, with no tool and without touching another, say its number and put it out of sight. Then it is their shot.',
        'If that brick is already down you have missed: they pull nothing, and shoot.',
      ],
    },
    {
      heading: 'Repairing',
      points: [
        'While your opponent is pulling, you may put one of your own lost bricks back. Say that you are repairing, but not which brick.',
        'A repair spends one worker for good. If their brick comes out first, the repair fails and the worker is spent all the same.',
      ],
    },
    {
      heading: 'Winning',
      points: [
        'If four or more of your bricks fall at once, counting the one that was called, you lose.',
        'If fewer fall, announce their numbers and play on.',
      ],
    },
    {
      heading: 'Not allowed',
      points: ['Looking at the other tower, touching the wall, shaking the table, or asking which numbers are down.'],
    },
  ],
  presets: [
    { id: 'original', label: 'Classic', description: 'Classic bricks, laminated from MDF and stained.', changes: {} },
    {
      id: 'travel',
      label: 'Travel size',
      description: 'Mini bricks and smaller figures.',
      changes: { 'brick.size': 'mini', 'workers.height': 38, 'generals.height': 52 },
    },
    {
      id: 'large',
      label: 'Large',
      description: 'Giant hollow bricks, behind a wall of joined panels.',
      changes: { 'brick.size': 'giant', 'brick.construction': 'hollow', 'workers.height': 80, 'generals.height': 115 },
    },
    {
      id: 'acrylic',
      label: 'All acrylic',
      description: 'Nothing to stain or paint.',
      changes: { 'brick.colouring': 'material', 'screen.material': 'acrylic-black' },
    },
  ],
  comparison: { parameter: brickParams.construction.key, family: 'brick' },
  params: [...brickParamsWith(teamParams), ...Object.values(screenParams), ...tokenParams],
  defaults: BRICK_STOCK,
  build,
  joints: (values) => [...brickJoints(values, teamSheets(values)), ...screenJoints(values), ...tokenJoints(values)],
  shrinkToFit: (values, part, room) =>
    /^(brick|jig)/.test(part) ? shrinkBricks(values, room) : shrinkToken(values, part, room),
};
