import type { Workshop } from './workshop.ts';

export const WORKSHOP_FORMAT = 'siegeworks-workshop';
export const WORKSHOP_VERSION = 1;
export const WORKSHOP_EXTENSION = '.workshop.json';

/** Compact where the window stores it, and indented in a file that people may read. */
export function writeWorkshop({ laser, tools, sheets, values, lasers }: Workshop, indent = 0): string {
  const document = { format: WORKSHOP_FORMAT, version: WORKSHOP_VERSION, laser, tools, sheets, values, lasers };
  return JSON.stringify(document, undefined, indent);
}
