import { addVectors, applyPose, scaleVector } from '../../cad/base/geometry/pose.ts';
import type { Vector } from '../../cad/base/geometry/types.ts';
import type { AssemblyStep, Design } from '../../cad/model/design/design.ts';
import type { Instance } from '../../cad/model/design/part.ts';
import { stepsUnder } from '../../cad/model/design/steps.ts';
import { boxCorners, boxOfPoints, gapBetweenBoxes, type Box3 } from '../../cad/model/solids/box.ts';

/** Sub-assemblies that stand further apart than this, in mm, are separate things. */
const APART = 30;
/** What stands further than this from a step's pieces would only make them small in the picture. */
const IN_VIEW = 150;
/** With more kinds of part than this, their letters would hide the picture. */
export const MOST_LABELS = 16;
const AXES = [0, 1, 2] as const;

export interface StepScene {
  /** The pieces that the step adds, each with `explode` as it is drawn, and those that are already in place. */
  readonly added: readonly Instance[];
  readonly earlier: readonly Instance[];
  /** How many times over the step is done, where one of several like things is drawn. */
  readonly repeats: number;
  /** The part of each piece that is drawn as added, and of any that another of those things has in its place. */
  readonly listed: readonly string[];
}

function boxOnTable({ part, pose }: Instance, boxes: ReadonlyMap<string, Box3>): Box3 {
  return boxOfPoints(boxCorners(boxes.get(part)!).map((corner) => applyPose(pose, corner)));
}

const lengthOf = (vector: Vector): number => vector.reduce((sum, mm) => sum + Math.abs(mm), 0);
const less = (a: Vector, b: Vector): Vector => addVectors(a, scaleVector(b, -1));

/**
 * In the exploded game a whole sub-assembly may move off together. Here what it is built on stays put, so that shared
 * movement is taken out: the nearest earlier piece's, or with no earlier piece the average.
 */
function drawnApart(
  added: readonly Instance[],
  earlier: readonly Instance[],
  boxes: ReadonlyMap<string, Box3>,
): Instance[] {
  const total = added.reduce<Vector>((sum, { explode }) => addVectors(sum, explode), [0, 0, 0]);
  const setting = earlier.map((instance) => ({ explode: instance.explode, box: boxOnTable(instance, boxes) }));
  return added.map((instance) => {
    if (earlier.length === 0)
      return { ...instance, explode: less(instance.explode, scaleVector(total, 1 / added.length)) };
    const box = boxOnTable(instance, boxes);
    const nearest = setting.reduce((a, b) =>
      gapBetweenBoxes(b.box, box) < gapBetweenBoxes(a.box, box) - 1e-6 ? b : a,
    );
    // Only along axes where the two move alike, which is what marks a shared movement.
    const [x, y, z] = AXES.map((axis) =>
      Math.abs(instance.explode[axis] - nearest.explode[axis]) < 1e-6 ? 0 : instance.explode[axis],
    );
    const own: Vector = [x!, y!, z!];
    return lengthOf(own) > 1 ? { ...instance, explode: own } : instance;
  });
}

function groupsOf(instances: readonly Instance[], boxes: ReadonlyMap<string, Box3>): Instance[][] {
  const loose = new Set(instances.map((instance) => ({ instance, box: boxOnTable(instance, boxes) })));
  const groups: Instance[][] = [];
  for (const first of loose) {
    loose.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of loose)
        if (gapBetweenBoxes(member.box, other.box) < APART && loose.delete(other)) group.push(other);
    }
    groups.push(group.map(({ instance }) => instance));
  }
  return groups;
}

/** What to draw for a step. `boxes` holds each part's bounds in its own axes. */
export function sceneOf(
  step: AssemblyStep,
  design: Pick<Design, 'instances' | 'steps'>,
  boxes: ReadonlyMap<string, Box3>,
): StepScene {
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
  const added = drawn.filter((instance) => instance.step === step.id);
  const around = boxOfPoints(added.flatMap((instance) => boxCorners(boxOnTable(instance, boxes))));
  const isInView = (instance: Instance): boolean =>
    added.length === 0 || gapBetweenBoxes(boxOnTable(instance, boxes), around) < IN_VIEW;
  const earlier = drawn.filter((instance) => instance.step !== step.id && isInView(instance));
  const listed: string[] = [];
  for (const group of drawn === shown ? [shown] : groups) {
    listed.push(...group.flatMap(({ part, step: id }) => (id === step.id && !listed.includes(part) ? [part] : [])));
  }
  return { added: drawnApart(added, earlier, boxes), earlier, repeats: drawn === shown ? 1 : groups.length, listed };
}
