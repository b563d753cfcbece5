import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { builderConfiguration, stageApp } from '../scripts/installer.ts';

test.afterAll(removeTemporaryFolders);

test("the installers' configuration passes electron-builder's own check against its schema", async () => {
  const { validateConfiguration } = createRequire(import.meta.url)('app-builder-lib/out/util/config/config.js') as {
    validateConfiguration: (configuration: object, log: object) => Promise<void>;
  };
  await validateConfiguration(builderConfiguration(), {});
  await expect(validateConfiguration({ ...builderConfiguration(), nsis: { oneClik: true } }, {})).rejects.toThrow(
    'configuration.nsis',
  );
});

test('a Mac build is signed ad hoc, and no file type is claimed that electron-builder would skip', () => {
  const { mac, linux, fileAssociations } = builderConfiguration();
  expect(mac).toMatchObject({ identity: '-', hardenedRuntime: false });
  const claimed = [fileAssociations, mac?.fileAssociations, linux?.fileAssociations].flatMap((list) => list ?? []);
  expect(claimed.flatMap(({ ext }) => ext)).toEqual(['siege', 'json']);
});

test('the installed app runs only its own code, and its AppImage needs no libfuse2', () => {
  expect(builderConfiguration()).toMatchObject({
    toolsets: { appimage: '1.0.3' },
    linux: { syncDesktopName: true },
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
    },
  });
});

test('the staged app is whole without any dependency', () => {
  const folder = temporaryFolder();
  stageApp(folder);
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const manifest = JSON.parse(read('package.json')) as { main: string };
  expect(manifest).not.toHaveProperty('dependencies');
  expect(manifest).toHaveProperty('desktopName', 'siegeworks.desktop');
  const required = [...read(manifest.main).matchAll(/\brequire\("([^"]+)"\)/g)].map(([, id]) => id);
  expect(required.filter((id) => !isBuiltin(id!))).toEqual(['electron']);
  for (const path of [builderConfiguration().icon!, 'electron/preload.cjs', 'renderer/index.html']) {
    expect(existsSync(join(folder, path)), path).toBe(true);
  }
  for (const notice of ['SIL Open Font License', '## react ', '## pdfkit ']) {
    expect(read('renderer/third-party-licences.md')).toContain(notice);
  }
});
