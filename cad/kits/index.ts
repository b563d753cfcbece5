import { InputError } from '../base/input-error.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { withBox } from '../components/box/with-box.ts';
import { guard } from '../kit/guard.ts';
import { infoOf, type Kit, type KitInfo } from '../model/design/kit.ts';
import { KIT, projectFor, withKits, type Project } from '../project/project.ts';
import { bricks } from './bricks/kit.ts';
import { DEFAULT_KIT } from './default.ts';
import { diversAlarums } from './divers-alarums/kit.ts';
import { gameBox } from './game-box/kit.ts';
import { ownGame } from './own-game/kit.ts';
import { shotInTheDark } from './shot-in-the-dark/kit.ts';
import { warOfTheRoses } from './war-of-the-roses/kit.ts';

export const KITS: readonly Kit[] = [warOfTheRoses, shotInTheDark, diversAlarums, bricks, ownGame, gameBox].map(
  withBox,
);

export function findKit(id: string): Kit {
  const kit = KITS.find((candidate) => candidate.id === id);
  if (kit) return kit;
  const ids = KITS.map((known) => known.id);
  throw new InputError(`There is no kit ${quoted(id)}.${didYouMean(id, ids)} The kits are ${ids.join(', ')}.`);
}

export function listKits(): KitInfo[] {
  return KITS.map(infoOf);
}

/** Any kit but ours is guarded. */
export function admit(kit: Kit): Kit {
  return KITS.includes(withBox(kit)) ? kit : guard(kit);
}

/** Takes the id of a built-in kit, or any kit itself. */
export function newProject(kit: string | Kit = DEFAULT_KIT): Project {
  return projectFor(typeof kit === 'string' ? findKit(kit) : admit(kit));
}

/**
 * Gives its kit back to a project that came as JSON or from another thread.
 * `ownKits` are tried first, then the kit that it already has, then the built-in ones.
 */
export function withKit(project: Project, ownKits: readonly Kit[] = []): Project {
  const own = withKits(project, ownKits.map(admit));
  return own[KIT] ? own : withKits(own, [findKit(own.kit)]);
}
