import { paramGroup } from '../../../../base/params/define.ts';
import type { Param } from '../../../../base/params/types.ts';
import { isBand } from './spring-types.ts';

const group = paramGroup('Spring', isBand);

export const bandLength = group.length('band.length', {
  label: 'Band length',
  help: 'Lay the loop flat without stretching it, and measure from end to end.',
  default: 60,
  min: 15,
  max: 200,
});

/** A weight that was hung from the band, and the band's length under it. */
export interface PullParams {
  readonly weight: Param<number>;
  readonly length: Param<number>;
}

function pull(name: 'light' | 'heavy', title: string, weight: number, length: number): PullParams {
  return {
    weight: group.number(`band.${name}Weight`, 'mass', {
      label: `${title} weight`,
      help: 'Hang one band from a nail, and hang this from it. A bottle of water is easy to weigh.',
      default: weight,
      min: 5,
      max: 5000,
    }),
    length: group.length(`band.${name}Length`, {
      label: `Length, ${name} weight`,
      help: `The band's whole length with the ${name} weight hanging from it.`,
      default: length,
      min: 16,
      max: 1000,
    }),
  };
}

export const lightPull = pull('light', 'Light', 200, 75);
export const heavyPull = pull('heavy', 'Heavy', 500, 115);

export const bandCount = group.count('band.count', {
  label: 'Bands on each cannon',
  help: 'Side by side on the same hooks. Measure the pulls with one band alone.',
  default: 1,
  min: 1,
  max: 4,
  advanced: true,
});

export const bandWidth = group.length('band.width', {
  label: 'Band width',
  help: 'It sets the room for the band and its mass. Its force comes from the two pulls.',
  default: 3,
  min: 1,
  max: 8,
  advanced: true,
});

export const bandParams: readonly Param[] = [
  bandLength,
  lightPull.weight,
  lightPull.length,
  heavyPull.weight,
  heavyPull.length,
  bandCount,
  bandWidth,
];
