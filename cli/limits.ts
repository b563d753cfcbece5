import { choosesMaterial } from '../cad/model/materials/material.ts';
import { showValue } from '../cad/base/params/show.ts';
import type { ParamInfo } from '../cad/base/params/types.ts';
import type { LengthUnit } from '../cad/base/units/units.ts';

/** What a parameter accepts, in a few words. */
export function describeLimits(param: ParamInfo, units: LengthUnit = 'mm'): string {
  const { control } = param;
  switch (control.kind) {
    case 'number':
      return `${showValue(param, control.min, units)} to ${showValue(param, control.max, units)}`;
    case 'choice':
      if (choosesMaterial(control)) return 'a material ID';
      return control.options.map(({ value }) => value).join(', ');
    case 'toggle':
      return 'true, false';
    case 'text':
      return `up to ${control.maxLength} characters`;
    case 'colour':
      return '#rrggbb';
    case 'stock':
      return control.owned ? 'COUNT of W x H; ...' : 'W x H @ PRICE; ...';
    case 'artwork':
      return 'an SVG, DXF, PNG or JPEG file, or none';
    case 'table':
      return `a CSV or .xlsx file of up to ${control.maxRows} rows`;
    case 'font':
      return 'a TTF, OTF or WOFF file, or none';
  }
}
