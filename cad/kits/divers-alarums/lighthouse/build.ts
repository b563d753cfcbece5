import { combine, hardware, lying, move, words, type Get, type KitOutput } from 'siegeworks/kit';
import { lighthouseParams, tileParams } from '../params.ts';
import { findBalance } from './balance.ts';
import { checkLighthouse, checkSheet, NO_ROOM_FOR_HEAD } from './findings.ts';
import { buildHead } from './head.ts';
import { planLighthouse } from './plan.ts';
import { beamDrawing, beamOverlay, beamTable, headDrawing } from './report.ts';
import { buildTower, towerLift } from './tower.ts';

/** Shown shining to the right, where the beam lies square on three outer tiles. */
const HEADING = 30;

export function lighthouse(get: Get): KitOutput {
  const tooThick = checkSheet(get(lighthouseParams.material), get(tileParams.size));
  if (tooThick) return tooThick;
  const plan = planLighthouse(get);
  if (!plan) return NO_ROOM_FOR_HEAD;

  const { head, sideView } = buildHead(plan, towerLift(plan) + 15);
  const whole = combine(
    buildTower(plan),
    move([head, { overlays: [beamOverlay(plan)] }], lying([0, 0, plan.galleryHeight], HEADING)),
  );
  const balance = findBalance(plan, whole);
  const { diameter, length, price } = plan.torch;
  const detail = `${words.length(diameter)} across, ${words.length(length)} long, with one LED and a beam at least ${Math.ceil(plan.beam.spreadDeg)}° wide`;
  return [
    whole,
    checkLighthouse(plan, balance),
    hardware('LED torch', 1, price, { detail }),
    { tables: [beamTable(plan, balance)], drawings: [headDrawing(plan, sideView), beamDrawing(plan, sideView)] },
  ];
}
