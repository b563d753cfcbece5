import { DOMParser } from '@xmldom/xmldom';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { areaOf, boundsOf, crossingsAt, distance, distanceToRing, lengthOf } from '../../cad/base/geometry/measure.ts';
import type { Point, Ring } from '../../cad/base/geometry/types.ts';
import { MACHINE_PROFILES, OPERATIONS } from '../../cad/model/machines/profiles.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { exportFiles } from '../folder.ts';
import { readPdf } from '../testing/pdf.ts';
import { readDxf, readManifest, readPass, readPieces, readSvg, textOf, type ReadPath } from '../testing/read-back.ts';
import { bytesOf, SAMPLE_PART, SAMPLE_SHEET, sampleEvaluation } from '../testing/sample.ts';
import type { Format } from '../types.ts';
import { writeDxf } from './dxf.ts';
import { shapesOf } from './paths.ts';
import { loadsOf } from './run.ts';

async function exported(formats: Format[], changes: Changes = {}) {
  const files = await exportFiles(sampleEvaluation(changes), { formats });
  return { files, sheet: readManifest(files).sheets[0]! };
}

const gap = (a: Ring, b: Ring): number =>
  Math.max(...a.map((point) => distanceToRing(point, b)), ...b.map((point) => distanceToRing(point, a)));
const order = (paths: readonly ReadPath[]): number[] => paths.map(({ operation }) => OPERATIONS.indexOf(operation));

describe.each(['svg', 'dxf'] as const)('%s, read back by another parser', (format) => {
  test('a kerf of 0.2 draws a 10 mm peg 10.2 wide and a 10 mm hole 9.8, at every rotation', async () => {
    const pieces = readPieces((await exported([format])).files, format);
    expect(pieces).toHaveLength(5);
    for (const { drawn } of pieces) {
      const [left, right] = crossingsAt([drawn.outline], -3);
      expect(right! - left!).toBeCloseTo(10.2, 3);
      expect(Math.max(...drawn.holes.map((hole) => boundsOf(hole).width))).toBeCloseTo(9.8, 3);
    }
  });

  test.each([0, 0.2, 0.5])(
    'with a kerf of %d, each piece is the part itself, holes and marks included',
    async (kerf) => {
      const { files } = await exported([format], { 'materials.mdf-quarter.kerf': kerf });
      for (const piece of readPieces(files, format)) {
        expect(gap(piece.outline, SAMPLE_PART.outline)).toBeLessThan(0.005);
        expect(piece.holes).toHaveLength(2);
        for (const hole of SAMPLE_PART.holes)
          expect(Math.min(...piece.holes.map((read) => gap(read, hole)))).toBeLessThan(0.01);
        expect(piece.score.reduce((sum, line) => sum + lengthOf(line), 0)).toBeCloseTo(22, 2);
        expect(piece.engrave.map((region) => Math.round(areaOf(region)))).toEqual([48]);
      }
    },
  );

  test('arcs stay within 0.01 mm of round', async () => {
    const [piece] = readPieces((await exported([format])).files, format);
    const hole = piece!.drawn.holes.find((ring) => ring.length > 8)!;
    expect(2.9 - distanceToRing([32, 8], hole)).toBeLessThan(0.01);
    expect(Math.max(...hole.map((point) => distance(point, [32, 8]))) - 2.9).toBeLessThan(0.01);
  });

  test('marks come before holes and holes before outlines, each cut one closed contour and none twice', async () => {
    const { files, sheet } = await exported([format]);
    const paths = readPass(files, sheet, format);
    expect(order(paths)).toEqual(order(paths).toSorted((a, b) => a - b));
    const cuts = paths.filter(({ operation }) => operation.startsWith('cut'));
    expect(cuts.map(({ closed }) => closed)).toEqual(Array(15).fill(true));
    expect(new Set(paths.map(({ points }) => points.join())).size).toBe(paths.length);
  });
});

test('the SVG states the sheet in millimetres, in four groups and nothing that a laser would misread', async () => {
  const { files, sheet } = await exported(['svg']);
  const text = textOf(files, sheet.files.svg);
  expect(readSvg(text).size).toEqual(SAMPLE_SHEET);
  expect([...text.matchAll(/<g id="(.*?)"/g)].map(([, id]) => id)).toEqual([
    'engrave',
    'score',
    'cut-inner',
    'cut-outer',
  ]);
  expect(new Set([...text.matchAll(/<(\w+)/g)].map(([, tag]) => tag))).toEqual(new Set(['svg', 'title', 'g', 'path']));
  expect(sheet.files.svg).toBe('sheets/01-mdf-quarter-6.35mm-400x200mm.svg');
});

test('the DXF is R12, and follows the same paths as the SVG, with a round hole as one circle', async () => {
  const { files, sheet } = await exported(['svg', 'dxf']);
  const text = textOf(files, sheet.files.dxf);
  expect(text).toContain('$ACADVER\n1\nAC1009\n');
  expect(text.match(/^CIRCLE$/gm)).toHaveLength(5);
  const [svg, dxf] = [readPass(files, sheet, 'svg'), readPass(files, sheet, 'dxf')];
  expect(dxf.map(({ closed }) => closed)).toEqual(svg.map(({ closed }) => closed));
  expect(Math.max(...dxf.map(({ points }, at) => gap(points, svg[at]!.points)))).toBeLessThan(0.01);
});

test('every record of a DXF entity names its layer, so that no closing edge is taken for a cut', async () => {
  const { files, sheet } = await exported(['dxf']);
  const entities = textOf(files, sheet.files.dxf).split('ENTITIES')[1]!;
  const layers = (type: string) =>
    [...entities.matchAll(new RegExp(`^${type}\\n(.*)\\n(.*)`, 'gm'))].map((found) => found.slice(1));
  expect(layers('SEQEND')).toEqual(layers('POLYLINE'));
  expect(layers('SEQEND')).toContainEqual(['8', 'SCORE']);
});

test('a score whose colour is only near that of the cuts keeps a colour of its own in the DXF', async () => {
  const { files, sheet } = await exported(['dxf'], { 'machine.scoreColour': '#FF6000' });
  const colours = Object.fromEntries(readPass(files, sheet, 'dxf').map(({ operation, colour }) => [operation, colour]));
  expect(colours).toEqual({ engrave: '7', score: '2', cutInner: '1', cutOuter: '1' });
});

test('the SVG paints paths and no groups, and tells xTool’s software what each path is', async () => {
  const { files, sheet } = await exported(['svg']);
  const groups = [
    ...new DOMParser().parseFromString(textOf(files, sheet.files.svg), 'image/svg+xml').getElementsByTagName('g'),
  ];
  expect(groups.map(({ attributes }) => attributes.length)).toEqual([1, 1, 1, 1]);
  const types = groups.map((group) => [
    ...new Set([...group.getElementsByTagName('path')].map((path) => path.getAttribute('data-processing-type'))),
  ]);
  expect(types).toEqual([['FILL_VECTOR_ENGRAVING'], ['VECTOR_ENGRAVING'], ['VECTOR_CUTTING'], ['VECTOR_CUTTING']]);
});

test('the LightBurn project holds the real settings, and says that they are untested', async () => {
  const { files, sheet } = await exported(['lbrn2'], {
    'materials.mdf-quarter.cutPower': 65,
    'materials.mdf-quarter.cutSpeed': 4,
    'materials.mdf-quarter.cutPasses': 3,
    'materials.mdf-quarter.scorePower': 12,
  });
  const text = textOf(files, sheet.files.lbrn2);
  const settings = [...new DOMParser().parseFromString(text, 'text/xml').getElementsByTagName('CutSetting')].map(
    (setting) =>
      ['maxPower', 'speed', 'numPasses', 'runBlower'].map((name) =>
        Number(setting.getElementsByTagName(name)[0]!.getAttribute('Value')),
      ),
  );
  expect(settings.slice(1)).toEqual([
    [12, 100, 1, 0],
    [65, 4, 3, 1],
    [65, 4, 3, 1],
  ]);
  expect(text).toContain('untested');
});

test('a score that crosses and retraces itself is still one whole line in the DXF', () => {
  const corner = fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 0, max: 2 }));
  const run = loadsOf(sampleEvaluation())[0]!.runs[0]!;
  fc.assert(
    fc.property(fc.array(corner, { minLength: 2, maxLength: 14 }), (line) => {
      const score = [{ paths: [line], place: (point) => point }];
      const scored = { ...run, shapes: { engrave: [], score, cutInner: [], cutOuter: [] } };
      const { paths } = readDxf(new TextDecoder().decode(writeDxf(scored)));
      const expected = shapesOf(scored, 'score').flat();
      expect(paths.map(({ points, closed }) => ({ points, closed }))).toEqual(expected);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test.each(MACHINE_PROFILES)('$name gets its own colours and stroke', async ({ id, colours, stroke }) => {
  const { files, sheet } = await exported(['svg', 'dxf'], {
    'machine.profile': id,
    'machine.bedWidth': 813,
    'machine.bedHeight': 457,
  });
  for (const { operation, colour } of readPass(files, sheet, 'svg')) expect(colour).toBe(colours[operation]);
  expect(textOf(files, sheet.files.svg)).toContain(`stroke-width="${stroke}"`);
  // K40 Whisperer only scores what is blue, which is AutoCAD's colour 5.
  for (const { operation, colour } of readPass(files, sheet, 'dxf'))
    expect(colour === '5').toBe(colours[operation] === '#0000FF');
});

test('the PDF is the true size of the sheet, with the same paths as the SVG in hairlines', async () => {
  const { files, sheet } = await exported(['svg', 'pdf'], { 'machine.profile': 'epilog' });
  const [page, ...more] = readPdf(bytesOf(files, sheet.files.pdf));
  expect(more).toEqual([]);
  expect(page!.width).toBeCloseTo(400, 4);
  expect(page!.height).toBeCloseTo(200, 4);
  const pointsPerUnit = Number(/(\S+) 0 0 \S+ 0 0 cm/.exec(page!.content)![1]);
  const mm = (units: string | undefined): number => (Number(units) * pointsPerUnit * 25.4) / 72;
  const corners = [...page!.content.matchAll(/(\S+) (\S+) [ml]\b/g)].map(([, x, y]): Point => [mm(x), 200 - mm(y)]);
  const expected = readPass(files, sheet, 'svg').flatMap(({ points }) => points);
  expect(corners).toHaveLength(expected.length);
  expect(Math.max(...corners.map((corner, at) => distance(corner, expected[at]!)))).toBeLessThan(0.001);
  expect(page!.content).toContain('1 0 0 RG 0.01 w');
  expect(page!.text).toBe('');
});

test.each(['k40', 'omtech-k40-plus'])(
  'no layer of a DXF for the %s holds “CUT”, which MeerK40t would run twice',
  async (profile) => {
    const { files } = await exported(['dxf'], { 'machine.profile': profile });
    const drawings = files.filter(({ path }) => path.endsWith('.dxf'));
    expect(drawings.some(({ path }) => path.startsWith('parts/'))).toBe(true);
    const layers = drawings
      .map(({ bytes }) => new TextDecoder().decode(bytes))
      .join('')
      .matchAll(/^(?:POLYLINE|CIRCLE)\n8\n(.*)$/gm);
    expect(new Set([...layers].map(([, name]) => name))).toEqual(new Set(['ENGRAVE', 'SCORE', 'HOLES', 'OUTLINES']));
  },
);

test('the LightBurn project has a layer for each operation, in order, and a group for each part', async () => {
  const { files, sheet } = await exported(['svg', 'lbrn2']);
  const project = new DOMParser().parseFromString(textOf(files, sheet.files.lbrn2), 'text/xml');
  const layers = [...project.getElementsByTagName('CutSetting')].map((setting) => [
    setting.getAttribute('type'),
    ...['index', 'priority'].map((name) => setting.getElementsByTagName(name)[0]!.getAttribute('Value')),
  ]);
  expect(layers).toEqual([
    ['Scan', '0', '0'],
    ['Cut', '1', '1'],
    ['Cut', '2', '2'],
    ['Cut', '3', '3'],
  ]);
  const groups = [...project.getElementsByTagName('Children')].map((group) => [...group.getElementsByTagName('Shape')]);
  expect(groups.map((shapes) => shapes.map((shape) => shape.getAttribute('CutIndex')).join(''))).toEqual(
    Array(5).fill('00111223'),
  );
  expect(new Set(groups.flat().map((shape) => shape.getAttribute('VertID'))).size).toBe(40);
  const outlines = readPass(files, sheet, 'svg').filter(({ operation }) => operation === 'cutOuter');
  groups.forEach((shapes, at) => {
    const corners = [...shapes.at(-1)!.textContent!.matchAll(/V(\S+) ([\d.]+)c0x1c1x1/g)].map(([, x, y]): Point => [
      Number(x),
      Number(y),
    ]);
    expect(gap(corners, outlines[at]!.points)).toBeLessThan(0.001);
    expect(shapes.at(-1)!.textContent).toMatch(new RegExp(`L0 1L1 2.*L${corners.length - 1} 0$`));
  });
});

test('a part’s own DXF is its outline and holes at finished size', async () => {
  const { files } = await exported(['dxf']);
  expect(readManifest(files).parts).toEqual([
    { part: 'sample', file: 'parts/sample.dxf', count: 5, material: 'mdf-quarter', thicknessMm: 6.35 },
  ]);
  const { paths } = readDxf(textOf(files, 'parts/sample.dxf'));
  const rings = [...SAMPLE_PART.holes, SAMPLE_PART.outline];
  expect(paths.map(({ points }, at) => gap(points, rings[at]!) < 0.01)).toEqual([true, true, true]);
});
