import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges } from '../cad/project/project.ts';
import { stepsUnder } from '../cad/model/design/steps.ts';
import { newProject } from '../cad/kits/index.ts';
import { writeProject } from '../cad/project/write.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/workbench.ts';

test.use({ webgl: true });

test('Assembly steps through the guide’s steps, with only the pieces of each', async ({ app, page }) => {
  const project = withChanges(newProject('war-of-the-roses'), { 'cannon.action': 'latched' });
  const { steps, instances } = evaluate(project).design;
  const inOneCannon = (...ids: string[]): number => instances.filter(({ step = '' }) => ids.includes(step)).length / 2;
  const next = steps.find(({ id, buildsOn }) => id.startsWith('cannon') && buildsOn.length > 0 && inOneCannon(id) > 0)!;
  await app.open({ name: 'latched.siege.json', bytes: writeProject(project) });
  await app.settled();
  await page.getByRole('button', { name: 'Step by step' }).click();

  const panel = page.getByRole('region', { name: 'Assembly step' });
  const picture = page.getByRole('application', { name: /The game assembled/ });
  await expect(panel).toContainText(steps[0]!.text);
  await expect(panel.getByRole('button', { name: 'Back' })).toBeDisabled();

  await panel.getByRole('checkbox', { name: 'Step done' }).check();
  await panel.getByRole('button', { name: 'Leave the steps' }).click();
  await page.getByRole('button', { name: 'Step by step' }).click();
  await expect(panel).toContainText(steps[1]!.text);
  expect(JSON.parse((await app.save()).text).build.steps).toEqual([steps[0]!.id]);

  await panel.getByRole('combobox', { name: 'Step' }).selectOption(steps[steps.indexOf(next) - 1]!.id);
  await panel.getByRole('button', { name: 'Next' }).click();
  await expect(panel).toContainText(next.text);
  await expect(panel).toContainText('Make 2');
  const pieces = inOneCannon(next.id, ...stepsUnder(next, steps));
  await expect(picture).toHaveAccessibleName(new RegExp(`: ${pieces} pieces`));
  const letters = await panel
    .getByRole('list', { name: 'Parts for this step' })
    .locator('.step-letter')
    .allTextContents();
  await expect
    .poll(async () => (await picture.locator('.step-letter').allTextContents()).toSorted())
    .toEqual(letters.toSorted());
  expect(await axeViolations(page)).toEqual([]);

  await panel.getByRole('combobox', { name: 'Step' }).selectOption(steps.at(-1)!.id);
  await panel.getByRole('button', { name: 'Done' }).click();
  await expect(panel).toBeHidden();
  await expect(picture).toHaveAccessibleName(/: \d{3} pieces/);
});

test('until the first picture is drawn, Assembly shows that it is working', async ({ app, page }) => {
  // A frame is shown once the graphics say that it is done, which here they do not until they are allowed to.
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const real = Reflect.get(prototype, 'getSyncParameter');
    prototype.getSyncParameter = function (sync, name): unknown {
      return document.body.dataset.drawn ? real.call(this, sync, name) : this.UNSIGNALED;
    };
  });
  await page.reload();
  await app.settled();
  const progress = page.getByRole('progressbar', { name: 'Preparing the 3D view' });
  await expect(page.getByText('Drawing the picture.')).toBeVisible({ timeout: 60_000 });
  await expect(progress).toBeVisible();
  await page.evaluate(() => void (document.body.dataset.drawn = 'yes'));
  await expect(progress).toBeHidden({ timeout: 60_000 });
});
