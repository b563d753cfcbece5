import { addVectors } from '../../../../base/geometry/pose.ts';
import type { Changes } from '../../../../base/params/types.ts';
import { valuesOf } from '../../../../base/params/values.ts';
import { combine, move, type Design, type FlatPart, type Get, type Instance, type Material } from '../../../../kit.ts';
import { reader } from '../../../../kit/settings.ts';
import { rose } from '../../figures/art/rose.ts';
import { cheeks, undercarriage } from '../carriage/frame.ts';
import { barrelPose } from '../carriage/mount.ts';
import type { Carriage } from '../carriage/size.ts';
import type { Battlefield } from '../drive/setup.ts';
import { testSetup } from '../drive/testing/setup.ts';
import { buildCannons, drawBarrel } from '../index.ts';
import type { LatchedSize } from '../latched/size.ts';
import { triggerPose } from '../latched/works.ts';
import { barrelSize, carriageSize } from '../sizes.ts';
import type { TurnedSize } from '../turned/size.ts';

export const FIELD: Battlefield = testSetup().field;

export interface Built<Size = TurnedSize> {
  readonly get: Get;
  readonly size: Size;
  readonly carriage: Carriage;
  readonly design: Design;
  readonly materials: ReadonlyMap<string, Material>;
  readonly flatParts: readonly FlatPart[];
  readonly flat: (name: string) => FlatPart;
}

export function build<Size = TurnedSize>(changes: Changes = {}, field: Battlefield = FIELD): Built<Size> {
  const get = reader(valuesOf(changes));
  const design = buildCannons(get, field, rose);
  const flatParts = design.parts.filter((part) => part.kind === 'flat');
  return {
    get,
    design,
    flatParts,
    size: barrelSize(get) as Size,
    carriage: carriageSize(get),
    materials: new Map(flatParts.map(({ material }) => [material, get.sheet(material)])),
    flat: (name) => flatParts.find((part) => part.name === name)!,
  };
}

export const buildLatched = (changes: Changes = {}, field?: Battlefield): Built<LatchedSize> =>
  build({ 'cannon.action': 'latched', ...changes }, field);

export function plywood(thickness: number): Changes {
  return { 'cannon.barrelMaterial': 'ply-eighth', 'materials.ply-eighth.thickness': thickness };
}

/** `notch` and `lift` place a latched cannon's trigger. */
export interface State {
  readonly draw?: number;
  readonly elevation?: number;
  readonly notch?: number;
  readonly lift?: number;
}

const MOVING = /^cannon-(?:plunger|shank|weight|stop|collar|knob|ball)$/;

/** Lancaster's cannon without its gauge, firing towards +y, with the origin on the table under its pivot. */
export function posed(
  { get, size, carriage }: Built<TurnedSize | LatchedSize>,
  state: State = {},
): readonly Instance[] {
  const { draw = 0, elevation = 0, notch = 2, lift } = state;
  const instances = combine(drawBarrel(get, carriage).pieces).instances.flatMap((piece): Instance[] => {
    if (piece.part.startsWith('gauge')) return [];
    if (piece.part === 'cannon-trigger' && size.kind === 'latched')
      return [{ ...piece, pose: triggerPose(size, notch, lift ?? size.latch.releaseAngle) }];
    const origin = addVectors(piece.pose.origin, [0, 0, MOVING.test(piece.part) ? -draw : 0]);
    return [{ ...piece, pose: { ...piece.pose, origin } }];
  });
  const lettering = { operation: 'score', face: 'front', lines: [] } as const;
  return combine(
    cheeks(carriage, get.fits(), { house: 'lancaster', name: '', badge: [], lettering }),
    undercarriage(carriage, get.fits(), false),
    move({ instances }, barrelPose(carriage, elevation)),
  ).instances;
}
