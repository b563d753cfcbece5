import type { Size } from '../../base/geometry/types.ts';
import { isRecord } from '../../base/plain-data.ts';
import { readJsonRecord } from '../../base/text/json.ts';
import { formatNumber } from '../../base/units/format.ts';

/** One material's part in a fit test: what was drawn, and what was read. Its kerf and fits follow from this. */
export interface FitRecord {
  /** The id of the laser that cut it. */
  readonly laser: string;
  /** The kerfs that the coupon was drawn with, and the fit of step 3 in each row that is in this material. */
  readonly drawn: Readonly<Record<string, number>>;
  readonly gauge?: Size | undefined;
  readonly gaugeY?: Size | undefined;
  /** The step that felt right, by row. */
  readonly steps: Readonly<Record<string, number>>;
}

function numbersIn(value: unknown): Record<string, number> {
  const entries = Object.entries(isRecord(value) ? value : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'));
}

function sizeIn(value: unknown): Size | undefined {
  const { width, height } = numbersIn(value);
  return width && height ? { width, height } : undefined;
}

/** From the value of a material's `fitTest`. */
export function readFitRecord(stored: unknown): FitRecord | undefined {
  const { laser, drawn, gauge, gaugeY, steps } = readJsonRecord(stored);
  if (typeof laser !== 'string') return undefined;
  return { laser, drawn: numbersIn(drawn), gauge: sizeIn(gauge), gaugeY: sizeIn(gaugeY), steps: numbersIn(steps) };
}

export function hasReadings({ gauge, gaugeY, steps }: FitRecord): boolean {
  return Boolean(gauge ?? gaugeY) || Object.keys(steps).length > 0;
}

const ROWS: Readonly<Record<string, string>> = {
  slip: 'slip fit',
  press: 'press fit',
  pressAcrylic: 'press fit in acrylic',
};

export function describeFitRecord(record: FitRecord): string {
  const { drawn, gauge, gaugeY, steps } = record;
  const bar = (name: string, size?: Size): string[] =>
    size ? [`${name} measured ${formatNumber(size.width)} × ${formatNumber(size.height)} mm.`] : [];
  return [
    `A fit test was drawn with a kerf of ${formatNumber(drawn.kerf ?? 0)} mm.`,
    ...bar('Its gauge', gauge),
    ...bar('The gauge marked Y', gaugeY),
    ...Object.entries(steps).map(
      ([row, step]) =>
        `Step ${step} of the ${ROWS[row] ?? row} felt right, where step 3 was ${formatNumber(drawn[row] ?? 0)} mm.`,
    ),
    ...(hasReadings(record) ? [] : ['Its results have not been entered.']),
  ].join(' ');
}
