import { expect, test } from './support/app.ts';
import { button, chooseKit, findField, showView } from './support/workbench.ts';

test('the Cost view shows what shared cuts would save, and turns them on in one click', async ({ app, page }) => {
  await chooseKit(app, 'Bricks');
  await showView(page, 'Cost');
  const card = page.getByRole('region', { name: 'Shared cuts' });
  await expect(card).toContainText(/would save [34]\d % of the outline/);
  await button(card, 'Share cuts').click();
  await expect(card).toContainText(/That saves [34]\d %/);
  await showView(page, 'Sheets');
  await expect(page.getByText('turn off your laser software’s path optimisation')).toBeVisible();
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

test('among shaped offcuts, and sizes that are listed twice, an edit changes the row that it is in', async ({
  app,
  page,
}) => {
  const shaped = (width: number) => ({
    width,
    height: 90,
    count: 1,
    outline: [
      [0, 0],
      [width, 0],
      [width, 40],
      [40, 40],
      [40, 90],
      [0, 90],
    ],
  });
  const values = {
    'materials.mdf-eighth.offcuts': [shaped(100), shaped(120), { width: 50, height: 40, count: 1 }],
    'materials.mdf-eighth.stock': [9, 5].map((price) => ({ width: 600, height: 400, price })),
  };
  const project = { format: 'siegeworks-project', version: 2, kit: 'game-box', values };
  await app.open({ name: 'scraps.siege.json', bytes: JSON.stringify(project) });
  const offcuts = await findField(page, 'materials.mdf-eighth.offcuts');
  const tops = [];
  for (const label of ['corners of offcut 1', 'corners of offcut 2', 'width of offcut 3', 'height of offcut 3'])
    tops.push((await offcuts.getByLabel(`The ${label}`).boundingBox())!.y);
  expect([tops[0]! < tops[1]!, tops[1]! < tops[2]!, tops[2] === tops[3]]).toEqual([true, true, true]);
  await offcuts.getByLabel('The width of offcut 3').fill('55');
  await showView(page, 'Cost');
  await page
    .getByRole('table', { name: 'Shopping list' })
    .getByRole('row', { name: /600 × 400/ })
    .getByRole('button')
    .click();
  await page.keyboard.type('4\n');
  const saved = JSON.parse((await app.save()).text).values;
  expect(saved['materials.mdf-eighth.offcuts'].map(({ width }) => width)).toEqual([100, 120, 55]);
  expect(saved['materials.mdf-eighth.stock'].map(({ price }) => price)).toEqual([9, 4]);
});
