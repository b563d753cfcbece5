import { subtract } from '../../base/geometry/clip.ts';
import { anticlockwise, areaOf } from '../../base/geometry/measure.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Point, Region, Ring } from '../../base/geometry/types.ts';
import { sameData } from '../../base/plain-data.ts';
import { reusing } from '../../base/reuse.ts';
import { mm, phrase, type Phrase } from '../../base/units/phrase.ts';
import { finding, type Finding } from '../design/finding.ts';
import { jointFor, trimTip, type JoinedMeeting } from './joint.ts';
import { findMeetings, LEAST_WALL } from './meetings.ts';
import type { Pair } from './section.ts';
import { findSplices, LEAST_SPLICE } from './splice.ts';
import type { JoinOptions, Joint, JointHalf, Panel } from './types.ts';

export interface Joinery {
  /** In the order given, each with its joints cut. */
  readonly panels: readonly Panel[];
  readonly joints: readonly Joint[];
  readonly findings: readonly Finding[];
}

/** A joint that reaches less deep holds nothing. */
const LEAST_DEPTH = 0.5;

export const labelOf = ({ label, name }: Panel): string => `“${label ?? name}”`;

export function panelError(panel: Panel, message: Phrase, remedy: Phrase): Finding {
  const parameter = panel.parameters?.[0];
  return finding({ severity: 'error', part: panel.name, ...(parameter && { parameter }), message, remedy });
}

/** Subtracts, then puts back the exact coordinates that Clipper's grid rounded, which saved layouts depend on. */
function cutOut(shape: Region, cuts: readonly Ring[]): Region[] {
  const exactX = new Map<number, number>();
  const exactY = new Map<number, number>();
  // Rounded twice, so that two values which differ only by rounding error fall on one grid line.
  const lineOf = (value: number): number => Math.round(Math.round(value * 1e8) / 1e4);
  const toGrid = (value: number, exact: Map<number, number>): number => {
    const line = lineOf(value);
    if (!exact.has(line)) exact.set(line, value);
    return line / 1e4;
  };
  const onGrid = (region: Region): Region => mapRegion(region, (at) => [toGrid(at[0], exactX), toGrid(at[1], exactY)]);
  const pieces = subtract([onGrid(shape)], cuts.map((cut) => regionOf(cut)).map(onGrid));
  return pieces.map((piece) =>
    mapRegion(piece, (at) => [exactX.get(lineOf(at[0])) ?? at[0], exactY.get(lineOf(at[1])) ?? at[1]]),
  );
}

function startingNear(ring: Ring, [startX, startY]: Point): Ring {
  const gaps = ring.map((at) => Math.max(Math.abs(at[0] - startX), Math.abs(at[1] - startY)));
  const first = gaps.reduce((best, gap, index) => (gap < gaps[best]! ? index : best), 0);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

export function halvesOn(joints: readonly Joint[], panel: number): JointHalf[] {
  return joints.flatMap(({ halves }) => halves.filter((one) => one.panel === panel));
}

/** For each panel, its halves of the joints. */
export function listHalves(count: number, joints: readonly Joint[]): JointHalf[][] {
  const lists = Array.from({ length: count }, (): JointHalf[] => []);
  for (const { halves } of joints) for (const half of halves) lists[half.panel]!.push(half);
  return lists;
}

function jointFinding(joint: Joint, panels: readonly Panel[], { leastFinger }: JoinOptions): Finding[] {
  const [a, b] = [panels[joint.halves[0].panel]!, panels[joint.halves[1].panel]!];
  const names = `${labelOf(a)} and ${labelOf(b)}`;
  if (joint.depth < LEAST_DEPTH) {
    const message = phrase`${names} reach only ${mm(joint.depth)} into each other, which is too little for a joint.`;
    return [panelError(b, message, 'Make them overlap by the whole thickness of the sheet, or keep them apart.')];
  }
  const least = leastFinger ?? Math.max(LEAST_WALL, Math.min(a.material.thickness, b.material.thickness) / 2);
  if (joint.narrowest >= least) return [];
  const what = joint.kind === 'fingers' ? 'fingers' : joint.kind === 'dovetail' ? 'dovetails' : 'pegs';
  const message = phrase`The ${what} that join ${names} would be ${mm(Math.max(0, joint.narrowest))} wide, and anything under ${mm(least)} snaps.`;
  return [panelError(b, message, 'Make the edge where they meet longer, or use a thinner sheet.')];
}

/** What is to be cut from each panel. */
export interface JointPlan {
  /** Those in one plane have their dovetails already, so that the other joints are laid out round them. */
  readonly panels: readonly Panel[];
  readonly joints: readonly Joint[];
  /** Cuts that only keep two panels clear of each other. */
  readonly trims: readonly JointHalf[];
  readonly clashes: readonly Pair<number>[];
  /** The joint at this index, with the irregular pattern of a key. */
  readonly remake: (index: number, key: number) => Joint;
}

/** The pieces of a panel that are left, the largest first. */
function piecesLeft(shape: Region, cuts: readonly Ring[]): Region[] {
  return cutOut(shape, cuts)
    .toSorted((a, b) => areaOf(b) - areaOf(a))
    .map(({ outline, holes }) => ({ holes, outline: startingNear(anticlockwise(outline), shape.outline[0]!) }));
}

/** Panels with the same shape and cuts, as a row of dividers have, are cut only once. */
function panelCutter(): (panel: Panel, halves: readonly JointHalf[]) => Panel[] {
  const done: { given: unknown; pieces: Region[] }[] = [];
  return (panel, halves) => {
    const cuts = halves.flatMap((one) => one.cuts);
    if (cuts.length === 0) return [panel];
    const given = [cuts, panel.outline, panel.holes];
    const like = done.find((other) => sameData(other.given, given));
    const pieces = like?.pieces ?? piecesLeft(panel, cuts);
    if (!like) done.push({ given, pieces });
    return pieces.map((piece) => ({ ...panel, ...piece }));
  };
}

export function planJoints(drawn: readonly Panel[], options: JoinOptions): JointPlan {
  const splices = findSplices(drawn, options);
  const cutPanel = panelCutter();
  const panels = drawn.map((panel, index) => cutPanel(panel, halvesOn(splices, index))[0] ?? panel);
  const made = splices.map((joint): Joint => {
    const [first, second] = joint.halves;
    return {
      ...joint,
      halves: [
        { ...first, cuts: [] },
        { ...second, cuts: [] },
      ],
    };
  });
  const { meetings, clashes } = findMeetings(panels);
  const joined = meetings.filter((meeting): meeting is JoinedMeeting => meeting.kind !== 'tip');
  const remake = (index: number, key: number): Joint =>
    index < joined.length ? jointFor(joined[index]!, panels, options, key) : made[index - joined.length]!;
  return {
    panels,
    joints: [...joined, ...made].map((_, index) => remake(index, 0)),
    trims: meetings.filter(({ kind }) => kind === 'tip').map(trimTip),
    // A dovetail's press fit is an overlap.
    clashes: clashes.filter(([a, b]) => !splices.some(({ halves }) => halves[0].panel === a && halves[1].panel === b)),
    remake,
  };
}

/** Cuts joints that are already laid out, and reports those that cannot work. */
export function cutJoints({ panels, joints, trims, clashes }: JointPlan, options: JoinOptions): Joinery {
  const findings = [
    ...clashes.map(([a, b]) =>
      panelError(
        panels[b]!,
        `${labelOf(panels[a]!)} and ${labelOf(panels[b]!)} lie the same way and take the same room.`,
        phrase`Move them apart by at least the thickness of the sheet. To join them in one plane, overlap their edges by ${mm(LEAST_SPLICE)} or more.`,
      ),
    ),
    ...joints.flatMap((joint) => jointFinding(joint, panels, options)),
  ];
  const isSound = findings.length === 0;
  const halves = listHalves(panels.length, joints);
  const cutPanel = panelCutter();
  const finished = panels.map((panel, index): Panel => {
    const [largest, next] = cutPanel(panel, [...halves[index]!, ...trims.filter((trim) => trim.panel === index)]);
    // Slanting corners leave crumbs, which fall away with the waste.
    if (isSound && (!largest || (next && areaOf(next) > (2 * panel.material.thickness) ** 2))) {
      const message = `The joints of ${labelOf(panel)} would cut it to pieces.`;
      findings.push(panelError(panel, message, 'Leave more material round them, or move the panels that meet it.'));
    }
    return largest ?? panel;
  });
  return { panels: finished, joints, findings };
}

/**
 * Cuts a joint wherever two panels overlap: fingers where both end, pegs and slots where one ends in the other,
 * a cross-lap where they cross, and dovetails in one plane. It only takes material away, and panels that merely touch keep their plain edges.
 */
export const joinPanels = reusing((panels: readonly Panel[], options: JoinOptions): Joinery =>
  cutJoints(planJoints(panels, options), options),
);
