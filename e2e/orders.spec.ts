import { expect, test } from './support/app.ts';
import { axeViolations, button, showView } from './support/workbench.ts';

const PROJECT = {
  format: 'siegeworks-project',
  version: 2,
  kit: 'bricks',
  values: { 'brick.count': 3, 'brick.marking': 'text', 'brick.texts': 'Go' },
};

test('a table of orders becomes one job, with packing lists and a quote for each @quick', async ({ page, app }) => {
  await app.open({ name: 'shop.siege.json', bytes: Buffer.from(JSON.stringify(PROJECT)) });
  await showView(page, 'Cost');
  await button(page, 'Table of orders…').click();
  const dialog = page.getByRole('dialog');
  const table = dialog.getByLabel('Orders', { exact: true });
  await table.fill('Order,Quantity,Spruch\nAna,2,Hop\nBen,some,Sing');
  await dialog.getByLabel('Use of Spruch').selectOption('brick.texts');
  await expect(dialog).toContainText(/Line 3: .*“some”/);
  await expect(button(dialog, 'Use these orders')).toBeDisabled();
  await table.fill('Order,Quantity,Spruch\nAna,2,Hop\nBen,1,Sing');
  await expect(dialog.getByRole('table')).toContainText(/Ana.*Hop.*Ben.*Sing/s);
  expect(await axeViolations(page)).toEqual([]);
  await button(dialog, 'Use these orders').click();

  const card = page.getByRole('region', { name: 'Orders and quotes' });
  await card.getByText('Quote a price').click();
  await card.getByLabel('Postage', { exact: true }).fill('4.50');
  await expect(card.locator('tfoot')).toContainText(/All\s*3.*\$9\.00/s);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(card.locator('tfoot td').last()).toBeVisible();
  const [frame, total] = [await card.boundingBox(), await card.locator('tfoot td').last().boundingBox()];
  expect(total!.x + total!.width).toBeLessThanOrEqual(frame!.x + frame!.width);
  const exported = await app.exportFiles();
  const manifest = JSON.parse(exported.text('manifest.json'));
  expect(new Set(manifest.sheets.flatMap(({ parts }) => parts.map(({ order }) => order)))).toEqual(
    new Set(['Ana', 'Ben', null]),
  );
  expect(manifest.files).toEqual(
    expect.arrayContaining(['packing-lists.pdf', 'quotes/01-ana.pdf', 'quotes/02-ben.pdf']),
  );
});

test('saved orders open for editing, and removing them can be undone', async ({ page, app }) => {
  const orders = [{ name: 'Ana', line: 2, values: { 'brick.construction': 'hollow' } }];
  await app.open({ name: 'shop.siege.json', bytes: Buffer.from(JSON.stringify({ ...PROJECT, orders })) });
  await showView(page, 'Cost');
  await button(page, 'Remove the orders').click();
  await expect(button(page, 'Table of orders…')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Edit the orders…').click();
  await expect(page.getByLabel('Orders', { exact: true })).toHaveValue(
    'Order,Construction\nAna,Hollow: a weighted shell',
  );
});
