import type { Locator, Page } from '@playwright/test';
import { expect, test, type App, type Exported } from './support/app.ts';

const IMPROVED = /^(Saves|Leaves)/;

function sheetsOf({ files, text }: Exported): string[] {
  return [...files.keys()].filter((path) => /^sheets\/.*\.svg$/.test(path)).map(text);
}

function totalOf({ text }: Exported): number {
  return JSON.parse(text('manifest.json')).cost.total;
}

async function showPanel(page: Page, app: App): Promise<Locator> {
  await app.settled();
  await page.getByRole('tab', { name: 'Sheets', exact: true }).click();
  return page.getByRole('region', { name: 'Optimise the layout' });
}

async function startOptimising(panel: Locator): Promise<void> {
  await panel.getByRole('combobox').selectOption('600');
  await panel.getByRole('button', { name: 'Optimise' }).click();
  await expect(panel.getByRole('status')).toHaveText(IMPROVED, { timeout: 60_000 });
}

test('an optimised layout can be stopped, undone in one step, saved and exported again', async ({ page, app }) => {
  const panel = await showPanel(page, app);
  const status = panel.getByRole('status');
  const quick = await app.exportFiles();

  await startOptimising(panel);
  await expect(status).not.toHaveText((await status.textContent())!, { timeout: 60_000 });
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  const optimised = await app.exportFiles();
  expect(sheetsOf(optimised)).not.toEqual(sheetsOf(quick));
  expect(totalOf(optimised)).toBeLessThanOrEqual(totalOf(quick));

  await app.command('undo');
  await expect(status).toContainText('This is the quick layout');
  await app.command('redo');
  await expect(status).toHaveText(IMPROVED);

  const project = await app.save();
  await app.command('new');
  await expect(await showPanel(page, app)).toContainText('This is the quick layout');
  await app.open(project);
  await expect(status).toContainText('This layout is optimised');
  expect(sheetsOf(await app.exportFiles())).toEqual(sheetsOf(optimised));
});

test('a search outlasts a change of view, and ends at a change of design', async ({ page, app }) => {
  const panel = await showPanel(page, app);
  await startOptimising(panel);
  await page.getByRole('tab', { name: 'Parts', exact: true }).click();
  await page.getByRole('tab', { name: 'Sheets', exact: true }).click();
  await expect(panel.getByRole('button', { name: 'Stop' })).toBeVisible();

  await page.getByRole('searchbox').fill('Gap between parts');
  const gap = page.locator('[data-param="layout.gap"]').getByRole('textbox');
  await gap.fill('2.5');
  await gap.press('Enter');
  await expect(panel.getByRole('button', { name: 'Optimise' })).toBeVisible();
  await expect(panel.getByRole('status')).toContainText('A change has brought back the quick layout');
});
