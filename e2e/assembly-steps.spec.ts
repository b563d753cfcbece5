import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { writeProject } from '../cad/project/write.ts';
import { expect, test } from './support/app.ts';
import { axeViolations } from './support/workbench.ts';

test.use({ webgl: true });

test('Assembly steps through the guide’s steps, with only the pieces of each', async ({ app, page }) => {
  const project = withChanges(newProject('war-of-the-roses'), { 'cannon.action': 'latched' });
  const { steps } = evaluate(project).design;
  const first = steps.findIndex(({ id }) => id === 'cannon-plunger');
  await app.open({ name: 'latched.siege.json', bytes: writeProject(project) });
  await app.settled();
  await page.getByRole('button', { name: 'Step by step' }).click();

  const panel = page.getByRole('region', { name: 'Assembly step' });
  const picture = page.getByRole('application', { name: /The game assembled/ });
  await expect(panel).toContainText(steps[0]!.text);
  await expect(panel.getByRole('button', { name: 'Back' })).toBeDisabled();

  await panel.getByRole('combobox', { name: 'Step' }).selectOption('cannon-plunger');
  await expect(panel).toContainText(steps[first]!.text);
  await expect(panel).toContainText('Make 2');
  await expect(picture).toHaveAccessibleName(/: 5 pieces/);
  await panel.getByRole('button', { name: 'Next' }).click();
  await expect(panel).toContainText(steps[first + 1]!.text);
  await expect(picture).toHaveAccessibleName(/: 9 pieces/);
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
