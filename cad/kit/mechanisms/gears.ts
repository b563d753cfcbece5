import { composePoses, lying, zAxisOf } from '../../base/geometry/pose.ts';
import { polar } from '../../base/geometry/transform.ts';
import type { Pose, Vector } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import type { Material } from '../../model/materials/material.ts';
import { ADDENDUM, FEWEST_TEETH, gearOutline } from '../../model/mechanisms/involute.ts';
import { cached } from '../cached.ts';
import { refuseUnknown } from '../names.ts';
import { part, PART_OPTIONS, type PartOptions } from '../part.ts';
import { place, type Placed, type PlaceOptions } from '../piece.ts';

export interface GearOptions extends PartOptions, PlaceOptions {
  readonly teeth: number;
}

export interface MeshOptions {
  /** Where the first gear lies, with its axis on the pose's z. */
  readonly pose: Pose;
  /** Degrees from that pose's x to the second gear: 0 unless you say. */
  readonly toward?: number;
  /** The pitch diameter for each tooth, in mm: 1.5 unless you say. */
  readonly module?: number;
  /** The play between the teeth, in mm. The usual 0.4 forgives 0.05 mm of kerf and 0.2 mm between the axles. */
  readonly backlash?: number;
}

export interface Gear {
  readonly piece: Placed;
  /** For `pivot`. */
  readonly axle: { readonly at: Vector; readonly axis: Vector };
  /** To the tips of its teeth. */
  readonly radius: number;
}

export interface GearPair {
  readonly first: Gear;
  readonly second: Gear;
  /** Turns of the second for each of the first, for `geared`. Negative, since they turn opposite ways. */
  readonly ratio: number;
}

const MOST_TEETH = 300;
/** Smaller teeth would be little more than the laser's errors. */
const LEAST_MODULE = 1;

/** Two spur gears in mesh, by their parts' names. Each has involute teeth, at finished size. */
export function gears(sheet: Material, pair: Readonly<Record<string, GearOptions>>, mesh: MeshOptions): GearPair {
  refuseUnknown(mesh, ['pose', 'toward', 'module', 'backlash'], 'The options of gears');
  const { pose, toward = 0, module = 1.5, backlash = 0.4 } = mesh;
  const named = Object.entries(pair ?? {});
  if (named.length !== 2 || !pose?.origin) {
    throw new InputError(
      'Write gears(sheet, { pinion: { teeth: 12 }, wheel: { teeth: 36 } }, { pose: lying([0, 0, 5]) }).',
    );
  }
  if (!(module >= LEAST_MODULE && backlash >= 0 && backlash <= module / 2)) {
    throw new InputError(`Gears need a module of ${LEAST_MODULE} mm or more, and a backlash of at most half of it.`);
  }
  const [a, b] = named.map(([name, { teeth }]) => {
    if (Number.isInteger(teeth) && teeth >= FEWEST_TEETH && teeth <= MOST_TEETH) return teeth;
    throw new InputError(
      `The gear “${name}” cannot have ${teeth} teeth. Use a whole number from ${FEWEST_TEETH} to ${MOST_TEETH}.`,
    );
  }) as [number, number];
  // A tooth of the first points into a gap of the second.
  const poses = [
    lying([0, 0, 0], toward),
    lying([...polar((module * (a + b)) / 2, toward), 0], toward + 180 + 180 / b),
  ];
  const [first, second] = named.map(([name, options], index): Gear => {
    refuseUnknown(options, ['teeth', ...PART_OPTIONS, 'step', 'unit', 'tray', 'explode'], 'A gear’s options');
    const { teeth, step, unit, tray, explode, ...drawing } = options;
    // The larger gear has the wider tips, so it gives up more of the play.
    const outline = gearOutline(teeth, module, (backlash * (teeth + a + b)) / (3 * (a + b)));
    const at = composePoses(pose, poses[index]!);
    const { parts, instances } = place(
      cached(part, (key) => key)(name, sheet, outline, { noTabs: true, ...drawing }),
      at,
      {
        step,
        unit,
        tray,
        explode,
      },
    );
    const gear = { pair: Object.keys(pair).join(), teeth, radius: (module * teeth) / 2 };
    return {
      piece: { parts, instances: instances.map((one) => ({ ...one, gear })) },
      axle: { at: at.origin, axis: zAxisOf(at) },
      radius: gear.radius + ADDENDUM * module,
    };
  }) as [Gear, Gear];
  return { first, second, ratio: -a / b };
}
