import { composePoses, dot, lying, zAxisOf } from '../../base/geometry/pose.ts';
import { translate } from '../../base/geometry/transform.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import { reusing } from '../../base/reuse.ts';
import { quoted } from '../../base/text/suggest.ts';
import { capitalised } from '../../base/text/words.ts';
import { flatPart, score } from '../design/build.ts';
import { combineDesigns, type Design } from '../design/design.ts';
import { hasErrors, type Finding } from '../design/finding.ts';
import type { JointSample } from '../design/joint-sample.ts';
import type { FlatPart } from '../design/part.ts';
import { strokeText } from '../lettering/stroke-text.ts';
import { cutJoints, halvesOn, labelOf, panelError, planJoints } from './join.ts';
import { keyJoints, signature, type Mistake } from './mistakes.ts';
import { orderOf } from './order.ts';
import { instructionsFor, listOf } from './steps.ts';
import type { JoinOptions, Joint, Panel } from './types.ts';

export interface AssembleOptions extends JoinOptions {
  /** What the guide calls the whole, after "the". Its name when absent. */
  readonly label?: string;
  /** Whether the guide says to glue the joints. */
  readonly glued?: boolean;
  /** `false` keeps every joint regular, even where a panel could then go in the wrong place or the wrong way round. */
  readonly mistakeProof?: boolean;
}

const LOOKS: readonly (readonly [Vector, string])[] = [
  [[0, 0, 1], 'up'],
  [[0, 0, -1], 'down'],
  [[0, -1, 0], 'towards you'],
  [[0, 1, 0], 'away from you'],
  [[-1, 0, 0], 'to the left'],
  [[1, 0, 0], 'to the right'],
];

/** The fit test's peg is no wider, whatever the joint's. */
const SAMPLE_WIDTH = 10;

const wordsIn = (name: string): string => name.replaceAll('-', ' ');

/** Where no joint can rule a mistake out, a letter that the joint will hide tells the panel and its front. */
function markAgainst(
  mistakes: readonly Mistake[],
  panels: readonly Panel[],
  joints: readonly Joint[],
): { panels: Panel[]; findings: Finding[] } {
  const doubtful = [...new Set(mistakes.flatMap(({ meant, taken }) => [panels[taken]!.name, panels[meant]!.name]))];
  const findings: Finding[] = [];
  const marked = panels.map((panel, index): Panel => {
    if (!doubtful.includes(panel.name)) return panel;
    const spot = halvesOn(joints, index).find(({ hidden }) => hidden)?.hidden;
    if (!spot) {
      const message = `${labelOf(panel)} also fits the wrong way round, or in another panel’s place.`;
      findings.push({ ...panelError(panel, message, 'Compare it with the guide’s picture.'), severity: 'note' });
      return panel;
    }
    const letter = 'ABCDEFGHJKLMNPRSTUVWXYZ'.charAt(doubtful.indexOf(panel.name) % 23);
    const height = 0.6 * spot.size;
    const lines = strokeText(letter, { height }).lines.map((line) =>
      translate(line, spot.at[0], spot.at[1] - height / 2),
    );
    const front = zAxisOf(panel.pose);
    const [, way] = LOOKS.reduce((a, b) => (dot(b[0], front) > dot(a[0], front) ? b : a));
    const note = `${labelOf(panel)} has a small ${letter} at its joint: that side faces ${way}.`;
    return { ...panel, marks: [...(panel.marks ?? []), score(lines)], note: `${note} ${panel.note ?? ''}`.trim() };
  });
  return { panels: marked, findings };
}

/** Unjointed namesakes that differ only in where they were drawn, as a cart's wheels do, take the first one's drawing. */
function drawnOnce(panels: readonly Panel[], joints: readonly Joint[]): Panel[] {
  const jointed = new Set(joints.flatMap(({ halves }) => halves.map(({ panel }) => panel)));
  const firsts = new Map<string, Panel>();
  return panels.map((panel, index) => {
    const [start] = panel.outline;
    if (jointed.has(index) || !start) return panel;
    const kind = `${panel.name} ${signature(panel, start)}`;
    if (!firsts.has(kind)) firsts.set(kind, panel);
    const { outline, holes, marks = [], dimensions = [] } = firsts.get(kind)!;
    if (outline === panel.outline) return panel;
    const shift = lying([start[0] - outline[0]![0], start[1] - outline[0]![1], 0]);
    return { ...panel, outline, holes, marks, dimensions, pose: composePoses(panel.pose, shift) };
  });
}

/** Panels of one name are one part where they come out alike, and are numbered where they do not. */
function numbered(panels: readonly Panel[]): Panel[] {
  const shapes = panels.map((panel) => signature(panel));
  return panels.map((panel, index) => {
    const kinds = [...new Set(shapes.filter((_, other) => panels[other]!.name === panel.name))];
    const number = kinds.indexOf(shapes[index]!) + 1;
    return kinds.length === 1
      ? panel
      : { ...panel, name: `${panel.name}-${number}`, label: `${panel.label} ${number}` };
  });
}

export function partOfPanel({
  name,
  label = name,
  material,
  outline,
  holes,
  marks,
  parameters = [],
  dimensions,
  grain,
}: Panel): FlatPart {
  return flatPart({
    name,
    label,
    material: material.id,
    outline,
    holes,
    marks,
    dimensions,
    parameters,
    ...(grain && { grain }),
  });
}

function samplesOf(joints: readonly Joint[], panels: readonly Panel[]): JointSample[] {
  const samples = new Map<string, JointSample>();
  for (const { kind, fit, halves } of joints) {
    const [slots, pegs] = [panels[halves[0].panel]!, panels[halves[1].panel]!];
    const [slotSheet, pegSheet] = [slots.material, pegs.material];
    const label = `${pegs.label} in ${slots.label}`;
    const sample: JointSample =
      kind === 'dovetail'
        ? { joint: 'dovetail', label, sheet: slotSheet, width: SAMPLE_WIDTH, depth: SAMPLE_WIDTH / 2 }
        : { joint: 'peg', label, fit, slotSheet, pegSheet, width: SAMPLE_WIDTH };
    const key = [sample.joint, fit, slotSheet.id, pegSheet.id].join();
    if (!samples.has(key)) samples.set(key, sample);
  }
  return [...samples.values()];
}

function designOf(name: string, given: readonly Panel[], options: AssembleOptions): Design {
  if (given.length > LIMITS.panels) {
    throw new InputError(
      `${quoted(name)} has ${given.length} panels, over the limit of ${LIMITS.panels}. Make it as several assemblies.`,
    );
  }
  const { label: words = wordsIn(name), glued = false, mistakeProof = true, fits } = options;
  const named = given.map((panel) => ({
    ...panel,
    name: `${name}-${panel.name}`,
    label: panel.label ?? capitalised(`${words} ${wordsIn(panel.name)}`),
  }));
  const plan = planJoints(named, options);
  const { joints, mistakes } = mistakeProof
    ? keyJoints(plan.panels, plan.joints, plan.remake)
    : { ...plan, mistakes: [] };
  const joinery = cutJoints({ ...plan, joints }, options);
  const { panels, findings: doubts } = markAgainst(mistakes, numbered(drawnOnce(joinery.panels, joints)), joints);
  const renamed = (found: Finding): Finding => ({
    ...found,
    part: panels[named.findIndex((panel) => panel.name === found.part)]!.name,
  });
  // Like panels have like faults, which need saying only once.
  const findings = [
    ...new Map([...joinery.findings.map(renamed), ...doubts].map((one) => [one.message, one])).values(),
  ];

  const rub = 0.1 + Math.max(0, fits.press, fits.pressBrittle, -fits.slip) / 2;
  const order = hasErrors(findings) ? { moves: [] } : orderOf(panels, joints, rub);
  if ('locked' in order) {
    const locked = order.locked.map((index) => panels[index]!);
    const message = `${listOf(locked.map(labelOf))} cannot be put together: each is in the way of another, in any order.`;
    const remedy = 'Shorten one of them so that it only touches its neighbour, and no longer joins it.';
    findings.push(panelError(locked.at(-1)!, message, remedy));
  }
  const moves = 'moves' in order ? order.moves : [];
  const { steps, placings } = instructionsFor({ name, words, glued }, panels, joints, moves);
  return combineDesigns({
    parts: [...new Map(panels.map((panel) => [panel.name, panel])).values()].map(partOfPanel),
    instances: panels.map(({ name: part, pose, loose }, index) => {
      const { explode, step } = placings[index]!;
      return {
        part,
        pose,
        explode,
        ...(step && { step }),
        ...(loose ? { unit: `${name}-loose-${index}` } : { unit: name, assembly: words }),
      };
    }),
    steps,
    findings,
    joints: samplesOf(joints, panels),
  });
}

/** From panels in their places to parts, an order of assembly, an exploded view, steps and the fit test's samples. */
export const assemblePanels = reusing(designOf, (name) => name);
