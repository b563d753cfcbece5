// What the window asks about a project and a workshop, as plain data.
import type { Changes, Field } from '../../base/params/types.ts';
import { isOwnMaterial } from '../../model/materials/own.ts';
import { evaluate } from '../../project/evaluate.ts';
import { fieldsOf } from '../../project/fields.ts';
import { kitOf } from '../../project/kit.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { projectFor, withChanges, type Project } from '../../project/project.ts';
import { formatTotal } from '../../shop/cost/totals.ts';
import { makeAllFrom, type Adaptation } from './adapt.ts';
import { withTestedFits, withWorkshop } from './copy.ts';
import { differences, type Difference } from './differences.ts';
import { changesBetween, only, ownerOf } from './keys.ts';
import { adaptToLaser, followChoice, remakeFor, withPreset } from './remake.ts';
import type { Workshop } from './workshop.ts';

export interface Revision {
  readonly changes: Changes;
  /** What was changed in the design and why, as sentences. */
  readonly decisions: readonly string[];
}

/** What a project comes to in a workshop. */
export interface Plan extends Revision {
  readonly differences: readonly Difference[];
  /** Why it cannot be made, if it cannot. */
  readonly errors: readonly string[];
  readonly sheets: readonly { readonly name: string; readonly count: number }[];
  readonly cost: string;
  readonly laserSeconds: number;
}

function revision(before: Project, { project, decisions }: Adaptation): Revision {
  return { changes: changesBetween(before.values, project.values), decisions };
}

export const workshopPlans = {
  planFor(project: Project, workshop: Workshop): Plan {
    const remade = remakeFor(project, workshop);
    const { findings, materials, layout, cost, time } = evaluate(remade.project);
    return {
      ...revision(project, remade),
      differences: differences(project, remade.project, [...materials.keys()]),
      errors: findings.filter(({ severity }) => severity === 'error').map(({ message }) => message),
      sheets: [...materials.values()].map(({ id, name }) => ({
        name,
        count: layout.purchases.filter(({ material }) => material === id).length,
      })),
      cost: formatTotal(cost),
      laserSeconds: time.total,
    };
  },

  planAllFrom: (project: Project, material: string): Revision => revision(project, makeAllFrom(project, material)),

  planPreset: (project: Project, id: string, workshop: Workshop): Revision =>
    revision(project, withPreset(project, id, workshop)),

  planChoice: (project: Project, undo: Changes, workshop: Workshop): Revision =>
    revision(project, { project: followChoice(project, undo, workshop), decisions: [] }),

  /** For a project that has just moved to another laser. */
  planLaser: (project: Project, workshop: Workshop): Revision =>
    revision(project, adaptToLaser(withTestedFits(project, workshop), workshop)),

  copyWorkshop: (project: Project, workshop: Workshop): Changes =>
    changesBetween(project.values, withWorkshop(project, workshop).values),

  /** How the project's copy differs from the workshop. */
  compareWithWorkshop: (project: Project, workshop: Workshop, used: readonly string[]): Difference[] =>
    differences(project, withWorkshop(project, workshop), used),

  /** The workshop's own values as a form, with the prices of this project's hardware. */
  workshopFields(project: Project, workshop: Workshop, laser: string, materials: readonly string[]): Field[] {
    const design = only(project.values, (key) => ownerOf(key) === 'design' && typeof project.values[key] !== 'object');
    const choices = only(design, (key) => typeof design[key] !== 'string' || !isOwnMaterial(design[key]));
    const copy = withChanges(withWorkshop(projectFor(kitOf(project)), workshop, laser), choices);
    const fields = fieldsOf(paramsOf(copy), projectValues(copy), new Map(materials.map((id) => [id, true])));
    return fields.filter(({ key }) => ownerOf(key) !== 'design');
  },
};
