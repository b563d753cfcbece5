import { InputError } from '../input-error.ts';
import { didYouMean, quoted } from '../text/suggest.ts';
import { parseQuantity } from '../units/parse.ts';
import type { LengthUnit } from '../units/units.ts';
import { holdsFile } from './stored-files.ts';
import { parseSheets, parseStock } from './stock-text.ts';
import type { Control, ParamInfo, Value } from './types.ts';
import { checkValue, shownUnit } from './validate.ts';

export function findParam<T extends Pick<ParamInfo, 'key'>>(params: readonly T[], key: string): T {
  const param = params.find((candidate) => candidate.key === key);
  if (param) return param;
  const keys = params.map((known) => known.key);
  // Someone who types only a group's name most likely wants its first parameter.
  const first = keys.find((known) => known.startsWith(`${key}.`));
  const hint = first === undefined ? didYouMean(key, keys) : ` Did you mean ${first}?`;
  throw new InputError(`This kit has no parameter ${quoted(key)}.${hint || ' “siegeworks params” lists them.'}`);
}

function interpret(control: Control, text: string, units?: LengthUnit): unknown {
  const word = text.trim().toLowerCase();
  switch (control.kind) {
    case 'number':
      return parseQuantity(text, control.quantity, units ? { bareUnit: shownUnit(control, units) } : {});
    case 'stock':
      return control.owned ? parseStock(text, units) : parseSheets(text, units);
    case 'choice':
      return (
        control.options.find(({ value, label }) => [value, label].some((name) => name.toLowerCase() === word))?.value ??
        text
      );
    case 'toggle':
      if (/^(?:true|yes|on|1)$/.test(word)) return true;
      return /^(?:false|no|off|0)$/.test(word) ? false : text;
    case 'colour':
      return word.replace(/^#?([\da-f])([\da-f])([\da-f])$/, '$1$1$2$2$3$3').replace(/^#?/, '#');
    case 'text':
      return text.replaceAll(/\r\n?/g, '\n').normalize('NFC');
    case 'artwork':
      throw new InputError('Artwork comes from an SVG, DXF, PNG or JPEG file. Choose one, or type “none”.');
    case 'table':
      throw new InputError('A table comes from a CSV or .xlsx file. Name it with --table.');
    case 'font':
      throw new InputError('A font comes from a TTF, OTF or WOFF file. Choose one, or type “none”.');
  }
}

/**
 * Reads and checks what the user typed for a parameter. "auto" or "default" gives `null`, which resets it.
 * With `units` a bare number is in the unit that the form shows; without, in the base unit.
 */
export function readValue({ control }: Pick<ParamInfo, 'control'>, text: string, units?: LengthUnit): Value {
  if (control.kind !== 'text' && /^\s*(?:auto|automatic|default)\s*$/i.test(text)) return null;
  if (holdsFile(control) && /^\s*(?:none)?\s*$/i.test(text)) return null;
  return checkValue(control, interpret(control, text, units), units);
}
