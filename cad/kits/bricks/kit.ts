import { materialOf } from '../../model/materials/material.ts';
import { combineDesigns, type Design } from '../../model/design/design.ts';
import type { Kit } from '../../model/design/kit.ts';
import type { Values } from '../../base/params/types.ts';
import { brickJoints, buildBricks, shrinkBricks } from '../../components/bricks/build.ts';
import { gradeBricks } from '../../components/bricks/grades.ts';
import { legendParams, legendsOf } from '../../components/bricks/legends.ts';
import {
  brickMaterialParam,
  brickParams,
  brickParamsWith,
  isLaserCut,
  nominalSize,
} from '../../components/bricks/params.ts';
import { BRICK_ALTERNATIVES } from '../../components/bricks/making.ts';
import { brickMigrations } from '../../components/bricks/migrations.ts';
import { BRICK_STOCK } from '../../components/bricks/stock.ts';

const material = brickMaterialParam(isLaserCut);

function build(values: Values): Design {
  const { legends, findings } = legendsOf(values);
  const sheet = materialOf(values, values.get(material));
  const set = { id: '', sheet, sheetParameter: material.key, bricks: gradeBricks(values, legends) };
  const { design, towers } = buildBricks(values, [set], 1.3 * nominalSize(values).length);
  const text =
    'Lay the bricks three to a layer, each layer across the one below, and square the tower up between two books.';
  return combineDesigns(design, {
    instances: towers.flatMap((tower) => tower.instances),
    findings,
    steps: towers.length > 0 ? [{ id: 'tower', title: 'Stack the tower', text, buildsOn: [] }] : [],
  });
}

export const bricks: Kit = {
  id: 'bricks',
  name: 'Bricks',
  summary: 'A tower of stacking bricks, plain, numbered or with your own text: laminated, hollow, solid or printed.',
  credit:
    'After the stacking game that Leslie Scott devised and published as Jenga. Siegeworks is not connected with its makers.',
  rules: [
    {
      heading: 'Setting up',
      points: [
        'Stack the bricks in layers of three, each layer across the one below. Whoever built the tower goes first.',
      ],
    },
    {
      heading: 'A turn',
      points: [
        'With one hand, take a brick from below the highest complete layer. You may tap bricks to find a loose one, but must push back any that you move.',
        'Lay it on top, across the layer below. Finish each layer before you start another.',
        'If the brick has text on it, read it out.',
      ],
    },
    { heading: 'The end', points: ['Whoever brings the tower down loses.'] },
  ],
  presets: [
    { id: 'original', label: 'Classic', description: '54 numbered bricks, laminated from 1/8 in MDF.', changes: {} },
    {
      id: 'travel',
      label: 'Travel size',
      description: '36 mini bricks.',
      changes: { 'brick.size': 'mini', 'brick.count': 36 },
    },
    {
      id: 'large',
      label: 'Large',
      description: '54 giant bricks, hollow and weighted with sand.',
      changes: { 'brick.size': 'giant', 'brick.construction': 'hollow' },
    },
    {
      id: 'forfeits',
      label: 'Forfeits',
      description: 'A forfeit hidden on top of each brick, to replace with your own.',
      changes: {
        'brick.marking': 'text',
        'brick.textFace': 'top',
        'brick.texts': [
          'Go again',
          'Use your other hand next turn',
          'Play now goes the other way round',
          'Choose the next player’s brick',
          'Take a middle brick next turn',
          'Miss a turn',
        ].join('\n'),
      },
    },
  ],
  comparison: { parameter: brickParams.construction.key, family: 'brick' },
  params: brickParamsWith([material, ...Object.values(legendParams)]),
  migrations: brickMigrations,
  making: { alternatives: BRICK_ALTERNATIVES },
  defaults: BRICK_STOCK,
  build,
  joints: (values) => brickJoints(values, [materialOf(values, values.get(material))]),
  shrinkToFit: (values, _part, room) => shrinkBricks(values, room),
};
