import { areaOf } from '../../../../base/geometry/measure.ts';
import { lying } from '../../../../base/geometry/pose.ts';
import type { Point, Vector } from '../../../../base/geometry/types.ts';
import type { Solid, SolidPart } from '../../../../model/design/part.ts';
import { snap } from '../../../../model/solids/snap.ts';
import { sideView } from '../bought.ts';
import type { RingRun } from './barrel-size.ts';
import type { CannonModel } from './model.ts';
import { cannonBarrel, cannonBore, cannonWall } from './params.ts';
import { ringSection, SIGHT } from './rings.ts';

/** PLA, printed solid, in g/mm³. */
const FILAMENT_DENSITY = 1.24e-3;
/** Each piece has its own key in the cradle, so they must not touch. */
const GAP = 0.1;

/** The muzzle's rings as one smooth flare. */
function muzzleSolid(seat: RingRun, runs: readonly RingRun[], start: number): Solid {
  const last = runs.at(-1)!;
  const profile: Point[] = [
    [seat.radius, snap(seat.to - start)],
    ...runs.map((run): Point => [run.radius, (run.from + run.to) / 2 - start]),
    [last.radius - 0.6, last.to - start],
    [last.bore / 2, last.to - start],
    [seat.bore / 2, snap(seat.to - start)],
  ];
  return { shape: 'revolve', profile };
}

/** The front sight. It slopes up from the seat, so that it prints with no support. */
function bladeSolid({ barrel }: CannonModel, start: number): Solid {
  const [from, to] = [barrel.seatEnd - start, barrel.muzzle - start - 1];
  const foot = barrel.runs.at(-1)!.bore / 2 + 1;
  const side: Vector[] = [
    [1.2, foot, from],
    [1.2, foot, to],
    [0.5, barrel.bandRadius + SIGHT, to],
  ];
  return { shape: 'hull', points: [...side, ...side.map(([x, y, z]): Vector => [-x, y, z])] };
}

/** It stands on its back end, where every bore widens upward and needs no support. */
function piece(model: CannonModel, name: string, label: string, runs: readonly RingRun[]): SolidPart {
  const start = runs[0]!.from;
  const sections = runs.map((run) => ({ run, region: ringSection(model, run) }));
  const straight = sections.filter(({ run }) => run.role !== 'muzzle');
  const muzzle = runs.filter((run) => run.role === 'muzzle');
  // On the mesher's own grid, so that each run meets the next exactly.
  const solids = straight.map(({ run, region }, index): Solid => {
    const [from, to] = [snap(run.from - start), snap(run.to - start)];
    const isEnd = index === runs.length - 1;
    const solid: Solid = { shape: 'extrude', regions: [region], height: to - from - (isEnd ? GAP : 0) };
    return { shape: 'placed', solid, pose: lying([0, 0, from]) };
  });
  if (muzzle.length > 0) solids.push(muzzleSolid(straight.at(-1)!.run, muzzle, start));
  if (muzzle.length > 0 && model.fitted) solids.push(bladeSolid(model, start));
  const outer = runs.flatMap((run): Point[] => [
    [run.radius, run.from - start],
    [run.radius, run.to - start],
  ]);
  const steps = outer.filter(([radius], index) => outer[index - 1]?.[0] !== radius || outer[index + 1]?.[0] !== radius);
  return {
    kind: 'solid',
    name,
    label,
    process: 'printed',
    substance: 'PLA',
    colour: '#4a4d52',
    mass: sections.reduce((mass, { run, region }) => mass + areaOf(region) * (run.to - run.from) * FILAMENT_DENSITY, 0),
    solid: { shape: 'union', solids },
    silhouette: { outline: sideView(steps), holes: [] },
    parameters: [cannonWall.key, cannonBore.key, cannonBarrel.key],
    dimensions: [],
  };
}

/** The same barrel as the rings make, parted in front of the flange so that the plunger can go in. */
export function printedBarrelParts(model: CannonModel): SolidPart[] {
  const { runs } = model.barrel;
  const parting = runs.findIndex((run) => run.role === 'guide');
  return [
    piece(model, 'cannon-breech', 'Barrel, breech end', runs.slice(0, parting)),
    piece(model, 'cannon-chase', 'Barrel, muzzle end', runs.slice(parting)),
  ];
}
