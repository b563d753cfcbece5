// A preset or a laser is worked out in the worker, while the user carries on.
import type { Page } from '@playwright/test';
import { writeProject } from '../cad/project/write.ts';
import { projectWith } from '../cad/testing/evaluate-with.ts';
import { expect, test } from './support/app.ts';
import { box, button, chooseFromMenu, findField, setValue } from './support/workbench.ts';

const THICKNESS = 'materials.mdf-quarter.thickness';
const THEIRS = { 'machine.profile': 'grbl', 'machine.power': 20 };
const THEIR_LASER = { label: 'Diode laser, 10 W (GRBL) (this project’s)' };

/** Keeps the window's requests for plans from the worker, until the function that it gives is called. */
async function holdPlans(page: Page): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle(() => {
    const send = Reflect.get(Worker.prototype, 'postMessage');
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      const post = () => send.apply(this, args);
      if (args[0].path?.[0]?.startsWith('plan')) held.push(post);
      else post();
    };
    return () => {
      Worker.prototype.postMessage = send;
      for (const post of held) post();
    };
  });
  return () => release.evaluate((run) => run());
}

async function type(page: Page, key: string, text: string): Promise<void> {
  await findField(page, key);
  await box(page, key).fill(text);
  await box(page, key).press('Enter');
}

test('what was planned for a laser never reaches a project that has left it, early or late', async ({ app, page }) => {
  await app.open({ name: 'theirs.siege.json', bytes: writeProject(projectWith(THEIRS)) });
  const before = JSON.parse((await app.save()).text).values;
  const machine = (await findField(page, 'machine.profile')).getByRole('combobox');
  await machine.selectOption('k40');
  await expect(page.getByText('So that it can be made')).toBeVisible();
  await machine.selectOption(THEIR_LASER);
  expect(JSON.parse((await app.save()).text).values).toEqual(before);

  const release = await holdPlans(page);
  await machine.selectOption('k40');
  await machine.selectOption(THEIR_LASER);
  await type(page, THICKNESS, '5.5');
  await release();
  expect(JSON.parse((await app.save()).text).values).toEqual({ ...before, [THICKNESS]: 5.5 });
  await app.command('undo');
  expect(JSON.parse((await app.save()).text).values).toEqual(before);
});

test('what is typed while a preset is worked out stays', async ({ app, page }) => {
  const release = await holdPlans(page);
  await chooseFromMenu(page, 'Preset', 'Travel size');
  await type(page, 'board.plateSize', '127');
  await release();
  const late = await app.save();

  await app.open({ name: 'again.siege.json', bytes: writeProject(projectWith({})) });
  await chooseFromMenu(page, 'Preset', 'Travel size');
  await app.settled();
  await setValue(app, 'board.plateSize', '127');
  expect(JSON.parse(late.text).values).toEqual(JSON.parse((await app.save()).text).values);
});

test('Undo, Save and Export wait for the preset that was chosen before them', async ({ app, page }) => {
  await setValue(app, THICKNESS, '6.1');
  const before = await app.save();
  let release = await holdPlans(page);
  await chooseFromMenu(page, 'Preset', 'At home');
  await button(page, 'Undo').click();
  await release();
  expect((await app.save()).text).toBe(before.text);

  release = await holdPlans(page);
  await chooseFromMenu(page, 'Preset', 'At home');
  const saved = await app.save(() => page.keyboard.press('ControlOrMeta+s').then(release));
  expect(saved.text).toBe((await app.save()).text);

  release = await holdPlans(page);
  await chooseFromMenu(page, 'Preset', 'Original');
  await button(page, 'Export').click();
  const early = await app.exportFiles(() => button(page, 'Export files').click().then(release));
  await button(page, 'Done').click();
  expect(early.text('manifest.json')).toBe((await app.exportFiles()).text('manifest.json'));
});
