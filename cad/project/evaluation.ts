import { sum } from 'd3-array';
import { InputError } from '../base/input-error.ts';
import type { Cost } from '../shop/cost/types.ts';
import type { Job } from '../model/design/job.ts';
import type { LaserTime } from '../shop/laser-time/types.ts';
import type { ChangedPart } from '../shop/record/types.ts';
import type { Layout, NestJob } from '../shop/stock/types.ts';
import type { CutShape } from '../shop/kerf/types.ts';
import type { Machine } from '../model/machines/machine.ts';
import type { ShopMaterial } from '../model/materials/shop-material.ts';
import type { Field } from '../base/params/types.ts';
import type { Project } from './project.ts';
import type { Design } from '../model/design/design.ts';
import type { Finding } from '../model/design/finding.ts';
import { isMade } from '../model/design/part.ts';
import type { KitInfo } from '../model/design/kit.ts';
import type { OrderContents } from '../shop/orders/types.ts';
import type { Quote } from '../shop/quote/quote.ts';

/** All that follows from a project, as plain data. The window, the cost and the files all come from one of these. */
export interface Evaluation {
  readonly project: Project;
  readonly job: Job;
  readonly kit: KitInfo;
  readonly fields: readonly Field[];
  readonly design: Design;
  /** Pieces to make of each part, spares and further kits included. */
  readonly quantities: ReadonlyMap<string, number>;
  /** The sheet materials in use, by id. */
  readonly materials: ReadonlyMap<string, ShopMaterial>;
  readonly machine: Machine;
  /** By the name of the flat part. */
  readonly cutShapes: ReadonlyMap<string, CutShape>;
  readonly nestJobs: readonly NestJob[];
  readonly layout: Layout;
  /** The materials that use a layout saved by the optimiser. */
  readonly optimised: readonly string[];
  /** Parts that were cut before an edit changed them. */
  readonly changed: readonly ChangedPart[];
  readonly time: LaserTime;
  readonly cost: Cost;
  /** Empty unless the project has a table of orders. */
  readonly orders: readonly OrderContents[];
  /** One for each order, or one for the project. Empty until something is added to the cost. */
  readonly quotes: readonly Quote[];
  /** The design's, the checks' and the layout's, errors first. */
  readonly findings: readonly Finding[];
  readonly canExport: boolean;
}

export function refuseUnmakeable({ canExport, findings }: Evaluation): void {
  if (canExport) return;
  const errors = findings.filter(({ severity }) => severity === 'error');
  throw new InputError(
    ['The design cannot be made.', ...errors.map(({ message, remedy }) => `${message} ${remedy}`)].join(' '),
  );
}

export function piecesToMake({ design, quantities }: Pick<Evaluation, 'design' | 'quantities'>): number {
  return sum(design.parts.filter(isMade), ({ name }) => quantities.get(name) ?? 0);
}
