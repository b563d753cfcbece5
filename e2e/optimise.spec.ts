import type { Locator, Page } from '@playwright/test';
import { expect, test, type App, type Exported } from './support/app.ts';

const IMPROVED = /^(Saves|Leaves)/;

function sheetsOf({ files, text }: Exported): string[] {
  return [...files.keys()].filter((path) => /^sheets\/.*\.svg$/.test(path)).map(text);
}

function totalOf({ text }: Exported): number {
  return JSON.parse(text('manifest.json')).cost.total;
}

async function showPanel(page: Page, app: App): Promise<Locator> {
  await app.settled();
  await page.getByRole('tab', { name: 'Sheets', exact: true }).click();
  return page.getByRole('region', { name: 'Optimise the layout' });
}

/**
 * Runs in the page. With one searcher and one seed, every run finds the same layouts in the same order. They are held
 * back, and the function that is returned lets the next one through.
 */
function scriptTheSearch(): () => void {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  Object.assign(crypto, { getRandomValues: (seeds: Int32Array) => seeds.fill(1) });
  const held: (() => void)[] = [];
  window.Worker = class extends Worker {
    constructor(url: URL, options: WorkerOptions) {
      super(url, options);
      if (!url.href.includes('optimise')) return;
      this.addEventListener('message', (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
      });
    }
  };
  return () => held.shift()?.();
}

/** Returns once a saving is shown, with a function that waits for a greater one. */
async function startOptimising(panel: Locator): Promise<() => Promise<void>> {
  const letThrough = await panel.page().evaluateHandle(scriptTheSearch);
  const status = panel.getByRole('status');
  const nextStatus = (): Promise<string> => letThrough.evaluate((next) => next()).then(() => status.innerText());
  await panel.getByRole('combobox').selectOption('600');
  await panel.getByRole('button', { name: 'Optimise' }).click();
  await expect.poll(nextStatus, { intervals: [250] }).toMatch(IMPROVED);
  const first = await status.innerText();
  return () => expect.poll(nextStatus, { intervals: [250] }).not.toBe(first);
}

test('an optimised layout can be stopped, undone in one step, saved and exported again', async ({ page, app }) => {
  const panel = await showPanel(page, app);
  const status = panel.getByRole('status');
  const quick = await app.exportFiles();

  const improveAgain = await startOptimising(panel);
  await improveAgain();
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  await app.command('undo');
  await expect(status).toContainText('Laid out as exported');
  await app.command('redo');
  await expect(status).toHaveText(IMPROVED);

  const optimised = await app.exportFiles();
  expect(sheetsOf(optimised)).not.toEqual(sheetsOf(quick));
  expect(totalOf(optimised)).toBeLessThanOrEqual(totalOf(quick));

  const project = await app.save();
  await app.command('new');
  await expect(await showPanel(page, app)).toContainText('This is the quick layout');
  await app.open(project);
  await expect(status).toContainText('This layout is optimised');
  expect(sheetsOf(await app.exportFiles())).toEqual(sheetsOf(optimised));
});

test('a search outlasts a change of view, and ends at a change of design @quick', async ({ page, app }) => {
  const panel = await showPanel(page, app);
  await startOptimising(panel);
  await page.getByRole('tab', { name: 'Parts', exact: true }).click();
  await page.getByRole('tab', { name: 'Sheets', exact: true }).click();
  await expect(panel.getByRole('button', { name: 'Stop' })).toBeVisible();

  await page.getByRole('searchbox').fill('Gap between parts');
  const gap = page.locator('[data-param="layout.gap"]').getByRole('textbox');
  await gap.fill('2.5');
  await gap.press('Enter');
  await expect(panel.getByRole('button', { name: 'Optimise' })).toBeVisible();
  await expect(panel.getByRole('status')).toHaveText(/^(This layout is optimised|A change has brought back)/);
});

test('a sheet is saved unasked, which is no edit, and the export has that layout', async ({ page, app }) => {
  await page.getByRole('button', { name: /^Preset/ }).click();
  await page.getByRole('menuitemradio', { name: /^Large/ }).click();
  const project = await app.save();
  await app.command('new');
  await app.open(project);
  const status = (await showPanel(page, app)).getByRole('status');
  await expect(status).toContainText('Packed closer, to save a sheet', { timeout: 60_000 });
  await expect(page.getByText('Unsaved')).toBeHidden();
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

  const { sheets } = JSON.parse((await app.exportFiles()).text('manifest.json'));
  expect(sheets.filter(({ material }: { material: string }) => material === 'acrylic-red')).toHaveLength(1);
  await expect(status).toContainText('Laid out as exported');
});
