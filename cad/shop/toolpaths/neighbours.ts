import { SLIT_PATH_WIDTH, slitLine } from '../../base/geometry/slit.ts';
import { ringContains } from '../../base/geometry/measure.ts';
import type { Polyline } from '../../base/geometry/types.ts';
import type { Sheet } from '../stock/types.ts';
import type { PlacedPaths } from './order.ts';
import { cutTogether } from './shared-cuts.ts';

/** A hole that holds other parts is cut with the outlines, after them, or they would drop out uncut. */
function aroundLodgers(pieces: readonly PlacedPaths[], { placements }: Sheet): readonly PlacedPaths[] {
  const lodged = pieces.flatMap(({ paths, place }, index) =>
    placements[index]!.inHole ? [place(paths.cutOuter[0]![0]!)] : [],
  );
  if (lodged.length === 0) return pieces;
  return pieces.map((piece, index) => {
    if (placements[index]!.inHole) return { ...piece, turn: -1 };
    const { paths, place } = piece;
    const held = paths.cutInner.filter((hole) => {
      const onSheet = hole.map(place);
      return lodged.some((point) => ringContains(onSheet, point));
    });
    const cutInner = paths.cutInner.filter((hole) => !held.includes(hole));
    return { ...piece, paths: { ...paths, cutInner, cutOuter: [...held, ...paths.cutOuter] } };
  });
}

const slitted = new WeakMap<readonly Polyline[], readonly Polyline[]>();

/** The two sides of a slit are a shared edge too. A part's pieces all get the one answer. */
function withSlitsShared(holes: readonly Polyline[]): readonly Polyline[] {
  if (!slitted.has(holes))
    slitted.set(
      holes,
      holes.map((hole) => slitLine(hole.slice(0, -1), SLIT_PATH_WIDTH) ?? hole),
    );
  return slitted.get(holes)!;
}

/** The front's paths, in the order of the sheet's placements, as they must be cut given what lies in and beside each piece. */
export function amongNeighbours(alone: readonly PlacedPaths[], sheet: Sheet): readonly PlacedPaths[] {
  const pieces = [...aroundLodgers(alone, sheet)];
  const names = new Set(sheet.sharingCuts);
  const sharing = sheet.placements.flatMap(({ part, inHole }, index) => (names.has(part) && !inHole ? [index] : []));
  const cuts = cutTogether(sharing.map((index) => ({ place: alone[index]!.place, ...alone[index]!.rim! })));
  for (const [at, index] of sharing.entries()) {
    const { paths, place, piece, rim } = pieces[index]!;
    const { turn, strokes } = cuts[at]!;
    const lodgings = paths.cutOuter.slice(0, -alone[index]!.paths.cutOuter.length);
    const cutInner = withSlitsShared(paths.cutInner);
    pieces[index] = { place, piece, rim, turn, paths: { ...paths, cutInner, cutOuter: [...lodgings, ...strokes] } };
  }
  return pieces;
}
