import { expect, test } from './support/app.ts';
import { button, chooseKit, findField, showView } from './support/workbench.ts';

test('the Cost view shows what shared cuts would save, and turns them on in one click', async ({ app, page }) => {
  await chooseKit(app, 'Bricks');
  await showView(page, 'Cost');
  const card = page.getByRole('region', { name: 'Shared cuts' });
  await expect(card).toContainText(/would save [34]\d % of the outline/);
  await button(card, 'Share cuts').click();
  await expect(card).toContainText(/That saves [34]\d %/);
  const exported = await app.exportFiles();
  expect(JSON.parse(exported.text('manifest.json')).sheets[0].passes[0].instructions).toContain('share their cuts');
});

test('once all is cut, what is left is kept as offcuts, and the next copy uses them', async ({ app, page }) => {
  await chooseKit(app, 'Bricks');
  await button(page, 'Export').click();
  await app.exportFiles(() => button(page, 'Export files').click());
  await button(page, 'All are cut').click();
  await expect(page.getByRole('dialog')).toContainText('what is left of them is among your offcuts');
  await button(page, 'Done').click();
  await showView(page, 'Cost');
  await expect(page.getByRole('table', { name: 'Shopping list' })).not.toContainText('your offcut');
  await showView(page, 'Sheets');
  await button(page, 'Start again').click();
  await button(page.getByRole('dialog'), 'Start again').click();
  await showView(page, 'Cost');
  await expect(page.getByRole('table', { name: 'Shopping list' })).toContainText('your offcut');
});

test('an offcut’s corners are typed, checked and drawn', async ({ app, page }) => {
  const offcuts = await findField(page, 'materials.mdf-eighth.offcuts');
  await button(offcuts, 'Add an offcut').click();
  const corners = offcuts.getByLabel('The corners of offcut 1');
  await corners.fill('0:0 400:0 0:200');
  await corners.press('Enter');
  await expect(offcuts.getByRole('alert').filter({ hasText: 'Corner 2' })).toBeVisible();
  await corners.fill('0:0 300:0 0:200');
  await corners.press('Enter');
  await expect(offcuts.getByRole('img', { name: 'The shape of offcut 1' })).toBeVisible();
  await app.settled();
  await showView(page, 'Cost');
  await expect(page.getByRole('table', { name: 'Shopping list' })).toContainText('your offcut');
});
