import type { Changes } from '../../base/params/types.ts';

/** A project file as it was saved, before any of its values has been checked. */
export interface SavedProject {
  /** The version of the file's format. */
  readonly format: number;
  /** By key. `null` follows other values. A file that was written by hand may leave any out. */
  readonly values: Readonly<Record<string, unknown>>;
  /** What each `null` came to. */
  readonly automatic: Readonly<Record<string, unknown>>;
  /** The same, even if the file has been edited by hand since: for what was made from it before that edit. */
  readonly automaticWhenSaved: Readonly<Record<string, unknown>>;
}

export interface Upgrade {
  /** `null` hands a value to its rule, even where that now gives something else than when it was saved. */
  readonly set?: Changes;
  /** Keys that the kit no longer has. */
  readonly remove?: readonly string[];
  /** Told to the user on opening: which parts are not as they were saved, and what to do about it. */
  readonly notice?: { readonly message: string; readonly remedy: string };
}

/** Brings up to date a project that was saved before a change to its kit. */
export type Migration = (saved: SavedProject) => Upgrade | undefined;
