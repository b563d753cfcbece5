import { paramGroup } from '../../../../base/params/define.ts';
import type { Param, Rule, Values } from '../../../../base/params/types.ts';
import { houseParams } from '../../house-params.ts';
import { positionParams } from './position-params.ts';
import { isBand } from './spring-types.ts';
import { LEAST_EFFICIENCY, MOST_FRICTION } from '../../../../ballistics/fit-losses.ts';
import { MOST_DRAW_SCATTER } from '../../../../ballistics/fit-shots.ts';
import type { Scatter } from '../../../../ballistics/scatter.ts';

/** Our guess for a careful player. */
export const TYPICAL_SCATTER: Scatter = { draw: 0.1, elevation: 0.75, heading: 1.5 };

export const LONGEST_SHOT_TEXT = 100_000;

export const CANNON_HOUSES = ['lancaster', 'york'] as const;
export type House = (typeof CANNON_HOUSES)[number];
export const HOUSE_NAMES: Readonly<Record<House, string>> = { lancaster: 'Lancaster', york: 'York' };

/** As the user has named it. */
export function houseName(values: Values, house: House): string {
  return values.get(houseParams[house].name).trim() || HOUSE_NAMES[house];
}

/** What is known of one built cannon, or of both together. */
export interface CannonRecord {
  readonly efficiency: Param<number>;
  readonly friction: Param<number>;
  readonly springError: Param<number>;
  readonly calibrated: Param<boolean>;
  readonly calibratedFor: Param<string>;
  readonly calibratedLosses: Param<string>;
  readonly drawScatter: Param<number>;
  /** Kept with the project so that they can be added to later. Only the fit that is applied has any effect. */
  readonly testShots: Param<string>;
  readonly shotsFor: Param<string>;
}

const group = paramGroup('Cannon losses and scatter');

/** A house's values follow the shared ones, and stay out of the form until it has its own. */
function defineRecord(house?: House, shared?: CannonRecord): CannonRecord {
  const key = (name: keyof CannonRecord): string => (house ? `cannon.${house}.${name}` : `cannon.${name}`);
  const named = (label: string): string => (house ? `${HOUSE_NAMES[house]}: ${label.toLowerCase()}` : label);
  const ownParam = (
    name: 'efficiency' | 'friction' | 'springError' | 'drawScatter',
    quantity: 'ratio' | 'force' | 'length',
    spec: { label: string; help: string; default: number | Rule<number>; min: number; max: number; advanced: boolean },
  ): Param<number> => {
    const param: Param<number> = group.number(key(name), quantity, {
      ...spec,
      label: named(spec.label),
      ...(shared && {
        default: { follows: 'the value for both cannons', value: (values) => values.get(shared[name]) },
        advanced: true,
        applies: (values) => values.isSet(param),
      }),
    });
    return param;
  };
  const kept = (name: keyof CannonRecord, label: string, help: string, maxLength = 200): Param<string> =>
    group.text(key(name), {
      label: named(label),
      help,
      default: '',
      maxLength,
      multiline: name === 'testShots',
      advanced: true,
      applies: () => false,
    });
  const calibrated: Param<boolean> = group.toggle(key('calibrated'), {
    label: named('Losses are measured'),
    help: 'Set by calibrating. While it is off, every prediction is labelled as uncalibrated.',
    default: false,
    advanced: true,
    applies: () => false,
  });
  return {
    efficiency: ownParam('efficiency', 'ratio', {
      label: 'Efficiency',
      help: "The share of the spring's force that drives the plunger. A guess until you calibrate with real shots.",
      // Rubber gives back less than was put into it.
      default: { follows: 'the kind of spring', value: (values) => (isBand(values) ? 0.75 : 0.9) },
      min: LEAST_EFFICIENCY,
      max: 1,
      advanced: false,
    }),
    friction: ownParam('friction', 'force', {
      label: 'Friction',
      help: 'The drag of the barrel on the plunger. A guess until you calibrate with real shots.',
      default: 0.15,
      min: 0,
      max: MOST_FRICTION,
      advanced: false,
    }),
    springError: ownParam('springError', 'length', {
      label: 'Spring too long by',
      help: 'Found by calibrating. It acts as extra preload, and changes no part. For a band it is extra stretch.',
      default: 0,
      min: 0,
      max: 100,
      advanced: true,
    }),
    calibrated,
    calibratedFor: kept(
      'calibratedFor',
      'Calibrated for',
      'Set by calibrating, to tell when the spring, plunger or ball has changed since.',
    ),
    calibratedLosses: kept(
      'calibratedLosses',
      'Calibrated losses',
      'Set by calibrating, to tell when the fitted values have been changed since. Empty stands for any.',
    ),
    drawScatter: ownParam('drawScatter', 'length', {
      label: 'Scatter in draw',
      help: 'The standard deviation from shot to shot. Calibrating estimates it.',
      default: TYPICAL_SCATTER.draw,
      min: 0,
      max: MOST_DRAW_SCATTER,
      advanced: true,
    }),
    testShots: kept(
      'testShots',
      'Test shots',
      'The table of draw, elevation and range that the Cannon view calibrates from.',
      LONGEST_SHOT_TEXT,
    ),
    shotsFor: kept('shotsFor', 'Shots fired by', 'The spring, plunger and ball that fired the test shots.'),
  };
}

export const SHARED_RECORD = defineRecord();
const HOUSE_RECORDS = {
  lancaster: defineRecord('lancaster', SHARED_RECORD),
  york: defineRecord('york', SHARED_RECORD),
};

/** With no house, the record that stands for both cannons. */
export function recordOf(house: House | undefined): CannonRecord {
  return house ? HOUSE_RECORDS[house] : SHARED_RECORD;
}

export const { efficiency: cannonEfficiency, friction: cannonFriction, calibrated: cannonCalibrated } = SHARED_RECORD;

const elevationScatter = group.number('cannon.elevationScatter', 'angle', {
  label: 'Scatter in elevation',
  help: 'The standard deviation of the angle at which the ball leaves.',
  default: TYPICAL_SCATTER.elevation,
  min: 0,
  max: 10,
  advanced: true,
});

const headingScatter = group.number('cannon.headingScatter', 'angle', {
  label: 'Scatter in heading',
  help: 'The standard deviation to left and right, from sighting by eye and from play in the barrel.',
  default: TYPICAL_SCATTER.heading,
  min: 0,
  max: 10,
  advanced: true,
});

export const houseTags = group.toggle('cannon.houseTags', {
  label: 'A range tag for each house',
  help: 'Each tag carries its house’s name. Cannons that were calibrated apart always get their own tags.',
  default: true,
  advanced: true,
});

/** Without the control characters that a project file refuses. */
export function storableText(text: string): string {
  return text.replaceAll(/\r+\n|\r/g, '\n').replaceAll(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

export const lossParams: readonly Param[] = [
  ...Object.values<Param>({ ...SHARED_RECORD }),
  elevationScatter,
  headingScatter,
  houseTags,
  ...CANNON_HOUSES.flatMap((house) => Object.values<Param>({ ...recordOf(house) })),
  ...positionParams,
];

export function scatterOf(values: Values, house?: House): Scatter {
  return {
    draw: values.get(recordOf(house).drawScatter),
    elevation: values.get(elevationScatter),
    heading: values.get(headingScatter),
  };
}
