import type { Locator, Page } from '@playwright/test';
import { KITS, newProject } from '../cad/kits/index.ts';
import { withChanges } from '../cad/project/project.ts';
import { writeProject } from '../cad/project/write.ts';
import type { Changes } from '../cad/base/params/types.ts';
import { expect, test, type App } from './support/app.ts';
import { axeViolations, clippedElements } from './support/workbench.ts';

test.use({ webgl: true });

type Hue = 'wood' | 'red' | 'yellow';

/** The share of the picture in each hue, a spot in the thick of it, and a coarse map of it. */
type Survey = Record<Hue, { share: number; x: number; y: number; map: boolean[] }>;

const pictureIn = (page: Page): Locator => page.getByRole('application', { name: /The game assembled/ });

async function ready(app: App): Promise<void> {
  await app.settled();
  await app.page.locator('.assembly[aria-busy="false"] canvas:visible').waitFor();
}

async function openKit(app: App, kit: string, changes: Changes = {}): Promise<void> {
  await app.open({ name: 'kit.siege.json', bytes: writeProject(withChanges(newProject(kit), changes)) });
  const { name } = KITS.find(({ id }) => id === kit)!;
  await expect(app.page.getByRole('button', { name: /^Kit/ })).toContainText(name);
  await ready(app);
}

/** Looks at what is really on the screen, since a canvas tells a test nothing else. */
async function survey(page: Page): Promise<Survey> {
  const png = (await pictureIn(page).screenshot({ scale: 'css' })).toString('base64');
  return page.evaluate(async (encoded) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data, width } = context.getImageData(0, 0, image.width, image.height);
    const find = (matches: (red: number, green: number, blue: number) => boolean) => {
      const isHit = (pixel: number): boolean => matches(data[4 * pixel]!, data[4 * pixel + 1]!, data[4 * pixel + 2]!);
      const hits = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(isHit);
      const deep = hits.filter((pixel) => [-2, 2, -2 * width, 2 * width].every((step) => isHit(pixel + step)));
      const map = Array.from({ length: data.length / 4 / 101 }, (_, sample) => isHit(101 * sample));
      const spot = deep[Math.floor(deep.length / 2)] ?? 0;
      return { share: (4 * hits.length) / data.length, x: spot % width, y: Math.floor(spot / width), map };
    };
    return {
      wood: find((red, green, blue) => red > green + 15 && green > blue + 15 && red < 2 * green),
      red: find((red, green, blue) => red > 90 && red > 2 * green && red > 1.6 * blue),
      yellow: find((red, green, blue) => red > 240 && green > 195 && blue < 130),
    };
  }, png);
}

const shareOf = (page: Page, hue: Hue) => async (): Promise<number> => (await survey(page))[hue].share;

test('the game is drawn in its materials, and follows an edit @quick', async ({ app, page }) => {
  await ready(app);
  await expect.poll(shareOf(page, 'wood')).toBeGreaterThan(0.15);
  expect((await survey(page)).red.share).toBeGreaterThan(0.002);
  await expect(pictureIn(page)).toHaveAccessibleName(/\d+ pieces/);
  const pieces = async (): Promise<number> =>
    Number(/\d+/.exec((await pictureIn(page).getAttribute('aria-label'))!)![0]);
  const before = await pieces();
  await page.getByRole('searchbox').fill('walls.perPlayer');
  const box = page.locator('[data-param="walls.perPlayer"] input[type="text"]');
  await box.fill('2');
  await box.press('Enter');
  await expect.poll(pieces).toBe(before - 8);
});

test('a click selects a part for the whole window, and Escape lets go', async ({ app, page }) => {
  await ready(app);
  await expect.poll(shareOf(page, 'red')).toBeGreaterThan(0.002);
  const { x, y } = (await survey(page)).red;
  await pictureIn(page).click({ position: { x, y } });
  const caption = page.locator('.assembly-caption');
  await expect(caption).toContainText('Lancaster');
  const label = await caption.locator('strong').innerText();
  await expect(page.getByRole('option', { name: label, selected: true })).toBeVisible();
  await pictureIn(page).press('Escape');
  await expect(caption).not.toContainText('Lancaster');

  await page.getByRole('option', { name: 'Plate A1' }).click();
  await expect(caption).toContainText('Plate A1');
});

test('the view passes axe and fits 1280 x 800 in both themes', async ({ app, page }) => {
  await ready(app);
  await page.getByRole('option', { name: 'York soldier' }).click();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    expect.soft(await axeViolations(page), `axe: ${colorScheme}`).toEqual([]);
    expect.soft(await clippedElements(page), `clipped: ${colorScheme}`).toEqual([]);
  }
});

test('a double click closes in on a piece', async ({ app, page }) => {
  await ready(app);
  await expect.poll(shareOf(page, 'red')).toBeGreaterThan(0.002);
  const { x, y, share } = (await survey(page)).red;
  await pictureIn(page).dblclick({ position: { x, y } });
  await pictureIn(page).press('Escape');
  await expect.poll(shareOf(page, 'red')).toBeGreaterThan(3 * share);
});

test('it turns, zooms and explodes by keyboard, and Home brings it back', async ({ app, page }) => {
  await ready(app);
  await expect.poll(shareOf(page, 'wood')).toBeGreaterThan(0.15);
  const wood = shareOf(page, 'wood');
  const whole = await wood();
  const backHome = async (): Promise<void> => {
    await pictureIn(page).press('Home');
    await expect.poll(wood).toBeCloseTo(whole, 2);
  };
  await pictureIn(page).press('-');
  await expect.poll(wood).toBeLessThan(0.75 * whole);
  await backHome();
  for (let press = 0; press < 2; press++) await pictureIn(page).press('ArrowDown');
  await expect.poll(wood).toBeLessThan(0.8 * whole);
  await backHome();
  const assembled = (await survey(page)).wood.map;
  await page.getByRole('slider', { name: 'Explode' }).press('End');
  const changed = async (): Promise<number> =>
    (await survey(page)).wood.map.filter((hit, at) => hit !== assembled[at]).length / assembled.length;
  await expect.poll(changed).toBeGreaterThan(0.04);
});

test('the lighthouse’s beam is shown, and can be put out', async ({ app, page }) => {
  await openKit(app, 'divers-alarums');
  await expect.poll(shareOf(page, 'yellow')).toBeGreaterThan(0.002);
  await page.getByRole('checkbox', { name: 'Beam' }).uncheck();
  await expect.poll(shareOf(page, 'yellow')).toBeLessThan(0.001);
});

test('the lamp is turned by its slider, and sweeps its beam when played', async ({ app, page }) => {
  await openKit(app, 'divers-alarums');
  await expect.poll(shareOf(page, 'yellow')).toBeGreaterThan(0.002);
  const lamp = page.getByRole('slider', { name: 'Lamp' });
  const before = (await survey(page)).yellow.map;
  await lamp.fill('180');
  const kept = async (): Promise<number> =>
    (await survey(page)).yellow.map.filter((hit, at) => hit && before[at]).length;
  await expect.poll(kept).toBeLessThan(before.filter(Boolean).length / 2);
  await page.getByRole('button', { name: 'Play Lamp' }).click();
  await expect.poll(async () => Number(await lamp.inputValue())).toBeGreaterThan(182);
  await page.getByRole('button', { name: 'Pause Lamp' }).click();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('slider', { name: 'Explode' }).fill('50');
  await expect(lamp).toBeHidden();
});

test('printed bricks, which need WebAssembly in the worker, are drawn too', async ({ app, page }) => {
  await openKit(app, 'shot-in-the-dark', { 'brick.construction': 'printed' });
  for (const overlay of await page.locator('.assembly-key').getByRole('checkbox').all()) await overlay.uncheck();
  await expect.poll(shareOf(page, 'red')).toBeGreaterThan(0.03);
});

test.describe('without WebGL', () => {
  test.use({ webgl: false });
  test('the view says why it is empty', async ({ page }) => {
    await expect(page.getByRole('heading', { name: 'The 3D view needs WebGL' })).toBeVisible();
  });
});
