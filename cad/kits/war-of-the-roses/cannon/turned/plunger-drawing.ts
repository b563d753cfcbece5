import type { Values } from '../../../../base/params/types.ts';
import { formatNumber } from '../../../../base/units/format.ts';
import type { Drawing } from '../../../../model/design/design.ts';
import type { Dimension } from '../../../../model/design/part.ts';
import { sideView } from '../bought.ts';
import { CANNONS } from '../hardware.ts';
import { barrelSizeOf } from './barrel-size.ts';
import { PLUNGER_MATERIALS, plungerMaterial } from './params.ts';
import { CHAMFER, neckOf, plungerProfile, turnedMassOf } from './plunger.ts';

const SLIDING = '+0/-0.05';

/** Every size that the turner needs. Lengths run from the flange's front face, which sets where the plunger rests. */
export function plungerDrawing(values: Values): Drawing {
  const size = barrelSizeOf(values).plunger;
  const { tail, tip, springSeat, flangeBack, flangeFront } = size;
  const neck = neckOf(size);
  const rim = size.flangeDiameter / 2;
  // Text is drawn at one size however long the plunger is, so the room for it grows with the length.
  const tier = (tip - tail) / 14;
  const toleranced = (mm: number, tolerance: string): string => `${mm.toFixed(2)} ${tolerance}`.trim();

  /** Measured on the surface of this diameter. `level` counts tiers above the part, or below it when negative. */
  const along = (from: number, to: number, diameter: number, level: number, tolerance: string): Dimension => {
    const side = Math.sign(level);
    return {
      from: [from, (side * diameter) / 2],
      to: [to, (side * diameter) / 2],
      offset: side * (rim - diameter / 2) + level * tier,
      label: toleranced(to - from, tolerance),
    };
  };
  const across = (z: number, diameter: number, offset: number, tolerance: string): Dimension => ({
    from: [z, -diameter / 2],
    to: [z, diameter / 2],
    offset,
    label: `Ø${toleranced(diameter, tolerance)}`,
  });

  const material = PLUNGER_MATERIALS[values.get(plungerMaterial)].label.toLowerCase();
  return {
    title: 'Plunger',
    bodies: [{ outline: sideView(plungerProfile(size)), holes: [] }],
    lines: [
      {
        points: [
          [tail - 2, 0],
          [tip + 2, 0],
        ],
        style: 'centre',
      },
    ],
    dimensions: [
      along(tail, neck.from, size.shankDiameter, 1, ''),
      along(neck.from, neck.to, size.shankDiameter, 1, ''),
      along(flangeBack, flangeFront, size.flangeDiameter, 2, '±0.05'),
      along(flangeFront, tip, size.noseDiameter, 1, '±0.1'),
      along(springSeat, flangeFront, size.bossDiameter, -1, '±0.05'),
      along(tail, tip, size.noseDiameter, -2.4, ''),
      across((neck.from + neck.to) / 2, neck.diameter, (neck.from + neck.to) / 2 - tail + tier, ''),
      across(0.25 * springSeat, size.shankDiameter, 0, SLIDING),
      across(springSeat, size.bossDiameter, tier, '±0.1'),
      across(tip, size.noseDiameter, -tier, SLIDING),
      across(flangeFront, size.flangeDiameter, flangeFront - tip - 2.2 * tier, '±0.1'),
    ],
    labels: [],
    notes: [
      `Make ${CANNONS}, each turned from one piece of ${material}. Sizes are in mm, ±0.3 unless shown.`,
      "The flange's thickness sets the draw, and the shoulder behind it the spring's length: check both before parting off.",
      'Turn the shank and the nose in one setting, concentric within 0.05, and polish them: they slide in the barrel.',
      `Face the nose flat and square. Chamfer ${CHAMFER} × 45° where drawn, and deburr the other edges.`,
      `Each should weigh about ${formatNumber(turnedMassOf(values), 1)} g. The lengths suit the measured sheet, so measure it before ordering.`,
    ],
  };
}
