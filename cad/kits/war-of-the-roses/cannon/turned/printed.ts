// The turned cannon's barrel, as two printed pieces.
import { area, lying, place } from 'siegeworks/kit';
import { solid } from 'siegeworks/kit';
import type { KitOutput, Point, Solid, Vector } from 'siegeworks/kit';
import { sideView } from '../hardware.ts';
import { barrelParams } from './params.ts';
import { KEY_SLACK, runOf, type RingRun, type TurnedSize } from './size.ts';
import { ringSection, SIGHT } from './barrel.ts';

/** PLA, printed solid, in g/mm³. */
const FILAMENT_DENSITY = 1.24e-3;

/** The muzzle's rings as one smooth flare, with a front sight that slopes up from the seat and so needs no support. */
function printedMuzzle(size: TurnedSize, start: number, from: number): Solid[] {
  const [seat, last] = [runOf(size, 'seat'), size.runs.at(-1)!];
  const swell = size.runs.filter(({ role }) => role === 'muzzle');
  const [to, foot] = [last.to - start, last.bore / 2 + 1];
  const profile: Point[] = [
    [seat.radius, from],
    ...swell.map((run): Point => [run.radius, (run.from + run.to) / 2 - start]),
    [last.radius - 0.6, to],
    [last.bore / 2, to],
    [seat.bore / 2, from],
  ];
  const blade = [-1, 1].flatMap((side): Vector[] => [
    [1.2 * side, foot, from],
    [1.2 * side, foot, to - 1],
    [0.5 * side, size.bandRadius + SIGHT, to - 1],
  ]);
  return [
    { shape: 'revolve', profile },
    { shape: 'hull', points: blade },
  ];
}

/** It stands on its back end, where every bore widens upward and needs no support. */
function printedPiece(
  size: TurnedSize,
  name: string,
  label: string,
  runs: readonly RingRun[],
  spread: number,
): KitOutput {
  const start = runs[0]!.from;
  // Whole 64ths of a millimetre are exact in any mesher, so each run meets the next with no crack.
  const height = (z: number): number => Math.round(64 * (z - start)) / 64;
  const sections = runs.map((run) => ({ ...run, region: ringSection(size, run) }));
  const solids = sections.flatMap(({ role, from, to, region }, index): Solid[] => {
    if (role === 'muzzle') return sections[index - 1]!.role === 'seat' ? printedMuzzle(size, start, height(from)) : [];
    // Each piece has its own key in the cradle, so the two must not touch.
    const long = height(to) - height(from) - (role === 'buffer' ? KEY_SLACK : 0);
    return [
      {
        shape: 'placed',
        solid: { shape: 'extrude', regions: [region], height: long },
        pose: lying([0, 0, height(from)]),
      },
    ];
  });
  const outer = runs.flatMap(({ radius, from, to }): Point[] => [
    [radius, from - start],
    [radius, to - start],
  ]);
  const made = solid(
    name,
    { shape: 'union', solids },
    {
      label,
      process: 'printed',
      substance: 'PLA',
      colour: '#4a4d52',
      mass: sections.reduce((mass, { from, to, region }) => mass + area(region) * (to - from) * FILAMENT_DENSITY, 0),
      silhouette: sideView(
        outer.filter(([radius], at) => outer[at - 1]?.[0] !== radius || outer[at + 1]?.[0] !== radius),
      ),
      parameters: [barrelParams.wall, barrelParams.bore, barrelParams.barrel],
    },
  );
  return place(made, lying([0, 0, start]), { explode: [0, 0, spread], step: 'cannon-barrel' });
}

/** The same barrel as the rings make, parted at the nose guide so that the plunger can go in. */
export function printBarrel(size: TurnedSize): KitOutput {
  const parting = size.runs.indexOf(runOf(size, 'guide'));
  return [
    printedPiece(size, 'cannon-breech', 'Barrel, breech end', size.runs.slice(0, parting), -45),
    printedPiece(size, 'cannon-chase', 'Barrel, muzzle end', size.runs.slice(parting), 25),
  ];
}
