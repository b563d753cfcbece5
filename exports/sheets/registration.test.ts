import { describe, expect, test } from 'vitest';
import { boundsOf, ringContains } from '../../cad/base/geometry/measure.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { withChanges } from '../../cad/project/project.ts';
import { newProject } from '../../cad/kits/index.ts';
import { exportFiles } from '../folder.ts';
import { readDxf, readManifest, readPass, readSvg, textOf } from '../testing/read-back.ts';

describe.each([
  ['divers-alarums', {}],
  ['bricks', { 'brick.construction': 'solid', 'brick.source': 'cut', 'brick.count': 6 }],
])('the passes of a sheet of %s', async (kit, changes) => {
  const files = await exportFiles(evaluate(withChanges(newProject(kit), changes)), {
    formats: ['svg', 'dxf', 'lbrn2'],
  });
  const { sheets } = readManifest(files);
  const several = sheets.filter(({ passes }) => passes.length > 1);
  const fileOf = (sheet, key, format) => textOf(files, sheet.files[key === 'front' ? format : `${key}-${format}`]);

  test.each(['svg', 'dxf'] as const)('have one extent in %s, for two ticks at most that touch no part', (format) => {
    expect(several.length).toBeGreaterThan(0);
    for (const sheet of several) {
      const drawn = sheet.passes.map(
        ({ key }) => (format === 'svg' ? readSvg : readDxf)(fileOf(sheet, key, format)).paths,
      );
      const [first, ...others] = drawn.map((paths) => boundsOf(paths.flatMap(({ points }) => points)));
      for (const bounds of others) {
        for (const side of ['minX', 'maxX', 'minY', 'maxY'])
          expect(Math.abs(bounds[side] - first![side])).toBeLessThan(0.02);
      }
      const outlines = readPass(files, sheet, 'svg').filter(({ operation }) => operation === 'cutOuter');
      sheet.passes.forEach(({ key }, at) => {
        const work = new Set(readPass(files, sheet, format, key).map(({ points }) => points.join()));
        const ticks = drawn[at]!.filter(({ points }) => !work.has(points.join()));
        expect(ticks.length).toBeLessThanOrEqual(2);
        for (const [x, y] of ticks.flatMap(({ points }) => points)) {
          const outward = [
            ['back', 'register'].includes(key) ? sheet.widthMm - x : x,
            y + (y > first!.minY + 1 ? 0.01 : -0.01),
          ];
          expect(outlines.some(({ points }) => ringContains(points, outward))).toBe(false);
        }
      });
    }
  });

  test('share the sheet’s outline on LightBurn’s tool layer, which a sheet of one pass does without', () => {
    for (const sheet of sheets) {
      const frames = sheet.passes.map(({ key }) => /CutIndex="30".*/.exec(fileOf(sheet, key, 'lbrn2'))?.[0]);
      for (const frame of frames) {
        if (sheet.passes.length === 1) expect(frame).toBeUndefined();
        else expect(frame).toContain(`V0 0c0x1c1x1V${sheet.widthMm} 0c0x1c1x1V${sheet.widthMm} ${sheet.heightMm}`);
      }
    }
  });
});
