import { addVectors, scaleVector } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { listInWords } from '../../base/text/words.ts';
import type { AssemblyStep } from '../design/design.ts';
import { SUPPLY } from '../design/supplies.ts';
import { boxOfPoints } from '../solids/box.ts';
import { cornersOf } from './collide.ts';
import { labelOf } from './join.ts';
import { listMates, matesOf, type Move } from './order.ts';
import type { Joint, JointKind, Panel } from './types.ts';

const HOW: Readonly<Record<JointKind, string>> = {
  fingers: 'fingers between fingers',
  pegs: 'pegs into slots',
  'cross-lap': 'notch into notch',
  slot: 'through the slot',
  dovetail: 'dovetails into sockets',
};

/** Moves that can be made in any order, and so are one step of the guide. */
type Stage = readonly Move[];

export interface Instructions {
  readonly steps: readonly AssemblyStep[];
  /** For each panel, the step that puts it in and its movement in the exploded view. */
  readonly placings: readonly { readonly step: string; readonly explode: Vector }[];
}

export interface Subject {
  /** Begins the id of each step. */
  readonly name: string;
  /** As it stands in a sentence, after "the". */
  readonly words: string;
  readonly glued: boolean;
}

export function listOf(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  return listInWords(distinct);
}

function stagesOf(moves: readonly Move[], panels: readonly Panel[], joints: readonly Joint[]): Stage[] {
  const matesOfEach = listMates(panels.length, joints);
  const stages: Move[][] = [];
  for (const move of moves) {
    const mates = move.moved.flatMap((index) => matesOfEach[index]!);
    const goesWith = ({ moved }: Move): boolean =>
      moved.length + move.moved.length === 2 &&
      move.onto.includes(moved[0]!) &&
      !mates.includes(moved[0]!) &&
      !panels[moved[0]!]!.loose === !panels[move.moved[0]!]!.loose;
    if (stages.at(-1)?.every(goesWith)) stages.at(-1)!.push(move);
    else stages.push([move]);
  }
  return stages;
}

function sentenceOf(stage: Stage, panels: readonly Panel[], joints: readonly Joint[]): string {
  const names = (group: readonly number[]): string => {
    const labels = group.toSorted((a, b) => a - b).map((index) => labelOf(panels[index]!));
    const counted = (label: string): string => {
      const count = labels.filter((other) => other === label).length;
      return count === 1 ? label : `${label} (${count} of them)`;
    };
    return listOf(labels.map(counted));
  };
  const moved = stage.flatMap((move) => move.moved);
  const { onto } = stage[0]!;
  const made = joints.filter(({ halves }) =>
    [moved, onto].every((group) => halves.some(({ panel }) => group.includes(panel))),
  );
  if (made.length === 0) return `Put ${names(moved)} in place.`;
  const mates = names(matesOf(made, moved));
  const verb = made.some(({ fit }) => fit === 'press') ? 'Press' : 'Slide';
  const together = stage[0]!.moved.length > 1 ? ', which are already joined,' : '';
  return `${verb} ${names(moved)}${together} onto ${mates}: ${listOf(made.map(({ kind }) => HOW[kind]))}.`;
}

/** Later panels move further, so that none passes through one that went on after it. Nothing sinks into the table. */
function explosionsOf(stages: readonly Stage[], panels: readonly Panel[]): Vector[] {
  const { min, max } = boxOfPoints(panels.flatMap(cornersOf));
  const [least = 0, middle = 0] = addVectors(max, scaleVector(min, -1)).toSorted((a, b) => a - b);
  const reach = Math.max(15, 0.3 * (least + middle));
  const shifts = panels.map((): Vector => [0, 0, 0]);
  stages.forEach((stage, at) => {
    const far = reach * (0.6 + (0.6 * (at + 1)) / stages.length);
    for (const { moved, direction } of stage) {
      for (const index of moved) shifts[index] = addVectors(shifts[index]!, scaleVector(direction, far));
    }
  });
  const lowest = Math.min(...panels.map((panel, at) => boxOfPoints(cornersOf(panel)).min[2] + shifts[at]![2]));
  return shifts.map((shift) => addVectors(shift, [0, 0, Math.max(0, min[2] - lowest)]));
}

export function instructionsFor(
  { name, words, glued }: Subject,
  panels: readonly Panel[],
  joints: readonly Joint[],
  moves: readonly Move[],
): Instructions {
  const stages = stagesOf(moves, panels, joints);
  const stepOf = new Map<number, string>();
  const steps: AssemblyStep[] = [];
  for (const [at, stage] of stages.entries()) {
    const id = `${name}-step-${at + 1}`;
    const present = stage.flatMap(({ moved, onto }) => [...onto, ...moved]);
    const buildsOn = [...new Set(present.flatMap((index) => stepOf.get(index) ?? []))];
    const added = [...new Set(present.filter((index) => !stepOf.has(index)))];
    for (const index of added) stepOf.set(index, id);
    const isLoose = stage.every(({ moved }) => moved.every((index) => panels[index]!.loose));
    const glues = glued && !isLoose;
    const advice = glues && at === 0 ? [`Try the whole ${words} dry first, then glue each joint as you go.`] : [];
    const notes = new Set(added.flatMap((index) => panels[index]!.note ?? []));
    steps.push({
      id,
      title: isLoose ? 'Add the loose pieces' : `${at === 0 ? 'Start' : 'Go on with'} the ${words}`,
      text: [...advice, sentenceOf(stage, panels, joints), ...notes].join(' '),
      buildsOn,
      ...(glues && { supplies: [SUPPLY.glue] }),
    });
  }
  const last = steps.findLastIndex(({ title }) => title.startsWith('Go on'));
  const explosions = explosionsOf(stages, panels);
  return {
    steps: steps.map((step, at) => (at === last ? { ...step, title: `Finish the ${words}` } : step)),
    placings: explosions.map((explode, index) => ({ explode, step: stepOf.get(index) ?? '' })),
  };
}
