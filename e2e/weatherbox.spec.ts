import type { Page } from '@playwright/test';
import { diversAlarums } from '../cad/kits/divers-alarums/kit.ts';
import type { Changes } from '../cad/base/params/types.ts';
import { valuesOf } from '../cad/base/params/values.ts';
import { withChanges } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { writeProject } from '../cad/project/write.ts';
import { expect, test, type App } from './support/app.ts';

const PHONE = { width: 375, height: 667 };
/** Rolls that give each weather at the default odds of 5, 3 and 2. */
const ROLL = { sunny: 0.49, cloudy: 0.51, stormy: 0.81 };

async function openWeatherbox(app: App, changes: Changes = {}): Promise<Page> {
  const attachment = diversAlarums.build(valuesOf({ 'lighthouse.drive': 'hand', ...changes })).attachments.at(-1)!;
  const page = await app.openPage({
    name: 'weatherbox.html',
    bytes: attachment.kind === 'text' ? attachment.text : '',
  });
  await page.setViewportSize(PHONE);
  return page;
}

async function press(page: Page, weather: keyof typeof ROLL): Promise<void> {
  await page.evaluate((roll) => void (Math.random = () => roll), ROLL[weather]);
  await page.getByRole('button', { name: 'Press for weather' }).click();
}

test('the exported page starts sunny, fits a phone and shows its title as text', async ({ app }) => {
  const title = '</title><script>a()</script> & "Zoë’s" $& <!--';
  const project = withChanges(newProject('divers-alarums'), { 'weather.title': title });
  await app.open({ name: 'divers.siege.json', bytes: writeProject(project) });
  const html = (await app.exportFiles()).text('weatherbox.html');
  expect(html).not.toMatch(/\b(src|href)=|https?:/);

  const page = await app.openPage({ name: 'weatherbox.html', bytes: html });
  await page.setViewportSize(PHONE);
  await expect(page.getByRole('heading')).toHaveText(title);
  await expect(page).toHaveTitle(title);
  await expect(page.locator('#weather')).toHaveText('Sunny');
  await expect(page.locator('#wind')).toContainText(/north|south/);
  await expect(page.locator('#room')).toHaveText('Room lights on');
  await expect(page.getByRole('button', { name: 'Press for weather' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
});

test('it says when to switch the lights, and keeps the game over a reload @quick', async ({ app }) => {
  const page = await openWeatherbox(app);
  const turns = [
    ['stormy', 'Room lights on'],
    ['cloudy', 'Switch the room lights off'],
    ['stormy', 'Room lights off'],
    ['sunny', 'Switch the room lights on'],
    ['cloudy', 'Switch the room lights off'],
  ] as const;
  for (const [weather, lights] of turns) {
    await press(page, weather);
    await expect(page.locator('#weather')).toHaveText(new RegExp(weather, 'i'));
    await expect(page.locator('.sky:visible')).toHaveClass(`sky ${weather}`);
    await expect(page.locator('#room')).toHaveText(lights);
  }
  await page.reload();
  await expect(page.locator('#weather')).toHaveText('Cloudy');
  await page.getByText('Settings').click();
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.locator('#weather')).toHaveText('Sunny');
});

test('a storm can put the lights out', async ({ app }) => {
  const page = await openWeatherbox(app, { 'weather.stormIsDark': true });
  await press(page, 'stormy');
  await expect(page.locator('#room')).toHaveText('Switch the room lights off');
});

test('it follows the odds in the project, and its arrow follows the wind', async ({ app }) => {
  const page = await openWeatherbox(app, {
    'weather.sunny': 0,
    'weather.cloudy': 3,
    'weather.stormy': 1,
    'weather.windChange': 0.2,
  });
  const presses = await page.evaluate(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    return Array.from({ length: 2000 }, () => {
      document.getElementById('press')!.click();
      const turned = Number(/-?\d+/.exec(document.getElementById('arrow')!.style.transform));
      const [weather, wind] = ['weather', 'wind'].map((id) => document.getElementById(id)!.textContent);
      return { weather, wind: `${/(north|south)[\w-]*/.exec(wind)![0]} ${((turned % 360) + 360) % 360}` };
    });
  });
  const share = (holds: (index: number) => boolean): number =>
    presses.filter((_, index) => holds(index)).length / presses.length;
  expect(share((index) => presses[index].weather === 'Sunny')).toBe(0);
  expect(share((index) => presses[index].weather === 'Stormy')).toBeCloseTo(0.25, 1);
  expect(share((index) => presses[index].wind !== presses[index - 1]?.wind)).toBeCloseTo(0.2, 1);
  expect(new Set(presses.map(({ wind }) => wind))).toEqual(
    new Set(['north 0', 'north-east 60', 'south-east 120', 'south 180', 'south-west 240', 'north-west 300']),
  );
});

test('it paces the lamp in the dark, and holds its place in the sun', async ({ app }) => {
  const page = await openWeatherbox(app, { 'weather.lampTurn': 40 / 60 });
  const beam = page.locator('#beam');
  const setClock = (seconds: number): Promise<void> =>
    page.evaluate((now) => void (Date.now = () => now), seconds * 1000);
  await expect(beam).toBeHidden();
  await setClock(0);
  await press(page, 'cloudy');
  await expect(beam).toBeVisible();
  await setClock(10);
  await expect(beam).toHaveAttribute('transform', 'rotate(90.0)');
  await press(page, 'sunny');
  await expect(page.locator('#lamp')).toHaveText('The lamp stands still');
  await setClock(25);
  await press(page, 'cloudy');
  await setClock(30);
  await expect(beam).toHaveAttribute('transform', 'rotate(135.0)');

  await page.getByText('Settings').click();
  await page.getByRole('button', { name: 'Chime each sixth' }).click();
  await page.getByLabel('Seconds for a turn').fill('10');
  await page.keyboard.press('Enter');
  await setClock(35);
  await expect(beam).toHaveAttribute('transform', 'rotate(315.0)');
  await page.getByLabel('Seconds for a turn').fill('0');
  await page.keyboard.press('Enter');
  await expect(beam).toBeHidden();
});

test('it is dim in every weather', async ({ app }) => {
  const page = await openWeatherbox(app);
  for (const weather of ['cloudy', 'stormy', 'sunny'] as const) {
    await press(page, weather);
    const { mean, peak } = await page.evaluate(
      async (png) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
        canvas.drawImage(picture, 0, 0);
        const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
        const light = (at: number): number => (data[at] / 255) ** 2.2;
        const levels = Array.from(
          { length: data.length / 4 },
          (_, pixel) => 0.21 * light(4 * pixel) + 0.72 * light(4 * pixel + 1) + 0.07 * light(4 * pixel + 2),
        );
        return {
          mean: levels.reduce((sum, level) => sum + level) / levels.length,
          peak: levels.reduce((a, b) => Math.max(a, b)),
        };
      },
      [...(await page.screenshot())],
    );
    // As shares of a white screen's light.
    expect(mean).toBeLessThan(0.02);
    expect(peak).toBeLessThan(0.35);
    expect(peak).toBeGreaterThan(0.2);
  }
});

test('with a motor, it says when to press the lighthouse', async ({ app }) => {
  const page = await openWeatherbox(app, { 'lighthouse.drive': 'motor' });
  await press(page, 'cloudy');
  await expect(page.locator('#lamp')).toHaveText('Press the lighthouse to start the lamp');
  await expect(page.locator('#beam')).toBeHidden();
  await press(page, 'sunny');
  await expect(page.locator('#lamp')).toHaveText('Press the lighthouse to stop the lamp');
});
