import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { coastersKit } from '../cad/kit/testing/coasters.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { BIN } from '../scripts/folders.ts';
import { expect, test, type App } from './support/app.ts';
import { launchWithoutElectron } from './support/launch.ts';
import { axeViolations, box, button, chooseFromMenu, chooseKit, findField, setValue } from './support/workbench.ts';

let path: string;
test.beforeEach(() => void (path = join(temporaryFolder(), 'mine.kit.ts')));
test.afterAll(removeTemporaryFolders);

const save = (source: string): void => writeFileSync(path, source);
const findings = (page: Page): Locator => page.getByRole('region', { name: 'Findings' });
const fromMenu = (app: App) => () => chooseFromMenu(app.page, 'Kit', 'Open a kit file…');

/** Playwright cannot answer the browser's picker for files that can be read again, so one stands in for it. */
async function chooseKitFile(app: App, trigger = fromMenu(app)): Promise<void> {
  if (app.host === 'electron') {
    const bytes = readFileSync(path);
    // Where the driver puts its copy.
    path = test.info().outputPath('files', 'mine.kit.ts');
    return app.pickFile({ name: 'mine.kit.ts', bytes }, trigger);
  }
  await app.page.exposeFunction('kitText', () => readFileSync(path, 'utf8'));
  await app.page.evaluate(() => {
    const getFile = async () => new File([await window.kitText()], 'mine.kit.ts');
    window.showOpenFilePicker = async () => [{ name: 'mine.kit.ts', getFile }];
  });
  await trigger();
}

async function openCoasters(app: App, mistake = ''): Promise<void> {
  save(coastersKit(mistake));
  await chooseKitFile(app);
  await button(app.page, 'Kit Coasters').waitFor();
  await app.settled();
}

test.describe('with a picture', () => {
  test.use({ webgl: true });
  test('a kit file’s motions get their controls', async ({ app, page }) => {
    save(readFileSync(new URL('../examples/catapult.kit.ts', import.meta.url), 'utf8'));
    await chooseKitFile(app);
    const arm = page.getByRole('slider', { name: 'Arm' });
    await arm.fill('50');
    await expect(arm).toHaveAttribute('aria-valuetext', '50°');
    await setValue(app, 'catapult.launch', '50');
    await expect(arm).toHaveAttribute('aria-valuetext', '40°');
  });
});

test('a kit file gets the form and the export, and is read again when it is saved @quick', async ({ app, page }) => {
  await openCoasters(app);
  await setValue(app, 'coasters.pieces', '6');
  await setValue(app, 'coasters.across', '150');
  const { files, text } = await app.exportFiles();
  expect(JSON.parse(text('manifest.json')).sheets.flatMap(({ parts }) => parts)).toHaveLength(6);
  expect([...files.keys()]).toEqual(expect.arrayContaining(['guide.pdf', 'stl/coaster.stl']));

  save(coastersKit('', 'rim: length(7)').replace('max: 200', 'max: 130'));
  await expect(page.getByText('no longer allows what you had set for “Across”')).toBeVisible();
  for (const [name, value] of Object.entries({ rim: /^7/, pieces: /^6/, across: /^90/ })) {
    await findField(page, `coasters.${name}`);
    await expect(box(page, `coasters.${name}`)).toHaveValue(value);
  }
  save(coastersKit().replaceAll('across', 'acros'));
  await expect(await findField(page, 'coasters.acros')).toBeVisible();
  save(coastersKit());
  await findField(page, 'coasters.across');
  await expect(box(page, 'coasters.across')).toHaveValue(/^150/);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(box(page, 'coasters.across')).toHaveValue(/^90/);
});

test('a mistake is shown with its line and blocks export, while the last good design stays', async ({ app, page }) => {
  await openCoasters(app);
  for (const mistake of ['const = 3;', 'acros + 1;']) {
    save(coastersKit(mistake));
    await expect(findings(page).locator('code')).toHaveText(`13 | ${mistake}`);
    await expect(findings(page)).toContainText('mine.kit.ts, line 13');
    await expect(findings(page)).toContainText('Export is blocked');
    await expect(page.getByRole('main').getByText('Coaster', { exact: true }).first()).toBeVisible();
  }
  expect(await axeViolations(page)).toEqual([]);
  if (app.host === 'chromium') {
    await page.evaluate(() => (window.showOpenFilePicker = undefined));
    await app.pickFile({ name: 'other.kit.ts', bytes: 'const = 1;' }, fromMenu(app));
    await expect(findings(page)).toContainText('other.kit.ts, line 1');
    await expect(findings(page)).toContainText('mine.kit.ts, line 13');
  }
  save(coastersKit());
  await expect(findings(page)).toContainText('Ready to cut');
});

test('an endless loop can be stopped, on opening or later, and the project saved meanwhile', async ({ app, page }) => {
  save(`for (;;);\n${coastersKit()}`);
  await chooseKitFile(app);
  await button(page, 'Stop').click();
  await expect(findings(page)).toContainText('mine.kit.ts was stopped');
  await expect(findings(page)).toContainText('Ready to cut');

  save(coastersKit('while (pieces === 5);'));
  await button(page, 'Kit Coasters').waitFor();
  await findField(page, 'coasters.pieces');
  await box(page, 'coasters.pieces').fill('5');
  await box(page, 'coasters.pieces').press('Enter');
  await button(page, 'Stop').waitFor();
  if (app.host === 'chromium') {
    expect((await app.save(() => page.keyboard.press('ControlOrMeta+s'))).text).toContain('"coasters.pieces": 5');
  }
  await button(page, 'Stop').click();
  await expect(findings(page)).toContainText('mine.kit.ts was stopped');
  await setValue(app, 'coasters.pieces', '3');
  await expect(findings(page)).toContainText('Ready to cut');
});

test('a laser that is chosen during an endless loop holds up neither Save nor Undo', async ({ app, page }) => {
  await openCoasters(app, 'while (pieces === 5);');
  await findField(page, 'coasters.pieces');
  await box(page, 'coasters.pieces').fill('5');
  await box(page, 'coasters.pieces').press('Enter');
  const machine = (await findField(page, 'machine.profile')).getByRole('combobox');
  await machine.selectOption('k40');
  const { text } = await app.save(() => chooseFromMenu(page, 'File', 'Save'));
  expect(JSON.parse(text).values).toMatchObject({ 'coasters.pieces': 5, 'machine.profile': 'k40' });
  await button(page, 'Undo').click();
  await expect(machine).toHaveValue('generic');
});

test('a project of such a kit runs nothing until the user chooses the file', async ({ app, page }) => {
  const project = { format: 'siegeworks-project', version: 2, kit: 'coasters', values: { 'coasters.pieces': 9 } };
  const file = { name: 'mats.siege.json', bytes: JSON.stringify(project) };
  await app.pickFile(file, () => app.command('open'));
  await button(page.getByRole('dialog', { name: 'This project needs its kit file' }), 'Cancel').click();
  await expect(page.getByText('mats.siege.json was not opened')).toBeVisible();
  expect(page.workers().filter((worker) => worker.url().includes('sealed'))).toEqual([]);

  save(coastersKit());
  await app.pickFile(file, () => app.command('open'));
  await chooseKitFile(app, () => button(page, 'Choose the kit file…').click());
  await button(page, 'Kit Coasters').waitFor();
  await findField(page, 'coasters.pieces');
  await expect(box(page, 'coasters.pieces')).toHaveValue(/^9/);
  await chooseKit(app, 'Bricks');
  await chooseKit(app, 'Coasters');
});

test('recovered work outlasts choosing the wrong kit file for it', async ({ app }) => {
  await openCoasters(app);
  await setValue(app, 'coasters.pieces', '9');
  await app.recoverable();
  await app.restart();
  await button(app.page, 'Restore').click();
  save(readFileSync(new URL('../examples/tray.kit.ts', import.meta.url), 'utf8'));
  await chooseKitFile(app, () => button(app.page, 'Choose the kit file…').click());
  await expect(app.page.getByText(/was not (opened|restored)/)).toBeVisible();
  await app.restart();
  await expect(button(app.page, 'Restore')).toBeVisible();
});

test('a kit file reaches no server and no store', async ({ app, page, faults }) => {
  const reached: string[] = [];
  const mock = createServer((request, response) => {
    reached.push(request.url!);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end();
  });
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(mock.address() as AddressInfo).port}`;
  try {
    await openCoasters(app);
    save(
      `const url = 'http://${host}/kit';
      const opened = (target) => new Promise((yes, no) => Object.assign(target, { onopen: yes, onmessage: yes, onerror: no }));
      const ways = {
        fetch: () => fetch(url, { mode: 'no-cors' }),
        request: () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); },
        socket: () => opened(new WebSocket('ws://${host}/kit')),
        events: () => opened(new EventSource(url)),
        script: () => eval('import(url)'),
        font: () => new FontFace('a', 'url(' + url + ')').load(),
        worker: () => opened(new Worker(URL.createObjectURL(new Blob(['postMessage(1)'])))),
        files: () => navigator.storage.getDirectory(),
        database: () => indexedDB.databases(),
        cache: () => caches.keys(),
        nothing: () => 'This one is allowed',
      };
      const tries = Object.entries(ways).map(async ([name, way]) => (await way(), name));
      Promise.allSettled(tries).then((all) => console.log('Worked: ' + all.flatMap((one) => one.value ?? [])));
      ${coastersKit()}`,
    );
    const said = await page.waitForEvent('console', (message) => message.text().startsWith('Worked'));
    expect(said.text()).toBe('Worked: nothing');
    // It would have heard.
    await fetch(`http://${host}/test`);
    expect(reached).toEqual(['/test']);
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('Content Security Policy')));
  } finally {
    mock.close().closeAllConnections();
  }
});

test('--kit FILE opens the window on that file, which the command itself does not run', async ({ app, page }) => {
  test.skip(app.host === 'electron', 'The main process has its own test of this.');
  save(`globalThis.process?.exit(1);\n${coastersKit()}`);
  await launchWithoutElectron(BIN, ['--kit', path, '--port', '0', '--no-open'], async ({ url }) => {
    await page.goto(url);
    await button(page, 'Kit Coasters').waitFor();
    save(coastersKit().replace("'Coasters'", "'Mats'"));
    await button(page, 'Kit Mats').waitFor();
  });
});

test('a browser that cannot watch a file opens it, and says so', async ({ app, page }) => {
  test.skip(app.host === 'electron', 'It can always watch.');
  await page.evaluate(() => (window.showOpenFilePicker = undefined));
  await app.pickFile({ name: 'mine.kit.ts', bytes: coastersKit() }, fromMenu(app));
  await button(page, 'Kit Coasters').waitFor();
  await expect(findings(page)).toContainText('must be opened again after you save it');
});
