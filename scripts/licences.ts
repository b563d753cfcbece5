import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './folders.ts';

/** Its outlines reach the app through generated modules, which hide where they came from. */
const FONT = join(ROOT, 'node_modules/@fontsource/inter');

function noticeOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string | undefined>;
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  const texts = files.map((name) => readFileSync(join(folder, name), 'utf8').trim());
  return [`## ${manifest.name} ${manifest.version} (${manifest.license ?? 'see below'})`, ...texts].join('\n\n');
}

/** Vite's own list leaves out what only workers use, so `collect` goes into their builds too. */
export function licencePlugins(): { collect: () => Plugin; emit: Plugin } {
  const folders = new Set([FONT]);
  const collect = (): Plugin => ({
    name: 'collect-licences',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder && existsSync(join(folder, 'package.json'))) folders.add(join(folder));
      }
    },
  });
  const emit: Plugin = {
    name: 'emit-licences',
    generateBundle() {
      const source = `${['# Third-party licences', ...[...folders].map(noticeOf).sort()].join('\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName: 'third-party-licences.md', source });
    },
  };
  return { collect, emit };
}
