import { subtract } from '../../../base/geometry/clip.ts';
import { areaOf, boundsOf, centreOf } from '../../../base/geometry/measure.ts';
import { rectangle, regionOf, withoutRepeats } from '../../../base/geometry/shapes.ts';
import { thinLine } from '../../../base/geometry/thin.ts';
import { mapRegion, type PointMap } from '../../../base/geometry/transform.ts';
import type { Bounds, Region, Ring } from '../../../base/geometry/types.ts';
import { InputError } from '../../../base/input-error.ts';
import { LIMITS } from '../../../base/limits.ts';
import { pointsIn } from '../../../base/params/stored-files.ts';
import type { Artwork, ArtworkNote } from '../../../base/params/types.ts';
import { plural } from '../../../base/units/format.ts';
import { boxOf, largestFirst, solid, spanOf, thinInStretches, totalArea } from '../areas.ts';
import { note, SIZE, warning, type ArtworkChoices, type Drawing } from '../drawing.ts';
import { CURVE_TOLERANCE, refuseIfMore } from '../sketch.ts';
import { bridged, SMALL_GAP, SPECK, stiffening } from './bridge.ts';
import { detailOf, inkOf } from './detail.ts';

export interface Piece {
  readonly artwork: Omit<Artwork, 'fileName'>;
  /** How many separate shapes there are to choose from. */
  readonly shapes: number;
  /** Whether shapes had to be bridged, or more than specks left out. */
  readonly isScattered?: boolean;
}

const DIGITS = 1e5;
/** How far a mark's curves may stray. */
const MARK_TOLERANCE = 0.04;
/** A CAD file with more separate shapes than this is a sheet of parts, not one figure. */
const MOST_BRIDGED_PARTS = 3;

const HOLES_NOTE = note(
  'Closed lines inside the outline are cut through, and the others are scored.',
  'To score them all, set the detail to marks.',
);

/** To one unit tall, centred on x = 0 and standing on y = 0. Rounding keeps the project file small. */
export function toUnit(box: Bounds, mirror: boolean): PointMap {
  const [middle] = centreOf(box);
  const unit = (length: number): number => Math.round((length / box.height) * DIGITS) / DIGITS + 0;
  return ([x, y]) => [unit(mirror ? middle - x : x - middle), unit(y - box.minY)];
}

export function stored(regions: readonly Region[], tolerance: number, place: PointMap): Region[] {
  const ringOf = (ring: Ring): Ring => withoutRepeats(thinInStretches(ring, tolerance).map(place));
  return regions
    .map(({ outline, holes }) =>
      regionOf(
        ringOf(outline),
        holes.map(ringOf).filter((hole) => hole.length > 2),
      ),
    )
    .filter(({ outline }) => outline.length > 2);
}

/** So that widths are judged against the chosen shape, however small it was on its sheet. */
function enlarged(drawing: Drawing, shape: Region): [Drawing, Region] {
  const { minX, minY } = boundsOf(shape.outline);
  const scale = SIZE / spanOf(shape.outline);
  const map: PointMap = ([x, y]) => [(x - minX) * scale, (y - minY) * scale];
  const [figure, dark] = [drawing.figure, drawing.dark].map((regions) => regions.map((one) => mapRegion(one, map)));
  return [
    { ...drawing, figure: figure!, dark: dark!, lines: drawing.lines.map((line) => line.map(map)) },
    mapRegion(shape, map),
  ];
}

function widestGap({ kind }: Drawing, shapes: number, bridge: ArtworkChoices['bridge']): number {
  if (bridge === 'none' || (kind === 'lines' && shapes === 1)) return 0;
  if (bridge === 'all') return Infinity;
  return kind === 'lines' && shapes > MOST_BRIDGED_PARTS ? 0 : SMALL_GAP;
}

function leftOutNotes(chosen: Region, others: readonly Region[]): ArtworkNote[] {
  if (others.length === 0) return [];
  const remedy = 'Choose another shape, or bridge every gap to keep them all.';
  return totalArea(others) < 2 * SPECK * areaOf(chosen)
    ? [note(`Left out: ${plural(others.length, 'small loose mark')}.`, 'Bridge every gap to keep them.')]
    : [warning(`The picture has ${others.length + 1} separate shapes, and only one was used.`, remedy)];
}

/** The one piece that a drawing makes. */
export function pieceOf(whole: Drawing, choices: ArtworkChoices): Piece {
  const loose = solid(whole.figure);
  const widest = widestGap(whole, loose.length, choices.bridge);
  const shapes = largestFirst(solid(widest > 0 ? bridged(loose, widest) : loose));
  const chosen = shapes[choices.shape - 1];
  if (!chosen)
    throw new InputError(`it has ${plural(shapes.length, 'separate shape')}, so there is no shape ${choices.shape}.`);

  const [drawing, shape] = enlarged(whole, chosen);
  const added = drawing.kind === 'paint' && choices.bridge !== 'none' ? stiffening(shape) : [];
  // What is added can come to touch another part, at a point that is thin in its turn.
  const stiffened = largestFirst(solid([shape, ...added]))[0]!;
  const body = added.length > 0 ? largestFirst(solid([stiffened, ...stiffening(stiffened)]))[0]! : shape;
  // Thickening can close a broken outline, and what it then encloses is detail too.
  const closesIn = areaOf(body) > 1.05 * (areaOf(shape) + totalArea(added));
  const detail = detailOf(drawing, closesIn ? body : shape, choices.detail);
  const box = boundsOf(body.outline);
  if (!(box.height > SIZE / 1000)) throw new InputError('it is only a flat line. Draw the figure as a closed shape.');
  const place = toUnit(box, choices.mirror);
  const [cut] = stored(largestFirst(subtract([body], detail.holes)), (CURVE_TOLERANCE / 2) * box.height, place);
  if (!cut) throw new InputError('its shapes enclose no area. Draw the figure as a closed, flat shape.');
  const engraved = stored(detail.engraved, MARK_TOLERANCE, place);
  const scored = detail.scored.map((line) => thinLine(line, MARK_TOLERANCE / 4).map(place));
  refuseIfMore(pointsIn([cut]), LIMITS.outlinePoints, 'points in its outline');
  refuseIfMore(pointsIn(engraved, scored), LIMITS.detailPoints, 'points of detail');

  const hasDoubtfulHoles =
    drawing.kind === 'lines' && choices.detail === 'auto' && cut.holes.length > 0 && scored.length > 0;
  const isBridged = totalArea(subtract([chosen], loose)) > 0.01;
  const notes = [
    ...whole.notes,
    ...leftOutNotes(
      chosen,
      shapes.filter((other) => other !== chosen),
    ),
    ...(hasDoubtfulHoles ? [HOLES_NOTE] : []),
    ...(isBridged
      ? [note('Gaps were bridged, to make one piece.', 'To join them another way, do so in the picture.')]
      : []),
    ...(added.length > 0
      ? [note('Parts too thin to survive cutting were thickened.', 'Turn bridging off to keep them as drawn.')]
      : []),
  ];
  const artwork = {
    ...cut,
    ...(engraved.length > 0 && { engraved }),
    ...(scored.length > 0 && { scored }),
    ...(notes.length > 0 && { notes }),
  };
  const isScattered = isBridged || totalArea(shapes) >= (1 + 2 * SPECK) * areaOf(chosen);
  return { artwork, shapes: shapes.length, isScattered };
}

/** A drawing as a picture to engrave: every shape is kept, and none is joined. */
export function pictureOf(drawing: Drawing, { mirror }: ArtworkChoices): Piece {
  const areas = inkOf(drawing);
  const box = boxOf(areas);
  if (!(box.height > SIZE / 1000))
    throw new InputError('it has nothing broad enough to engrave. Use a bolder picture.');
  const place = toUnit(box, mirror);
  const ink = stored(areas, MARK_TOLERANCE, place);
  refuseIfMore(pointsIn(ink), LIMITS.detailPoints, 'points of detail');
  const outline = rectangle(box.minX, box.minY, box.width, box.height).map(place);
  return { artwork: { outline, holes: [], ink, ...(drawing.notes.length > 0 && { notes: drawing.notes }) }, shapes: 1 };
}
