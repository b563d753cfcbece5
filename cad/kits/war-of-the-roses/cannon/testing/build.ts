import type { Changes, Values } from '../../../../base/params/types.ts';
import { valuesOf } from '../../../../base/params/values.ts';
import type { Battlefield } from '../drive/setup.ts';
import type { Design } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { materialOf, type Material } from '../../../../model/materials/material.ts';
import { rose } from '../../figures/art/rose.ts';
import { testSetup } from '../drive/testing/setup.ts';
import { carriageSizeOf } from '../carriage-size.ts';
import { carriageModelOf } from '../carriage/model.ts';
import { buildCannons } from '../index.ts';
import { cannonModelOf, type CannonModel } from '../turned/model.ts';

export const FIELD: Battlefield = testSetup().field;

export interface Built {
  readonly values: Values;
  readonly model: CannonModel;
  readonly design: Design;
  readonly materials: ReadonlyMap<string, Material>;
  readonly flatParts: readonly FlatPart[];
  readonly flat: (name: string) => FlatPart;
}

export function build(changes: Changes = {}, field: Battlefield = FIELD): Built {
  const values = valuesOf(changes);
  const design = buildCannons(values, field, rose);
  const flatParts = design.parts.filter((part) => part.kind === 'flat');
  return {
    values,
    design,
    flatParts,
    model: cannonModelOf(values, carriageModelOf(values, carriageSizeOf(values))),
    materials: new Map(flatParts.map(({ material }) => [material, materialOf(values, material)])),
    flat: (name) => flatParts.find((part) => part.name === name)!,
  };
}
