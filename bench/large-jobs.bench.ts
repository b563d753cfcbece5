import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../cad/base/limits.ts';
import { EXIT } from '../cli/output.ts';
import { BIN } from '../scripts/folders.ts';
import { median, type Measurement } from './measure.ts';
import { runNode } from './run-node.ts';

const GRID_KIT = `import { assemble, count, cuboid, defineKit, material, panel, upright } from 'siegeworks/kit';

export default defineKit({
  id: 'grid',
  name: 'Grid of dividers',
  params: { sheet: material('mdf-eighth'), each: count(48) },
  defaults: { 'materials.mdf-eighth.stock': [{ width: 600, height: 450 }] },
  build({ sheet, each }, { fits }) {
    const { bottom, near, far, left, right } = cuboid(440, 440, 30);
    const places = Array.from({ length: each }, (_, at) => (440 * (at + 1)) / (each + 1));
    const dividers = places.flatMap((at) => [
      panel('along', sheet, upright([at, 0], [at, 440], 30)),
      panel('across', sheet, upright([0, at], [440, at], 30)),
    ]);
    const walls = [near, far, left, right].map((face) => panel('wall', sheet, face));
    return assemble('grid', [panel('floor', sheet, bottom), ...walls, ...dividers], { fits });
  },
});
`;

const medianSeconds = (run: () => number): number => median([run(), run(), run()]) / 1000;

function joining(folder: string): Measurement[] {
  const kit = join(folder, 'grid.kit.ts');
  writeFileSync(kit, GRID_KIT);
  const checking = (each: number): number =>
    medianSeconds(() => runNode([BIN, 'check', '--kit', kit, '--set', `grid.each=${each}`]).ms);
  const [quarter, whole] = [checking(24), checking(48)];
  const name = 'check of a kit file with 101 panels and 2,304 crossings';
  return [
    { name, value: whole, unit: 's', target: { atMost: 2 } },
    { name: `${name}, against 576`, value: whole / quarter, unit: 'times', target: { atMost: 4 } },
  ];
}

function refusing(folder: string): Measurement {
  const table = join(folder, 'orders.csv');
  const rows = Array.from({ length: LIMITS.orders }, (_, at) => `Customer ${at + 1},House ${at + 1}`);
  writeFileSync(table, ['order,houses.york.name', ...rows].join('\n'));
  const value = medianSeconds(() => {
    const { ms, stderr } = runNode([BIN, 'export', '--orders', table, '--out', join(folder, 'out')], EXIT.cannotBeDone);
    if (!stderr.includes(`over the limit of ${LIMITS.pieces}`))
      throw new Error(`Refused for another reason: ${stderr}`);
    return ms;
  });
  return { name: `${LIMITS.orders} orders are refused as too many pieces`, value, unit: 's', target: { atMost: 2 } };
}

/** Whole processes. */
export default async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'siegeworks-bench-'));
  try {
    return [...joining(folder), refusing(folder)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
