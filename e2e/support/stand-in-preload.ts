import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import type { Page } from '@playwright/test';
import type { Host } from '../../renderer/host/types.ts';
import type { ElectronStandIn } from './electron-stand-in.ts';

/** Any address on loopback will do: each request is answered by the main process, and none leaves the browser. */
const ORIGIN = 'http://127.0.0.1:17419';

function preloadOf({ window }: ElectronStandIn): string {
  return readFileSync(window.options.webPreferences?.preload ?? '', 'utf8');
}

/** Runs the built preload as the sandbox would, able to load nothing but `electron`, and returns what it exposes. */
export function runPreload(standIn: ElectronStandIn, frame?: object): Host {
  const exposed: Record<string, Host> = {};
  const electron = {
    contextBridge: { exposeInMainWorld: (name: string, api: Host) => (exposed[name] = api) },
    ipcRenderer: {
      invoke: (channel: string, ...args: unknown[]) => standIn.invoke(channel, args, frame),
      on: (channel: string, listener: () => void) => standIn.window.webContents.toPage.on(channel, listener),
    },
  };
  const require = (id: string): object => (id === 'electron' ? electron : assert.fail(`module not found: ${id}`));
  compileFunction(preloadOf(standIn), ['require'])(require);
  assert.deepEqual(Object.keys(exposed), ['siegeworksHost']);
  return exposed.siegeworksHost!;
}

/** Loads the built window in Chromium, served by the built main process and joined to it by the built preload. */
export async function loadWindow(standIn: ElectronStandIn, page: Page): Promise<void> {
  await page.context().route(`${ORIGIN}/**`, async (route) => {
    const response = await standIn.fetch(new URL(route.request().url()).pathname);
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  await page.exposeFunction('standInInvoke', (channel: string, ...args: unknown[]) => standIn.invoke(channel, args));
  await page.exposeFunction('standInListen', (channel: string) => {
    standIn.window.webContents.toPage.on(channel, (...detail: unknown[]) => {
      void page.evaluate((sent) => dispatchEvent(new CustomEvent(sent.channel, sent)), { channel, detail });
    });
  });
  await page.addInitScript(`((require) => { ${preloadOf(standIn)} })(() => ({
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
    ipcRenderer: {
      invoke: (...args) => standInInvoke(...args),
      on: (channel, listener) => {
        addEventListener(channel, ({ detail }) => listener(...detail));
        standInListen(channel);
      },
    },
  }));`);
  await page.goto(ORIGIN);
}
