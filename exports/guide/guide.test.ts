import { expect, test } from 'vitest';
import { evaluate } from '../../cad/project/evaluate.ts';
import { KITS, newProject } from '../../cad/kits/index.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { evaluateWith, projectWith } from '../../cad/testing/evaluate-with.ts';
import { exportFiles } from '../folder.ts';
import { readPdf } from '../testing/pdf.ts';
import { readManifest } from '../testing/read-back.ts';
import { bytesOf, sampleEvaluation } from '../testing/sample.ts';

async function guideOf(evaluation: Evaluation) {
  const files = await exportFiles(evaluation, { formats: ['pdf'] });
  const pages = readPdf(bytesOf(files, 'guide.pdf'));
  return { pages, text: pages.map((page) => page.text).join(' '), manifest: readManifest(files) };
}

const squeezed = (text: string): string => text.replaceAll(/\s/g, '');

test.each(KITS)('the guide to $name has all that the design says, with no letter missing', async ({ id }) => {
  const evaluation = evaluate(newProject(id));
  const { design, kit, cost, findings } = evaluation;
  const { text, manifest, pages } = await guideOf(evaluation);
  const wanted = [
    kit.credit,
    'PVC',
    ...cost.lines.map(({ name }) => name),
    ...findings.map(({ message }) => message),
    ...manifest.sheets.flatMap(({ files, passes }) => [
      ...Object.values(files),
      ...passes.map(({ instructions }) => instructions),
    ]),
    ...design.steps.flatMap((step) => [step.title, step.text]),
    ...design.drawings.flatMap((drawing) => [
      drawing.title,
      ...drawing.notes,
      ...drawing.dimensions.map(({ label }) => label),
    ]),
    ...design.tables.map(({ title }) => title),
    ...kit.rules.flatMap(({ points }) => points),
  ];
  expect(wanted.filter((phrase) => !squeezed(text).includes(squeezed(phrase)))).toEqual([]);
  const content = pages.map((page) => page.content).join();
  expect(content).not.toMatch(/NaN|Infinity/);
  const drawnSteps = design.steps.filter((step) => design.instances.some((instance) => instance.step === step.id));
  expect(content.match(/ Do\n/g)!.length).toBeGreaterThan(drawnSteps.length);
});

test('the cover’s contents keep to their four rows, clear of the credit, however many sections there are', async () => {
  const [cover] = (await guideOf(evaluate(newProject()))).pages;
  const entries = cover!.text.split('2010.')[1]!.match(/\d+/g)!;
  expect(entries.length).toBeGreaterThan(8);
  // The contents are drawn last, each as a number and a title.
  const baselines = [...cover!.content.matchAll(/(\S+) Tm\n/g)].map(([, y]) => Math.round(Number(y)));
  expect(new Set(baselines.slice(-2 * entries.length)).size).toBeLessThanOrEqual(4);
});

test('a fit test and a re-cut get guides of their own, without the rules', async () => {
  const fitTest = await guideOf(evaluate(newProject(), { kind: 'fit-test' }));
  expect(fitTest.text).toContain('The test');
  const recut = await guideOf(evaluate(newProject(), { kind: 'recut', only: [{ part: 'wall', count: 2 }] }));
  expect(recut.text).toContain('Sheet 1 of 1');
  expect(recut.text).not.toContain('Assembly');
  expect(fitTest.text + recut.text).not.toContain('How to play');
});

test('a card says whether the kerf is applied', async () => {
  expect((await guideOf(sampleEvaluation())).text).toContain('A kerf of 0.2 mm is already applied');
  expect((await guideOf(sampleEvaluation({ 'materials.mdf-quarter.kerf': 0 }))).text).toContain('No kerf is applied');
});

test('a long table runs on under its header, and a word wider than the page is broken', async () => {
  const rows = Array.from({ length: 90 }, (_, row) => [`row-${row}.`, row === 0 ? 'w'.repeat(300) : '']);
  const { pages, text } = await guideOf(
    sampleEvaluation({}, { tables: [{ title: 'Long', columns: ['Heading', 'Other'], rows }] }),
  );
  expect(text.match(/row-\d+\./g)).toHaveLength(90);
  for (const page of pages) if (page.text.includes('row-')) expect(page.text).toContain('Heading');
  expect(text).not.toContain('w'.repeat(100));
});

test('the shopping list has the pins and scrap board that tile backs need, in a re-cut too', async () => {
  const recut = evaluate(projectWith({}, 'divers-alarums'), { kind: 'recut', only: [{ part: 'tile-sea', count: 1 }] });
  const list = squeezed((await guideOf(recut)).pages[1]!.text);
  expect(list).toContain(squeezed('to go under it sheet 1'));
  expect(list).toContain(squeezed('3 mm across sheet 1'));
  expect(list).not.toContain('Paint');
});

test('a card names the sheets that are sawn from the same piece of stock', async () => {
  const evaluation = evaluateWith({ 'machine.profile': 'glowforge' });
  const first = evaluation.layout.sheets.find(({ purchase }, at, all) => all[at + 1]?.purchase === purchase)!.number!;
  const text = squeezed((await guideOf(evaluation)).text);
  expect(text).toMatch(new RegExp(`Firstsawsheets${first}(and|,)${first + 1}`));
  expect(text).toContain(squeezed('A saw, to divide'));
});
