import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { LIMITS } from '../../base/limits.ts';
import type { Changes, Param, Values } from '../../base/params/types.ts';
import { valuesOf } from '../../base/params/values.ts';
import { isRecord } from '../../base/plain-data.ts';
import { reusing } from '../../base/reuse.ts';
import { tidy } from '../../base/units/units.ts';
import type { FlatPart } from '../../model/design/part.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { shopMaterialOf } from '../../model/materials/shop-material.ts';
import type { CutShape } from '../kerf/types.ts';
import type { Sheet, SheetContents } from '../stock/types.ts';
import { contentsOf, type PlacedDesign } from '../toolpaths/passes.ts';
import type { RecordedSheet, SheetPlan } from './types.ts';

type DrawnPart = Pick<FlatPart, 'name' | 'outline' | 'holes' | 'marks' | 'jigPasses' | 'revision'>;

/** All that a sheet's files are made from, besides its plan. */
export interface Drawing {
  readonly parts: readonly DrawnPart[];
  readonly shapes: readonly CutShape[];
  /** The values of the machine's and the material's parameters. */
  readonly settings: Changes;
}

const STEPS_PER_MM = 1e6;
/** Moves the tie in rounding to where no real length lies. */
const BIAS = 0.0137;

/** To a nanometre, with keys in order, so that the record is the same whichever JavaScript engine worked it out. */
function roundedData<T>(data: T): T {
  if (typeof data === 'number') return (Math.round(data * STEPS_PER_MM + BIAS) / STEPS_PER_MM + 0) as T;
  if (Array.isArray(data)) return data.map(roundedData) as T;
  if (!isRecord(data)) return data;
  const keys = Object.keys(data).filter((key) => data[key] !== undefined);
  return Object.fromEntries(keys.toSorted().map((key) => [key, roundedData(data[key])])) as T;
}

export function planOf({
  material,
  width,
  height,
  placements,
  whole,
  outline,
  sharingCuts,
  grain,
}: SheetPlan): SheetPlan {
  return roundedData({ material, width, height, placements, whole, outline, sharingCuts, grain });
}

const drawnParts = new WeakMap<FlatPart, DrawnPart>();
const drawnShapes = new WeakMap<CutShape, CutShape>();

function drawnPart(part: FlatPart): DrawnPart {
  const { name, outline, holes, marks, jigPasses, revision } = part;
  if (!drawnParts.has(part)) drawnParts.set(part, roundedData({ name, outline, holes, marks, jigPasses, revision }));
  return drawnParts.get(part)!;
}

function drawnShape(shape: CutShape): CutShape {
  if (!drawnShapes.has(shape)) drawnShapes.set(shape, roundedData(shape));
  return drawnShapes.get(shape)!;
}

/** These decide the layout and the cost, and leave no trace in a sheet's files. */
const NOT_IN_FILES = /\.(?:stock|offcuts|spares|margin|gap|grainLock|density|price\w*|pack\w*|currency)\b/i;

export function drawingOf(placed: PlacedDesign, sheet: Sheet, params: readonly Param[], values: Values): Drawing {
  const { parts, cutShapes } = contentsOf(placed, sheet);
  const names = new Set(sheet.placements.map(({ part }) => part));
  const onSheet = parts.filter(({ name }) => names.has(name)).toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const settings = params
    .filter(({ key }) => key.startsWith('machine.') || key.startsWith(`materials.${sheet.material}.`))
    .filter(({ key }) => !NOT_IN_FILES.test(key))
    .map((param) => [param.key, values.get(param)] as const)
    .map(([key, value]) => [key, typeof value === 'number' ? tidy(value) : value] as const);
  return {
    parts: onSheet.map(drawnPart),
    shapes: onSheet.map(({ name }) => drawnShape(cutShapes.get(name)!)),
    settings: Object.fromEntries(settings),
  };
}

export function packDrawing(drawing: Drawing): string {
  return fromUint8Array(deflateSync(strToU8(JSON.stringify(drawing)), { level: 3 }));
}

/** Unchecked: `readProject` checks it once, and a project holds no other. */
export function unpackDrawing(packed: string): Drawing {
  const out = new Uint8Array(Math.min(LIMITS.projectBytes, 1024 * packed.length));
  return JSON.parse(strFromU8(inflateSync(toUint8Array(packed), { out }))) as Drawing;
}

export function shapesIn({ parts, shapes }: Drawing, material: string): Pick<SheetContents, 'parts' | 'cutShapes'> {
  return {
    parts: parts.map((part) => ({ ...part, kind: 'flat', material, label: part.name, parameters: [], dimensions: [] })),
    cutShapes: new Map(parts.map(({ name }, at) => [name, shapes[at]!])),
  };
}

const unpacked = reusing(
  (packed: string, material: string): SheetContents => {
    const drawing = unpackDrawing(packed);
    const values = valuesOf(drawing.settings);
    return { ...shapesIn(drawing, material), material: shopMaterialOf(values, material), machine: machineOf(values) };
  },
  (packed) => packed.length,
);

export function recordedContents({ drawing, plan }: RecordedSheet): SheetContents {
  return unpacked(drawing, plan.material);
}
