import {
  lying,
  space,
  words,
  type Design,
  type Get,
  type Instance,
  type Part,
  type Pose,
  type Vector,
} from '../../kit/index.ts';
import { familyOf } from '../../model/design/part.ts';
import { boxCorners, boxOfPoints, gapBetweenBoxes, type Box3 } from '../../model/solids/box.ts';
import { cornersOfSolid } from '../../model/solids/corners.ts';
import { solidOf } from '../../model/solids/solid.ts';

/** A box round something: it runs from the origin of `frame`, by `size` along that frame's axes. */
export interface Extent {
  readonly frame: Pose;
  readonly size: Vector;
}

/** What goes into the box as one: a single piece, or several that stay assembled. Longest along x, flattest along z. */
export interface Thing extends Extent {
  /** Their places in the design's instances. */
  readonly pieces: readonly number[];
  readonly family: string;
  readonly label: string;
  /** The names and labels of its pieces. */
  readonly names: readonly string[];
  /** Things of one kind are counted together. */
  readonly kind: string;
  /** What its kit calls that kind, if it says. */
  readonly countedAs?: string | undefined;
}

interface Piece extends Instance {
  readonly index: number;
  readonly source: Part;
  readonly corners: readonly Vector[];
  readonly box: Box3;
}

const { add, cross, dot, normal, scale, toWorld } = space;

const TOUCH = 0.3;
const MOST_FRAMES = 8;
const MOST_KINDS = 12;
const AXES = [0, 1, 2] as const;

export function labelFrom(name: string): string {
  return words.capitalised(name.replaceAll('-', ' '));
}

/** Tiles side by side, or counters in a pile, touch without being joined. */
function onlyAbut(a: Piece, b: Piece): boolean {
  if (a.part === b.part) return true;
  const up = normal(a.pose);
  const areParallel = a.source.kind === 'flat' && b.source.kind === 'flat' && dot(up, normal(b.pose)) > 0.9999;
  return areParallel && Math.abs(dot(up, a.pose.origin) - dot(up, b.pose.origin)) < TOUCH;
}

/** Groups the pieces that say nothing of their unit. Two families join only if some step fits one into the other. */
function touchingGroups(pieces: readonly Piece[]): Piece[][] {
  const sorted = pieces.toSorted((a, b) => a.box.min[0] - b.box.min[0]);
  const contacts: { a: Piece; b: Piece; families: string; interlocks: boolean }[] = [];
  sorted.forEach((a, at) => {
    for (let next = at + 1; next < sorted.length && sorted[next]!.box.min[0] < a.box.max[0] + TOUCH; next++) {
      const b = sorted[next]!;
      const gap = onlyAbut(a, b) ? Infinity : gapBetweenBoxes(a.box, b.box);
      const families = [familyOf(a.part), familyOf(b.part)].toSorted().join();
      if (gap < TOUCH) contacts.push({ a, b, families, interlocks: gap < -TOUCH });
    }
  });
  const fitted = new Set(
    contacts.filter(({ a, b, interlocks }) => interlocks && a.step && a.step === b.step).map((one) => one.families),
  );
  const groupOf = new Map(pieces.map((piece) => [piece, [piece]]));
  for (const { a, b, families, interlocks } of contacts) {
    const [first, second] = [groupOf.get(a)!, groupOf.get(b)!];
    const joins = familyOf(a.part) === familyOf(b.part) || (interlocks && fitted.has(families));
    if (!joins || first === second) continue;
    first.push(...second);
    for (const piece of second) groupOf.set(piece, first);
  }
  return [...new Set(groupOf.values())];
}

export function volumeOf([length, width, height]: Vector): number {
  return length * width * height;
}

function extentAlong(points: readonly Vector[], xAxis: Vector, zAxis: Vector): Extent {
  const turn: Pose = { origin: [0, 0, 0], xAxis, yAxis: cross(zAxis, xAxis) };
  const { min, max } = boxOfPoints(points.map((at) => [dot(at, xAxis), dot(at, turn.yAxis), dot(at, zAxis)]));
  return { frame: { ...turn, origin: toWorld(turn, min) }, size: add(max, scale(min, -1)) };
}

/** The same box, with two of its axes taken as the new x and z. */
export function turned({ frame, size }: Extent, along: number, up: number): Extent {
  const axes = [frame.xAxis, frame.yAxis, normal(frame)];
  const corners = boxCorners({ min: [0, 0, 0], max: size }).map((corner) => toWorld(frame, corner));
  return extentAlong(corners, axes[along]!, axes[up]!);
}

/** The smallest box that is square to the table or to one of the pieces. */
function smallestExtent(pieces: readonly Piece[]): Extent {
  const corners = pieces.flatMap((piece) => piece.corners);
  const poses = [...pieces.map(({ pose }) => pose), lying([0, 0, 0])];
  const distinct = new Map(
    poses.map((pose) => [[...pose.xAxis, ...pose.yAxis].map((v) => Math.abs(v).toFixed(3)).join(), pose]),
  );
  const frames = pieces.length === 1 ? poses.slice(0, 1) : [...distinct.values()].slice(0, MOST_FRAMES);
  const best = frames
    .map((pose) => extentAlong(corners, pose.xAxis, normal(pose)))
    .reduce((a, b) => (volumeOf(b.size) < volumeOf(a.size) - 1 ? b : a));
  const [longest, , flattest] = AXES.toSorted((a, b) => Math.round(100 * (best.size[b] - best.size[a])));
  return turned(best, longest!, flattest!);
}

function asThing(pieces: readonly Piece[]): Thing {
  const bulk = ({ box }: Piece): number => volumeOf(add(box.max, scale(box.min, -1)));
  const chief = pieces.reduce((a, b) => (bulk(b) > bulk(a) ? b : a));
  const family = familyOf(chief.part);
  // A unit that is not numbered is the only one of its kind, and its name says what it is.
  const name = /^[a-z-]+$/.test(chief.unit ?? '') ? chief.unit! : family;
  const label = pieces.length === 1 ? chief.source.label : labelFrom(name);
  const names = [
    ...new Set(pieces.flatMap(({ source }) => [source.name, source.label, source.countedAs ?? source.label])),
  ];
  const { countedAs } = chief.source;
  const naming = { family, label, names, countedAs, kind: countedAs ?? family };
  return { pieces: pieces.map(({ index }) => index), ...smallestExtent(pieces), ...naming };
}

/** All that a design leaves on the table, as the things that a player would pick up. */
export function findThings({ parts, instances }: Pick<Design, 'parts' | 'instances'>, get: Get): Thing[] {
  const shapes = new Map(
    parts.map((source) => {
      const solid = solidOf(source, source.kind === 'flat' ? get.sheet(source.material).thickness : 0);
      return [source.name, { source, corners: cornersOfSolid(solid) }];
    }),
  );
  const units = new Map<string | undefined, Piece[]>();
  instances.forEach((instance, index) => {
    if (instance.interim) return;
    const { source, corners: own } = shapes.get(instance.part)!;
    const corners = own.map((corner) => toWorld(instance.pose, corner));
    if (!units.has(instance.unit)) units.set(instance.unit, []);
    units.get(instance.unit)!.push(Object.assign({}, instance, { index, source, corners, box: boxOfPoints(corners) }));
  });
  const things = [...units]
    .flatMap(([unit, pieces]) => (unit === undefined ? touchingGroups(pieces) : [pieces]))
    .map(asThing);
  // Where a kit's parts all have one family, as after a single `assemble`, only their labels tell them apart.
  const count = (names: readonly string[]): number => new Set(names).size;
  const goesByLabel =
    count(things.map(({ family }) => family)) === 1 && count(things.map(({ label }) => label)) <= MOST_KINDS;
  return goesByLabel ? things.map((thing) => ({ ...thing, kind: thing.countedAs ?? thing.label })) : things;
}

export function byKind(things: readonly Thing[]): Thing[][] {
  return [...new Set(things.map(({ kind }) => kind))].map((kind) => things.filter((thing) => thing.kind === kind));
}

export function boundsOfThings(things: readonly Thing[]): Box3 {
  return boxOfPoints(
    things.flatMap(({ frame, size }) => boxCorners({ min: [0, 0, 0], max: size }).map((at) => toWorld(frame, at))),
  );
}
