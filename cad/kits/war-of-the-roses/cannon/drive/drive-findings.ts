import type { CannonSetup } from './setup.ts';
import { driveOf, MOST_BAND_RATIO } from './drive.ts';
import { SHARED_RECORD } from './records.ts';
import { springOf, type Spring } from './spring.ts';
import { bandParams, isBand, springParams, springPreload } from './params.ts';
import {
  ballistics,
  error,
  mm,
  phrase,
  warning,
  words,
  type Finding,
  type Findings,
  type Fix,
  type Get,
  type ParamRef,
} from 'siegeworks/kit';

const { MILLI } = ballistics;
function impossibleSpring(spring: Spring): Findings | undefined {
  const wire = mm(spring.wire);
  if (spring.insideDiameter <= spring.wire) {
    return error(
      phrase`Wire of ${wire} cannot be wound into a spring only ${mm(spring.outsideDiameter)} across.`,
      "Measure the wire and the spring's outside diameter again.",
      springParams.wireDiameter,
    );
  }
  if (spring.freeLength <= spring.solidLength) {
    const message = phrase`The spring cannot be compressed: with ${wire} wire its coils already touch.`;
    return spring.isCutToLength
      ? error(
          message,
          'Measure the pitch again, from the middle of one coil to the middle of the next.',
          springParams.pitch,
        )
      : error(message, 'Measure its length and its wire again, and count its coils.', springParams.freeLength);
  }
  if (spring.bindDraw > 0) return undefined;
  return error(
    phrase`A preload of ${mm(spring.preload)} takes all of the spring's ${mm(spring.freeLength - spring.solidLength)} of travel.`,
    'Use less preload, or a longer spring.',
    springPreload,
  );
}

function impossibleBand(get: Get): Findings | undefined {
  const { length, lightLength, lightWeight, heavyLength, heavyWeight } = get(bandParams);
  if (lightLength <= 1.05 * length) {
    return error(
      phrase`The band is ${mm(length)} long by itself and ${mm(lightLength)} under the light weight, which is too little stretch to work from.`,
      'Measure its whole length under the weight, not how much it grew. Use a weight that stretches it by a fifth or more.',
      bandParams.lightLength,
    );
  }
  if (heavyLength <= lightLength || heavyWeight <= lightWeight) {
    return error(
      'The band’s heavy weight must weigh more than the light one, and stretch it farther.',
      'Check both weights and both lengths.',
      heavyLength <= lightLength ? bandParams.heavyLength : bandParams.heavyWeight,
    );
  }
  if (driveOf(get).mostDraw > 0) return undefined;
  return error(
    `The preload alone stretches the band to over ${MOST_BAND_RATIO} times its length.`,
    'Use less preload, or a longer band.',
    springPreload,
  );
}

/** Why no such spring or band can exist, if none can. No draw stop cures it. */
export function impossibleDrive(get: Get): Finding | undefined {
  return (isBand(get) ? impossibleBand(get) : impossibleSpring(springOf(get)))?.findings[0];
}

/** What goes wrong with the spring or the band when it is drawn this far. */
export function overloadAt(get: Get, draw: number, about?: { parameter: ParamRef; fix?: Fix }): Finding | undefined {
  const { mostDraw } = driveOf(get);
  if (isBand(get)) {
    if (draw <= mostDraw) return undefined;
    const message = phrase`Past a draw of ${mm(mostDraw)} the band is over ${MOST_BAND_RATIO} times its length, and may snap. The stop is at ${mm(draw)}.`;
    return error(message, 'Shorten the draw stop, or use a longer band.', about).findings[0];
  }
  const spring = springOf(get);
  const remedy = `Shorten the draw stop, or ${spring.isCutToLength ? 'keep more coils' : 'choose a longer spring'}.`;
  if (draw > mostDraw) {
    const message = phrase`The spring's coils bind at a draw of ${mm(mostDraw)}, before the stop at ${mm(draw)}.`;
    return error(message, remedy, about).findings[0];
  }
  const { stress } = ballistics.loadAt(spring, draw);
  if (stress <= spring.stressLimit) return undefined;
  const message = `At the draw stop the spring's wire carries ${words.number(stress, 0)} MPa, over the ${words.number(spring.stressLimit, 0)} MPa allowed, so it will shorten and lose force.`;
  return warning(message, remedy, about).findings[0];
}

/** Where the two pulls cannot vouch for the band's force, and so for the ball's energy. */
export function bandDoubts(get: Get, drawStop: number): readonly Finding[] {
  if (!isBand(get)) return [];
  const { length, lightWeight, lightLength, heavyWeight, heavyLength } = bandParams;
  if ([length, lightWeight, lightLength, heavyWeight, heavyLength].every((param) => get(param) === param.default)) {
    return warning(
      'The band’s two pulls are still our example, so the range card and the energy are not those of your band.',
      'Hang a light and a heavy weight from your band, and type in each weight and the band’s length under it.',
      lightLength,
    ).findings;
  }
  const drawn = get(length) + get(springPreload) + drawStop;
  if (drawn <= 1.05 * get(heavyLength)) return [];
  return warning(
    phrase`At full draw the band is ${mm(drawn)} long, but you measured it only up to ${mm(get(heavyLength))}. It may pull harder than is worked out here.`,
    phrase`Measure it again with a weight that stretches it to ${mm(drawn)} or more.`,
    heavyWeight,
  ).findings;
}

/** Says so when the spring cannot start the plunger at this setting. */
export function stuckFindings(setup: CannonSetup, setting: ballistics.Setting): readonly Finding[] {
  if (ballistics.shotOf(setup, setting).muzzleSpeed > 0) return [];
  if (setting.draw <= 0) return warning('Nothing moves: the plunger is not drawn.', 'Draw it back.').findings;
  const pushAt = (draw: number): number => ballistics.pushOf(setup.launcher, draw / MILLI);
  const resistance = ballistics.resistanceOf(setup.launcher, setting.elevation);
  const least = ballistics.boundary((draw) => pushAt(draw) <= resistance, 0, 10_000);
  return warning(
    phrase`Nothing moves: at a draw of ${mm(setting.draw)} the spring pushes with ${words.number(pushAt(setting.draw), 2)} N, and friction and weight hold the plunger with ${words.number(resistance, 2)} N.`,
    phrase`Draw it more than ${mm(least)}, or smooth the barrel to lower the friction.`,
    SHARED_RECORD.friction,
  ).findings;
}
