import { sum } from 'd3-array';
import { InputError } from '../../../base/input-error.ts';
import { enemyRows } from '../aiming/board.ts';
import { rangeCard } from '../cannon/drive/range-card.ts';
import { houseName, scatterOf, type House } from '../cannon/drive/records.ts';
import { FIRST_TURNS, houseRuleParams } from '../rules.ts';
import { boardParams } from '../board/params.ts';
import { figureParams } from '../figures/figures.ts';
import { HOUSES } from '../houses.ts';
import { rulesText } from '../../../model/design/rules-text.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import { cannonOf } from '../aiming/cannon-of.ts';
import type { HouseNames } from './commentary.ts';
import type { Tabletop } from './game.ts';
import type { Cannon } from './gunner.ts';

/** Beyond this a single game takes seconds, and nobody's cannon reaches across. */
const MOST_SQUARES = 900;

/** Games with a cannon that cannot be made, or that hits nothing, would say nothing of the design. */
function firingCannon(evaluation: Evaluation, house: House): Cannon {
  const { setup, get, findings } = cannonOf(evaluation, house);
  const fault = findings.find(({ severity }) => severity === 'error');
  if (fault) throw new InputError(`The cannon cannot fire. ${fault.message} ${fault.remedy}`);
  const card = rangeCard(setup);
  if (!enemyRows(setup.field).some((row) => card[row - 1]?.setting && card[row - 1]?.standBack === 0)) {
    throw new InputError(
      `No setting of ${houseName(get, house)}’s cannon hits anything in the enemy’s half. Tune, in the Cannon view, finds a cannon that does.`,
    );
  }
  return { setup, scatter: scatterOf(get, house) };
}

/** The game that a design makes: its board, pieces, cannons and house rules. */
export function tabletopOf(evaluation: Evaluation): Tabletop {
  const { setup, get } = cannonOf(evaluation);
  const { columns, rows, wallsPerPlayer, ownPieces = [] } = setup.field;
  const ownIn = (wanted: 'wall' | 'soldier'): number =>
    sum(ownPieces, ({ role, count }) => (role === wanted ? count : 0));
  const army = {
    walls: wallsPerPlayer + ownIn('wall'),
    soldiers: get(figureParams.soldiersPerPlayer) + 1 + ownIn('soldier'),
  };
  const [pieces, room] = [army.walls + army.soldiers + 1, columns * Math.floor(rows / 2)];
  if (pieces > room) {
    throw new InputError(
      `Each side has ${pieces} pieces to set up on ${room} squares. Use fewer walls or soldiers, or more squares.`,
    );
  }
  if (columns * rows > MOST_SQUARES) {
    throw new InputError(
      `The board has ${columns * rows} squares, and the playtest takes ${MOST_SQUARES} at most. Use fewer plates or squares.`,
    );
  }
  const { dice, mayShoot } = FIRST_TURNS[get(houseRuleParams.firstTurn)];
  const cannons = [firingCannon(evaluation, 'lancaster'), firingCannon(evaluation, 'york')] as const;
  return { cannons, army, firstTurn: { dice, mayShoot } };
}

export function houseNamesOf(evaluation: Evaluation): HouseNames {
  const { get } = cannonOf(evaluation);
  return [houseName(get, 'lancaster'), houseName(get, 'york')];
}

/** What the reader of a playtest should know about this design. */
export function playtestNotes(evaluation: Evaluation): string[] {
  const { setup, get } = cannonOf(evaluation);
  const isOriginal =
    get(boardParams.squaresPerPlate) === boardParams.squaresPerPlate.default && get(houseRuleParams.standOff) === 0;
  const guessed = HOUSES.filter((house) => !cannonOf(evaluation, house).isCalibrated);
  return [
    ...(guessed.length === HOUSES.length
      ? ['The cannons are not calibrated, so their accuracy is our guess.']
      : guessed.map((house) => `${houseName(get, house)}’s cannon is not calibrated, so its accuracy is our guess.`)),
    ...(setup.field.ownPieces?.length
      ? ['Your own pieces are played as ordinary soldiers and walls, one square wide.']
      : []),
    ...(get(rulesText) !== '' ? ['The players follow the published rules, not the ones that you wrote.'] : []),
    ...(isOriginal
      ? [
          `Here the cannon hardly misses, which favours whoever starts. Try ${setup.geometry.drawnBy === 'notch' ? 'Balance' : 'the Balanced preset'}.`,
        ]
      : []),
  ];
}
