import type { Changes, Values } from '../../../base/params/types.ts';
import type { Random } from '../../../base/random.ts';
import { cannon } from '../cannon/params.ts';
import { FIRST_TURNS, houseRuleParams } from '../rules.ts';
import { boardParams } from '../board/params.ts';
import { wallParams } from '../figures/wall.ts';
import { withChanges, type Project } from '../../../project/project.ts';
import type { Assessment } from './assess.ts';
import type { PlaytestEngine } from './engine.ts';
import type { Tabletop } from './game.ts';
import { pick } from './players/player.ts';
import { ballParams } from '../cannon/drive/ball.ts';

/** The board's size, the armies and the rules of play are the designers'. These are not. */
export const OPEN_CHOICES = [
  boardParams.squaresPerPlate,
  wallParams.perPlayer,
  wallParams.height,
  houseRuleParams.standOff,
  ballParams.diameter,
  cannon.drawStop,
  houseRuleParams.firstTurn,
] as const;

const LEAST_PITCH = 28;
const WALL_COUNTS = [3, 4, 5, 6, 8, 10];
/** As shares of a square. A soldier is 0.85. */
const WALL_HEIGHTS = [0.6, 0.9, 1.2, 1.6];
const STAND_OFFS = [200, 300, 400, 500];
/** A 3/8 in ball is sold wherever the 1/2 in one is, and forgives less. */
const SMALLER_BALL = 9.525;
/** A cannon that stands further back may need this much more draw, as shares of what it has. */
const LONGER_DRAWS = [1.15, 1.3, 1.5];

export interface Limits {
  readonly houseRules: boolean;
  /** A built cannon keeps its ball and its draws. */
  readonly keepCannon: boolean;
}

export interface Candidate {
  readonly changes: Changes;
  readonly assessment: Assessment;
  readonly tabletop: Tabletop;
}

/** One random setting of everything that is open. */
export function drawChanges(values: Values, { houseRules, keepCannon }: Limits, random: Random): Changes {
  const plate = values.get(boardParams.plateSize);
  const now = values.get(boardParams.squaresPerPlate);
  const counts = [-1, 0, 1, 2, 3]
    .map((more) => now + more)
    .filter((count) => count === now || (count > 0 && count <= 20 && plate / count >= LEAST_PITCH));
  const squares = pick(counts, random)!;
  const mayShrinkBall = !keepCannon && values.get(ballParams.diameter) > SMALLER_BALL;
  return {
    [boardParams.squaresPerPlate.key]: squares,
    [wallParams.perPlayer.key]: pick(WALL_COUNTS, random)!,
    [wallParams.height.key]: Math.max(8, Math.round((pick(WALL_HEIGHTS, random)! * plate) / squares)),
    [houseRuleParams.standOff.key]: houseRules ? pick([0, ...STAND_OFFS], random)! : 0,
    [houseRuleParams.firstTurn.key]: 'full',
    ...(mayShrinkBall && random() < 0.5 && { [ballParams.diameter.key]: SMALLER_BALL }),
  };
}

/** The design with these changes, given enough draw to cover the board, unless it has a fault that `before` had not. */
export async function soundCandidate(
  engine: PlaytestEngine,
  project: Project,
  before: Assessment,
  changes: Changes,
  { keepCannon }: Limits,
): Promise<Candidate | undefined> {
  const stop = before.tabletop?.cannons[0].setup.geometry.drawStop ?? 0;
  const draws = keepCannon
    ? []
    : LONGER_DRAWS.map((share) => ({ [cannon.drawStop.key]: Math.round(2 * share * stop) / 2 }));
  for (const draw of [{}, ...draws]) {
    const tried = { ...changes, ...draw };
    const assessment = await engine.assess(withChanges(project, tried));
    const { tabletop, faults } = assessment;
    const added = faults.filter((fault) => !before.faults.includes(fault));
    if (tabletop && added.length === 0) return { changes: tried, assessment, tabletop };
    if (!added.some((fault) => fault.endsWith(cannon.drawStop.key))) break;
  }
  return undefined;
}

/** The candidate with each kind of first turn, which changes no part. It is itself among them. */
export function everyFirstTurn(candidate: Candidate): Candidate[] {
  const { changes, assessment, tabletop } = candidate;
  return Object.entries(FIRST_TURNS).map(([id, { dice, mayShoot }]) =>
    dice === tabletop.firstTurn.dice && mayShoot === tabletop.firstTurn.mayShoot
      ? candidate
      : {
          assessment,
          changes: { ...changes, [houseRuleParams.firstTurn.key]: id },
          tabletop: { ...tabletop, firstTurn: { dice, mayShoot } },
        },
  );
}
