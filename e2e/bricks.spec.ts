import { expect, test } from './support/app.ts';

const projectOf = (kit, values = {}) => ({
  name: `${kit}.siege.json`,
  bytes: Buffer.from(JSON.stringify({ format: 'siegeworks-project', version: 1, kit, values })),
});

test('text typed for the bricks becomes their ends in the export', async ({ page, app }) => {
  await app.open(projectOf('bricks', { 'brick.count': 3, 'brick.marking': 'text' }));
  await expect(page.getByText('There is no text for the bricks yet.').first()).toBeVisible();
  const text = page.locator('[data-param="brick.texts"] textarea');
  await text.fill('Café\nDare');
  await text.blur();
  await expect(text).toHaveValue('Café\nDare');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Ready to cut');
  await app.settled();
  const { sheets } = JSON.parse((await app.exportFiles()).text('manifest.json'));
  const ends = sheets
    .flatMap(({ parts }) => parts.map(({ part }) => part))
    .filter((part) => part.startsWith('brick-end'));
  expect(ends.toSorted()).toEqual([...Array(4).fill('brick-end-text-1'), ...Array(2).fill('brick-end-text-2')]);
});

test('a wall that is too low is put right with one click', async ({ page, app }) => {
  await app.open(projectOf('shot-in-the-dark', { 'screen.height': 150 }));
  const warning = page.getByText(/can see the other’s tower/);
  await expect(warning.first()).toBeVisible();
  await page.getByRole('region', { name: 'Findings' }).getByRole('button', { expanded: false }).click();
  await page.getByRole('button', { name: 'Size it from the sight line' }).click();
  await expect(warning).toHaveCount(0);
});
