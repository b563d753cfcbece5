import { paramGroup } from '../../base/params/define.ts';
import type { Param, Rule, Values } from '../../base/params/types.ts';
import { speedsOf, machineParams } from '../machines/machine.ts';
import { topSpeed } from '../machines/settings.ts';
import type { CatalogueEntry } from './catalogue.ts';
import { diodeCut, MOST_PASSES } from './diode.ts';
import { isOwnMaterial } from './own.ts';

/** Makes a 40 W tube cut half as fast as a 60 W one, as lab guides report. */
const SPEED_POWER_EXPONENT = 1.7;
/** Full power shortens the life of a tube. */
const TUBE_CUT_POWER = 80;
/** Our own guesses at what marks a sheet without cutting it, in joules for each mm of line. */
const MARKING_ENERGY = { score: 0.08, engrave: 0.05 };

type NumberName =
  | `${'cut' | 'score' | 'engrave'}${'Power' | 'Passes'}`
  | 'cutSpeed'
  | 'scoreSpeed'
  | 'rasterSpeed'
  | 'testedThickness';

export type LaserParams = Readonly<Record<NumberName, Param<number>> & Record<'testedCut' | 'fitTest', Param<string>>>;

const isDiode = (values: Values): boolean => values.get(machineParams.source) === 'diode';

function tubeSpeed(entry: CatalogueEntry, thickness: number, watts: number): number {
  // A user's material can be any thickness, and the entry's speed is that of the catalogue's sheet.
  const at60Watts = entry.cutSpeed * (isOwnMaterial(entry.id) ? entry.nominalThickness / thickness : 1);
  return Math.max(0.01, Number((at60Watts * (watts / 60) ** SPEED_POWER_EXPONENT).toPrecision(3)));
}

function markingPower(energy: number, speed: Param<number>): Rule<number> {
  return {
    follows: 'the speed and the laser’s power',
    value: (values) =>
      Math.min(100, Math.max(1, Math.round((100 * energy * values.get(speed)) / values.get(machineParams.power)))),
  };
}

/** One material's power, speed and passes for each operation. They go into G-code and LightBurn files as they are. */
export function laserParamsOf(entry: CatalogueEntry, thickness: Param<number>): LaserParams {
  const key = (name: string): string => `materials.${entry.id}.${name}`;
  const group = paramGroup(entry.name);
  const speed = { min: 0.01, max: 5000, advanced: true };
  const power = { min: 1, max: 100, advanced: true };
  const passes = { min: 1, max: MOST_PASSES, advanced: true };
  const byLaser = (value: (values: Values) => number): Rule<number> => ({ follows: 'the laser', value });
  const onDiode = (values: Values): ReturnType<typeof diodeCut> =>
    diodeCut(entry, values.get(thickness), values.get(machineParams.power));
  const scoreSpeed = group.number(key('scoreSpeed'), 'speed', {
    label: 'Scoring speed',
    help: 'For lines that mark the sheet without cutting through.',
    default: byLaser((values) => (isDiode(values) ? 50 : 100)),
    ...speed,
  });
  const rasterSpeed = group.number(key('engraveSpeed'), 'speed', {
    label: 'Engraving speed',
    help: 'The speed of each sweep over a filled area.',
    default: byLaser((values) => speedsOf(values).rasterSpeed),
    ...speed,
  });
  const wasTested = { advanced: true, applies: (values: Values): boolean => values.get(testedCut) !== '' };
  const testedCut: Param<string> = group.text(key('testedCut'), {
    label: 'Cut that was tested',
    help: 'The test card fills this in. The cutting settings count as tested while they and the laser still match it.',
    default: '',
    maxLength: 200,
    ...wasTested,
  });
  return {
    cutPower: group.number(key('cutPower'), 'percent', {
      label: 'Cutting power',
      help: 'Goes into G-code and LightBurn files. Find it with the test card.',
      default: byLaser((values) => (isDiode(values) ? 100 : TUBE_CUT_POWER)),
      ...power,
    }),
    cutSpeed: group.number(key('cutSpeed'), 'speed', {
      label: 'Cutting speed',
      help: 'Goes into G-code and LightBurn files, and sets the time estimate.',
      default: byLaser((values) =>
        isDiode(values)
          ? onDiode(values).speed
          : Math.min(
              topSpeed(speedsOf(values)),
              tubeSpeed(entry, values.get(thickness), values.get(machineParams.power)),
            ),
      ),
      ...speed,
    }),
    cutPasses: group.count(key('cutPasses'), {
      label: 'Cutting passes',
      help: 'How many times each cut is run. Several quick passes char less than one slow one.',
      default: byLaser((values) => (isDiode(values) ? onDiode(values).passes : 1)),
      ...passes,
    }),
    scorePower: group.number(key('scorePower'), 'percent', {
      label: 'Scoring power',
      help: 'Goes into G-code and LightBurn files.',
      default: markingPower(MARKING_ENERGY.score, scoreSpeed),
      ...power,
    }),
    scoreSpeed,
    scorePasses: group.count(key('scorePasses'), {
      label: 'Scoring passes',
      help: 'How many times each scored line is run.',
      default: 1,
      ...passes,
    }),
    engravePower: group.number(key('engravePower'), 'percent', {
      label: 'Engraving power',
      help: 'Goes into G-code and LightBurn files.',
      default: markingPower(MARKING_ENERGY.engrave, rasterSpeed),
      ...power,
    }),
    rasterSpeed,
    engravePasses: group.count(key('engravePasses'), {
      label: 'Engraving passes',
      help: 'How many times each filled area is swept.',
      default: 1,
      ...passes,
    }),
    fitTest: group.text(key('fitTest'), {
      label: 'Last fit test',
      help: 'What its coupon was drawn with, and what was measured.',
      default: '',
      maxLength: 1000,
      state: true,
    }),
    testedCut,
    testedThickness: group.length(key('testedThickness'), {
      label: 'Thickness that was tested',
      help: 'The test card fills this in. A sheet more than 15 % thicker or thinner needs a test of its own.',
      default: 0,
      min: 0,
      max: 50,
      ...wasTested,
    }),
  };
}
