import { markFault, partFinding, shapeFault } from '../checks/part.ts';
import { reusing } from '../../base/reuse.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import type { Finding } from '../../model/design/finding.ts';
import { familyOf, type FlatPart } from '../../model/design/part.ts';
import type { ParamInfo } from '../../base/params/types.ts';
import { mm, phrase, type Phrase } from '../../base/units/phrase.ts';
import { cutShapeOf } from './cut-shape.ts';
import { widerKerf } from './turned-shape.ts';
import type { CutShape } from './types.ts';

export interface Cutting {
  readonly part: FlatPart;
  readonly shape: CutShape;
}

function isCut(result: CutShape | Phrase): result is CutShape {
  return typeof result === 'object' && 'outline' in result;
}

// Many parts differ only in their marks, so these go by the shape alone.
const faultOfShape = reusing(shapeFault, ({ outline }) => `${outline.length} ${outline[0]?.join()}`);
const cutOfShape = reusing(cutShapeOf, ({ outline }, kerf) => `${outline.length} ${outline[0]?.join()} ${kerf}`);

const cutOrFault = reusing(
  (part: FlatPart, kerf: number): CutShape | Phrase => {
    const shape = { outline: part.outline, holes: part.holes };
    const cut =
      faultOfShape(shape) ?? cutOfShape(shape, kerf) ?? phrase`has a hole narrower than the kerf of ${mm(kerf)}`;
    return isCut(cut) ? (markFault(part) ?? cut) : cut;
  },
  // A part that is drawn as before is the same object, so no other need be compared with it.
  (part) => part,
);

/** Checks each part and applies its kerf. One that cannot be cut gives a finding instead. */
export function prepareCuttings(
  parts: readonly FlatPart[],
  materials: ReadonlyMap<string, ShopMaterial>,
  params: readonly ParamInfo[],
): { cuttings: Cutting[]; faults: Finding[] } {
  const cuttings: Cutting[] = [];
  const faults = new Map<string, Finding>();
  for (const part of parts) {
    const result = cutOrFault(part, widerKerf(materials.get(part.material)!));
    // Fifty like parts with one fault are one finding.
    const key = `${familyOf(part.name)} ${part.parameters[0]}`;
    if (isCut(result)) cuttings.push({ part, shape: result });
    else if (!faults.has(key)) faults.set(key, partFinding(part, result, params));
  }
  return { cuttings, faults: [...faults.values()] };
}
