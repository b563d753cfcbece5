import type { BrowserContext, Page } from '@playwright/test';
import type { Command, PickedFile } from '../../renderer/host/types.ts';

/** What the user does to start something: a click, say. */
export type Trigger = () => Promise<unknown>;

export interface DriverOptions {
  readonly executable: string;
  /** The test's own folder. */
  readonly scratch: string;
  readonly webgl: boolean;
  /** Otherwise the user has skipped the start screen before. */
  readonly newcomer: boolean;
  /** Called before the app loads in it. */
  readonly watch: (context: BrowserContext) => Promise<void>;
}

/** What differs between Electron and a browser. */
export interface Driver {
  page(): Page;
  command(command: Command): Promise<void>;
  choose(path: string, trigger: Trigger): Promise<void>;
  receiveFile(trigger: Trigger): Promise<PickedFile>;
  receiveExport(trigger: Trigger): Promise<Map<string, Uint8Array>>;
  /** Ends the app with no chance to tidy up, then starts it again with the same user's data. */
  restart(): Promise<void>;
  /** Whether unsaved work has been put where it would outlast a crash. */
  hasRecovery(): Promise<boolean>;
  openPage(url: string): Promise<Page>;
  close(): Promise<void>;
}

export const VIEWPORT = { width: 1280, height: 800 };

export function graphicsFlags(webgl: boolean): string[] {
  // An emulated graphics card draws a flat page far more slowly than no card at all.
  return webgl
    ? ['--enable-unsafe-swiftshader']
    : ['--disable-3d-apis', '--disable-gpu', '--disable-software-rasterizer'];
}
