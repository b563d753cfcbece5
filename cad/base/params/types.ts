import type { Polyline, Region, Ring, Size } from '../geometry/types.ts';
import type { Quantity } from '../units/units.ts';

/** A sheet that can be bought, or an offcut that is owned. */
export interface StockSize extends Size {
  /** For one sheet. Without it, the sheet is priced by its area. */
  readonly price?: number;
  /** It is sold only in packs of so many. `price` is still that of one sheet. */
  readonly pack?: number;
  /** How many there are. Without it, as many as are needed. */
  readonly count?: number;
  /** Of an offcut that is no rectangle: what is left of a sheet of this size, from its bottom left. */
  readonly outline?: Ring;
}

/** An imported silhouette, one unit tall, centred on x = 0 and standing on y = 0. */
export interface Artwork extends Region {
  readonly fileName: string;
  /** The detail inside a piece. */
  readonly engraved?: readonly Region[];
  readonly scored?: readonly Polyline[];
  /** Of a picture that is only marked: the areas to engrave. Its outline is then the box around them. */
  readonly ink?: readonly Region[];
  /** What the import changed or left out. */
  readonly notes?: readonly ArtworkNote[];
}

export interface ArtworkNote {
  readonly severity: 'note' | 'warning';
  readonly message: string;
  readonly remedy: string;
}

/** A user's font, kept whole so that any text typed later can be set in it. */
export interface FontFile {
  readonly fileName: string;
  /** The file's bytes, deflated, in base 64. */
  readonly packed: string;
}

/** A table as the user wrote it. Columns that the kit does not know are kept. */
export interface StoredTable {
  /** The file that it came from, if any. */
  readonly fileName: string;
  readonly headings: readonly string[];
  /** The spreadsheet's number for the first of `rows`. */
  readonly firstRow: number;
  readonly rows: readonly (readonly string[])[];
  /** Each once, by the name that cells give it. It has `ink` to engrave, and an outline to cut. */
  readonly pictures: readonly Artwork[];
}

export interface TableColumn {
  readonly key: string;
  readonly heading: string;
  /** Other headings that mean the same. */
  readonly aliases?: readonly string[];
  readonly help?: string;
  readonly required?: boolean;
  /** The heading of lengths may name their unit. Pictures are named by their files. */
  readonly holds?: 'lengths' | 'pictures' | 'material';
  /** Offered as a cell is typed. */
  readonly suggestions?: readonly (string | Option)[];
}

export interface TableControl {
  readonly kind: 'table';
  readonly columns: readonly TableColumn[];
  readonly maxRows: number;
}

/** `null` is no artwork or font; for a parameter that follows others it is "automatic". */
export type Value = number | string | boolean | readonly StockSize[] | Artwork | FontFile | StoredTable | null;

/** Values by parameter key. */
export type Changes = Readonly<Record<string, Value>>;

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly colour?: string;
}

/** What a parameter holds and its limits. Numbers are in their quantity's base unit. */
export type Control =
  | {
      readonly kind: 'number';
      readonly quantity: Quantity;
      readonly min: number;
      readonly max: number;
      /** Shown in this unit, whatever the user's choice of mm or inches. */
      readonly displayUnit?: string;
    }
  | { readonly kind: 'choice'; readonly options: readonly Option[] }
  | { readonly kind: 'toggle' }
  | { readonly kind: 'text'; readonly maxLength: number; readonly multiline: boolean }
  | { readonly kind: 'colour' }
  | { readonly kind: 'stock'; readonly owned: boolean }
  /** `markedOnly` is a picture to engrave, which need not be one piece. */
  | { readonly kind: 'artwork'; readonly markedOnly?: boolean }
  | { readonly kind: 'font' }
  | TableControl;

export interface ParamInfo {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly group: string;
  /** Whether the default is a value that the game's designers gave, or our choice. */
  readonly source: 'given' | 'ours';
  readonly advanced: boolean;
  readonly control: Control;
}

/** A default that is worked out from other parameters until the user sets a value. */
export interface Rule<T> {
  /** Completes "Follows ...": "the grid's pitch". */
  readonly follows: string;
  value(values: Values): T;
}

/** The one record from which a parameter's type, validation, form control, `--set` key and docs follow. */
export interface Param<T extends Value = Value> extends ParamInfo {
  readonly default: T | Rule<T>;
  /** A record that a kit's views keep, such as a calibration. It is saved and can be set, but no form shows it. */
  readonly state?: boolean;
  /** False while the parameter has no effect, which hides it. */
  applies?(values: Values): boolean;
}

export interface Values {
  get<T extends Value>(param: Param<T>): T;
  /** Whether the project holds a value for it, rather than leaving it to its rule or default. */
  isSet(param: Param): boolean;
  /** The same values with some changed. */
  with(changes: Changes): Values;
  /** All that is set, to send to another thread. */
  readonly stored: Changes;
  /** An answer from what is stored. Reused work then depends on that answer alone, and not on every value. */
  inspect<T>(question: (stored: Changes) => T): T;
}

/** A parameter with its present value, as plain data for a form. */
export interface Field extends ParamInfo {
  readonly value: Value;
  /** What a reset stores: `null` for a parameter that follows others. */
  readonly resetTo: Value;
  readonly changed: boolean;
  /** What it follows when it is not set. */
  readonly follows?: string;
  /** False while it has no effect, as for a material that no part uses. */
  readonly applies: boolean;
}
