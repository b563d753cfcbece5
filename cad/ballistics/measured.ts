import type { Launcher } from './setup.ts';
import { MILLI } from './si.ts';

/** What sets one built cannon apart from its drawing. In N and mm. */
export interface Measured {
  readonly efficiency: number;
  readonly friction: number;
  readonly springError: number;
}

/** The preload that was designed, without any error in the spring's length. In m. */
export function designedPreload({ preload, springError = 0 }: Launcher): number {
  return preload - springError;
}

export function withMeasured(launcher: Launcher, { efficiency, friction, springError }: Measured): Launcher {
  const preload = designedPreload(launcher) + springError / MILLI;
  const hasError = springError > 0 || launcher.springError !== undefined;
  return { ...launcher, efficiency, friction, preload, ...(hasError && { springError: springError / MILLI }) };
}
