import { expect, test, type App } from './support/app.ts';
import { axeViolations, button, chooseKit, clippedElements, showView } from './support/workbench.ts';

const textOf = (files, ending: string): string =>
  new TextDecoder().decode([...files].find(([path]) => path.endsWith(ending))[1]);

async function exportDialogOnDiode(app: App) {
  await chooseKit(app, 'Bricks');
  await button(app.page, 'Export').click();
  const dialog = app.page.getByRole('dialog', { name: 'Export' });
  await expect(dialog.getByRole('checkbox', { name: /^G-code/ })).toHaveCount(0);
  await dialog.getByRole('combobox', { name: 'Machine' }).selectOption('grbl');
  await expect(dialog.getByRole('checkbox', { name: /^G-code/ })).toBeChecked();
  return dialog;
}

test('a diode’s settings are untested until the best square of its card is entered, and then reach the G-code @quick', async ({
  app,
  page,
}) => {
  const exporting = await exportDialogOnDiode(app);
  await expect(exporting).toContainText('are untested');
  await button(exporting, 'Test card').click();
  const dialog = page.getByRole('dialog', { name: 'Test card' });
  const material = await dialog.getByRole('combobox', { name: 'Material' }).inputValue();
  const card = await app.exportFiles(() => button(dialog, 'Export the card').click());
  expect(textOf(card.files, `${material}.gcode`)).toContain('untested');

  await expect(button(dialog, 'Use these settings')).toBeDisabled();
  await dialog.getByRole('radiogroup', { name: 'Best cut' }).getByRole('radio').first().check();
  const [, power, feed] = /is (\d+) % at (\d+) mm\/min/.exec(await dialog.getByText(/^[A-Z]\d+ is/).innerText())!;
  expect([...(await axeViolations(page)), ...(await clippedElements(page))]).toEqual([]);
  await button(dialog, 'Use these settings').click();
  await app.settled();

  await expect(exporting).toBeVisible();
  for (const format of ['SVG', 'DXF', 'STL', 'PDF', 'LightBurn'])
    await exporting.getByRole('checkbox', { name: new RegExp(`^${format}`) }).uncheck();
  const { files } = await app.exportFiles(() => button(page, 'Export files').click());
  const { sheets } = JSON.parse(textOf(files, 'manifest.json'));
  const program = textOf(files, sheets.find((sheet) => sheet.material === material).files.gcode);
  expect(program).toContain(`S${10 * Number(power)} F${feed}\n`);
  expect(program).not.toContain('untested');
});

test('the Sheets view plays a job: marks first, and outlines last', async ({ app, page }) => {
  await app.settled();
  await showView(page, 'Sheets');
  const player = page.getByRole('group', { name: 'Play the job' });
  const slider = player.getByRole('slider', { name: 'Time' });
  const burnt = (operation: string) => page.locator(`[data-burnt="${operation}"]:not([d=""])`);

  await slider.fill('5');
  await expect(player).toContainText(/Engraving · 0:0\d of/);
  await expect(burnt('cutOuter')).toHaveCount(0);
  await slider.fill('985');
  await expect(player).toContainText('Cutting outlines');
  await expect(burnt('cutInner').first()).toBeAttached();

  await button(player, 'Play').click();
  await expect(slider).toHaveValue('1000');
  await expect(player).toContainText(/([\d:]+) of \1/);
  await button(player, 'Show the whole sheet').click();
  await expect(page.locator('.sheets-burnt')).toHaveCount(0);
});
