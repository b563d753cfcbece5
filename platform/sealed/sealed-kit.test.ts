import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { valuesOf } from '../../cad/base/params/values.ts';
import { coastersKit } from '../../cad/kit/testing/coasters.ts';
import { importFont } from '../../cad/model/lettering/font-file.ts';
import { bundleSandbox } from '../testing/sandbox.ts';
import { startKitProcess } from './kit-process.ts';
import { sealKit } from './sealed-kit.ts';

beforeAll(bundleSandbox);

function run(code, values = {}, options = {}) {
  const printed = [];
  const file = { name: 'mine.kit.ts', bytes: Buffer.from(coastersKit(code)) };
  const kit = sealKit(file, { onPrint: (text) => printed.push(text), seconds: 120, ...options });
  return { design: kit.build(valuesOf(values)), printed };
}

test('a kit file can print and use the user’s font, and has nothing of Node’s', () => {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff',
  );
  const { design, printed } = run(
    `const tried = (way) => { try { return typeof way(); } catch { return 'refused'; } };
    console.log({ across }, typeof process, typeof fetch, typeof Buffer, tried(() => require('node:fs')),
      tried(() => console.log.constructor('return process')()), tried(() => TextDecoder.constructor('return process')()));`,
    { 'coasters.across': 70, 'coasters.word': 'شاي', 'lettering.font': importFont(readFileSync(file), 'a.woff') },
  );
  expect(printed).toEqual(['{ across: 70 } undefined undefined undefined refused refused refused']);
  expect(design.parts[0].marks[0].regions.length).toBeGreaterThan(1);
});

test('an endless loop is stopped', () => {
  expect(() => run('for (;;);', {}, { seconds: 0.5 })).toThrow(/^mine\.kit\.ts: .*Look for a loop that never ends/);
});

test('a kit that eats memory gets a plain message', () => {
  const greedy = 'const all = []; for (;;) all.push(new Uint8Array(1e8).fill(1));';
  expect(() => run(greedy)).toThrow(/^mine\.kit\.ts: It was stopped for using more than 1000 MB of memory\./);
});

test('the process ends with the command, even one that ended before it had sent all the code', async () => {
  const child = startKitProcess(Buffer.from('var sandbox = (function () {'));
  onTestFinished(() => child.kill('SIGKILL'));
  child.disconnect();
  expect(await once(child, 'exit')).toEqual([0, null]);
}, 20_000);
