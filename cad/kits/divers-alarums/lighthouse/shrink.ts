import { bounds, hexagon, mm, phrase, range, type Fix, type Get, type Ring, type Size } from 'siegeworks/kit';
import { lighthouseParams, MOST_RIBS, SMALLEST_TILE, tileParams } from '../params.ts';
import { planLighthouse } from './plan.ts';
import { ribOutline } from './tower.ts';

function fitsRoom(outline: Ring, room: Size): boolean {
  const { width, height } = bounds(outline);
  return (width <= room.width && height <= room.height) || (height <= room.width && width <= room.height);
}

/** Tries more ribs first, which leaves the game as it is, and only then smaller tiles. */
export function shrinkToFit(part: string, room: Size, get: Get): Fix | undefined {
  if (!/^(?:lighthouse-rib|lighthouse-base|tile)/.test(part)) return undefined;
  const now = { size: get(tileParams.size), ribs: get(lighthouseParams.ribs) };
  for (const size of [now.size, ...range(5 * Math.round(now.size / 5) - 5, SMALLEST_TILE - 1, -5)]) {
    const plan = fitsRoom(hexagon(size), room) && planLighthouse(get.with({ [tileParams.size.key]: size }));
    if (!plan) continue;
    const ribs = range(now.ribs, MOST_RIBS + 1).find((count) => {
      const trial = { ...plan, tower: { ...plan.tower, ribs: count } };
      return range(count).every((index) => fitsRoom(ribOutline(trial, index), room));
    });
    if (ribs === undefined) continue;
    const [moreRibs, smallerTiles] = [ribs !== now.ribs, size !== now.size];
    if (!moreRibs && !smallerTiles) return undefined;
    const ribsUsed = moreRibs ? `${ribs} shorter ribs${smallerTiles ? ' and ' : ''}` : '';
    return {
      label: phrase`Use ${ribsUsed}${smallerTiles ? phrase`${mm(size)} tiles` : ''}`,
      changes: {
        ...(moreRibs && { [lighthouseParams.ribs.key]: ribs }),
        ...(smallerTiles && { [tileParams.size.key]: size }),
      },
    };
  }
  return undefined;
}
