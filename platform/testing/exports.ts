import type { ExportFile } from '../../exports/types.ts';

export function filesOf(texts: Readonly<Record<string, string>>): ExportFile[] {
  return Object.entries(texts).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
}

export const EARLIER = filesOf({
  'project.siege.json': 'earlier project',
  'bom.csv': 'same',
  'sheets/1.svg': 'earlier 1',
  'sheets/2.svg': 'earlier 2',
  'stl/plate.stl': 'earlier plate',
  'manifest.json': 'earlier manifest',
});

export const LATER = filesOf({
  'project.siege.json': 'later project',
  'bom.csv': 'same',
  'sheets/1.svg': 'later 1',
  'cards/1.pdf': 'later cards',
  'manifest.json': 'later manifest',
});
