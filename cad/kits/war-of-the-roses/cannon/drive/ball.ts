import { paramGroup } from '../../../../base/params/define.ts';
import type { Param, Values } from '../../../../base/params/types.ts';
import { inches } from '../../../../base/units/units.ts';
import { springType } from './spring-types.ts';

/** Densities are typical ones, in g/cm³. */
const BALLS = {
  acetal: { label: 'Acetal', density: 1.41, colour: '#f2efe6' },
  wood: { label: 'Wood', density: 0.7, colour: '#c99b62' },
  cork: { label: 'Cork', density: 0.24, colour: '#b5854f' },
  foam: { label: 'Foam', density: 0.09, colour: '#f08a3c' },
  steel: { label: 'Steel', density: 7.85, colour: '#9aa1a9' },
} as const;

const group = paramGroup('Ball');

export const ballMaterial = group.choice(
  'ball.material',
  (['acetal', 'wood', 'cork', 'foam', 'steel'] as const).map((value) => ({
    value,
    label: BALLS[value].label,
    colour: BALLS[value].colour,
  })),
  {
    label: 'Ball',
    help: 'A heavier ball carries more energy; a lighter one is slowed more by the air.',
    default: 'acetal',
  },
);

export const ballDiameter = group.length('ball.diameter', {
  label: 'Ball diameter',
  help: 'The bore of the barrel follows it.',
  default: {
    follows: "the spring: 6 mm for a pen's, and otherwise 1/2 in",
    value: (values) => (values.get(springType) === 'pen' ? 6 : inches(0.5)),
  },
  min: 4,
  max: 50,
});

export const ballMass = group.number('ball.mass', 'mass', {
  label: 'Ball mass',
  help: 'Weigh ten and divide, for a better value than the material gives.',
  default: {
    follows: "the ball's material and diameter",
    value: (values) => {
      const grams = (BALLS[values.get(ballMaterial)].density * Math.PI * values.get(ballDiameter) ** 3) / 6000;
      return Number(grams.toPrecision(4));
    },
  },
  min: 0.002,
  max: 600,
});

export const ballDrag = group.number('ball.dragCoefficient', 'ratio', {
  label: 'Drag coefficient',
  help: '0.47 suits a smooth ball. 0 is flight in a vacuum.',
  default: 0.47,
  min: 0,
  max: 2,
  advanced: true,
});

export const ballParams: readonly Param[] = [ballMaterial, ballDiameter, ballMass, ballDrag];

/** In mm and g. */
export interface Ball {
  /** What it is made of, in words. */
  readonly substance: string;
  readonly colour: string;
  readonly diameter: number;
  readonly mass: number;
}

export function ballOf(values: Values): Ball {
  const { label, colour } = BALLS[values.get(ballMaterial)];
  return { substance: label.toLowerCase(), colour, diameter: values.get(ballDiameter), mass: values.get(ballMass) };
}
