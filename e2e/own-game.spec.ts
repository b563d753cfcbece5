import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.ts';
import { axeViolations, button, chooseKit, showView } from './support/workbench.ts';

const fixture = (name: string) => ({
  name,
  bytes: readFileSync(new URL(`../cad/kits/own-game/fixtures/${name}`, import.meta.url)),
});

test('a game is altered in its grid, pasted into, and replaced by a workbook and its pictures @quick', async ({
  app,
  page,
}) => {
  await chooseKit(app, 'Your own game');
  await showView(page, 'Table');
  const grid = page.getByRole('grid', { name: 'Pieces' });
  const cell = (row: number, column: number) =>
    grid.getByRole('gridcell').filter({ has: page.locator(`[data-row="${row}"][data-column="${column}"]`) });
  const faces = (row: number) => grid.locator(`.table-row-head[data-row="${row}"] svg`);
  await expect(faces(3)).toHaveCount(1);

  await cell(4, 1).click();
  await page.keyboard.type('mepel');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Row 6, Shape: “mepel” is not understood/)).toBeVisible();
  await expect(cell(4, 1)).toHaveClass(/error/);
  await expect(faces(3)).toHaveCount(1);
  await app.command('undo');
  await expect(cell(4, 1)).toHaveText('meeple');

  await cell(8, 0).click();
  await cell(8, 0).evaluate((target) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Gem\tsquare\t15\r\nStar\thex\t30\r\n');
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(cell(9, 2)).toHaveText('30');
  const drop = (target: ReturnType<typeof cell>, ...names: string[]) =>
    target.evaluate(
      (element, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of files) dataTransfer.items.add(new File([text!], name!));
        element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      names.map((name) => [name, fixture(name).bytes.toString()]),
    );
  await drop(cell(8, 0), 'crown.svg');
  await expect(cell(8, 5)).toHaveText('crown.svg');
  await expect(faces(8).locator('.part-engraving')).toHaveCount(1);
  expect(await axeViolations(page)).toEqual([]);

  await app.pickFile(fixture('isles.xlsx'), () => button(page, 'Open a CSV or .xlsx file…').click());
  await expect(cell(0, 0)).toHaveText('Forest');
  await expect(button(page, 'tree.svg')).toBeVisible();
  await expect(button(page, 'crown.svg')).toHaveCount(0);
  await drop(cell(0, 0), 'tree.svg', 'brick.svg', 'wave.svg');
  await expect(faces(2).locator('.part-engraving')).toHaveCount(2);
  await expect(page.getByText(/is missing/)).toHaveCount(0);
});
