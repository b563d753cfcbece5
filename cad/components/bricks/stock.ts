import { inches, type Changes } from '../../kit/index.ts';

const sheet = (width: number, height: number) => ({ width: inches(width), height: inches(height) });

const MDF = [sheet(24, 12), sheet(24, 18), sheet(12, 12)];
const ACRYLIC = [sheet(24, 12), sheet(12, 12), sheet(10, 4)];
const ACRYLICS = ['red', 'black', 'blue', 'white', 'green', 'yellow', 'orange', 'purple'];

/** Bricks take far more material than the catalogue's small sheets are meant for. */
export const BRICK_STOCK: Changes = {
  'materials.mdf-quarter.stock': MDF,
  'materials.mdf-eighth.stock': MDF,
  ...Object.fromEntries(ACRYLICS.map((colour) => [`materials.acrylic-${colour}.stock`, ACRYLIC])),
};
