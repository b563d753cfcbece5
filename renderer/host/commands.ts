import { LIMITS } from '../../cad/base/limits.ts';
import type { Command, FileKind } from './types.ts';

/** A key that is pressed with Ctrl, or with Command on a Mac. */
export interface Shortcut {
  readonly key: string;
  readonly shift?: boolean;
}

/** The first of each is the one that menus show. */
export const SHORTCUTS: Readonly<Partial<Record<Command, readonly Shortcut[]>>> = {
  new: [{ key: 'N' }],
  open: [{ key: 'O' }],
  save: [{ key: 'S' }],
  'save-as': [{ key: 'S', shift: true }],
  export: [{ key: 'E' }],
  undo: [{ key: 'Z' }],
  redo: [{ key: 'Z', shift: true }, { key: 'Y' }],
  find: [{ key: 'F' }],
  'next-view': [{ key: ']' }],
  'previous-view': [{ key: '[' }],
};

export const FILE_KINDS: Readonly<
  Record<FileKind | 'project' | 'kit', { name: string; extensions: string[]; maxBytes: number }>
> = {
  project: { name: 'Siegeworks projects', extensions: ['json', 'siege'], maxBytes: LIMITS.projectBytes },
  artwork: { name: 'Pictures', extensions: ['svg', 'dxf', 'png', 'jpg', 'jpeg'], maxBytes: LIMITS.artworkBytes },
  font: { name: 'Fonts', extensions: ['ttf', 'otf', 'woff', 'woff2'], maxBytes: LIMITS.fontBytes },
  workshop: { name: 'Workshops', extensions: ['json'], maxBytes: LIMITS.workshopBytes },
  kit: { name: 'Kit files', extensions: ['ts', 'js', 'mts', 'mjs', 'cjs'], maxBytes: LIMITS.kitBytes },
  table: { name: 'Tables', extensions: ['csv', 'tsv', 'txt', 'xlsx'], maxBytes: LIMITS.tableBytes },
};

export function windowTitle(name: string, unsaved: boolean): string {
  return `${unsaved ? '• ' : ''}${name} – Siegeworks`;
}
