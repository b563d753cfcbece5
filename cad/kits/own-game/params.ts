import { count, follows, group, material, table, text, type Get } from 'siegeworks/kit';
import { findSample, WINDFALL } from './samples.ts';

/** Each with the other words that people use for it. */
export const SHAPES = {
  circle: ['round', 'disc', 'disk'],
  square: [],
  rectangle: ['rect', 'oblong'],
  hex: ['hexagon', 'hexagonal', 'hexes'],
  meeple: [],
  cutout: ['outline', 'silhouette'],
  standee: ['standup'],
  die: ['dice', 'd6'],
  card: [],
  board: [],
};

const IN_TURN = 'With a|b|c the pieces, or a die’s faces, get one each in turn.';

export const MOST_PLAYERS = 8;

const pieces = table(
  {
    name: {
      required: true,
      aliases: ['Component', 'Piece', 'Item'],
      help: 'Give each kind of piece a name, like Coin.',
    },
    shape: { required: true, suggestions: Object.keys(SHAPES), help: `Use one of: ${Object.keys(SHAPES).join(', ')}.` },
    size: {
      required: true,
      holds: 'lengths',
      help: 'Give a diameter, a side, a hexagon’s width, a figure’s height or W x H, in mm unless you add a unit.',
    },
    count: {
      aliases: ['Quantity', 'Qty', 'Copies'],
      help: 'How many. Left empty, it is as many as the longest list in the row.',
    },
    eachPlayer: {
      aliases: ['Per player'],
      suggestions: ['yes', 'no'],
      help: 'With yes, each player gets that many, in their own material or with their emblem.',
    },
    picture: {
      holds: 'pictures',
      aliases: ['Image', 'Icon', 'Front picture'],
      help: `Drop an SVG, DXF, PNG or JPEG file on the cell. ${IN_TURN}`,
    },
    text: { aliases: ['Front text'], help: `${IN_TURN} 1..12 is such a list.` },
    backPicture: {
      holds: 'pictures',
      aliases: ['Back image'],
      help: `Burnt in a second pass, with the sheet turned over on two pins. ${IN_TURN}`,
    },
    backText: { help: `Burnt in a second pass, with the sheet turned over on two pins. ${IN_TURN}` },
    layout: {
      suggestions: [
        '8 x 8 squares',
        '8 x 8 chequered',
        '9 x 9 points',
        '7 x 5 hexes',
        '37 hexes',
        'track of 40',
        'morris',
        'frame for ',
        'holds ',
      ],
      help: 'For a board: “8 x 8 squares”, “37 hexes”, “track of 40”, “frame for Forest, Lake” or “holds 5 Coin, Leader”.',
    },
    material: { holds: 'material', help: 'Left empty, it is the game’s material, or the player’s.' },
  },
  { label: 'Pieces', help: 'One row for each kind of piece.', start: WINDFALL.table },
);

function usualTitle(get: Get): string {
  const given = get(game.table);
  const words = given.fileName
    .replace(/\.[^.]*$/, '')
    .replaceAll(/[\s_-]+/g, ' ')
    .trim()
    .slice(0, 80);
  return findSample(given)?.title ?? (words.replace(/^./u, (first) => first.toUpperCase()) || 'My game');
}

export const game = group('game', 'Your game', {
  table: pieces,
  title: text(
    follows('the table’s file', (get): string => usualTitle(get)),
    { help: 'For the lid, the leaflet and the guide.' },
  ),
  material: material('ply-eighth', { help: 'For every row that names no other.' }),
});

export const players = group('players', 'Players', {
  count: count(4, {
    label: 'Players',
    min: 1,
    max: MOST_PLAYERS,
    help: 'How many sets are made of each row that is for each player.',
  }),
});

export const playerSheets = Array.from(
  { length: MOST_PLAYERS },
  (_, player) =>
    group(`players.${player + 1}`, 'Players', {
      material: material(
        follows('the game’s material', (get) => get(game.material).id),
        {
          label: `Player ${player + 1}’s material`,
          help: 'Players whose materials look alike get an emblem each.',
          advanced: true,
          when: (get) => player < get(players.count),
        },
      ),
    }).material,
);
