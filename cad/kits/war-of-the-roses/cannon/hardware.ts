// What is bought for the cannons: its prices, its lines of the shopping list, and its shapes for the pictures.
import { arc, circle, count, group, hardware, inches, length, lying, mm, phrase, place, price } from 'siegeworks/kit';
import { regularPolygon, solid, warning, words } from 'siegeworks/kit';
import type { Get, KitOutput, KitParam, Point, Price, Region, Solid, SolidPart } from 'siegeworks/kit';
import { ballOf, ballParams } from './drive/ball.ts';
import { bandOf } from './drive/band.ts';
import { DOCUMENTED_SPRING, isBand, springParams, springType } from './drive/params.ts';
import { springOf } from './drive/spring.ts';
import { block, mirrored } from './fit.ts';
import { isTurned } from './params.ts';
import { TUBE, tubeMass } from './stress.ts';

export const CANNONS = 2;

const isCutToLength = (get: Get): boolean => get(springType) === 'documented';

function estimate(key: string, label: string, amount: number, when?: (get: Get) => boolean): KitParam<Price, number> {
  return price(amount, { key, label, help: 'A rough retail estimate.', advanced: true, when });
}

export const hardwareParams = group('cannon', 'Cannon hardware', {
  balls: count(3, {
    key: 'ball.perCannon',
    label: 'Balls for each cannon',
    help: 'They roll under furniture.',
    min: 1,
    advanced: true,
  }),
  springStock: length(inches(36), {
    key: 'spring.stockLength',
    label: 'Spring, length as sold',
    help: 'Both springs are cut from one length while it is long enough.',
    given: true,
    min: 5,
    max: 5000,
    advanced: true,
    when: isCutToLength,
  }),
  spring: price(3.53, {
    key: 'spring.price',
    label: 'Spring, price of a length',
    help: 'What the designers paid for 36 in of part 9662K22 in 2010.',
    given: true,
    advanced: true,
    when: isCutToLength,
  }),
  finishedSpring: estimate(
    'spring.unitPrice',
    'Spring, price of one',
    0.4,
    (get) => !isCutToLength(get) && !isBand(get),
  ),
  band: estimate('band.price', 'Rubber band, price of one', 0.02, isBand),
  ball: estimate('ball.price', 'Ball, price of one', 0.25),
  plunger: estimate('plunger.price', 'Plunger, price of bar for one', 1, isTurned),
  stop: estimate('cannon.stopPrice', 'Silicone tube, price of a short length', 0.5),
  bolt: estimate('cannon.boltPrice', 'Bolt, price of one', 0.3),
  washer: estimate('cannon.washerPrice', 'Washer, price of one', 0.03),
  lockNut: estimate('cannon.lockNutPrice', 'Lock nut, price of one', 0.08),
  wingNut: estimate('cannon.wingNutPrice', 'Wing nut, price of one', 0.2),
});

/** A line of the shopping list, for both cannons. */
export function buy(name: string, detail: string, perCannon: number, each: Price, cutTo?: string): KitOutput {
  return hardware(name, CANNONS * perCannon, each, { detail, ...(cutTo && { cut: { count: CANNONS, size: cutTo } }) });
}

function buySpring(get: Get): KitOutput {
  const prices = get(hardwareParams);
  if (isBand(get)) {
    const band = bandOf(get);
    const detail = `${words.length(band.restLength)} long when laid flat, ${words.length(band.width)} wide`;
    return buy('Rubber band', detail, band.count, prices.band);
  }
  const { outsideDiameter, wire, freeLength, rate, coils } = springOf(get);
  const sizes = (long: number): string =>
    `${words.length(outsideDiameter)} across, ${words.length(wire)} wire, ${words.length(long)} long, ${words.number(rate, 2)} N/mm`;
  if (!isCutToLength(get)) {
    const source = get(springType) === 'pen' ? 'from a ballpoint pen, ' : '';
    return buy('Compression spring', source + sizes(freeLength), 1, prices.finishedSpring);
  }
  const stock = prices.springStock;
  const isListed =
    Math.hypot(wire - DOCUMENTED_SPRING.wire, outsideDiameter - DOCUMENTED_SPRING.outsideDiameter) < 0.01;
  return [
    buy(
      'Compression spring',
      `${isListed ? 'part 9662K22, ' : ''}${sizes(stock)} once cut`,
      1 / Math.max(1, Math.floor(stock / freeLength)),
      prices.spring,
      `${words.length(freeLength)} (${words.number(coils, 2)} coils)`,
    ),
    freeLength > stock &&
      warning(
        phrase`A spring of ${mm(freeLength)} cannot be cut from a length of ${mm(stock)}.`,
        'Keep fewer coils, or buy a longer spring.',
        hardwareParams.springStock,
      ),
  ];
}

/** What either kind of cannon needs: a spring or a band, balls, and its rubber stop. */
export function buyWorks(get: Get, stopLength: number): KitOutput {
  const prices = get(hardwareParams);
  const { diameter, substance } = ballOf(get);
  const tube = `${TUBE.bore} mm inside, ${TUBE.outside} mm outside, for the plunger’s stop`;
  return [
    buySpring(get),
    hardware('Ball', CANNONS * prices.balls, prices.ball, {
      detail: `${words.length(diameter)} ${substance}`,
      boxed: [diameter, diameter, diameter],
    }),
    buy('Silicone tube', tube, 1 / CANNONS, prices.stop, words.length(stopLength)),
  ];
}

export const STEEL = { process: 'bought', substance: 'steel', colour: '#aab0b8' } as const;
export const RUBBER = { process: 'bought', substance: 'rubber', colour: '#c2452d' } as const;

/** The side view of a turned profile of [radius, z], with z along x. */
export function sideView(profile: readonly Point[]): Region {
  return { outline: mirrored(profile.filter(([radius]) => radius > 0).map(([radius, z]) => [z, -radius])), holes: [] };
}

export function annulus(bore: number, outside: number): Region {
  return { outline: circle(outside / 2, [0, 0], 0.02), holes: [circle(bore / 2, [0, 0], 0.02)] };
}

export const extruded = (region: Region, height: number): Solid => ({ shape: 'extrude', regions: [region], height });

/** A coil as it is drawn from the side, from x = 0. */
export function zigzag(coils: number, long: number, diameter: number): Point[] {
  const turns = Math.round(2 * coils);
  return Array.from({ length: turns + 1 }, (_, turn) => [(turn * long) / turns, ((turn % 2) - 0.5) * diameter]);
}

/** From z = 0, as long as it is in the barrel. */
export function springPart(get: Get, long: number): SolidPart {
  const { coils, meanDiameter, outsideDiameter, wire, mass } = springOf(get);
  const profile = regularPolygon(6, wire / 2, [Math.max(meanDiameter, wire) / 2, wire / 2]);
  const edge = zigzag(coils, long, outsideDiameter);
  return solid(
    'cannon-spring',
    { shape: 'coil', profile, turns: coils, rise: Math.max(0, long - wire) },
    {
      ...STEEL,
      label: 'Spring',
      mass,
      silhouette: { outline: [...edge.map(([x, y]): Point => [x + wire, y]), ...edge.toReversed()], holes: [] },
      parameters: [springParams.coils, springParams.outsideDiameter],
    },
  );
}

export function stopPart(long: number): SolidPart {
  return solid('cannon-stop', extruded(annulus(TUBE.bore + 0.05, TUBE.outside), long), {
    ...RUBBER,
    label: 'Rubber stop',
    mass: tubeMass(long),
    silhouette: { outline: block(0, 0, long, TUBE.outside), holes: [] },
    parameters: ['cannon.stopLength'],
  });
}

/** In the barrel's axes, with its centre at [z, y]. */
export function loadedBall(get: Get, [z, y]: Point, spread: number): KitOutput {
  const { substance, colour, diameter, mass } = ballOf(get);
  const ball = solid(
    'cannon-ball',
    { shape: 'revolve', profile: arc([0, 0], diameter / 2, -90, 90, 0.03) },
    {
      process: 'bought',
      label: `Ball, ${words.length(diameter)}`,
      substance,
      colour,
      mass,
      silhouette: { outline: circle(diameter / 2, [0, 0], 0.03), holes: [] },
      parameters: [ballParams.diameter, ballParams.material],
    },
  );
  return place(ball, lying([0, y, z]), { explode: [0, 0, spread], step: 'cannon-fire' });
}
