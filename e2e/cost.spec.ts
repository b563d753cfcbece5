import { expect, test } from './support/app.ts';
import { findField } from './support/workbench.ts';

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

test('a pasted price list names its bad row and reprices the sheets @quick', async ({ page }) => {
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

test('a sheet’s price is changed where it stands, and its size stays', async ({ page }) => {
  const row = page.getByRole('table', { name: 'Shopping list' }).getByRole('row', { name: /red acrylic/ });
  await row.getByRole('button').click();
  await page.keyboard.type('1.25');
  await page.keyboard.press('Enter');
  await expect(row).toContainText(/254 × 101\.6 mm.*\$1\.25/s);
});

test('the user says which column and which material a list means, and dollars wait for a rate', async ({ page }) => {
  await page.getByRole('button', { name: 'Supplier’s prices…' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Price list').fill('Vara;Mått;Pris\nAkryl röd;30 x 20;40 €');
  await dialog.getByLabel('Material', { exact: true }).selectOption('Vara');
  await dialog.getByLabel('Price', { exact: true }).selectOption('Pris');
  await dialog.getByRole('button', { name: 'More columns' }).click();
  await dialog.getByLabel('Size', { exact: true }).selectOption('Mått');
  await dialog.getByLabel('Unit of size').selectOption('cm');
  await dialog.getByLabel('Material of Akryl röd').selectOption('1/8 in red acrylic');
  await dialog.getByLabel('Each price is for').selectOption('A pack of 10');
  await expect(dialog.getByRole('table')).toContainText(/300 × 200 mm.*€40\.00 for 10 sheets.*€4\.00/s);
  await dialog.getByRole('button', { name: 'Use these prices' }).click();
  const list = page.getByRole('table', { name: 'Shopping list' });
  await expect(list.locator('tfoot td:last-child')).toHaveText(/^€40\.00 \+ \$[\d.]+$/);
  const total = list.locator('tfoot td:nth-last-child(2)');
  await expect(total).toHaveText(/^€4\.00 \+ \$[\d.]+$/);
  const dollars = amountOf((await total.innerText()).split('+')[1]);
  await page.getByLabel('EUR for 1 USD').fill('2');
  await expect(total).toHaveText(/^€[\d.]+$/);
  expect(Math.abs(amountOf(await total.innerText()) - 400 - 2 * dollars)).toBeLessThanOrEqual(1);
});

test('a total is not shown as final while parts fit no sheet', async ({ page, app }) => {
  const project = {
    format: 'siegeworks-project',
    version: 1,
    kit: 'war-of-the-roses',
    values: { 'machine.profile': 'k40' },
  };
  // Saved as Notepad's "Unicode", which the window must decode as the command line does.
  await app.open({ name: 'k40.siege.json', bytes: Buffer.from(`\ufeff${JSON.stringify(project)}`, 'utf16le') });
  await page
    .getByRole('dialog', { name: /brought up to date/ })
    .getByRole('button', { name: 'OK' })
    .click();
  await page.getByRole('tab', { name: 'Cost' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/cannot be placed on any sheet.*At least/s);
});

test('the hourly rate outlives a change of machine, and a new project does not relabel dollars', async ({
  page,
  app,
}) => {
  const control = (key) => page.getByRole('tabpanel').locator(`[data-param="${key}"]`).locator('input, select').first();
  const list = page.getByRole('table', { name: 'Shopping list' });
  await control('cost.currency').selectOption('EUR');
  await control('cost.laserRate').fill('60');
  await control('cost.laserRate').press('Enter');
  await (await findField(page, 'machine.profile')).locator('select').selectOption('epilog');
  const { cost, machine } = JSON.parse((await app.exportFiles()).text('manifest.json'));
  expect(machine).toBe('epilog');
  expect(cost).toMatchObject({ currency: 'EUR', total: cost.machine, unconverted: [{ currency: 'USD' }] });
  expect(cost.machine).toBeGreaterThan(30);
  await app.save();
  await app.command('new');
  await page.getByRole('tab', { name: 'Cost' }).click();
  await expect(list.getByRole('row', { name: /Laser time/ })).toContainText('€60.00');
  await expect(list.getByRole('row', { name: /spring/ })).toContainText('$3.53');
});
