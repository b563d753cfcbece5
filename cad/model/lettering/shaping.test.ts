import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { boundsOf } from '../../base/geometry/measure.ts';
import { errorsOf, evaluateWith, projectWith } from '../../testing/evaluate-with.ts';
import { evaluate } from '../../project/evaluate.ts';
import { readProject } from '../../kits/read-project.ts';
import { writeProject } from '../../project/write.ts';
import { importFont } from './font-file.ts';
import { letter } from './letter.ts';
import { provideShaper } from './own-font.ts';
import { splitForPrinting } from './printing.ts';
import { shapeLine } from './shaping.ts';

provideShaper(shapeLine);

const bytesOf = (path) => readFileSync(createRequire(import.meta.url).resolve(path));
const ARABIC = '@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal';
const arabic = importFont(bytesOf(`${ARABIC}.woff`), 'arabic.woff');
const leftToRight = (text) =>
  shapeLine(arabic, text)
    .regions.map(({ outline }) => boundsOf(outline))
    .toSorted((a, b) => a.minX - b.minX);
const TEXT = { 'brick.count': 3, 'brick.marking': 'text' };

it.each(['Nguyễn Thị Đức', 'Щедрий вечір, Ђорђе', 'Ἀθηνᾶ Ζωή'])('has every letter of %s built in', (text) => {
  const { missing, regions } = letter(text.normalize('NFD'), { height: 8 });
  expect(missing).toEqual([]);
  expect(regions.length).toBeGreaterThanOrEqual(text.replaceAll(' ', '').length);
});

it('joins Arabic letters into one stroke, unless a non-joiner parts them', () => {
  expect(leftToRight('محمد')).toHaveLength(1);
  expect(leftToRight('مح\u200cمد')).toHaveLength(2);
});

it('runs Arabic from the right, and Latin within it from the left', () => {
  const [alef] = leftToRight('ا');
  const [first, second, , last] = leftToRight('محمد IW ا').toReversed();
  expect(first.width).toBeCloseTo(leftToRight('محمد')[0].width, 2);
  expect(second.width).toBeGreaterThan(1);
  expect(last.width).toBeCloseTo(alef.width, 2);
  expect(shapeLine(arabic, 'محمد IW 漢')).toMatchObject({ borrowed: ['I', 'W'], missing: ['漢'] });
});

it('reads WOFF2 as WOFF, and says what is wrong with other files', () => {
  expect(shapeLine(importFont(bytesOf(`${ARABIC}.woff2`), 'a.woff2'), 'سلام').advance).toBe(
    shapeLine(arabic, 'سلام').advance,
  );
  for (const bytes of [Buffer.from('Dear Sir'), bytesOf(`${ARABIC}.woff`).subarray(0, 900)]) {
    expect(() => importFont(bytes, 'mine.ttf')).toThrow(/mine.ttf is not a font that can be read/);
  }
});

it.each([
  ['bricks', { ...TEXT, 'brick.texts': 'Ann\nمحمد' }],
  ['war-of-the-roses', { 'houses.york.name': 'محمد' }],
  ['bricks', { 'brick.count': 3, 'box.style': 'sliding', 'box.title': 'محمد' }],
])('refuses text with nothing to mark in %s, until a font is added', (kit, values) => {
  expect(errorsOf(evaluateWith(values, kit))).toMatchObject([
    { message: expect.stringContaining('nothing that can be marked') },
  ]);
  expect(errorsOf(evaluateWith({ ...values, 'lettering.font': arabic }, kit))).toEqual([]);
});

it('keeps the font in the project, for text that is typed later', () => {
  const saved = readProject(
    writeProject(projectWith({ ...TEXT, 'brick.texts': 'سلام', 'lettering.font': arabic }, 'bricks')),
  );
  const { design } = evaluate({ ...saved, values: { ...saved.values, 'brick.texts': 'محمد' } });
  expect(design.parts.find(({ name }) => name === 'brick-end-text-1').marks[0].regions).toHaveLength(1);
});

it('scores a single-line font, leaving open what is open', () => {
  const font = importFont(readFileSync(new URL('fixtures/single-line.ttf', import.meta.url)), 'stick.ttf');
  const strokes = (text) => letter(text, { height: 10, font }).lines.map((line) => line.length);
  expect(['L', 'O', 'V', 'E'].map(strokes)).toEqual([[3], [5], [3], [4, 2]]);
  const { design } = evaluateWith({ ...TEXT, 'brick.texts': 'LOVE', 'lettering.font': font }, 'bricks');
  const marks = design.parts.flatMap((part) => part.marks ?? []);
  expect(marks.some(({ lines }) => lines?.length === 5)).toBe(true);
});

it('prints in the user’s font what Inter lacks, and names what no font has', () => {
  const { runs, missing } = splitForPrinting('To محمد علي, 田 ❤️ ⌀', arabic);
  expect(runs.map((run) => run.text ?? 'shaped')).toEqual(['To ', 'shaped', ', □ ❤ Ø']);
  expect(missing).toEqual(['田']);
  const warned = (font) =>
    evaluate({
      ...projectWith({ 'lettering.font': font }, 'bricks'),
      orders: [{ name: 'محمد ♞', line: 2, values: {} }],
    })
      .findings.map(({ message }) => message)
      .join();
  expect(warned(null)).toMatch(/No font has “م”, “ح”, “د”, “♞”/);
  expect(warned(arabic)).toMatch(/No font has “♞”,/);
});
