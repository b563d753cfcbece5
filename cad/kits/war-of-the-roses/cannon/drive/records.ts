import {
  angle,
  ballistics,
  count,
  follows,
  group,
  length,
  number,
  quantity,
  text,
  toggle,
  type Get,
  type KeyedParam,
  type Start,
} from 'siegeworks/kit';
import { houseParams } from '../../houses.ts';
import { isBand } from './params.ts';

/** Our guess for a careful player. */
export const TYPICAL_SCATTER: ballistics.Scatter = { draw: 0.1, elevation: 0.75, heading: 1.5 };

export const LONGEST_SHOT_TEXT = 100_000;

export const CANNON_HOUSES = ['lancaster', 'york'] as const;
export type House = (typeof CANNON_HOUSES)[number];
export const HOUSE_NAMES: Readonly<Record<House, string>> = { lancaster: 'Lancaster', york: 'York' };

/** As the user has named it. */
export function houseName(get: Get, house: House): string {
  return get(houseParams[house].name).trim() || HOUSE_NAMES[house];
}

type Measure = KeyedParam<number, number>;
type Note = KeyedParam<string, string>;

/** What is known of one built cannon, or of both together. */
export interface CannonRecord {
  readonly efficiency: Measure;
  readonly friction: Measure;
  /** Found by calibrating. It acts as extra preload, and changes no part. For a band it is extra stretch. */
  readonly springError: Measure;
  readonly drawScatter: Measure;
  readonly calibrated: KeyedParam<boolean, boolean>;
  /** The fingerprints of the cannon and the losses as they were fitted, which tell when either has changed since. */
  readonly calibratedFor: Note;
  readonly calibratedLosses: Note;
  /** Kept with the project so that they can be added to later. Only the fit that is applied has any effect. */
  readonly testShots: Note;
  /** The fingerprint of the cannon that fired them. */
  readonly shotsFor: Note;
}

const HEADING = 'Cannon losses and scatter';
const STATE = { state: true };
const GUESS = 'A guess until you calibrate with real shots.';

/** The guesses for both cannons are settings. A house's own values come from its shots, and follow those until then. */
function defineRecord(prefix: string, shared?: CannonRecord): CannonRecord {
  const start = (
    name: 'efficiency' | 'friction' | 'springError' | 'drawScatter',
    usual: Start<number>,
  ): Start<number> => (shared ? follows('the value for both cannons', (get) => get(shared[name])) : usual);
  const kind = shared ? STATE : { advanced: true };
  // Rubber gives back less than was put into it.
  const usualEfficiency = follows<number>('the kind of spring', (get) => (isBand(get) ? 0.75 : 0.9));
  return group(prefix, HEADING, {
    efficiency: number(start('efficiency', usualEfficiency), {
      help: `The share of the spring's force that drives the plunger. ${GUESS}`,
      min: ballistics.LEAST_EFFICIENCY,
      max: 1,
      ...kind,
    }),
    friction: quantity('force', start('friction', 0.15), {
      help: `The drag of the barrel on the plunger. ${GUESS}`,
      max: ballistics.MOST_FRICTION,
      ...kind,
    }),
    springError: length(start('springError', 0), { max: 100, ...STATE }),
    drawScatter: length(start('drawScatter', TYPICAL_SCATTER.draw), {
      label: 'Scatter in draw',
      help: 'The standard deviation from shot to shot. Calibrating estimates it.',
      max: ballistics.MOST_DRAW_SCATTER,
      ...kind,
    }),
    calibrated: toggle(false, STATE),
    calibratedFor: text('', { maxLength: 200, ...STATE }),
    calibratedLosses: text('', { maxLength: 200, ...STATE }),
    testShots: text('', { maxLength: LONGEST_SHOT_TEXT, multiline: true, ...STATE }),
    shotsFor: text('', { maxLength: 200, ...STATE }),
  });
}

export const SHARED_RECORD = defineRecord('cannon');
const HOUSE_RECORDS = {
  lancaster: defineRecord('cannon.lancaster', SHARED_RECORD),
  york: defineRecord('cannon.york', SHARED_RECORD),
};

/** With no house, the record that stands for both cannons. */
export function recordOf(house: House | undefined): CannonRecord {
  return house ? HOUSE_RECORDS[house] : SHARED_RECORD;
}

const scatterParams = group('cannon', HEADING, {
  elevationScatter: angle(TYPICAL_SCATTER.elevation, {
    label: 'Scatter in elevation',
    help: 'The standard deviation of the angle at which the ball leaves.',
    min: 0,
    max: 10,
    advanced: true,
  }),
  headingScatter: angle(TYPICAL_SCATTER.heading, {
    label: 'Scatter in heading',
    help: 'The standard deviation to left and right, from sighting by eye and from play in the barrel.',
    min: 0,
    max: 10,
    advanced: true,
  }),
});

/** Off in a project from before tags carried their house's name, whose two tags are one part. */
export const { houseTags } = group('cannon', HEADING, { houseTags: toggle(true, STATE) });

/** Empty until the cannons are built, and then what they were built to, as JSON: see `built.ts`. */
export const { built: cannonBuilt } = group('cannon', HEADING, { built: text('', { maxLength: 5000, ...STATE }) });

export function isBuilt(get: Get): boolean {
  return get(cannonBuilt) !== '';
}

/** What the Aim panel keeps. */
export const aimParams = group('aim', 'Aim', {
  /** As Lancaster names the squares, such as "wall E7, soldier F9", or "none". Empty is the example. */
  pieces: text('', { maxLength: 200_000, ...STATE }),
  /** The column that the cannon stands behind, from its gunner's left. 0 is the middle of the board. */
  lancasterColumn: count(0, { max: 10_000, ...STATE }),
  yorkColumn: count(0, { max: 10_000, ...STATE }),
});

export const recordParams: readonly KeyedParam[] = [
  SHARED_RECORD,
  scatterParams,
  { houseTags, cannonBuilt },
  ...Object.values(HOUSE_RECORDS),
  aimParams,
].flatMap((params) => Object.values<KeyedParam>({ ...params }));

export function scatterOf(get: Get, house?: House): ballistics.Scatter {
  const { elevationScatter, headingScatter } = get(scatterParams);
  return { draw: get(recordOf(house).drawScatter), elevation: elevationScatter, heading: headingScatter };
}
