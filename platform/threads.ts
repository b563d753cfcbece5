import { Worker, type WorkerOptions } from 'node:worker_threads';

export function startThread(entry: URL, options: WorkerOptions = {}): Worker {
  if (!entry.pathname.endsWith('.ts')) return new Worker(entry, options);
  // Run from source, as tests and benchmarks are: a thread does not inherit the loader for TypeScript.
  const loader = `require('node:module').createRequire(${JSON.stringify(entry.href)})('tsx/cjs/api')`;
  return new Worker(`${loader}.require(${JSON.stringify(entry.href)}, ${JSON.stringify(entry.href)})`, {
    ...options,
    eval: true,
  });
}
