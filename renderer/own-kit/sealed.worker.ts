// The only place in the window where a kit file runs. This script is served with a content policy of its own
// (platform/app-files.ts) that lets it connect to nothing and load nothing, so all that it needs is imported here.
import jscad from '@jscad/modeling';
import { expose } from 'comlink';
import makerjs from 'makerjs';
import * as kitApi from '../../cad/kit.ts';
import { runKitFile, type KitFile, type KitImports, type RunningKit } from '../../cad/kit/kit-file.ts';
import type { KitCall } from '../../cad/kit/remote.ts';
import { provideShaper } from '../../cad/model/lettering/own-font.ts';
import { shapeLine } from '../../cad/model/lettering/shaping.ts';
import { holdLock } from '../worker/hold-lock.ts';

const IMPORTS: KitImports = {
  'siegeworks/kit': async () => kitApi,
  makerjs: async () => makerjs,
  '@jscad/modeling': async () => jscad,
};

/** What a content policy does not cover: the browser's own stores, devices, and other tabs. */
const DOORS = ['navigator', 'indexedDB', 'caches', 'BroadcastChannel', 'Notification'];
const OLD_FILE_SYSTEM = /^webkit\w*FileSystem/;

async function seal(): Promise<void> {
  // An empty address that names no server. Only the right policy refuses it.
  const isOpen = await fetch('data:,').then(Boolean, () => false);
  if (isOpen) throw new Error('This page was served without its content policy, so it will not run a kit file.');
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope) as object | null) {
    const doors = Object.getOwnPropertyNames(scope).filter(
      (name) => DOORS.includes(name) || OLD_FILE_SYSTEM.test(name),
    );
    for (const name of doors) delete (scope as Record<string, unknown>)[name];
  }
}

let kit: RunningKit;

const sealed = {
  async run(file: KitFile): Promise<string> {
    await seal();
    kit = await runKitFile(file, IMPORTS);
    return kit.description;
  },
  call: (call: KitCall): string => kit.answer(call),
  holdLock,
};

export type Sealed = typeof sealed;

provideShaper(shapeLine);
expose(sealed);
