import { scaleVector } from '../../base/geometry/pose.ts';
import type { Point, Ring, Vector } from '../../base/geometry/types.ts';
import { crossLap } from '../joints/cross-lap.ts';
import { clearanceOf, type FitKind, type Fits } from '../joints/fit.ts';
import { pegJoint, type PegJoint } from '../joints/peg.ts';
import { relievedEnd } from '../joints/relief.ts';
import type { Material } from '../materials/material.ts';
import { LEAST_WALL, type Meeting, type Party } from './meetings.ts';
import { lengthOfSpan, middleOf, type Pair, type Span } from './section.ts';
import type { JoinOptions, Joint, JointHalf, Panel } from './types.ts';

/** A cut that opens at an edge runs this far past it, so that it leaves no sliver. */
const OVERRUN = LEAST_WALL + 0.1;

/** The most that a key moves a finger or a peg: far more than any fit, and little enough not to be noticed. */
const KEY_SHIFT = 2;

const TIP_ROOM = 0.1;

interface Work extends Meeting {
  readonly sheets: Pair<Material>;
  readonly fit: FitKind;
  readonly fits: Fits;
  readonly fingerWidth: number;
  /** The meeting as it is taken to be when fingers and pegs are counted, so that a new measurement adds none. */
  readonly counted: Meeting;
  /** 0 for the regular pattern. Each other number gives a different irregular one. */
  readonly key: number;
}

type Made = Omit<Joint, 'kind' | 'fit'>;

function half(party: Party, cuts: readonly Ring[], landmarks: Ring, hidden?: JointHalf['hidden']): JointHalf {
  return {
    panel: party.panel,
    cuts: cuts.map((cut) => cut.map(party.side.toPanel)),
    landmarks: landmarks.map(party.side.toPanel),
    ...(hidden && { hidden: { ...hidden, at: party.side.toPanel(hidden.at) } }),
  };
}

const intoBody = ({ side, body }: Party, sign = 1): Vector => scaleVector(side.across, sign * body);
const depthOf = ({ root, tip }: Party): number => Math.abs(root - tip);

/** How far a key moves the item at `index`, one of `count`, where there is `room` to either side. */
function keyShift(key: number, index: number, count: number, room: number): number {
  if (key === 0 || (key - 1) % count !== index) return 0;
  const round = Math.floor((key - 1) / count);
  return Math.min(KEY_SHIFT, room) * (round % 2 === 0 ? 1 : -1) * (round % 4 < 2 ? 1 : 0.5);
}

/** What is left of the run between the places that third panels take. */
function freeSpans({ run, junctions }: Meeting): Span[] {
  const ends = [run[0], ...junctions.flat(), run[1]];
  return Array.from({ length: junctions.length + 1 }, (_, at): Span => [ends[2 * at]!, ends[2 * at + 1]!]);
}

function betweenCorners({ run, junctions }: Meeting): Span {
  return [
    junctions.find(([low]) => low < run[0] + LEAST_WALL)?.[1] ?? run[0],
    junctions.findLast(([, high]) => high > run[1] - LEAST_WALL)?.[0] ?? run[1],
  ];
}

/** An odd number of equal fingers between the corners. The first panel has both end fingers, and the corners. */
function fingers(work: Work): Made {
  const { run, parties, sheets, fit, fits, fingerWidth, counted, key } = work;
  const [from, to] = betweenCorners(work);
  const count = Math.max(3, 2 * Math.round((lengthOfSpan(betweenCorners(counted)) / fingerWidth - 1) / 2) + 1);
  const step = (to - from) / count;
  // A key moves both flanks of one finger, so that the wrong panel always strikes one of them.
  const shift = (finger: number): number => keyShift(key, finger, count - 2, step / 4);
  const inner = Array.from({ length: count - 1 }, (_, at) => from + (at + 1) * step + shift(at - 1) + shift(at));
  const borders = [run[0], ...inner, run[1]];
  // Each flank of each finger takes a quarter of the fit.
  const growth = -clearanceOf(fit, fits, sheets) / 4;
  const halfOf = (at: 0 | 1): JointHalf => {
    const party = parties[at];
    const { root, tip, body, continues } = party;
    const past = (end: 0 | 1): number => (continues[end] ? Math.max(0, -2 * growth) : OVERRUN);
    const gaps = Array.from({ length: count }, (_, index) => index).filter((index) => index % 2 !== at);
    const cuts = gaps.map((index): Ring => {
      const low = index === 0 ? run[0] - past(0) : borders[index]! + growth;
      const high = index === count - 1 ? run[1] + past(1) : borders[index + 1]! - growth;
      // Relief would show on the outside of a corner, so only a sheet that would crack there gets it.
      const end = relievedEnd(high - low, 0, sheets[at].brittle ? fits.relief : 0);
      const mouth = tip - body * OVERRUN;
      return [[mouth, low], ...end.map(([x, y]): Point => [root + body * y, (low + high) / 2 + x]), [mouth, high]];
    });
    const mouths = gaps.map((index): Point => [tip, (borders[index]! + borders[index + 1]!) / 2]);
    return half(party, cuts, [...inner.map((s): Point => [root, s]), ...mouths]);
  };
  const widths = [...inner, to].map((s, at) => s - (inner[at - 1] ?? from));
  return {
    halves: [halfOf(0), halfOf(1)],
    partings: [intoBody(parties[0], -1), intoBody(parties[1])],
    narrowest: Math.min(...widths) - 2 * Math.abs(growth),
    depth: Math.min(...parties.map(depthOf)),
  };
}

/** At a slant, a square-cut slot must be wider than the sheet that goes through it. The shadow is that width. */
function slantedPeg({ parties: [slots, pegs], sheets, fit, fits }: Work, width: number): PegJoint {
  const pegSheet = { ...sheets[1], thickness: lengthOfSpan(slots.shadow) };
  return pegJoint({ pegSheet, slotSheet: { ...sheets[0], thickness: depthOf(pegs) }, width, fit, fits });
}

function slotsHalf(work: Work, places: readonly Span[]): JointHalf {
  const party = work.parties[0];
  const u = middleOf(party.shadow);
  return half(
    party,
    places.map((place) => slantedPeg(work, lengthOfSpan(place)).slot.map(([x, y]) => [u + y, middleOf(place) + x])),
    places.flat().flatMap((s) => party.shadow.map((edge): Point => [edge, s])),
  );
}

/** Pegs keep clear of the ends and of every third panel, so that each slot is closed and whole. */
function pegs(work: Work): Made {
  const { run, parties, fingerWidth, key } = work;
  const free = freeSpans(work);
  const longest = Math.max(...free.map(lengthOfSpan));
  const lengths = freeSpans(work.counted).map(lengthOfSpan);
  const regular = free.flatMap(([low, high], at) => {
    if (high - low < Math.min(longest, fingerWidth)) return [];
    // A lone peg fits either way round wherever it is, so a key needs two.
    const fewest = key > 0 && lengths[at]! >= 2.5 * fingerWidth ? 2 : 1;
    const count = Math.max(fewest, Math.round(lengths[at]! / (4 * fingerWidth)));
    const pitch = (high - low) / count;
    const width = Math.min(fingerWidth, pitch / 2);
    return Array.from({ length: count }, (_, at) => ({ centre: low + (at + 0.5) * pitch, width, pitch }));
  });
  const places = regular.map(({ centre, width, pitch }, at): Span => {
    const shift = keyShift(key, at, regular.length, Math.min(pitch - width, width) / 4);
    const reach = (width - Math.abs(shift)) / 2;
    return [centre + shift - reach, centre + shift + reach];
  });
  const party = parties[1];
  const { root, tip, body, continues } = party;
  const edge = places.flatMap((place) =>
    slantedPeg(work, lengthOfSpan(place)).peg.map(([x, y]): Point => [root + body * y, middleOf(place) + x]),
  );
  const play = Math.max(0, clearanceOf(work.fit, work.fits, work.sheets) / 2);
  const [low, high] = [run[0] - (continues[0] ? play : OVERRUN), run[1] + (continues[1] ? play : OVERRUN)];
  const mouth = tip - body * OVERRUN;
  const cut: Ring = [[mouth, low], [root, low], ...edge, [root, high], [mouth, high]];
  const landmarks = places.flatMap((place): Point[] => [
    [root, place[0]],
    [root, place[1]],
    [tip, middleOf(place)],
  ]);
  const narrowest = Math.min(...places.map(lengthOfSpan));
  const hidden = { at: [(root + tip) / 2, middleOf(places[0]!)], size: Math.min(narrowest, depthOf(party)) } as const;
  return {
    halves: [slotsHalf(work, places), half(party, [cut], landmarks, hidden)],
    partings: [intoBody(party)],
    narrowest,
    depth: depthOf(party),
  };
}

/** One panel passes right through a closed slot in the other. */
function slot(work: Work): Made {
  const { run, parties } = work;
  return {
    halves: [slotsHalf(work, [run]), half(parties[1], [], [])],
    partings: [intoBody(parties[1]), intoBody(parties[1], -1)],
    narrowest: lengthOfSpan(run),
    depth: Infinity,
  };
}

function lap({ along, run, parties, sheets, fit, fits, key }: Work): Made {
  const overlap = lengthOfSpan(run);
  const { inFirst, inSecond } = crossLap({
    first: { ...sheets[0], thickness: lengthOfSpan(parties[1].shadow) },
    second: { ...sheets[1], thickness: lengthOfSpan(parties[0].shadow) },
    overlap,
    firstShare: 0.5 + keyShift(key, 0, 1, overlap / 6) / overlap,
    fit,
    fits,
  });
  const halfOf = (at: 0 | 1): JointHalf => {
    const { profile, width, depth } = at === 0 ? inFirst : inSecond;
    const [mouth, inward] = at === 0 ? [run[1], -1] : [run[0], 1];
    const place = (point: Point): Point => [middleOf(parties[at].shadow) + point[0], mouth + inward * point[1]];
    const cut: Ring = [[-width / 2, -OVERRUN], ...profile.slice(1, -1), [width / 2, -OVERRUN]];
    const landmarks: Ring = [profile[1]!, profile.at(-2)!, [0, 0]];
    const hidden = { at: place([0, (depth + overlap) / 2]), size: Math.min(width, overlap - depth) };
    return half(parties[at], [cut.map(place)], landmarks.map(place), hidden);
  };
  return { halves: [halfOf(0), halfOf(1)], partings: [along], narrowest: Infinity, depth: overlap / 2 };
}

/** Takes from the second panel whatever the first is in the way of. */
export function trimTip({ run, parties: [, party] }: Meeting): JointHalf {
  const [root, mouth] = [party.root, party.tip - party.body * OVERRUN];
  const cut: Ring = [
    [mouth, run[0] - TIP_ROOM],
    [root, run[0] - TIP_ROOM],
    [root, run[1] + TIP_ROOM],
    [mouth, run[1] + TIP_ROOM],
  ];
  return half(party, [cut], []);
}

export type JoinedMeeting = Meeting & { readonly kind: keyof typeof MAKERS };

const MAKERS = { fingers, pegs, slot, 'cross-lap': lap };

/** A sheet that is far from its nominal thickness, as one of the user's own may be, goes by whole millimetres. */
function steadyThickness({ thickness, nominalThickness }: Material): number {
  return Math.abs(thickness / nominalThickness - 1) <= 0.2 ? nominalThickness : Math.max(1, Math.ceil(thickness - 0.4));
}

/** With every third panel this thick, and the ends of the run where they are. */
function withJunctionsOf(thickness: number, meeting: Meeting): Meeting {
  const [start, end] = meeting.run;
  const junctions = meeting.junctions.map(([low, high]): Span => {
    const middle = (low + high - thickness) / 2;
    const from = low < start + LEAST_WALL ? start : high > end - LEAST_WALL ? end - thickness : middle;
    return [from, from + thickness];
  });
  return { ...meeting, junctions };
}

/** Both halves of the joint for a meeting, from the measured thickness of both sheets. */
export function jointFor(meeting: JoinedMeeting, panels: readonly Panel[], options: JoinOptions, key = 0): Joint {
  const [a, b] = [panels[meeting.parties[0].panel]!, panels[meeting.parties[1].panel]!];
  const fit = [a, b].some((panel) => panel.loose || panel.fit === 'slip') ? 'slip' : 'press';
  const sheets = [a.material, b.material] as const;
  const { fits } = options;
  const thickest = Math.max(
    ...sheets.map((sheet) => (fits.spacesAsMeasured ? sheet.thickness : steadyThickness(sheet))),
  );
  const usual = Math.max(6, 3 * thickest, Math.min(lengthOfSpan(meeting.run) / 9, 7 * thickest));
  const counted = fits.spacesAsMeasured ? meeting : withJunctionsOf(thickest, meeting);
  const work: Work = { sheets, fit, fits, fingerWidth: options.fingerWidth ?? usual, counted, key, ...meeting };
  return { kind: meeting.kind, fit, ...MAKERS[meeting.kind](work) };
}
