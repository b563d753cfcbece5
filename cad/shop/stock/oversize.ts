import { boundsOf } from '../../base/geometry/measure.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { fieldOf } from '../../base/params/values.ts';
import type { Kit } from '../../model/design/kit.ts';
import { choosesMaterial } from '../../model/materials/material.ts';
import type { Part } from '../../model/design/part.ts';

/** Each trial builds the whole kit. */
const MOST_TRIALS = 10;

export interface Cause {
  readonly param: Param;
  /** The part's size with that parameter back at its default, where the user's own value made it larger. */
  readonly sizeWithout?: Size;
}

function sizeOf(part: Part | undefined): Size | undefined {
  return part?.kind === 'flat' ? boundsOf(part.outline) : undefined;
}

const bulkOf = ({ width, height }: Size): number => width + height;

/** Of the parameters that the user has changed, the one that adds most to a part's size. Or else its first that is no material. */
export function causeOfSize(kit: Kit, values: Values, part: Part): Cause | undefined {
  const own = part.parameters.flatMap((key) => kit.params.filter((param) => param.key === key));
  const suspects = [...new Set([...own, ...kit.params])].filter((param) => {
    const { changed, applies, control } = fieldOf(param, values);
    // A choice between constructions explains why the part exists, not why it is large.
    return changed && applies && control.kind === 'number' && control.quantity !== 'price';
  });
  const size = sizeOf(part);
  const first = own.find(({ control }) => !choosesMaterial(control));
  let cause: Cause | undefined = first && { param: first };
  let least = size ? bulkOf(size) - 1 : 0;
  for (const param of suspects.slice(0, MOST_TRIALS)) {
    const { parts } = kit.build(values.with({ [param.key]: null }));
    const sizeWithout = sizeOf(parts.find(({ name }) => name === part.name));
    if (!sizeWithout || bulkOf(sizeWithout) >= least) continue;
    cause = { param, sizeWithout };
    least = bulkOf(sizeWithout);
  }
  return cause;
}
