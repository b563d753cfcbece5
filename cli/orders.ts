import { dirname, resolve } from 'node:path';
import { InputError } from '../cad/base/input-error.ts';
import { findParam } from '../cad/base/params/read.ts';
import { readOrders } from '../cad/project/order-table.ts';
import { paramsOf } from '../cad/project/params.ts';
import { withOrders, type Project } from '../cad/project/project.ts';
import { about } from './load-project.ts';
import { tell } from './output.ts';
import { readTableFile } from './table-file.ts';
import { pairsOf } from './table-options.ts';
import { fileValue } from './file-settings.ts';
import type { Value } from '../cad/base/params/types.ts';

const MOST_PROBLEMS = 30;

/** The project with the table's orders in place of its own. Pictures and fonts that cells name are found beside the table. */
export async function withOrderTable(
  project: Project,
  path: string,
  { orderColumn, encoding }: { readonly orderColumn?: readonly string[]; readonly encoding?: string },
): Promise<Project> {
  const text = await readTableFile(path, encoding);
  const columns = pairsOf('--order-column', orderColumn, 'Kunde=order');
  const { problems, missingFiles, orders, notes } = await about(path, () => readOrders(text, project, { columns }));
  if (problems.length > 0) {
    const isOfColumns = problems.some(({ message }) => message.includes('column'));
    const lines = [
      `${path}: Nothing was made. Correct these first:`,
      ...problems.slice(0, MOST_PROBLEMS).map(({ message }) => message),
      problems.length > MOST_PROBLEMS && `and ${problems.length - MOST_PROBLEMS} more.`,
      isOfColumns && '--order-column HEADING=USE says what a column is for: a parameter, order, note or none.',
    ];
    throw new InputError(lines.filter(Boolean).join('\n'));
  }
  for (const note of notes) tell(`note (${path}): ${note}`);
  if (missingFiles.length === 0) return withOrders(project, orders);
  const files = [];
  for (const named of missingFiles) {
    const load = (): Promise<Value> =>
      fileValue(findParam(paramsOf(project), named.key), resolve(dirname(path), named.file), []);
    files.push({ ...named, value: await about(`${path}: Line ${named.line}`, load) });
  }
  return withOrders(project, readOrders(text, project, { columns, files }).orders);
}
