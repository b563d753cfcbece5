import { quoted } from '../../base/text/suggest.ts';
import type { Finding } from '../../model/design/finding.ts';
import { SUBSTANCES, type Substance } from '../../model/materials/catalogue.ts';
import type { Material } from '../../model/materials/material.ts';
import { describeHazard, hazardNamed, substancesNamed } from '../../model/materials/names.ts';
import { definitionOf, isOwnMaterial } from '../../model/materials/own.ts';

/** Their names overlap: birch may be plywood or solid, and poplar either. */
const WOODS: readonly Substance[] = ['plywood', 'basswood', 'hardwood'];

const kindName = (substance: Substance): string => SUBSTANCES.find(({ value }) => value === substance)!.label;

/** What the name of a user's own material gives away: that it must not be lasered, or is not of the kind that was chosen. */
export function nameFindings({ id, name, substance }: Pick<Material, 'id' | 'name' | 'substance'>): Finding[] {
  if (!isOwnMaterial(id)) return [];
  const definition = definitionOf(id);
  const hazard = hazardNamed(name);
  if (hazard) {
    const remedy = 'Choose wood, card or acrylic.';
    return [{ severity: 'error', parameter: definition.name.key, message: describeHazard(name, hazard), remedy }];
  }
  const named = substancesNamed(name);
  const [likeliest] = named;
  const agrees = (kind: Substance): boolean =>
    kind === substance || (WOODS.includes(kind) && WOODS.includes(substance));
  if (likeliest === undefined || named.some(agrees)) return [];
  const parameter = definition.substance.key;
  return [
    {
      severity: 'error',
      parameter,
      message: `${quoted(name)} is set up as ${kindName(substance)}, so it would get the wrong speeds, fits and checks.`,
      remedy: 'Change its kind, or its name.',
      fix: { label: `Make its kind ${kindName(likeliest)}`, changes: { [parameter]: likeliest } },
    },
  ];
}
