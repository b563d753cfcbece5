import { finding, type Finding } from '../../../../model/design/finding.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatNumber } from '../../../../base/units/format.ts';
import { mm, phrase } from '../../../../base/units/phrase.ts';
import { bandLength, heavyPull, lightPull } from './band-params.ts';
import { driveOf, MOST_BAND_RATIO } from './drive.ts';
import { springLength, springPitch, springPreload, springWire } from './spring-params.ts';
import { isBand } from './spring-types.ts';
import { loadAt } from '../../../../ballistics/spring.ts';
import { springOf, type Spring } from './spring.ts';

function impossibleSpring(spring: Spring): Finding | undefined {
  const wire = mm(spring.wire);
  if (spring.insideDiameter <= spring.wire) {
    return finding({
      severity: 'error',
      message: phrase`Wire of ${wire} cannot be wound into a spring only ${mm(spring.outsideDiameter)} across.`,
      remedy: "Measure the wire and the spring's outside diameter again.",
      parameter: springWire.key,
    });
  }
  if (spring.freeLength <= spring.solidLength) {
    return finding({
      severity: 'error',
      message: phrase`The spring cannot be compressed: with ${wire} wire its coils already touch.`,
      remedy: spring.isCutToLength
        ? 'Measure the pitch again, from the middle of one coil to the middle of the next.'
        : 'Measure its length and its wire again, and count its coils.',
      parameter: (spring.isCutToLength ? springPitch : springLength).key,
    });
  }
  if (spring.bindDraw > 0) return undefined;
  return finding({
    severity: 'error',
    message: phrase`A preload of ${mm(spring.preload)} takes all of the spring's ${mm(spring.freeLength - spring.solidLength)} of travel.`,
    remedy: 'Use less preload, or a longer spring.',
    parameter: springPreload.key,
  });
}

function impossibleBand(values: Values): Finding | undefined {
  const [rest, light, heavy] = [values.get(bandLength), values.get(lightPull.length), values.get(heavyPull.length)];
  if (light <= 1.05 * rest) {
    return finding({
      severity: 'error',
      message: phrase`The band is ${mm(rest)} long by itself and ${mm(light)} under the light weight, which is too little stretch to work from.`,
      remedy:
        'Measure its whole length under the weight, not how much it grew. Use a weight that stretches it by a fifth or more.',
      parameter: lightPull.length.key,
    });
  }
  if (heavy <= light || values.get(heavyPull.weight) <= values.get(lightPull.weight)) {
    return finding({
      severity: 'error',
      message: 'The band’s heavy weight must weigh more than the light one, and stretch it farther.',
      remedy: 'Check both weights and both lengths.',
      parameter: (heavy <= light ? heavyPull.length : heavyPull.weight).key,
    });
  }
  if (driveOf(values).mostDraw > 0) return undefined;
  return finding({
    severity: 'error',
    message: `The preload alone stretches the band to over ${MOST_BAND_RATIO} times its length.`,
    remedy: 'Use less preload, or a longer band.',
    parameter: springPreload.key,
  });
}

/** Why no such spring or band can exist, if none can. No draw stop cures it. */
export function impossibleDrive(values: Values): Finding | undefined {
  return isBand(values) ? impossibleBand(values) : impossibleSpring(springOf(values));
}

/** What goes wrong with the spring or the band when it is drawn this far. */
export function overloadAt(values: Values, draw: number): Finding | undefined {
  const { mostDraw } = driveOf(values);
  if (isBand(values)) {
    if (draw <= mostDraw) return undefined;
    return finding({
      severity: 'error',
      message: phrase`Past a draw of ${mm(mostDraw)} the band is over ${MOST_BAND_RATIO} times its length, and may snap. The stop is at ${mm(draw)}.`,
      remedy: 'Shorten the draw stop, or use a longer band.',
    });
  }
  const spring = springOf(values);
  const remedy = `Shorten the draw stop, or ${spring.isCutToLength ? 'keep more coils' : 'choose a longer spring'}.`;
  if (draw > mostDraw) {
    const message = phrase`The spring's coils bind at a draw of ${mm(mostDraw)}, before the stop at ${mm(draw)}.`;
    return finding({ severity: 'error', message, remedy });
  }
  const { stress } = loadAt(spring, draw);
  if (stress <= spring.stressLimit) return undefined;
  const message = `At the draw stop the spring's wire carries ${formatNumber(stress, 0)} MPa, over the ${formatNumber(spring.stressLimit, 0)} MPa allowed, so it will shorten and lose force.`;
  return { severity: 'warning', message, remedy };
}

/** Where the two pulls cannot vouch for the band's force, and so for the ball's energy. */
export function bandDoubts(values: Values, drawStop: number): Finding[] {
  if (!isBand(values)) return [];
  const pulls = [bandLength, lightPull.weight, lightPull.length, heavyPull.weight, heavyPull.length];
  if (pulls.every((param) => values.get(param) === param.default)) {
    return [
      {
        severity: 'warning',
        message:
          'The band’s two pulls are still our example, so the range card and the energy are not those of your band.',
        remedy:
          'Hang a light and a heavy weight from your band, and type in each weight and the band’s length under it.',
        parameter: lightPull.length.key,
      },
    ];
  }
  const [drawn, measured] = [
    values.get(bandLength) + values.get(springPreload) + drawStop,
    values.get(heavyPull.length),
  ];
  if (drawn <= 1.05 * measured) return [];
  return [
    finding({
      severity: 'warning',
      message: phrase`At full draw the band is ${mm(drawn)} long, but you measured it only up to ${mm(measured)}. It may pull harder than is worked out here.`,
      remedy: phrase`Measure it again with a weight that stretches it to ${mm(drawn)} or more.`,
      parameter: heavyPull.weight.key,
    }),
  ];
}
