import type { Locator, Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, type App } from './app.ts';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** A parameter's row in the form. */
export function field(page: Page, key: string): Locator {
  return page.getByRole('complementary', { name: 'Parameters' }).locator(`[data-param="${key}"]`);
}

export function box(page: Page, key: string): Locator {
  return field(page, key).locator('input[type="text"], textarea');
}

/** Brings a parameter into the form by searching for its key. */
export async function findField(page: Page, key: string): Promise<Locator> {
  await page.getByRole('searchbox', { name: 'Search the parameters' }).fill(key);
  await expect(page.locator('.form[data-stale="false"]')).toBeVisible();
  return field(page, key);
}

export async function setValue(app: App, key: string, text: string): Promise<void> {
  await findField(app.page, key);
  await box(app.page, key).fill(text);
  await box(app.page, key).press('Enter');
  await app.settled();
}

export async function showView(page: Page, name: string): Promise<void> {
  await page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { name, exact: true }).click();
  await expect(page.getByRole('tabpanel', { name, exact: true })).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Loading the view' })).toBeHidden();
}

export async function chooseFromMenu(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole('banner').getByRole('button', { name: menu }).click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
  // The item runs on a timer that is set as the menu closes.
  await expect(page.getByRole('menu')).toBeHidden();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** The project must have no unsaved changes. */
export async function chooseKit(app: App, name: string): Promise<void> {
  await chooseFromMenu(app.page, 'Kit', name);
  await button(app.page, `Kit ${name}`).waitFor();
  await app.settled();
}

/** Every accessibility rule that the page breaks, with the elements that break it. */
export async function axeViolations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(
    ({ id, impact, nodes }) => `${id} (${impact}): ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
  );
}

/** Text and controls that are cut off: by the window's edge, or by an ancestor that hides what it cannot scroll to. */
export function clippedElements(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const clipped: string[] = [];
    for (const element of document.querySelectorAll('button, input, select, h1, h2, h3, p, label, td, th, dd, li')) {
      const own = element.getBoundingClientRect();
      if (own.width <= 1 || element.closest('.visually-hidden')) continue;
      for (const [overflow, start, end] of [
        ['overflowX', 'left', 'right'],
        ['overflowY', 'top', 'bottom'],
      ] as const) {
        let frame = element.parentElement;
        while (frame && getComputedStyle(frame)[overflow] === 'visible') frame = frame.parentElement;
        if (frame && /auto|scroll/.test(getComputedStyle(frame)[overflow])) continue;
        const limit = frame?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
        if (own[start] < limit[start] - 1 || own[end] > limit[end] + 1) clipped.push(element.outerHTML.slice(0, 160));
      }
      const spills = element.matches('button, input[type="text"]') && element.scrollWidth > element.clientWidth + 1;
      if (spills) clipped.push(element.outerHTML.slice(0, 160));
    }
    return clipped;
  });
}
