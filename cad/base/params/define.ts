import type { Quantity } from '../units/units.ts';
import type { Artwork, Control, FontFile, Option, Param, Rule, StockSize, Value, Values } from './types.ts';

interface Spec<T> {
  readonly label: string;
  readonly help: string;
  readonly default: T | Rule<T>;
  /** Set where the default is a value that the game's designers published. */
  readonly given?: boolean;
  readonly advanced?: boolean;
  readonly state?: boolean;
  readonly applies?: (values: Values) => boolean;
}

interface NumberSpec extends Spec<number> {
  readonly min: number;
  readonly max: number;
  readonly displayUnit?: string;
}

export interface ParamGroup {
  number(key: string, quantity: Quantity, spec: NumberSpec): Param<number>;
  length(key: string, spec: NumberSpec): Param<number>;
  count(key: string, spec: NumberSpec): Param<number>;
  /** In the project's currency. */
  price(key: string, spec: Spec<number>): Param<number>;
  choice<const T extends string>(
    key: string,
    options: readonly (Option & { readonly value: T })[],
    spec: Spec<NoInfer<T>>,
  ): Param<T>;
  toggle(key: string, spec: Spec<boolean>): Param<boolean>;
  text(key: string, spec: Spec<string> & { readonly maxLength: number; readonly multiline?: boolean }): Param<string>;
  colour(key: string, spec: Spec<string>): Param<string>;
  stock(key: string, spec: Spec<readonly StockSize[]> & { readonly owned: boolean }): Param<readonly StockSize[]>;
  /** A picture that is cut out as a piece. */
  artwork(key: string, spec: Omit<Spec<null>, 'default'>): Param<Artwork | null>;
  /** A picture that is only engraved, such as a logo. */
  picture(key: string, spec: Omit<Spec<null>, 'default'>): Param<Artwork | null>;
  font(key: string, spec: Omit<Spec<null>, 'default'>): Param<FontFile | null>;
}

/** Makes the parameters of one group of the form. `groupApplies` hides them all together. */
export function paramGroup(group: string, groupApplies?: (values: Values) => boolean): ParamGroup {
  const define = <T extends Value>(key: string, control: Control, spec: Spec<T>): Param<T> => ({
    key,
    group,
    control,
    label: spec.label,
    help: spec.help,
    default: spec.default,
    source: spec.given ? 'given' : 'ours',
    advanced: spec.advanced ?? false,
    ...(spec.state && { state: true }),
    applies: (values) => (groupApplies?.(values) ?? true) && (spec.applies?.(values) ?? true),
  });
  const number: ParamGroup['number'] = (key, quantity, spec) => {
    const { min, max, displayUnit } = spec;
    return define(key, { kind: 'number', quantity, min, max, ...(displayUnit && { displayUnit }) }, spec);
  };
  return {
    number,
    length: (key, spec) => number(key, 'length', spec),
    count: (key, spec) => number(key, 'count', spec),
    price: (key, spec) => number(key, 'price', { ...spec, min: 0, max: 1_000_000 }),
    choice: (key, options, spec) => define(key, { kind: 'choice', options }, spec),
    toggle: (key, spec) => define(key, { kind: 'toggle' }, spec),
    text: (key, spec) =>
      define(key, { kind: 'text', maxLength: spec.maxLength, multiline: spec.multiline ?? false }, spec),
    colour: (key, spec) => define(key, { kind: 'colour' }, spec),
    stock: (key, spec) => define(key, { kind: 'stock', owned: spec.owned }, spec),
    artwork: (key, spec) => define<Artwork | null>(key, { kind: 'artwork' }, { ...spec, default: null }),
    picture: (key, spec) =>
      define<Artwork | null>(key, { kind: 'artwork', markedOnly: true }, { ...spec, default: null }),
    font: (key, spec) => define<FontFile | null>(key, { kind: 'font' }, { ...spec, default: null }),
  };
}
