import { spawnSync } from 'node:child_process';

// Extra certificates slow the start of every Node process.
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const REPORT_MEMORY =
  "data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,`${process.resourceUsage().maxRSS}`))";

/** The wall time and peak memory of one Node process, which must end with the `expected` status. */
export function runNode(args: readonly string[], expected = 0): { ms: number; megabytes: number; stderr: string } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== expected) throw new Error(`node ${args.join(' ')} failed: ${String(output[2])}`);
  return { ms: performance.now() - start, megabytes: Number(String(output[3])) / 1024, stderr: String(output[2]) };
}
