import { subtract } from '../../base/geometry/clip.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { mapRegion, type PointMap } from '../../base/geometry/transform.ts';
import type { Region, Size } from '../../base/geometry/types.ts';
import type { Artwork } from '../../base/params/types.ts';
import { engrave, mapMark, score } from '../design/build.ts';
import type { Mark } from '../design/part.ts';

/** The detail inside a piece. `place` is the map that put the piece's outline on its part. */
export function detailMarks({ engraved = [], scored = [] }: Artwork, place: PointMap): Mark[] {
  const marks = [...(engraved.length > 0 ? [engrave(engraved)] : []), ...(scored.length > 0 ? [score(scored)] : [])];
  return marks.map((mark) => mapMark(mark, place));
}

/** The areas that show a picture, as large as fits in `box` and centred on the origin. */
export function pictureRegions(artwork: Artwork, box: Size): Region[] {
  const size = Math.min(
    box.height,
    box.width / boundsOf(artwork.ink?.flatMap(({ outline }) => outline) ?? artwork.outline).width,
  );
  if (!(size > 0)) return [];
  const place = (region: Region): Region => mapRegion(region, ([x, y]) => [x * size, (y - 0.5) * size]);
  return artwork.ink?.map(place) ?? subtract([place(artwork)], (artwork.engraved ?? []).map(place));
}

/** A picture to engrave, as large as fits in `box` and centred on the origin. */
export function pictureMarks(artwork: Artwork, box: Size): Mark[] {
  return [engrave(pictureRegions(artwork, box))];
}
