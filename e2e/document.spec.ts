import { expect, test } from './support/app.ts';
import { box, button, chooseFromMenu, chooseKit, field, findField, setValue, showView } from './support/workbench.ts';

const THICKNESS = 'materials.mdf-quarter.thickness';

test('a project is marked until it is saved, and opens as it was @quick', async ({ app, page }) => {
  await setValue(app, 'board.columns', '3');
  await expect(page.getByText('Unsaved')).toBeVisible();
  const saved = await app.save();
  expect(saved.name).toMatch(/\.siege\.json$/);
  await expect(page.getByText('Unsaved')).toBeHidden();

  await app.command('new');
  await expect(box(page, 'board.columns')).toHaveValue('2');
  await app.open({ name: 'wide.siege.json', bytes: saved.bytes });
  await expect(box(page, 'board.columns')).toHaveValue('3');
  await expect(page.getByRole('banner')).toContainText('wide.siege.json');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect((await app.saveAs('wider')).text).toBe(saved.text);
});

test('a value that is still being typed is saved', async ({ app, page }) => {
  await box(page, 'board.rows').fill('4');
  expect(JSON.parse((await app.save()).text).values['board.rows']).toBe(4);
});

test('unsaved changes are not lost without a question', async ({ app, page }) => {
  await setValue(app, 'board.columns', '3');
  const question = page.getByRole('dialog', { name: /^Save the changes/ });
  await app.command('new');
  await button(question, 'Cancel').click();
  await expect(box(page, 'board.columns')).toHaveValue('3');

  await app.command('new');
  const { text } = await app.save(() => button(question, 'Save').click());
  expect(JSON.parse(text).values['board.columns']).toBe(3);
  await expect(box(page, 'board.columns')).toHaveValue('2');

  await setValue(app, 'board.columns', '4');
  await chooseFromMenu(page, 'Kit', 'Divers Alarums');
  await button(question, 'Don’t save').click();
  await expect(button(page, 'Kit Divers Alarums')).toBeVisible();
});

test('a damaged project is refused, and the work in the window stays', async ({ app, page }) => {
  await setValue(app, 'board.columns', '3');
  await app.open({ name: 'broken.siege.json', bytes: '{"format": "siegeworks",\n "version": 1,, }' });
  await expect(page.getByRole('alert').filter({ hasText: 'broken.siege.json was not opened' })).toContainText(
    /line 2/i,
  );
  await expect(box(page, 'board.columns')).toHaveValue('3');
});

test('the in-page menu opens a recent project', async ({ app, page }) => {
  test.skip(app.host === 'electron', 'Electron has native menus, which electron-main.spec.ts covers.');
  await setValue(app, 'board.columns', '3');
  const { name } = await app.save(() => chooseFromMenu(page, 'File', 'Save'));
  await chooseFromMenu(page, 'File', 'New');
  await button(page, 'Skip').click();
  await expect(box(page, 'board.columns')).toHaveValue('2');
  await chooseFromMenu(page, 'File', name);
  await expect(box(page, 'board.columns')).toHaveValue('3');
});

test('unsaved work is offered after a crash, until it is discarded', async ({ app }) => {
  await setValue(app, 'board.columns', '3');
  await app.recoverable();
  await app.restart();
  await button(app.page, 'Restore').click();
  await expect(box(app.page, 'board.columns')).toHaveValue('3');
  await expect(app.page.getByText('Unsaved', { exact: true })).toBeVisible();

  await app.recoverable();
  await app.restart();
  await button(app.page, 'Discard').click();
  await expect(box(app.page, 'board.columns')).toHaveValue('2');
  await app.restart();
  await app.settled();
  await expect(app.page.getByRole('dialog')).toBeHidden();
});

test('measurements are remembered for the next project, and not taken from one that is opened', async ({
  app,
  page,
}) => {
  const untouched = await app.save();
  await setValue(app, THICKNESS, '5.83');
  await setValue(app, 'board.columns', '3');
  await app.save();
  await app.open({ name: 'theirs.siege.json', bytes: untouched.bytes });
  await expect(box(page, THICKNESS)).toHaveValue('6.35 mm');
  await setValue(app, 'materials.mdf-eighth.thickness', '2.9');
  await app.save();

  await chooseKit(app, 'Divers Alarums');
  await app.restart();
  await expect(box(app.page, THICKNESS)).toHaveValue('5.83 mm');
  await expect(box(app.page, 'materials.mdf-eighth.thickness')).toHaveValue('2.9 mm');
  await expect(box(app.page, 'board.columns')).toHaveValue('2');
});

test('each machine keeps its own edits', async ({ app, page }) => {
  await findField(page, 'machine.');
  const machine = field(page, 'machine.profile').getByRole('combobox');
  const bed = box(page, 'machine.bedWidth');
  await bed.fill('700');
  await bed.press('Enter');
  await machine.selectOption('glowforge');
  await expect(bed).toHaveValue('495 mm');
  await machine.selectOption('generic');
  await expect(bed).toHaveValue('700 mm');
  await app.command('undo');
  await expect(machine).toHaveValue('glowforge');
  await expect(bed).toHaveValue('495 mm');
});

for (const [how, crash] of [
  ['throws', () => void setTimeout(() => JSON.parse('crash'))],
  ['dies without a word', () => void setTimeout(() => self.close())],
] as const) {
  test(`a worker that ${how} is replaced, and the edits are kept`, async ({ app, page, faults }) => {
    await showView(page, 'Parts');
    await setValue(app, THICKNESS, '5.83');
    const worker = page.workers().find((candidate) => candidate.url().includes('engine'))!;
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(crash)]);

    await setValue(app, 'board.plateSize', '240');
    await expect(page.getByRole('tabpanel')).toContainText('5.83 mm thick');
    await expect(page.getByRole('tabpanel')).toContainText('240 mm');
    await expect(page.getByRole('region', { name: 'Findings' })).toContainText('Ready to cut');
    faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes('crash')));
  });
}
