import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { findElectron, hasDisplay } from '../../platform/electron-binary.ts';
import { runTool } from '../../scripts/run-tool.ts';

export interface TestBrowser {
  readonly kind: 'electron' | 'chromium';
  readonly path: string;
}

function installedChromium(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  // The headless shell has no window to build for each test, so it starts the app for less than half the work.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const onWindows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder = '') =>
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((name) => join(folder, name)),
  );
  const onMac = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return [...onPath, ...onMac, ...onWindows, chromium.executablePath()].find((path) => existsSync(path));
}

/** SIEGEWORKS_CHROMIUM names a browser to use, even where Electron is present. */
export function findBrowser(): TestBrowser | undefined {
  const named = process.env.SIEGEWORKS_CHROMIUM;
  const electron = !named && hasDisplay() && findElectron();
  if (electron) return { kind: 'electron', path: electron };
  const path = named || installedChromium();
  return path ? { kind: 'chromium', path } : undefined;
}

function installFromDebian(): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'], options);
}

function installFromPlaywright(): void {
  runTool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
}

/** Installs one if there is none. */
export function obtainBrowser(): TestBrowser {
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (findBrowser()) break;
    try {
      install();
    } catch (error) {
      console.error(String(error));
    }
  }
  const browser = findBrowser();
  if (browser) return browser;
  throw new Error('The end-to-end tests need a browser. Install Chrome or Chromium, or set SIEGEWORKS_CHROMIUM.');
}
