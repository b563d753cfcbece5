import type { JointSample } from './joint-sample.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { Changes, Param, Values } from '../../base/params/types.ts';
import type { Design } from './design.ts';
import type { Fix } from './finding.ts';
import type { Making } from './making.ts';
import type { Migration } from './migration.ts';

export interface Preset {
  readonly id: string;
  readonly label: string;
  readonly description: string;
  readonly changes: Changes;
}

/** What is said of a kit whatever its parameters. */
export interface KitInfo {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Who designed the game. */
  readonly credit: string;
  readonly rules: readonly { readonly heading: string; readonly points: readonly string[] }[];
  readonly presets: readonly Preset[];
  /** What the game's designers bought, shown beside the cost. */
  readonly originalOrder?: {
    readonly year: number;
    readonly price: number;
    readonly sheets: readonly (Size & { readonly material: string; readonly count: number })[];
  };
  /** A choice whose options are tabled by cost, laser time and mass, and the family of parts that is weighed. */
  readonly comparison?: { readonly parameter: string; readonly family: string };
}

export interface Kit extends KitInfo {
  /** The kit's own. Those of materials, fit, machine, layout and cost are added to every kit. */
  readonly params: readonly Param[];
  /** Where the kit's defaults for those shared parameters differ, as its stock sizes may. */
  readonly defaults?: Changes;
  /** By name, oldest first. A project file lists those that it has had, and is given the rest as it is opened. */
  readonly migrations?: Readonly<Record<string, Migration>>;
  readonly making?: Making;
  /** Never throws for values within their limits: what cannot be made comes back as a finding. */
  build(values: Values): Design;
  /** The joints that the fit test tries, in the materials that the kit makes them of. */
  joints(values: Values): readonly JointSample[];
  /** For a kit whose rules depend on its parameters. */
  rulesFor?(values: Values): Pick<KitInfo, 'rules' | 'credit'>;
  /** A change that makes the named part fit the room, where the kit knows one. */
  shrinkToFit?(values: Values, part: string, room: Size): Fix | undefined;
}

export function infoOf({ id, name, summary, credit, rules, presets, originalOrder, comparison }: Kit): KitInfo {
  return {
    id,
    name,
    summary,
    credit,
    rules,
    presets,
    ...(originalOrder && { originalOrder }),
    ...(comparison && { comparison }),
  };
}
