import { DOMParser } from '@xmldom/xmldom';
import Papa from 'papaparse';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { IS_FULL } from '../cad/testing/effort.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { ringContains } from '../cad/base/geometry/measure.ts';
import { KITS, newProject } from '../cad/kits/index.ts';
import { withChanges } from '../cad/project/project.ts';
import { readProject } from '../cad/kits/read-project.ts';
import { countLeaks, volumeOf } from '../cad/model/solids/testing/samples.ts';
import { exportFiles } from './folder.ts';
import { readPdf } from './testing/pdf.ts';
import { readManifest, readPass, readPieces, textOf } from './testing/read-back.ts';
import { bytesOf, sampleEvaluation } from './testing/sample.ts';
import { FORMATS, type ExportFile, type Format } from './types.ts';

const rowsOf = (text: string): string[][] => Papa.parse<string[]>(text, { skipEmptyLines: true, delimiter: ',' }).data;
const differing = (a: ExportFile[], b: ExportFile[]): string[] =>
  a.filter(({ bytes }, at) => !Buffer.from(bytes).equals(b[at]!.bytes)).map(({ path }) => path);

function readStl(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint32(80, true);
  expect(bytes.length).toBe(84 + 50 * count);
  const positions = Float32Array.from({ length: 9 * count }, (_, at) =>
    view.getFloat32(96 + 50 * Math.floor(at / 9) + 4 * (at % 9), true),
  );
  return { positions, triangles: Uint32Array.from({ length: 3 * count }, (_, at) => at) };
}

afterEach(() => {
  vi.useRealTimers();
});

describe.each(KITS)('$name', ({ id }) => {
  test('every piece asked for is on a sheet within the bed, and every STL is watertight', async () => {
    const evaluation = evaluate(newProject(id));
    const files = await exportFiles(evaluation, { formats: ['svg', 'stl'] });
    const { sheets, solids, cost } = readManifest(files);
    const flat = evaluation.design.parts.filter(({ kind }) => kind === 'flat');
    const asked = flat.flatMap(({ name }) => Array<string>(evaluation.quantities.get(name)!).fill(name));
    expect(
      readPieces(files)
        .map(({ part }) => part)
        .toSorted(),
    ).toEqual(asked.toSorted());
    for (const { widthMm, heightMm } of sheets) {
      expect(widthMm).toBeLessThanOrEqual(evaluation.machine.bed.width + 1e-3);
      expect(heightMm).toBeLessThanOrEqual(evaluation.machine.bed.height + 1e-3);
    }
    expect(sheets.reduce((sum, { price }) => sum + price, 0)).toBeCloseTo(cost.sheets, 1);
    expect(solids.map(({ part }) => part)).toEqual(expect.arrayContaining(flat.map(({ name }) => name)));
    for (const { file } of solids) {
      const mesh = readStl(bytesOf(files, file));
      expect([file, countLeaks(mesh), volumeOf(mesh) > 0]).toEqual([file, 0, true]);
    }
  });

  test('the lines of the bill add up to its total, to the cent', async () => {
    const files = await exportFiles(evaluate(newProject(id)), { formats: [] });
    const [header, ...rows] = rowsOf(textOf(files, 'bom.csv'));
    const cents = rows.map((row) => Math.round(100 * Number(row[header!.indexOf('Amount')])));
    const total = cents.pop();
    expect(cents.reduce((sum, each) => sum + each, 0)).toBe(total);
    expect(total).toBe(Math.round(100 * readManifest(files).cost.total));
    expect([...bytesOf(files, 'bom.csv').subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  });
});

test.runIf(IS_FULL)(
  'the same project gives the same bytes: on another day, reopened, and where sines differ in the last digit',
  async () => {
    const first = await exportFiles(evaluate(newProject()));
    vi.useFakeTimers({ now: new Date('2041-03-04'), toFake: ['Date'] });
    for (const name of ['sin', 'cos', 'tan', 'acos'] as const) {
      const real = Math[name];
      Math[name] = (x) => (Number.isInteger(real(x)) ? real(x) : real(x) * (1 + Number.EPSILON));
      onTestFinished(() => void (Math[name] = real));
    }
    const again = await exportFiles(evaluate(readProject(bytesOf(first, 'project.siege.json'))));
    expect(again.map(({ path }) => path)).toEqual(first.map(({ path }) => path));
    expect(differing(first, again)).toEqual([]);
  },
);

test.each<[Format[]]>([[[]], ...FORMATS.map((format): [Format[]] => [[format]]), [['dxf', 'svg', 'svg']]])(
  'with the formats %j, the manifest names exactly the files that there are',
  async (formats) => {
    const files = await exportFiles(sampleEvaluation(), { formats });
    const manifest = readManifest(files);
    const named = [
      ...manifest.sheets.flatMap((sheet) => Object.values(sheet.files)),
      ...[...manifest.solids, ...manifest.parts].map(({ file }) => file),
    ];
    const always = ['project.siege.json', 'bom.csv', ...(formats.includes('pdf') ? ['guide.pdf'] : [])];
    expect(files.map(({ path }) => path)).toEqual([...manifest.files, 'manifest.json']);
    expect(manifest.files.toSorted()).toEqual([...always, ...named].toSorted());
    expect(new Set(named.map((path) => path.split('.').at(-1)))).toEqual(new Set(formats));
  },
);

test('a back pass has keys of its own, and each of its marks lands on a piece once the sheet is turned over', async () => {
  const files = await exportFiles(evaluate(newProject('divers-alarums')), { formats: ['svg', 'dxf'] });
  const sheet = readManifest(files).sheets.find(({ passes }) => passes.some(({ key }) => key === 'back'))!;
  expect(Object.keys(sheet.files)).toEqual(expect.arrayContaining(['svg', 'dxf', 'back-svg', 'back-dxf']));
  const outlines = readPass(files, sheet, 'dxf').filter(({ operation }) => operation === 'cutOuter');
  const marks = readPass(files, sheet, 'dxf', 'back').flatMap(({ points }) => points);
  expect(marks.length).toBeGreaterThan(0);
  expect(
    marks.filter(([x, y]) => !outlines.some(({ points }) => ringContains(points, [sheet.widthMm - x, y]))),
  ).toEqual([]);
});

test('a design that cannot be made, or an unknown format, is refused with the reason', async () => {
  const tooLarge = evaluate(withChanges(newProject(), { 'machine.profile': 'k40' }));
  await expect(exportFiles(tooLarge)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(tooLarge.findings[0]!.remedy),
  });
  await expect(exportFiles(sampleEvaluation(), { formats: ['png' as Format] })).rejects.toThrow(
    '"png" is not a format',
  );
});

test('progress is told before each file, and throwing from it cancels', async () => {
  const told: number[][] = [];
  const onProgress = (done: number, total: number): void => {
    if (told.push([done, total]) === 2) throw new Error('Cancelled');
  };
  await expect(exportFiles(sampleEvaluation(), { formats: ['svg'], onProgress })).rejects.toThrow('Cancelled');
  expect(told).toEqual([
    [0, 4],
    [1, 4],
  ]);
});

test('text stays text in every format', async () => {
  const name = '=1+1 </title>&"Łódź", (a\\b)';
  const attachment = {
    kind: 'csv',
    fileName: '../..\\C:Évil.csv',
    purpose: name,
    rows: [[name, '-2', -2, '@a', ' +b', 'x\ny']],
  } as const;
  const sample = sampleEvaluation({}, { attachments: [attachment] });
  const cost = { ...sample.cost, lines: [{ ...sample.cost.lines[0]!, name }] };
  const files = await exportFiles({ ...sample, cost, kit: { ...sample.kit, name: `${name}\0` } });
  const { files: paths } = readManifest(files).sheets[0]!;
  const xml = (path: string | undefined) => new DOMParser().parseFromString(textOf(files, path), 'text/xml');
  expect(xml(paths.svg).getElementsByTagName('title')[0]!.textContent).toContain(`${name}, sheet 1`);
  expect(xml(paths.lbrn2).getElementsByTagName('Notes')[0]!.getAttribute('Notes')).toContain(name);
  expect(textOf(files, paths.dxf)).not.toContain('title');
  expect(rowsOf(textOf(files, 'bom.csv'))[1]![1]).toBe(`'${name}`);
  expect(rowsOf(textOf(files, 'c-evil.csv'))).toEqual([[`'${name}`, '-2', '-2', "'@a", "' +b", 'x\ny']]);
  expect(readPdf(bytesOf(files, 'guide.pdf'))[1]!.text).toContain(name);
});
