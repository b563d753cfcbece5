import { INCH_SHEETS, sheetInInches } from '../../model/materials/catalogue.ts';
import { materialKey } from '../../model/materials/material.ts';
import type { Changes } from '../../base/params/types.ts';

const SHEETS = [sheetInInches(24, 12), sheetInInches(24, 18), sheetInInches(12, 12)];
const ACRYLIC = [sheetInInches(24, 12), sheetInInches(12, 12), sheetInInches(10, 4)];

/** Bricks take far more material than the catalogue's small sheets are meant for. */
export const BRICK_STOCK: Changes = Object.fromEntries(
  INCH_SHEETS.filter(({ substance }) => substance === 'mdf' || substance === 'acrylic').map((entry) => [
    materialKey(entry, 'stock'),
    entry.substance === 'mdf' ? SHEETS : ACRYLIC,
  ]),
);
