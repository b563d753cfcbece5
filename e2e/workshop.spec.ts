import type { Locator, Page } from '@playwright/test';
import { writeProject } from '../cad/project/write.ts';
import { projectWith } from '../cad/testing/evaluate-with.ts';
import { expect, test } from './support/app.ts';
import {
  axeViolations,
  box,
  button,
  chooseFromMenu,
  clippedElements,
  findField,
  setValue,
  showView,
} from './support/workbench.ts';

const STRANGERS = {
  name: 'theirs.siege.json',
  bytes: writeProject(
    projectWith({
      'machine.profile': 'grbl',
      'machine.power': 20,
      'materials.mdf-quarter.kerf': 0.3,
      'materials.my-poplar.name': 'Poplar',
      'materials.my-poplar.thickness': 3.3,
      'walls.material': 'my-poplar',
    }),
  ),
};

const view = (page: Page): Locator => page.getByRole('tabpanel', { name: 'Workshop' });
const kerf = (page: Page): Locator =>
  view(page).locator('[data-param="materials.mdf-quarter.kerf"] input[type="text"]');

async function typeKerf(page: Page, text: string): Promise<void> {
  await showView(page, 'Workshop');
  await button(view(page), '1/4 in MDF').click();
  await kerf(page).fill(text);
  await kerf(page).press('Enter');
}

test('the workshop is edited, outlasts a stranger’s project, remakes it, and is saved to a file @quick', async ({
  app,
  page,
}) => {
  await typeKerf(page, '0.12');
  await app.settled();
  expect(JSON.parse((await app.save()).text).values['materials.mdf-quarter.kerf']).toBe(0.12);

  await app.open(STRANGERS);
  await expect(view(page).getByRole('table', { name: 'Differences' })).toContainText('Kerf, 1/4 in MDF0.3 mm0.12 mm');
  await button(view(page), 'Add Poplar to my workshop').click();
  await button(page.getByRole('region', { name: 'Your workshop' }), 'Remake it for my workshop').click();
  await expect(page.getByRole('dialog', { name: 'Remade for your workshop' })).toContainText('Power20 W60 W');
  await button(page, 'OK').click();
  await expect(page.getByRole('region', { name: 'Your workshop' })).toBeHidden();

  const saved = await app.save(() => button(page, 'Save to a file…').click());
  const { laser, lasers, values } = JSON.parse(saved.text);
  expect({ laser, lasers }).toEqual({ laser: 'generic', lasers: { generic: { 'materials.mdf-quarter.kerf': 0.12 } } });
  expect(values).toMatchObject({ 'materials.my-poplar.thickness': 3.3 });
});

test('a workshop file is loaded, and then says how a preset is made', async ({ app, page }) => {
  const offcuts = [100, 120].map((width) => ({
    width,
    height: 90,
    outline: [
      [0, 0],
      [width, 0],
      [0, 90],
    ],
  }));
  const values = { 'materials.basswood-3mm.stock': '300 x 300 @ 24 for 20', 'materials.basswood-3mm.offcuts': offcuts };
  const home = {
    format: 'siegeworks-workshop',
    version: 1,
    laser: 'grbl',
    tools: [],
    sheets: ['basswood-3mm'],
    values,
  };
  await showView(page, 'Workshop');
  await app.pickFile({ name: 'home.json', bytes: Buffer.from(JSON.stringify(home)) }, () =>
    button(page, 'Load a file…').click(),
  );
  await button(page, 'Replace').click();
  await button(view(page), 'Remake it for my workshop').click();
  await button(page, 'OK').click();
  await chooseFromMenu(page, 'Preset', 'Balanced');
  await expect(button(page, 'Preset Balanced')).toBeVisible();
  await expect(page.locator('.form [data-param$=".thickness"] label')).toHaveText(['3 mm basswood']);

  await view(page)
    .getByRole('button', { name: /^3 mm basswood/ })
    .click();
  const lefts = await view(page)
    .getByLabel(/^The width of offcut/)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
  expect(lefts).toEqual([lefts[0], lefts[0]]);
  await view(page).getByLabel('The width of offcut 2').scrollIntoViewIfNeeded();
  expect([await axeViolations(page), await clippedElements(page)]).toEqual([[], []]);

  await showView(page, 'Cost');
  const list = page.getByRole('table', { name: 'Shopping list' });
  await expect(list).toContainText('1 pack of 20 at $24.00');
  await list.getByTitle('The pack and stock of Ball').click();
  await page.getByRole('dialog').getByRole('textbox').fill('50 for 8; 2 in stock');
  await page.keyboard.press('Enter');
  await expect(list).toContainText('1 pack of 50 at $8.00, and 2 from stock');
});

test('a laser that came in a file is the same after an edit and a switch, and Undo restores our own measurement', async ({
  app,
  page,
}) => {
  await setValue(app, 'materials.mdf-quarter.thickness', '6.1');
  await app.save();
  await app.open(STRANGERS);
  await setValue(app, 'machine.travelSpeed', '7000');
  const machine = (await findField(page, 'machine.profile')).getByRole('combobox');
  await machine.selectOption('k40');
  await app.settled();
  await machine.selectOption({ label: 'Diode laser, 10 W (GRBL) (this project’s)' });
  await app.settled();
  await findField(page, 'machine.power');
  await expect(box(page, 'machine.power')).toHaveValue('20 W');

  await setValue(app, 'materials.mdf-quarter.thickness', '5.5');
  await app.command('undo');
  await showView(page, 'Workshop');
  const saved = await app.save(() => button(page, 'Save to a file…').click());
  expect(JSON.parse(saved.text).values).toEqual({ 'materials.mdf-quarter.thickness': 6.1 });
});

test('cancelling a new project stores none of the start screen’s answers', async ({ app, page }) => {
  await setValue(app, 'walls.perPlayer', '3');
  await app.command('new', { startScreen: true });
  await page.getByRole('dialog').getByRole('combobox', { name: 'Your laser' }).selectOption('grbl');
  await button(page, 'Start').click();
  await button(page, 'Cancel').click();
  await button(page, 'Skip').click();
  await button(page, 'Don’t save').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect((await findField(page, 'machine.profile')).getByRole('combobox')).toHaveValue('generic');
});

test('a project that lies on an offcut which has gone is laid out again before it is exported', async ({
  app,
  page,
}) => {
  const values = { 'brick.count': 3, 'materials.mdf-eighth.offcuts': [{ width: 290, height: 190, price: 0 }] };
  await app.open({ name: 'old.siege.json', bytes: writeProject(projectWith(values, 'bricks')) });
  await app.command('export');
  await button(page, 'Export files').click();
  await button(page, 'Lay out again').click();
  await app.settled();
  const { text } = await app.exportFiles(() => button(page, 'Export files').click());
  expect(JSON.parse(text('manifest.json')).sheets.map(({ widthMm }) => widthMm)).not.toContain(290);
});
