import { expect, test } from './support/app.ts';
import { box, button, chooseKit, showView } from './support/workbench.ts';

test('without WebGL every other view works @quick', async ({ page }) => {
  await expect(page.getByRole('tabpanel')).toContainText('WebGL');
  for (const [view, text] of [
    ['Parts', 'Finished size'],
    ['Sheets', 'Cut outlines'],
    ['Cannon', 'Elevation'],
    ['Cost', 'Total'],
    ['Notes', 'Range card'],
  ]) {
    await showView(page, view);
    await expect(page.getByRole('tabpanel', { name: view, exact: true })).toContainText(text, { ignoreCase: true });
  }
});

test('a click on a dimension edits it @quick', async ({ page }) => {
  await showView(page, 'Parts');
  await button(page, 'Plate 254 mm').click();
  await page.keyboard.type('9"');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Plate 228.6 mm')).toBeVisible();
  await expect(box(page, 'board.plateSize')).toHaveValue('228.6 mm');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Plate 228.6 mm')).toBeFocused();
});

test('a part that is selected anywhere is selected everywhere, with its parameters @quick', async ({ page }) => {
  await showView(page, 'Sheets');
  await page.getByRole('option', { name: 'York soldier' }).click();
  await expect(page.getByRole('heading', { name: /^Sheet .* black acrylic/ })).toBeVisible();
  await expect(page.locator('.sheets-piece[data-selected="true"]')).toHaveCount(8);

  await page
    .getByRole('option', { name: /^Sheet .*1\/4 in MDF/ })
    .first()
    .click();
  const plate = page.locator('.sheets-piece[data-part^="plate"]').first();
  await plate.click({ position: { x: 40, y: 60 } });
  const chosen = page.getByRole('listbox', { name: 'Parts' }).getByRole('option', { selected: true });
  await expect(chosen).toHaveAttribute('data-part', (await plate.getAttribute('data-part'))!);
  const parameters = page.getByRole('region', { name: 'Selected part' });
  await expect(parameters.locator('[data-param="board.plateSize"]')).toBeVisible();
  await showView(page, 'Parts');
  await expect(page.getByRole('tabpanel').getByRole('heading')).toHaveText(
    await parameters.getByRole('heading').innerText(),
  );
});

test('a sheet pans and zooms, by pointer and by keyboard', async ({ page }) => {
  await showView(page, 'Sheets');
  const paper = async () => (await page.locator('.sheets-paper').boundingBox())!;
  const fitted = await paper();
  await page.mouse.move(fitted.x + 100, fitted.y + 100);
  await page.mouse.down();
  await page.mouse.move(fitted.x + 150, fitted.y + 130, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await paper()).x).toBeCloseTo(fitted.x + 50, 0);
  await expect(page.getByRole('region', { name: 'Selected part' })).toBeHidden();

  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await paper()).width).toBeGreaterThan(fitted.width * 1.2);
  const zoomed = await paper();
  expect((fitted.x + 150 - zoomed.x) / zoomed.width).toBeCloseTo(100 / fitted.width, 2);

  await page.keyboard.press('0');
  await expect.poll(paper).toEqual(fitted);
  await page.keyboard.press('-');
  await expect.poll(async () => (await paper()).width).toBeLessThan(fitted.width * 0.8);
});

test('a tile shows its back, and its sheet has a pass for it', async ({ app, page }) => {
  await chooseKit(app, 'Divers Alarums');
  await expect(page.getByRole('tab', { name: 'Cannon' })).toBeHidden();
  await showView(page, 'Parts');
  await page
    .getByRole('option', { name: /Kraken/i })
    .first()
    .click();
  await expect(page.getByRole('img', { name: /Kraken.*from the back/i })).toBeVisible();
  await page.getByRole('radio', { name: 'Front' }).click();
  await expect(page.getByRole('img', { name: /Kraken.*from the front/i })).toBeVisible();

  await button(page, 'Find on the sheets').click();
  await page.getByRole('radio', { name: /back/ }).click();
  await expect(page.getByRole('tabpanel')).toContainText('already mirrored');
  await expect(page.getByRole('list', { name: 'Legend' })).not.toContainText('Cut');
});

test('the notes give the drawings, the assembly steps and the rules @quick', async ({ page }) => {
  await showView(page, 'Notes');
  await expect(page.getByRole('img', { name: 'Plunger' })).toBeVisible();
  await page.getByRole('radio', { name: 'Assembly steps' }).click();
  await page.getByRole('tabpanel').getByRole('button', { name: 'Wheel' }).first().click();
  await expect(page.getByRole('region', { name: 'Selected part' })).toContainText('Wheel');
  await page.getByRole('radio', { name: 'Rules' }).click();
  await expect(page.getByRole('region', { name: 'How to play' })).toContainText('princess');
});

test('a view that fails to load leaves the rest of the window working', async ({ app, page }) => {
  await app.settled();
  await page.route('**/NotesView*.js', (route) => route.abort());
  await showView(page, 'Notes');
  await expect(page.getByRole('tabpanel')).toContainText('could not be shown');
  await showView(page, 'Parts');
  await expect(page.getByRole('tabpanel')).toContainText('Finished size');
});
