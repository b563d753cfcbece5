import { spawn, type ChildProcess } from 'node:child_process';

export const MOST_MEGABYTES = 1000;

/**
 * The whole program of the process. The kit's context has no `process`, `require` or `fetch`. The few things that it is
 * lent lead nowhere, because the flags below stop this side from making code of strings or having its built-ins changed.
 * It ends if a fault cannot be reported, since the failure to send would be another fault.
 * A second thread watches the memory that is outside V8's own limit, as typed arrays are.
 */
const PROGRAM = `'use strict';
const { formatWithOptions } = require('node:util');
const report = (error) => process.send({ fault: String(error) }, (unsent) => unsent && process.exit());
process.on('uncaughtException', report);
const vm = require('node:vm');
const { Worker } = require('node:worker_threads');
const watch = 'setInterval(() => process.memoryUsage.rss() > ${MOST_MEGABYTES}e6 && process.kill(process.pid, "SIGKILL"), 50)';
new Worker(watch, { eval: true }).unref();
const log = (...values) => void process.send({ printed: formatWithOptions({ customInspect: false }, ...values) });
const console = Object.fromEntries(['log', 'info', 'debug', 'warn', 'error', 'dir', 'table'].map((name) => [name, log]));
const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
Object.assign(context, { console, TextDecoder, TextEncoder, atob, btoa, structuredClone });
process.on('unhandledRejection', () => {});
require('node:stream/consumers').buffer(process.stdin).then((sandbox) => {
  const respond = vm.runInContext(sandbox + ';sandbox.respond', context);
  process.on('message', (request) => process.send({ reply: String(respond(request)) }));
}).catch(report);`;

/** Should the kit get out of its context after all, Node still refuses it files and other processes. */
const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

const FLAGS = [
  PERMISSION,
  '--allow-worker',
  '--disallow-code-generation-from-strings',
  '--frozen-intrinsics',
  `--max-old-space-size=${MOST_MEGABYTES}`,
];

export type ProcessMessage = { readonly printed: string } | { readonly reply: string } | { readonly fault: string };

/** It is sent requests as strings. It has none of the user's environment, and its dying words are not shown. */
export function startKitProcess(sandbox: Uint8Array): ChildProcess {
  const child = spawn(process.execPath, [...FLAGS, '--eval', PROGRAM], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  });
  child.stdin?.on('error', (error) => child.emit('error', error)).end(sandbox);
  return child;
}
