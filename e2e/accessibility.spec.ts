import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import {
  axeViolations,
  box,
  button,
  chooseFromMenu,
  chooseKit,
  clippedElements,
  setValue,
  showView,
} from './support/workbench.ts';

async function expectSound(page: Page, where: string): Promise<void> {
  expect.soft(await axeViolations(page), `axe: ${where}`).toEqual([]);
  expect.soft(await clippedElements(page), `clipped: ${where}`).toEqual([]);
}

const viewNames = (page: Page): Promise<string[]> =>
  page.getByRole('tablist', { name: 'Views' }).getByRole('tab').allInnerTexts();

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every view passes axe and fits 1280 x 800 in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await page.getByRole('option', { name: 'York soldier' }).click();
    const views = await viewNames(page);
    expect(views).toEqual(['Assembly', 'Parts', 'Sheets', 'Cannon', 'Playtest', 'Cost', 'Workshop', 'Notes']);
    for (const view of views) {
      await showView(page, view);
      await app.settled();
      await expectSound(page, view);
    }
  });

  test(`the dialogs, menus, editors and errors pass axe in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await showView(page, 'Parts');
    await button(page, 'Export').click();
    await expectSound(page, 'export');
    await page.getByRole('radio', { name: 'Re-cut some parts' }).click();
    await page.getByRole('checkbox', { name: 'Wheel' }).check();
    await expectSound(page, 're-cut');
    await page.keyboard.press('Escape');
    await button(page, 'Discard').click();

    await button(page, 'Fit test').click();
    await page.getByRole('list', { name: 'Sheets to cut' }).waitFor();
    await expectSound(page, 'coupon');
    await button(page, 'I have cut it').click();
    await page.getByRole('radio', { name: '4' }).first().check();
    await page.getByRole('table', { name: 'Changes' }).waitFor();
    await expectSound(page, 'fit answers');
    await page.keyboard.press('Escape');
    await button(page, 'Discard').click();

    await page.getByRole('button', { name: /^Kit/ }).click();
    await expectSound(page, 'kit menu');
    await page.keyboard.press('Escape');
    await setValue(app, 'board.plateSize', '600');
    await setValue(app, 'board.columns', 'many');
    await page.getByRole('searchbox').fill('a');
    await box(page, 'machine.scoreColour').waitFor();
    await expectSound(page, 'errors and the whole form');
  });
}

test('the views of the other kits fit 1280 x 800', async ({ app, page }) => {
  await showView(page, 'Parts');
  for (const kit of ['Bricks', 'Shot In The Dark', 'Divers Alarums']) {
    await chooseKit(app, kit);
    for (const view of (await viewNames(page)).slice(1)) {
      await showView(page, view);
      expect.soft(await clippedElements(page), `${kit}, ${view}`).toEqual([]);
    }
  }
});

test('a chosen theme outlasts a restart', async ({ app, page }) => {
  await chooseFromMenu(page, 'Theme', 'Dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.restart();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a kit can be changed and exported with the keyboard alone', async ({ app, page }) => {
  const { keyboard } = page;
  const tabTo = async (selector: string): Promise<void> => {
    for (let presses = 0; presses < 60; presses++) {
      await keyboard.press('Tab');
      if (await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
    }
    throw new Error(`Tab never reached ${selector}.`);
  };
  await app.command('next-view');
  await expect(page.getByRole('tab', { name: 'Parts' })).toHaveAttribute('aria-selected', 'true');
  await tabTo('[role="tab"]');
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Sheets' })).toBeVisible();
  await tabTo('.part-row');
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('region', { name: 'Selected part' })).toContainText('Plate');
  await tabTo('[data-param="materials.mdf-quarter.thickness"] input');
  await keyboard.type('5.9');

  await app.command('export');
  await expect(button(page, 'Export files')).toBeFocused();
  const { text } = await app.exportFiles(() => keyboard.press('Enter'));
  const { sheets } = JSON.parse(text('manifest.json'));
  expect(sheets.find(({ material }) => material === 'mdf-quarter').thicknessMm).toBe(5.9);
  await expect(button(page, 'Done')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(box(page, 'materials.mdf-quarter.thickness')).toBeFocused();
});
