import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../cad/base/input-error.ts';
import { LIMITS } from '../../cad/base/limits.ts';
import { writeProject } from '../../cad/project/write.ts';
import { quoted } from '../../cad/base/text/suggest.ts';
import { discardDraft, writeDraft } from '../../platform/draft.ts';
import { hasDisplay, obtainElectron, runElectron } from '../../platform/electron-binary.ts';
import { codeOf } from '../../platform/file-error.ts';
import { serveApp, type ServerOptions } from '../../platform/server.ts';
import { isKitFile, loadProject, readFile } from '../load-project.ts';
import { print, printJson, tell } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';

interface OpenOptions extends ProjectOptions {
  readonly browser?: boolean;
  readonly open: boolean;
  readonly port?: string;
}

/** Chunks are built side by side in `cli`, which is beside `renderer` and `electron`. */
const DIST = fileURLToPath(new URL('..', import.meta.url));

/** An end this soon after the start means that it never opened, as when a system library is missing. */
const STARTING_MS = 10_000;

/** Returns why not, if Electron cannot be had. */
async function openInElectron(path?: string, draft?: Uint8Array, kitFile?: string): Promise<string | undefined> {
  const { binary, obstacle } = await obtainElectron(tell);
  if (!binary) return obstacle;
  const draftId = draft && writeDraft(draft);
  const args = [
    path && `--project=${resolve(path)}`,
    draftId && `--draft=${draftId}`,
    kitFile && `--kit-file=${kitFile}`,
  ].flatMap((flag) => flag ?? []);
  const started = Date.now();
  const failure = await runElectron(binary, [resolve(DIST, 'electron/main.cjs'), ...args]).ended;
  if (failure === undefined) return undefined;
  if (draftId) discardDraft(draftId);
  if (Date.now() - started < STARTING_MS) return `Electron could not start (${failure})`;
  throw new Error(`The window ended unexpectedly (${failure}). Unsaved changes will be offered when it next opens.`);
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ['open'], win32: ['cmd', '/c', 'start', ''] };
  const [command = '', ...args] = openers[process.platform] ?? ['xdg-open'];
  // The address has been printed, so there is nothing more to say if this fails.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true, windowsHide: true })
    .on('error', () => undefined)
    .unref();
}

function portOf(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InputError(`--port: ${quoted(typed)} is not a port. Give a number up to 65535, or 0 for any that is free.`);
}

async function serve(options: ServerOptions): Promise<string> {
  try {
    return (await serveApp(resolve(DIST, 'renderer'), options)).url;
  } catch (error) {
    if (!['EADDRINUSE', 'EACCES'].includes(codeOf(error))) throw error;
    throw new InputError(`Port ${options.port} is in use or reserved. Choose another, or leave out --port.`);
  }
}

async function readUnrun(kitFile: string, path: string | undefined): Promise<Uint8Array | undefined> {
  await readFile(kitFile, LIMITS.kitBytes);
  return path === undefined ? undefined : readFile(path, LIMITS.projectBytes);
}

async function projectBytes(path: string | undefined, options: OpenOptions, changed: boolean) {
  const project = await loadProject(path, options);
  return path !== undefined || changed ? writeProject(project) : undefined;
}

export async function openCommand(path: string | undefined, options: OpenOptions): Promise<void> {
  const port = options.port === undefined ? undefined : portOf(options.port);
  const kitFile = options.kit !== undefined && isKitFile(options.kit) ? resolve(options.kit) : undefined;
  const changed = Boolean(
    options.preset ??
    options.workshop ??
    options.allFrom ??
    options.set ??
    (path === undefined && !kitFile && options.kit),
  );
  // A kit file is left for the window to run, sealed off, unless a value has to be read against its parameters here.
  const bytes = kitFile && !changed ? await readUnrun(kitFile, path) : await projectBytes(path, options, changed);
  if (!existsSync(resolve(DIST, 'renderer/index.html')))
    throw new InputError('The app has not been built. Run “npm run build”.');

  const inBrowser = options.browser === true || port !== undefined || !options.open;
  const obstacle = inBrowser ? undefined : await openInElectron(path, changed ? bytes : undefined, kitFile);
  if (!inBrowser && obstacle === undefined) return;

  const url = await serve({
    port,
    kitFile,
    project: bytes && { name: path && basename(path), bytes, unsaved: changed && path !== undefined },
  });
  if (options.json) printJson({ url, obstacle });
  else print(`${obstacle ? `${obstacle}, so ` : ''}Siegeworks runs in your browser: ${url} (Ctrl+C stops it)`);
  if (options.open && hasDisplay()) openInBrowser(url);
}
