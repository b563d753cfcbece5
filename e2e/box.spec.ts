import { readManifest, readPieces } from '../exports/testing/read-back.ts';
import { expect, test, type App } from './support/app.ts';
import { axeViolations, box, button, chooseKit, field, findField, setValue, showView } from './support/workbench.ts';

const SUN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>';

async function chooseLid(app: App, style: string): Promise<void> {
  await (await findField(app.page, 'box.style')).getByRole('combobox').selectOption(style);
  await app.settled();
}

async function exported(app: App, formats: readonly string[]) {
  await button(app.page, 'Export').click();
  const dialog = app.page.getByRole('dialog', { name: 'Export' });
  for (const format of ['DXF', 'STL', 'PDF', 'LightBurn'].filter((one) => !formats.includes(one))) {
    await dialog.getByRole('checkbox', { name: new RegExp(`^${format}`) }).uncheck();
  }
  const { files } = await app.exportFiles(() => button(dialog, 'Export files').click());
  return [...files].map(([path, bytes]) => ({ path, bytes }));
}

test('a kit gets a box with a picture and no title, and a leaflet of its rules', async ({ app, page }) => {
  await chooseKit(app, 'Bricks');
  await setValue(app, 'brick.count', '6');
  await chooseLid(app, 'lift-off');
  await setValue(app, 'box.title', '');
  await expect(box(page, 'box.title')).toHaveValue('');
  const row = await findField(page, 'box.picture');
  await app.pickFile({ name: 'sun.svg', bytes: SUN }, () => button(row, 'Choose…').click());
  await button(page, 'Use it').click();
  await expect(button(row, 'Reset')).toBeVisible();
  await app.settled();

  const files = await exported(app, ['PDF']);
  expect(readPieces(files).find(({ part }) => part === 'box-lid-top')?.engrave).toHaveLength(1);
  expect(files.map(({ path }) => path)).toContain('rules-leaflet.pdf');
});

test('a box that is too large for the bed is refused, until one click keeps the tower out', async ({ app, page }) => {
  await chooseKit(app, 'Divers Alarums');
  await setValue(app, 'machine.bedWidth', '400');
  await setValue(app, 'machine.bedHeight', '400');
  await chooseLid(app, 'sliding');
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(button(dialog, 'Export files')).toBeDisabled();
  await button(dialog, 'Keep “Lighthouse tower” out of the box').click();
  await expect(button(dialog, 'Export files')).toBeEnabled();
});

test('the game box follows the list of contents, and names a line that it cannot read', async ({ app, page }) => {
  await chooseKit(app, 'Game box');
  await (await findField(page, 'contents.others')).scrollIntoViewIfNeeded();
  const contents = box(page, 'contents.others');
  await contents.fill('12 meeples: 16 x 16 x 10\nsome cubes');
  await contents.blur();
  await expect(field(page, 'contents.others')).toHaveAttribute('data-concern', 'error');
  await expect(page.getByText(/^Line 2 of the contents/).first()).toBeVisible();
  await contents.fill('12 meeples: 16 x 16 x 10');
  await contents.blur();
  await showView(page, 'Notes');
  await expect(page.getByRole('tabpanel', { name: 'Notes' })).toContainText('Meeples × 12');
  const parts = readManifest(await exported(app, [])).sheets.flatMap((sheet) => sheet.parts.map(({ part }) => part));
  expect(parts.filter((part) => /tray.*floor/.test(part))).toHaveLength(2);
});

test.describe('in 3D', () => {
  test.use({ webgl: true });

  test('the box is shown packed, open and then shut', async ({ app, page }) => {
    await chooseKit(app, 'Game box');
    await showView(page, 'Assembly');
    await page.getByRole('radio', { name: 'Packed' }).click();
    const picture = page.getByRole('application', { name: /^The game in its box: \d+ pieces/ });
    await page.locator('.assembly[aria-busy="false"] canvas:visible').waitFor();
    const explode = page.getByRole('slider', { name: 'Explode' });
    await expect(explode).toHaveValue('100');
    // The pawns are the only yellow thing, and the lid hides them.
    const yellow = async (): Promise<number> =>
      page.evaluate(
        async (png) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(0, 0, image.width, image.height);
          return data.filter((red, at) => at % 4 === 0 && red > 170 && data[at + 1]! > 130 && data[at + 2]! < 75)
            .length;
        },
        (await picture.screenshot({ scale: 'css' })).toString('base64'),
      );
    await expect.poll(yellow).toBeGreaterThan(200);
    await explode.press('Home');
    await expect.poll(yellow).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });
});
