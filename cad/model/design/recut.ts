import { quoted } from '../../base/text/suggest.ts';
import { combineDesigns, countPieces, type Design } from './design.ts';
import type { PartChoice } from './job.ts';
import type { Finding } from './finding.ts';
import { keepingLetters, partsNamed, withLabelsWhole } from './part-names.ts';
import { familyOf } from './part.ts';

/** Narrows a design to chosen parts. A count on a family is the number of pieces in all, dealt among its parts in turn. */
export function recutOf(
  design: Design,
  only: readonly PartChoice[],
  inKit: ReadonlyMap<string, number> = countPieces(design),
): { design: Design; quantities: Map<string, number> } {
  const quantities = new Map<string, number>();
  const notes: Finding[] = [];
  for (const { part, count } of withLabelsWhole(design, only)) {
    const names = partsNamed(design, part);
    names.forEach((name, index) => {
      const share = count === undefined ? (inKit.get(name) ?? 0) : Math.ceil((count - index) / names.length);
      if (share > 0) quantities.set(name, (quantities.get(name) ?? 0) + share);
    });
    if (count !== undefined && names.length > 1) {
      notes.push({
        severity: 'warning',
        message: `${quoted(part)} names ${names.length} different parts, so the count of ${count} is shared among them in turn.`,
        remedy: `To choose, give a full name, such as ${names[0]}.`,
      });
    }
  }
  const families = new Set([...quantities.keys()].map(familyOf));
  const stillHolds = ({ part = '', family = '', severity }: Finding): boolean =>
    severity === 'error' || quantities.has(part) || families.has(family);
  const narrowed = combineDesigns({
    parts: keepingLetters(design, (part) => quantities.has(part.name)),
    instances: design.instances.filter((instance) => quantities.has(instance.part)),
    findings: [...design.findings.filter(stillHolds), ...notes],
  });
  return { design: narrowed, quantities };
}
