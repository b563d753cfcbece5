import { expect, test } from './support/app.ts';
import { box, button, chooseFromMenu, chooseKit, field, findField, setValue, showView } from './support/workbench.ts';

const THICKNESS = 'materials.mdf-quarter.thickness';

test('the form opens on the thickness of each material in use, with advanced values folded', async ({ page }) => {
  const rows = page.locator('.form [data-param]');
  await expect(rows.first()).toHaveAttribute('data-param', THICKNESS);
  await expect(page.locator('[data-param$=".thickness"]')).toHaveCount(4);
  await expect(rows.nth(4)).toHaveAttribute('data-param', 'board.plateSize');
  await button(page.locator('.form'), 'Board').click();
  await expect(field(page, 'board.jointWidth')).toBeHidden();
  await page.getByRole('button', { name: /^Advanced/ }).click();
  await expect(field(page, 'board.jointWidth')).toBeVisible();

  await button(field(page, 'board.plateSize'), 'Explain').click();
  await expect(field(page, 'board.plateSize')).toContainText('From 25 mm to 1000 mm. The default, 254 mm, is given by');
});

test('the cost follows the typing, before Enter is pressed', async ({ page }) => {
  const summary = page.getByRole('region', { name: 'Summary' });
  const before = await summary.innerText();
  await box(page, 'board.columns').fill('4');
  await expect(summary).not.toHaveText(before, { useInnerText: true });
  await expect(box(page, 'board.columns')).toBeFocused();
});

test('a bad value gets a message at its field, leaves the design as it was and blocks export', async ({
  app,
  page,
}) => {
  await showView(page, 'Parts');
  const view = page.getByRole('tabpanel');
  await setValue(app, THICKNESS, 'thick');
  await expect(field(page, THICKNESS).getByRole('alert')).toContainText('thick');
  await expect(view).toContainText('6.35 mm thick');

  // "5" is applied on the way to "58", and must not be left behind when that is refused.
  await box(page, THICKNESS).fill('5');
  await expect(view).toContainText(', 5 mm thick');
  await box(page, THICKNESS).press('8');
  await expect(field(page, THICKNESS).getByRole('alert')).toContainText('58 mm is too large');
  await expect(view).toContainText('6.35 mm thick');
  await expect(box(page, THICKNESS)).toHaveValue('58');
  await expect(button(page, 'Undo')).toBeDisabled();

  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Thickness of 1/4 in MDF');
  await expect(button(dialog, 'Export files')).toBeDisabled();
  await button(dialog, 'Correct it').click();
  await expect(box(page, THICKNESS)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(box(page, THICKNESS)).toHaveValue('6.35 mm');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Ready to cut');
});

test('a finding leads to its field, and its fix cures it @quick', async ({ app, page }) => {
  await setValue(app, 'board.plateSize', '600');
  await page.getByRole('searchbox').fill('dice');
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('Export is blocked');
  const finding = findings.getByRole('listitem').filter({ hasText: 'Plate' }).first();
  await finding.getByRole('button', { name: /^Go to/ }).click();
  await expect(box(page, 'board.plateSize')).toBeFocused();
  await finding.getByRole('button').first().click();
  await expect(findings).toContainText('Ready to cut');
});

test('switching between mm and inches changes no value', async ({ app, page }) => {
  await setValue(app, THICKNESS, '5.8312');
  const before = (await app.save()).text;
  await page.getByRole('radio', { name: 'in', exact: true }).click();
  await expect(box(page, THICKNESS)).toHaveValue('0.2296 in');
  await box(page, THICKNESS).fill('0.3');
  await box(page, THICKNESS).fill('0.2296 in');
  await page.getByRole('radio', { name: 'mm' }).click();
  for (let turn = 0; turn < 100; turn++) {
    await page.keyboard.press('ArrowRight');
    await page.getByRole('radio', { name: turn % 2 === 0 ? 'in' : 'mm', exact: true, checked: true }).waitFor();
  }
  await expect(box(page, THICKNESS)).toHaveValue('5.831 mm');
  expect((await app.save()).text).toBe(before);

  await page.getByRole('radio', { name: 'in', exact: true }).click();
  await setValue(app, THICKNESS, '7/32');
  expect(JSON.parse((await app.save()).text).values[THICKNESS]).toBe(5.55625);
});

test('an automatic value follows the pitch until it is set, and again after a reset', async ({ app, page }) => {
  const key = 'pieces.soldier.height';
  const height = async (): Promise<number> => {
    await findField(page, key);
    return Number.parseFloat(await box(page, key).inputValue());
  };
  const first = await height();
  await setValue(app, 'board.squaresPerPlate', '4');
  expect(await height()).toBeCloseTo(first * 1.25, 0);
  await setValue(app, key, '40');
  await setValue(app, 'board.squaresPerPlate', '5');
  expect(await height()).toBe(40);
  await button(field(page, key), 'Reset to automatic').click();
  await expect(box(page, key)).toHaveValue(`${first} mm`);
});

test('a drag, a typed value and a preset are each one undo step @quick', async ({ app, page }) => {
  const size = box(page, 'board.plateSize');
  const slider = (await field(page, 'board.plateSize').getByRole('slider').boundingBox())!;
  await page.mouse.move(slider.x + slider.width * 0.24, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width * 0.19, slider.y + slider.height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(size).not.toHaveValue('254 mm');
  const dragged = await size.inputValue();

  await size.fill('230');
  await expect(button(field(page, 'board.plateSize'), 'Reset')).toBeVisible();
  await expect(field(page, 'board.plateSize').getByRole('slider')).toHaveValue('230');
  await size.fill('240');
  await size.press('Enter');
  await page.getByRole('button', { name: /^Preset/ }).click();
  await page.getByRole('menuitemradio', { name: /^Travel/ }).click();
  await expect(page.getByRole('button', { name: /^Preset Travel/ })).toBeVisible();

  for (const value of ['240 mm', dragged, '254 mm']) {
    await app.command('undo');
    await expect(size).toHaveValue(value);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(page.getByText('Unsaved')).toBeHidden();
  await app.command('redo');
  await expect(size).toHaveValue(dragged);
  await chooseFromMenu(page, 'Preset', 'Original');
  await expect(size).toHaveValue('254 mm');
});

test('stock, offcuts, colours and text have editors of their own', async ({ app, page }) => {
  const offcuts = await findField(page, 'materials.acrylic-red.offcuts');
  await button(offcuts, 'Add an offcut').click();
  await offcuts.getByLabel('The width of offcut 1').fill('2 kg');
  await page.keyboard.press('Enter');
  await expect(offcuts.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Export is blocked');
  await offcuts.getByLabel('The width of offcut 1').fill('11"');
  await (await findField(page, 'materials.mdf-eighth.stock')).getByLabel('The price of size 1').fill('$4,50');
  await setValue(app, 'machine.scoreColour', '0a0');
  await setValue(app, 'houses.york.name', 'Łódź <b>');

  const { values } = JSON.parse((await app.save()).text);
  expect(values['materials.acrylic-red.offcuts']).toEqual([{ width: 279.4, height: 200, count: 1 }]);
  expect(values['materials.mdf-eighth.stock'][0].price).toBe(4.5);
  expect(values['houses.york.name']).toBe('Łódź <b>');
  await showView(page, 'Sheets');
  await expect(page.locator('[data-operation="score"]')).toHaveAttribute('stroke', '#00AA00');
});

test('the search finds parameters by name and says when there is none', async ({ app, page }) => {
  await app.command('find');
  await page.keyboard.type('KERF red');
  await expect(page.locator('.form [data-param]')).toHaveCount(2);
  await expect(field(page, 'materials.acrylic-red.kerf')).toBeVisible();
  await expect(field(page, 'materials.acrylic-red.kerfY')).toBeVisible();
  await page.keyboard.type(' trebuchet');
  await expect(page.getByText('No parameter matches')).toBeVisible();
});

test('a box that appears for another kit stays, so that it can be typed in at once', async ({ app, page }) => {
  await app.settled();
  const appeared = await page.locator('.form').evaluateHandle((form) => {
    const boxes = new Set<Element>();
    new MutationObserver(() => {
      for (const input of form.querySelectorAll('[data-param^="brick."] :is(input, select)')) boxes.add(input);
    }).observe(form, { childList: true, subtree: true });
    return boxes;
  });
  await chooseKit(app, 'Bricks');
  const stayed = await appeared.evaluate((boxes) => [...boxes].map((input) => input.isConnected));
  expect(new Set(stayed)).toEqual(new Set([true]));
});

test('a box of the kit before takes no text that would block the new kit’s export', async ({ app, page }) => {
  await app.settled();
  const release = await page.evaluateHandle(() => {
    const postMessage = Reflect.get(Worker.prototype, 'postMessage');
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message) {
      const send = (): void => postMessage.call(this, message);
      if (message.path?.[0] === 'evaluate') held.push(send);
      else send();
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await chooseFromMenu(page, 'Kit', 'Bricks');
  await expect(page.locator('.workbench')).toHaveAttribute('data-busy', 'true');
  await box(page, 'board.columns').focus();
  await page.keyboard.type('x');
  await page.keyboard.press('Enter');
  await release.evaluate((letGo) => letGo());

  await app.settled();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Ready to cut');
  await expect(button(page, 'Kit Bricks')).toBeVisible();
});

test('a number can be typed through a value that removes the selected part', async ({ app, page }) => {
  await showView(page, 'Parts');
  const parts = page.getByRole('listbox', { name: 'Parts' });
  const plates = parts.locator('[data-part^="plate"]');
  await plates.last().click();
  const selection = page.getByRole('region', { name: 'Selected part' });
  await selection.locator('[data-param="board.columns"]').getByRole('textbox').fill('1');
  await expect(plates).toHaveCount(2);
  await expect(selection).toContainText('No longer in the kit');
  await expect(page.getByRole('tabpanel')).toContainText('No longer in the kit');
  await page.keyboard.type('0');
  expect(JSON.parse((await app.save()).text).values['board.columns']).toBe(10);
  await expect(selection).toContainText('Selected part');
});
