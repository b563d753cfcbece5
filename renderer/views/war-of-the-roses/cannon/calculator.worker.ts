import { expose } from 'comlink';
import {
  adviceFor,
  heatMap,
  impactsOf,
  type Advice,
  type Impact,
} from '../../../../cad/kits/war-of-the-roses/aiming/advice.ts';
import { repeatableFor } from '../../../../cad/kits/war-of-the-roses/aiming/aim.ts';
import type { Scene } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import type { Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import {
  calibrate,
  type Calibration,
  type CalibrationOptions,
} from '../../../../cad/kits/war-of-the-roses/aiming/calibrate.ts';
import {
  describeShots,
  readShots,
  shotTextOf,
  withShotChoices,
} from '../../../../cad/kits/war-of-the-roses/aiming/shot-table.ts';
import { type TuneOptions, type Tuning } from '../../../../cad/kits/war-of-the-roses/aiming/tune-project.ts';
import type { CannonSetup } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';
import type { Project } from '../../../../cad/project/project.ts';
import { holdLock } from '../../../worker/hold-lock.ts';

const IMPACTS_SHOWN = 100;

const calculator = {
  holdLock,
  heatMap,
  repeatableFor,
  shotTextOf,
  describeShots,
  withShotChoices,

  advise(scene: Scene, square: Square): Advice & { readonly impacts: Impact[] } {
    const advice = adviceFor(scene, square);
    return { ...advice, impacts: impactsOf(scene, advice, IMPACTS_SHOWN) };
  },

  calibrate(setup: CannonSetup, text: string, options: CalibrationOptions): Calibration {
    const { shots, findings } = readShots(text, {}, setup.geometry);
    const fit = calibrate(setup, shots, options);
    return { ...fit, findings: [...findings, ...fit.findings] };
  },

  async tune(project: Project, options: TuneOptions): Promise<Tuning> {
    // It brings in every kit, which aiming can do without.
    const { tuneProject } = await import('../../../../cad/kits/war-of-the-roses/aiming/tune-project.ts');
    const { withKit } = await import('../../../../cad/kits/index.ts');
    return tuneProject(withKit(project), options);
  },
};

export type Calculator = typeof calculator;

expose(calculator);
