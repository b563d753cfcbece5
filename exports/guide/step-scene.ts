import { applyPose } from '../../cad/geometry/pose.ts';
import type { Vector } from '../../cad/geometry/types.ts';
import type { AssemblyStep, Design } from '../../cad/model/design.ts';
import type { Instance } from '../../cad/model/part.ts';
import { boxCorners, boxOfPoints, type Box3 } from '../../cad/solids/box.ts';

/** Sub-assemblies that stand further apart than this, in mm, are separate things. */
const APART = 30;
const AXES = [0, 1, 2] as const;

export interface StepScene {
  /** The pieces that the step adds, and those that are already in place. */
  readonly added: readonly Instance[];
  readonly earlier: readonly Instance[];
  /** How many times over the step is done, where one of several like things is drawn. */
  readonly repeats: number;
}

function stepsUnder(step: AssemblyStep, steps: readonly AssemblyStep[]): Set<string> {
  const ids = new Set(step.buildsOn);
  // A set's loop also visits what is added to it on the way.
  for (const id of ids) for (const under of steps.find((other) => other.id === id)?.buildsOn ?? []) ids.add(under);
  ids.delete(step.id);
  return ids;
}

function groupsOf(instances: readonly Instance[], boxes: ReadonlyMap<string, Box3>): Instance[][] {
  const place = ({ part, pose }: Instance): Box3 =>
    boxOfPoints(boxCorners(boxes.get(part)!).map((corner: Vector) => applyPose(pose, corner)));
  const near = (a: Box3, b: Box3): boolean =>
    AXES.every((axis) => Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]) < APART);
  const loose = new Set(instances.map((instance) => ({ instance, box: place(instance) })));
  const groups: Instance[][] = [];
  for (const first of loose) {
    loose.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of loose) if (near(member.box, other.box) && loose.delete(other)) group.push(other);
    }
    groups.push(group.map(({ instance }) => instance));
  }
  return groups;
}

/** What to draw for a step. `boxes` holds each part's bounds in its own axes. */
export function sceneOf(step: AssemblyStep, design: Design, boxes: ReadonlyMap<string, Box3>): StepScene {
  const under = stepsUnder(step, design.steps);
  const shown = design.instances.filter((instance) => instance.step === step.id || under.has(instance.step ?? ''));
  // By size and not by name, so that two things that differ only in colour or engraving count as alike.
  const sizeOf = ({ part, step: id }: Instance): string => {
    const { min, max } = boxes.get(part)!;
    return [id, ...AXES.map((axis) => Math.round(max[axis] - min[axis]))].join();
  };
  const groups = groupsOf(shown, boxes);
  const alike = new Set(groups.map((group) => group.map(sizeOf).toSorted().join(' '))).size === 1;
  const drawn = alike && groups[0]!.length > 1 ? groups[0]! : shown;
  return {
    added: drawn.filter((instance) => instance.step === step.id),
    earlier: drawn.filter((instance) => instance.step !== step.id),
    repeats: drawn === shown ? 1 : groups.length,
  };
}
