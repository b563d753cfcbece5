import { create } from 'zustand';
import type { KitFile } from '../../cad/kit/compile.ts';
import type { KitCall } from '../../cad/kit/remote.ts';
import { connectTo, type Connection } from '../worker/connection.ts';
import type { Sealed } from './sealed.worker.ts';
import type { CallKit, KitDescription } from './types.ts';

/** A kit that has run this long is offered a Stop button. */
const SLOW_MS = 2000;

/** One entry for each call that is taking long. */
export const useSlowKits = create<{ readonly slow: readonly { readonly sandbox: Sandbox }[] }>()(() => ({ slow: [] }));

interface Running {
  readonly connection: Connection<Sealed>;
  readonly description: Promise<KitDescription>;
}

/** One version of a kit file, in a sealed worker. Once stopped, it starts afresh when it is next asked. */
export class Sandbox {
  readonly file: KitFile;
  #running: Running | undefined;

  constructor(file: KitFile) {
    this.file = file;
  }

  describe(): Promise<KitDescription> {
    return this.#timed(this.#started().description);
  }

  async call(call: KitCall): Promise<unknown> {
    const { connection, description } = this.#started();
    const answer = description.then(() => connection.ask((sealed) => sealed.call(call)));
    return JSON.parse(await this.#timed(answer));
  }

  stop(): void {
    this.#running?.connection.stop(
      `${this.file.name} was stopped. Look for a loop that never ends, and save it again.`,
    );
  }

  #started(): Running {
    if (this.#running) return this.#running;
    const worker = new Worker(new URL('./sealed.worker.ts', import.meta.url), { type: 'module' });
    const connection = connectTo<Sealed>(worker, () => (this.#running = undefined));
    return (this.#running = {
      connection,
      description: connection.ask((sealed) => sealed.run(this.file)).then((json) => JSON.parse(json) as KitDescription),
    });
  }

  #timed<T>(answer: Promise<T>): Promise<T> {
    const entry = { sandbox: this };
    const timer = setTimeout(() => useSlowKits.setState(({ slow }) => ({ slow: [...slow, entry] })), SLOW_MS);
    return answer.finally(() => {
      clearTimeout(timer);
      useSlowKits.setState(({ slow }) => ({ slow: slow.filter((other) => other !== entry) }));
    });
  }
}

const sandboxes = new Map<string, Sandbox>();

/** The kits that the user has opened from files since the window opened. */
export const useOwnKits = create<{ readonly kits: readonly KitDescription[] }>()(() => ({ kits: [] }));

/** Makes it the version of its kit that projects use. */
export function adoptKit(sandbox: Sandbox, description: KitDescription): void {
  const replaced = sandboxes.get(description.id);
  sandboxes.set(description.id, sandbox);
  useOwnKits.setState(({ kits }) => ({ kits: [...kits.filter(({ id }) => id !== description.id), description] }));
  replaced?.stop();
}

export const callKit: CallKit = async (id, call) => {
  const sandbox = sandboxes.get(id)!;
  try {
    return await sandbox.call(call);
  } catch (error) {
    if (sandboxes.get(id) === sandbox) throw error;
    return callKit(id, call);
  }
};
