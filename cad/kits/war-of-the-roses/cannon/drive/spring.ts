import { ballistics, type Get } from 'siegeworks/kit';
import { coilRateFromWire, springParams, springPreload, springType, springTypeLabel } from './params.ts';

const STEEL_GRAMS_PER_MM3 = 7.85e-3;

/** A steel compression spring, in mm, g, N and MPa. */
export interface Spring extends ballistics.Coil {
  /** As it stands in the list of springs. */
  readonly name: string;
  /** Sold by the length, with plain ends. Any other is a finished spring with a closed turn at each end. */
  readonly isCutToLength: boolean;
  readonly coils: number;
  readonly outsideDiameter: number;
  readonly insideDiameter: number;
  readonly freeLength: number;
  readonly solidLength: number;
  /** The draw at which the coils touch. */
  readonly bindDraw: number;
  readonly mass: number;
  /** Whether it can buckle unless a rod or a bore holds it straight. */
  readonly needsGuide: boolean;
  readonly stressLimit: number;
}

export function springOf(get: Get): Spring {
  const spring = get(springParams);
  const { coils, wireDiameter: wire, outsideDiameter } = spring;
  const preload = get(springPreload);
  const meanDiameter = outsideDiameter - wire;
  const isCutToLength = get(springType) === 'documented';
  const freeLength = isCutToLength ? coils * spring.pitch : spring.freeLength;
  const turns = isCutToLength ? coils : coils + 2;
  const solidLength = (turns + 1) * wire;
  const rates = {
    constant: spring.constant / coils,
    rate: spring.rate,
    wire: coilRateFromWire(get) / coils,
  };
  return {
    name: springTypeLabel(get),
    isCutToLength,
    rate: rates[spring.definedBy],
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
    needsGuide: freeLength / meanDiameter >= ballistics.STABLE_SLENDERNESS,
    stressLimit: spring.stressLimit,
  };
}
