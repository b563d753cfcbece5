import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { saveFile } from './save-file.ts';

const RECENT_COUNT = 10;

const recentSchema = z.array(z.string());
const recoverySchema = z.object({ path: z.string().optional(), base64: z.string() });

export interface Recovery {
  readonly bytes: Uint8Array;
  /** The file that the work belongs in, if it has one. */
  readonly path?: string;
}

/** What the desktop app remembers between runs. A missing or damaged file counts as empty. */
export class UserData {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  recent(): string[] {
    return this.#read('recent', recentSchema) ?? [];
  }

  /** Never throws: a list that cannot be kept must not fail the open or save that it follows. */
  setRecent(paths: readonly string[]): void {
    try {
      this.#write('recent', [...new Set(paths)].slice(0, RECENT_COUNT));
    } catch (error) {
      console.error(error);
    }
  }

  hasRecovery(): boolean {
    return existsSync(this.#path('recovery'));
  }

  /** By id. What the last window kept is first moved out of the way of the next one's. */
  recovered(): Map<string, Recovery> {
    if (this.hasRecovery()) renameSync(this.#path('recovery'), this.#path(`recovered-${randomUUID()}`));
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).map((file) => basename(file, '.json')) : [];
    const found = new Map<string, Recovery>();
    for (const name of names.filter((each) => each.startsWith('recovered-'))) {
      const kept = this.#read(name, recoverySchema);
      const id = name.slice('recovered-'.length);
      if (kept) found.set(id, { path: kept.path, bytes: new Uint8Array(Buffer.from(kept.base64, 'base64')) });
    }
    return found;
  }

  dropRecovered(id: string): void {
    rmSync(this.#path(`recovered-${id}`), { force: true });
  }

  setRecovery(recovery?: Recovery): void {
    if (!recovery) rmSync(this.#path('recovery'), { force: true });
    else this.#write('recovery', { path: recovery.path, base64: Buffer.from(recovery.bytes).toString('base64') });
  }

  setting(key: string): string | undefined {
    return this.#read(`setting-${key}`, z.string());
  }

  setSetting(key: string, text: string): void {
    this.#write(`setting-${key}`, text);
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }

  #read<T>(name: string, schema: z.ZodType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(readFileSync(this.#path(name), 'utf8')));
    } catch {
      return undefined;
    }
  }

  #write(name: string, value: unknown): void {
    mkdirSync(this.#folder, { recursive: true });
    saveFile(this.#path(name), JSON.stringify(value));
  }
}
