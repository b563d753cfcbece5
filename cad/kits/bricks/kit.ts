import { brick, defineKit, step } from 'siegeworks/kit';
import { FORFEITS } from './forfeits.ts';
import { legendParams, writeLegends } from './legends.ts';

const material = brick.material(brick.isLaserCut);

const STACKING = step(
  'Stack the tower',
  'Lay the bricks three to a layer, each layer across the one below, and square the tower up between two books.',
  { id: 'tower' },
);

export const bricks = defineKit({
  ...brick.kit,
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
  params: {
    shape: brick.shape,
    material,
    legendParams,
    making: brick.making,
    jointStyle: brick.jointStyle,
    play: brick.play,
  },
  main: [brick.shape, material, legendParams],
  presets: {
    original: { label: 'Classic', description: '54 numbered bricks, laminated from 1/8 in MDF.', values: {} },
    travel: {
      label: 'Travel size',
      description: '36 mini bricks.',
      values: { 'brick.size': 'mini', 'brick.count': 36 },
    },
    large: {
      description: '54 giant bricks, hollow and weighted with sand.',
      values: { 'brick.size': 'giant', 'brick.construction': 'hollow' },
    },
    forfeits: {
      description: 'A different forfeit hidden on top of each brick, for all the family.',
      values: {
        'brick.marking': 'text',
        'brick.textFace': 'top',
        'brick.texts': FORFEITS.join('\n'),
      },
    },
  },
  build(_, { get }) {
    const [legends, findings] = writeLegends(get(legendParams));
    const set = { id: '', sheet: get(material), sheetParameter: material.key, bricks: brick.grade(get, legends) };
    const { design, towers } = brick.build(get, [set], 1.3 * brick.size(get).length);
    return [design, findings, towers.map(({ instances }) => [{ instances }, STACKING])];
  },
  joints: (_, { get }) => brick.joints(get, [get(material)]),
  shrinkToFit: (_part, room, get) => brick.shrink(get, room),
});
