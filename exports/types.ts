export const FORMATS = ['svg', 'dxf', 'stl', 'pdf', 'lbrn2'] as const;
export type Format = (typeof FORMATS)[number];

export interface ExportFile {
  /** Within the export folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface ExportOptions {
  /** All of them when absent. */
  readonly formats?: readonly Format[];
  /** Called, and awaited, between files. Throw from it to cancel. */
  readonly onProgress?: (done: number, total: number, path: string) => void | Promise<void>;
}
