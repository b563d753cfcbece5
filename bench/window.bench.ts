import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { findBrowser } from '../e2e/support/browser.ts';
import { launchChromium, skipStartScreen } from '../e2e/support/chromium-driver.ts';
import { VIEWPORT } from '../e2e/support/driver.ts';
import { serveApp } from '../platform/server.ts';
import { DIST } from '../scripts/folders.ts';
import { buildIfStale } from '../scripts/targets.ts';
import { medianTime, type Measurement } from './measure.ts';

const SLIDER = '[data-param="board.plateSize"] .slider';
const BOX = '[data-param="board.plateSize"] input[type="text"]';
const DRAG_STEPS = 40;
const FRAME_MS = 16;
const DRAWING_MS = 1500;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds by the clock, and of the thread's own CPU time. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

function settled(page: Page): Promise<void> {
  return page.locator('.workbench[data-busy="false"]').waitFor({ timeout: 120_000 });
}

/** There and back over sizes that can all be made, so that every step is a whole evaluation. */
async function dragSlider(page: Page): Promise<void> {
  const track = await page.locator(SLIDER).boundingBox();
  if (!track) throw new Error('The plate size has no slider.');
  const moveTo = (share: number): Promise<void> =>
    page.mouse.move(track.x + track.width * share, track.y + track.height / 2);
  await moveTo(0.25);
  await page.mouse.down();
  for (let step = 1; step <= DRAG_STEPS; step++) {
    await moveTo(0.25 - 0.07 * Math.sin((step / DRAG_STEPS) * Math.PI));
    await page.waitForTimeout(FRAME_MS);
  }
}

/** Waits until the view has been drawn too, which without a graphics card comes only after the drag. */
async function letGo(page: Page): Promise<void> {
  await page.mouse.up();
  await settled(page);
  await page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached', timeout: 120_000 });
  await page.waitForTimeout(DRAWING_MS);
}

/** The redraw after the drag counts too, as it holds the longest tasks of a large design. */
async function longestTask(browser: Browser, page: Page): Promise<{ clock: number; cpu: number }> {
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await dragSlider(page);
  await letGo(page);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const uiThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name.endsWith('RunTask') && uiThreads.has(threadOf(event)));
  if (tasks.length < DRAG_STEPS) throw new Error('The trace holds no tasks of the UI thread.');
  const longest = (key: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { clock: longest('dur'), cpu: longest('tdur') };
}

async function makeHugeBoard(page: Page): Promise<void> {
  for (const key of ['board.columns', 'board.rows']) {
    const box = page.locator(`[data-param="${key}"] input[type="text"]`);
    await box.fill('20');
    await box.press('Enter');
  }
  await settled(page);
}

async function measureViews(browser: Browser, page: Page, board: string): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const tab of await page.getByRole('tablist', { name: 'Views' }).getByRole('tab').all()) {
    await tab.click();
    // The first drag also loads the view and compiles its shaders.
    await dragSlider(page);
    await letGo(page);
    const { clock, cpu } = await longestTask(browser, page);
    const name = `Longest UI task in a slider drag, ${board}, ${await tab.innerText()} view`;
    measurements.push(
      { name, value: clock, unit: 'ms', target: { atMost: 50 } },
      { name: `${name}, in CPU time`, value: cpu, unit: 'ms', target: { atMost: 50 } },
    );
  }
  return measurements;
}

export default async function windowBench(): Promise<Measurement[]> {
  const found = findBrowser();
  if (found?.kind !== 'chromium')
    throw new Error('This benchmark needs Chrome or Chromium. Name one in SIEGEWORKS_CHROMIUM.');
  await buildIfStale(['renderer']);
  const server = await serveApp(join(DIST, 'renderer'), { port: 0 });
  const browser = await launchChromium(found.path);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await skipStartScreen(page);
    const opening = await medianTime(
      async () => {
        await page.goto(server.url);
        await page.locator(BOX).waitFor({ timeout: 120_000 });
      },
      3,
      0,
    );
    const usual = await measureViews(browser, page, '4 plates');
    await makeHugeBoard(page);
    return [
      { name: 'Window, from loading to the first design', value: opening, unit: 'ms' },
      ...usual,
      ...(await measureViews(browser, page, '400 plates')),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
