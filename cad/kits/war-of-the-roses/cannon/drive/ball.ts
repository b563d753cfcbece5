import { choice, follows, group, inches, length, number, quantity, type Get } from 'siegeworks/kit';
import { springType } from './params.ts';

/** Densities are typical ones, in g/cm³. */
const BALLS = {
  acetal: { label: 'Acetal', density: 1.41, colour: '#f2efe6' },
  wood: { label: 'Wood', density: 0.7, colour: '#c99b62' },
  cork: { label: 'Cork', density: 0.24, colour: '#b5854f' },
  foam: { label: 'Foam', density: 0.09, colour: '#f08a3c' },
  steel: { label: 'Steel', density: 7.85, colour: '#9aa1a9' },
} as const;

const MATERIALS = (['acetal', 'wood', 'cork', 'foam', 'steel'] as const).map((value) => ({
  value,
  label: BALLS[value].label,
  colour: BALLS[value].colour,
}));

const usualDiameter = (get: Get): number => (get(springType) === 'pen' ? 6 : inches(0.5));

function solidMass(get: Get): number {
  const { material, diameter } = get(ballParams);
  return Number(((BALLS[material].density * Math.PI * diameter ** 3) / 6000).toPrecision(4));
}

export const ballParams = group('ball', 'Ball', {
  material: choice('acetal', MATERIALS, {
    label: 'Ball',
    help: 'A heavier ball carries more energy; a lighter one is slowed more by the air.',
  }),
  diameter: length(follows("the spring: 6 mm for a pen's, and otherwise 1/2 in", usualDiameter), {
    label: 'Ball diameter',
    help: 'The bore of the barrel follows it.',
    min: 4,
    max: 50,
  }),
  mass: quantity('mass', follows("the ball's material and diameter", solidMass), {
    label: 'Ball mass',
    help: 'Weigh ten and divide, for a better value than the material gives.',
    min: 0.002,
    max: 600,
  }),
  dragCoefficient: number(0.47, { help: '0.47 suits a smooth ball. 0 is flight in a vacuum.', max: 2, advanced: true }),
});

/** In mm and g. */
export interface Ball {
  /** What it is made of, in words. */
  readonly substance: string;
  readonly colour: string;
  readonly diameter: number;
  readonly mass: number;
}

export function ballOf(get: Get): Ball {
  const { material, diameter, mass } = get(ballParams);
  return { substance: BALLS[material].label.toLowerCase(), colour: BALLS[material].colour, diameter, mass };
}
