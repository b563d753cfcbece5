import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { takeDraft } from '../platform/draft.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { BIN, ELECTRON_MAIN } from '../scripts/folders.ts';
import { launchWithoutElectron } from './support/launch.ts';

test.afterAll(removeTemporaryFolders);

test('where Electron cannot be downloaded, one line says so and the app is served @quick', () =>
  launchWithoutElectron(BIN, [], async ({ said, url, downloadsAsked }) => {
    expect(downloadsAsked).toBeGreaterThan(0);
    expect(said).toMatch(
      /^(Downloading.*\n)?Electron could not be downloaded \(.*404.*\), so .* http:\/\/127\.0\.0\.1:\d+\/ .*\n$/,
    );
    expect(await (await fetch(url)).text()).toContain('<title>Siegeworks');
  }));

test('the download goes through the proxy that the environment names', async () => {
  let requests = '';
  const proxy = createServer((socket) =>
    socket.once('data', (request) => {
      requests += String(request);
      socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n');
    }),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const HTTP_PROXY = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  await launchWithoutElectron(BIN, [], ({ downloadsAsked }) => expect(downloadsAsked).toBe(0), { HTTP_PROXY }).finally(
    () => proxy.close(),
  );
  expect(requests).toContain('127.0.0.1');
});

test('--browser does not try Electron', () =>
  launchWithoutElectron(BIN, ['--browser'], ({ said, downloadsAsked }) => {
    expect(downloadsAsked).toBe(0);
    expect(said).toMatch(/^Siegeworks runs in your browser/);
  }));

test.describe('with a script in place of the binary', () => {
  test.skip(process.platform !== 'linux', 'The binary has another name and form elsewhere.');

  function electronThat(script: string): Record<string, string> {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: ':none', ELECTRON_RUN_AS_NODE: '1' };
  }

  test('Electron gets the built main process, the project and the changes', async () => {
    const [project, record] = [join(temporaryFolder(), 'my kit.siege.json'), join(temporaryFolder(), 'arguments')];
    execFileSync(process.execPath, [BIN, 'new', project]);
    const env = { ...electronThat(`printf '%s\\n' "node:$ELECTRON_RUN_AS_NODE" "$@" > ${record}`), TMPDIR: tmpdir() };
    await launchWithoutElectron(BIN, [project, '--set', 'walls.perPlayer=3'], ({ said }) => expect(said).toBe(''), env);
    const [mode, main, path, draft = ''] = readFileSync(record, 'utf8').split('\n');
    expect([mode, main, path]).toEqual(['node:', ELECTRON_MAIN, `--project=${project}`]);
    expect(new TextDecoder().decode(takeDraft(draft.replace('--draft=', '')))).toContain('"walls.perPlayer": 3');
  });

  test('one whose sandbox is not set up is answered with the remedy', () =>
    launchWithoutElectron(
      BIN,
      [],
      ({ said }) => {
        expect(said).toMatch(/sudo chown root '\S+chrome-sandbox' && sudo chmod 4755 .* runs in your browser/);
        expect(said).not.toContain('FATAL');
      },
      electronThat(
        'echo "[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found" >&2; exit 133',
      ),
    ));

  test('one that cannot start gives way to the browser', () =>
    launchWithoutElectron(
      BIN,
      [],
      ({ said }) => expect(said).toMatch(/^Electron could not start \(libnss3.so is missing\), so .* http/),
      electronThat('echo libnss3.so is missing >&2; exit 127'),
    ));
});
