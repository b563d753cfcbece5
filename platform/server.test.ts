import { mkdirSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveApp, type AppServer } from './server.ts';
import { removeTemporaryFolders, temporaryFolder } from './testing/folders.ts';

const root = temporaryFolder();
const folder = join(root, 'app');
let server: AppServer;

beforeAll(async () => {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  for (const path of ['app/index.html', 'app/assets/a.wasm', 'private.txt']) writeFileSync(join(root, path), path);
  server = await serveApp(folder, {
    port: 0,
    project: { name: 'a.siege.json', bytes: Uint8Array.of(1, 2), unsaved: false },
  });
});
afterAll(() => server.close().then(removeTemporaryFolders));

/** Sends the path as it is written, which `fetch` would tidy first. */
function ask(path: string, options: RequestOptions = {}): Promise<IncomingMessage> {
  const { hostname, port } = new URL(server.url);
  return new Promise((resolve, reject) =>
    request({ hostname, port, path, ...options }, resolve)
      .on('error', reject)
      .end(),
  );
}

test("serves the app's files on loopback, with their types and the content policy", async () => {
  expect(new URL(server.url).hostname).toBe('127.0.0.1');
  const page = await fetch(server.url);
  expect(await page.text()).toBe('app/index.html');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await ask('/assets/a.wasm?v=1')).headers['content-type']).toBe('application/wasm');
});

test.each([
  '/../private.txt',
  '/%2e%2e/private.txt',
  '/assets/..%2f..%2fprivate.txt',
  '/assets',
  '/%',
  '//',
  '/launch/guess',
])('has nothing at %s', async (path) => expect((await ask(path)).statusCode).toBe(404));

test('answers only to its own name, and only to reading', async () => {
  const { port } = new URL(server.url);
  expect((await ask('/', { headers: { host: `localhost:${port}` } })).statusCode).toBe(200);
  for (const host of [`other.invalid:${port}`, `127.0.0.1.other.invalid:${port}`, '127.0.0.1:1']) {
    expect((await ask('/', { headers: { host } })).statusCode).toBe(403);
  }
  expect((await ask('/', { method: 'POST' })).statusCode).toBe(405);
});

test('hands over the launch project once', async () => {
  const url = server.url.replace('#launch=', 'launch/');
  expect(await (await fetch(url)).json()).toEqual({ name: 'a.siege.json', base64: 'AQI=', unsaved: false });
  expect((await fetch(url)).status).toBe(404);
});

test('moves on from a usual port that is taken, but not from one that was asked for', async () => {
  const [first, second] = [await serveApp(folder), await serveApp(folder)];
  expect(second.url).not.toBe(first.url);
  await expect(serveApp(folder, { port: Number(new URL(first.url).port) })).rejects.toThrow('EADDRINUSE');
  await Promise.all([first.close(), second.close()]);
});
