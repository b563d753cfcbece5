// The only place in the window where a kit file runs. This script is served with a content policy of its own
// (platform/app-files.ts) that lets it connect to nothing and load nothing, so all that it needs is imported here.
import { expose } from 'comlink';
import { compileKitFile, type KitFile } from '../../cad/kit/compile.ts';
import type { RunningKit } from '../../cad/kit/kit-file.ts';
import type { KitCall } from '../../cad/kit/remote.ts';
import { startKit } from '../../cad/sealed.ts';
import { holdLock } from '../worker/hold-lock.ts';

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
    kit = startKit(compileKitFile(file));
    return kit.description;
  },
  call: (call: KitCall): string => kit.answer(call),
  holdLock,
};

export type Sealed = typeof sealed;

expose(sealed);
