import type { Locator, Page } from '@playwright/test';
import { KITS } from '../cad/kits/index.ts';
import { expect, test } from './support/app.ts';
import { axeViolations, box, button, chooseKit, clippedElements, findField, showView } from './support/workbench.ts';

const startScreen = (page: Page): Locator => page.getByRole('dialog', { name: 'What would you like to make?' });
const thicknesses = (page: Page): Locator => page.locator('.form [data-param$=".thickness"] label');

async function chooseMaterial(within: Page | Locator, menu: string, item: string): Promise<void> {
  await button(within, menu).click();
  await within.getByRole('menuitem', { name: item, exact: true }).click();
}

async function describeMaterial(page: Page, name: string): Promise<void> {
  const dialog = page.getByRole('dialog', { name: 'Add a material' });
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByLabel('Measured thickness').fill('thick');
  await dialog.getByLabel('Sheet sizes').fill('400 x 300');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText('thick');
  await dialog.getByLabel('Measured thickness').fill('3,1');
  await page.keyboard.press('Enter');
}

test.describe('a newcomer', () => {
  test.use({ newcomer: true });

  test('can skip the start screen, gets the kit as designed, and is not asked at the next launch', async ({
    app,
    page,
  }) => {
    await expect(startScreen(page).getByRole('status')).toContainText('You can make this');
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      expect(await axeViolations(page)).toEqual([]);
    }
    expect(await clippedElements(page)).toEqual([]);
    const pictures = startScreen(page).locator('img');
    expect(await pictures.evaluateAll((all: HTMLImageElement[]) => all.map((one) => one.naturalWidth > 0))).toEqual(
      KITS.map(() => true),
    );
    await button(page, 'Skip').click();
    await expect(thicknesses(page)).toHaveCount(4);
    await app.restart();
    await app.command('export');
    await expect(app.page.getByRole('dialog')).toHaveAccessibleName(/^Export/);
  });

  test('with a diode and basswood gets a design to match, in every kit and after a restart @quick', async ({
    app,
    page,
  }) => {
    const start = startScreen(page);
    await start.getByRole('combobox', { name: 'Your laser' }).selectOption('grbl');
    await chooseMaterial(start, 'Add a sheet', '3 mm basswood');
    await expect(start.getByRole('status')).toContainText(/sheets of 3 mm basswood.*two layers/);
    const sizes = start.getByLabel('Sheet sizes of 3 mm basswood');
    const usual = await sizes.inputValue();
    await sizes.fill('12 x 12');
    await expect(start).toContainText('like 12 x 12 in');
    await expect(start).not.toContainText('You can make this');
    await sizes.fill(usual);
    await expect(start).toContainText('You can make this');
    await button(start, 'Start').click();
    await expect(thicknesses(page)).toHaveText(['3 mm basswood']);
    await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Ready to cut');

    await app.restart();
    await expect(thicknesses(app.page)).toHaveText(['3 mm basswood']);
    await chooseKit(app, 'Bricks');
    expect(JSON.parse((await app.save()).text).values).toMatchObject({
      'machine.profile': 'grbl',
      'brick.material': 'basswood-3mm',
      'materials.basswood-3mm.stock': [{ width: 300, height: 300 }],
    });
  });

  test('adds a laser and a material, which stay in a saved project after they are forgotten', async ({ app, page }) => {
    const start = startScreen(page);
    await start.getByRole('radio', { name: /^Bricks/ }).check();
    await start.getByRole('combobox', { name: 'Your laser' }).selectOption({ label: 'Add your laser…' });
    const adding = page.getByRole('dialog', { name: 'Add your laser' });
    await adding.getByLabel('Name').fill('Garage: left');
    await adding.getByLabel('Most like').selectOption('grbl');
    await adding.getByLabel('Bed width').fill('41 cm');
    await button(adding, 'Add').click();
    await chooseMaterial(start, 'Add a sheet', 'Add your own…');
    await describeMaterial(page, 'Cherry');
    await expect(start.getByRole('status')).toContainText('sheets of Cherry');
    await button(start, 'Start').click();
    await expect(box(page, 'materials.my-cherry.thickness')).toHaveValue('3.1 mm');
    await app.settled();
    const saved = await app.save();

    await showView(page, 'Workshop');
    await page.getByRole('button', { name: /^Cherry/ }).click();
    for (const what of ['this laser', 'Cherry']) {
      await button(page, `Forget ${what}`).click();
      await button(page, 'Forget').click();
    }
    await app.command('new');
    await expect(thicknesses(page)).toHaveText(['1/8 in MDF']);
    expect((await app.save()).text).not.toMatch(/Cherry|Garage/);

    await app.open(saved);
    await expect(thicknesses(page)).toHaveText(['Cherry']);
    const machine = await findField(page, 'machine.profile');
    await expect(machine.locator('option:checked')).toHaveText('Garage: left (this project’s)');
    await findField(page, 'machine.bedWidth');
    await expect(box(page, 'machine.bedWidth')).toHaveValue('410 mm');
  });
});

test('a kit is made all from one material in one step, and a material added on the way is remembered', async ({
  app,
  page,
}) => {
  const menu = 'Make it all from one material';
  await chooseMaterial(page, menu, '6 mm MDF');
  await expect(thicknesses(page)).toHaveText(['6 mm MDF']);
  await app.command('undo');
  await expect(thicknesses(page)).toHaveCount(4);

  await chooseMaterial(page, menu, 'Add your own…');
  await describeMaterial(page, 'Poplar');
  await expect(thicknesses(page)).toHaveText(['Poplar']);
  await app.save();
  await chooseKit(app, 'Bricks');
  await chooseMaterial(page, menu, 'Poplar');
  await expect(box(page, 'materials.my-poplar.thickness')).toHaveValue('3.1 mm');
});
