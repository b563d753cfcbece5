import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from '../scripts/folders.ts';
import { median, type Measurement } from './measure.ts';
import { env, runNode } from './run-node.ts';

function timeNode(args: readonly string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env, stdio: 'ignore' });
  return performance.now() - start;
}

/** `SIEGEWORKS_BASELINE` names the built command of another version. The two take turns. */
function againstBaseline(exporting: () => string[]): Measurement[] {
  const baseline = process.env.SIEGEWORKS_BASELINE;
  if (!baseline) return [];
  const turns = Array.from({ length: 7 }, () => ({
    theirs: timeNode(exporting().with(0, baseline)),
    ours: timeNode(exporting()),
  }));
  const [theirs, ours] = [median(turns.map((turn) => turn.theirs)), median(turns.map((turn) => turn.ours))];
  return [
    { name: 'export of every format, by the baseline', value: theirs, unit: 'ms' },
    {
      name: 'export of every format, against the baseline',
      value: ours / theirs,
      unit: 'times',
      target: { atMost: 0.5 },
    },
  ];
}

/** Whole processes, each writing to a new folder. The two that are compared take turns. */
export default async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'siegeworks-bench-'));
  let count = 0;
  const exporting = (...args: string[]): string[] => [BIN, 'export', '--out', join(folder, `${++count}`), ...args];
  try {
    const turns = Array.from({ length: 11 }, () => ({
      bare: timeNode(['-e', '0']),
      svg: timeNode(exporting('--format', 'svg')),
    }));
    const [bare, svg] = [median(turns.map((turn) => turn.bare)), median(turns.map((turn) => turn.svg))];
    const full = median(Array.from({ length: 3 }, () => timeNode(exporting())));
    const tenfold = ['board.columns=5', 'board.rows=8', 'walls.perPlayer=60'].flatMap((setting) => ['--set', setting]);
    const growth = (cost: (args: readonly string[]) => number): number =>
      cost(exporting('--format', 'svg', ...tenfold)) / cost(exporting('--format', 'svg'));
    return [
      { name: 'node -e 0', value: bare, unit: 'ms' },
      { name: 'export --format svg, whole process', value: svg, unit: 'ms' },
      { name: 'export of every format, whole process', value: full, unit: 'ms', target: { atMost: 3000 } },
      ...againstBaseline(exporting),
      {
        name: 'export of every format, peak memory',
        value: runNode(exporting()).megabytes,
        unit: 'MB',
        target: { atMost: 400 },
      },
      {
        name: 'export --format svg of ten times the plates and walls: time',
        value: growth(timeNode),
        unit: 'times',
        target: { atMost: 10 },
      },
      {
        name: 'export --format svg of ten times the plates and walls: peak memory',
        value: growth((args) => runNode(args).megabytes),
        unit: 'times',
        target: { atMost: 10 },
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
