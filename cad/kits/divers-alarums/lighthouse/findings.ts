import {
  error,
  mm,
  phrase,
  toDegrees,
  warning,
  words,
  type Findings,
  type KitOutput,
  type Material,
} from 'siegeworks/kit';
import { lighthouseParams, tileParams, torchParams } from '../params.ts';
import type { Balance } from './balance.ts';
import { MASK } from './head.ts';
import type { Plan } from './plan.ts';

/** Our own threshold: a sleeve's brush leans a tower by a few degrees. */
const STEADY_DEG = 8;
/** The most of a tile's size that the tower's sheet may be, before the slots in the base crowd each other. */
const THICKEST_SHEET = 1 / 6;

/** The width of the half-shadow at the beam's far edge, where it is softest. */
export function softEdge({ torch, beam, head, lamp }: Plan): number {
  const slant = beam.longestRay / lamp.height;
  return (slant * torch.sourceSize * (beam.longestRay - head.stations.mask)) / head.stations.mask;
}

export function checkSheet({ thickness }: Material, tileSize: number): Findings | false {
  return (
    thickness > THICKEST_SHEET * tileSize &&
    error(
      phrase`A sheet ${mm(thickness)} thick is too thick to slot into a lighthouse base ${mm(tileSize)} wide.`,
      phrase`Cut the lighthouse from a sheet no thicker than ${mm(THICKEST_SHEET * tileSize)}, or make the tiles larger.`,
      lighthouseParams.material,
    )
  );
}

export const NO_ROOM_FOR_HEAD = error(
  'The head for this torch is too large for the lighthouse and its board: no beam can be aimed from it.',
  'Make the lighthouse taller, or use a smaller torch, a shorter hood or a thinner sheet.',
  lighthouseParams.height,
);

export function checkLighthouse(plan: Plan, { tippingDeg }: Balance): KitOutput {
  const { beam, head, torch, tileSize } = plan;
  const needed = `${Math.ceil(beam.spreadDeg)}°`;
  const throughSeat = 2 * toDegrees(Math.atan2(head.seatRadius, head.stations.seat));
  return [
    torch.spread < beam.spreadDeg &&
      warning(
        `The torch’s flood of ${words.number(torch.spread, 1)}° leaves the corners of the beam dark: it needs ${needed}.`,
        'Use a torch with a wider flood, take off its reflector, or make the lighthouse taller.',
        { part: MASK, parameter: torchParams.spread },
      ),
    throughSeat < beam.spreadDeg &&
      warning(
        `The LED lies so deep that only ${Math.floor(throughSeat)}° of its light passes the seat, and the beam needs ${needed}.`,
        'Use a torch whose LED is nearer its front, or make the lighthouse taller.',
        { part: 'lighthouse-seat', parameter: torchParams.ledDepth },
      ),
    softEdge(plan) > tileSize &&
      warning(
        phrase`The beam’s edge will fade over ${mm(Math.round(softEdge(plan)))}, more than a tile, so whose turn it is will be unclear.`,
        'Take the reflector off the torch, or lengthen the hood.',
        { part: MASK, parameter: torchParams.sourceSize },
      ),
    tippingDeg < STEADY_DEG &&
      (tippingDeg > 0 ? warning : error)(
        tippingDeg > 0
          ? `The lighthouse falls once it leans by ${words.number(tippingDeg, 1)}°, which a knock in the dark may do.`
          : 'The weight of the torch would pull the lighthouse over.',
        'Make the tiles larger, which widens its buttresses, or use a lower lighthouse or a lighter torch.',
        { part: 'lighthouse-base', parameter: tileParams.size },
      ),
  ];
}
