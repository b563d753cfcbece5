import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DIST } from '../scripts/folders.ts';
import { expect, test } from './support/app.ts';
import { axeViolations, box, button, clippedElements, findField, setValue, showView } from './support/workbench.ts';

/** A whole search takes minutes, and has unit tests. The window is served with a far smaller one. */
async function shortenBalance(page: Page): Promise<void> {
  const usual = /\{designs:\d+,heats:\[.*?\],startGames:\d+,finalGames:\d+\}/;
  const short = { designs: 3, heats: [{ designs: 4, games: 4 }], startGames: 4, finalGames: 6 };
  await page.route('**/PlaytestView*.js', (route) => {
    const script = readFileSync(join(DIST, 'renderer', new URL(route.request().url()).pathname), 'utf8');
    expect(usual.test(script), 'the view’s script holds the effort of a search').toBe(true);
    return route.fulfill({ contentType: 'text/javascript', body: script.replace(usual, JSON.stringify(short)) });
  });
}

test('games are played, reported with their ranges and replayed, until the design changes @quick', async ({
  app,
  page,
}) => {
  await showView(page, 'Playtest');
  await page.getByRole('combobox', { name: 'Games' }).selectOption({ label: '50' });
  await button(page, 'Play').click();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(/50 games.*[\d.]+ rounds\(\d+ to \d+\).*\d+ %\(\d+ to \d+\)/);
  await expect(page.getByText('simulated players')).toBeVisible();
  await expect(page.getByRole('table', { name: 'What matters' })).toContainText('A side with no cannon');

  const replay = page.getByRole('region', { name: 'Replay a game' });
  await expect(replay.getByRole('status')).toContainText('Both sides have set up');
  await button(replay, 'Next').click();
  await expect(replay.getByRole('status')).toContainText(/throws \d and \d/);
  await replay.getByRole('slider').press('End');
  await expect(replay.getByRole('status')).toContainText(/wins\.|a draw\./);
  expect([await axeViolations(page), await clippedElements(page)]).toEqual([[], []]);

  await setValue(app, 'walls.perPlayer', '8');
  await expect(page.getByText('The design has changed since the last games')).toBeVisible();
  await expect(results).toBeHidden();
});

test('a long run shows its progress, and stops', async ({ page }) => {
  await showView(page, 'Playtest');
  await page.getByRole('combobox', { name: 'Games' }).selectOption({ label: '5000' });
  await button(page, 'Play').click();
  await expect(page.getByRole('progressbar', { name: 'Playing' })).toHaveAttribute('aria-valuenow', /^[1-9]/);
  await button(page, 'Stop').click();
  await expect(button(page, 'Play')).toBeEnabled();
  await expect(page.getByRole('region', { name: 'Results' })).toBeHidden();
});

test('Balance shows before and after with the cost, and is applied as one undo step @quick', async ({ app, page }) => {
  await shortenBalance(page);
  await page.reload();
  await showView(page, 'Playtest');
  await setValue(app, 'board.plateSize', '150');
  await setValue(app, 'pieces.soldiersPerPlayer', '2');
  await button(page, 'Balance').click();
  await expect(page.getByRole('table', { name: 'Before and after' })).toContainText(/Median length.*Cost\$\d/, {
    timeout: 120_000,
  });
  await showView(page, 'Cannon');
  await button(page, 'Clear').click();
  await showView(page, 'Playtest');
  await findField(page, 'walls.height');
  const before = await box(page, 'walls.height').inputValue();
  await button(page, 'Apply these changes').click();
  await expect(page.getByText('These changes are applied')).toBeVisible();
  await expect(box(page, 'walls.height')).not.toHaveValue(before);
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(button(page, 'Apply these changes')).toBeVisible();
  await expect(box(page, 'walls.height')).toHaveValue(before);
});
