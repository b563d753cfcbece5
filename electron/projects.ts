import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { app } from 'electron';
import { LIMITS } from '../cad/base/limits.ts';
import { takeDraft } from '../platform/draft.ts';
import { readInputFile } from '../platform/read-file.ts';
import { saveFile } from '../platform/save-file.ts';
import type { UserData } from '../platform/user-data.ts';
import type { Handle, OpenedProject, ProjectPlace, RecoveredProject } from '../renderer/host/types.ts';
import type { LaunchRequest } from './launch-arguments.ts';

/** The page holds only these stand-ins for paths, so it can name no file that the user did not choose. */
export class Handles {
  readonly #paths = new Map<Handle, string>();

  of(path: string): Handle {
    const handle = [...this.#paths].find(([, known]) => known === path)?.[0] ?? randomUUID();
    this.#paths.set(handle, path);
    return handle;
  }

  pathOf(handle: Handle): string {
    const path = this.#paths.get(handle);
    if (path === undefined) throw new Error('That file has not been chosen in this window. Choose it again.');
    return path;
  }
}

/** Project files, the list of recent ones, and the copy that is kept against a crash. */
export class Projects {
  readonly handles = new Handles();
  /** The file that was last opened or saved. */
  lastPath: string | undefined;
  readonly #data: UserData;
  readonly #onRecentChange: () => void;
  #recoveryIsOurs = false;

  constructor(data: UserData, onRecentChange: () => void) {
    this.#data = data;
    this.#onRecentChange = onRecentChange;
  }

  async open({ path, draft }: LaunchRequest): Promise<OpenedProject | undefined> {
    if (draft) return { bytes: takeDraft(draft), place: path ? this.#use(path) : undefined, unsaved: Boolean(path) };
    return path ? this.read(path) : undefined;
  }

  async read(path: string): Promise<OpenedProject> {
    return { bytes: await readInputFile(path, LIMITS.projectBytes), place: this.#use(path), unsaved: false };
  }

  save(path: string, bytes: Uint8Array): ProjectPlace {
    saveFile(path, bytes);
    return this.#use(path);
  }

  /** Those on a drive that is unplugged are hidden, not forgotten. */
  recent(): ProjectPlace[] {
    return this.#data.recent().flatMap((path) => (existsSync(path) ? [this.#placeOf(path)] : []));
  }

  clearRecent(): void {
    this.#data.setRecent([]);
    if (process.platform !== 'linux') app.clearRecentDocuments();
    this.#onRecentChange();
  }

  recovered(): RecoveredProject[] {
    return [...this.#data.recovered()].map(([id, { bytes, path }]) => {
      return { id, bytes, place: path ? this.#placeOf(path) : undefined, unsaved: true };
    });
  }

  keepRecovery(bytes?: Uint8Array, handle?: Handle): void {
    this.#data.setRecovery(bytes && { bytes, path: handle && this.handles.pathOf(handle) });
    this.#recoveryIsOurs = true;
  }

  /** After the page has crashed, what it kept is for the next one. */
  abandonRecovery(): void {
    this.#recoveryIsOurs = false;
  }

  dropOwnRecovery(): void {
    if (this.#recoveryIsOurs) this.#data.setRecovery();
  }

  #placeOf(path: string): ProjectPlace {
    return { handle: this.handles.of(path), name: basename(path), location: dirname(path) };
  }

  #use(path: string): ProjectPlace {
    this.lastPath = path;
    this.#data.setRecent([path, ...this.#data.recent()]);
    if (process.platform !== 'linux') app.addRecentDocument(path);
    this.#onRecentChange();
    return this.#placeOf(path);
  }
}
