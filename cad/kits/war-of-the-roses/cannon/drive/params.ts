import {
  ballistics,
  choice,
  count,
  follows,
  group,
  inches,
  length,
  number,
  quantity,
  type Get,
  type KeyedParam,
  type KitParam,
  type Start,
} from 'siegeworks/kit';

/** In mm. `coils` are those that move, and leave out the closed turn at each end of a finished spring. */
interface SpringSizes {
  readonly wire: number;
  readonly outsideDiameter: number;
  readonly freeLength: number;
  readonly coils: number;
}

export const DOCUMENTED_SPRING: SpringSizes = {
  wire: inches(0.048),
  outsideDiameter: inches(0.5),
  freeLength: inches(8 / 6),
  coils: 8,
};

/** Sellers list wire, diameter and length. The coils are typical counts, which the user can correct. */
const FINISHED_SPRINGS = {
  'metric-6': { wire: 0.5, outsideDiameter: 6, freeLength: 30, coils: 13 },
  'metric-8': { wire: 0.6, outsideDiameter: 8, freeLength: 40, coils: 12 },
  'metric-10': { wire: 0.8, outsideDiameter: 10, freeLength: 40, coils: 9 },
  'metric-12': { wire: 1, outsideDiameter: 12, freeLength: 50, coils: 10 },
  pen: { wire: 0.4, outsideDiameter: 4.4, freeLength: 25, coils: 12 },
} as const satisfies Record<string, SpringSizes>;

export const METRIC_SPRINGS = ['metric-6', 'metric-8', 'metric-10', 'metric-12'] as const;

/** 82.8 lb/in, in N/mm. */
const DOCUMENTED_CONSTANT = 14.5005019584;
/** 11.5 Mpsi, in MPa. */
const STEEL_MODULUS = 79_289.7088714;
/** MPa, for hard-drawn wire as thick as the documented spring's. */
const DOCUMENTED_STRESS_LIMIT = 772;
/** A band that goes slack jumps off its hooks, so it starts stretched by this share of its length. */
const BAND_STRETCH_AT_REST = 0.25;

const OPTIONS = [
  { value: 'documented', label: '9662K22, cut to length' },
  ...METRIC_SPRINGS.map((value) => {
    const { wire, outsideDiameter, freeLength } = FINISHED_SPRINGS[value];
    return { value, label: `Metric, ${wire} × ${outsideDiameter} × ${freeLength} mm` };
  }),
  { value: 'pen', label: 'From a ballpoint pen' },
  { value: 'other', label: 'Another finished spring' },
  { value: 'band', label: 'Rubber band' },
] as const;

export const { type: springType, preload: springPreload } = group('spring', 'Spring', {
  type: choice('documented', OPTIONS, {
    label: 'Spring',
    help: 'Metric springs are listed as they are sold: wire × outside diameter × length. A rubber band needs the latched cannon.',
  }),
  preload: length(follows('the chosen spring', usualPreload), {
    help: 'How far the spring is already compressed, or the band stretched, with the plunger at rest.',
    max: 100,
    advanced: true,
  }),
});

export function isBand(get: Get): boolean {
  return get(springType) === 'band';
}

function usualPreload(get: Get): number {
  return isBand(get) ? Math.round(BAND_STRETCH_AT_REST * get(bandParams.length)) : 0;
}

export function springTypeLabel(get: Get): string {
  return OPTIONS.find(({ value }) => value === get(springType))!.label;
}

/** The sizes that the chosen spring has until the user types others. */
export function listedSizes(get: Get): SpringSizes {
  const type = get(springType);
  if (type === 'other') return FINISHED_SPRINGS['metric-10'];
  return type === 'documented' || type === 'band' ? DOCUMENTED_SPRING : FINISHED_SPRINGS[type];
}

const listed = (size: keyof SpringSizes): Start<number> =>
  follows('the chosen spring', (get) => listedSizes(get)[size]);

export function coilRateFromWire(get: Get): number {
  const { shearModulus, wireDiameter, outsideDiameter } = get(springParams);
  return ballistics.coilRate(shearModulus, wireDiameter, outsideDiameter);
}

/** Whether the rate comes from a value that the user typed, and not from the wire. */
export function hasTypedRate(get: Get): boolean {
  const { definedBy, constant, rate } = springParams;
  return get(definedBy) !== 'wire' && (get.isSet(constant) || (get(definedBy) === 'rate' && get.isSet(rate)));
}

const RATE_SOURCES = {
  constant: 'Constant for one coil',
  rate: 'Rate of the whole spring',
  wire: 'Wire and coil sizes',
};

function likeliestSource(get: Get): keyof typeof RATE_SOURCES {
  if (get.isSet(springParams.rate)) return 'rate';
  return get.isSet(springParams.constant) || get(springType) === 'documented' ? 'constant' : 'wire';
}

/** The listed value belongs to the listed wire, so any other wire scales it. */
function scaledConstant(get: Get): number {
  const { wire, outsideDiameter } = DOCUMENTED_SPRING;
  return DOCUMENTED_CONSTANT * (coilRateFromWire(get) / ballistics.coilRate(STEEL_MODULUS, wire, outsideDiameter));
}

/** Hard-drawn wire's strength goes with its diameter to the power of -0.19, a rule that stops at 0.7 mm. */
function allowedStress(get: Get): number {
  const wire = Math.max(0.7, get(springParams.wireDiameter));
  return Math.round(DOCUMENTED_STRESS_LIMIT * (DOCUMENTED_SPRING.wire / wire) ** 0.19);
}

const rateOfAllCoils = (get: Get): number => get(springParams.constant) / get(springParams.coils);
const isDefinedBy =
  (source: string) =>
  (get: Get): boolean =>
    get(springParams.definedBy) === source;

export const springParams = group(
  'spring',
  'Spring',
  {
    // Not a count: a spring can be cut anywhere along a turn.
    coils: number(listed('coils'), {
      help: 'The turns that move. On a finished spring, do not count the closed turn at each end. More coils make a softer spring.',
      given: true,
      min: 2,
      max: 40,
    }),
    freeLength: length(listed('freeLength'), {
      label: 'Spring length',
      help: 'From end to end, with nothing pressing on it.',
      min: 8,
      max: 150,
      when: (get) => get(springType) !== 'documented',
    }),
    outsideDiameter: length(listed('outsideDiameter'), {
      label: 'Spring diameter',
      help: 'Across the outside of the coils. The bore of the barrel follows it.',
      given: true,
      min: 3,
      max: 30,
      advanced: true,
    }),
    wireDiameter: length(listed('wire'), {
      help: 'Measure it with care: wire that is 10 % thicker makes a spring about half as stiff again.',
      given: true,
      min: 0.2,
      max: 4,
      advanced: true,
    }),
    pitch: length(inches(1 / 6), {
      label: 'Coil pitch',
      help: 'From one coil to the next with the spring free. Six coils to the inch is 4.23 mm.',
      given: true,
      min: 0.5,
      max: 15,
      advanced: true,
      when: (get) => get(springType) === 'documented',
    }),
    definedBy: choice(follows('the chosen spring, and which value you typed', likeliestSource), RATE_SOURCES, {
      label: 'Rate from',
      help: 'Springs sold by the length list a constant for one coil. Finished springs list their rate. With neither, measure the wire.',
      advanced: true,
    }),
    constant: quantity('stiffness', follows('the wire and the diameter', scaledConstant), {
      label: 'Listed constant',
      help: 'The rate of one coil, which is divided by the coils that you keep. Part 9662K22 lists 82.8 lb/in.',
      given: true,
      min: 0.05,
      max: 500,
      unit: 'lb/in',
      advanced: true,
      when: isDefinedBy('constant'),
    }),
    rate: quantity('stiffness', follows('the wire, the diameter and the coils', rateOfAllCoils), {
      label: 'Spring rate',
      help: 'Force for each unit of compression of the spring as it is fitted, whatever its coils.',
      min: 0.01,
      advanced: true,
      when: isDefinedBy('rate'),
    }),
    shearModulus: quantity('pressure', STEEL_MODULUS, {
      help: 'Of the wire: 11.5 Mpsi for spring steel, 10 for stainless.',
      min: 20_000,
      max: 100_000,
      unit: 'Mpsi',
      advanced: true,
      when: (get): boolean => !hasTypedRate(get),
    }),
    stressLimit: quantity('pressure', follows('the wire, since thinner wire is stronger', allowedStress), {
      label: 'Allowed wire stress',
      help: 'Past this the spring stays shorter for good. For 1.2 mm wire it is about 772 MPa if hard-drawn, and 965 for music wire.',
      min: 100,
      max: 2000,
      advanced: true,
    }),
  },
  { when: (get) => !isBand(get) },
);

const WEIGHT = {
  help: 'Hang one band from a nail, and hang this from it. A bottle of water is easy to weigh.',
  min: 5,
  max: 5000,
};

const lengthUnder = (weight: string, start: number): KitParam<number, number> =>
  length(start, {
    label: `Length, ${weight} weight`,
    help: `The band's whole length with the ${weight} weight hanging from it.`,
    min: 16,
    max: 1000,
  });

export const bandParams = group(
  'band',
  'Spring',
  {
    length: length(60, {
      label: 'Band length',
      help: 'Lay the loop flat without stretching it, and measure from end to end.',
      min: 15,
      max: 200,
    }),
    lightWeight: quantity('mass', 200, WEIGHT),
    lightLength: lengthUnder('light', 75),
    heavyWeight: quantity('mass', 500, WEIGHT),
    heavyLength: lengthUnder('heavy', 115),
    count: count(1, {
      label: 'Bands on each cannon',
      help: 'Side by side on the same hooks. Measure the pulls with one band alone.',
      min: 1,
      max: 4,
      advanced: true,
    }),
    width: length(3, {
      label: 'Band width',
      help: 'It sets the room for the band and its mass. Its force comes from the two pulls.',
      min: 1,
      max: 8,
      advanced: true,
    }),
  },
  { when: isBand },
);

/** All that describes the spring or the band, in the order of the form. */
export const driveParams: readonly KeyedParam[] = [
  springType,
  ...Object.values(springParams),
  ...Object.values(bandParams),
  springPreload,
];
