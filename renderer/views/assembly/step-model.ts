import { MathUtils } from 'three';
import { MOST_LABELS, sceneOf, type StepScene } from '../../../exports/guide/step-scene.ts';
import type { Vector } from '../../../cad/base/geometry/types.ts';
import type { AssemblyStep, Design } from '../../../cad/model/design/design.ts';
import { partLetter } from '../../../cad/model/design/part-names.ts';
import { finishedPieces, type Instance } from '../../../cad/model/design/part.ts';
import { boxOfPoints } from '../../../cad/model/solids/box.ts';
import type { Arrangement } from './arrangement.ts';
import type { Model } from './models.ts';
import type { StepLabel } from './StepLabels.tsx';

export interface StepModel extends Pick<StepScene, 'repeats' | 'listed'> {
  readonly model: Model;
}

/** In mm: so much is shown on every side of a small step, to see where it goes. */
const SURROUNDINGS = 45;

/** The pieces that the guide draws for a step. One that adds none shows what it builds on, or else the whole game. */
export function modelOfStep(model: Model, step: AssemblyStep): StepModel {
  const boxes = new Map([...model.shapes].map(([name, { box }]) => [name, box]));
  const { added, earlier, repeats, listed } = sceneOf(step, model.design, boxes);
  const inPlace = (instance: Instance): Instance => ({ ...instance, explode: [0, 0, 0] });
  if (added.length === 0) {
    const instances = (earlier.length > 0 ? earlier : finishedPieces(model.design.instances)).map(inPlace);
    return { model: { ...model, design: { ...model.design, instances } }, repeats: 1, listed };
  }
  const design = { ...model.design, instances: [...added, ...earlier.map(inPlace)], overlays: [] };
  return { model: { ...model, design, paleFrom: added.length }, repeats, listed };
}

/** What the camera must hold: a step's own pieces and the place that they go to, or else everything. */
export function cornersToFrame({ paleFrom }: Model, { corners }: Arrangement): Arrangement['corners'] {
  if (paleFrom === undefined || paleFrom === corners.length) return corners;
  const own = corners.slice(0, paleFrom);
  const { min, max } = boxOfPoints(own.flat());
  const near = (point: Vector): Vector => {
    const [x, y, z] = point.map((mm, axis) =>
      MathUtils.clamp(mm, min[axis]! - SURROUNDINGS, max[axis]! + SURROUNDINGS),
    );
    return [x!, y!, z!];
  };
  return [...own, ...corners.slice(paleFrom).map((piece) => piece.map(near))];
}

/** A letter on one piece of each of a step's parts. Where there are too many, only the selected part has one. */
export function labelsOfStep(model: Model, { corners }: Arrangement, design: Design, selected?: string): StepLabel[] {
  const parts = model.design.instances.slice(0, model.paleFrom ?? 0).map(({ part }) => part);
  const kinds = [...new Set(parts)];
  return kinds
    .filter((part) => kinds.length <= MOST_LABELS || part === selected)
    .map((part) => ({ part, letter: partLetter(design, part), corners: corners[parts.lastIndexOf(part)]! }));
}
