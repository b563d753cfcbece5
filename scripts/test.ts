// `npm test`, or with --full the tests that it leaves out. Each runner shows its progress, and the last line adds them up.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { JSONReport } from '@playwright/test/reporter';
import type { JsonTestResults } from 'vitest/node';
import { DIST } from './folders.ts';
import { runTool } from './run-tool.ts';

interface Count {
  readonly passed: number;
  readonly failed: number;
}

const REPORT = join(DIST, 'test-report.json');

function count<Report>(run: () => void, read: (report: Report) => Count): Count {
  rmSync(REPORT, { force: true });
  // A runner can fail outside any test, as when a file does not load.
  let leastFailed = 0;
  try {
    run();
  } catch {
    leastFailed = 1;
  }
  if (!existsSync(REPORT)) return { passed: 0, failed: 1 };
  const { passed, failed } = read(JSON.parse(readFileSync(REPORT, 'utf8')) as Report);
  return { passed, failed: Math.max(failed, leastFailed) };
}

function runVitest(): Count {
  return count<JsonTestResults>(
    () => runTool('vitest', 'vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile=${REPORT}`]),
    ({ numPassedTests, numFailedTests }) => ({ passed: numPassedTests, failed: numFailedTests }),
  );
}

function runPlaywright(...selection: string[]): Count {
  process.env.PLAYWRIGHT_JSON_OUTPUT_FILE = REPORT;
  const args = ['test', '--reporter=list,json', '--fully-parallel', '--workers=100%', ...selection];
  return count<JSONReport>(
    () => runTool('@playwright/test', 'playwright', args),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  );
}

const { full } = parseArgs({ options: { full: { type: 'boolean' } } }).values;
const counts = full
  ? [runPlaywright('--project=app', '--grep=@full'), runPlaywright('--project=install')]
  : [runVitest(), runPlaywright('--project=app', '--grep-invert=@full')];
const total = (key: keyof Count): number => counts.reduce((sum, one) => sum + one[key], 0);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
