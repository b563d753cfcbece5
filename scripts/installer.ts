import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import manifest from '../package.json' with { type: 'json' };
import { DIST, ROOT } from './folders.ts';

const PROJECT = { name: 'Siegeworks project', description: 'Siegeworks project' };

/** The npm package needs `electron` as a dependency, which electron-builder refuses. All else is bundled. */
export function stageApp(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['electron', 'renderer']) cpSync(join(DIST, part), join(folder, part), { recursive: true });
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  const { name, version, description, license } = manifest;
  const staged = {
    name,
    version,
    description,
    license,
    author: 'The Siegeworks contributors',
    main: 'electron/main.cjs',
    // Linux desktops match a window to its menu entry and icon by this name.
    desktopName: 'siegeworks.desktop',
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(staged, undefined, 2));
}

/** Paths are relative to the staged folder. */
export function builderConfiguration(): Configuration {
  const electron = JSON.parse(readFileSync(join(ROOT, 'node_modules/electron/package.json'), 'utf8')) as {
    version: string;
  };
  const hasCertificate = Boolean(process.env.CSC_LINK ?? process.env.CSC_NAME);
  return {
    appId: 'app.siegeworks.desktop',
    productName: 'Siegeworks',
    electronVersion: electron.version,
    directories: { output: join(ROOT, 'release') },
    files: ['electron/**', 'renderer/**', 'LICENSE'],
    extraResources: [{ from: 'renderer/third-party-licences.md', to: 'third-party-licences.md' }],
    icon: 'electron/icon.png',
    // Says that there are no modules to install or copy; it would otherwise look in the folders above.
    beforeBuild: () => false,
    publish: null,
    // The older runtime needs libfuse2, which current Ubuntu and Debian lack.
    toolsets: { appimage: '1.0.3' },
    // The installed app can be made to run nothing but its own code.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // Changing a fuse breaks the signature that Electron came with.
      resetAdHocDarwinSignature: !hasCertificate,
    },
    // Windows, macOS and an AppImage go by the last extension alone, and every `.json` file is not ours to claim.
    fileAssociations: [{ ...PROJECT, ext: 'siege', mimeType: 'application/x-siegeworks', role: 'Editor' }],
    win: { target: 'nsis' },
    // electron-builder registers file types only for an install that is for all users.
    nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
    mac: {
      target: 'dmg',
      // Apple Silicon calls an app with no signature at all damaged. An ad-hoc one cannot pass the hardened runtime.
      ...(!hasCertificate && { identity: '-', hardenedRuntime: false }),
      category: 'public.app-category.graphics-design',
      fileAssociations: [{ ext: 'json', name: 'JSON', role: 'Editor', rank: 'Alternate' }],
    },
    linux: {
      target: 'AppImage',
      category: 'Graphics',
      syncDesktopName: true,
      // Otherwise its menu entry would always start it without the sandbox.
      executableArgs: [],
    },
  };
}
