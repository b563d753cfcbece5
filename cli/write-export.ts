import { InputError } from '../cad/base/input-error.ts';
import type { Evaluation } from '../cad/project/evaluation.ts';
import { exportFiles } from '../exports/folder.ts';
import { privacyNotice } from '../exports/orders/private.ts';
import type { ExportFile, Format } from '../exports/types.ts';
import { writeExportFolder } from '../platform/export-folder.ts';
import { folderFor } from '../platform/export-plan.ts';
import { tell } from './output.ts';

const STOP_SIGNALS = { SIGINT: 130, SIGTERM: 143 };

/** The folder that was written, which for a re-cut or a test may be one within `out`, and the paths in it. */
interface Written {
  readonly out: string;
  readonly files: string[];
}

export async function writeExport(
  evaluation: Evaluation,
  out: string,
  formats?: readonly Format[],
  projectFile?: string,
): Promise<Written> {
  return writeFiles(await exportFiles(evaluation, { formats }), out, projectFile);
}

export function refuseEmptyOut(out: string): void {
  if (out.trim() === '') throw new InputError('--out is empty. Name a folder, like --out kit.');
}

export function writeFiles(files: readonly ExportFile[], out: string, projectFile?: string): Written {
  refuseEmptyOut(out);
  // A handler cannot run until the writing, which never yields, is over: so Ctrl+C cannot cut it short.
  for (const [signal, code] of Object.entries(STOP_SIGNALS)) process.once(signal, () => process.exit(code));
  const folder = folderFor(out, files);
  for (const note of writeExportFolder(folder, files, projectFile)) tell(`note: ${note}`);
  const paths = files.map(({ path }) => path);
  const notice = privacyNotice(paths);
  if (notice) tell(notice);
  return { out: folder, files: paths };
}
