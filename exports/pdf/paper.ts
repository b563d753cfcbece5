import type { FontFile } from '../../cad/base/params/types.ts';
import { valuesOf } from '../../cad/base/params/values.ts';
import { fontOf } from '../../cad/model/lettering/own-font.ts';
import type { Project } from '../../cad/project/project.ts';
import type { Size } from '../../cad/base/geometry/types.ts';
import { inches, type LengthUnit } from '../../cad/base/units/units.ts';

/** US Letter for those who work in inches, and A4 for everyone else. */
export function paperFor(units: LengthUnit): Size {
  return units === 'in' ? { width: inches(8.5), height: inches(11) } : { width: 210, height: 297 };
}

/** The font for whatever Inter cannot print. */
export function projectFont({ values }: Project): FontFile | undefined {
  return fontOf(valuesOf(values));
}
