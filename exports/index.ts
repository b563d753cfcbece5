import { withKit } from '../cad/kits/index.ts';
import { exportFiles as filesOf } from './folder.ts';

export type { Manifest, ManifestSheet } from './manifest.ts';
export { testCardFiles } from './test-card.ts';
export { defaultFormats, FORMATS, type ExportFile, type ExportOptions, type Format } from './types.ts';

/** The evaluation may have come from another thread, without its kit. */
export const exportFiles: typeof filesOf = (evaluation, options) =>
  filesOf({ ...evaluation, project: withKit(evaluation.project) }, options);
