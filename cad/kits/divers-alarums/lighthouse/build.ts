import { combine, lying, move, pivot, type Get, type KitOutput } from 'siegeworks/kit';
import { lighthouseParams, tileParams, weatherParams } from '../params.ts';
import { findBalance, weigh } from './balance.ts';
import { checkLighthouse, checkSheet, NO_ROOM_FOR_HEAD } from './findings.ts';
import { buildHead } from './head.ts';
import { buildElectrics, buildGears } from './motor/parts.ts';
import { reviewDrive } from './motor/review.ts';
import { HEAD_HEADING, LAMP, planLighthouse } from './plan.ts';
import { beamDrawing, beamOverlay, beamTable, headDrawing } from './report.ts';
import { lighthouseSteps } from './steps.ts';
import { buildTower, towerLift } from './tower.ts';

export function lighthouse(get: Get): KitOutput {
  const tooThick = checkSheet(get(lighthouseParams.material), get(tileParams.size));
  if (tooThick) return tooThick;
  const plan = planLighthouse(get);
  if (!plan) return NO_ROOM_FOR_HEAD;

  const { house } = plan;
  const [lift, wanted] = [towerLift(plan) + (house ? 35 : 15), 60 * get(weatherParams.lampTurn)];
  const { head, sideView } = buildHead(plan, lift);
  const gearing = house && buildGears(plan, house, lift);
  const lantern = [head, house && buildElectrics(plan, house, lift), { overlays: [beamOverlay(plan)] }];
  const turning = pivot(LAMP, [move(lantern, lying([0, 0, plan.head.base], HEAD_HEADING)), gearing?.carried], {
    at: [0, 0, 0],
    axis: [0, 0, -1],
    // A lamp that is to stand still is played at the usual pace.
    seconds: house?.seconds ?? (wanted || undefined),
  });
  const whole = combine(buildTower(plan), gearing?.fixed, turning);
  const balance = findBalance(plan, weigh(plan, whole));
  return [
    whole,
    gearing?.spare,
    checkLighthouse(plan, balance),
    lighthouseSteps(house),
    { tables: [beamTable(plan, balance)], drawings: [headDrawing(plan, sideView), beamDrawing(plan, sideView)] },
    house && reviewDrive(plan, house, wanted, weigh(plan, turning)),
  ];
}
