import { signedArea } from '../base/geometry/measure.ts';
import { LIMITS } from '../base/limits.ts';
import type { Changes, StockSize } from '../base/params/types.ts';
import { materialKey } from '../model/materials/material.ts';
import type { Evaluation } from '../project/evaluation.ts';
import { changeShelf, isSameOffcut, leftoverAfter } from '../shop/record/shelf.ts';
import { sheetNumber } from '../shop/stock/numbers.ts';

/** What is on the shelf once a job has been cut. */
export interface Leftovers {
  /** By the sheet's number, with the area that is left of it in mm². */
  readonly sheets: readonly { readonly number: number; readonly material: string; readonly area: number }[];
  /** How many of the listed offcuts the job uses up. */
  readonly usedUp: number;
  /** Lists what is left as offcuts, and takes those that were used off the list. */
  readonly changes: Changes;
}

/** For a job that is no part of the build, such as a re-cut. The kit's own sheets are ticked off instead. */
export function leftoversOf({ layout, cutShapes, materials }: Evaluation): Leftovers {
  const sheets: Leftovers['sheets'][number][] = [];
  const changes: Record<string, readonly StockSize[]> = {};
  let usedUp = 0;
  for (const material of materials.values()) {
    const { id, name, offcuts } = material;
    const used = layout.purchases.filter(
      (stock) => stock.owned && stock.material === id && offcuts.some((offcut) => isSameOffcut(offcut, stock)),
    );
    usedUp += used.length;
    const left = layout.sheets.flatMap((sheet, index) => {
      const leftover = sheet.material === id && !sheet.cut ? leftoverAfter(sheet, cutShapes) : undefined;
      if (leftover)
        sheets.push({
          number: sheetNumber(layout, index),
          material: name,
          area: Math.abs(signedArea(leftover.outline!)),
        });
      return leftover ?? [];
    });
    if (used.length + left.length > 0)
      changes[materialKey(material, 'offcuts')] = changeShelf(offcuts, used, left).slice(0, LIMITS.stockSizes);
  }
  return { sheets, usedUp, changes };
}
