import { polar, type Point } from 'siegeworks/kit';

// `size` is always a tile's width across its flats.

export const SEA_TILES = 30;

/** The centres of the tiles in one ring round the lighthouse, anticlockwise from the north. */
export function ringOfTiles(ring: number, size: number): Point[] {
  return Array.from({ length: 6 * ring }, (_, index) => {
    const side = 90 + 60 * Math.floor(index / ring);
    return polar((index % ring) * size, side + 120, polar(ring * size, side));
  });
}

/** To the outermost corner of the third ring. */
export function boardRadius(size: number): number {
  return size * Math.sqrt(3.5 ** 2 + 1 / 12);
}
