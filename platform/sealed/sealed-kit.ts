import { readFileSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { InputError } from '../../cad/base/input-error.ts';
import { compileKitFile, type KitFile } from '../../cad/kit/compile.ts';
import { remoteKit, type KitDescription } from '../../cad/kit/remote.ts';
import type { Kit } from '../../cad/model/design/kit.ts';
import { startThread } from '../threads.ts';
import { MOST_MEGABYTES } from './kit-process.ts';
import type { Line, Outcome } from './kit-worker.ts';
import type { Reply, Request } from './sandbox.ts';

export interface SealOptions {
  /** Is given whatever the kit's code prints. */
  readonly onPrint: (text: string) => void;
  /** The longest that the kit may take over one answer. */
  readonly seconds?: number;
}

/** Time for the thread and the process to start, on a busy computer. */
const GRACE_SECONDS = 60;

/** A kit whose code runs in a process of its own, where it can reach no file, network or other program. */
export function sealKit(file: KitFile, { onPrint, seconds = 15 }: SealOptions): Kit {
  // Code that is run from source, as tests are, has no bundle beside it.
  const sandbox = readFileSync(process.env.SIEGEWORKS_SANDBOX ?? new URL('./kit-sandbox.cjs', import.meta.url));
  const { port1: port, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Line = { sandbox, port: port2, done, seconds };
  startThread(new URL('./kit-worker.ts', import.meta.url), { workerData, transferList: [port2] }).unref();

  const remedies = {
    time: `It was stopped after running for ${seconds} seconds. Look for a loop that never ends.`,
    memory: `It was stopped for using more than ${MOST_MEGABYTES} MB of memory. Look for a list that never stops growing.`,
  };
  function ask(request: Request): unknown {
    Atomics.store(done, 0, 0);
    port.postMessage(JSON.stringify(request));
    Atomics.wait(done, 0, 0, (seconds + GRACE_SECONDS) * 1000);
    const outcome = receiveMessageOnPort(port)?.message as Outcome | undefined;
    if (!outcome || outcome.fault)
      throw new Error(`The process that runs kit files failed: ${outcome?.fault ?? 'no answer'}`);
    if (outcome.printed) onPrint(outcome.printed.trimEnd());
    if (outcome.stopped) throw new InputError(`${file.name}: ${remedies[outcome.stopped]}`);
    const reply = JSON.parse(outcome.reply!) as Reply;
    if ('mistake' in reply) throw new InputError(reply.mistake);
    return JSON.parse(reply.json);
  }
  // The process is starting meanwhile.
  const compiled = compileKitFile(file);
  return remoteKit(ask(compiled) as KitDescription, ask);
}
