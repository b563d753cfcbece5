import type { Changes } from 'siegeworks/kit';

function game(plateSize: number, squares: number, plates: number, walls: number): Changes {
  return {
    'board.plateSize': plateSize,
    'board.squaresPerPlate': squares,
    'board.columns': plates,
    'board.rows': plates,
    'walls.perPlayer': walls,
  };
}

const PLYWOOD = 'ply-eighth';

export const presets = {
  original: {
    description: 'The designers’ four 10 in plates. For a longer game, see Balanced.',
    values: game(254, 5, 2, 6),
  },
  travel: { label: 'Travel size', description: 'The same game on a 300 mm board.', values: game(150, 5, 2, 6) },
  large: { description: 'Nine plates and twelve rows: a 30 in board with larger figures.', values: game(254, 4, 3, 8) },
  home: {
    label: 'At home',
    description:
      'All from 300 mm squares of 1/8 in plywood, with no lathe: plates on battens, archers against men-at-arms, and latched cannons.',
    values: {
      'board.material': PLYWOOD,
      'houses.lancaster.material': PLYWOOD,
      'houses.york.material': PLYWOOD,
      'walls.material': PLYWOOD,
      'dice.material': PLYWOOD,
      'cannon.barrelMaterial': PLYWOOD,
      'cannon.baseMaterial': null,
      [`materials.${PLYWOOD}.stock`]: [{ width: 300, height: 300 }],
      'board.layers': 2,
      'board.underlay': 'battens',
      'houses.york.figures': 'archers',
      'pieces.detail': 'scored',
      'cannon.action': 'latched',
      // Sold everywhere, needs no cutting, and its long soft stroke forgives more than the designers' spring does.
      'spring.type': 'metric-8',
    },
  },
  // Tuned by playtest until the start is fair and marching pays. docs/manual/war-of-the-roses.md has its results.
  balanced: {
    description:
      'The same four plates, tuned by playtest for a longer game with a fair start. It adds two house rules of ours.',
    values: {
      'board.squaresPerPlate': 6,
      'walls.perPlayer': 3,
      'walls.height': 25,
      'rules.standOff': 500,
      'rules.firstTurn': 'one-die',
      'ball.diameter': 9.525,
    },
  },
};
