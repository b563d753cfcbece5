import type { Values } from '../../../../base/params/types.ts';
import type { Hardware } from '../../../../model/design/design.ts';
import type { Barrel } from '../barrel.ts';
import { springPart } from '../bought.ts';
import type { CarriageModel } from '../carriage/model.ts';
import { hardwareItem, hardwareParams, mountHardware } from '../hardware.ts';
import { plungerMass } from '../plunger-mass.ts';
import { assembleCannon, gaugeInSlot } from './assembly.ts';
import { cradlePart } from './cradle.ts';
import { partFindings } from './findings.ts';
import { gaugeDrawsOf, gaugeParts } from './gauges.ts';
import { cannonModelOf, type CannonModel } from './model.ts';
import { PLUNGER_MATERIALS, plungerMaterial } from './params.ts';
import { plungerDrawing } from './plunger-drawing.ts';
import { plungerPart } from './plunger.ts';
import { printedBarrelParts } from './printed-barrel.ts';
import { railPart, ringParts } from './rings.ts';
import { sectionDrawing } from './section-drawing.ts';
import { turnedSteps } from './steps.ts';

/** Bar to hold in the chuck and to part off. */
const CHUCKING_LENGTH = 20;

function barHardware(values: Values, { barrel }: CannonModel): Hardware {
  const { tail, tip, flangeDiameter } = barrel.plunger;
  const bar = `${Math.ceil(flangeDiameter + 0.5)} mm round, ${Math.ceil(tip - tail + CHUCKING_LENGTH)} mm long`;
  const metal = PLUNGER_MATERIALS[values.get(plungerMaterial)].label;
  return hardwareItem(values, `${metal} bar`, `${bar}, to turn a plunger from`, 1, hardwareParams.plunger);
}

/** The designers' barrel: a stack of rings round a plunger that is made on a lathe. */
export function turnedBarrel(values: Values, base: CarriageModel): Barrel {
  const model = cannonModelOf(values, base);
  const { barrel } = model;
  const gauges = gaugeParts(barrel, gaugeDrawsOf(values));
  const rings = model.printed ? [] : ringParts(model);
  return {
    cradle: cradlePart(model),
    parts: [
      ...(model.printed ? printedBarrelParts(model) : rings),
      ...(barrel.rail ? [railPart(model, barrel.rail)] : []),
      plungerPart(values, values.get(plungerMass)),
      springPart(values, barrel.plunger.springSeat - barrel.shimRoom),
      ...gauges,
    ],
    assemble: (elevation, house) => [
      ...assembleCannon(model, { draw: 0, elevation }, house),
      ...(gauges.length > 0 ? [gaugeInSlot(model, 0, elevation)] : []),
    ],
    loose: gauges.slice(1),
    findings: partFindings(values, model),
    hardware: [barHardware(values, model), ...mountHardware(values, model, 1)],
    steps: turnedSteps(values, model, rings, sectionDrawing(values, model, gauges[0])),
    drawings: [plungerDrawing(values)],
  };
}
