import { toUint8Array } from 'js-base64';
import { chooseFile, download, zipOf } from './browser-files.ts';
import { pickKitFile, readKitFile, servedKitFile } from './browser-kit-files.ts';
import {
  BrowserRecovery,
  placeOf,
  recall,
  recentNames,
  recentProject,
  rememberProject,
  store,
  unusedHandle,
} from './browser-storage.ts';
import { windowTitle } from './commands.ts';
import { onShortcut } from './shortcuts.ts';
import type { Host, Launch, OpenedProject } from './types.ts';

/** The app in an ordinary browser: file inputs, downloads and local storage. */
export function browserHost(): Host {
  const recovery = new BrowserRecovery();
  let unsaved = false;

  window.addEventListener('beforeunload', (event) => {
    if (unsaved) event.preventDefault();
  });

  return {
    kind: 'browser',
    launch: async () => ({ ...(await commandLine()), recovered: await recovery.find() }),
    async openProject() {
      const file = await chooseFile('project');
      return file && { bytes: file.bytes, copyOf: file.name, unsaved: false };
    },
    keepCopy({ name, bytes }) {
      const handle = unusedHandle(name, bytes);
      rememberProject(handle, bytes);
      return placeOf(handle);
    },
    recentProjects: async () => recentNames().map((handle) => ({ ...placeOf(handle), name: handle })),
    openRecent: async (handle) => recentProject(handle),
    async saveProject(bytes, suggested, handle) {
      const place = placeOf(handle ?? suggested.replaceAll('/', '-'));
      download({ name: place.name, bytes });
      rememberProject(place.handle, bytes);
      return place;
    },
    pickKitFile,
    readKitFile,
    pickFile: chooseFile,
    async saveFile(file) {
      download(file);
      return file.name;
    },
    async writeExport(name, files) {
      const location = `${name}.zip`;
      download({ name: location, bytes: await zipOf(files) });
      return { location, notes: [] };
    },
    showInFolder: () => Promise.reject(new Error("A page cannot open a folder. Look in your browser's downloads.")),
    onEvent: onShortcut,
    async setDocument(state) {
      unsaved = state.unsaved;
      document.title = windowTitle(state.name, state.unsaved);
    },
    async closeWindow() {
      unsaved = false;
      window.close();
    },
    keepRecovery: async (bytes, handle) => recovery.keep(bytes, handle),
    dropRecovered: async (id) => void store(id),
    readSetting: async (key) => recall(`setting.${key}`),
    async writeSetting(key, text) {
      if (!store(`setting.${key}`, text)) throw new Error("This browser's storage is full or switched off.");
    },
  };
}

async function commandLine(): Promise<Launch> {
  const hash = new URLSearchParams(location.hash.slice(1));
  const [launch, kit] = [hash.get('launch'), hash.get('kit')];
  if (launch ?? kit) history.replaceState(null, '', location.pathname);
  return {
    project: launch ? await launchProject(launch) : undefined,
    kitFile: kit ? servedKitFile(hash.get('name') ?? 'The kit file', kit) : undefined,
  };
}

/** The server hands over the project from its command line once, to the page that knows the token. */
async function launchProject(token: string): Promise<OpenedProject | undefined> {
  const response = await fetch(`launch/${encodeURIComponent(token)}`);
  if (!response.ok) return undefined;
  const { name, base64, unsaved } = (await response.json()) as { name?: string; base64: string; unsaved: boolean };
  const bytes = toUint8Array(base64);
  return { bytes, unsaved, ...(name && { place: placeOf(unusedHandle(name, bytes)) }) };
}
