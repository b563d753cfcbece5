import { paramGroup } from '../../../../base/params/define.ts';
import type { Param, Rule, Values } from '../../../../base/params/types.ts';
import { inches, tidy } from '../../../../base/units/units.ts';
import { bandLength, bandParams } from './band-params.ts';
import { fromUnit } from '../../../../ballistics/si.ts';
import { DOCUMENTED_SPRING, isBand, listedSizesOf, springType, type SpringSizes } from './spring-types.ts';
import { coilRate } from '../../../../ballistics/spring.ts';

const DOCUMENTED_CONSTANT = fromUnit(82.8, 'stiffness', 'lb/in');
const STEEL_MODULUS = fromUnit(11.5, 'pressure', 'Mpsi');
/** MPa, for hard-drawn wire as thick as the documented spring's. */
const DOCUMENTED_STRESS_LIMIT = 772;
/** A band that goes slack jumps off its hooks, so it starts stretched by this share of its length. */
const BAND_STRETCH_AT_REST = 0.25;

const group = paramGroup('Spring', (values) => !isBand(values));

function listed(size: keyof SpringSizes): Rule<number> {
  return { follows: 'the chosen spring', value: (values) => listedSizesOf(values)[size] };
}

export function coilRateFromWire(values: Values): number {
  return coilRate(values.get(shearModulus), values.get(springWire), values.get(springDiameter));
}

export const springSource: Param<'constant' | 'rate' | 'wire'> = group.choice(
  'spring.definedBy',
  [
    { value: 'constant', label: 'Constant for one coil' },
    { value: 'rate', label: 'Rate of the whole spring' },
    { value: 'wire', label: 'Wire and coil sizes' },
  ],
  {
    label: 'Rate from',
    help: 'Springs sold by the length list a constant for one coil. Finished springs list their rate. With neither, measure the wire.',
    default: {
      follows: 'the chosen spring, and which value you typed',
      value: (values) => {
        if (values.isSet(springRate)) return 'rate';
        return values.isSet(springConstant) || values.get(springType) === 'documented' ? 'constant' : 'wire';
      },
    },
    advanced: true,
  },
);

export const springConstant: Param<number> = group.number('spring.constant', 'stiffness', {
  label: 'Listed constant',
  help: 'The rate of one coil, which is divided by the coils that you keep. Part 9662K22 lists 82.8 lb/in.',
  default: {
    follows: 'the wire and the diameter',
    // The listed value belongs to the listed wire, so any other wire scales it.
    value: (values) => {
      const { wire, outsideDiameter } = DOCUMENTED_SPRING;
      return tidy((DOCUMENTED_CONSTANT * coilRateFromWire(values)) / coilRate(STEEL_MODULUS, wire, outsideDiameter));
    },
  },
  given: true,
  min: 0.05,
  max: 500,
  displayUnit: 'lb/in',
  advanced: true,
  applies: (values) => values.get(springSource) === 'constant',
});

export const springRate: Param<number> = group.number('spring.rate', 'stiffness', {
  label: 'Spring rate',
  help: 'Force for each unit of compression of the spring as it is fitted, whatever its coils.',
  default: {
    follows: 'the wire, the diameter and the coils',
    value: (values) => tidy(values.get(springConstant) / values.get(springCoils)),
  },
  min: 0.01,
  max: 100,
  advanced: true,
  applies: (values) => values.get(springSource) === 'rate',
});

// Not a count: a spring can be cut anywhere along a turn.
export const springCoils = group.number('spring.coils', 'ratio', {
  label: 'Coils',
  help: 'The turns that move. On a finished spring, do not count the closed turn at each end. More coils make a softer spring.',
  default: listed('coils'),
  given: true,
  min: 2,
  max: 40,
});

export const springDiameter = group.length('spring.outsideDiameter', {
  label: 'Spring diameter',
  help: 'Across the outside of the coils. The bore of the barrel follows it.',
  default: listed('outsideDiameter'),
  given: true,
  min: 3,
  max: 30,
  advanced: true,
});

export const springWire = group.length('spring.wireDiameter', {
  label: 'Wire diameter',
  help: 'Measure it with care: wire that is 10 % thicker makes a spring about half as stiff again.',
  default: listed('wire'),
  given: true,
  min: 0.2,
  max: 4,
  advanced: true,
});

export const springPitch = group.length('spring.pitch', {
  label: 'Coil pitch',
  help: 'From one coil to the next with the spring free. Six coils to the inch is 4.23 mm.',
  default: inches(1 / 6),
  given: true,
  min: 0.5,
  max: 15,
  advanced: true,
  applies: (values) => values.get(springType) === 'documented',
});

export const springLength = group.length('spring.freeLength', {
  label: 'Spring length',
  help: 'From end to end, with nothing pressing on it.',
  default: listed('freeLength'),
  min: 8,
  max: 150,
  applies: (values) => values.get(springType) !== 'documented',
});

/** Whether the rate comes from a value that the user typed, and not from the wire. */
export function hasTypedRate(values: Values): boolean {
  const source = values.get(springSource);
  return source !== 'wire' && (values.isSet(springConstant) || (source === 'rate' && values.isSet(springRate)));
}

export const shearModulus = group.number('spring.shearModulus', 'pressure', {
  label: 'Shear modulus',
  help: 'Of the wire: 11.5 Mpsi for spring steel, 10 for stainless.',
  default: STEEL_MODULUS,
  min: 20_000,
  max: 100_000,
  displayUnit: 'Mpsi',
  advanced: true,
  applies: (values) => !hasTypedRate(values),
});

export const stressLimit = group.number('spring.stressLimit', 'pressure', {
  label: 'Allowed wire stress',
  help: 'Past this the spring stays shorter for good. For 1.2 mm wire it is about 772 MPa if hard-drawn, and 965 for music wire.',
  default: {
    follows: 'the wire, since thinner wire is stronger',
    // Hard-drawn wire's strength goes with its diameter to the power of -0.19, a rule that stops at 0.7 mm.
    value: (values) =>
      Math.round(DOCUMENTED_STRESS_LIMIT * (DOCUMENTED_SPRING.wire / Math.max(0.7, values.get(springWire))) ** 0.19),
  },
  min: 100,
  max: 2000,
  advanced: true,
});

export const springPreload = paramGroup('Spring').length('spring.preload', {
  label: 'Preload',
  help: 'How far the spring is already compressed, or the band stretched, with the plunger at rest.',
  default: {
    follows: 'the chosen spring',
    value: (values) => (isBand(values) ? Math.round(BAND_STRETCH_AT_REST * values.get(bandLength)) : 0),
  },
  min: 0,
  max: 100,
  advanced: true,
});

export const springParams: readonly Param[] = [
  springType,
  springCoils,
  springLength,
  springDiameter,
  springWire,
  springPitch,
  springSource,
  springConstant,
  springRate,
  shearModulus,
  stressLimit,
  ...bandParams,
  springPreload,
];
