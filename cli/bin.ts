#!/usr/bin/env node
// The built command starts here. Compiling is a large part of a quick export, so one export keeps V8's bytecode
// beside the bundle for the next. A build replaces the whole folder, so none can outlive its source.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Wrapper = (exports: unknown, load: (id: string) => unknown, module: object, file: string, folder: string) => void;

const nodeRequire = createRequire(__filename);

const uncached = new Map<Script, string>();

function keepBytecode(script: Script, path: string): void {
  const partial = `${path}.${process.pid}`;
  try {
    writeFileSync(partial, script.createCachedData());
    renameSync(partial, path);
  } catch {
    // As when it is installed for all users: it only starts more slowly.
    if (existsSync(partial)) rmSync(partial);
  }
}

function load(id: string): unknown {
  const file = join(__dirname, id);
  if (!id.startsWith('./') || nodeRequire.cache[file]) return nodeRequire(id);
  const source = readFileSync(file, 'utf8');
  const bytecode = `${file}.${process.versions.v8}-${process.arch}.bytecode`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  // Only Node's own loader lets a script import an ES module.
  if (!cachedData && /import\(["`]/.test(source)) return nodeRequire(id);

  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(script, bytecode);

  const module = { exports: {}, loaded: true };
  nodeRequire.cache[file] = module as NodeJS.Module;
  (script.runInThisContext() as Wrapper)(module.exports, load, module, file, __dirname);
  return module.exports;
}

/**
 * Node 20's engine is set for programs that run long. In an export its background compiling and collecting cost more
 * than they save, so they are put off. Later engines have other flags, and are left alone.
 */
function tuneForAShortRun(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  // Node's own modules lose their ready-made bytecode once a flag changes, so those that an export needs come first.
  for (const name of ['node:crypto', 'node:child_process']) nodeRequire(name);
  const { setFlagsFromString } = nodeRequire('node:v8') as typeof import('node:v8');
  setFlagsFromString('--interrupt-budget=300000 --no-incremental-marking');
}

// At the end, when each script holds every function that was needed.
process.on('exit', (code) => {
  if (code === 0) for (const [script, path] of uncached) keepBytecode(script, path);
});

if (process.argv[2] === 'export') {
  tuneForAShortRun();
  // Everything is written by then, and taking the heap apart would only take time.
  process.on('beforeExit', () => process.exit());
  load('./main.cjs');
} else nodeRequire('./main.cjs');
