// Fixed sheets, against known answers. JIGSAW_FILLS=80,85 tries only those fills.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { convexHull } from '../cad/base/geometry/hull.ts';
import { seededRandom } from '../cad/base/random.ts';
import { layOut } from '../cad/shop/stock/lay-out.ts';
import { layoutSearch } from '../cad/shop/stock/layout-search.ts';
import type { NestJob } from '../cad/shop/stock/types.ts';
import { JIGSAW, jigsawJob } from './jigsaw.ts';
import { cpuSeconds, median, type Measurement } from './measure.ts';

const FILLS = (process.env['JIGSAW_FILLS'] ?? '55,60,65,70,75,80,83,85').split(',').map(Number);
const JOBS = 10;
const ENOUGH = 9;
/** Of one core's time, so that other work on the machine matters little. */
const SECONDS = 10;

/** How long one of Optimise's searches takes to a checked layout on the known number of sheets. Infinite if it fails. */
function timeToSolve(job: NestJob, seed: number): number {
  const start = cpuSeconds();
  let sheets = layOut([job], []).layout.sheets.length;
  const search = layoutSearch([job], [], seededRandom(seed));
  while (sheets > JIGSAW.sheets && cpuSeconds() - start < SECONDS)
    sheets = search.advance()?.layout.sheets.length ?? sheets;
  return sheets > JIGSAW.sheets ? Infinity : cpuSeconds() - start;
}

/** Undefined where it is not installed. */
function solvedByPeer(jobs: readonly NestJob[]): number | undefined {
  const input = JSON.stringify(
    jobs.map(({ items }) => ({ side: JIGSAW.side, hulls: items.map(({ outline }) => convexHull(outline)) })),
  );
  const script = fileURLToPath(new URL('./libnest2d.py', import.meta.url));
  const { status, stdout } = spawnSync('/usr/bin/python3', [script], { input, encoding: 'utf8' });
  return status === 0 ? (JSON.parse(stdout) as number[]).filter((sheets) => sheets <= JIGSAW.sheets).length : undefined;
}

export default async function measureJigsaws(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  let [highest, isPeerGoing] = [0, true];
  for (const fill of FILLS) {
    const jobs = Array.from({ length: JOBS }, (_, index) => jigsawJob(index + 1, fill / 100));
    const times = jobs.map(timeToSolve);
    const solved = times.filter(Number.isFinite).length;
    if (solved >= ENOUGH) highest = Math.max(highest, fill);
    const byPeer: number | undefined = isPeerGoing ? solvedByPeer(jobs) : undefined;
    isPeerGoing = byPeer !== undefined && byPeer > 0;
    measurements.push(
      { name: `${fill} % full: solved within ${SECONDS} s`, value: solved, unit: `of ${JOBS}` },
      { name: `${fill} % full: median time`, value: median(times), unit: 's' },
      ...(byPeer === undefined
        ? []
        : [{ name: `${fill} % full: solved by libnest2d`, value: byPeer, unit: `of ${JOBS}` }]),
    );
  }
  const name = `Highest fill that is solved ${ENOUGH} times in ${JOBS}`;
  return [...measurements, { name, value: highest, unit: '%', target: { atLeast: 80 } }];
}
