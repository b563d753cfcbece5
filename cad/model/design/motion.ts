import {
  addVectors,
  applyPose,
  composePoses,
  cross,
  dot,
  scaleVector,
  turnByPose,
  unitVector,
  vectorLength,
} from '../../base/geometry/pose.ts';
import { direction } from '../../base/geometry/transform.ts';
import type { Pose, Vector } from '../../base/geometry/types.ts';

/** A way that pieces move. Positions are degrees or mm from where they are drawn. */
export interface Motion {
  /** What its control is called. Motions of one name move together. */
  readonly name: string;
  readonly kind: 'turn' | 'slide';
  /** A turn is anticlockwise as seen from the tip of `axis`, which is one unit long and passes through `at`. */
  readonly at: Vector;
  readonly axis: Vector;
  readonly drive: Travel | Gearing;
}

export interface Travel {
  readonly from: number;
  readonly to: number;
  /** From one end to the other, as it is played. */
  readonly seconds: number;
  /** It has no ends, and goes on round. */
  readonly endless?: boolean;
}

/** It moves `ratio` times as far as the motion of that name. */
export interface Gearing {
  readonly follows: string;
  readonly ratio: number;
}

export interface Moving {
  /** Its own motion first, then that of whatever carries it. */
  readonly motions?: readonly Motion[];
}

/** A motion that nothing drives, so that the user sets it. */
export interface Control extends Travel, Pick<Motion, 'name' | 'kind'> {}

/** By the names of controls. One that is left out is as drawn. */
export type Positions = Readonly<Record<string, number>>;

export const AS_DRAWN: Pose = { origin: [0, 0, 0], xAxis: [1, 0, 0], yAxis: [0, 1, 0] };

/** The controls of a design, and what each of its motions makes of them. */
export class Linkage {
  readonly #motions: ReadonlyMap<string, Motion>;
  readonly controls: readonly Control[];

  constructor(pieces: readonly Moving[]) {
    this.#motions = new Map(pieces.flatMap(({ motions = [] }) => motions.map((one) => [one.name, one] as const)));
    const all = [...this.#motions.values()];
    this.controls = all.flatMap(({ name, kind, drive }) => {
      if ('follows' in drive) return [];
      // A crank is turned until the slowest wheel that it drives has been all the way round.
      const ratios = all
        .map((one) => one.kind === 'turn' && this.#findDriver(one))
        .map((driver) => (driver && driver.name === name && Math.abs(driver.ratio)) || 1);
      const turns = drive.endless ? Math.ceil(1 / Math.min(...ratios) - 1e-9) : 1;
      return [{ name, kind, ...drive, to: turns * drive.to, seconds: turns * drive.seconds }];
    });
  }

  #findDriver(motion: Motion): { name: string; ratio: number } | undefined {
    let [link, ratio]: [Motion | undefined, number] = [motion, 1];
    for (let links = 0; link && links <= this.#motions.size; links++) {
      const { name, drive }: Motion = link;
      if (!('follows' in drive)) return { name, ratio };
      [link, ratio] = [this.#motions.get(drive.follows), ratio * drive.ratio];
    }
    return undefined;
  }

  /** The control at the head of its train of gears. Nothing, if the train breaks off or runs in a circle. */
  trace(motion: Motion): { control: Control; ratio: number } | undefined {
    const driver = this.#findDriver(motion);
    const control = this.controls.find(({ name }) => name === driver?.name);
    return driver && control && { control, ratio: driver.ratio };
  }

  /** Where something that is drawn at `pose` has got to. */
  move(pose: Pose, motions: readonly Motion[], positions: Positions): Pose {
    return motions.reduce((moved, motion) => {
      const train = this.trace(motion);
      return train ? composePoses(displace(motion, train.ratio * (positions[train.control.name] ?? 0)), moved) : moved;
    }, pose);
  }

  /** As `move`, except that a band's first motion takes only its far end along. */
  place(piece: Moving & { readonly pose: Pose; readonly stretches?: number }, positions: Positions): Pose {
    const { pose, motions = [], stretches } = piece;
    if (!stretches) return this.move(pose, motions, positions);
    const hook = { ...pose, origin: applyPose(pose, [stretches, 0, 0]) };
    const span = addVectors(this.move(hook, motions.slice(0, 1), positions).origin, scaleVector(pose.origin, -1));
    // It narrows as it lengthens, which leaves the third axis as it was.
    const yAxis = scaleVector(pose.yAxis, stretches / vectorLength(span));
    return this.move({ ...pose, xAxis: scaleVector(span, 1 / stretches), yAxis }, motions.slice(1), positions);
  }
}

function displace({ kind, at, axis }: Motion, by: number): Pose {
  if (kind === 'slide') return { ...AS_DRAWN, origin: scaleVector(axis, by) };
  const [cos, sin] = direction(by);
  const turn = (vector: Vector): Vector =>
    addVectors(
      addVectors(scaleVector(vector, cos), scaleVector(cross(axis, vector), sin)),
      scaleVector(axis, dot(axis, vector) * (1 - cos)),
    );
  return { origin: addVectors(at, scaleVector(turn(at), -1)), xAxis: turn([1, 0, 0]), yAxis: turn([0, 1, 0]) };
}

/** Axes whose z runs along `axis`. Their y is level. */
export function frameAlong(at: Vector, axis: Vector): Pose {
  const yAxis: Vector = Math.abs(axis[2]) > 0.999_999 ? [0, 1, 0] : unitVector(cross([0, 0, 1], axis));
  return { origin: at, xAxis: cross(yAxis, axis), yAxis };
}

/** Its motions, once the frame that they were given in is put at `pose`. */
export function placeMotions({ motions }: Moving, pose: Pose): Moving {
  if (!motions) return {};
  return { motions: motions.map((one) => ({ ...one, at: applyPose(pose, one.at), axis: turnByPose(pose, one.axis) })) };
}
