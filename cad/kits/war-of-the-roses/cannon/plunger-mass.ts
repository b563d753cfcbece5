import { paramGroup } from '../../../base/params/define.ts';
import { latchedSizeOf } from './latched/model.ts';
import { movingMassOf } from './latched/moving-shapes.ts';
import { isTurned } from './params.ts';
import { turnedMassOf } from './turned/plunger.ts';

export const plungerMass = paramGroup('Plunger').number('plunger.mass', 'mass', {
  label: 'Plunger mass',
  help: 'Type in what the finished plunger weighs, with all that moves with it, for better predictions. It does not change the part.',
  default: {
    follows: "the plunger's shape and material",
    value: (values) => (isTurned(values) ? turnedMassOf(values) : movingMassOf(latchedSizeOf(values))),
  },
  min: 0.1,
  max: 2000,
});
