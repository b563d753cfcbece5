import type { Values } from '../../../../base/params/types.ts';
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
import { STABLE_SLENDERNESS, type Coil } from '../../../../ballistics/spring.ts';

const STEEL_GRAMS_PER_MM3 = 7.85e-3;

/** A steel compression spring, in mm, g, N and MPa. */
export interface Spring extends Coil {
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
