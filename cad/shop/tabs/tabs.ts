import { boundsOf, distance, regionContains } from '../../base/geometry/measure.ts';
import type { Point, Vector } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Job } from '../../model/design/job.ts';
import type { FlatPart } from '../../model/design/part.ts';
import { materialOf } from '../../model/materials/material.ts';
import type { Cutting } from '../kerf/cuttings.ts';
import type { CutShape } from '../kerf/types.ts';
import { edgesOf, facesOf, jointEdges, lengthOfAll, type Edge } from './edges.ts';
import { occupiedAround, piecesOf } from './neighbours.ts';
import { tabParams } from './params.ts';

/** Between the places along an edge that are tried. */
const STEP = 1;
/** A face mates if there is anything this far outside it, at these shares of its thickness. */
const PROBES = { out: [0.3, 1], through: [0.15, 0.5, 0.85] };
/** From a tab's edge to the end of its face, and the room outside it that a knife needs. */
const CLEAR = { ends: 0.8, outside: 2 };
const LEAST_APART = 4;
const MOST_NAMED = 4;

interface Spot {
  readonly at: Point;
  readonly outward: Point;
  /** To the nearer end of its face. */
  readonly room: number;
}

const beyond = ({ at, outward }: Spot, out: number): Point => [at[0] + out * outward[0], at[1] + out * outward[1]];

/** An odd number, evenly spaced, so that one is in the middle. */
function spotsOn(face: readonly Edge[]): Spot[] {
  const total = lengthOfAll(face);
  const count = 2 * Math.floor(total / STEP / 2) + 1;
  let [index, passed] = [0, 0];
  return Array.from({ length: count }, (_, step) => {
    const way = ((step + 0.5) * total) / count;
    while (index < face.length - 1 && passed + face[index]!.length < way) passed += face[index++]!.length;
    const { from, along } = face[index]!;
    const at: Point = [from[0] + (way - passed) * along[0], from[1] + (way - passed) * along[1]];
    return { at, outward: [along[1], -along[0]], room: Math.min(way, total - way) };
  });
}

/** A face that touches anything anywhere is left whole, since the piece may slide along it. */
function freeSpots(
  part: FlatPart,
  thickness: number,
  width: number,
  isOccupied: (place: Vector) => boolean,
): { spots: Spot[]; isFreeAllRound: boolean } {
  const edges = edgesOf(part.outline);
  const joints = jointEdges(edges);
  const touches = (spot: Spot): boolean =>
    PROBES.out.some((out) => PROBES.through.some((share) => isOccupied([...beyond(spot, out), share * thickness])));
  const hasRoom = ({ room }: Spot): boolean => room >= width / 2 + CLEAR.ends;
  const faces = facesOf(edges);
  const plain = faces.filter((face) => !face.some((edge) => joints.has(edge))).map(spotsOn);
  const roomy = plain.filter((spots) => spots.some(hasRoom));
  const free = roomy.filter((spots) => !spots.some(touches));
  return {
    spots: free.flat().filter((spot) => hasRoom(spot) && !regionContains(part, beyond(spot, CLEAR.outside))),
    isFreeAllRound: plain.length === faces.length && free.length === roomy.length,
  };
}

/** Near ties go to the earliest, so that the last digit of a sine decides nothing. */
function best(spots: readonly Spot[], merit: (spot: Spot) => number): Spot {
  return spots.reduce((leader, spot) => (merit(spot) > merit(leader) + 1e-6 ? spot : leader));
}

/** Two, far apart, so that the piece cannot tip. One where there is no room for that. */
function chooseTabs(spots: readonly Spot[]): Point[] {
  if (spots.length === 0) return [];
  const first = best(spots, ({ room }) => room);
  const second = best(spots, ({ at, room }) => distance(at, first.at) + 2 * Math.min(room, LEAST_APART));
  return distance(first.at, second.at) >= LEAST_APART ? [first.at, second.at] : [first.at];
}

function untabbedFinding(parts: readonly FlatPart[]): Finding[] {
  const labels = [...new Set(parts.map(({ label }) => label))];
  if (labels.length === 0) return [];
  const more = labels.length > MOST_NAMED ? `; and ${labels.length - MOST_NAMED} more` : '';
  return [
    {
      severity: 'note',
      part: parts[0]!.name,
      parameter: tabParams.on.key,
      message: `These get no holding tab, because every edge is a joint or a working face: ${labels.slice(0, MOST_NAMED).join('; ')}${more}.`,
      remedy: 'Lay a fine wire mesh under the sheet to catch them.',
    },
  ];
}

/**
 * Gives the small parts their holding tabs. `assembly` is the whole kit put together, even when only some of it is
 * cut: it shows which faces mate, so that a kit seldom has to say.
 */
export function withTabs(
  cuttings: readonly Cutting[],
  job: Job,
  assembly: () => Design,
  values: Values,
): { cuttings: readonly Cutting[]; findings: Finding[] } {
  // Every edge of a fit test is measured or tried.
  if (!values.get(tabParams.on) || job.kind === 'fit-test') return { cuttings, findings: [] };
  const [width, upTo] = [values.get(tabParams.width), values.get(tabParams.upTo)];
  const whole = assembly();
  const pieces = piecesOf(whole, (part) => (part.kind === 'flat' ? materialOf(values, part.material).thickness : 0));
  // Parts of one outline can stand in for each other, so a face that mates on any is left alone on all.
  const outlines = new Map(
    whole.parts.map((part) => [part.name, part.kind === 'flat' ? `${part.material} ${part.outline.join()}` : '']),
  );
  const known = new Map<string | undefined, CutShape['tabs']>();
  const tabsFor = (part: FlatPart): CutShape['tabs'] => {
    const twins = pieces.filter((piece) => outlines.get(piece.part) === outlines.get(part.name));
    const tests = twins.map((piece) => occupiedAround(piece, pieces));
    const { thickness } = materialOf(values, part.material);
    const { spots, isFreeAllRound } = freeSpots(part, thickness, width, (place) => tests.some((test) => test(place)));
    return { at: chooseTabs(spots), width, ...(isFreeAllRound && { mayMove: true }) };
  };
  const untabbed: FlatPart[] = [];
  const tabbed = cuttings.map(({ part, shape }): Cutting => {
    const size = boundsOf(part.outline);
    if (Math.min(size.width, size.height) > upTo) return { part, shape };
    const tabs = part.noTabs ? undefined : (known.get(outlines.get(part.name)) ?? tabsFor(part));
    if (tabs) known.set(outlines.get(part.name), tabs);
    if (tabs && tabs.at.length > 0) return { part, shape: { ...shape, tabs } };
    untabbed.push(part);
    return { part, shape };
  });
  return { cuttings: tabbed, findings: untabbedFinding(untabbed) };
}
