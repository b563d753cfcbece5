import type { Changes } from '../../base/params/types.ts';

export const TOOLS = [
  { id: 'lathe', label: 'A metal lathe, or a friend with one' },
  { id: 'printer', label: 'A 3D printer' },
] as const;

export type Tool = (typeof TOOLS)[number]['id'];

/** Another way to make something, taken when every condition that it gives holds. Parameters are named by key. */
export interface Alternative {
  /** Values that the design has. */
  readonly from: Changes;
  /** A tool that the workshop has, and one that it lacks. */
  readonly has?: Tool;
  readonly lacks?: Tool;
  /** The sheet that this parameter chooses is at least, or under, so many mm thick. */
  readonly sheet?: { readonly key: string; readonly atLeast?: number; readonly under?: number };
  /** Two parameters that have come to the same value. */
  readonly alike?: readonly [string, string];
  readonly to: Changes;
  /** Tells the user what was changed, and why. */
  readonly says: string;
}

/** How a kit suits itself to a workshop. Each part is also cut from the nearest sheet that the workshop has. */
export interface Making {
  readonly alternatives?: readonly Alternative[];
  /** Keys of choices among the colours of acrylic, which must differ. Each takes a colour that can be cut there. */
  readonly teamColours?: readonly string[];
}
