import { expect, test } from 'vitest';
import { bricks } from '../kits/bricks/kit.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { evaluate } from './evaluate.ts';
import { writeProject } from './write.ts';

const notice = { message: 'The bricks are counted again.', remedy: 'Check their number.' };
const kit = {
  ...bricks,
  migrations: {
    layers: ({ values }) => ({ remove: ['brick.layers'], set: { 'brick.count': 3 * values['brick.layers'] }, notice }),
  },
};
const file = (more) =>
  Buffer.from(JSON.stringify({ format: 'siegeworks-project', kit: 'bricks', values: { 'brick.layers': 2 }, ...more }));

test.each([{ version: 2 }, { version: 3, migrations: [] }])('a file of %o gets its kit’s migration once', (header) => {
  const orders = [{ name: 'Jo', line: 2, values: { 'brick.layers': 4, 'brick.size': 'mini' } }];
  const project = readProject(file({ ...header, orders }), [kit]);
  expect(Object.entries(project.values).filter(([key]) => key.startsWith('brick.'))).toEqual([['brick.count', 6]]);
  expect(project.orders[0].values).toEqual({ 'brick.size': 'mini' });
  expect(evaluate(project).findings).toContainEqual({ severity: 'warning', ...notice });

  const again = readProject(writeProject(project), [kit]);
  expect(again.values).toEqual(project.values);
  expect(again.notices).toBeUndefined();
});

test('a new project, or one written by hand in today’s format, is not migrated', () => {
  expect(readProject(writeProject(newProject(kit)), [kit]).notices).toBeUndefined();
  expect(readProject(file({ version: 3, values: {} }), [kit]).notices).toBeUndefined();
});
