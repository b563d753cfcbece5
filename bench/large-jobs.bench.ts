import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../cad/base/limits.ts';
import { EXIT } from '../cli/output.ts';
import { BIN } from '../scripts/folders.ts';
import { median, type Measurement } from './measure.ts';
import { runNode } from './run-node.ts';

const GRID_KIT = `import { assemble, count, cuboid, defineKit, material, panel, toggle, upright } from 'siegeworks/kit';

export default defineKit({
  id: 'grid',
  name: 'Grid of dividers',
  params: { sheet: material('mdf-eighth'), each: count(48), woven: toggle(false) },
  defaults: { 'materials.mdf-eighth.stock': [{ width: 600, height: 450 }] },
  build({ sheet, each, woven }, { fits }) {
    const { bottom, near, far, left, right } = cuboid(440, 440, 30);
    const places = Array.from({ length: each }, (_, at) => (440 * (at + 1)) / (each + 1));
    const along = places.map((x) => panel('along', sheet, upright([x, 0], [x, 440], 30)));
    const across = places.map((y) => panel('across', sheet, upright([0, y], [440, y], 30)));
    const dividers = woven ? along.flatMap((one, at) => [one, across[at]]) : [...along, ...across];
    const walls = [near, far, left, right].map((face) => panel('wall', sheet, face));
    return assemble('grid', [panel('floor', sheet, bottom), ...walls, ...dividers], { fits });
  },
});
`;

const medianSeconds = (run: () => number): number => median([run(), run(), run()]) / 1000;

function joining(folder: string): Measurement[] {
  const kit = join(folder, 'grid.kit.ts');
  writeFileSync(kit, GRID_KIT);
  const checking = (setting: string): number =>
    medianSeconds(() => runNode([BIN, 'check', '--kit', kit, '--set', setting]).ms);
  const [quarter, whole] = [checking('grid.each=24'), checking('grid.each=48')];
  const name = 'check of a kit file with 101 panels and 2,304 crossings';
  return [
    { name, value: whole, unit: 's', target: { atMost: 2 } },
    { name: `${name}, against 576`, value: whole / quarter, unit: 'times', target: { atMost: 4 } },
    { name: `${name}, each a different part`, value: checking('grid.woven=true'), unit: 's' },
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
