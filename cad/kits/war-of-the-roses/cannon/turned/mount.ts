import { BOLT_DIAMETER, bossFor, type Mount } from '../carriage/size.ts';
import type { BarrelSize } from './barrel-size.ts';

export function turnedMountOf({ sheet, halfWidth, keyTab, muzzle, plunger, drawStop }: BarrelSize): Mount {
  const boss = bossFor(sheet);
  const lockRadius = Math.ceil(Math.max(30, 0.35 * muzzle, 2 * boss));
  return {
    plate: sheet,
    halfWidth,
    // The lock bolt passes just ahead of the breech rings, which keep the cradle from closing when it is tightened.
    pivotAt: BOLT_DIAMETER / 2 + 1 + lockRadius,
    pivotDrop: Math.max(halfWidth + BOLT_DIAMETER / 2 + 0.5, keyTab / 2 + 1 + boss),
    lockRadius,
    boss,
    underside: boss,
    tail: plunger.tail - drawStop,
    tailRadius: plunger.shankDiameter / 2,
    breech: plunger.breechFace,
    muzzle,
  };
}
