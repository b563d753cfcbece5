import { likelyErrors } from '../../../cad/kits/war-of-the-roses/cannon/drive/likely-errors.ts';
import { notchOf } from '../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import {
  cardOf,
  errorsTableOf,
  farthestShot,
  rangeCard,
} from '../../../cad/kits/war-of-the-roses/cannon/drive/range-card.ts';
import { MILLI } from '../../../cad/ballistics/si.ts';
import type { Table } from '../../../cad/model/design/design.ts';
import type { LengthUnit } from '../../../cad/base/units/units.ts';
import { answer, findingsOf, ifItFires, loadCannon, tableText, type CannonOptions } from './answer.ts';

function titled(table: Table, units: LengthUnit): string {
  return [table.title, tableText(table, units), table.note ?? ''].join('\n\n');
}

export async function cardCommand(path: string | undefined, options: CannonOptions): Promise<void> {
  const cannon = await loadCannon(path, options);
  const { setup, get, house, project, isCalibrated } = cannon;
  const rows = rangeCard(setup).map(({ row, distance, setting, standBack }) => ({
    row,
    distance: distance / MILLI,
    draw: setting && setting.draw / MILLI,
    elevationDeg: setting && setting.elevation,
    standBack: (setup.geometry.standOff + standBack) / MILLI,
    notch: (setting && notchOf(setup.geometry, setting.draw)) ?? undefined,
  }));
  const text = titled(cardOf(setup, get, house).table, project.units);
  answer(options, { rows, calibrated: isCalibrated }, ifItFires(cannon, text), findingsOf(cannon));
}

export async function errorsCommand(path: string | undefined, options: CannonOptions): Promise<void> {
  const cannon = await loadCannon(path, options);
  const { setup, project } = cannon;
  const farthest = farthestShot(setup);
  const errors = farthest ? likelyErrors(farthest.setup, farthest.setting) : [];
  const table = errorsTableOf(setup);
  answer(
    options,
    { row: farthest?.row ?? null, errors },
    table ? ifItFires(cannon, titled(table, project.units)) : '',
    findingsOf(cannon),
  );
}
