import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { electronEnvironment, electronFlags } from '../../platform/electron-binary.ts';
import { readFolder } from '../../platform/testing/folders.ts';
import { UserData } from '../../platform/user-data.ts';
import { ELECTRON_MAIN } from '../../scripts/folders.ts';
import { graphicsFlags, VIEWPORT, type Driver, type DriverOptions } from './driver.ts';

const dataFolder = ({ scratch }: DriverOptions): string => join(scratch, 'user-data');
const userDataOf = (options: DriverOptions): UserData => new UserData(join(dataFolder(options), 'remembered'));

async function launch(options: DriverOptions): Promise<{ app: ElectronApplication; page: Page }> {
  const app = await _electron.launch({
    executablePath: options.executable,
    args: [ELECTRON_MAIN, ...electronFlags(), ...graphicsFlags(options.webgl)],
    env: { ...electronEnvironment(), SIEGEWORKS_DATA: dataFolder(options) },
  });
  await options.watch(app.context());
  const page = await app.firstWindow();
  await page.setViewportSize(VIEWPORT);
  // So that the watchers see it from its first script.
  await page.waitForLoadState();
  await page.reload();
  return { app, page };
}

/** Closing in the ordinary way would wait for an answer about unsaved changes. */
async function end(app: ElectronApplication): Promise<void> {
  const closed = app.waitForEvent('close');
  await app.evaluate((electron) => void setTimeout(() => electron.app.exit()));
  await closed;
}

export async function electronDriver(options: DriverOptions): Promise<Driver> {
  if (!options.newcomer) userDataOf(options).setSetting('start', '{}');
  let { app, page } = await launch(options);
  let count = 0;

  /** Native dialogs are beyond Playwright's reach, so they are answered in the main process. */
  async function acceptNextSaveIn(): Promise<string> {
    const folder = join(options.scratch, `saved-${++count}`);
    mkdirSync(folder, { recursive: true });
    await app.evaluate(({ dialog }, into) => {
      Object.assign(dialog, {
        showSaveDialog: async (_: unknown, { defaultPath }: { defaultPath: string }) => ({
          canceled: false,
          filePath: `${into}/${defaultPath.split(/[\\/]/).at(-1)}`,
        }),
      });
    }, folder);
    return folder;
  }

  async function acceptNextOpen(path: string): Promise<void> {
    await app.evaluate(({ dialog }, chosen) => {
      Object.assign(dialog, { showOpenDialog: async () => ({ canceled: false, filePaths: [chosen] }) });
    }, path);
  }

  /** "Save" may write over a file that was opened or saved before, without a dialog. */
  function versions(): string[] {
    return [...readFolder(options.scratch, (name) => !/^(user-data|\.)/.test(name)).keys()].map(
      (name) => `${statSync(join(options.scratch, name)).mtimeMs} ${name}`,
    );
  }

  return {
    page: () => page,
    command: (command) =>
      app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), command),
    async choose(path, trigger) {
      await acceptNextOpen(path);
      await trigger();
    },
    async receiveFile(trigger) {
      await acceptNextSaveIn();
      const before = versions();
      await trigger();
      const written = (): string | undefined => versions().find((version) => !before.includes(version));
      await expect.poll(written).toBeDefined();
      const path = join(options.scratch, written()?.replace(/^\S+ /, '') ?? '');
      return { name: basename(path), bytes: readFileSync(path) };
    },
    async receiveExport(trigger) {
      const folder = join(options.scratch, `export-${++count}`);
      mkdirSync(folder, { recursive: true });
      await acceptNextOpen(folder);
      await trigger();
      await expect.poll(() => existsSync(join(folder, 'manifest.json')), { timeout: 120_000 }).toBe(true);
      return readFolder(folder, (name) => !name.includes('siegeworks-partial'));
    },
    async restart() {
      await end(app);
      ({ app, page } = await launch(options));
    },
    hasRecovery: async () => userDataOf(options).hasRecovery(),
    async openPage(url) {
      const opened = app.waitForEvent('window');
      await app.evaluate(
        ({ BrowserWindow }, address) => new BrowserWindow({ webPreferences: { partition: 'page' } }).loadURL(address),
        url,
      );
      return opened;
    },
    close: () => end(app),
  };
}
