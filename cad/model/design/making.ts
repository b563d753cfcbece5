import { paramGroup } from '../../base/params/define.ts';
import type { Changes } from '../../base/params/types.ts';
import { isRecord } from '../../base/plain-data.ts';
import { readJsonRecord } from '../../base/text/json.ts';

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
  /** Keys of choices of material, one for each player. Each takes a colour of its own while the workshop has one. */
  readonly playerSheets?: readonly string[];
}

export const adaptedParam = paramGroup('Workshop').text('workshop.adapted', {
  label: 'Changed to suit the workshop',
  help: 'Tells those values from the user’s own choices, so that another preset or workshop can take them back.',
  default: '',
  maxLength: 100_000,
  state: true,
});

/** By key: what the design had, and what it was given. Neither has been checked. */
export interface Adapted {
  readonly from: Changes;
  readonly to: Changes;
  /** What those that the last change of laser changed had until then. */
  readonly beforeLaser?: Changes;
  /** The sheets and tools that the design was suited to. */
  readonly equipment?: Readonly<Record<string, unknown>>;
}

export function readAdapted(stored: unknown): Adapted {
  const { from, to, beforeLaser, equipment } = readJsonRecord(stored);
  if (!isRecord(from) || !isRecord(to)) return { from: {}, to: {} };
  return {
    from,
    to,
    ...(isRecord(beforeLaser) && { beforeLaser }),
    ...(isRecord(equipment) && { equipment }),
  } as Adapted;
}

export function writeAdapted(adapted: Adapted): string | null {
  return Object.keys(adapted.to).length > 0 || adapted.equipment ? JSON.stringify(adapted) : null;
}
