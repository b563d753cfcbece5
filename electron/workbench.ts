import { basename, join } from 'node:path';
import { shell, type BrowserWindow } from 'electron';
import { writeExportFolder } from '../platform/export-folder.ts';
import { folderFor } from '../platform/export-plan.ts';
import { readInputFile } from '../platform/read-file.ts';
import { saveFile } from '../platform/save-file.ts';
import type { UserData } from '../platform/user-data.ts';
import { FILE_KINDS, windowTitle } from '../renderer/host/commands.ts';
import type { DocumentState, HostEvent, KitFilePlace, OpenedProject } from '../renderer/host/types.ts';
import { EVENT_CHANNEL, type Calls } from './channels.ts';
import { Dialogs } from './dialogs.ts';
import type { LaunchRequest } from './launch-arguments.ts';
import { setMenu, showHistoryInMenu } from './menu.ts';
import { Handles, Projects } from './projects.ts';

const NO_DOCUMENT: DocumentState = { name: 'Untitled', unsaved: false, canUndo: false, canRedo: false };

export interface Workbench {
  readonly calls: Calls;
  /** For a file that the system, or a second run of the app, hands over. */
  open(request: LaunchRequest): void;
}

/** Joins one window to the menus, the dialogs and the disk. */
export function attachWorkbench(window: BrowserWindow, data: UserData): Workbench {
  const dialogs = new Dialogs(window);
  const projects = new Projects(data, refreshMenu);
  const exported = new Handles();
  const kitFiles = new Handles();
  const kitFileAt = (path: string): KitFilePlace => ({
    handle: kitFiles.of(path),
    name: basename(path),
    canReread: true,
  });
  let document = NO_DOCUMENT;
  /** Until the page has asked what to launch with, a request waits here. */
  let waiting: LaunchRequest | undefined = {};
  let asking = false;

  const send = (event: HostEvent): void => window.webContents.send(EVENT_CHANNEL, event);

  async function openOrReport(request: LaunchRequest): Promise<OpenedProject | undefined> {
    try {
      if (request.path) dialogs.startBeside(request.path);
      return await projects.open(request);
    } catch (error) {
      void dialogs.report(error);
      return undefined;
    }
  }

  function open(request: LaunchRequest): void {
    const { path, draft, kitFile } = request;
    if (!path && !draft && !kitFile) return;
    if (waiting) return void (waiting = request);
    void openOrReport(request).then((project) => {
      if (kitFile) send({ kind: 'open-kit', kitFile: kitFileAt(kitFile), project });
      else if (project) send({ kind: 'open', project });
    });
  }

  function refreshMenu(): void {
    setMenu(projects.recent(), {
      run: (command) => send({ kind: 'command', command }),
      openRecent: ({ handle }) => open({ path: projects.handles.pathOf(handle) }),
      clearRecent: () => projects.clearRecent(),
    });
    showHistoryInMenu(document);
  }

  function closeNow(): void {
    projects.dropOwnRecovery();
    window.destroy();
  }

  async function askBeforeClosing(): Promise<void> {
    asking = true;
    const answer = await dialogs.askToSave(document.name);
    asking = false;
    if (answer === 'save') send({ kind: 'command', command: 'save-and-close' });
    if (answer === 'discard') closeNow();
  }

  window.on('close', (event) => {
    if (!document.unsaved) return projects.dropOwnRecovery();
    event.preventDefault();
    if (!asking) void askBeforeClosing();
  });
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    projects.abandonRecovery();
    document = NO_DOCUMENT;
    waiting = { path: projects.lastPath };
    void dialogs.askToReload().then((reload) => (reload ? window.webContents.reload() : window.destroy()));
  });
  refreshMenu();

  const calls: Calls = {
    async launch() {
      const request = waiting ?? {};
      waiting = undefined;
      const kitFile = request.kitFile ? kitFileAt(request.kitFile) : undefined;
      return { kitFile, project: await openOrReport(request), recovered: projects.recovered() };
    },
    async openProject() {
      const path = await dialogs.fileToRead('project');
      return path === undefined ? undefined : projects.read(path);
    },
    recentProjects: async () => projects.recent(),
    openRecent: (handle) => projects.read(projects.handles.pathOf(handle)),
    async saveProject(bytes, name, handle) {
      const path = handle ? projects.handles.pathOf(handle) : await dialogs.projectToWrite(name);
      return path === undefined ? undefined : projects.save(path, bytes);
    },
    async pickKitFile() {
      const path = await dialogs.fileToRead('kit');
      return path === undefined ? undefined : kitFileAt(path);
    },
    readKitFile: async (handle) => readInputFile(kitFiles.pathOf(handle), FILE_KINDS.kit.maxBytes),
    async pickFile(kind) {
      const path = await dialogs.fileToRead(kind);
      if (path === undefined) return undefined;
      return { name: basename(path), bytes: await readInputFile(path, FILE_KINDS[kind].maxBytes) };
    },
    async saveFile({ name, bytes }) {
      const path = await dialogs.fileToWrite(name);
      if (path !== undefined) saveFile(path, bytes);
      return path;
    },
    async writeExport(name, files) {
      const chosen = await dialogs.exportFolder(name);
      if (chosen === undefined) return undefined;
      const folder = folderFor(chosen, files);
      const notes = writeExportFolder(folder, files, projects.lastPath);
      return { handle: exported.of(folder), location: folder, notes };
    },
    // Given a file, the file manager opens its folder; given a folder, only the one above.
    showInFolder: async (handle) => shell.showItemInFolder(join(exported.pathOf(handle), 'manifest.json')),
    async setDocument(state) {
      document = state;
      window.setTitle(windowTitle(state.name, state.unsaved));
      if (process.platform === 'darwin') window.setDocumentEdited(state.unsaved);
      showHistoryInMenu(state);
    },
    closeWindow: async () => closeNow(),
    keepRecovery: async (bytes, handle) => projects.keepRecovery(bytes, handle),
    dropRecovered: async (id) => data.dropRecovered(id),
    readSetting: async (key) => data.setting(key),
    writeSetting: async (key, text) => data.setSetting(key, text),
  };
  return { calls, open };
}
