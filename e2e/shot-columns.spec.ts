import { expect, test } from './support/app.ts';
import { button } from './support/workbench.ts';

test('the user says which column of shots is which, and bare ranges follow the window’s units', async ({ page }) => {
  await page.getByRole('tab', { name: 'Cannon' }).click();
  await page.getByRole('tabpanel').getByText('Calibrate', { exact: true }).click();
  const shots = page.getByLabel('Test shots', { exact: true });
  await shots.fill('Alcance;Tensión;Ángulo\n17,2;3,5;20\n33,5;5;20\n54,8;6,5;20');
  const columns = page.getByRole('group', { name: 'Columns' });
  for (const [column, heading, written] of [
    ['Draw', 'Tensión', /Draw \(mm\)/],
    ['Elevation', 'Ángulo', /Elevation/],
    ['Range', 'Alcance', /Range \(mm\)/],
  ] as const) {
    await columns.getByLabel(column, { exact: true }).selectOption(heading);
    await expect(shots).toHaveValue(written);
  }
  await columns.getByLabel('Unit of range').selectOption('cm');
  await expect(shots).toHaveValue(/^Range \(cm\);Draw \(mm\);Elevation \(°\)\n17,2;3,5;20/);
  await expect(page.getByRole('button', { name: 'Apply the fit' })).toBeVisible();

  await page.getByLabel('Units').getByText('in', { exact: true }).click();
  await shots.fill('5, 20, 13');
  await expect(page.getByText('Read as draw (mm), elevation (°), range (in)')).toBeVisible();
  await shots.blur();
  await shots.fill('3.5, 20, 7\n5, 20, 13\n6.5, 20, 21.5');
  await expect(page.getByText('Read as draw (mm), elevation (°), range (in)')).toBeVisible();
  await button(page, 'Apply the fit').click();
  await shots.fill('3.5, 20, 6.5\n5, 20, 12.5\n6.5, 20, 21');
  await expect(page.getByText('Read as draw (mm), elevation (°), range (in)')).toBeVisible();
});
