import type { Machine } from '../../cad/model/machines/machine.ts';
import { cornerName } from '../../cad/model/machines/settings.ts';
import type { Pages } from './pages.ts';
import { COLOURS } from './styles.ts';

const EYES =
  'A diode’s beam, or its reflection, can blind in an instant. Keep its cover shut. If it has none, everyone in the room ' +
  'wears goggles made for 445 to 455 nm light, and children and pets stay out. ';

export function drawSafety(pages: Pages, { source }: Machine): void {
  pages.callout(
    source === 'diode' ? 'Eyes, fumes and fire' : 'Fumes and fire',
    (source === 'diode' ? EYES : '') +
      'The fumes of every material are harmful: run the extraction, and lead it outdoors. Keep a CO₂ extinguisher or a ' +
      'fire blanket within reach, and stay with the machine while it runs.',
    COLOURS.accent,
  );
  pages.callout(
    'Never laser these',
    'PVC, vinyl, polycarbonate, ABS, HDPE, PTFE, fibreglass or polystyrene foam. They give off poisonous fumes, melt or ' +
      'catch fire. If you cannot name a material, do not cut it.',
    COLOURS.accent,
  );
}

/** For a machine that runs our G-code. */
export function gcodeAdvice({ origin }: Machine): string[] {
  const corner = cornerName(origin);
  return [
    `Home the machine each time that you switch it on, or the head may run into the frame. If it has no homing switches, push the head into the ${corner} corner before you switch on.`,
    `Push each sheet into the ${corner} corner of the bed, where X and Y are 0, and focus on it.`,
    'No machine has run this G-code. Watch the first job with your hand near the stop button.',
  ];
}
