import { driveReport } from '../../../cad/kits/war-of-the-roses/aiming/reports.ts';
import { table } from '../../output.ts';
import { answer, figureRows, loadCannon, type CannonOptions } from './answer.ts';

export async function springCommand(path: string | undefined, options: CannonOptions): Promise<void> {
  const cannon = await loadCannon(path, options);
  const { rate, forces, margins, remark, si } = driveReport(cannon, cannon.project.units);
  const [perCoil, coils, result = perCoil] = rate;
  const working = perCoil && coils ? `${perCoil.value} ${perCoil.detail} ÷ ${coils.value} coils = ` : '';
  const rows = [
    ...figureRows([...(result ? [{ ...result, value: working + result.value }] : []), ...forces]),
    ...margins.map(({ label, text }) => [label, text]),
  ];
  answer(options, si, `${table(rows)}\n\n${remark}`, cannon.findings);
}
