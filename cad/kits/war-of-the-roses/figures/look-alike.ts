import { area, intersect, scale, warning, type FlatPart, type Get, type KitOutput, type Region } from 'siegeworks/kit';
import { houseName, houseParams } from '../houses.ts';
import { figureParams } from './figures.ts';

/** Colours nearer than this in RGB pass for one across a table, as plywood and MDF do. */
const ALIKE_COLOURS = 80;
/** Outlines that share this much of their area pass for one at arm's length. */
const ALIKE_SHAPES = 0.8;

function colourDistance(a: string, b: string): number {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(a, at) - channel(b, at)));
}

/** The area that two shapes share, over the area that they cover. A piece may stand either way round. */
export function overlap(a: Region, b: Region): number {
  const shared = Math.max(...[b, scale(b, -1, 1)].map((other) => area(intersect(a, other))));
  return shared / (area(a) + area(b) - shared);
}

export function lookAlike(parts: readonly FlatPart[], get: Get): KitOutput {
  const { lancaster, york } = houseParams;
  const [ours, theirs] = ['soldier-lancaster', 'soldier-york'].map((name) => parts.find((part) => part.name === name));
  const [first, second] = [get(lancaster.material), get(york.material)];
  if (colourDistance(first.colour, second.colour) > ALIKE_COLOURS || overlap(ours!, theirs!) < ALIKE_SHAPES)
    return false;
  const other = get(lancaster.figures) === 'archers' ? 'men-at-arms' : 'archers';
  const isOwnPicture = [figureParams.soldier.artwork, lancaster.soldier, york.soldier].some((param) => get(param));
  const sheets =
    first.id === second.id ? `both are cut from ${first.name}` : `${first.name} and ${second.name} are near in colour`;
  return warning(
    `The two armies will look alike: their soldiers have the same shape, and ${sheets}.`,
    'Give one side other figures or another material, or paint one side.',
    {
      part: 'soldier-york',
      parameter: isOwnPicture ? york.soldier : york.figures,
      ...(!isOwnPicture && {
        fix: { label: `Give ${houseName(get, 'york')} ${other}`, changes: { [york.figures.key]: other } },
      }),
    },
  );
}
