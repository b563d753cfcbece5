import type { JointSample } from './joint-sample.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { Changes, Param, ParamInfo, Values } from '../../base/params/types.ts';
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

export interface RuleSection {
  readonly heading: string;
  readonly points: readonly string[];
  /** It is written from the kit's values, so it stays out of the text that users edit, and is printed after theirs. */
  readonly automatic?: boolean;
}

/** What is said of a kit whatever its parameters. */
export interface KitInfo {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Who designed the game. */
  readonly credit: string;
  readonly rules: readonly RuleSection[];
  readonly presets: readonly Preset[];
  /** The keys of the few parameters that matter most, which every list shows first. */
  readonly main?: readonly string[];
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
  /** For a kit whose rules, or whose game's name, depend on its parameters. */
  rulesFor?(values: Values): Pick<KitInfo, 'rules' | 'credit'> & Partial<Pick<KitInfo, 'name' | 'summary'>>;
  /** A change that makes the named part fit the room, where the kit knows one. */
  shrinkToFit?(values: Values, part: string, room: Size): Fix | undefined;
}

export function infoOf({ id, name, summary, credit, rules, presets, main, originalOrder, comparison }: Kit): KitInfo {
  return {
    id,
    name,
    summary,
    credit,
    rules,
    presets,
    ...(main && { main }),
    ...(originalOrder && { originalOrder }),
    ...(comparison && { comparison }),
  };
}

const MAIN_HEADING = 'Main settings';

/** The same parameters, with the kit's main ones first, under a heading of their own. */
export function mainFirst<T extends ParamInfo>(params: readonly T[], { main = [] }: Pick<KitInfo, 'main'>): T[] {
  const first = main.flatMap((key) => params.filter((param) => param.key === key));
  return [
    ...first.map((param) => ({ ...param, group: MAIN_HEADING, advanced: false })),
    ...params.filter((param) => !first.includes(param)),
  ];
}
