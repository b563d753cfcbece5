// Runs Optimise on a strip-packing instance: npm run bench:nest -- INSTANCE.json --seconds N --out FILE
// With --cpu, every core gets that much processor time, however busy the machine is.
import { sum } from 'd3-array';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError } from '../cad/base/input-error.ts';
import { signedArea } from '../cad/base/geometry/measure.ts';
import { layOut } from '../cad/shop/stock/lay-out.ts';
import { decodeText } from '../cad/base/text/decode.ts';
import { optimiseInWorkers } from '../platform/optimise.ts';
import { cpuSeconds } from './measure.ts';
import { faultIn, instanceOf, solutionOf } from './nest-instance.ts';

const USAGE = 'Usage: npm run bench:nest -- INSTANCE.json [--seconds N] [--cpu] [--out FILE]';
/** Kept back from the search, to stop the workers and write the result. */
const CLOSING_MS = 60;

/** npm runs scripts from the package's folder, but paths are meant from where it was typed. */
function fromCaller(path: string): string {
  return resolve(process.env['INIT_CWD'] ?? '', path);
}

function afterCpuTime(seconds: number): AbortSignal {
  const stop = new AbortController();
  setInterval(() => cpuSeconds() >= seconds && stop.abort(), 50).unref();
  return stop.signal;
}

async function main(): Promise<void> {
  const options = {
    seconds: { type: 'string', default: '10' },
    out: { type: 'string' },
    cpu: { type: 'boolean' },
  } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const seconds = Number(values.seconds);
  if (positionals.length !== 1) throw new InputError(USAGE);
  if (!Number.isFinite(seconds) || seconds < 0)
    throw new InputError(`--seconds needs a number, not "${values.seconds}".`);

  const instance = instanceOf(JSON.parse(decodeText(await readFile(fromCaller(positionals[0]!)))));
  // The time runs from the start of the process.
  const limit = values.cpu
    ? { seconds: Infinity, signal: afterCpuTime(seconds * availableParallelism()) }
    : { seconds: seconds - (performance.now() + CLOSING_MS) / 1000 };
  const saved = await optimiseInWorkers([instance.job], [], limit);
  const solution = solutionOf(instance, layOut([instance.job], saved).layout.sheets[0]!);
  const fault = faultIn(instance, solution);
  if (fault) throw new Error(`The packing failed its check: ${fault}.`);
  if (values.out !== undefined) {
    await mkdir(dirname(fromCaller(values.out)), { recursive: true });
    await writeFile(fromCaller(values.out), `${JSON.stringify(solution, undefined, 2)}\n`);
  }

  const area = sum(instance.items, ({ outline, demand }) => demand * Math.abs(signedArea(outline)));
  const density = area / (instance.height * solution.length);
  const elapsed = (performance.now() / 1000).toFixed(1);
  console.log(
    `${solution.placements.length} pieces, length ${solution.length.toFixed(3)}, density ${(100 * density).toFixed(2)} %, verified, ${elapsed} s`,
  );
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
