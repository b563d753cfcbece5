import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readFolderAsText, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

test('check, cost and export save the same sheet unasked, and two exports have the same bytes', async () => {
  const cwd = temporaryFolder();
  const json = (line) =>
    siegeworksJson(`${line} --preset large --set materials.mdf-eighth.stock=600x400`.split(' '), { cwd });
  const [quick, checked] = [await json('check --set layout.refine=false'), await json('check')];
  expect(checked.sheets).toBeLessThan(quick.sheets);
  expect((await json('cost')).total).toBe(checked.cost.total);
  for (const out of ['a', 'b']) expect((await json(`export --format svg --out ${out}`)).sheets).toBe(checked.sheets);
  expect(readFolderAsText(join(cwd, 'a'))).toEqual(readFolderAsText(join(cwd, 'b')));
});
