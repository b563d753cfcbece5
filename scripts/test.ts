// `npm test`, or with --full the tests that it leaves out. Each runner shows its progress, and the last line adds them up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { JSONReport } from '@playwright/test/reporter';
import { sum } from 'd3-array';
import type { JsonTestResults } from 'vitest/node';
import { DIST, ROOT } from './folders.ts';
import { findTool } from './run-tool.ts';
import { buildIfStale } from './targets.ts';

interface Count {
  readonly passed: number;
  readonly failed: number;
}

const REPORTS = { vitest: join(DIST, 'vitest-report.json'), playwright: join(DIST, 'playwright-report.json') };

async function run<Report>(args: string[], reportFile: string, read: (report: Report) => Count): Promise<Count> {
  rmSync(reportFile, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORTS.playwright };
  const runner = spawn(process.execPath, args, { cwd: ROOT, env });
  // Through pipes, since on a terminal each runner would redraw its progress over the other's.
  runner.stdout.pipe(process.stdout);
  runner.stderr.pipe(process.stderr);
  const [status] = (await once(runner, 'close')) as [number | null];
  if (!existsSync(reportFile)) return { passed: 0, failed: 1 };
  const { passed, failed } = read(JSON.parse(readFileSync(reportFile, 'utf8')) as Report);
  // A runner can fail outside any test, as when a file does not load.
  return { passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}

function runVitest(...selection: string[]): Promise<Count> {
  return run<JsonTestResults>(
    [
      findTool('vitest', 'vitest'),
      ...selection,
      '--run',
      '--reporter=default',
      '--reporter=json',
      `--outputFile=${REPORTS.vitest}`,
    ],
    REPORTS.vitest,
    ({ numPassedTests, numFailedTests }) => ({ passed: numPassedTests, failed: numFailedTests }),
  );
}

function runPlaywright(...selection: string[]): Promise<Count> {
  return run<JSONReport>(
    [findTool('@playwright/test', 'playwright'), 'test', '--reporter=list,json', '--workers=100%', ...selection],
    REPORTS.playwright,
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  );
}

function runQuick(): Promise<Count[]> {
  return Promise.all([runVitest(), runPlaywright('--project=app', '--grep=@quick')]);
}

async function runFull(): Promise<Count[]> {
  process.env.SIEGEWORKS_TESTS = 'full';
  return [
    await runVitest('related', 'cad/testing/effort.ts'),
    await runPlaywright('--project=app', '--grep-invert=@quick'),
    // Last, since packing may build again.
    await runPlaywright('--project=install'),
  ];
}

const { full } = parseArgs({ options: { full: { type: 'boolean' } } }).values;
// Both runners need it, and must not build it at once.
await buildIfStale(['cli']);
const counts = await (full ? runFull() : runQuick());
const failed = sum(counts, (count) => count.failed);
console.log(`\n${sum(counts, (count) => count.passed)} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
