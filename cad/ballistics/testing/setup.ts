import type { CannonSetup, Launcher } from '../../model/design/cannon-setup.ts';

/** The designers' spring with an 8 g plunger, a 1/2 in acetal ball and no losses. */
export const LAUNCHER: Launcher = {
  springRate: 1812.6,
  preload: 0,
  plungerMass: 0.008,
  springMass: 0.00266,
  ballMass: 0.0015,
  ballDiameter: 0.0127,
  efficiency: 1,
  friction: 0,
  dragCoefficient: 0.47,
};

/** A fixed cannon behind a 10 x 10 board, so that tests of the physics do not move with the cannon's parts. */
export function testSetup(
  launcher: Partial<Launcher> = {},
  geometry: Partial<CannonSetup['geometry']> = {},
): CannonSetup {
  return {
    launcher: { ...LAUNCHER, ...launcher },
    geometry: {
      pivotHeight: 45,
      pivotSetback: 40,
      standOff: 0,
      release: [20, 0],
      baseWidth: 70,
      minElevation: 0,
      maxElevation: 70,
      elevationStep: 1,
      drawStop: 7.5,
      draws: [2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5],
      ...geometry,
    },
    field: {
      columns: 10,
      rows: 10,
      pitch: 50.8,
      surface: 6.35,
      pieces: {
        wall: { width: 48, height: 30, thickness: 3.175 },
        soldier: { width: 22, height: 38.1, thickness: 3.175 },
        princess: { width: 24, height: 40, thickness: 3.175 },
      },
      wallsPerPlayer: 6,
    },
  };
}
