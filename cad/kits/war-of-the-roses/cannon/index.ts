import { boundsOf } from '../../../base/geometry/measure.ts';
import { lying } from '../../../base/geometry/pose.ts';
import type { Param, Values } from '../../../base/params/types.ts';
import { cached, type KeyedParam } from 'siegeworks/kit';
import { reader } from '../../../kit/settings.ts';
import { reusing } from '../../../base/reuse.ts';
import { placeInstances } from '../../../model/design/build.ts';
import type { Battlefield } from './drive/setup.ts';
import { combineDesigns, type Design } from '../../../model/design/design.ts';
import type { JointSample } from '../../../model/design/joint-sample.ts';
import type { FlatPart, Instance } from '../../../model/design/part.ts';
import { ballParams } from './drive/ball.ts';
import { earlierSetup, type EarlierCannon } from './drive/earlier-cannon.ts';
import { CANNON_HOUSES, recordParams, type House } from './drive/records.ts';
import { rangeCardDesign } from './drive/range-card.ts';
import { driveParams } from './drive/params.ts';
import type { Emblem } from './barrel.ts';
import { ballPart } from './bought.ts';
import { carriageFindings } from './carriage-findings.ts';
import { cannonTrail, cannonWheel, carriageSizeOf } from './carriage-size.ts';
import { pointerPart } from './carriage/elevation-scale.ts';
import { fastenerParts } from './carriage/fasteners.ts';
import { carriageModelOf, type CarriageModel } from './carriage/model.ts';
import { carriageParts } from './carriage/parts.ts';
import { cannonFindings } from './firing-findings.ts';
import { driveHardware, hardwareParams, stockFindings } from './hardware.ts';
import { latchedBarrel } from './latched/build.ts';
import {
  cannonAction,
  cannonBarrelMaterial,
  cannonBaseMaterial,
  cannonDrawStop,
  cannonFittings,
  cannonMaxElevation,
  isTurned,
} from './params.ts';
import { plungerMass } from './plunger-mass.ts';
import { printouts } from './printouts.ts';
import { rangeTagParts } from './range-tag.ts';
import { cannonSetupOf } from './setup-of.ts';
import { cannonStandOff } from './stand-off.ts';
import { turnedBarrel } from './turned/build.ts';
import { turnedParams } from './turned/params.ts';

const SHOWN_ELEVATION = 25;
/** Between the things that are laid out on the table. */
const SPACING = 4;

export const cannonParams = [
  cannonAction,
  cannonDrawStop,
  cannonBarrelMaterial,
  cannonBaseMaterial,
  cannonMaxElevation,
  cannonFittings,
  cannonWheel,
  cannonTrail,
  ...turnedParams,
  plungerMass,
  ...driveParams,
  ...Object.values(ballParams),
  ...recordParams,
  ...Object.values(hardwareParams),
] as readonly Param[] as readonly KeyedParam[];

/** In a row to the gunner's right, beyond where the exploded cannon reaches. */
function layBeside({ carriage }: CarriageModel, parts: readonly FlatPart[]): Instance[] {
  let x = carriage.width / 2 + 3 * SPACING;
  return parts.map(({ name, outline }) => {
    const { minX, maxY, width } = boundsOf(outline);
    const pose = lying([x - minX, -carriage.lockRadius - maxY, 0]);
    x += width + SPACING;
    return { part: name, pose, explode: [60, 0, 0] };
  });
}

/** Both cannons, each just behind the middle of its own edge of the board, with their range card and findings. */
export function buildCannons(values: Values, field: Battlefield, emblem: Emblem, earlier?: EarlierCannon): Design {
  const model = carriageModelOf(values, carriageSizeOf(values));
  const { carriage } = model;
  const weighed = values.isSet(plungerMass) ? values.get(plungerMass) : undefined;
  const setup = earlier ? earlierSetup(reader(values), earlier, field, weighed) : cannonSetupOf(values, field);
  const barrel = isTurned(values) ? reusing(turnedBarrel)(values, model) : reusing(latchedBarrel)(values, model);
  const tags = cached(rangeTagParts)(setup, reader(values), carriage.plate);
  const middle = (field.columns * field.pitch) / 2;
  const setback = carriage.axleAt + carriage.wheelRadius + values.get(cannonStandOff);
  const places = {
    lancaster: lying([middle, -setback, 0]),
    york: lying([middle, field.rows * field.pitch + setback, 0], 180),
  };
  const cannonOf = (house: House): Instance[] => [
    ...barrel.assemble(SHOWN_ELEVATION, house),
    ...layBeside(model, [...barrel.loose, tags[house]]),
  ];
  const design = combineDesigns(
    {
      // A saved layout's fingerprint depends on this order.
      parts: [
        ...reusing(carriageParts)(model, emblem),
        barrel.cradle,
        reusing(pointerPart)(model),
        ...barrel.parts,
        ballPart(values),
        ...fastenerParts(model),
        ...new Set(Object.values(tags)),
      ],
      instances: CANNON_HOUSES.flatMap((house) => placeInstances(cannonOf(house), places[house])),
      findings: [
        ...barrel.findings,
        ...stockFindings(values),
        ...carriageFindings(values, model),
        ...cached(cannonFindings)(setup, reader(values)),
      ],
      hardware: [...driveHardware(values), ...barrel.hardware],
      steps: barrel.steps,
      drawings: [...barrel.drawings, ...reusing(printouts)(setup, model)],
      data: { cannon: setup },
    },
    cached(rangeCardDesign)(setup, reader(values)),
  );
  return { ...design, findings: design.findings.map((found) => ({ ...found, family: 'cannon' })) };
}

export function cannonJoints(values: Values): JointSample[] {
  const { sheet, tenon } = carriageSizeOf(values);
  return [{ label: 'Cannon carriage', joint: 'peg', fit: 'press', pegSheet: sheet, slotSheet: sheet, width: tenon }];
}
