// `evaluate` cannot wait for another process. So it blocks, while this thread talks to the kit's process for it.
import { workerData, type MessagePort } from 'node:worker_threads';
import { startKitProcess, type ProcessMessage } from './kit-process.ts';

export interface Line {
  readonly sandbox: Uint8Array;
  readonly port: MessagePort;
  /** Set to 1 once an outcome has been posted. */
  readonly done: Int32Array;
  readonly seconds: number;
}

export interface Outcome {
  readonly printed: string;
  readonly reply?: string;
  /** Of the process itself, and none of the kit's doing. */
  readonly fault?: string;
  readonly stopped?: 'time' | 'memory';
}

const MOST_PRINTED = 100_000;

const { sandbox, port, done, seconds } = workerData as Line;
const child = startKitProcess(sandbox);
let printed = '';
let stopped: Outcome['stopped'];
let timer: NodeJS.Timeout | undefined;

function finish(outcome: Omit<Outcome, 'printed'>): void {
  if (!timer) return;
  clearTimeout(timer);
  port.postMessage({ ...outcome, printed } satisfies Outcome);
  [printed, timer] = ['', undefined];
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

function stop(why: Outcome['stopped']): void {
  stopped ??= why;
  child.kill('SIGKILL');
  finish({ stopped });
}

child.on('message', (message: ProcessMessage) => {
  if (!('printed' in message)) finish(message);
  else if (printed.length < MOST_PRINTED) printed += `${message.printed}\n`;
});
// Nothing else that a kit can do ends its process.
child.on('exit', () => stop('memory')).on('error', (error) => finish({ fault: String(error) }));

port.on('message', (request: string) => {
  timer = setTimeout(() => stop('time'), seconds * 1000);
  if (stopped) finish({ stopped });
  else child.send(request);
});
