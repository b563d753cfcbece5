// Games to start from. They are ordinary tables.
import { bounds, path, scale, tableOfCells, translate, type Artwork, type StoredTable } from 'siegeworks/kit';

export interface Sample {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly players: number;
  readonly table: StoredTable;
  /** As the user would write them. */
  readonly rules: string;
}

/** From path data with y down, whose shapes do not touch. The first is what a cutout would be. */
function drawn(fileName: string, data: string): Artwork {
  const rings = path(data, ([x, y]) => [x, -y], 0.05).map((line) => line.slice(0, -1));
  const { minX, minY, width, height } = bounds(rings.flat());
  const unit = scale(translate(rings, -minX - width / 2, -minY), 1 / height);
  const ink = unit.map((ring) => ({
    outline: ring.map(([x, y]) => [Math.round(x * 1e4) / 1e4 + 0, Math.round(y * 1e4) / 1e4 + 0] as const),
    holes: [],
  }));
  return { fileName, ...ink[0]!, ink };
}

const PICTURES = [
  drawn(
    'tree',
    'M44 68C20 76 4 56 18 40C8 20 30 6 42 14C52 -4 80 6 76 24C98 30 96 58 78 62C72 70 62 70 56 68L60 98H40Z',
  ),
  drawn(
    'apple',
    'M50 34C70 20 94 34 90 62C86 88 68 102 50 94C32 102 14 88 10 62C6 34 30 20 50 34Z M50 27C48 12 60 2 74 3C74 18 64 27 50 27Z',
  ),
  drawn(
    'pond',
    [20, 48, 76].map((y) => `M4 ${y}q12 -14 23 0t23 0t23 0t23 0v11q-12 14 -23 0t-23 0t-23 0t-23 0Z`).join(''),
  ),
  drawn(
    'cloud',
    'M22 60C0 58 2 30 24 30C26 4 64 0 70 24C100 20 104 58 80 60Z M28 68h9l-8 24h-9Z M50 68h9l-8 24h-9Z M72 68h9l-8 24h-9Z',
  ),
  drawn('crown', 'M12 68L2 14L28 40L50 2L72 40L98 14L88 68Z M12 75H88V87H12Z'),
  drawn('axe', 'M44 2H54V16Q68 18 80 6Q98 34 80 62Q68 44 54 42V98H44V38L30 36V20L44 18Z'),
  drawn(
    'shield',
    'M47 2V44H10V12Q30 12 47 2Z M53 2Q70 12 90 12V44H53Z M10 50H47V98Q14 82 10 50Z M53 50H90Q86 82 53 98Z',
  ),
];

const HEADINGS = ['Name', 'Shape', 'Size', 'Count', 'Each player', 'Picture', 'Text', 'Layout', 'Back picture'];

function table(...lines: readonly string[]): StoredTable {
  const rows = lines.map((line) => HEADINGS.map((_, at) => line.split(';')[at]?.trim() ?? ''));
  return tableOfCells(
    [HEADINGS, ...rows],
    PICTURES.filter(({ fileName }) => rows.flat().includes(fileName)),
  );
}

export const WINDFALL: Sample = {
  id: 'windfall',
  title: 'Windfall',
  summary: 'A race round an orchard, for two to four apple pickers.',
  players: 4,
  table: table(
    'Tree;    hex;    45;      6;  ;    tree;  1..6',
    'Pond;    hex;    45;      1;  ;    pond',
    'Hedge;   board;  auto;    1;  ;    ;      ;  frame for Tree, Pond',
    'Apple;   circle; 18;      21; ;    apple',
    'Picker;  meeple; 24;      1;  yes',
    'Basket;  board;  auto;    1;  yes; ;      ;  holds 5 Apple',
    'Die;     die;    18;      1',
    'Weather; card;   44 x 67; 6;  ;    cloud; Sun: roll again|Gust: swap two trees|Rain: go to the pond',
  ),
  rules: `# Setting up
Lay the pond in the middle of the hedge, and the trees round it. Put as many apples on each tree as its number.
Take a basket, and stand your picker on the pond. Shuffle the weather cards.
# A turn
Move your picker to a neighbouring tile, or stay where you are. Then roll the die.
If you roll at least the number of your tree, put one of its apples in your basket.
After a 1, turn up a weather card, do as it says, and put it under the pile.
# Winning
The first to fill their basket wins.`,
};

export const SAMPLES: readonly Sample[] = [
  WINDFALL,
  {
    id: 'draughts',
    title: 'Draughts',
    summary: 'The English game, also called checkers, for two.',
    players: 2,
    table: table('Board; board; 240; 1; ; ; ; 8 x 8 chequered', 'Man; circle; 23; 12; yes; ; ; ; crown'),
    rules: `# Setting up
Turn the board so that each player has a dark square at their near left. Put your men on the dark squares of your three nearest rows.
# A turn
Move one man a square diagonally forwards, to an empty square.
Capture by jumping over a neighbouring enemy to the empty square beyond, and go on jumping while you can. If you can capture, you must.
A man that reaches the far row is a king, and the turn ends. Lay one of your captured men on it, crown upwards. A king moves and captures backwards too.
# Winning
You win when the other player cannot move.`,
  },
  {
    id: 'morris',
    title: 'Nine men’s morris',
    summary: 'An old game of making rows of three, for two.',
    players: 2,
    table: table('Board; board; 210; 1; ; ; ; morris', 'Counter; circle; 20; 9; yes'),
    rules: `# Placing
Take turns to put a counter on an empty point.
# Moving
When all are placed, take turns to slide a counter along a line to the next point, if it is empty. With only three left, you may move to any empty point.
# Mills
Three of your counters along one line are a mill. Each time that you make one, take an enemy counter off the board. Take one from a mill only if there is no other.
# Winning
You win when the other player has two counters left, or cannot move.`,
  },
  {
    id: 'hnefatafl',
    title: 'Hnefatafl',
    summary: 'The Norse game of a king’s escape, for two. Its old rules are lost, and these follow modern play.',
    players: 2,
    table: table(
      'Board;    board;   242; 1;  ; ; ; 11 x 11 squares, mark a1 k1 f6 a11 k11',
      'Attacker; square;  17;  24; ; axe',
      'Defender; circle;  18;  12; ; shield',
      'King;     standee; 30;  1;  ; crown',
    ),
    rules: `# Setting up
Stand the king on the middle square, his throne. Put two defenders in a line out from each side of him, and one at each of his corners.
Put five attackers along the middle of each edge, and a sixth in front of the middle one. The attackers move first.
# A turn
Move one piece any distance along its row or column, over empty squares. Only the king may stop on a crossed square.
You capture an enemy by moving so that it lies between two of your pieces, in a row or a column. A corner or the empty throne counts as one of yours. A piece may move in between two enemies safely.
# Winning
The defenders win when the king reaches a corner.
The attackers win by closing in all four sides of the king, of which the throne may be one. A player who cannot move loses.`,
  },
];

const listNames = ({ rows }: StoredTable): Set<string | undefined> => new Set(rows.map(([name]) => name));

/** A sample keeps its title and rules while its rows are altered or added to, but not once one is gone or a file replaces it. */
export function findSample(given: StoredTable): Sample | undefined {
  const names = listNames(given);
  return given.fileName === ''
    ? SAMPLES.find((sample) => [...listNames(sample.table)].every((name) => names.has(name)))
    : undefined;
}
