import type { Values } from '../../../../base/params/types.ts';
import type { Material } from '../../../../model/materials/material.ts';
import { driveOf, launcherOf } from '../drive/drive.ts';
import { MILLI } from '../../../../ballistics/si.ts';
import { boundary } from '../../../../ballistics/solve.ts';
import { isBand } from '../drive/params.ts';
import { loadAt } from '../../../../ballistics/spring.ts';
import { springOf } from '../drive/spring.ts';
import { muzzleSpeedOf } from '../../../../ballistics/stroke.ts';
import { cannonStandOff } from '../stand-off.ts';
import { KEY_RANGE, OVERDRAW, type LatchedSize } from './dimensions.ts';
import { movingMassOf } from './moving-shapes.ts';
import { sizeFor } from './size.ts';
import { SAFE_SHARE } from './strength.ts';
import { shareOf, worstStressOf } from './stress.ts';
import { reader } from '../../../../kit/settings.ts';

export const LONGEST_DRAW = 30;
const SHORTEST_DRAW = 3;
/** In m/s. The first carries a ball some 650 mm, well past the original board's far row, and the second just to it. */
const SPEED = { wanted: 2.5, least: 2.15 };
const WANTED_RANGE = 650;
/** The parts are drawn for the usual losses and ball, so that calibrating or weighing a ball never changes them. */
const AS_DESIGNED = {
  'cannon.efficiency': null,
  'cannon.friction': null,
  'cannon.springError': null,
  'ball.mass': null,
};

/** The last notch that reaches across the board, as far as the spring and the sheet allow. */
export function reachingDraw(project: Values, sheet: Material): number {
  const values = project.with(AS_DESIGNED);
  const spring = isBand(reader(values)) ? undefined : springOf(reader(values));
  const { mostDraw } = driveOf(reader(values));
  const isAllowed = (draw: number): boolean => {
    const most = draw + OVERDRAW + (spring ? KEY_RANGE : 0);
    return most <= mostDraw && (!spring || loadAt(spring, most).stress <= spring.stressLimit);
  };
  // Range goes with the square of the speed.
  const farther = Math.sqrt(1 + values.get(cannonStandOff) / WANTED_RANGE);
  const redrawn = (size: LatchedSize, speed: number): LatchedSize => {
    const launcher = launcherOf(reader(values), movingMassOf(size));
    const fallsShort = (draw: number): boolean =>
      isAllowed(draw) && muzzleSpeedOf(launcher, draw / MILLI, 30) < farther * speed;
    const draw = boundary(fallsShort, SHORTEST_DRAW, LONGEST_DRAW, 12);
    return sizeFor(values, sheet, Math.floor(10 * draw + 0.1) / 10);
  };
  // A longer draw needs a longer and heavier plunger, which settles in two rounds.
  const wanted = redrawn(redrawn(sizeFor(values, sheet, 10), SPEED.wanted), SPEED.wanted);
  const excess = shareOf(worstStressOf(values, wanted)) / SAFE_SHARE;
  const eased = excess <= 1 ? wanted : redrawn(wanted, Math.max(SPEED.least, SPEED.wanted / excess ** 1.5 - 0.03));
  return eased.notches.at(-1)!;
}
