import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { box, button, field, findField } from './support/workbench.ts';

const SOLDIER = 'pieces.soldier.artwork';
const PRINCESS = 'pieces.princess.artwork';

const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 100">${content}</svg>`;
const TOWER = svg('<path d="M5 100V30L30 0L55 30V100Z"/>');

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('tabpanel').dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop a project to open it')).toBeVisible();
  await page.getByRole('tabpanel').dispatchEvent('drop', { dataTransfer });
}

test('a drawing chosen by dialog becomes the silhouette, and is stored in the project @quick', async ({
  app,
  page,
}) => {
  const row = await findField(page, SOLDIER);
  const thumbnail = page.getByRole('option', { name: 'York soldier' }).locator('.part-body');
  const builtIn = (await thumbnail.getAttribute('d'))!;
  await app.pickFile({ name: 'tower.svg', bytes: TOWER }, () => button(row, 'Choose…').click());
  await button(page, 'Use it').click();
  await expect(row).toContainText('tower.svg');
  await expect(thumbnail).not.toHaveAttribute('d', builtIn);
  const { fileName, outline } = JSON.parse((await app.save()).text).values[SOLDIER];
  expect([fileName, outline.length]).toEqual(['tower.svg', 5]);

  await button(row, 'Reset').click();
  await expect(thumbnail).toHaveAttribute('d', builtIn);
});

test('a drawing that is dropped on the window goes to the figure that the user names', async ({ app, page }) => {
  await drop(page, 'tower.svg', TOWER);
  await page
    .getByRole('dialog', { name: 'What is tower.svg for?' })
    .getByRole('button', { name: /^Princess/ })
    .click();
  await button(page, 'Use it').click();
  await expect(button(field(page, PRINCESS), 'Reset')).toBeVisible();
  const { values } = JSON.parse((await app.save()).text);
  expect([values[PRINCESS].fileName, values[SOLDIER]]).toEqual(['tower.svg', null]);
});

test('a drawing that cannot be used is explained at its field, and changes nothing', async ({ app, page }) => {
  const row = await findField(page, SOLDIER);
  await app.pickFile({ name: 'words.svg', bytes: svg('<text y="50">Knight</text>') }, () =>
    button(row, 'Choose…').click(),
  );
  await expect(row.getByRole('alert')).toContainText('text');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a dropped project is opened, and a file of another kind is refused', async ({ page }) => {
  await drop(page, 'photo.doc', 'not a drawing');
  await expect(page.getByRole('alert').filter({ hasText: 'photo.doc' })).toContainText('not a project');
  await drop(page, 'tray.kit.ts', 'export default 1;');
  await expect(page.getByRole('alert').filter({ hasText: 'tray.kit.ts' })).toContainText('in the Kit menu');
  const project = { format: 'siegeworks-project', version: 1, kit: 'war-of-the-roses', values: { 'board.rows': 3 } };
  await drop(page, 'deep.siege.json', JSON.stringify(project));
  await expect(box(page, 'board.rows')).toHaveValue('3');
});

test('the preview shows what each choice makes, and changes nothing until it is accepted', async ({ app, page }) => {
  const row = await findField(page, SOLDIER);
  const walker = svg('<circle cx="20" cy="15" r="12"/><path d="M5 100V32H35L55 100Z"/>');
  const open = () => app.pickFile({ name: 'walker.svg', bytes: walker }, () => button(row, 'Choose…').click());
  await open();
  const preview = page.getByRole('dialog', { name: 'walker.svg' });
  await expect(preview.getByRole('img', { name: 'Your picture' })).toBeVisible();
  await expect(preview).toContainText('Gaps were bridged');
  await preview.getByRole('radio', { name: 'None' }).click();
  await expect(preview).toContainText('Shape 1 of 2');
  await button(preview, 'Next shape').click();
  await expect(preview).toContainText('Shape 2 of 2');
  await preview.getByRole('switch', { name: 'Invert' }).check();
  await expect(preview.getByRole('alert')).toContainText('Turn Invert off');
  await expect(button(preview, 'Use it')).toBeDisabled();
  await button(preview, 'Cancel').click();
  await expect(button(page, 'Undo')).toBeDisabled();

  await open();
  await preview.getByRole('switch', { name: 'Mirror' }).check();
  await button(preview, 'Use it').click();
  const { outline } = JSON.parse((await app.save()).text).values[SOLDIER];
  const [headX] = outline.reduce((top, point) => (point[1] > top[1] ? point : top));
  expect(headX).toBeCloseTo(0.1, 1);
});

test('a PNG is traced', async ({ app, page }) => {
  const row = await findField(page, SOLDIER);
  const bytes = readFileSync('cad/model/artwork/fixtures/kinds/figure.png');
  await app.pickFile({ name: 'figure.png', bytes }, () => button(row, 'Choose…').click());
  await button(page, 'Use it').click();
  await expect(row).toContainText('figure.png');
});

test('a name in another script is an error until a font is chosen, which the project keeps', async ({ app, page }) => {
  await findField(page, 'houses.york.name');
  await box(page, 'houses.york.name').fill('محمد');
  const error = page.getByText('has nothing that can be marked').first();
  await expect(error).toBeVisible();
  const row = await findField(page, 'lettering.font');
  const font = '@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff2';
  const bytes = readFileSync(createRequire(import.meta.url).resolve(font));
  await app.pickFile({ name: 'arabic.woff2', bytes }, () => button(row, 'Choose…').click());
  await expect(row).toContainText('arabic.woff2');
  await expect(error).toBeHidden();
  expect(JSON.parse((await app.save()).text).values['lettering.font'].packed.length).toBeGreaterThan(bytes.length);
});

test('a logo goes on a long side of every brick', async ({ page }) => {
  const project = { format: 'siegeworks-project', version: 1, kit: 'bricks', values: { 'brick.count': 3 } };
  await drop(page, 'three.siege.json', JSON.stringify(project));
  await expect(box(page, 'brick.count')).toHaveValue('3');
  await drop(page, 'logo.svg', TOWER);
  await expect(page.getByRole('img', { name: 'As it is engraved' })).toBeVisible();
  await button(page, 'Use it').click();
  await expect(page.getByRole('option', { name: 'Brick side with the logo' })).toBeVisible();
});
