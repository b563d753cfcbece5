import { wrap } from 'comlink';
import { useEffect } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import { create } from 'zustand';
import { messageOf } from '../../../cad/base/input-error.ts';
import type { Design } from '../../../cad/model/design/design.ts';
import type { Evaluation } from '../../../cad/project/evaluation.ts';
import type { Part } from '../../../cad/model/design/part.ts';
import { appearanceOf, type Appearance } from '../../../cad/model/solids/appearance.ts';
import type { Box3 } from '../../../cad/model/solids/box.ts';
import { thicknessOf } from '../../../cad/model/solids/solid.ts';
import type { PartBuffers, Triangles } from './buffers.ts';
import type { Mesher } from './mesher.worker.ts';

export interface Shape {
  readonly part: Part;
  readonly thickness: number;
  readonly appearance: Appearance;
  readonly box: Box3;
  readonly geometries: Readonly<Record<'body' | 'marks' | 'scores' | 'edges', BufferGeometry>>;
}

/** A design with a shape for each part. It is swapped in whole, so the picture never mixes two designs. */
export interface Model {
  readonly kit: string;
  readonly design: Pick<Design, 'instances' | 'overlays' | 'steps'>;
  /** The instances from this one on are already in place, and are drawn pale. */
  readonly paleFrom?: number;
  readonly shapes: ReadonlyMap<string, Shape>;
}

interface Models {
  readonly model?: Model;
  /** The evaluation that the model shows. */
  readonly source?: Evaluation;
  readonly failure?: string | undefined;
  /** The share of a new kit's parts that have their shapes. */
  readonly progress?: number;
}

const useModels = create<Models>()(() => ({}));

let mesher: Mesher | undefined;
let waiting: Evaluation | undefined;
let building = false;

function startMesher(): Mesher {
  const worker = new Worker(new URL('./mesher.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Mesher>(worker);
  let fail: ((error: Error) => void) | undefined;
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    worker.terminate();
    mesher = undefined;
    fail?.(new Error(event.message || 'Its code could not be loaded.'));
  });
  return (...request) =>
    new Promise((resolve, reject) => {
      fail = reject;
      remote(...request).then(resolve, reject);
    });
}

function geometryOf(arrays: Partial<Triangles>): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, array] of Object.entries(arrays)) geometry.setAttribute(name, new BufferAttribute(array, 3));
  // Left to the first frame, this would be done for every part in one long task.
  geometry.computeBoundingSphere();
  return geometry;
}

function geometriesOf({ body, marks, scores, edges }: PartBuffers): Shape['geometries'] {
  return {
    body: geometryOf(body),
    marks: geometryOf(marks),
    scores: geometryOf({ position: scores }),
    edges: geometryOf({ position: edges }),
  };
}

/** One part to a message, so that no copy is a long task. A part that an edit left alone keeps its shape. */
async function modelOf({ kit, design, materials }: Evaluation, before: Model | undefined): Promise<Model> {
  const shapes = new Map<string, Shape>();
  for (const part of design.parts) {
    const [thickness, appearance] = [thicknessOf(part, materials), appearanceOf(part, materials)];
    const old = before?.shapes.get(part.name);
    if (
      old?.part === part &&
      old.thickness === thickness &&
      JSON.stringify(old.appearance) === JSON.stringify(appearance)
    ) {
      shapes.set(part.name, old);
      continue;
    }
    if (before?.kit !== kit.id) useModels.setState({ progress: shapes.size / design.parts.length });
    mesher ??= startMesher();
    const buffers = await mesher(part, thickness, appearance);
    shapes.set(part.name, { part, thickness, appearance, box: buffers.box, geometries: geometriesOf(buffers) });
  }
  const { instances, overlays, steps } = design;
  const sameShapes =
    before?.shapes.size === shapes.size && [...shapes].every(([name, shape]) => before.shapes.get(name) === shape);
  // An edit that changes nothing to be seen, as of a price, draws nothing.
  const shown = before?.design;
  if (sameShapes && shown?.instances === instances && shown.overlays === overlays && shown.steps === steps)
    return before;
  return { kit: kit.id, design: { instances, overlays, steps }, shapes };
}

/** Edits that arrive while one model is being built are skipped, but for the last. */
async function buildWaiting(): Promise<void> {
  building = true;
  while (waiting) {
    const evaluation = waiting;
    waiting = undefined;
    try {
      const model = await modelOf(evaluation, useModels.getState().model);
      useModels.setState({ model, source: evaluation, failure: undefined });
    } catch (error) {
      useModels.setState({ failure: messageOf(error) });
    }
  }
  building = false;
}

function request(evaluation: Evaluation): void {
  waiting = evaluation;
  if (!building) void buildWaiting();
}

/** The newest model that is ready, which may be an edit or two behind. */
export function useModel(evaluation: Evaluation): Models {
  useEffect(() => request(evaluation), [evaluation]);
  return useModels();
}
