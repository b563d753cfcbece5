import { circle, dimension, part, place, roundCorners } from 'siegeworks/kit';
import { union } from 'siegeworks/kit';
import type { KitOutput, Point, Ring } from 'siegeworks/kit';
import { upright } from '../carriage/mount.ts';
import { BOLT_HOLE } from '../carriage/size.ts';
import { springParams } from '../drive/params.ts';
import { block, TAB_PLAY } from '../fit.ts';
import { cannon } from '../params.ts';
import { KEY_SLACK, runOf, type TurnedSize } from './size.ts';
import { keyedPairs } from './barrel.ts';

/** Above and below the keyed rings' tabs. They carry the plunger's guides, so they have no more than they need. */
const KEY_PLAY = 0.12;

/**
 * A plate on each side holds the rings by their tabs, in one long slot, and carries the two bolts, which hold it all
 * together. The spring's force goes from key to key through it, so no glue is loaded. Its x is the barrel's z.
 */
export function cradle(size: TurnedSize): KitOutput {
  const { sheet, keyTab, looseTab } = size;
  const { pivotAt, pivotDrop, lockRadius, boss, halfWidth } = size.mount;
  // Each pair is pushed against one end of its notch, which is where it was drawn. The slack is at the other.
  const keys = keyedPairs(size).map(([role]) => {
    const from = runOf(size, role!).from - (role === 'guide' ? KEY_SLACK : 0);
    return { from, to: from + 2 * sheet.thickness + KEY_SLACK };
  });
  const slotEnd = runOf(size, 'seat').to + TAB_PLAY;
  const opening = (from: number, to: number, height: number): Ring => block(from, -height / 2, to, height / 2);
  const slot = [
    opening(keys[0]!.from, slotEnd, looseTab + TAB_PLAY),
    keys.map(({ from, to }) => opening(from, to, keyTab + KEY_PLAY)),
  ];

  const web = Math.max(3, sheet.thickness) + 0.3;
  const [high, low, bottom] = [keyTab / 2 + web, looseTab / 2 + web, -pivotDrop - boss];
  const [back, front] = [keys[0]!.from - web, Math.max(slotEnd + web, pivotAt + boss + 1)];
  const [dipFrom, dipTo, rise] = [keys[0]!.to + web, keys[1]!.from - web, high - low];
  const dip: Point[] = [
    [dipTo, high],
    [dipTo - rise, low],
    [dipFrom + rise, low],
    [dipFrom, high],
  ];
  const corners: Point[] = [
    [back, -high],
    [Math.min(keys[0]!.from + sheet.thickness, pivotAt - lockRadius - boss), bottom],
    [pivotAt + boss, bottom],
    [front, -high],
    [front, low],
    [Math.min(keys.at(-1)!.to + web, front - 0.5), high],
    ...(dipTo - dipFrom > 2 * rise + 2 ? dip : []),
    [back, high],
  ];
  const plate = part('cannon-cradle', sheet, roundCorners(corners, 2.5), {
    label: 'Cradle plate',
    grain: 'x',
    holes: [union(slot), [pivotAt, pivotAt - lockRadius].map((x) => circle(BOLT_HOLE / 2, [x, -pivotDrop]))],
    parameters: [cannon.barrelMaterial, springParams.coils, cannon.drawStop],
    dimensions: [dimension('Length', [back, high], [front, high], 5, springParams.coils)],
  });
  return [-halfWidth, halfWidth + sheet.thickness].map((x) =>
    place(plate, upright(x), { explode: [16 * Math.sign(x), 0, 0], step: 'cannon-cradle' }),
  );
}
