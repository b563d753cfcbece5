import { withChanges } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { writeProject } from '../cad/project/write.ts';
import { expect, test } from './support/app.ts';
import {
  box,
  button,
  chooseFromMenu,
  chooseKit,
  clippedElements,
  findField,
  setValue,
  showView,
} from './support/workbench.ts';

const THICKNESS = 'materials.mdf-quarter.thickness';

const fileOf = (name: string, changes = {}) => ({ name, bytes: writeProject(withChanges(newProject(), changes)) });

for (const way of ['Esc', 'undo']) {
  test(`typing that is taken back by ${way} leaves the remembered reading and machine`, async ({ app, page }) => {
    await setValue(app, THICKNESS, '5.83');
    await app.save();
    await app.open(fileOf('theirs.siege.json', { [THICKNESS]: 6.1, 'machine.profile': 'epilog' }));
    await box(page, THICKNESS).fill('5.5');
    await expect(page.getByText('Unsaved')).toBeVisible();
    if (way === 'Esc') await page.keyboard.press('Escape');
    else await app.command('undo');
    await expect(box(page, THICKNESS)).toHaveValue('6.1 mm');
    await setValue(app, 'board.columns', '3');
    await app.save();

    await app.command('new');
    await findField(page, THICKNESS);
    await expect(box(page, THICKNESS)).toHaveValue('5.83 mm');
    await expect((await findField(page, 'machine.profile')).getByRole('combobox')).toHaveValue('generic');
  });
}

test('refused text goes with its field', async ({ app, page }) => {
  await chooseKit(app, 'Bricks');
  const size = page.locator('[data-param="brick.size"] select');
  const findings = page.getByRole('region', { name: 'Findings' });
  await size.selectOption('custom');
  await box(page, 'brick.length').fill('5');
  await box(page, 'brick.length').press('Enter');
  await expect(findings).toContainText('Export is blocked');
  await size.selectOption('classic');
  await expect(findings).toContainText('Ready to cut');
});

test('undo does nothing behind a dialog, and a fix leaves the focus in the findings', async ({ app, page }) => {
  await setValue(app, 'board.plateSize', '600');
  await button(page, 'Keyboard shortcuts').click();
  await app.command('undo');
  await page.keyboard.press('Escape');
  await expect(box(page, 'board.plateSize')).toHaveValue('600 mm');

  const findings = page.getByRole('region', { name: 'Findings' });
  await findings.getByRole('listitem').filter({ hasText: 'Plate' }).getByRole('button').first().press('Enter');
  await expect(findings).toContainText('Ready to cut');
  await expect(findings).toBeFocused();
});

test('a long name stays inside its panels', async ({ app, page }) => {
  await showView(page, 'Parts');
  await setValue(app, 'houses.york.name', 'W'.repeat(24));
  await page.getByRole('searchbox').clear();
  // The name's own box scrolls, as any text box does.
  await page.getByRole('button', { name: /^Main settings/ }).click();
  await page.locator('[data-part="commander-york"]').click();
  const panel = (await page.getByRole('region', { name: 'Selected part' }).boundingBox())!;
  const close = (await button(page, 'Clear the selection').boundingBox())!;
  expect(close.x + close.width).toBeLessThanOrEqual(panel.x + panel.width);
  expect(await clippedElements(page)).toEqual([]);
});

test('a dropped project keeps its name', async ({ app, page }) => {
  await app.settled();
  const text = new TextDecoder().decode(fileOf('', { 'board.columns': 3 }).bytes);
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'dropped.siege.json'));
    return transfer;
  }, text);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('banner')).toContainText('dropped.siege.json');
  expect((await app.save()).name).toBe('dropped.siege.json');
});

test('no dialog loses work unasked', async ({ app, page }) => {
  await showView(page, 'Notes');
  await page.getByRole('radio', { name: 'Rules' }).click();
  await button(page, 'Edit the rules').click();
  const rules = page.getByRole('textbox', { name: 'Rules' });
  await rules.fill('The youngest starts.');
  await page.mouse.click(2, 2);
  // Each Esc asks, or takes the question away. Chromium would close the dialog itself on the third.
  for (let press = 0; press < 5; press++) await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await expect(rules).toHaveValue('The youngest starts.');
  expect((await app.save()).text).toContain('The youngest starts.');

  await button(page, 'Fit test').click();
  await button(page, 'I have cut it').click();
  await page.getByRole('radiogroup', { name: 'Row A' }).getByText('4').click();
  await app.command('new', { startScreen: true });
  await button(page, 'Keep editing').click();
  await button(page, 'Close').click();
  await button(page, 'Discard').click();

  await (await findField(page, 'machine.profile')).getByRole('combobox').selectOption('grbl');
  await app.command('export');
  await page.getByText('Re-cut some parts').click();
  const part = page.getByRole('list', { name: 'Parts to cut again' }).getByRole('checkbox').first();
  await part.check();
  await button(page.getByRole('dialog'), 'Test card').click();
  await page.getByRole('dialog', { name: 'Test card' }).waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Test card' })).toBeHidden();
  await expect(part).toBeChecked();
});

test.describe('in a browser', () => {
  test.beforeEach(({ app }) => test.skip(app.host === 'electron', 'Electron keeps files, not copies.'));

  test('no save, and no damaged file, replaces another project under Recent', async ({ app, page }) => {
    await setValue(app, 'board.columns', '3');
    const first = await app.save();
    await app.command('new');
    await expect(box(page, 'board.columns')).toHaveValue('2');
    await setValue(app, 'board.columns', '4');
    expect((await app.save()).name).toBe('war-of-the-roses-2.siege.json');
    expect((await app.saveAs('For Zoë')).name).toBe('For Zoë.siege.json');

    await app.command('save-as');
    await expect(page.getByRole('textbox', { name: 'Name of the project' })).toBeFocused();
    await page.keyboard.type(`${first.name}\n`);
    await button(page, 'Choose another name').click();
    await button(page, 'Cancel').click();
    await app.open({ name: first.name, bytes: '{ damaged' });
    await chooseFromMenu(page, 'File', first.name);
    await expect(box(page, 'board.columns')).toHaveValue('3');
    await app.pickFile(fileOf(first.name, { 'board.columns': 1 }), () => app.command('open'));
    await expect(box(page, 'board.columns')).toHaveValue('1');
    expect((await app.save()).name).toBe(first.name);
    await chooseFromMenu(page, 'File', first.name);
    await expect(box(page, 'board.columns')).toHaveValue('3');
  });

  test('the work of every dead tab is offered, and outlasts a failure to open it', async ({ app, page }) => {
    const ofOwnKit = JSON.stringify({ format: 'siegeworks-project', version: 2, kit: 'coasters', values: {} });
    const works = [Buffer.from(ofOwnKit), Buffer.from(fileOf('', { 'board.columns': 3 }).bytes)];
    await page.evaluate(
      (texts) => texts.forEach((text, tab) => localStorage.setItem(`siegeworks.recovery.${tab}`, `${text}\ntab${tab}`)),
      works.map((work) => work.toString('base64')),
    );
    await page.reload();
    const offerOf = (tab: number) => page.getByRole('dialog').filter({ hasText: `tab${tab}` });
    await button(offerOf(0), 'Restore').click();
    await button(page, 'Cancel').click();
    await button(offerOf(0), 'Ask next time').click();
    await button(offerOf(1), 'Restore').click();
    await expect(box(page, 'board.columns')).toHaveValue('3');
    await app.save();
    await page.reload();
    await expect(offerOf(0)).toBeVisible();
  });

  test('a file opens after the answer Save, though it has the name of the one on screen', async ({ app, page }) => {
    await app.open(fileOf('kit.siege.json'));
    await setValue(app, 'board.columns', '3');
    await app.pickFile(fileOf('kit.siege.json', { 'board.columns': 4 }), () => app.command('open'));
    await app.save(() => button(page.getByRole('dialog'), 'Save').click());
    await expect(box(page, 'board.columns')).toHaveValue('4');
  });
});
