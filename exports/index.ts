export { exportFiles } from './folder.ts';
export type { Manifest, ManifestSheet } from './manifest.ts';
export { FORMATS, type ExportFile, type ExportOptions, type Format } from './types.ts';
