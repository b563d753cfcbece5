import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { SEALED_WORKER } from '../platform/app-files.ts';
import { writeDraft } from '../platform/draft.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import type { Host, HostEvent } from '../renderer/host/types.ts';
import { DIST } from '../scripts/folders.ts';
import { ElectronStandIn, emitCancellable, type StandInOptions } from './support/electron-stand-in.ts';
import { runPreload } from './support/stand-in-preload.ts';

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const UNSAVED = { name: 'Siege', unsaved: true, canUndo: true, canRedo: false };

let home: string;
test.beforeEach(() => void (home = temporaryFolder()));
test.afterAll(removeTemporaryFolders);

function fileAt(name: string, text = name): string {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

async function start(
  options: Partial<StandInOptions> = {},
): Promise<{ main: ElectronStandIn; host: Host; events: HostEvent[] }> {
  const main = await new ElectronStandIn({ home, ...options }).becomeReady();
  const host = runPreload(main);
  const events: HostEvent[] = [];
  host.onEvent((event) => events.push(event));
  return { main, host, events };
}

test.describe('the built main process and preload, against a stand-in for Electron @quick', () => {
  test('serve every built file from a privileged scheme, under the content policy', async () => {
    const { main } = await start();
    expect(main.window.webContents.url).toBe('siegeworks://app/');
    expect(main.schemes).toMatchObject([
      { scheme: 'siegeworks', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    const page = await main.fetch('/');
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
    const script = /<script[^>]* src="([^"]+)"/.exec(await page.text())![1]!;
    expect((await main.fetch(script)).headers.get('content-type')).toContain('text/javascript');
    expect((await main.fetch('/..%2felectron/main.cjs')).status).toBe(404);
  });

  test('start, and save, on an account whose Documents folder cannot be found', async () => {
    const { main, host } = await start({ lacksDocuments: true });
    main.answers.push(join(home, 'kit.siege.json'));
    await host.saveProject(bytesOf('kit'), 'kit.siege.json');
    expect(readFileSync(join(home, 'kit.siege.json'), 'utf8')).toBe('kit');
  });

  test('shut the page in', async () => {
    const { main } = await start();
    const { options, webContents } = main.window;
    expect(options.webPreferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
    expect(options).toMatchObject({ width: 1280, height: 760 });
    expect(webContents.openHandler?.()).toEqual({ action: 'deny' });
    expect(emitCancellable(webContents, 'will-frame-navigate', { url: 'file:///dropped.svg' })).toBe(true);
    expect(main.checkPermission(webContents, 'media')).toBe(false);
    expect(await new Promise((resolve) => main.requestPermission(webContents, 'geolocation', resolve))).toBe(false);
  });

  test('refuse another frame, a malformed request and a path in place of a handle', async () => {
    const { main, host } = await start();
    await expect(runPreload(main, { url: 'siegeworks://other/' }).launch()).rejects.toThrow(
      'Only the Siegeworks window',
    );
    await expect(runPreload(main, { parent: {} }).launch()).rejects.toThrow('Only the Siegeworks window');
    await expect(host.writeSetting('../recent', '')).rejects.toThrow('malformed');
    await expect(host.saveProject('text' as never, 'a')).rejects.toThrow('malformed');
    const path = fileAt('notes.txt');
    await expect(host.openRecent(path)).rejects.toThrow('has not been chosen');
    await expect(host.saveProject(bytesOf('new'), 'a', path)).rejects.toThrow('has not been chosen');
    main.answers.push(home);
    await expect(host.writeExport('kit', [{ path: '../notes.txt', bytes: bytesOf('new') }])).rejects.toThrow(
      'not a path within',
    );
    expect(readFileSync(path, 'utf8')).toBe('notes.txt');
  });

  test('save as, save in place, and list the file as recent in the next run', async () => {
    const { main, host } = await start();
    expect(await host.saveProject(bytesOf('0'), 'a/b.siege.json')).toBeUndefined();
    expect(main.dialogs[0]?.defaultPath).toBe(join(home, 'a-b.siege.json'));
    main.answers.push(join(home, 'Red & black'));
    const place = await host.saveProject(bytesOf('1'), 'kit.siege.json');
    expect(place).toMatchObject({ name: 'Red & black.siege.json', location: home });
    await host.saveProject(bytesOf('2'), 'ignored', place?.handle);
    expect(main.dialogs).toHaveLength(2);

    const next = await start();
    await next.host.launch();
    const [recent] = await next.host.recentProjects();
    expect((await next.host.openRecent(recent!.handle)).bytes).toEqual(bytesOf('2'));
    next.main.clickMenu('Red && black');
    await expect.poll(() => next.events).toMatchObject([{ kind: 'open', project: { bytes: bytesOf('2') } }]);
    next.main.clickMenu('Clear Recent');
    expect(await next.host.recentProjects()).toEqual([]);
  });

  test('open and pick files, and say in plain words why one cannot be read', async () => {
    const { main, host } = await start();
    main.answers.push(fileAt('a.siege.json'), fileAt('knight.svg'), join(home, 'gone.csv'));
    expect(await host.openProject()).toMatchObject({ bytes: bytesOf('a.siege.json'), unsaved: false });
    expect(await host.pickFile('artwork')).toEqual({ name: 'knight.svg', bytes: bytesOf('knight.svg') });
    await expect(host.pickFile('table')).rejects.toThrow(
      /^Could not read .*gone\.csv: it, or its folder, does not exist/,
    );
  });

  test('export into an empty folder or over an earlier export, and otherwise into a new folder', async () => {
    const { main, host } = await start();
    const files = [{ path: 'manifest.json', bytes: bytesOf('{}') }];
    const empty = join(home, 'empty');
    mkdirSync(empty);
    main.answers.push(empty, empty, home);
    expect((await host.writeExport('kit', files))?.location).toBe(empty);
    expect((await host.writeExport('kit', files))?.location).toBe(empty);
    const written = await host.writeExport('kit', files);
    expect(readdirSync(join(home, 'kit'))).toContain('manifest.json');
    await host.showInFolder(written!.handle!);
    expect(main.shown).toEqual([join(home, 'kit', 'manifest.json')]);
  });

  test('open a file from the arguments, a second run or the Mac Finder', async () => {
    const { main, host, events } = await start({ args: ['--no-sandbox', 'first.siege.json'] });
    fileAt('first.siege.json');
    expect((await host.launch()).project?.place?.name).toBe('first.siege.json');
    main.app.emit('second-instance', {}, ['electron', pathToFileURL(fileAt('sécond one.siege')).href], home);
    await expect.poll(() => events).toMatchObject([{ project: { place: { name: 'sécond one.siege' } } }]);
    expect(main.window.focused).toBe(true);

    const mac = new ElectronStandIn({ home, platform: 'darwin' });
    expect(emitCancellable(mac.app, 'open-file', {}, fileAt('early.siege'))).toBe(true);
    expect((await runPreload(await mac.becomeReady()).launch()).project?.place?.name).toBe('early.siege');
    expect(new ElectronStandIn({ home, isSecondInstance: true }).hasQuit).toBe(true);
  });

  test('read a kit file that was named or chosen, as it now is, and no other file', async () => {
    const { main, host, events } = await start({ args: [`--kit-file=${fileAt('mine.kit.ts', 'first')}`] });
    const { kitFile } = await host.launch();
    fileAt('mine.kit.ts', 'second');
    expect(await host.readKitFile(kitFile!.handle)).toEqual(bytesOf('second'));
    main.answers.push(fileAt('other.kit.ts'));
    expect(await host.readKitFile((await host.pickKitFile())!.handle)).toEqual(bytesOf('other.kit.ts'));
    await expect(host.readKitFile(fileAt('secret'))).rejects.toThrow(/has not been chosen|malformed/);
    main.app.emit('second-instance', {}, ['electron', '--kit-file=other.kit.ts'], home);
    await expect.poll(() => events).toMatchObject([{ kind: 'open-kit', kitFile: { name: 'other.kit.ts' } }]);

    const sealed = readdirSync(join(DIST, 'renderer/assets')).find((name) => name.startsWith('sealed.worker'));
    const { headers } = await main.fetch(`/assets/${sealed}`);
    expect(headers.get('content-security-policy')).toBe(SEALED_WORKER.policy);
  });

  test("start from the command line's changes, and without a file that has gone", async () => {
    const path = fileAt('kit');
    const changed = await start({ args: [`--project=${path}`, `--draft=${writeDraft(bytesOf('changed'))}`] });
    expect((await changed.host.launch()).project).toMatchObject({ bytes: bytesOf('changed'), unsaved: true });
    rmSync(path);
    const { main, host } = await start({ args: [`--project=${path}`] });
    expect((await host.launch()).project).toBeUndefined();
    expect(main.dialogs[0]?.message).toContain('Could not read');
  });

  test('send menu commands, and have the roles that a Mac needs', async () => {
    const { main, host, events } = await start({ platform: 'darwin' });
    await host.setDocument(UNSAVED);
    expect(main.window).toMatchObject({ title: '• Siege – Siegeworks', edited: true });
    for (const command of ['save-as', 'undo', 'export']) main.clickMenu(command);
    expect(events).toMatchObject([{ command: 'save-as' }, { command: 'undo' }, { command: 'export' }]);
    expect(main.menuItems().find(({ id }) => id === 'redo')).toMatchObject({
      enabled: false,
      accelerator: 'CmdOrCtrl+Shift+Z',
    });
    expect(main.menuItems().map(({ role }) => role)).toEqual(
      expect.arrayContaining(['appMenu', 'cut', 'copy', 'paste', 'selectAll']),
    );
  });

  test('ask before unsaved changes are lost', async () => {
    const { main, host, events } = await start();
    await host.setDocument(UNSAVED);
    await host.keepRecovery(bytesOf('work'));
    for (const answer of ['Cancel', 'Save', 'Don’t Save']) {
      expect(main.window.destroyed).toBe(false);
      main.answers.push(answer);
      main.window.close();
      await new Promise((resolve) => setImmediate(resolve));
    }
    expect(events).toEqual([{ kind: 'command', command: 'save-and-close' }]);
    expect(main.hasQuit).toBe(true);
    expect((await (await start()).host.launch()).recovered).toEqual([]);
  });

  test('offer unsaved work after a crash, until the user has answered', async () => {
    const first = await start({ args: [fileAt('kit.siege.json')] });
    await first.host.keepRecovery(bytesOf('work'), (await first.host.launch()).project?.place?.handle);
    await first.host.writeSetting('materials', 'measured');
    await first.host.setDocument(UNSAVED);
    first.main.answers.push('Reopen', 'Quit');
    first.main.window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    await expect.poll(() => first.main.window.webContents.reloads).toBe(1);
    expect((await first.host.launch()).recovered?.[0]?.bytes).toEqual(bytesOf('work'));
    first.main.window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => first.main.hasQuit).toBe(true);

    const unanswered = await start();
    await unanswered.host.launch();
    unanswered.main.window.close();

    const { host } = await start();
    await host.keepRecovery();
    const { recovered } = await host.launch();
    expect(recovered).toMatchObject([{ bytes: bytesOf('work'), unsaved: true, place: { name: 'kit.siege.json' } }]);
    expect(await host.readSetting('materials')).toBe('measured');
    await host.dropRecovered(recovered![0]!.id);
    expect((await host.launch()).recovered).toEqual([]);
  });
});
