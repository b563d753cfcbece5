import type { ExportFile } from '../../exports/types.ts';

export interface PickedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Stands for a path that the user chose. Only the host can turn it back into one. */
export type Handle = string;

/** Where a project is kept. */
export interface ProjectPlace {
  readonly handle: Handle;
  /** The file's name, with its extension. */
  readonly name: string;
  /** In words, to show: its folder, or "this browser". */
  readonly location: string;
}

export interface OpenedProject {
  readonly bytes: Uint8Array;
  /** Absent for one that has never been saved. */
  readonly place?: ProjectPlace;
  /** In place of a place: the name of a file that was handed to the page, which cannot write back to it. */
  readonly copyOf?: string;
  /** The bytes hold changes that the file does not. */
  readonly unsaved: boolean;
}

/** A kit file that the user chose or named. */
export interface KitFilePlace {
  readonly handle: Handle;
  readonly name: string;
  /** Whether `readKitFile` sees later saves, which it cannot in every browser. */
  readonly canReread: boolean;
}

/** Unsaved work from a window that crashed. */
export interface RecoveredProject extends OpenedProject {
  readonly id: string;
}

export interface Launch {
  /** Named with `--kit`. */
  readonly kitFile?: KitFilePlace;
  /** Named on the command line, or double-clicked. */
  readonly project?: OpenedProject;
  /** Each is offered again until `dropRecovered` is called for it. */
  readonly recovered?: readonly RecoveredProject[];
}

export type FileKind = 'artwork' | 'font' | 'table' | 'workshop';

export interface WrittenExport {
  /** For `showInFolder`. Absent when the export arrived as a download. */
  readonly handle?: Handle;
  /** The folder's path, or the name of the zip. */
  readonly location: string;
  /** Sentences that the user should read. */
  readonly notes: readonly string[];
}

export type Command =
  | 'new'
  | 'open'
  | 'open-kit'
  | 'save'
  | 'save-as'
  /** The user answered "Save" to the question before closing: save, and if that worked call `closeWindow`. */
  | 'save-and-close'
  | 'export'
  | 'fit-test'
  | 'test-card'
  | 'undo'
  | 'redo'
  | 'find'
  | 'next-view'
  | 'previous-view';

export type HostEvent =
  /** From a menu or its shortcut. The host listens for the keys, in a browser too. */
  | { readonly kind: 'command'; readonly command: Command }
  /** From Open Recent or the file manager. Ask about unsaved changes, then open it. */
  | { readonly kind: 'open'; readonly project: OpenedProject }
  /** From a second run of the command, with `--kit FILE`. */
  | { readonly kind: 'open-kit'; readonly kitFile: KitFilePlace; readonly project?: OpenedProject };

export interface DocumentState {
  /** For the title bar. */
  readonly name: string;
  /** While it is true, the host marks the title and asks before the window closes. */
  readonly unsaved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/**
 * All that the window asks of the computer. `undefined` means that the user cancelled.
 * A failure rejects with an `Error` whose message is fit to show.
 */
export interface Host {
  readonly kind: 'electron' | 'browser';
  launch(): Promise<Launch>;

  openProject(): Promise<OpenedProject | undefined>;
  /** Newest first. */
  recentProjects(): Promise<readonly ProjectPlace[]>;
  openRecent(handle: Handle): Promise<OpenedProject>;
  /** Only in a browser: lists a project that was handed over, and has been found sound, among the recent ones. */
  keepCopy?(file: PickedFile): ProjectPlace;
  /** Without a handle it is "Save As", which suggests `name`. */
  saveProject(bytes: Uint8Array, name: string, handle?: Handle): Promise<ProjectPlace | undefined>;

  pickKitFile(): Promise<KitFilePlace | undefined>;
  readKitFile(handle: Handle): Promise<Uint8Array>;

  pickFile(kind: FileKind): Promise<PickedFile | undefined>;
  /** Saves one file other than a project, such as a table. Resolves to where it went. */
  saveFile(file: PickedFile): Promise<string | undefined>;
  /** Asks where, suggesting a folder called `name`. */
  writeExport(name: string, files: readonly ExportFile[]): Promise<WrittenExport | undefined>;
  showInFolder(handle: Handle): Promise<void>;

  /** Returns the function that stops listening. */
  onEvent(listener: (event: HostEvent) => void): () => void;
  setDocument(state: DocumentState): Promise<void>;
  /** Closes without asking. */
  closeWindow(): Promise<void>;

  /** Keeps this window's unsaved work against a crash; without bytes, forgets it. Rejects if it cannot. */
  keepRecovery(bytes?: Uint8Array, handle?: Handle): Promise<void>;
  dropRecovered(id: string): Promise<void>;
  /** Text that is remembered from one project to the next. Keys are lower-case words joined by hyphens. */
  readSetting(key: string): Promise<string | undefined>;
  writeSetting(key: string, text: string): Promise<void>;
}
