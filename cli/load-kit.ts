import { Console } from 'node:console';
import { runInNewContext } from 'node:vm';
import { InputError } from '../cad/base/input-error.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { runKitFile, type KitImports } from '../cad/kit/kit-file.ts';
import { remoteKit, type KitDescription } from '../cad/kit/remote.ts';
import type { Kit } from '../cad/model/design/kit.ts';
import { refuseTakenId } from '../cad/kits/taken-ids.ts';
import { readInputFile } from '../platform/read-file.ts';

const PATIENCE_SECONDS = 15;

const IMPORTS: KitImports = {
  'siegeworks/kit': () => import('../cad/kit.ts'),
  makerjs: async () => (await import('makerjs')).default,
  '@jscad/modeling': async () => (await import('@jscad/modeling')).default,
};

/** So that an endless loop cannot hang a script. This is a time limit only: the kit has the user's own rights. */
export function inTime<T>(work: () => T, seconds = PATIENCE_SECONDS): T {
  try {
    return runInNewContext('work()', { work }, { timeout: seconds * 1000, displayErrors: false }) as T;
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(`It was stopped after running for ${seconds} seconds. Look for a loop that never ends.`);
  }
}

export async function loadKit(path: string): Promise<Kit> {
  // Authors print values to find their mistakes, and standard output is for the command's answer.
  globalThis.console = new Console(process.stderr);
  const running = await runKitFile({ name: path, bytes: await readInputFile(path, LIMITS.kitBytes) }, IMPORTS, inTime);
  const kit = remoteKit(JSON.parse(running.description) as KitDescription, (call) => JSON.parse(running.answer(call)));
  refuseTakenId(kit.id, path);
  return kit;
}
