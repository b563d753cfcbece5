import type { Size } from '../../cad/base/geometry/types.ts';
import { sheetNumber } from '../../cad/shop/stock/numbers.ts';
import { contentsOf, orderPasses, type OrderedPass } from '../../cad/shop/toolpaths/passes.ts';
import { registrationOf, type Registration } from '../../cad/shop/toolpaths/registration.ts';
import type { Sheet } from '../../cad/shop/stock/types.ts';
import type { Machine } from '../../cad/model/machines/machine.ts';
import type { ShopMaterial } from '../../cad/model/materials/shop-material.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { formatNumber, formatSize } from '../../cad/base/units/format.ts';
import { rounded } from '../rounding.ts';
import { fileNameOf } from '../text.ts';

export const FRONT = 'front';

/** One pass of the laser over one sheet: all that a sheet's writer needs. */
export interface Run extends OrderedPass {
  /** The file's path without its extension. */
  readonly stem: string;
  readonly title: string;
  readonly size: Size;
  readonly material: ShopMaterial;
  readonly machine: Machine;
  /** Only on a sheet that has several passes. */
  readonly registration: Registration | undefined;
}

/** A sheet of the layout, with its passes in order. */
export interface Load {
  readonly number: number;
  /** Its place in the layout. */
  readonly index: number;
  readonly sheet: Sheet;
  readonly material: ShopMaterial;
  readonly runs: readonly Run[];
}

export function loadsOf(evaluation: Evaluation): Load[] {
  const { layout, kit } = evaluation;
  const digits = Math.max(2, String(layout.sheets.length).length);
  return layout.sheets.map((sheet, index) => {
    const { material } = contentsOf(evaluation, sheet);
    const { machine } = sheet.recorded ?? evaluation;
    const number = sheetNumber(layout, index);
    const { rerun, ...whole } = sheet;
    const size = { width: rounded(sheet.width), height: rounded(sheet.height) };
    const name = [
      String(number).padStart(digits, '0'),
      material.id,
      `${formatNumber(material.thickness)}mm`,
      `${formatNumber(size.width, 1)}x${formatNumber(size.height, 1)}mm`,
    ].join('-');
    const passes = orderPasses(evaluation, index);
    const first = rerun ? orderPasses({ ...evaluation, layout: { ...layout, sheets: [whole] } }, 0) : passes;
    const registrations = registrationOf(passes, sheet, first);
    const runs = passes.map((pass, at): Run => {
      const again = rerun ? [rerun.cutsOnly ? 'extra-pass' : 'again'] : [];
      const later = pass.key === FRONT ? again : [pass.key];
      const stem = `sheets/${fileNameOf([name, ...later].join('-'))}`;
      const title = [kit.name, `sheet ${number}`, material.name, ...later].join(', ');
      return { ...pass, stem, title, size, material, machine, registration: registrations[at] };
    });
    return { number, index, sheet, material, runs };
  });
}

/** What lies under the head during a pass, and where to focus. */
export function describeSetUp({ size, material, height }: Run): string {
  if (height === undefined)
    return `Sheet: ${formatSize(size)}, ${formatNumber(material.thickness)} mm thick. Focus on it.`;
  return `The work in the jig stands ${formatNumber(height, 1)} mm above the bed. Raise the head clear of it and focus on its top, before anything moves.`;
}

/** Whether the kerf is already allowed for, which the laser's operator must know. */
export function kerfAdvice({ kerf, kerfY }: ShopMaterial): string {
  const depth = kerfY === kerf ? '' : ` from side to side, and ${formatNumber(kerfY)} mm from front to back,`;
  const upright = kerfY === kerf ? '' : ' Do not rotate the drawing.';
  return kerf > 0 || kerfY > 0
    ? `A kerf of ${formatNumber(kerf)} mm${depth} is already applied. Turn the laser software’s own offset off.${upright}`
    : 'No kerf is applied. Set the kerf offset in the laser’s software, or the joints will be loose.';
}

export function settingsAdvice({ cutTested }: ShopMaterial): string {
  return cutTested
    ? 'The cutting settings are those of your test card.'
    : 'These settings are untested starting values. Cut the test card first, or use settings that you know.';
}
