import { LIMITS } from '../cad/base/limits.ts';
import { decodeTableFile } from '../cad/base/tables/table-file.ts';
import { about, readFile } from './load-project.ts';
import { tell } from './output.ts';

/** A table's text. Where its encoding had to be assumed, the user is shown what came of it. */
export async function readTableFile(path: string, encoding?: string): Promise<string> {
  const bytes = await readFile(path, LIMITS.tableBytes);
  const { text, assumption, omission } = await about(encoding ? '--encoding' : path, () =>
    decodeTableFile(bytes, encoding),
  );
  if (omission !== undefined) tell(`warning (${path}): ${omission}`);
  if (assumption !== undefined)
    tell(`warning (${path}): ${assumption} If that is wrong, name another, like --encoding windows-1250.`);
  return text;
}
