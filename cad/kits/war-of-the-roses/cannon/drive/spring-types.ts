import { paramGroup } from '../../../../base/params/define.ts';
import type { Values } from '../../../../base/params/types.ts';
import { inches } from '../../../../base/units/units.ts';

/** In mm. `coils` are those that move, and leave out the closed turn at each end of a finished spring. */
export interface SpringSizes {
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

export const springType = paramGroup('Spring').choice('spring.type', OPTIONS, {
  label: 'Spring',
  help: 'Metric springs are listed as they are sold: wire × outside diameter × length. A rubber band needs the latched cannon.',
  default: 'documented',
});

export function isBand(values: Values): boolean {
  return values.get(springType) === 'band';
}

export function springTypeLabel(values: Values): string {
  return OPTIONS.find(({ value }) => value === values.get(springType))!.label;
}

/** The sizes that the chosen spring has until the user types others. */
export function listedSizesOf(values: Values): SpringSizes {
  const type = values.get(springType);
  if (type === 'other') return FINISHED_SPRINGS['metric-10'];
  return type === 'documented' || type === 'band' ? DOCUMENTED_SPRING : FINISHED_SPRINGS[type];
}
