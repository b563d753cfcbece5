import { paramGroup } from '../../../base/params/define.ts';
import type { Param, Values } from '../../../base/params/types.ts';
import { formatLength, formatNumber } from '../../../base/units/format.ts';
import { mm, phrase } from '../../../base/units/phrase.ts';
import { inches } from '../../../base/units/units.ts';
import type { Hardware } from '../../../model/design/design.ts';
import { finding, type Finding } from '../../../model/design/finding.ts';
import { ballOf } from './drive/ball.ts';
import { bandOf } from './drive/band.ts';
import { DOCUMENTED_SPRING } from './drive/params.ts';
import { isBand, springType } from './drive/params.ts';
import { springOf } from './drive/spring.ts';
import { isTurned } from './params.ts';
import { boltLengthOf } from './carriage/fasteners.ts';
import type { CarriageModel } from './carriage/model.ts';
import { reader } from '../../../kit/settings.ts';

export const CANNONS = 2;

const isCutToLength = (values: Values): boolean => values.get(springType) === 'documented';

const group = paramGroup('Cannon hardware');
const price = (key: string, label: string, estimate: number, applies?: (values: Values) => boolean): Param<number> =>
  group.price(key, { label, help: 'A rough retail estimate.', default: estimate, advanced: true, applies });

export const hardwareParams = {
  balls: group.count('ball.perCannon', {
    label: 'Balls for each cannon',
    help: 'They roll under furniture.',
    default: 3,
    min: 1,
    max: 100,
    advanced: true,
  }),
  springStock: group.length('spring.stockLength', {
    label: 'Spring, length as sold',
    help: 'Both springs are cut from one length while it is long enough.',
    default: inches(36),
    given: true,
    min: 5,
    max: 5000,
    advanced: true,
    applies: isCutToLength,
  }),
  spring: group.price('spring.price', {
    label: 'Spring, price of a length',
    help: 'What the designers paid for 36 in of part 9662K22 in 2010.',
    default: 3.53,
    given: true,
    advanced: true,
    applies: isCutToLength,
  }),
  finishedSpring: price(
    'spring.unitPrice',
    'Spring, price of one',
    0.4,
    (values) => !isCutToLength(values) && !isBand(reader(values)),
  ),
  band: price('band.price', 'Rubber band, price of one', 0.02, (values) => isBand(reader(values))),
  ball: price('ball.price', 'Ball, price of one', 0.25),
  plunger: price('plunger.price', 'Plunger, price of bar for one', 1, isTurned),
  bolt: price('cannon.boltPrice', 'Bolt, price of one', 0.3),
  washer: price('cannon.washerPrice', 'Washer, price of one', 0.03),
  lockNut: price('cannon.lockNutPrice', 'Lock nut, price of one', 0.08),
  wingNut: price('cannon.wingNutPrice', 'Wing nut, price of one', 0.2),
} as const;

export function hardwareItem(
  values: Values,
  name: string,
  detail: string,
  perCannon: number,
  cost: Param<number>,
): Hardware {
  return { name, detail, quantity: CANNONS * perCannon, unitPrice: values.get(cost), priceParameter: cost.key };
}

function springHardware(values: Values): Hardware {
  if (isBand(reader(values))) {
    const { restLength, width, count } = bandOf(reader(values));
    const detail = `${formatLength(restLength)} long when laid flat, ${formatLength(width)} wide`;
    return hardwareItem(values, 'Rubber band', detail, count, hardwareParams.band);
  }
  const { outsideDiameter, wire, freeLength, rate, coils } = springOf(reader(values));
  const sizes = `${formatLength(outsideDiameter)} across, ${formatLength(wire)} wire`;
  if (!isCutToLength(values)) {
    const source = values.get(springType) === 'pen' ? 'from a ballpoint pen, ' : '';
    const detail = `${source}${sizes}, ${formatLength(freeLength)} long, ${formatNumber(rate, 2)} N/mm`;
    return hardwareItem(values, 'Compression spring', detail, 1, hardwareParams.finishedSpring);
  }
  const stock = values.get(hardwareParams.springStock);
  const isListed =
    Math.hypot(wire - DOCUMENTED_SPRING.wire, outsideDiameter - DOCUMENTED_SPRING.outsideDiameter) < 0.01;
  const detail = `${isListed ? 'part 9662K22, ' : ''}${sizes}, ${formatLength(stock)} long, ${formatNumber(rate, 2)} N/mm once cut`;
  const share = 1 / Math.max(1, Math.floor(stock / freeLength));
  return {
    ...hardwareItem(values, 'Compression spring', detail, share, hardwareParams.spring),
    cut: { count: CANNONS, size: `${formatLength(freeLength)} (${formatNumber(coils, 2)} coils)` },
  };
}

/** The spring or the band, and the balls. */
export function driveHardware(values: Values): Hardware[] {
  const { diameter, substance } = ballOf(reader(values));
  const balls = values.get(hardwareParams.balls);
  return [
    springHardware(values),
    hardwareItem(values, 'Ball', `${formatLength(diameter)} ${substance}`, balls, hardwareParams.ball),
  ];
}

export function mountHardware(values: Values, model: CarriageModel, lockNuts: number): Hardware[] {
  return [
    hardwareItem(values, 'Bolt', `M4 × ${boltLengthOf(model)} mm, for the pivot and the lock`, 2, hardwareParams.bolt),
    hardwareItem(values, 'Washer', 'M4', 2, hardwareParams.washer),
    hardwareItem(values, 'Lock nut', 'M4, nylon insert', lockNuts, hardwareParams.lockNut),
    hardwareItem(values, 'Wing nut', 'M4', 1, hardwareParams.wingNut),
  ];
}

export function stockFindings(values: Values): Finding[] {
  const [{ freeLength }, stock] = [springOf(reader(values)), values.get(hardwareParams.springStock)];
  if (!isCutToLength(values) || freeLength <= stock) return [];
  return [
    finding({
      severity: 'warning',
      message: phrase`A spring of ${mm(freeLength)} cannot be cut from a length of ${mm(stock)}.`,
      remedy: 'Keep fewer coils, or buy a longer spring.',
      parameter: hardwareParams.springStock.key,
    }),
  ];
}
