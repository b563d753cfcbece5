// The kinds of parameter that a kit may have.
import { InputError, messageOf } from '../base/input-error.ts';
import type { Artwork, Control, Option, Param, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { isRule } from '../base/params/values.ts';
import type { Quantity } from '../base/units/units.ts';
import { MATERIAL_OPTIONS, materialOf, type Material } from '../model/materials/material.ts';
import { labelFrom, refuseUnknown } from './names.ts';
import { reader, type Condition, type Get, type KitParam } from './settings.ts';

export interface ParamOptions {
  /** What the form calls it. Without one, `wallHeight` is shown as "Wall height". */
  readonly label?: string;
  /** A sentence shown under it in the form. */
  readonly help?: string;
  /** The form's heading over it. Without one, its group's, or the kit's name. */
  readonly group?: string;
  /** Keeps it out of sight until the user asks for more. */
  readonly advanced?: boolean;
  /** What projects and `--set` call it, if not its group's prefix or the kit's id, a dot and its name. */
  readonly key?: string;
  /** While this is false it has no effect, and is hidden. */
  readonly when?: Condition;
  /** Its starting value is one that the game's designers published. */
  readonly given?: boolean;
  /** It is a record and no setting: projects keep it and fixes may change it, but no form or list shows it. */
  readonly state?: boolean;
}

export interface NumberOptions extends ParamOptions {
  readonly min?: number;
  readonly max?: number;
  /** It is shown in this unit, whatever the user's choice of mm or inches. */
  readonly unit?: string;
}

/** A starting value, or one that `follows` others. */
export type Start<T extends Value> = Param<T>['default'];

/** A value that is worked out until the user sets one. `what` completes "Follows ...": "the board's size". */
export function follows<T extends Value>(what: string, workOut: (get: Get) => T): Start<T> {
  return { follows: what, value: (values) => workOut(reader(values)) };
}

const COMMON_OPTIONS = ['label', 'help', 'group', 'advanced', 'key', 'when', 'given', 'state'];

interface Kind<Given, Stored> {
  readonly control: Control;
  /** The options that it takes besides the common ones. */
  readonly takes?: readonly string[];
  readonly read: (stored: Stored, values: Values, key: string) => Given;
}

export function parameter<Given, Stored extends Value>(
  start: Start<Stored>,
  options: ParamOptions,
  { control, takes = [], read }: Kind<Given, Stored>,
): KitParam<Given, Stored> {
  refuseUnknown(options, [...takes, ...COMMON_OPTIONS], 'A parameter’s options');
  // Checked now, so that the mistake is reported at the line that made it.
  try {
    if (control.kind !== 'artwork' && !isRule(start)) checkValue(control, start);
  } catch (error) {
    throw new InputError(`This parameter cannot start at that value: ${messageOf(error)}`);
  }
  return {
    define(placing) {
      const {
        key = placing.key,
        label = placing.label,
        group = placing.heading,
        help = '',
        advanced = false,
      } = options;
      const conditions = [placing.when, options.when].filter((when) => when !== undefined);
      const param = {
        key,
        group,
        control,
        label,
        help,
        default: start,
        source: options.given ? ('given' as const) : ('ours' as const),
        advanced,
        ...(options.state && { state: true }),
        ...(conditions.length > 0 && { applies: (values: Values) => conditions.every((when) => when(reader(values))) }),
        read: (values: Values): Given => read(values.get(param), values, key),
      };
      return param;
    },
  };
}

/** For a kind whose value reaches the kit's code as it is stored. */
function plain<T extends Value>(
  start: Start<T>,
  options: ParamOptions,
  control: Control,
  ...takes: string[]
): KitParam<T, T> {
  return parameter(start, options, { control, takes, read: (stored: T) => stored });
}

type NumberParam = KitParam<number, number>;

/** A number of another kind, such as `'mass'` or `'force'`, in that kind's usual unit. From 0 to 100 unless you give limits. */
export function quantity(kind: Quantity, start: Start<number>, options: NumberOptions = {}): NumberParam {
  const { min = 0, max = 100, unit } = options;
  const control = { kind: 'number', quantity: kind, min, max, ...(unit && { displayUnit: unit }) } as const;
  return plain(start, options, control, 'min', 'max', 'unit');
}

/** In mm, though users may type inches. From 0 to 2000 unless you give limits. */
export function length(start: Start<number>, options: NumberOptions = {}): NumberParam {
  return quantity('length', start, { max: 2000, ...options });
}

/** A whole number, from 0 to 100 unless you give limits. */
export function count(start: Start<number>, options: NumberOptions = {}): NumberParam {
  return quantity('count', start, options);
}

/** In degrees, from -360 to 360 unless you give limits. */
export function angle(start: Start<number>, options: NumberOptions = {}): NumberParam {
  return quantity('angle', start, { min: -360, max: 360, ...options });
}

/** A number with no unit, from 0 to 100 unless you give limits. */
export function number(start: Start<number>, options: NumberOptions = {}): NumberParam {
  return quantity('ratio', start, options);
}

/** What `hardware` takes. It names its parameter, which knows its currency. */
export interface Price {
  readonly amount: number;
  readonly parameter: string;
}

/** The price of something to buy, in US dollars until the user types their own. */
export function price(start: Start<number>, options: ParamOptions = {}): KitParam<Price, number> {
  const control = { kind: 'number', quantity: 'price', min: 0, max: 1_000_000 } as const;
  return parameter(start, options, { control, read: (amount: number, _, key) => ({ amount, parameter: key }) });
}

export function toggle(start: Start<boolean>, options: ParamOptions = {}): KitParam<boolean, boolean> {
  return plain<boolean>(start, options, { kind: 'toggle' });
}

export interface TextParamOptions extends ParamOptions {
  readonly maxLength?: number;
  readonly multiline?: boolean;
}

/** One line unless it is `multiline`, of up to 80 characters unless you give `maxLength`. */
export function text(start: Start<string>, options: TextParamOptions = {}): KitParam<string, string> {
  const { maxLength = 80, multiline = false } = options;
  return plain<string>(start, options, { kind: 'text', maxLength, multiline }, 'maxLength', 'multiline');
}

/** As `#RRGGBB`. */
export function colour(start: Start<string>, options: ParamOptions = {}): KitParam<string, string> {
  return plain<string>(start, options, { kind: 'colour' });
}

/** One of a list of words, `['round', 'square']`, or of words with their labels, `{ hex: 'Six-sided' }`. */
export function choice<const Word extends string>(
  start: Start<NoInfer<Word>>,
  words: readonly (Word | (Option & { readonly value: Word }))[] | Readonly<Record<Word, string>>,
  options: ParamOptions = {},
): KitParam<Word, Word> {
  if (typeof words !== 'object' || words === null) {
    throw new InputError("A choice needs its list of words, like choice('round', ['round', 'square']).");
  }
  const listed: Option[] = Array.isArray(words)
    ? words.map((word: string | Option) => (typeof word === 'string' ? { value: word, label: labelFrom(word) } : word))
    : Object.entries(words).map(([value, label]) => ({ value, label: String(label) }));
  return plain<Word>(start, options, { kind: 'choice', options: listed });
}

/** A sheet that the user may change for another. `build` receives it with its measured thickness. */
export function material(start: Start<string>, options: ParamOptions = {}): KitParam<Material, string> {
  const control = { kind: 'choice', options: MATERIAL_OPTIONS } as const;
  return parameter(start, options, { control, read: (id: string, values) => materialOf(values, id) });
}

/** The user's own drawing, to cut out: `null` until they choose one, then 1 mm tall, centred on x = 0 and standing on y = 0. */
export function artwork(options: ParamOptions = {}): KitParam<Artwork | null, Artwork | null> {
  return plain<Artwork | null>(null, options, { kind: 'artwork' });
}

/** The user's own drawing, for `engravePicture`. It is only marked, so it may be in several separate shapes. */
export function picture(options: ParamOptions = {}): KitParam<Artwork | null, Artwork | null> {
  return plain<Artwork | null>(null, options, { kind: 'artwork', markedOnly: true });
}
