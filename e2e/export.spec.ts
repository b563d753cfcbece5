import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { boundsOf } from '../cad/base/geometry/measure.ts';
import { readManifest, readPieces } from '../exports/testing/read-back.ts';
import { readFolder } from '../platform/testing/folders.ts';
import { BIN } from '../scripts/folders.ts';
import { expect, test, type App, type Exported } from './support/app.ts';
import { button, chooseKit, setValue } from './support/workbench.ts';

const listOf = ({ files }: Exported) => [...files].map(([path, bytes]) => ({ path, bytes }));

const digests = (files: ReadonlyMap<string, Uint8Array>) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, createHash('sha256').update(bytes).digest('hex')]));

function exportByCommand(out: string, ...args: string[]): Map<string, Uint8Array> {
  execFileSync(process.execPath, [BIN, 'export', '--out', out, ...args], { stdio: 'pipe' });
  return readFolder(out);
}

async function openExport(app: App, ...without: string[]) {
  await app.settled();
  await button(app.page, 'Export').click();
  const dialog = app.page.getByRole('dialog', { name: 'Export' });
  for (const format of without) await dialog.getByRole('checkbox', { name: new RegExp(`^${format}`) }).uncheck();
  return dialog;
}

const ALL_BUT_SVG = ['DXF', 'STL', 'PDF', 'LightBurn'];

test('a typed thickness changes the slots in the exported files @quick', async ({ app, page }) => {
  await setValue(app, 'fit.slip', '0.15');
  await setValue(app, 'materials.acrylic-red.thickness', '3,62 mm');
  await openExport(app, 'STL', 'PDF', 'LightBurn');
  const files = listOf(await app.exportFiles(() => button(page, 'Export files').click()));

  for (const format of ['svg', 'dxf'] as const) {
    const slots = readPieces(files, format)
      .filter(({ part }) => part.startsWith('plate'))
      .flatMap(({ holes }) => holes.map(boundsOf));
    expect(slots).toHaveLength(100);
    for (const slot of slots) expect(slot.height).toBeCloseTo(3.62 + 0.15 + 0.05, 2);
  }
  expect(files.filter(({ path }) => /\.(stl|pdf|lbrn2)$/.test(path))).toEqual([]);
  await expect(page.getByRole('dialog', { name: 'Exported' })).toContainText('war-of-the-roses');
  await expect(button(page, 'Show in folder')).toHaveCount(app.host === 'electron' ? 1 : 0);
});

for (const [kit, name] of [
  ['war-of-the-roses', 'War of the Roses'],
  ['bricks', 'Bricks'],
  ['shot-in-the-dark', 'Shot In The Dark'],
  ['divers-alarums', 'Divers Alarums'],
]) {
  test(`the window and the command line export the same bytes for ${name}`, async ({ app }, testInfo) => {
    await chooseKit(app, name);
    const { files } = await app.exportFiles();
    expect(files.has('guide.pdf')).toBe(true);
    expect(digests(files)).toEqual(digests(exportByCommand(testInfo.outputPath('out'), '--kit', kit)));
  });
}

test('an edited project, once saved, exports the same bytes on the command line', async ({ app }, testInfo) => {
  await setValue(app, 'materials.mdf-quarter.thickness', '5.83');
  await setValue(app, 'board.plateSize', '9 1/4"');
  const path = testInfo.outputPath('saved.siege.json');
  writeFileSync(path, (await app.save()).bytes);
  expect(digests((await app.exportFiles()).files)).toEqual(digests(exportByCommand(testInfo.outputPath('out'), path)));
});

test('a plate too large for the chosen machine blocks export until its one-click fix', async ({ app, page }) => {
  // A size that the user has not typed would follow the machine by itself.
  await setValue(app, 'board.plateSize', '250');
  const dialog = await openExport(app, ...ALL_BUT_SVG);
  await dialog.getByRole('combobox', { name: 'Machine' }).selectOption('k40');
  await expect(dialog).toContainText('325 × 220 mm');
  await expect(button(dialog, 'Export files')).toBeDisabled();

  await dialog.locator('.finding').filter({ hasText: 'Plate' }).getByRole('button').first().click();
  const { sheets } = readManifest(listOf(await app.exportFiles(() => button(page, 'Export files').click())));
  expect(sheets.flatMap(({ parts }) => parts).filter(({ part }) => part.startsWith('plate')).length).toBeGreaterThan(4);
  for (const { widthMm, heightMm } of sheets) expect(Math.min(widthMm, heightMm)).toBeLessThanOrEqual(220);
});

test('chosen parts are cut again on an offcut @quick', async ({ app, page }) => {
  await page.getByRole('option', { name: 'York soldier' }).click();
  const dialog = await openExport(app, ...ALL_BUT_SVG);
  await dialog.getByRole('radio', { name: 'Re-cut some parts' }).click();
  await expect(dialog.getByRole('checkbox', { name: 'York soldier' })).toBeChecked();
  await dialog.getByLabel('How many of York soldier').fill('3');
  await dialog.getByLabel('Offcut width').fill('20');
  await expect(dialog).toContainText('Give both sides');
  await dialog.getByLabel('Offcut height').fill('20');
  await expect(dialog.locator('.finding')).toContainText('York soldier');
  await expect(button(dialog, 'Export files')).toBeDisabled();

  await dialog.getByLabel('Offcut width').fill('5 in');
  await dialog.getByLabel('Offcut height').fill('70');
  await expect(dialog.getByRole('list', { name: 'Sheets to cut' })).toContainText('127 × 70 mm');
  const { sheets } = readManifest(listOf(await app.exportFiles(() => button(page, 'Export files').click())));
  expect(sheets).toMatchObject([{ material: 'acrylic-black', widthMm: 127, heightMm: 70 }]);
  expect(sheets[0].parts.map(({ part }) => part)).toEqual(['soldier-york', 'soldier-york', 'soldier-york']);
});

test('an export shows its progress, and can be cancelled and started again', async ({ app, page }) => {
  // The export's worker is held back, so that it is still at work when Cancel is pressed.
  await app.settled();
  await page.evaluate(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(url: URL, options: WorkerOptions) {
        super(url, options);
        // The search for a sheet to save may start a worker at any moment.
        if (!String(url).includes('engine')) return;
        window.Worker = Real;
        this.postMessage = () => undefined;
      }
    };
  });
  const dialog = await openExport(app, ...ALL_BUT_SVG);
  await button(dialog, 'Export files').click();
  await expect(dialog.getByRole('progressbar', { name: 'Exporting' })).toBeVisible();
  await button(dialog, 'Cancel').click();
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await expect(dialog.getByRole('alert')).toBeHidden();

  const { files } = await app.exportFiles(() => button(dialog, 'Export files').click());
  expect(files.has('manifest.json')).toBe(true);
});

test('the fit test exports a coupon, and its answers update the kit in one step @quick', async ({ app, page }) => {
  const valuesOf = async () => JSON.parse((await app.save()).text).values;
  const before = await valuesOf();
  await button(page, 'Fit test').click();
  const dialog = page.getByRole('dialog', { name: 'Fit test' });
  const coupon = readManifest(listOf(await app.exportFiles(() => button(dialog, 'Export the coupon').click())));
  expect(coupon.sheets.map(({ material }) => material)).toEqual(expect.arrayContaining(['mdf-quarter', 'acrylic-red']));
  expect(coupon.sheets.flatMap(({ parts }) => parts).some(({ part }) => part.startsWith('plate'))).toBe(false);

  await button(dialog, 'I have cut it').click();
  await expect(button(dialog, 'Update the kit')).toBeDisabled();
  await dialog.getByRole('radiogroup', { name: 'Row A' }).getByRole('radio', { name: '5' }).check();
  await dialog.getByLabel('Length of the gauge in 1/8 in red acrylic').fill('48');
  await dialog.getByLabel('Width of the gauge in 1/8 in red acrylic').fill('11.96');
  await expect(dialog.getByRole('alert')).toContainText('scaled');
  await dialog.getByLabel('Length of the gauge in 1/8 in red acrylic').fill('49.96');
  await expect(dialog.getByRole('table', { name: 'Changes' })).toContainText('Kerf');
  await button(dialog, 'Update the kit').click();

  const after = await valuesOf();
  expect(after['fit.slip']).toBeCloseTo(before['fit.slip'] + 0.1, 6);
  expect(after['materials.acrylic-red.kerf']).toBeCloseTo(before['materials.acrylic-red.kerf'] + 0.04, 6);
  await app.command('undo');
  // The record of what the coupon was drawn with stays.
  const settings = (values) => Object.entries(values).filter(([key]) => !key.endsWith('.fitTest'));
  expect(settings(await valuesOf())).toEqual(settings(before));
});
