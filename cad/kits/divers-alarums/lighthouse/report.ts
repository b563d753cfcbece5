import { bounds, hexagon, radians, rectangle, rotate, translate, words } from 'siegeworks/kit';
import type { Drawing, Overlay, Point, Region, Table, Vector } from 'siegeworks/kit';
import { mirrored } from '../art/pen.ts';
import { boardRadius, ringOfTiles } from '../board.ts';
import type { Balance } from './balance.ts';
import { BEAM_ANGLE } from './beam.ts';
import { fromTorch } from './cheek.ts';
import { softEdge } from './findings.ts';
import { listPlates } from './head.ts';
import type { Plan } from './plan.ts';
import { towerSide } from './tower-art.ts';

const degrees = (angle: number): string => `${words.number(angle, 1)}°`;
const whole = (mm: number): string => words.length(Math.round(mm));

/** In the head's own frame. */
export function beamOverlay(plan: Plan): Overlay {
  const { beam, head } = plan;
  // A hair above the tiles, or the two would flicker.
  const ground = plan.baseSheet.thickness + 0.3 - head.base;
  const pool = beam.pool.map(([x, y]): Vector => [x, y, ground]);
  const mouth = beam.aperture.map(([across, y]): Vector => {
    const [x, z] = fromTorch(plan)([across, -head.stations.mask]);
    return [x, y, z];
  });
  return {
    label: 'Beam',
    colour: '#FFD75E',
    faces: [pool, ...pool.map((point, index) => [pool.at(index - 1)!, point, mouth[index]!, mouth.at(index - 1)!])],
    lines: [[...pool, ...pool.slice(0, 1)], ...[0, 1, -2, -1].map((corner) => [mouth.at(corner)!, pool.at(corner)!])],
  };
}

export function beamTable(plan: Plan, balance: Balance): Table {
  const { beam, head, lamp } = plan;
  const aperture = bounds(beam.aperture);
  const tenths = (mm: number): { mm: number } => ({ mm: Math.round(10 * mm) / 10 });
  return {
    title: 'The lighthouse and its beam',
    columns: ['Measure', 'Value'],
    rows: [
      ['LED above the tiles', tenths(lamp.height)],
      ['LED out from the tower’s axis', tenths(lamp.offset)],
      ['Torch’s tilt from straight down', degrees(beam.tiltDeg)],
      ['Mask from the LED', tenths(head.stations.mask)],
      ['Width of the mask’s opening', tenths(aperture.height)],
      ['Length of the mask’s opening', tenths(aperture.width)],
      ['How wide the torch’s beam must be', degrees(beam.spreadDeg)],
      ['Sector that is lit', degrees(BEAM_ANGLE)],
      ['Board’s radius', tenths(boardRadius(plan.tileSize))],
      ['Beam’s reach', tenths(plan.reach)],
      ['Widest blur at the light’s edge', { mm: Math.round(softEdge(plan)) }],
      ['Mass, with the torch', `${Math.round(balance.mass)} g`],
      ['Lean at which it tips', degrees(balance.tippingDeg)],
    ],
    note: 'Worked out for a bare LED; a lens shifts where the light seems to come from.',
  };
}

/** The beam from the side, and beside that from above. `cheek` is the head's side view. */
export function beamDrawing(plan: Plan, cheek: Region): Drawing {
  const { beam, lamp, reach, tileSize, galleryHeight, tower, head, sheet } = plan;
  const ground = plan.baseSheet.thickness;
  const height = head.base + head.height;
  const led: Point = [lamp.offset, ground + lamp.height];
  const axisLands = lamp.offset + lamp.height * Math.tan(radians(beam.tiltDeg));
  const [planX, planY] = [2 * reach + tileSize, height / 2];
  const tiles = [1, 2, 3].flatMap((ring) => ringOfTiles(ring, tileSize));
  const pool = translate(beam.pool, planX, planY);
  return {
    title: 'The beam',
    bodies: [
      rectangle(-1.5 * tileSize, 0, 1.5 * tileSize + boardRadius(tileSize), ground),
      translate(mirrored(towerSide(tower)), 0, ground),
      rectangle(-tower.galleryRadius, galleryHeight - sheet.thickness, 2 * tower.galleryRadius, sheet.thickness),
      translate(cheek.outline, 0, head.base),
      ...tiles.map(([x, y]) => translate(hexagon(tileSize), planX + x, planY + y)),
    ].map((outline) => ({ outline, holes: [] })),
    lines: [
      { points: [[tileSize, ground], led, [reach, ground]], style: 'dashed' },
      { points: [led, [axisLands, ground]], style: 'centre' },
      { points: [...pool, ...pool.slice(0, 1)], style: 'dashed' },
    ],
    dimensions: [
      { from: [0, 0], to: [0, height], offset: 1.5 * tileSize + 20, label: whole(height) },
      { from: [0, 0], to: [reach, 0], offset: -30, label: whole(reach) },
    ],
    labels: [{ at: [lamp.offset + 0.45 * reach, led[1]], text: `Tilt ${degrees(beam.tiltDeg)}` }],
    notes: [
      `The dashed lines bound the light: a sector of ${degrees(BEAM_ANGLE)}, from the edge of the rocks to just past the rim.`,
    ],
  };
}

/** Names the slots of a cheek, whose plates are easily confused. */
export function headDrawing(plan: Plan, cheek: Region): Drawing {
  const { minX, maxX } = bounds(cheek.outline);
  const { led } = plan.head;
  const callouts = listPlates(plan).flatMap(({ label, places }) =>
    places.map(({ at }) => {
      // The bearing and the inner hood panel are named on the left, where their leaders cross no other slot.
      const onLeft = rotate([at[0] - led[0], at[1] - led[1]] as const, -plan.beam.tiltDeg)[0] < -1;
      return { label, at, side: onLeft ? -1 : 1, edge: onLeft ? minX - 4 : maxX + 4 };
    }),
  );
  return {
    title: 'Slots of the head',
    bodies: [cheek],
    lines: callouts.map(({ at, edge }) => ({ points: [at, [edge, at[1]]], style: 'solid' })),
    dimensions: [],
    labels: callouts.map(({ label, at, side, edge }) => ({
      at: [edge + side * 0.2 * plan.head.height, at[1]],
      text: label,
    })),
    notes: ['The wide end of the mask’s opening goes away from the lantern: to the right in this drawing.'],
  };
}
