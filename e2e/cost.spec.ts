import { expect, test } from './support/app.ts';

const amountOf = (text) => Math.round(100 * Number(text.replace(/[^\d.]/g, '')));

test.beforeEach(async ({ page }) => {
  await page.getByRole('tab', { name: 'Cost' }).click();
});

test('the shopping list adds up to the total of the exported manifest, beside the designers’ order', async ({
  page,
  app,
}) => {
  const list = page.getByRole('table', { name: 'Shopping list' });
  await expect(list).toContainText('1/4 in MDF');
  const amounts = await list.locator('tbody td:last-child').allTextContents();
  const total = amountOf(await list.locator('tfoot td:last-child').innerText());
  expect(amounts.map(amountOf).reduce((sum, cents) => sum + cents)).toBe(total);
  await expect(page.getByRole('table', { name: 'Beside the designers’ order' })).toContainText(/900 in².*\$6\.14/s);
  const exported = await app.exportFiles();
  expect(Math.round(100 * JSON.parse(exported.text('manifest.json')).cost.total)).toBe(total);
});

test('a pasted price list names its bad row and reprices the sheets', async ({ page }) => {
  await page.getByRole('button', { name: 'Supplier’s prices…' }).click();
  const dialog = page.getByRole('dialog');
  await dialog
    .getByLabel('Price list')
    .fill(
      'Spring prices\n\nMaterial\tThickness\tSize\tPrice\nMDF\t6 mm\t600 x 400 mm\t7,25 €\nMDF\t3 mm\t600 x 400 mm\task us',
    );
  await expect(dialog).toContainText('Line 5');
  await dialog.getByRole('button', { name: 'Use these prices' }).click();
  await expect(page.getByRole('table', { name: 'Shopping list' })).toContainText(/600 × 400 mm.*€7\.25/s);
});

test('several kits give a cost for each, and a short booking splits the sheets', async ({ page }) => {
  const type = async (key, text) => {
    const input = page.getByRole('tabpanel').locator(`[data-param="${key}"] input`).first();
    await input.fill(text);
    await input.press('Enter');
  };
  await type('time.booking', '30');
  await expect(page.getByRole('table', { name: 'Laser bookings' }).locator('tbody tr').nth(2)).toBeVisible();
  await type('cost.kits', '3');
  await expect(page.getByText(/for each of 3 kits/)).toBeVisible();
});

test('the constructions of a brick are compared, and one can be chosen', async ({ page, app }) => {
  const project = { format: 'siegeworks-project', version: 1, kit: 'bricks', values: {} };
  await app.open({ name: 'bricks.siege.json', bytes: Buffer.from(JSON.stringify(project)) });
  await page.getByRole('tab', { name: 'Cost' }).click();
  const table = page.getByRole('table', { name: /compared/ });
  await expect(table.locator('tbody tr')).toHaveCount(4);
  await table.getByRole('button', { name: /Use .*printed/i }).click();
  await expect(page.getByRole('table', { name: 'Shopping list' })).toContainText('Filament');
});
