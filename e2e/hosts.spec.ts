import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { readFolder, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { BIN } from '../scripts/folders.ts';
import { expect, test } from './support/app.ts';
import { ElectronStandIn } from './support/electron-stand-in.ts';
import { launchWithoutElectron } from './support/launch.ts';
import { loadWindow } from './support/stand-in-preload.ts';

const KEY = 'materials.mdf-quarter.thickness';

test.afterAll(removeTemporaryFolders);

function thicknessIn(page: Page): Locator {
  return page.locator(`[data-param="${KEY}"] input`).first();
}

async function setThickness(page: Page, typed: string): Promise<void> {
  await thicknessIn(page).fill(typed);
  await thicknessIn(page).press('Enter');
  await expect(page.locator('.workbench')).toHaveAttribute('data-busy', 'false');
}

function expectSameAsCommandLine(files: ReadonlyMap<string, Uint8Array>, thickness: string): void {
  const out = temporaryFolder();
  execFileSync(process.execPath, [BIN, 'export', '--out', out, '--set', `${KEY}=${thickness}`], { stdio: 'ignore' });
  const expected = readFolder(out);
  expect([...files.keys()].sort()).toEqual([...expected.keys()].sort());
  expect(
    [...files].filter(([path, bytes]) => Buffer.compare(bytes, expected.get(path)!) !== 0).map(([path]) => path),
  ).toEqual([]);
}

test('the window and the command line export the same bytes', async ({ app, page }) => {
  await setThickness(page, '6.1');
  expectSameAsCommandLine((await app.exportFiles()).files, '6.1');
});

test('a script that the content policy forbids is refused, and noticed', async ({ app, page, faults }) => {
  await app.settled();
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'document.body.remove()' }));
  });
  await expect.poll(() => faults.join()).toContain('script-src');
  await expect(thicknessIn(page)).toBeVisible();
  faults.length = 0;
});

test.describe('in Chromium', () => {
  test.beforeEach(({ app }) => test.skip(app.host === 'electron', 'Every other spec has run in Electron itself.'));

  test("the browser opens the command line's project", ({ page }) =>
    launchWithoutElectron(BIN, ['--port', '0', '--set', `${KEY}=5.9`], async ({ url }) => {
      await page.goto(url);
      await expect(thicknessIn(page)).toHaveValue(/^5\.9/);
    }));

  test('the window works through the built preload and main process, against the stand-in', async ({ app, page }) => {
    const [home, out] = [temporaryFolder(), temporaryFolder()];
    const main = await new ElectronStandIn({ home }).becomeReady();
    await app.settled();
    await loadWindow(main, page);
    await page.getByRole('button', { name: 'Skip' }).click();
    await setThickness(page, '6.2');
    await expect.poll(() => main.window.title).toMatch(/^• /);

    main.answers.push(out);
    main.clickMenu('export');
    await page.getByRole('button', { name: 'Export files' }).click();
    await page.getByRole('button', { name: 'Show in folder' }).click({ timeout: 120_000 });
    await expect.poll(() => main.shown).toEqual([join(out, 'manifest.json')]);
    expectSameAsCommandLine(readFolder(out), '6.2');
    await page.getByRole('button', { name: 'Done' }).click();

    main.answers.push('Save', join(home, 'kit.siege.json'));
    main.window.close();
    await expect.poll(() => main.hasQuit).toBe(true);
    expect(readFileSync(join(home, 'kit.siege.json'), 'utf8')).toContain(`"${KEY}": 6.2`);
  });
});
