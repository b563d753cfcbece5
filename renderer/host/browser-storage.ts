import { fromUint8Array, toUint8Array } from 'js-base64';
import type { Handle, OpenedProject, ProjectPlace, RecoveredProject } from './types.ts';

const PREFIX = 'siegeworks.';
const RECENT_COUNT = 8;

/** Storage can be switched off by policy, which must not stop the app. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without text, forgets. False when storage is full or switched off. */
export function store(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** A page never learns a file's path, so its name is its handle, with a number if another project has that name. */
export function placeOf(handle: Handle): ProjectPlace {
  return { handle, name: handle.replace(/ \(\d+\)$/, ''), location: 'this browser' };
}

/** For a file that was handed to the page, which may be someone else's with the name of one of the user's own. */
export function unusedHandle(name: string, bytes: Uint8Array): Handle {
  const text = fromUint8Array(bytes);
  let handle = name;
  for (let number = 2; (recall(`project.${handle}`) ?? text) !== text; number++) handle = `${name} (${number})`;
  return handle;
}

export function recentNames(): string[] {
  return recall('recent')?.split('/').filter(Boolean) ?? [];
}

/** A page cannot open a file again by itself, so it keeps a copy. */
export function rememberProject(name: string, bytes: Uint8Array): void {
  const others = recentNames().filter((other) => other !== name);
  for (const dropped of [name, ...others.splice(RECENT_COUNT - 1)]) store(`project.${dropped}`);
  const kept = store(`project.${name}`, fromUint8Array(bytes));
  store('recent', (kept ? [name, ...others] : others).join('/'));
}

export function recentProject(name: string): OpenedProject {
  const text = recall(`project.${name}`);
  if (text === undefined) throw new Error(`This browser no longer has a copy of ${name}. Choose the file with Open.`);
  return { bytes: toUint8Array(text), place: placeOf(name), unsaved: false };
}

/**
 * Each tab keeps its unsaved work under its own key, and holds a lock of that name while it lives.
 * Work whose lock nobody holds was left by a tab that is gone.
 */
export class BrowserRecovery {
  readonly #key = `recovery.${crypto.randomUUID()}`;

  constructor() {
    void navigator.locks.request(this.#key, () => new Promise<never>(() => undefined));
  }

  async find(): Promise<RecoveredProject[]> {
    const { held = [] } = await navigator.locks.query();
    const left = storedKeys().filter((key) => key.startsWith('recovery.') && !held.some(({ name }) => name === key));
    return left.toSorted().map((id) => {
      const [bytes = '', handle] = (recall(id) ?? '').split('\n');
      return { id, bytes: toUint8Array(bytes), unsaved: true, ...(handle && { place: placeOf(handle) }) };
    });
  }

  keep(bytes?: Uint8Array, handle: Handle = ''): void {
    if (store(this.#key, bytes && `${fromUint8Array(bytes)}\n${handle}`) || !bytes) return;
    throw new Error('This browser’s storage is full or switched off, so unsaved work would not outlast a crash.');
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
