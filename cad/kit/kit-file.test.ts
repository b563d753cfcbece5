import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { areaOf, boundsOf } from '../base/geometry/measure.ts';
import { Linkage } from '../model/design/motion.ts';
import { importFont } from '../model/lettering/font-file.ts';
import { evaluate } from '../project/evaluate.ts';
import { refuseTakenId } from '../kits/taken-ids.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { setValues } from '../project/set-values.ts';
import { writeProject } from '../project/write.ts';
import { startKit } from '../sealed.ts';
import { compileKitFile } from './compile.ts';
import { remoteKit } from './remote.ts';
import { coastersKit } from './testing/coasters.ts';

async function load(source) {
  const { description, answer } = startKit(compileKitFile({ name: 'mine.kit.ts', bytes: Buffer.from(source) }));
  return remoteKit(JSON.parse(description), (call) => JSON.parse(answer(call)));
}
const evaluated = async (source, values = {}) => evaluate(setValues(newProject(await load(source)), values));

test('a kit file gets a form, checks, sheets and a cost', async () => {
  const values = { 'coasters.across': '2 in', 'coasters.pieces': 7, 'coasters.sheet': 'ply-3mm' };
  const { design, fields, layout, cost, findings } = await evaluated(coastersKit(), values);
  expect(boundsOf(design.parts[0].outline).width).toBeCloseTo(50.8);
  expect(layout.sheets.flatMap((sheet) => sheet.placements.map(() => sheet.material))).toEqual(
    Array(7).fill('ply-3mm'),
  );
  expect(cost.total).toBeGreaterThan(0);
  expect(fields.find(({ key }) => key === 'coasters.across')).toMatchObject({ label: 'Across', group: 'Coasters' });
  expect(findings).toMatchObject([{ severity: 'warning', parameter: 'coasters.across' }]);
  await expect(evaluated(coastersKit(), { 'coasters.across': 10 })).rejects.toThrow('from 40 mm to 200 mm');
});

test('it may be cut from a material that the user has added', async () => {
  const values = { 'materials.my-cork.name': 'Cork', 'coasters.sheet': 'my-cork' };
  expect([...(await evaluated(coastersKit(), values)).materials.keys()]).toEqual(['my-cork']);
});

test('its lettering follows the user’s own font', async () => {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff',
  );
  const values = { 'coasters.word': 'شاي' };
  await expect(evaluated(coastersKit(), values)).rejects.toThrow('choose a font under Lettering');
  const { design } = await evaluated(coastersKit(), {
    ...values,
    'lettering.font': importFont(readFileSync(file), 'a.woff'),
  });
  expect(design.parts[0].marks[0].regions.length).toBeGreaterThan(1);
});

test('a kit that draws in the same points each time is still cut at its present size', async () => {
  const source = coastersKit("corners[1][0] = corners[2][0] = across; return piece('mat', sheet, corners);");
  const kit = await load(`const corners = [[0, 0], [0, 0], [0, 50], [0, 50]];${source}`);
  for (const across of [90, 120]) {
    const { cutShapes } = evaluate(setValues(newProject(kit), { 'coasters.across': across }));
    expect(boundsOf(cutShapes.get('mat').outline).width).toBeCloseTo(across + 0.16);
  }
});

test('a file as Windows editors save it, or in CommonJS, gives the same design', async () => {
  const { design } = await evaluated(coastersKit());
  const windows = `\ufeff${coastersKit().replaceAll('\n', '\r\n')}`;
  const commonJs = coastersKit()
    .replace(/import (.*) from (.*);/, 'const $1 = require($2);')
    .replace('export default', 'module.exports =');
  for (const source of [windows, Buffer.from(windows, 'utf16le'), commonJs]) {
    expect((await evaluated(source)).design).toEqual(design);
  }
});

test('it may import makerjs and JSCAD, by name or whole', async () => {
  const { design } = await evaluated(`
    import makerjs from 'makerjs';
    import { geometries, primitives } from '@jscad/modeling';
    import * as kit from 'siegeworks/kit';
    const { width } = makerjs.measure.modelExtents(new makerjs.models.Square(30));
    const [outline] = geometries.geom2.toOutlines(primitives.square({ size: width }));
    export default kit.defineKit({
      id: 'tile', name: 'Tile', params: { sheet: kit.material('ply-3mm') },
      build: ({ sheet }) => kit.piece('tile', sheet, outline),
    });`);
  expect(areaOf(design.parts[0])).toBeCloseTo(900);
});

describe('a mistake is named, with its line where it has one', () => {
  const changed = (from, to) => coastersKit().replace(from, to);
  test.each([
    [coastersKit('const = 3;'), /line 13: Unexpected token.*\n13 \| const = 3;/],
    [coastersKit('acros + 1;'), /line 13: acros is not defined\./],
    [coastersKit('acros + 1;').replaceAll('\n', '\r\n'), /line 13: acros is not defined\.\n13 \| acros \+ 1;$/],
    [coastersKit("throw new Error('Too wide');"), /line 13: Too wide\./],
    [coastersKit("throw 'Too wide';"), /ts: Too wide\./],
    [coastersKit('const down = () => down(); down();'), /line 13: Maximum call stack/],
    [coastersKit("piece('mat', sheet, undefined);"), /line 13: /],
    [coastersKit("piece('My Mat', sheet, []);"), /line 13: “My Mat” cannot name a part/],
    [coastersKit("piece('mat', 'mdf-eighth', []);"), /line 13: .*made by material/],
    [coastersKit("piece('mat', sheet, [], { cuont: 2 });"), /line 13: .*Did you mean count\?/],
    [coastersKit('return;'), /made no parts/],
    [coastersKit('return Promise.resolve([]);'), /no design/],
    [coastersKit('return circle(20);'), /no design/],
    [coastersKit("return piece('mat', sheet, [[0, 0], [9, 0], [9, NaN], [0, 9]]);"), /not two numbers/],
    [coastersKit("return piece('mat', sheet, circle(sheet.thicknes));"), /“mat” has/],
    [coastersKit("return [1, 2].map(() => piece('mat', sheet, circle(9)));"), /Two parts are named “mat”/],
    [
      coastersKit("return [piece('mat', sheet, circle(9)), { attachments: [{ kind: 'text', fileName: 'a.bat' }] }];"),
      /cannot add files/,
    ],
    [coastersKit('', 'depth: 3'), /“depth” has no kind/],
    [coastersKit('', 'depth: length(3, { min: 5 })'), /line 10: .*3 mm is too small/],
    [changed("'mdf-eighth'", "'mdf-eigth'"), /line 10: .*Did you mean mdf-eighth\?/],
    [coastersKit().replaceAll('circle', 'circel'), /line 16: siegeworks\/kit has no “circel”\. Did you mean circle\?/],
    [changed('across: 120', 'across: 900'), /preset “large” cannot set across/],
    [changed('export default', 'const kit ='), /exports no kit/],
    [`import { readFileSync } from 'node:fs'; readFileSync;`, /line 1: A kit cannot import “node:fs”/],
    ['', /exports no kit/],
  ])('mistake %#', async (source, message) => {
    const error = await evaluated(source).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(/^mine\.kit\.ts/) });
    expect(error.message).toMatch(message);
  });
});

test('an id that is ours is refused', () => {
  for (const id of ['bricks', 'fit', 'materials']) expect(() => refuseTakenId(id, 'a.ts')).toThrow('already uses');
  for (const id of ['tray', 'board']) expect(() => refuseTakenId(id, 'a.ts')).not.toThrow();
});

test('a project holds neither the code nor the path of its kit, and says what it needs', async () => {
  const bytes = writeProject(newProject(await load(coastersKit())));
  expect(new TextDecoder().decode(bytes)).not.toMatch(/mine\.kit|defineKit/);
  expect(() => readProject(bytes)).toThrow(/no kit “coasters”.*--kit FILE/);
});

test('its mechanisms come out whole: the catapult’s band stretches, and an arm that passes its stop is an error', async () => {
  const source = readFileSync(new URL('../../examples/catapult.kit.ts', import.meta.url), 'utf8');
  const { design, findings } = await evaluated(source);
  expect(findings).toEqual([]);
  const band = design.instances.find(({ part }) => part === 'band');
  const drawn = new Linkage(design.instances).place(band, { Arm: 50 });
  expect(drawn.origin).toEqual(band.pose.origin);
  expect(Math.hypot(...drawn.xAxis)).toBeCloseTo(1.2, 1);
  expect((await evaluated(source.replace('travel: [0,', 'travel: [-20,'))).findings[0]).toMatchObject({
    severity: 'error',
    message: expect.stringMatching(/^Arm beam meets Frame stop, with “Arm” at -?[01]°/),
  });
});
