import { brick, cached, defineKit, lying, move, step, words } from 'siegeworks/kit';
import { screenParams } from './screen-params.ts';
import { buildScreen, screenJoints } from './screen.ts';
import { showSightLines } from './sight-design.ts';
import { brickSets, checkTeams, teamParams, teamSheets } from './teams.ts';
import { buildTokens, shrinkToken, tokenJoints, tokenParams } from './tokens.ts';

/** Between things on the table, in mm. */
const ELBOW_ROOM = 40;

export const shotInTheDark = defineKit({
  ...brick.kit,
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
  params: {
    shape: brick.shape,
    teamParams,
    making: brick.making,
    jointStyle: brick.jointStyle,
    play: brick.play,
    screenParams,
    tokenParams,
  },
  main: [
    brick.shape,
    teamParams,
    screenParams.eyeHeight,
    screenParams.tableDistance,
    screenParams.material,
    'workers.perPlayer',
  ],
  presets: {
    original: { label: 'Classic', description: 'Classic bricks, laminated from MDF and stained.', values: {} },
    travel: {
      label: 'Travel size',
      description: 'Mini bricks and smaller figures.',
      values: { 'brick.size': 'mini', 'workers.height': 38, 'generals.height': 52 },
    },
    large: {
      description: 'Giant hollow bricks, behind a wall of joined panels.',
      values: { 'brick.size': 'giant', 'brick.construction': 'hollow', 'workers.height': 80, 'generals.height': 115 },
    },
    acrylic: {
      label: 'All acrylic',
      description: 'Nothing to stain or paint.',
      values: { 'brick.colouring': 'material', 'screen.material': 'acrylic-black' },
    },
  },
  making: { ...brick.kit.making, teamColours: ['teams.red.colour', 'teams.blue.colour'] },
  build(_, { get }) {
    const { towerDistance, width } = get(screenParams);
    const half = brick.size(get).length / 2;
    const screen = cached(buildScreen)(get);
    const tokens = cached(buildTokens)(get, Math.max(towerDistance + half, screen.reach) + ELBOW_ROOM);
    const jigsFrom = Math.max(width / 2, tokens.width / 2, half) + ELBOW_ROOM;
    const { design, towers } = cached(brick.build)(get, brickSets(get), jigsFrom);
    const sites = [lying([0, -towerDistance, 0]), lying([0, towerDistance, 0], 180)];
    return [
      design,
      tokens.output,
      screen.output,
      cached(showSightLines)(get),
      towers.map(({ instances }, side) => move({ instances }, sites[side]!)),
      checkTeams(get),
      step(
        'Set the table',
        `Stand the wall across the middle of the table. Each player builds a tower of 9 layers with its middle ${words.length(towerDistance)} from the wall, and takes a general and the workers of the tower’s colour.`,
        { id: 'table' },
      ),
    ];
  },
  joints: (_, { get }) => [...brick.joints(get, teamSheets(get)), ...screenJoints(get), ...tokenJoints(get)],
  shrinkToFit: (part, room, get) =>
    /^(brick|jig)/.test(part) ? brick.shrink(get, room) : shrinkToken(get, part, room),
});
