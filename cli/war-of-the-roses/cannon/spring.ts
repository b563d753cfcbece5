import { formatEnergy, formatRate, rateWorking } from '../../../cad/kits/war-of-the-roses/aiming/describe.ts';
import { bandForce, bandWork } from '../../../cad/ballistics/band.ts';
import { bandOf } from '../../../cad/kits/war-of-the-roses/cannon/drive/band.ts';
import { isBand } from '../../../cad/kits/war-of-the-roses/cannon/drive/params.ts';
import { MILLI } from '../../../cad/ballistics/si.ts';
import { loadAt } from '../../../cad/ballistics/spring.ts';
import { springOf } from '../../../cad/kits/war-of-the-roses/cannon/drive/spring.ts';
import { formatLength, formatNumber } from '../../../cad/base/units/format.ts';
import { table } from '../../output.ts';
import { answer, loadCannon, type CannonOptions, type LoadedCannon } from './answer.ts';

const PASCALS_PER_MPA = 1e6;

function answerForBand({ setup, get, project, findings }: LoadedCannon, options: CannonOptions): void {
  const band = bandOf(get);
  const { drawStop } = setup.geometry;
  const atRest = band.fittedLength - band.restLength;
  const [force, storedEnergy] = [bandForce(band, atRest + drawStop), bandWork(band, atRest + drawStop) / MILLI];
  const text = table([
    ['Bands', String(band.count)],
    ['Length by itself', formatLength(band.restLength, project.units)],
    ['Length as hooked', formatLength(band.fittedLength, project.units)],
    ['Force at rest', `${formatNumber(bandForce(band, atRest), 1)} N`],
    ['Draw stop', formatLength(drawStop)],
    ['Force there', `${formatNumber(force, 1)} N`],
    ['Stored energy', formatEnergy(storedEnergy)],
    ['Mass', `${formatNumber(band.mass, 2)} g`],
  ]);
  const { springRate, springMass } = setup.launcher;
  const lengths = { freeLength: band.restLength / MILLI, fittedLength: band.fittedLength / MILLI };
  const json = {
    bands: band.count,
    ...lengths,
    springRate,
    springMass,
    drawStop: drawStop / MILLI,
    force,
    storedEnergy,
  };
  answer(options, json, text, findings);
}

export async function springCommand(path: string | undefined, options: CannonOptions): Promise<void> {
  const cannon = await loadCannon(path, options);
  const { setup, get, project, findings } = cannon;
  if (isBand(get)) return answerForBand(cannon, options);
  const spring = springOf(get);
  const { drawStop } = setup.geometry;
  const load = loadAt(spring, drawStop);
  const working = rateWorking(get);
  const steps = working ? `${working.perCoil.value} ${working.perCoil.meaning} ÷ ${working.coils.value} coils = ` : '';
  const text = table([
    ['Rate', steps + formatRate(spring.rate)],
    [spring.isCutToLength ? 'Length to cut' : 'Length', formatLength(spring.freeLength, project.units)],
    ['Solid length', formatLength(spring.solidLength, project.units)],
    ['Coil bind', `at a draw of ${formatLength(Math.max(0, spring.bindDraw))}`],
    ['Draw stop', formatLength(drawStop)],
    ['Force there', `${formatNumber(load.force, 1)} N`],
    ['Stored energy', formatEnergy(load.energy)],
    ['Wire stress', `${formatNumber(load.stress, 0)} MPa of ${formatNumber(spring.stressLimit, 0)} allowed`],
    ['Buckling', spring.needsGuide ? "needs a guide, which the plunger's shank is" : 'stable without a guide'],
    ['Mass', `${formatNumber(spring.mass, 2)} g`],
  ]);
  const json = {
    springRate: setup.launcher.springRate,
    coils: spring.coils,
    freeLength: spring.freeLength / MILLI,
    solidLength: spring.solidLength / MILLI,
    bindDraw: spring.bindDraw / MILLI,
    springMass: setup.launcher.springMass,
    needsGuide: spring.needsGuide,
    drawStop: drawStop / MILLI,
    force: load.force,
    storedEnergy: load.energy,
    stress: load.stress * PASCALS_PER_MPA,
  };
  answer(options, json, text, findings);
}
