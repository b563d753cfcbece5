// Compares the pieces that have been cut with the design as it now is.
import { areaOf, boundsOf, centreOf, distance, distanceToRing, ringsOf } from '../../base/geometry/measure.ts';
import type { Point, Region } from '../../base/geometry/types.ts';
import { isRecord } from '../../base/plain-data.ts';
import { reusing } from '../../base/reuse.ts';
import { fingerprintOf } from '../../base/text/fingerprint.ts';
import type { Design } from '../../model/design/design.ts';
import type { FlatPart, Part } from '../../model/design/part.ts';
import type { Material } from '../../model/materials/material.ts';
import { piecesAround, piecesOf, type Piece } from '../tabs/neighbours.ts';
import { recordedContents } from './drawing.ts';
import type { Progress } from './progress.ts';
import type { ChangedPart, RecordedSheet } from './types.ts';

/** In mm: how far a mating face may be out and still fit as drawn, or at all with glue or sandpaper. */
const FITS = 0.026;
const NEARLY_FITS = 0.21;
/** How far from a face its mate is looked for. */
const PROBE = 0.3;
/** A part's pieces mostly sit alike, so only so many are looked at. */
const PIECES_PROBED = 4;
const SAME = 1e-3;

type Materials = ReadonlyMap<string, Pick<Material, 'thickness'>>;

function nearlySame(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < SAME;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, at) => nearlySame(x, b.at(at)));
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => nearlySame(a[key], b[key]));
  return a === b;
}

/** The same for two designs whose parts have the same sizes and thicknesses. */
export function editionOf({ parts }: Design, materials: Materials): string {
  const sizes = parts.map((part) =>
    part.kind === 'flat' ? [areaOf(part), materials.get(part.material)?.thickness] : [],
  );
  return fingerprintOf(
    sizes
      .flat()
      .map((size = 0) => Math.floor(size * 100 + 0.4321))
      .join(),
  );
}

/** The middle of an edge, with a point just to either side of it. */
interface Edge {
  readonly middle: Point;
  readonly sides: readonly Point[];
}

function edgesOf(region: Region): Edge[] {
  return ringsOf(region).flatMap((ring) =>
    ring.map((to, at): Edge => {
      const from = ring.at(at - 1)!;
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const reach = PROBE / (distance(from, to) || 1);
      const [dx, dy] = [(to[1] - from[1]) * reach, (from[0] - to[0]) * reach];
      return {
        middle: [x, y],
        sides: [
          [x + dx, y + dy],
          [x - dx, y - dy],
        ],
      };
    }),
  );
}

/** How far each edge of `now` lies from `old`, laid on it by their origins or their middles, whichever is closer. */
function movedEdges(old: Region, now: Region): number[] {
  const [[oldX, oldY], [nowX, nowY]] = [centreOf(boundsOf(old.outline)), centreOf(boundsOf(now.outline))];
  const measure = (dx: number, dy: number): number[] =>
    edgesOf(now).map(({ middle: [x, y] }) =>
      Math.min(...ringsOf(old).map((ring) => distanceToRing([x + dx, y + dy], ring))),
    );
  const [byOrigin, byMiddle] = [measure(0, 0), measure(oldX - nowX, oldY - nowY)];
  const sum = (lengths: readonly number[]): number => lengths.reduce((a, b) => a + b, 0);
  return sum(byMiddle) < sum(byOrigin) ? byMiddle : byOrigin;
}

/** Nothing if it is drawn as it was. */
const redrawing = reusing(
  (old: FlatPart, now: FlatPart): { moved: number[] } | undefined => {
    if (!nearlySame(ringsOf(old), ringsOf(now))) return { moved: movedEdges(old, now) };
    return old.material === now.material && nearlySame(old.marks, now.marks) ? undefined : { moved: [] };
  },
  ({ name }) => name,
);

interface Difference {
  readonly redrawn: ReturnType<typeof redrawing>;
  /** By how much the sheet that it was cut from differs from the one that its mates are now drawn for. */
  readonly thickness: number;
  /** The user has since asked for another piece in its place. */
  readonly isReplaced: boolean;
}

export type Differences = (sheet: RecordedSheet, part: string) => Difference | undefined;

export function differencesFrom({ parts }: Design, materials: Materials): Differences {
  const drawn = new Map(parts.filter((part) => part.kind === 'flat').map((part) => [part.name, part]));
  const known = new Map<string, Difference | undefined>();
  const compare: Differences = (sheet, name) => {
    const [contents, now] = [recordedContents(sheet), drawn.get(name)];
    const old = contents.parts.find((part) => part.name === name);
    if (!old || !now) return undefined;
    const redrawn = redrawing(old, now);
    const thickness = Math.abs(contents.material.thickness - materials.get(now.material)!.thickness);
    return redrawn || thickness > SAME
      ? { redrawn, thickness, isReplaced: !!redrawn && old.revision !== now.revision }
      : undefined;
  };
  return (sheet, name) => {
    const key = `${sheet.number} ${name}`;
    if (!known.has(key)) known.set(key, compare(sheet, name));
    return known.get(key);
  };
}

/** By the name of a mate, how far out the faces are where the two meet. */
function misfits(piece: Piece, all: readonly Piece[], { redrawn, thickness }: Difference): Map<string, number> {
  const worst = new Map<string, number>();
  const note = (mates: readonly Piece[], by: number): void =>
    mates.forEach(({ part }) => worst.set(part, Math.max(by, worst.get(part) ?? 0)));
  const piecesAt = piecesAround(piece, all);
  const top = piece.ownBox.max[2];
  for (const [at, { sides }] of (piece.body.kind === 'flat' ? edgesOf(piece.body) : []).entries()) {
    const moved = redrawn?.moved[at] ?? 0;
    for (const [x, y] of sides) {
      if (moved > FITS) note([...piecesAt([x, y, top / 4]), ...piecesAt([x, y, (3 * top) / 4])], moved);
      // A mate that lies against both faces has a slot for it.
      const below = thickness / 2 > FITS ? piecesAt([x, y, -PROBE]) : [];
      if (below.length > 0)
        note(
          piecesAt([x, y, top + PROBE]).filter((mate) => below.includes(mate)),
          thickness / 2,
        );
    }
  }
  return worst;
}

interface Comparison extends Progress {
  readonly sheets: readonly RecordedSheet[];
  /** Each different kit, put together. */
  readonly assemblies: readonly Design[];
  readonly materials: Materials;
  readonly differenceOf: Differences;
}

export function changedParts({ sheets, cut, left, assemblies, materials, differenceOf }: Comparison): ChangedPart[] {
  const homes = new Map<string, { sheet: RecordedSheet; placements: number[] }[]>();
  for (const { number, placements, discarded } of cut.sheets) {
    const sheet = sheets.find((each) => each.number === number)!;
    for (const [at, { part }] of placements.entries()) {
      if (discarded?.includes(at)) continue;
      if (!homes.has(part)) homes.set(part, []);
      if (homes.get(part)!.at(-1)?.sheet !== sheet) homes.get(part)!.push({ sheet, placements: [] });
      homes.get(part)!.at(-1)!.placements.push(at);
    }
  }
  const thicknessOf = (part: Part): number => (part.kind === 'flat' ? materials.get(part.material)!.thickness : 0);
  const built = new Map<Design, Piece[]>();
  /** A mate that was cut along with it still fits it, whatever the design has become. */
  const isAsOld = (mate: string, { edition }: RecordedSheet): boolean =>
    left.get(mate) === 0 &&
    (homes.get(mate) ?? []).every(({ sheet }) => sheet.edition === edition || differenceOf(sheet, mate));

  return [...homes].flatMap(([part, places]): ChangedPart[] => {
    const differing = places.filter(({ sheet }) => differenceOf(sheet, part));
    if (differing.length === 0) return [];
    const assembly = assemblies.find(({ instances }) => instances.some((instance) => instance.part === part));
    if (assembly && !built.has(assembly)) built.set(assembly, piecesOf(assembly, thicknessOf));
    const all = (assembly && built.get(assembly)) ?? [];
    const own = all.filter((piece) => piece.part === part).slice(0, PIECES_PROBED);
    const judged = differing.flatMap(({ sheet, placements }) => {
      const difference = differenceOf(sheet, part)!;
      const faults = own
        .flatMap((piece) => [...misfits(piece, all, difference)])
        .filter(([mate]) => !isAsOld(mate, sheet));
      return difference.redrawn || faults.length > 0 ? [{ sheet: sheet.number, placements, faults }] : [];
    });
    if (judged.length === 0) return [];
    const faults = judged.flatMap((each) => each.faults);
    const grave = faults.filter(([, by]) => by > NEARLY_FITS);
    const fit = grave.length > 0 ? 'misfit' : faults.length > 0 ? 'nearly' : 'fits';
    const mates = [...new Set((grave.length > 0 ? grave : faults).map(([mate]) => mate))];
    return [{ part, pieces: judged.map(({ sheet, placements }) => ({ sheet, placements })), fit, mates }];
  });
}
