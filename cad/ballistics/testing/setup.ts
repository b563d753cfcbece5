import type { CannonGeometry, Launcher, LaunchSetup } from '../setup.ts';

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

/** A fixed cannon, so that tests of the physics do not move with any kit's parts. */
export function testCannon(launcher: Partial<Launcher> = {}, geometry: Partial<CannonGeometry> = {}): LaunchSetup {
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
    field: { surface: 6.35 },
  };
}
