import { expose } from 'comlink';
import { adviceFor, heatMap, impactsOf, type Advice, type Impact } from '../../../cad/ballistics/advice.ts';
import { drawFor, elevationsFor, type Aim } from '../../../cad/ballistics/aim.ts';
import type { Scene, Square } from '../../../cad/ballistics/board.ts';
import { calibrate, type Calibration, type CalibrationOptions } from '../../../cad/ballistics/calibrate.ts';
import { rangeCard } from '../../../cad/ballistics/range-card.ts';
import { readShots, shotTextOf } from '../../../cad/ballistics/shot-table.ts';
import type { Setting } from '../../../cad/ballistics/shot.ts';
import type { Tuning } from '../../../cad/ballistics/tune-project.ts';
import type { CannonSetup } from '../../../cad/cannon/setup.ts';
import type { Project } from '../../../cad/project/project.ts';
import type { LengthUnit } from '../../../cad/units/units.ts';
import { holdLock } from '../../worker/hold-lock.ts';

const IMPACTS_SHOWN = 100;

const calculator = {
  holdLock,
  heatMap,
  rangeCard,
  shotTextOf,

  advise(scene: Scene, square: Square): Advice & { readonly impacts: Impact[] } {
    const advice = adviceFor(scene, square);
    return { ...advice, impacts: impactsOf(scene, advice, IMPACTS_SHOWN) };
  },

  aim(setup: CannonSetup, range: number, held: Setting, units: LengthUnit): Aim[] {
    return [drawFor(setup, range, held.elevation, units), elevationsFor(setup, range, held.draw, units)];
  },

  calibrate(setup: CannonSetup, text: string, options: CalibrationOptions): Calibration {
    const { shots, findings } = readShots(text);
    const fit = calibrate(setup, shots, options);
    return { ...fit, findings: [...findings, ...fit.findings] };
  },

  async tune(project: Project): Promise<Tuning> {
    // It brings in every kit, which aiming can do without.
    const { tuneProject } = await import('../../../cad/ballistics/tune-project.ts');
    return tuneProject(project);
  },
};

export type Calculator = typeof calculator;

expose(calculator);
