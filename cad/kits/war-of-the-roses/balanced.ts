import type { Preset } from '../../model/design/kit.ts';

/** Found with `siegeworks balance` from the default design. docs/manual/war-of-the-roses.md has its results. */
export const BALANCED: Preset = {
  id: 'balanced',
  label: 'Balanced',
  description:
    'The same four plates, tuned by playtest for a longer game with a fair start. It adds two house rules of ours.',
  changes: {
    'board.squaresPerPlate': 6,
    'walls.perPlayer': 4,
    'walls.height': 25,
    'rules.standOff': 400,
    'rules.firstTurn': 'one-die',
    'ball.diameter': 9.525,
    'cannon.drawStop': 8,
  },
};
