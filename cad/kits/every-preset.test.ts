import { describe, expect, test } from 'vitest';
import { MACHINE_PROFILES } from '../model/machines/profiles.ts';
import { evaluate } from '../project/evaluate.ts';
import { withChanges } from '../project/project.ts';
import { switchLaser } from '../studies/workshop/copy.ts';
import { adaptToLaser, withPreset } from '../studies/workshop/remake.ts';
import { NEW_WORKSHOP } from '../studies/workshop/workshop.ts';
import { IS_FULL } from '../testing/effort.ts';
import { KITS, newProject } from './index.ts';

const SAFETY_OR_POWERS = /can injure an eye|choking hazard|^The power, speed and passes .* untested/;
/** The smallest bed, and a diode. `npm test` gives each kit’s first preset one of them. */
const HARDEST = ['omtech-k40-plus', 'grbl'];

const leftToDo = (project) =>
  evaluate(project)
    .findings.filter(({ severity, message }) => severity === 'error' || !SAFETY_OR_POWERS.test(message))
    .map(({ message }) => message);

describe.each(KITS)('$id', (kit) => {
  const hasCannon = kit.params.some(({ key }) => key === 'cannon.action');
  const cannons = hasCannon ? ['turned', 'latched'].map((action) => ({ 'cannon.action': action })) : [{}];
  const on = (project, laser) => switchLaser(project, NEW_WORKSHOP, laser);
  const choose = (project, preset) => withPreset(project, preset, NEW_WORKSHOP).project;

  test.each(kit.presets.slice(0, IS_FULL ? undefined : 1).map(({ id }) => id))(
    '%s leaves nothing to do on any laser',
    (preset) => {
      for (const laser of IS_FULL ? MACHINE_PROFILES.map(({ id }) => id) : [HARDEST[KITS.indexOf(kit) % 2]]) {
        const laserFirst = choose(on(newProject(kit), laser), preset);
        for (const cannon of cannons) {
          const place = `${laser} ${Object.values(cannon).join()}`;
          expect.soft(leftToDo(withChanges(laserFirst, cannon)), place).toEqual([]);
          if (!IS_FULL || !HARDEST.includes(laser)) continue;
          const laserLast = adaptToLaser(on(withChanges(choose(newProject(kit), preset), cannon), laser), NEW_WORKSHOP);
          expect.soft(leftToDo(laserLast.project), `${place}, chosen last`).toEqual([]);
        }
      }
    },
  );
});
