import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, test, type App } from './support/app.ts';
import { axeViolations, button, chooseKit, findField, setValue, showView } from './support/workbench.ts';

const TABLE = { name: 'insert.csv', bytes: readFileSync('cad/kits/game-box/fixtures/insert.csv') };

const trays = (page: Page): Locator => page.getByRole('tabpanel', { name: 'Trays' });
const findings = (page: Page): Locator => page.getByRole('region', { name: 'Findings' });
const tray = (page: Page, name: string): Locator =>
  trays(page).getByRole('button', { name: new RegExp(`^${name} tray`) });
const plan = (page: Page): Promise<string[]> =>
  page.locator('button.tray').evaluateAll((all) => all.map((one) => `${one.title} ${one.style.cssText}`));

async function openSample(app: App, inside: string): Promise<void> {
  const { page } = app;
  await chooseKit(app, 'Game box');
  await showView(page, 'Table');
  await app.pickFile(TABLE, () => button(page, 'Open a CSV or .xlsx file…').click());
  await expect(page.getByRole('gridcell', { name: 'Action cards' })).toBeVisible();
  await (await findField(page, 'box.style')).getByRole('combobox').selectOption('insert');
  await app.settled();
  await setValue(app, 'insert.inside', inside);
  await showView(page, 'Trays');
}

test('a table that is too much for its box fits after one click, and is arranged again @quick', async ({
  app,
  page,
}) => {
  await openSample(app, '287 x 287 x 44');
  await expect(findings(page)).toContainText(/would have to be \d+ mm deeper/);
  await findings(page)
    .getByRole('button', { name: /^Let the lid stand/ })
    .click();
  await expect(page.locator('.tray-layers')).toHaveAttribute('data-stale', 'false');
  await app.settled();
  await expect(tray(page, 'Bank')).toContainText(/Coins × 50\d+ % full/);
  const first = await plan(page);
  await button(page, 'Another arrangement').click();
  await expect.poll(() => plan(page)).not.toEqual(first);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => plan(page)).toEqual(first);
});

test('a tray is pinned by dragging or typing, and the others follow', async ({ app, page }) => {
  await openSample(app, '287 x 287 x 68');
  const first = await plan(page);
  const layer = (await page.locator('.tray-plan', { has: page.locator('button[title="Bank"]') }).boundingBox())!;
  await tray(page, 'Bank').hover();
  await page.mouse.down();
  await page.mouse.move(layer.x + layer.width, layer.y + layer.height, { steps: 3 });
  await page.mouse.up();
  await expect(tray(page, 'Bank').getByRole('img', { name: 'pinned' })).toBeVisible();
  await app.settled();
  await expect(page.getByRole('textbox', { name: 'From the front' })).toHaveValue(/^0\.7/);

  await tray(page, 'Red').click();
  const height = trays(page).getByRole('textbox', { name: 'Height' });
  await height.fill('15');
  await height.press('Enter');
  await expect(findings(page)).toContainText('too small for “Red”');
  await button(findings(page), 'Unpin “Red”').click();
  await expect(findings(page)).not.toContainText('too small');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Unpin all').click();
  await expect.poll(() => plan(page)).toEqual(first);
});
