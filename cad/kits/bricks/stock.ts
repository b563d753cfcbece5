import { CATALOGUE, sheetInInches } from '../../materials/catalogue.ts';
import { materialKey } from '../../materials/material.ts';
import type { Changes } from '../../params/types.ts';

const SHEETS = [sheetInInches(24, 12), sheetInInches(24, 18), sheetInInches(12, 12)];
const ACRYLIC = [sheetInInches(24, 12), sheetInInches(12, 12), sheetInInches(10, 4)];

/** Bricks take far more material than the catalogue's small sheets are meant for. */
export const BRICK_STOCK: Changes = Object.fromEntries(
  CATALOGUE.filter(({ substance }) => substance === 'mdf' || substance === 'acrylic').map((entry) => [
    materialKey(entry, 'stock'),
    entry.substance === 'mdf' ? SHEETS : ACRYLIC,
  ]),
);
