import { boundsOf } from '../../base/geometry/measure.ts';
import type { Values } from '../../base/params/types.ts';
import type { Finding } from '../../model/design/finding.ts';
import { materialKey } from '../../model/materials/material.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import { layoutParams } from '../../model/materials/spacing.ts';
import type { Cutting } from '../kerf/cuttings.ts';
import { asLoaded } from './shaped-offcut.ts';
import { chooseTiling } from './sharing.ts';
import type { NestItem, NestJob } from './types.ts';

/** No part goes into a hole narrower than this, in mm, besides the gaps. */
const LEAST_HOLE = 5;

/** The job, with what the layout's settings allow each of its parts. */
export function withLayoutRules(given: NestJob, cuttings: readonly Cutting[], values: Values): NestJob {
  const job = values.get(layoutParams.refine) ? { ...given, refines: true } : given;
  const [share, mirror, fillHoles] = [layoutParams.sharedCuts, layoutParams.mirror, layoutParams.fillHoles].map(
    (param) => values.get(param),
  );
  if (!share && !mirror && !fillHoles) return job;
  const byName = new Map(cuttings.map((cutting) => [cutting.part.name, cutting]));
  const items = job.items.map((item): NestItem => {
    const { part, shape } = byName.get(item.part)!;
    const holes = (fillHoles ? shape.holes : []).filter((hole) => {
      const { width, height } = boundsOf(hole);
      return Math.min(width, height) >= LEAST_HOLE + 2 * job.gap;
    });
    // A tab that must stay where it is needs waste to hold on to.
    const mayShare = share && (!shape.tabs || (job.refines && shape.tabs.mayMove));
    return {
      ...item,
      ...(mayShare && chooseTiling(item.outline, job) && { sharesCuts: true, ...(shape.tabs && { isTabbed: true }) }),
      ...(mirror && part.marks.length === 0 && !part.jigPasses && { mayMirror: true }),
      ...(holes.length > 0 && { holes }),
    };
  });
  return { ...job, items };
}

/** Says where an offcut cannot be used. */
export function layoutRuleFindings(jobs: readonly NestJob[], materials: ReadonlyMap<string, ShopMaterial>): Finding[] {
  const findings: Finding[] = [];
  for (const { material: id, stock, bed } of jobs) {
    const material = materials.get(id)!;
    if (stock.some(({ outline, ...size }) => outline && !asLoaded({ ...size, outline }, bed))) {
      findings.push({
        severity: 'warning',
        parameter: materialKey(material, 'offcuts'),
        message: `A shaped offcut of ${material.name} is larger than the laser’s bed, and is not used.`,
        remedy: 'Saw it to fit, and list the pieces instead.',
      });
    }
  }
  return findings;
}
