// How layouts and the build's record are held in a project file.
import * as z from 'zod/mini';
import type { Point } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import { checkValue } from '../base/params/validate.ts';
import { unpackDrawing } from '../shop/record/drawing.ts';
import type { Build } from '../shop/record/types.ts';
import type { Project } from './project.ts';
import { paramsWith } from './set-values.ts';

const [number, text] = [z.number(), z.string()];
const flag = z.optional(z.literal(true));
const size = { width: number, height: number };
const counted = z.int().check(z.minimum(1));

// A drawing has tens of thousands of points, too many to take apart one by one.
const isPoint = (point: unknown): boolean => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite);
const line = z.custom<Point[]>((points) => Array.isArray(points) && points.every(isPoint));
const region = { outline: line, holes: z.array(line) };

const purchase = z.object({ material: text, ...size, price: number, owned: z.boolean(), outline: z.optional(line) });
const placements = z.array(
  z.object({ part: text, rotationDeg: number, x: number, y: number, mirrored: flag, inHole: flag }),
);

export const savedLayout = z.object({
  material: text,
  fingerprint: text,
  purchases: z.array(purchase),
  sheets: z.array(z.object({ material: text, ...size, purchase: z.int(), placements })),
});

export const savedBuild = z.object({
  steps: z.array(text),
  sheets: z.array(
    z.object({
      number: counted,
      cut: flag,
      spoilt: z.optional(z.array(z.int())),
      plan: z.object({
        material: text,
        ...size,
        placements,
        whole: z.optional(z.object({ minX: number, minY: number, maxX: number, maxY: number, ...size })),
        outline: z.optional(line),
        sharingCuts: z.optional(z.array(text)),
        grain: z.optional(z.enum(['x', 'y'])),
      }),
      stock: purchase,
      sawnWith: z.optional(z.array(counted)),
      leftover: z.optional(z.object({ ...size, outline: z.optional(line) })),
      edition: text,
      trayPlan: z.optional(text),
      trayPlaces: z.optional(text),
      drawing: text,
    }),
  ),
});

const face = z.enum(['front', 'back']);
const marks = z.array(
  z.union([
    z.object({ operation: z.literal('score'), face, lines: z.array(line) }),
    z.object({ operation: z.literal('engrave'), face, regions: z.array(z.object(region)) }),
  ]),
);
const jigPasses = z.optional(z.array(z.object({ key: text, instructions: text, height: number, marks })));
const drawing = z.object({
  parts: z.array(z.object({ name: text, ...region, marks, jigPasses, revision: z.optional(text) })),
  shapes: z.array(
    z.object({
      ...region,
      inside: z.custom(isPoint),
      tabs: z.optional(z.object({ at: line, width: number, mayMove: flag })),
    }),
  ),
  settings: z.record(text, z.unknown()),
});

function readDrawing(packed: string): z.infer<typeof drawing> | undefined {
  try {
    return drawing.parse(unpackDrawing(packed));
  } catch {
    return undefined;
  }
}

/** The record's settings drive a laser, so they are held to the same limits as the project's own. */
export function checkBuild({ sheets }: Build, blank: Project): void {
  for (const [at, sheet] of sheets.entries()) {
    const read = readDrawing(sheet.drawing);
    const names = new Set(read?.parts.slice(0, read.shapes.length).map(({ name }) => name));
    if (!read || !sheet.plan.placements.every(({ part }) => names.has(part)))
      throw new InputError(`the drawing of sheet ${sheet.number} cannot be read`);
    if (sheet.number <= (sheets[at - 1]?.number ?? 0)) throw new InputError(`sheet ${sheet.number} is out of order`);
    for (const { key, control } of paramsWith(blank, read.settings)) {
      if (key in read.settings) checkValue(control, read.settings[key]);
    }
  }
}
