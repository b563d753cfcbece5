import { choice, count, follows, group, length, material, number, price, quantity, words } from '../../kit/index.ts';
import type { Fits, Get, KeyedParam, Material } from '../../kit/index.ts';
import { BRICKS_PER_LAYER, formatSize, woodenMass, type BrickSize } from './brick.ts';
import { infillFor } from './filament.ts';

export type Construction = 'laminated' | 'hollow' | 'solid' | 'printed';

export const SIZES = {
  classic: { length: 75, width: 25, height: 15 },
  mini: { length: 54, width: 18, height: 11 },
  giant: { length: 150, width: 50, height: 30 },
} as const;

/** From this height up, bricks are cut from the thicker sheet, which halves the number of pieces. */
const TALL_BRICK = 24;

/** How much larger than its stated size a wooden blank may be, in mm. */
const BLANK_TOLERANCE = 0.25;

const sizeLabel = (size: keyof typeof SIZES): string => `${words.capitalised(size)} (${formatSize(SIZES[size])})`;
const isCustom = (get: Get): boolean => get(shape.size) === 'custom';
const builtAs =
  (...constructions: Construction[]) =>
  (get: Get): boolean =>
    constructions.includes(get(shape.construction));
const shareOfLength = (parts: number) => follows('the length', (get): number => get(shape.length) / parts);

export const shape = group('brick', 'Bricks', {
  size: choice(
    'classic',
    { classic: sizeLabel('classic'), mini: sizeLabel('mini'), giant: sizeLabel('giant'), custom: 'Custom' },
    { help: 'Three bricks side by side make a square layer.' },
  ),
  length: length(SIZES.classic.length, { help: 'Also the side of the tower.', min: 30, max: 450, when: isCustom }),
  width: length(shareOfLength(BRICKS_PER_LAYER), {
    help: 'A third of the length at most. Narrower bricks leave gaps in each layer, as some bought sets do.',
    min: 10,
    max: 150,
    when: isCustom,
  }),
  height: length(shareOfLength(5), {
    help: 'Laminated bricks take the nearest whole number of layers, and bricks cut from a board its thickness.',
    min: 5,
    max: 100,
    when: isCustom,
  }),
  construction: choice(
    'laminated',
    {
      laminated: 'Laminated: glued layers',
      hollow: 'Hollow: a weighted shell',
      solid: 'Solid wood',
      printed: '3D printed',
    },
    { help: 'The Cost view compares them by cost, laser time and mass.' },
  ),
  source: choice(
    'bought',
    { bought: 'Bought ready-made', cut: 'Cut from a thick board' },
    {
      label: 'Blanks',
      help: 'Cutting a board as thick as a brick takes a powerful laser and a long lens.',
      when: builtAs('solid'),
    },
  ),
});

/** The size that is asked for. What a construction really gives may differ in height. */
export function nominalSize(get: Get): BrickSize {
  const brick = get(shape);
  return brick.size === 'custom'
    ? { length: brick.length, width: brick.width, height: brick.height }
    : SIZES[brick.size];
}

/** The parameter that changes one of a brick's sizes. */
export const sizeParam = (get: Get, axis: keyof BrickSize): KeyedParam => (isCustom(get) ? shape[axis] : shape.size);

export function isBought(get: Get): boolean {
  return builtAs('solid')(get) && get(shape.source) === 'bought';
}

export function isLaserCut(get: Get): boolean {
  return !builtAs('printed')(get) && !isBought(get);
}

function usualSheet(get: Get, forSolid: string): string {
  if (builtAs('solid')(get)) return forSolid;
  return nominalSize(get).height < TALL_BRICK ? 'mdf-eighth' : 'mdf-quarter';
}

/** `when` is false where a kit gives its sets materials of their own. */
export function brickMaterial(when: (get: Get) => boolean): KeyedParam<Material, string> {
  const usual = follows('the size and construction', (get) => usualSheet(get, 'beech'));
  const help = 'MDF is as heavy as beech and has smooth faces. Plywood is lighter, and must be flat.';
  return group('brick', 'Bricks', { material: material(usual, { help, when }) }).material;
}

export const inStrips = (get: Get): boolean => builtAs('laminated')(get) && get(making.lamination) === 'strips';

export const making = group('brick', 'Bricks', {
  lamination: choice(
    'strips',
    { strips: 'Three at a time, and snapped apart', single: 'One at a time, in a jig' },
    {
      label: 'Gluing',
      help: 'Single bricks take three times the pieces, and are all of one height.',
      advanced: true,
      when: builtAs('laminated'),
    },
  ),
  price: price(
    follows('the size', (get) => Math.round(10 + woodenMass(nominalSize(get)) / 2) / 100),
    { label: 'Price of a blank', help: 'For one ready-made brick. The default is an estimate.', when: isBought },
  ),
  numerals: choice(
    'engraved',
    { engraved: 'Engraved: bold', scored: 'Scored: fine, and far quicker' },
    { help: 'How the laser marks the numbers.', when: builtAs('laminated', 'hollow', 'solid') },
  ),
  jigMaterial: material(
    follows('the size and construction', (get) => usualSheet(get, 'mdf-eighth')),
    {
      help: 'For the gluing jig or the numbering jig.',
      advanced: true,
      when: (get): boolean => builtAs('laminated', 'solid')(get) && !inStrips(get),
    },
  ),
  jigClearance: length(
    follows('the slip fit', (get) => get.fits().slip + BLANK_TOLERANCE),
    {
      label: 'Room in the numbering jig',
      help: 'How much larger each window is than a brick. Measure bought bricks: they are often off their stated size.',
      max: 3,
      advanced: true,
      when: builtAs('solid'),
    },
  ),
  fingerSetback: length(0.15, {
    label: 'Finger set-back',
    help: 'Shortens the fingers that reach the sliding faces, so that a thin sheet does not leave them standing out.',
    max: 0.5,
    advanced: true,
    when: builtAs('hollow'),
  }),
  chamfer: length(
    follows('the height', (get) => Math.round(nominalSize(get).height / 2) / 10),
    {
      help: 'On every edge. It also keeps the first layer’s bulge inside the brick’s size.',
      min: 0.1,
      max: 6,
      advanced: true,
      when: builtAs('printed'),
    },
  ),
  recess: length(0.6, {
    label: 'Depth of the lettering',
    help: 'How far numbers and text are sunk into a printed brick.',
    min: 0.2,
    max: 2,
    advanced: true,
    when: builtAs('printed'),
  }),
});

export const play = group('brick', 'Weight and play', {
  targetMass: quantity(
    'mass',
    follows('a beech brick of this size', (get) => woodenMass(nominalSize(get))),
    {
      help: 'What one brick should weigh. It sets the ballast of a hollow brick and the infill of a printed one.',
      min: 0.5,
      max: 10_000,
      when: builtAs('hollow', 'printed'),
    },
  ),
  ballast: choice(
    'sand',
    { sand: 'Dry sand', steel: 'Steel shot', none: 'None' },
    { help: 'Glued inside each shell.', when: builtAs('hollow') },
  ),
  ballastPrice: price(
    follows('the ballast', (get): number => (get(play.ballast) === 'steel' ? 12 : 1)),
    {
      label: 'Ballast, per kg',
      help: 'The default is an estimate.',
      advanced: true,
      when: (get): boolean => builtAs('hollow')(get) && get(play.ballast) !== 'none',
    },
  ),
  infill: number(
    follows('the target mass', (get): number => infillFor(nominalSize(get), get(play.targetMass))),
    {
      help: 'What you will set in the slicer. It decides the mass and the filament to buy.',
      max: 1,
      unit: '%',
      when: builtAs('printed'),
    },
  ),
  variation: length(0.4, {
    label: 'Height variation',
    help: 'A quarter of the bricks are this much thinner and a quarter half as much, so that some lie loose. For printing, use twice your layer height.',
    max: 2,
    when: builtAs('hollow', 'printed'),
  }),
  card: length(0.3, {
    label: 'Card thickness',
    help: 'Two bricks in three have a layer of card, so that the third lies loose. A file folder is about 0.3 mm.',
    max: 1,
    when: inStrips,
  }),
  seed: count(1, {
    help: 'Decides which bricks are the thin ones. The same seed gives the same bricks.',
    max: 999_999,
    advanced: true,
    when: (get): boolean => inStrips(get) || get.applies(play.variation),
  }),
});

export const { style: jointStyle } = group('joints', 'Bricks', {
  style: choice(
    'forgiving',
    { forgiving: 'With room for error', press: 'Press fits' },
    {
      label: 'Joints',
      help: 'A press fit binds or goes loose if the kerf or the sheet is slightly off.',
      advanced: true,
    },
  ),
});

export const isForgiving = (get: Get): boolean => get(jointStyle) === 'forgiving';

/** What the fit test calls the fit of a glued joint. */
export const gluedFit = (get: Get): 'slip' | 'press' => (isForgiving(get) ? 'slip' : 'press');

/** Glue does the holding, so a joint need only go together: it is a slip fit, with any `more` room. */
export function jointFits(get: Get, more = 0): Fits {
  const fits = get.fits();
  return isForgiving(get) ? { ...fits, press: -fits.slip - more, pressBrittle: -fits.slip - more } : fits;
}
