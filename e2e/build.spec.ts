import type { Page } from '@playwright/test';
import { newProject } from '../cad/kits/index.ts';
import { withChanges } from '../cad/project/project.ts';
import { writeProject } from '../cad/project/write.ts';
import { expect, test, type App, type Exported } from './support/app.ts';
import { axeViolations, button, clippedElements, setValue, showView } from './support/workbench.ts';

const MDF = 'materials.mdf-eighth';

async function openBricks(app: App): Promise<void> {
  const values = { 'brick.count': 12, [`${MDF}.stock`]: [{ width: 300, height: 200, price: 1 }] };
  await app.open({ name: 'few.siege.json', bytes: writeProject(withChanges(newProject('bricks'), values)) });
  await showView(app.page, 'Sheets');
}

const sheetsIn = (exported: Exported) => JSON.parse(exported.text('manifest.json')).sheets;
const tick = (page: Page, number: number) => page.getByRole('checkbox', { name: `Sheet ${number} is cut` });
const progress = (page: Page) => page.getByRole('region', { name: 'Progress' });

test('a sheet that is ticked off outlasts an edit, Undo and a crash @quick', async ({ app, page }) => {
  await openBricks(app);
  await setValue(app, `${MDF}.thickness`, '3.1');
  const first = await app.exportFiles();

  // Undo takes back the edit, and leaves the record of the export.
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('This sheet has changed since you exported it.')).toBeVisible();
  await tick(page, 1).check();
  await expect(progress(page)).toContainText(/1 of \d sheets cut · .* left/);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('Took the tick off sheet 1.')).toBeVisible();
  await page.getByRole('button', { name: /^Redo/ }).click();
  await app.save();
  await tick(page, 2).check();
  await expect(progress(page)).toContainText('2 of');
  await app.recoverable();

  await app.restart();
  await button(app.page, 'Restore').click();
  const second = await app.exportFiles();
  const [before, after] = [sheetsIn(first), sheetsIn(second)];
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2).map((sheet) => ({ ...sheet, cut: true })));
  expect(second.text(after[0].files.svg)).toBe(first.text(before[0].files.svg));
  expect(after[2].thicknessMm).toBe(3.175);
});

test('pieces that failed are run again in place, or go on a sheet of their own', async ({ app, page }) => {
  await openBricks(app);
  const kit = sheetsIn(await app.exportFiles());
  const dialog = page.getByRole('dialog', { name: /Pieces that failed/ });
  const chooseOne = async (): Promise<void> => {
    await button(page, 'Some pieces failed').click();
    await dialog.locator('[data-piece]').last().click();
    await expect(dialog).toContainText('1 piece chosen');
  };
  await chooseOne();
  await dialog.getByRole('radio', { name: /These pieces alone/ }).check();
  expect([await axeViolations(page), await clippedElements(page)]).toEqual([[], []]);
  const [again] = sheetsIn(await app.exportFiles(() => button(dialog, 'Export files').click()));
  expect(again.parts).toEqual([kit[0].parts.at(-1)]);
  await button(page, 'Done').click();

  const emptiest = kit.slice(1).reduce((a, b) => (b.parts.length < a.parts.length ? b : a));
  await tick(page, emptiest.number).check();
  await expect(progress(page)).toContainText('1 of');
  await chooseOne();
  await dialog.getByRole('radio', { name: /On another piece/ }).check();
  await dialog.getByLabel('Offcut to cut them from').selectOption({ index: 1 });
  await button(dialog, 'Add a sheet for them').click();
  await expect(page.getByRole('heading', { name: `Sheet ${kit.length + 1} of` })).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('your own offcut');
  await expect(page.getByRole('tabpanel').locator('[data-piece]')).toHaveCount(1);
  const [recut] = sheetsIn(await app.exportFiles(() => button(page, 'Export this sheet').click()));
  expect(recut).toMatchObject({ number: kit.length + 1, parts: [{ part: kit[0].parts.at(-1).part }] });
});

test('an edit to pieces that are cut says whether they fit, and offers to cut them again', async ({ app, page }) => {
  await showView(page, 'Sheets');
  await tick(page, 1).check();
  await expect(progress(page)).toContainText('1 of');
  await setValue(app, `${MDF}.thickness`, '3.8');
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText(/since you cut .* on sheet 1\. What you cut no longer fits/);
  expect([await axeViolations(page), await clippedElements(page)]).toEqual([[], []]);
  await button(panel, 'Cut again').first().click();
  await expect(panel).not.toContainText('no longer fits');
  await expect(panel).toContainText('in red, not used');
});
