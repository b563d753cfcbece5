import type { Values } from '../base/params/types.ts';
import {
  coilRateFromWire,
  springCoils,
  springConstant,
  springDiameter,
  springLength,
  springPitch,
  springPreload,
  springRate,
  springSource,
  springWire,
  stressLimit,
} from './spring-params.ts';
import { springType, springTypeLabel } from './spring-types.ts';

export { springCoils, springDiameter, springParams, springPreload } from './spring-params.ts';

const STEEL_GRAMS_PER_MM3 = 7.85e-3;
/** A spring between flat seats stays straight at any draw while its free length is under this many mean diameters. */
export const STABLE_SLENDERNESS = 2.63 / 0.5;

/** A steel compression spring, in mm, g, N and MPa. */
export interface Spring {
  /** As it stands in the list of springs. */
  readonly name: string;
  /** Sold by the length, with plain ends. Any other is a finished spring with a closed turn at each end. */
  readonly isCutToLength: boolean;
  /** N/mm. */
  readonly rate: number;
  readonly coils: number;
  readonly outsideDiameter: number;
  readonly meanDiameter: number;
  readonly insideDiameter: number;
  readonly wire: number;
  readonly freeLength: number;
  readonly solidLength: number;
  readonly preload: number;
  /** The draw at which the coils touch. */
  readonly bindDraw: number;
  readonly mass: number;
  /** Whether it can buckle unless a rod or a bore holds it straight. */
  readonly needsGuide: boolean;
  readonly stressLimit: number;
}

export function springOf(values: Values): Spring {
  const coils = values.get(springCoils);
  const wire = values.get(springWire);
  const outsideDiameter = values.get(springDiameter);
  const preload = values.get(springPreload);
  const meanDiameter = outsideDiameter - wire;
  const isCutToLength = values.get(springType) === 'documented';
  const freeLength = isCutToLength ? coils * values.get(springPitch) : values.get(springLength);
  const turns = isCutToLength ? coils : coils + 2;
  const solidLength = (turns + 1) * wire;
  const rates = {
    constant: values.get(springConstant) / coils,
    rate: values.get(springRate),
    wire: coilRateFromWire(values) / coils,
  };
  return {
    name: springTypeLabel(values),
    isCutToLength,
    rate: rates[values.get(springSource)],
    coils,
    outsideDiameter,
    meanDiameter,
    insideDiameter: meanDiameter - wire,
    wire,
    freeLength,
    solidLength,
    preload,
    bindDraw: freeLength - solidLength - preload,
    mass: STEEL_GRAMS_PER_MM3 * (Math.PI / 4) * wire ** 2 * Math.PI * meanDiameter * turns,
    needsGuide: freeLength / meanDiameter >= STABLE_SLENDERNESS,
    stressLimit: values.get(stressLimit),
  };
}

/** A spring held at some draw. */
export interface SpringLoad {
  /** N. */
  readonly force: number;
  /** J, the preload's included. */
  readonly energy: number;
  /** MPa, at the inside of the coils. */
  readonly stress: number;
}

export function loadAt(spring: Spring, draw: number): SpringLoad {
  const { rate, preload, wire, meanDiameter } = spring;
  const compression = preload + draw;
  const force = rate * compression;
  const index = meanDiameter / wire;
  // Wahl's factor has a pole at an index of 1, where the coil has no hole; `cannonFindings` refuses such a spring.
  const wahl = index > 1 ? (4 * index - 1) / (4 * index - 4) + 0.615 / index : 1;
  return {
    force,
    energy: (force * compression) / 2000,
    stress: (wahl * 8 * force * meanDiameter) / (Math.PI * wire ** 3),
  };
}
