import { reusing } from '../../base/reuse.ts';
import { lying } from '../../base/geometry/pose.ts';
import { placeInstances } from '../../model/design/build.ts';
import { combineDesigns, type Design } from '../../model/design/design.ts';
import type { Kit } from '../../model/design/kit.ts';
import type { Values } from '../../base/params/types.ts';
import { formatLength } from '../../base/units/format.ts';
import { brickJoints, buildBricks, shrinkBricks } from '../../components/bricks/build.ts';
import { brickParams, brickParamsWith, nominalSize } from '../../components/bricks/params.ts';
import { BRICK_ALTERNATIVES } from '../../components/bricks/making.ts';
import { brickMigrations } from '../../components/bricks/migrations.ts';
import { BRICK_STOCK } from '../../components/bricks/stock.ts';
import { screenParams } from './screen-params.ts';
import { buildScreen, screenJoints } from './screen.ts';
import { sightDesign } from './sight-design.ts';
import { brickSets, teamFindings, teamParams, teamSheets } from './teams.ts';
import { buildTokens, shrinkToken, tokenJoints, tokenParams } from './tokens.ts';

/** Between things on the table, in mm. */
const ELBOW_ROOM = 40;

function build(values: Values): Design {
  const distance = values.get(screenParams.towerDistance);
  const half = nominalSize(values).length / 2;
  const screen = reusing(buildScreen)(values);
  const tokens = reusing(buildTokens)(values, Math.max(distance + half, screen.reach) + ELBOW_ROOM);
  const jigsFrom = Math.max(values.get(screenParams.width) / 2, tokens.width / 2, half) + ELBOW_ROOM;
  const { design, towers } = reusing(buildBricks)(values, brickSets(values), jigsFrom);
  const text = `Stand the wall across the middle of the table. Each player builds a tower of 9 layers with its middle ${formatLength(distance)} from the wall, and takes a general and the workers of the tower’s colour.`;
  return combineDesigns(design, tokens, screen, reusing(sightDesign)(values), {
    instances: towers.flatMap(({ instances }, side) =>
      placeInstances(instances, side === 0 ? lying([0, -distance, 0]) : lying([0, distance, 0], 180)),
    ),
    findings: teamFindings(values),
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
        'Choose a colour, and take the bricks and workers of that colour. Take either general.',
        'Out of your opponent’s sight, stack your 27 bricks in 9 crossed layers of 3. Where each number goes is up to you.',
        'The winner at rock, paper, scissors opens fire.',
      ],
    },
    {
      heading: 'Shooting',
      points: [
        'Take turns to name a brick, 1 to 27. Your opponent has to work it out of their own tower with bare fingers, leaving its neighbours untouched. Once it is free they read it aloud and hide it.',
        'If the brick that you name has already left their tower, you have missed, and it is their turn.',
      ],
    },
    {
      heading: 'Repairing',
      points: [
        'While your opponent is pulling the brick that you named, you may repair your own tower. Announce the repair, and slide one of your lost bricks back in, without saying which.',
        'It is a race: the repair counts only if you finish before they do. Either way, one of your workers leaves the game.',
      ],
    },
    {
      heading: 'Winning',
      points: [
        'You win when a single collapse costs your opponent at least four bricks, the named one included.',
        'A smaller collapse ends nothing, but its owner must read out every brick that came down.',
      ],
    },
    {
      heading: 'Fair play',
      points: [
        'Keep your hands off the wall, your eyes on your own side of it, and the table still.',
        'Remember which bricks you have hit. You may not ask your opponent.',
      ],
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
  migrations: brickMigrations,
  making: { alternatives: BRICK_ALTERNATIVES, teamColours: ['teams.red.colour', 'teams.blue.colour'] },
  defaults: BRICK_STOCK,
  build,
  joints: (values) => [...brickJoints(values, teamSheets(values)), ...screenJoints(values), ...tokenJoints(values)],
  shrinkToFit: (values, part, room) =>
    /^(brick|jig)/.test(part) ? shrinkBricks(values, room) : shrinkToken(values, part, room),
};
