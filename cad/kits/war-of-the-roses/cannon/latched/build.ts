import type { Values } from '../../../../base/params/types.ts';
import { familyOf } from '../../../../model/design/part.ts';
import type { Barrel } from '../barrel.ts';
import { springPart } from '../bought.ts';
import { boltPart } from '../carriage/fasteners.ts';
import type { CarriageModel } from '../carriage/model.ts';
import { hardwareItem, hardwareParams, mountHardware } from '../hardware.ts';
import { assembleLatched, MIDDLE_KEY, releaseAngleOf } from './assembly.ts';
import { latchedFindings } from './findings.ts';
import { hoopParts, latchedCradlePart } from './hoops.ts';
import { latchedModelOf } from './model.ts';
import { latchedSection } from './section.ts';
import { latchedSteps } from './steps.ts';
import { floorPart, roofPart, sidePart } from './tube.ts';
import { bandPart, keyName, triggerBoltLength, worksParts } from './works.ts';

/** A hooped tube round a flat plunger, with a trigger. It needs only the laser. */
export function latchedBarrel(values: Values, base: CarriageModel): Barrel {
  const model = latchedModelOf(values, base);
  const { size } = model;
  const [from, to] = size.works.between;
  const works = worksParts(model);
  const tube = [floorPart(model), roofPart(model), sidePart(model)];
  const hoops = hoopParts(model);
  const bolt = triggerBoltLength(size);
  const atRest = { draw: 0, notch: 2, pressed: releaseAngleOf(size) };
  return {
    cradle: latchedCradlePart(model),
    parts: [
      ...works,
      size.works.isBand ? bandPart(values, size) : springPart(values, to - from),
      ...tube,
      ...hoops,
      boltPart('cannon-trigger-bolt', bolt),
    ],
    assemble: (elevation, house) => assembleLatched(model, { ...atRest, elevation }, house),
    loose: works.filter(({ name }) => familyOf(name) === 'key' && name !== keyName(MIDDLE_KEY)),
    findings: latchedFindings(values, size),
    hardware: [
      hardwareItem(values, 'Bolt', `M4 × ${bolt} mm, for the trigger`, 1, hardwareParams.bolt),
      ...mountHardware(values, model, 2),
    ],
    steps: latchedSteps(values, model, hoops, latchedSection(size, works)),
    drawings: [],
  };
}
