import { fitParams } from '../../model/joints/fit.ts';
import { MATERIAL_OPTIONS } from '../../model/materials/material.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { infillFor } from './filament.ts';
import { BRICKS_PER_LAYER, formatBrickSize, STANDARD_SIZES, woodenMass, type BrickSize } from './size.ts';

export type Construction = 'laminated' | 'hollow' | 'solid' | 'printed';

export const brickGroup = paramGroup('Bricks');
const weight = paramGroup('Weight and play');

/** From this height up, bricks are cut from the thicker sheet, which halves the number of pieces. */
const TALL_BRICK = 24;

/** How much larger than its stated size a wooden blank may be, in mm. */
const BLANK_TOLERANCE = 0.25;

const size = brickGroup.choice(
  'brick.size',
  [
    { value: 'classic', label: `Classic (${formatBrickSize(STANDARD_SIZES.classic)})` },
    { value: 'mini', label: `Mini (${formatBrickSize(STANDARD_SIZES.mini)})` },
    { value: 'giant', label: `Giant (${formatBrickSize(STANDARD_SIZES.giant)})` },
    { value: 'custom', label: 'Custom' },
  ],
  { label: 'Size', help: 'Three bricks side by side make a square layer.', default: 'classic' },
);

const isCustom = (values: Values): boolean => values.get(size) === 'custom';

const length = brickGroup.length('brick.length', {
  label: 'Length',
  help: 'Also the side of the tower.',
  default: STANDARD_SIZES.classic.length,
  min: 30,
  max: 450,
  applies: isCustom,
});

const width = brickGroup.length('brick.width', {
  label: 'Width',
  help: 'A third of the length at most. Narrower bricks leave gaps in each layer, as some bought sets do.',
  default: { follows: 'the length', value: (values) => values.get(length) / BRICKS_PER_LAYER },
  min: 10,
  max: 150,
  applies: isCustom,
});

const height = brickGroup.length('brick.height', {
  label: 'Height',
  help: 'Laminated bricks take the nearest whole number of layers, and bricks cut from a board its thickness.',
  default: { follows: 'the length', value: (values) => values.get(length) / 5 },
  min: 5,
  max: 100,
  applies: isCustom,
});

/** The size that is asked for. What a construction really gives may differ in height. */
export function nominalSize(values: Values): BrickSize {
  const chosen = values.get(size);
  if (chosen !== 'custom') return STANDARD_SIZES[chosen];
  return { length: values.get(length), width: values.get(width), height: values.get(height) };
}

const construction: Param<Construction> = brickGroup.choice(
  'brick.construction',
  [
    { value: 'laminated', label: 'Laminated: glued layers' },
    { value: 'hollow', label: 'Hollow: a weighted shell' },
    { value: 'solid', label: 'Solid wood' },
    { value: 'printed', label: '3D printed' },
  ],
  { label: 'Construction', help: 'The Cost view compares them by cost, laser time and mass.', default: 'laminated' },
);

function builtAs(...constructions: Construction[]): (values: Values) => boolean {
  return (values) => constructions.includes(values.get(construction));
}

const source = brickGroup.choice(
  'brick.source',
  [
    { value: 'bought', label: 'Bought ready-made' },
    { value: 'cut', label: 'Cut from a thick board' },
  ],
  {
    label: 'Blanks',
    help: 'Cutting a board as thick as a brick takes a powerful laser and a long lens.',
    default: 'bought',
    applies: builtAs('solid'),
  },
);

export function isBought(values: Values): boolean {
  return values.get(construction) === 'solid' && values.get(source) === 'bought';
}

/** Whether the bricks themselves are cut on the laser. */
export function isLaserCut(values: Values): boolean {
  return values.get(construction) !== 'printed' && !isBought(values);
}

/** `applies` is false where a kit gives its sets materials of their own. */
export function brickMaterialParam(applies: (values: Values) => boolean): Param<string> {
  return brickGroup.choice('brick.material', MATERIAL_OPTIONS, {
    label: 'Material',
    help: 'MDF is as heavy as beech and has smooth faces. Plywood is lighter, and must be flat.',
    default: { follows: 'the size and construction', value: usualMaterial },
    applies,
  });
}

function usualMaterial(values: Values): string {
  if (values.get(construction) === 'solid') return 'beech';
  return nominalSize(values).height < TALL_BRICK ? 'mdf-eighth' : 'mdf-quarter';
}

const targetMass = weight.number('brick.targetMass', 'mass', {
  label: 'Target mass',
  help: 'What one brick should weigh. It sets the ballast of a hollow brick and the infill of a printed one.',
  default: { follows: 'a beech brick of this size', value: (values) => woodenMass(nominalSize(values)) },
  min: 0.5,
  max: 10_000,
  applies: builtAs('hollow', 'printed'),
});

const ballast = weight.choice(
  'brick.ballast',
  [
    { value: 'sand', label: 'Dry sand' },
    { value: 'steel', label: 'Steel shot' },
    { value: 'none', label: 'None' },
  ],
  { label: 'Ballast', help: 'Glued inside each shell.', default: 'sand', applies: builtAs('hollow') },
);

const varies = builtAs('hollow', 'printed');

/** Those that every kit of bricks has. */
export const brickParams = {
  size,
  length,
  width,
  height,
  construction,
  source,
  price: brickGroup.price('brick.price', {
    label: 'Price of a blank',
    help: 'For one ready-made brick. The default is an estimate.',
    default: {
      follows: 'the size',
      value: (values) => Math.round(10 + woodenMass(nominalSize(values)) / 2) / 100,
    },
    applies: isBought,
  }),
  numerals: brickGroup.choice(
    'brick.numerals',
    [
      { value: 'engraved', label: 'Engraved: bold' },
      { value: 'scored', label: 'Scored: fine, and far quicker' },
    ],
    {
      label: 'Numerals',
      help: 'How the laser marks the numbers.',
      default: 'engraved',
      applies: builtAs('laminated', 'hollow', 'solid'),
    },
  ),
  jigMaterial: brickGroup.choice('brick.jigMaterial', MATERIAL_OPTIONS, {
    label: 'Jig material',
    help: 'For the gluing jig or the numbering jig.',
    default: {
      follows: 'the size and construction',
      value: (values) => (values.get(construction) === 'solid' ? 'mdf-eighth' : usualMaterial(values)),
    },
    advanced: true,
    applies: builtAs('laminated', 'solid'),
  }),
  jigClearance: brickGroup.length('brick.jigClearance', {
    label: 'Room in the numbering jig',
    help: 'How much larger each window is than a brick. Measure bought bricks: they are often off their stated size.',
    default: { follows: 'the slip fit', value: (values) => values.get(fitParams.slip) + BLANK_TOLERANCE },
    min: 0,
    max: 3,
    advanced: true,
    applies: builtAs('solid'),
  }),
  fingerSetback: brickGroup.length('brick.fingerSetback', {
    label: 'Finger set-back',
    help: 'Shortens the fingers that reach the top and bottom. If your sheet’s thickness varies, 0.1 mm saves sanding them flush.',
    default: 0,
    min: 0,
    max: 0.5,
    advanced: true,
    applies: builtAs('hollow'),
  }),
  chamfer: brickGroup.length('brick.chamfer', {
    label: 'Chamfer',
    help: 'On every edge. It also keeps the first layer’s bulge inside the brick’s size.',
    default: { follows: 'the height', value: (values) => Math.round(nominalSize(values).height / 2) / 10 },
    min: 0.1,
    max: 6,
    advanced: true,
    applies: builtAs('printed'),
  }),
  recess: brickGroup.length('brick.recess', {
    label: 'Depth of the lettering',
    help: 'How far numbers and text are sunk into a printed brick.',
    default: 0.6,
    min: 0.2,
    max: 2,
    advanced: true,
    applies: builtAs('printed'),
  }),
  targetMass,
  ballast,
  ballastPrice: weight.price('brick.ballastPrice', {
    label: 'Ballast, per kg',
    help: 'The default is an estimate.',
    default: { follows: 'the ballast', value: (values) => (values.get(ballast) === 'steel' ? 12 : 1) },
    advanced: true,
    applies: (values) => values.get(construction) === 'hollow' && values.get(ballast) !== 'none',
  }),
  infill: weight.number('brick.infill', 'ratio', {
    label: 'Infill',
    help: 'What you will set in the slicer. It decides the mass and the filament to buy.',
    default: { follows: 'the target mass', value: (values) => infillFor(nominalSize(values), values.get(targetMass)) },
    min: 0,
    max: 1,
    displayUnit: '%',
    applies: builtAs('printed'),
  }),
  variation: weight.length('brick.variation', {
    label: 'Height variation',
    help: 'A quarter of the bricks are this much thinner and a quarter half as much, so that some lie loose. For printing, use twice your layer height.',
    default: 0.4,
    min: 0,
    max: 2,
    applies: varies,
  }),
  seed: weight.count('brick.seed', {
    label: 'Seed',
    help: 'Decides which bricks are the thin ones. The same seed gives the same bricks.',
    default: 1,
    min: 0,
    max: 999_999,
    advanced: true,
    applies: varies,
  }),
};

/** In the form's order, with a kit's own after the size and the construction. */
export function brickParamsWith(own: readonly Param[]): Param[] {
  return [...new Set([size, length, width, height, construction, source, ...own, ...Object.values(brickParams)])];
}
