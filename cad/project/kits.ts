import { InputError } from '../base/input-error.ts';
import { infoOf, type Kit, type KitInfo } from '../model/design/kit.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { bricks } from '../kits/bricks/kit.ts';
import { diversAlarums } from '../kits/divers-alarums/kit.ts';
import { gameBox } from '../kits/game-box/kit.ts';
import { withBox } from '../components/box/with-box.ts';
import { shotInTheDark } from '../kits/shot-in-the-dark/kit.ts';
import { warOfTheRoses } from '../kits/war-of-the-roses/index.ts';
import { OWN_KIT, type Project } from './project.ts';

export const KITS: readonly Kit[] = [warOfTheRoses, shotInTheDark, diversAlarums, bricks, gameBox].map(withBox);

export function findKit(id: string): Kit {
  const kit = KITS.find((candidate) => candidate.id === id);
  if (kit) return kit;
  const ids = KITS.map((known) => known.id);
  throw new InputError(`There is no kit ${quoted(id)}.${didYouMean(id, ids)} The kits are ${ids.join(', ')}.`);
}

export function kitOf(project: Project): Kit {
  return withBox(project[OWN_KIT] ?? findKit(project.kit));
}

export function listKits(): KitInfo[] {
  return KITS.map(infoOf);
}
