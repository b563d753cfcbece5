import { NO_BUILD, unticked, type Build, type RecordedSheet } from '../shop/record/types.ts';
import type { SavedLayout } from '../shop/stock/types.ts';
import type { Changes } from '../base/params/types.ts';
import type { Finding } from '../model/design/finding.ts';
import type { Kit } from '../model/design/kit.ts';
import type { LengthUnit } from '../base/units/units.ts';
import type { CustomerOrder } from '../shop/orders/types.ts';

/** A symbol, so that a copy of a project keeps its kit, while JSON and messages between threads stay plain data. */
export const KIT = Symbol('kit');

export interface Project {
  readonly kit: string;
  /** How lengths are shown. They are always stored in mm. */
  readonly units: LengthUnit;
  /** A key that is absent has its default. */
  readonly values: Changes;
  readonly layouts: readonly SavedLayout[];
  /** Layouts on fewer sheets, which were found unasked. They can be found again, so they are not saved. */
  readonly found?: readonly SavedLayout[];
  /** Present once anything has been exported or ticked off. */
  readonly build?: Build;
  /** With these, the job makes every order together, each with its own changes to `values`. */
  readonly orders?: readonly CustomerOrder[];
  /** What opening it changed, since an earlier version saved it. These are shown with its findings, and not saved. */
  readonly notices?: readonly Finding[];
  /** The kit itself. Read it with `kitOf`. */
  readonly [KIT]?: Kit;
}

export const PROJECT_EXTENSION = '.siege.json';
/** As plain data, for a thread that does not hold the kits. */
export function blankProject(kit: string): Project {
  return { kit, units: 'mm', values: {}, layouts: [] };
}

export function projectFor(kit: Kit): Project {
  return withKits(blankProject(kit.id), [kit]);
}

export function isProject(value: unknown): value is Project {
  return typeof value === 'object' && value !== null && 'kit' in value && 'values' in value;
}

/** If its kit is one of these, the project and all that are made from it use that one. */
export function withKits(project: Project, kits: readonly Kit[]): Project {
  const kit = kits.find(({ id }) => id === project.kit);
  return kit ? { ...project, [KIT]: kit } : project;
}

export function withOrders(before: Project, orders: readonly CustomerOrder[]): Project {
  const { orders: _, ...project } = before;
  return orders.length > 0 ? { ...project, orders } : project;
}

export function withChanges(project: Project, changes: Changes): Project {
  return { ...project, values: { ...project.values, ...changes } };
}

export function hasCutSheets({ build }: Project): boolean {
  return build?.sheets.some(({ cut }) => cut) ?? false;
}

export function withSheets(project: Project, sheets: readonly RecordedSheet[]): Project {
  return {
    ...project,
    build: { ...(project.build ?? NO_BUILD), sheets: sheets.toSorted((a, b) => a.number - b.number) },
  };
}

/** Takes over the record of an export that was made from another copy of the project. It ticks nothing off. */
export function withExported(project: Project, exported: readonly RecordedSheet[]): Project {
  const cut = project.build?.sheets.filter((sheet) => sheet.cut) ?? [];
  const others = exported.filter(({ number }) => !cut.some((sheet) => sheet.number === number));
  return withSheets(project, [...cut, ...others.map(unticked)]);
}
