import type { Ring, Size } from '../../base/geometry/types.ts';

/**
 * A part's name or the first words of one, such as a family; or its label or letter in the guide.
 * Without a count, as many as the kit has.
 */
export interface PartChoice {
  readonly part: string;
  readonly count?: number;
}

/** One from a material's list names that material, and parts of any other go on their usual stock. */
export interface Offcut extends Size {
  readonly material?: string;
  readonly outline?: Ring;
}

/** One sheet of the kit, every piece where it was. `wall/3` is the third wall on it, and `wall` is all of them. */
export interface SheetJob {
  readonly kind: 'sheet';
  readonly number: number;
  readonly only?: readonly string[];
  /** The first of these pieces to be cut, and all that are cut after it. */
  readonly from?: readonly string[];
  /** One more pass of the cuts, with no marks. */
  readonly extraPass?: boolean;
}

/** What is to be cut. */
export type Job =
  | { readonly kind: 'kit' }
  | { readonly kind: 'fit-test' }
  | { readonly kind: 'recut'; readonly only: readonly PartChoice[]; readonly offcut?: Offcut }
  | SheetJob;
