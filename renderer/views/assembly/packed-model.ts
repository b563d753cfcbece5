import { finishedPieces } from '../../../cad/model/design/part.ts';
import { packedPieces } from '../../../cad/model/design/packing.ts';
import type { Model } from './models.ts';

export const SETTINGS = [
  { id: 'table', label: 'On the table' },
  { id: 'packed', label: 'Packed' },
] as const;

export type Setting = (typeof SETTINGS)[number]['id'];

export function tableModel(model: Model): Model {
  const instances = finishedPieces(model.design.instances);
  return instances === model.design.instances ? model : { ...model, design: { ...model.design, instances } };
}

/** The game in its box. Exploding it lifts off the lid, and whatever lies over the compartments. */
export function packedModel(model: Model): Model {
  return { ...model, design: { ...model.design, instances: packedPieces(model.design.instances), overlays: [] } };
}
