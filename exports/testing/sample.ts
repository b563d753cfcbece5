import { evaluate } from '../../cad/project/evaluate.ts';
import { circle, rectangle, regionOf } from '../../cad/base/geometry/shapes.ts';
import { lying } from '../../cad/base/geometry/pose.ts';
import { cutShapeOf } from '../../cad/shop/kerf/cut-shape.ts';
import { engrave, score } from '../../cad/model/design/build.ts';
import { combineDesigns, countPieces, type Design } from '../../cad/model/design/design.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { withChanges } from '../../cad/project/project.ts';
import { newProject } from '../../cad/kits/index.ts';
import { flatSample } from '../../cad/model/solids/testing/samples.ts';
import type { ExportFile } from '../types.ts';

export const SAMPLE_SHEET = { width: 400, height: 200 };
const SAMPLE_ROTATIONS = [0, 90, 180, 270, 33.3];

/** Lopsided, so that a mirror image shows: a 10 mm peg, a 10 mm hole, a round hole, touching scores and a ring. */
export const SAMPLE_PART = flatSample(
  'sample',
  [
    [0, 0],
    [5, 0],
    [5, -6],
    [15, -6],
    [15, 0],
    [40, 0],
    [40, 20],
    [0, 30],
  ],
  {
    material: 'mdf-quarter',
    holes: [rectangle(3, 5, 10, 10), circle(3, [32, 8])],
    marks: [
      score([
        [
          [16, 4],
          [24, 4],
        ],
        [
          [24, 4],
          [24, 9],
          [20, 9],
        ],
        [
          [16, 4],
          [16, 9],
        ],
      ]),
      engrave([regionOf(rectangle(17, 13, 8, 8), [rectangle(19, 15, 4, 4)])]),
    ],
  },
);

/** The sample part at five rotations on one sheet, in place of a kit's own design. */
export function sampleEvaluation(changes: Changes = {}, extras: Partial<Design> = {}): Evaluation {
  const real = evaluate(withChanges(newProject(), { 'materials.mdf-quarter.kerf': 0.2, ...changes }));
  const placements = SAMPLE_ROTATIONS.map((rotationDeg, at) => ({
    part: 'sample',
    rotationDeg,
    x: 30 + 78 * at,
    y: 60 + 15 * at,
  }));
  const instances = placements.map(({ x, y }) => ({
    part: 'sample',
    pose: lying([x, y, 0]),
    explode: [0, 0, 0] as const,
  }));
  const design = combineDesigns({ parts: [SAMPLE_PART], instances }, extras);
  const stock = { ...SAMPLE_SHEET, material: 'mdf-quarter' };
  return {
    ...real,
    design,
    quantities: countPieces(design),
    cutShapes: new Map([['sample', cutShapeOf(SAMPLE_PART, real.materials.get('mdf-quarter')!.kerf)!]]),
    layout: {
      purchases: [{ ...stock, price: 2, owned: false }],
      sheets: [{ ...stock, purchase: 0, placements }],
      unplaced: [],
    },
    findings: design.findings,
    canExport: true,
  };
}

export function bytesOf(files: readonly ExportFile[], path: string | undefined): Uint8Array {
  return files.find((file) => file.path === path)!.bytes;
}
