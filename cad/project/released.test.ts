import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paramsOf, projectValues } from './params.ts';
import { evaluate } from './evaluate.ts';
import { areaOf, boundsOf, closed, lengthOf, ringsOf } from '../base/geometry/measure.ts';
import { fingerprintOf } from '../shop/stock/fingerprint.ts';
import { KITS } from '../kits/index.ts';
import { FORMAT_VERSION } from './format.ts';
import { readProject } from '../kits/read-project.ts';

const folder = new URL('fixtures/', import.meta.url);
const names = readdirSync(folder).filter((name) => name.endsWith('.siege.json'));
const bytesOf = (name) => readFileSync(new URL(name, folder));

/** Run once with RECORD_FIXTURE set to the start of the new projects' file names. What was released is never recorded again. */
function recordOf(name, kind, today) {
  const file = new URL(name.replace('.siege.json', `.${kind}.json`), folder);
  if (name.startsWith(process.env.RECORD_FIXTURE ?? ' '))
    writeFileSync(file, `${JSON.stringify(today).replaceAll('],', '],\n')}\n`);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** For each part: how many, its size, area, length of cut, holes and length of marks. */
function measuresOf({ design, quantities }) {
  const total = (lines) => lines.reduce((sum, line) => sum + lengthOf(line), 0);
  const entries = design.parts.map((part) => {
    const shape = part.kind === 'flat' ? part : part.silhouette;
    const { width, height } = boundsOf(shape.outline);
    const marks = (part.marks ?? []).flatMap((mark) => mark.lines ?? mark.regions.flatMap(ringsOf).map(closed));
    const sizes = [
      width,
      height,
      areaOf(shape),
      total(ringsOf(shape).map(closed)),
      shape.holes.length,
      total(marks),
      part.mass ?? 0,
    ];
    return [part.name, [quantities.get(part.name), ...sizes.map((measure) => Number(measure.toFixed(3)))]];
  });
  return Object.fromEntries(entries);
}

/** The cannons of formats 1 and 2 were faulty. Such a project gets the mended ones, and says so. */
const isRedrawn = ({ version }, part) => version < 3 && /^(?:cannon|gauge|key|range-tag)(?:-|$)/.test(part);
const DELETED = ['cannon.ballPath', 'cannon.fittings'];

test('every version of the format, and every kit, has a saved project', () => {
  const documents = names.map((name) => JSON.parse(bytesOf(name).toString()));
  expect(new Set(documents.map(({ version }) => version))).toEqual(
    new Set(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)),
  );
  expect(new Set(documents.map(({ kit }) => kit))).toEqual(new Set(KITS.map(({ id }) => id)));
});

test.each(names)('%s opens whole, to the geometry that it was saved with', (name) => {
  const saved = JSON.parse(bytesOf(name).toString());
  const evaluation = evaluate(readProject(bytesOf(name)));
  const held = projectValues(evaluation.project);
  const values = Object.fromEntries(paramsOf(evaluation.project).map((param) => [param.key, held.get(param)]));
  expect(values).toMatchObject(
    Object.fromEntries(Object.entries(saved.values).filter(([key, value]) => value !== null && !DELETED.includes(key))),
  );
  expect(evaluation.canExport).toBe(true);
  expect(evaluation.optimised).toEqual(saved.layouts.map(({ material }) => material));

  const recorded = Object.entries(recordOf(name, 'measures', measuresOf(evaluation)));
  const expected = recorded.map(([part, sizes]) => [part, sizes.map((measure) => expect.closeTo(measure, 2))]);
  // The mended cannon is longer, so one wall of its compartment moves.
  const holdsCannon = (part) => name === 'v2-war-of-the-roses.siege.json' && /^box-(?:floor|short-divider)$/.test(part);
  const kept = (entries) =>
    Object.fromEntries(entries.filter(([part]) => !isRedrawn(saved, part) && !holdsCannon(part)));
  expect(kept(Object.entries(measuresOf(evaluation)))).toEqual(kept(expected));
});

test.each(names)('a layout that was optimised for %s is still recognised, in every material', (name) => {
  const { nestJobs } = evaluate(readProject(bytesOf(name)));
  const fingerprints = Object.fromEntries(nestJobs.map((job) => [job.material, fingerprintOf(job)]));
  const recorded = recordOf(name, 'fingerprints', fingerprints);
  // A material that holds redrawn parts has a new fingerprint, and its layout is nudged to suit.
  const saved = JSON.parse(bytesOf(name).toString());
  for (const { material, items } of nestJobs)
    if (items.some(({ part }) => isRedrawn(saved, part))) recorded[material] = expect.any(String);
  expect(fingerprints).toEqual(recorded);
});
