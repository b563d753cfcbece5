import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findParam } from '../../base/params/read.ts';
import { newProject } from '../../kits/index.ts';
import { machineIdIn } from '../../model/machines/identity.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { withWorkshop } from './copy.ts';
import { readStoredWorkshop } from './stored.ts';

// Each fixture is what a release stored once every value had been changed, on two lasers, and what its new projects then got.
test.each([1, 2])('new projects get all that release %i remembered, on each laser', (release) => {
  const fixture = JSON.parse(readFileSync(new URL(`fixtures/remembered-v${release}.json`, import.meta.url), 'utf8'));
  const workshop = readStoredWorkshop(JSON.stringify(fixture.workshop), undefined);
  expect(workshop.laser).toBe(machineIdIn(fixture.workshop.measured));
  for (const recalled of fixture.recalled) {
    const project = withWorkshop(newProject(), workshop, machineIdIn(recalled));
    const [params, values] = [paramsOf(project), projectValues(project)];
    const now = Object.keys(recalled).map((key) => [key, values.get(findParam(params, key))]);
    expect(Object.fromEntries(now)).toEqual(recalled);
  }
});

test('a size that was typed in the form is kept beside those of the start screen', () => {
  const [typed, answered] = [
    { width: 400, height: 300, price: 3 },
    { width: 300, height: 300 },
  ];
  const measured = { 'materials.my-poplar.name': 'Poplar', 'materials.my-poplar.stock': [typed] };
  const start = { equipment: { sheets: [{ material: 'my-poplar', sizes: [answered] }] } };
  const { values } = readStoredWorkshop(JSON.stringify({ measured }), JSON.stringify(start));
  expect(values['materials.my-poplar.stock']).toEqual([answered, typed]);
});
