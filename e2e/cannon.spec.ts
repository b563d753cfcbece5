import type { Locator, Page } from '@playwright/test';
import { cannonOf } from '../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { rangeOf } from '../cad/ballistics/shot.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { expect, test } from './support/app.ts';
import { axeViolations, button, clippedElements, setValue, showView } from './support/workbench.ts';

const PANELS = ['Aim', 'Shot', 'Spring and safety', 'Calibrate', 'Tune', 'Range card'];

const viewOf = (page: Page) => page.getByRole('region', { name: 'Cannon calculator' });
const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
const stat = (page: Page, label: string): Locator =>
  viewOf(page)
    .locator('.stat', { has: page.getByText(label, { exact: true }) })
    .locator('.stat-value');
const numberOf = async (page: Page, label: string) => Number(/[\d.]+/.exec(await stat(page, label).innerText())?.[0]);
const calculated = (page: Page) =>
  expect(page.locator('.cannon-panel[aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });

async function choose(page: Page, name: string) {
  await viewOf(page).getByRole('radio', { name, exact: true }).click();
  await calculated(page);
}

function setupWith(changes: Record<string, number>) {
  return cannonOf(evaluate(withChanges(newProject(), changes))).setup;
}

/** Shots of a cannon with known losses, one of them mismeasured. */
function measuredShots(separator: string): string {
  const setup = setupWith({ 'cannon.efficiency': 0.75, 'cannon.friction': 0.4 });
  const rows = [3.5, 5, 7].flatMap((draw) =>
    [20, 30, 40].map((elevation) => [draw, elevation, rangeOf(setup, { draw, elevation }).toFixed(1)]),
  );
  return [['Draw (mm)', 'Elevation (°)', 'Range (mm)'], ...rows, [5, 30, 900], [5, 30, 'lost']]
    .map((row) => row.join(separator))
    .join('\n');
}

test.beforeEach(async ({ page, app }) => {
  await app.settled();
  await showView(page, 'Cannon');
  await calculated(page);
});

test('aims at a square, over a soldier who is then put in the way @quick', async ({ page }) => {
  await button(page, 'Clear').click();
  await square(page, 'E9').click();
  await calculated(page);
  await expect(page.getByRole('gridcell', { name: /%/ })).toHaveCount(50);
  await expect(stat(page, 'Turn')).toHaveText('straight');
  const [elevation, chance] = [await numberOf(page, 'Elevation'), await numberOf(page, 'Hit')];
  await expect(square(page, 'E9')).toHaveAccessibleName(`E9, ${chance} %`);

  await choose(page, 'Soldier');
  await square(page, 'E8').click();
  await choose(page, 'Princess');
  await square(page, 'F10').click();
  await calculated(page);
  expect(await numberOf(page, 'Elevation')).toBeGreaterThan(elevation);
  await expect(page.getByRole('region', { name: 'Best shot at E9' })).toContainText('the soldier on E8');
  await expect(square(page, 'E10')).toHaveAccessibleName(/may hit your princess/);

  await choose(page, 'Target');
  await square(page, 'F10').click();
  await expect(page.getByText('That is your own princess.')).toBeVisible();
  await square(page, 'E8').click();
  await calculated(page);
  await button(page, 'Try this shot').click();
  await expect(page.getByRole('heading', { name: 'Hits the soldier on E8' })).toBeVisible();
});

test('keeps the position in the project, undoes Clear, and keeps the target of an empty square', async ({
  page,
  app,
}) => {
  await button(page, 'Clear').click();
  await expect(square(page, 'E8')).not.toHaveAccessibleName(/soldier/);
  await app.command('undo');
  await expect(square(page, 'E8')).toHaveAccessibleName(/soldier/);

  await button(page, 'Clear').click();
  await choose(page, 'Wall');
  await square(page, 'B7').click();
  expect((await app.save()).text).toContain('"aim.pieces": "wall B7"');
  await viewOf(page).getByLabel('Whose cannon').selectOption('york');
  await expect(square(page, 'I4')).toHaveAccessibleName(/wall/);

  await choose(page, 'Target');
  await square(page, 'C9').click();
  await calculated(page);
  await button(page, 'Try this shot').click();
  await expect(page.getByRole('heading', { name: 'Hits the soldier on C9' })).toBeVisible();
});

test('shows no figures while a value is refused, or for a spring that cannot compress', async ({ page, app }) => {
  await choose(page, 'Spring and safety');
  const coils = viewOf(page).getByRole('textbox', { name: 'Coils' });
  await coils.fill('900');
  await expect(viewOf(page)).toContainText('“Coils” was refused');
  await expect(stat(page, 'Rate')).toHaveCount(0);
  await coils.press('Escape');
  await expect(stat(page, 'Rate')).toHaveText('10.35 lb/in');

  await setValue(app, 'spring.pitch', '1');
  for (const panel of ['Aim', 'Tune']) {
    await choose(page, panel);
    await expect(viewOf(page)).toContainText('The spring cannot be compressed');
    await expect(viewOf(page)).not.toContainText('%');
  }
});

test('calibrates one house, keeps the built cannon through an edit, and asks whose shots they are for a new one', async ({
  page,
  app,
}) => {
  await choose(page, 'Calibrate');
  const whose = viewOf(page).getByLabel('Whose cannon');
  await whose.selectOption('york');
  await page.getByLabel('Test shots', { exact: true }).fill(measuredShots(', '));
  await button(page, 'Apply the fit').click();
  await expect(button(page, 'Calibrated')).toBeVisible();
  await whose.selectOption('lancaster');
  await expect(button(page, 'Uncalibrated')).toBeVisible();
  await expect(page.getByLabel('Test shots', { exact: true })).toBeEmpty();

  await whose.selectOption('york');
  await expect(whose.getByRole('option')).toHaveText(['Lancaster', 'York']);
  await setValue(app, 'spring.coils', '10');
  await expect(button(page, 'Calibrated')).toBeVisible();
  await expect(button(page, 'Applied')).toBeVisible();
  await button(viewOf(page), 'I will make new cannons').click();
  await expect(viewOf(page)).toContainText('These shots may not be from this cannon');
  await expect(button(page, 'Apply the fit')).toHaveCount(0);
  await app.command('undo');
  await expect(button(page, 'Calibrated')).toBeVisible();
});

test('aims, slides the cannon and takes a piece off by keyboard', async ({ page }) => {
  await square(page, 'E8').focus();
  for (const key of ['Delete', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(square(page, 'E8')).not.toHaveAccessibleName(/soldier/);
  await expect(page.getByRole('heading', { name: 'Best shot at F7' })).toBeVisible();
  await expect(stat(page, 'Turn')).toHaveText(/right/);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('slider', { name: 'Cannon position' })).toBeFocused();
  await page.keyboard.press('End');
  await expect(stat(page, 'Turn')).toHaveText(/left/);
  await button(page, 'Line up the cannon').press('Enter');
  await expect(stat(page, 'Turn')).toHaveText('straight');
});

test('follows the sliders, keeps trails, solves for a range and refuses a draw past the stop', async ({ page }) => {
  await choose(page, 'Shot');
  await page.getByRole('slider', { name: 'Draw' }).fill('5');
  await page.getByRole('slider', { name: 'Elevation' }).fill('40');
  await expect(stat(page, 'Range')).toHaveText(`${Math.round(rangeOf(setupWith({}), { draw: 5, elevation: 40 }))} mm`);
  await expect(page.locator('.cannon-trail')).toHaveCount(2);

  await page.getByRole('textbox', { name: 'Range to land at' }).fill('12 in');
  await page.keyboard.press('Enter');
  const offered = viewOf(page).getByRole('button', { name: /^Use [\d.]+ mm, \d+°$/ });
  await offered.first().click();
  expect(Math.abs((await numberOf(page, 'Range')) - 305)).toBeLessThan(13);
  const draw = Number.parseFloat(await page.getByRole('textbox', { name: 'Draw', exact: true }).inputValue());
  expect(setupWith({}).geometry.draws).toContain(draw);
  await page.getByRole('textbox', { name: 'Range to land at' }).fill('far');
  await expect(offered).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Range to land at' }).fill('5 m');
  await expect(viewOf(page)).toContainText(/out of reach: the cannon reaches \d+ mm/);
  await page.getByRole('textbox', { name: 'Draw', exact: true }).fill('12');
  await expect(viewOf(page)).toContainText('A draw of 12 mm is past the draw stop');
});

test('forgets the last project’s draw and ticks', async ({ page, app }) => {
  await choose(page, 'Shot');
  const draw = page.getByRole('textbox', { name: 'Draw', exact: true });
  const usual = await draw.inputValue();
  await page.getByRole('slider', { name: 'Draw' }).fill('3');
  await choose(page, 'Tune');
  const stop = viewOf(page).getByRole('checkbox', { name: /draw stop/i });
  await stop.check();
  await app.command('new');
  await showView(page, 'Cannon');
  await expect(stop).not.toBeChecked();
  await choose(page, 'Shot');
  await expect(draw).toHaveValue(usual);
});

test('divides the constant by the coils, and warns of the energy at the stop', async ({ page, app }) => {
  await choose(page, 'Spring and safety');
  await expect(stat(page, 'One coil')).toHaveText('82.8 lb/in');
  await expect(stat(page, 'Rate')).toHaveText('10.35 lb/in');
  await viewOf(page).getByRole('textbox', { name: 'Coils' }).fill('10');
  await expect(stat(page, 'Rate')).toHaveText('8.28 lb/in');
  await setValue(app, 'ball.mass', '8.4');
  await setValue(app, 'cannon.drawStop', '22');
  const safety = page.getByRole('region', { name: 'Safety' });
  await expect(safety).toContainText(/ASTM F963.*eye.*choking/);
  await safety.getByRole('button', { name: /Set the draw stop/ }).click();
  await expect(safety).not.toContainText('ASTM F963');
});

test('calibrates from pasted cells and from a file, and keeps the shots in the project @quick', async ({
  page,
  app,
}) => {
  await choose(page, 'Calibrate');
  await page.getByLabel('Test shots').fill(measuredShots('\t'));
  await expect(stat(page, 'Efficiency')).toHaveText('0.75');
  await expect(viewOf(page)).toContainText(/Line 12: “lost”.*Line 11 is an outlier/);

  await page.getByLabel('Test shots').fill('draw, range\n4, 300');
  await expect(viewOf(page)).toContainText('no column for elevation on line 1');
  const bytes = Buffer.from(measuredShots(';').replaceAll('.', ','), 'latin1');
  await app.pickFile({ name: 'shots.csv', bytes }, () => button(page, 'Open a table…').click());
  await expect(stat(page, 'Friction')).toHaveText('0.4 N');

  await expect(button(page, 'Uncalibrated')).toBeVisible();
  await button(page, 'Apply the fit').click();
  await expect(button(page, 'Calibrated')).toBeVisible();
  const { text } = await app.save();
  expect(text).toMatch(/"cannon.efficiency": 0.7(5|49)/);
  expect(text).toContain('Elevation (°)');
});

test('tunes the cannon, which changes its parts and its card, as one undo step @quick', async ({ page, app }) => {
  await setValue(app, 'plunger.mass', '30');
  await choose(page, 'Range card');
  await expect(
    page
      .getByRole('table', { name: /^Range card/ })
      .getByRole('row')
      .last(),
  ).toContainText('out of reach');

  await choose(page, 'Tune');
  await expect(page.getByRole('row', { name: /Enemy rows in reach/ })).toHaveText(/[0-4] of 5\s*5 of 5/);
  const coils = await page
    .getByRole('row', { name: /^Coils/ })
    .getByRole('cell')
    .last()
    .innerText();
  await button(page, 'Apply the tuning').click();
  await expect(page.getByText('as forgiving as any')).toBeVisible({ timeout: 30_000 });
  await choose(page, 'Spring and safety');
  await expect(stat(page, 'Coils')).toHaveText(coils);
  await choose(page, 'Range card');
  await expect(viewOf(page)).not.toContainText('out of reach');
  await app.command('undo');
  await expect(viewOf(page)).toContainText('out of reach');
});

test('at home, offers notches, takes a rubber band, and tunes without changing it', async ({ page, app }) => {
  await page.getByRole('button', { name: /^Preset/ }).click();
  await page.getByText('At home').click();
  await expect(stat(page, 'Draw')).toHaveText(/^Notch [123]$/);
  await choose(page, 'Shot');
  await expect(
    viewOf(page)
      .getByRole('button', { name: /^Use Notch \d, \d+°$/ })
      .first(),
  ).toBeVisible();

  await choose(page, 'Spring and safety');
  await viewOf(page).locator('[data-param="spring.type"] select').selectOption('band');
  await expect(viewOf(page)).toContainText('still our example');
  const example = await numberOf(page, 'At rest');
  await viewOf(page).getByRole('textbox', { name: 'Light weight', exact: true }).fill('240');
  await expect(viewOf(page)).not.toContainText('still our example');
  expect(await numberOf(page, 'At rest')).toBeGreaterThan(example);

  await setValue(app, 'cannon.drawStop', '6');
  await choose(page, 'Tune');
  await expect(viewOf(page).getByRole('checkbox', { name: /the spring/i })).toBeChecked();
  await expect(page.getByRole('row', { name: /Enemy rows in reach/ })).toHaveText(/[0-4] of 5\s*5 of 5/);
  await choose(page, 'Range card');
  await expect(page.getByRole('row', { name: /Band’s stretch/ })).toBeVisible();
});

test('saves the range card that an export holds', async ({ page, app }) => {
  await choose(page, 'Range card');
  const saved = await app.save(() => button(page, 'Save as CSV').click());
  expect(saved.name).toBe('range-card.csv');
  expect(saved.text).toBe((await app.exportFiles()).text('range-card.csv'));
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every panel is accessible and whole in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    for (const panel of PANELS) {
      await choose(page, panel);
      if (panel === 'Calibrate') {
        await page.getByLabel('Test shots').fill(measuredShots(', '));
        await expect(button(page, 'Apply the fit')).toBeEnabled();
      }
      expect(await axeViolations(page), panel).toEqual([]);
      expect(await clippedElements(page), panel).toEqual([]);
    }
  });
}
