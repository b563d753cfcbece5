import { InputError, messageOf } from '../base/input-error.ts';
import { paramGroup, type ParamGroup } from '../base/params/define.ts';
import type { Artwork, Param, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { capitalised } from '../base/text/words.ts';
import type { Quantity } from '../base/units/units.ts';
import { MATERIAL_OPTIONS, materialOf, type Material } from '../model/materials/material.ts';

export interface ParamOptions {
  /** What the form calls it. Without one, `wallHeight` is shown as "Wall height". */
  readonly label?: string;
  /** A sentence shown under it in the form. */
  readonly help?: string;
  /** The form's heading over it. Without one, the kit's name. */
  readonly group?: string;
  /** Keeps it out of sight until the user asks for more. */
  readonly advanced?: boolean;
}

export interface NumberOptions extends ParamOptions {
  readonly min?: number;
  readonly max?: number;
}

/** One entry of a kit's `params`. `build` receives a `Given`, and a project or preset holds a `Stored`. */
export interface KitParam<Given = unknown, Stored extends Value = Value> {
  /** For `defineKit`, which knows the key. */
  define(key: string, label: string, group: string): Param<Stored>;
  /** For `defineKit`. */
  read(stored: Stored, values: Values): Given;
}

interface Labels {
  readonly label: string;
  readonly help: string;
  readonly advanced: boolean;
}

const COMMON_OPTIONS = ['label', 'help', 'group', 'advanced'];

/** Plain JavaScript has no compiler to catch a misspelt option, which would then be ignored. */
export function refuseUnknown(given: object, known: readonly string[], subject: string): void {
  if (typeof given !== 'object' || given === null) throw new InputError(`${subject} should be written in { braces }.`);
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray === undefined) return;
  throw new InputError(
    `${subject} cannot have ${quoted(stray)}.${didYouMean(stray, known)} The choices are ${known.join(', ')}.`,
  );
}

function kitParam<Stored extends Value>(
  options: ParamOptions,
  furtherOptions: readonly string[],
  make: (group: ParamGroup, key: string, labels: Labels) => Param<Stored>,
): KitParam<Stored, Stored> {
  refuseUnknown(options, [...furtherOptions, ...COMMON_OPTIONS], 'A parameter’s options');
  const { help = '', advanced = false } = options;
  const define: KitParam<Stored, Stored>['define'] = (key, label, group) =>
    make(paramGroup(options.group ?? group), key, { label: options.label ?? label, help, advanced });
  // Checked now, so that the mistake is reported at the line that made it.
  const { control, default: start } = define('', '', '');
  try {
    if (control.kind !== 'artwork') checkValue(control, start);
  } catch (error) {
    throw new InputError(`This parameter cannot start at that value: ${messageOf(error)}`);
  }
  return { define, read: (stored) => stored };
}

function numeric(quantity: Quantity, start: number, options: NumberOptions, least: number, most: number) {
  const { min = least, max = most } = options;
  return kitParam(options, ['min', 'max'], (group, key, labels) =>
    group.number(key, quantity, { ...labels, default: start, min, max }),
  );
}

/** In mm, though users may type inches. From 0 to 2000 unless you give limits. */
export function length(start: number, options: NumberOptions = {}): KitParam<number, number> {
  return numeric('length', start, options, 0, 2000);
}

/** A whole number, from 0 to 100 unless you give limits. */
export function count(start: number, options: NumberOptions = {}): KitParam<number, number> {
  return numeric('count', start, options, 0, 100);
}

/** In degrees, from -360 to 360 unless you give limits. */
export function angle(start: number, options: NumberOptions = {}): KitParam<number, number> {
  return numeric('angle', start, options, -360, 360);
}

/** A number with no unit, from 0 to 100 unless you give limits. */
export function number(start: number, options: NumberOptions = {}): KitParam<number, number> {
  return numeric('ratio', start, options, 0, 100);
}

export function toggle(start: boolean, options: ParamOptions = {}): KitParam<boolean, boolean> {
  return kitParam(options, [], (group, key, labels) => group.toggle(key, { ...labels, default: start }));
}

/** One line, of up to 80 characters unless you give `maxLength`. */
export function text(
  start: string,
  options: ParamOptions & { readonly maxLength?: number } = {},
): KitParam<string, string> {
  return kitParam(options, ['maxLength'], (group, key, labels) =>
    group.text(key, { ...labels, default: start, maxLength: options.maxLength ?? 80 }),
  );
}

/** "wallHeight" and "wall-height" both give "Wall height". */
export function labelFrom(name: string): string {
  const words = name.replaceAll(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase();
  return capitalised(words);
}

/** One of a list of words: `choice('round', ['round', 'square'])`. */
export function choice<const Word extends string>(
  start: NoInfer<Word>,
  words: readonly Word[],
  options: ParamOptions = {},
): KitParam<Word, Word> {
  if (!Array.isArray(words as unknown)) {
    throw new InputError("A choice needs its list of words, like choice('round', ['round', 'square']).");
  }
  const listed = words.map((value) => ({ value, label: labelFrom(value) }));
  return kitParam(options, [], (group, key, labels) => group.choice(key, listed, { ...labels, default: start }));
}

/** A sheet that the user may change for another. `build` receives it with its measured thickness. */
export function material(start: string, options: ParamOptions = {}): KitParam<Material, string> {
  const id = kitParam(options, [], (group, key, labels) =>
    group.choice(key, MATERIAL_OPTIONS, { ...labels, default: start }),
  );
  return { ...id, read: (stored, values) => materialOf(values, stored) };
}

/** The user's own drawing: `null` until they choose one, then 1 mm tall, centred on x = 0 and standing on y = 0. */
export function artwork(options: ParamOptions = {}): KitParam<Artwork | null, Artwork | null> {
  return kitParam(options, [], (group, key, labels) => group.artwork(key, labels));
}
