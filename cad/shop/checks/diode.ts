import { formatNumber } from '../../base/units/format.ts';
import { mm, phrase } from '../../base/units/phrase.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import { machineParams, type Machine } from '../../model/machines/machine.ts';
import { materialKey } from '../../model/materials/material.ts';
import { acrylicsNamed, finishNamed } from '../../model/materials/names.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import { rgbOf } from '../../base/colour.ts';

/** Beyond this the cut chars and tapers before it is through. */
const MOST_USEFUL_PASSES = 12;
/** Cutters with a weaker tube than this are rare. */
const WEAKEST_USUAL_TUBE = 25;

/** Whether a diode's blue light is taken up by the sheet, and so cuts it. Only acrylic lets it through or back. */
export function takesBlueLight({ substance, name, colour }: ShopMaterial): 'yes' | 'poorly' | 'no' {
  if (substance !== 'acrylic') return 'yes';
  if (whyBlueLightFails(name, colour)) return 'no';
  const isPale = acrylicsNamed(name).some((id) => id === 'acrylic-white' || id === 'acrylic-purple');
  // White, silver, purple and pink all have much blue in them.
  return isPale || rgbOf(colour)[2] > 130 ? 'poorly' : 'yes';
}

function whyBlueLightFails(name: string, colour: string): string | undefined {
  const finish = finishNamed(name);
  if (finish === 'mirror') return 'mirror acrylic throws its light back into the room';
  const [red, green, blue] = rgbOf(colour);
  const isBlue = acrylicsNamed(name).includes('acrylic-blue') || (blue > red + 60 && blue >= green);
  const look = finish ?? (isBlue ? 'blue' : undefined);
  return look && `its blue light passes through ${look} acrylic without heating it`;
}

/** Why a diode cannot cut this sheet, or may not. A cut that the user has tested settles it. */
export function diodeFindings(material: ShopMaterial, machine: Machine): Finding[] {
  if (machine.source !== 'diode' || material.cutTested) return [];
  const { name, thickness, cutPasses } = material;
  const light = takesBlueLight(material);
  if (light === 'no') {
    return [
      {
        severity: 'error',
        message: `A diode laser cannot cut ${name}: ${whyBlueLightFails(name, material.colour)}.`,
        remedy: 'Choose wood, or acrylic that is red, orange, yellow, green or black.',
      },
    ];
  }
  if (cutPasses > MOST_USEFUL_PASSES) {
    return [
      finding({
        // Someone who typed the number may know better.
        severity: material.cutPassesTyped ? 'warning' : 'error',
        parameter: materialKey(material, 'cutPasses'),
        message: phrase`A ${formatNumber(machine.power, 1)} W diode would need ${cutPasses} passes for ${mm(thickness)} of ${name}, which chars before it is through.`,
        remedy: 'Choose a thinner sheet. If you know settings that cut this one, type its passes and speed.',
      }),
    ];
  }
  if (light === 'yes') return [];
  return [
    {
      severity: 'warning',
      message: `A diode laser may not cut ${name}, which takes up little of its blue light.`,
      remedy: 'Cut the test card from a scrap before you buy more.',
    },
  ];
}

/** The speeds of a tube, scaled down to a diode's power, are several times too slow. */
export function weakTubeFindings({ source, power }: Machine): Finding[] {
  if (source !== 'co2' || power >= WEAKEST_USUAL_TUBE) return [];
  const parameter = machineParams.source.key;
  return [
    {
      severity: 'warning',
      parameter,
      message: `The laser is set up as a CO₂ tube, but one of ${formatNumber(power, 1)} W is usually a diode. For a diode these speeds are slow enough to start a fire.`,
      remedy: 'If it is a diode, say so, or choose a diode machine.',
      fix: { label: 'It is a diode', changes: { [parameter]: 'diode' } },
    },
  ];
}
