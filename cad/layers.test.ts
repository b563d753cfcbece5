import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const root = new URL('./', import.meta.url);
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !/\.test\.ts$|(^|\/)testing\//.test(path));

/** For each folder, the neighbouring folders that anything inside it imports. */
function folderImports() {
  const imports = new Map();
  for (const source of sources) {
    const text = readFileSync(new URL(source, root), 'utf8');
    for (const [, specifier] of text.matchAll(/(?:from |import\()'(\.[^']+)'/g)) {
      const from = posix.dirname(source).split('/');
      const to = posix.dirname(posix.join(posix.dirname(source), specifier)).split('/');
      const fork = from.findIndex((name, depth) => name !== to[depth]);
      if (fork === -1 || fork >= to.length) continue;
      const [a, b] = [from, to].map((path) => path.slice(0, fork + 1).join('/'));
      imports.set(a, (imports.get(a) ?? new Set()).add(b));
    }
  }
  return imports;
}

// The linter holds the order of the layers. This holds the folders inside each.
test('no folders import one another in a circle', () => {
  const imports = folderImports();
  expect(imports.get('model')).toEqual(new Set(['base']));
  const circlesFrom = (path) =>
    [...(imports.get(path.at(-1)) ?? [])].flatMap((next) => {
      if (next === path[0]) return [[...path, next].join(' > ')];
      return path.includes(next) ? [] : circlesFrom([...path, next]);
    });
  expect([...imports.keys()].flatMap((folder) => circlesFrom([folder]))).toEqual([]);
});

test('no kit imports another', () => {
  const ofKits = [...folderImports()].filter(([folder]) => /^kits\/[^/]+$/.test(folder));
  expect(new Set(ofKits.flatMap(([, imported]) => [...imported]))).toEqual(new Set());
});
