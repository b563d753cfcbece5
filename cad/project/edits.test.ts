import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameData } from '../base/plain-data.ts';
import { Memory } from '../base/reuse.ts';
import * as library from '../index.ts';
import { evaluate } from './evaluate.ts';
import { KITS, newProject } from '../kits/index.ts';
import { withChanges } from './project.ts';
import { runs } from '../testing/effort.ts';

/** More runs, or other seeds, hunt further: PROPERTY_RUNS=50 PROPERTY_SEED=7 npx vitest run cad/project/edits.test.ts */
const RUNS = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? runs(3)),
  seed: Number(process.env.PROPERTY_SEED ?? 16),
  endOnFailure: true,
};

const afresh = (project, job) => new Memory(0).during(() => evaluate(project, job));

/** Numbers move by up to a fifth, so that most designs can still be made and go through every stage. */
function nextValue({ control, value }, share) {
  if (control.kind === 'choice') return control.options[Math.floor(share * control.options.length)].value;
  if (control.kind === 'toggle') return !value;
  if (control.kind === 'text') return `Rose ${share}`.slice(0, Math.min(9, control.maxLength));
  if (control.kind === 'stock') return [{ width: 300 + Math.round(300 * share), height: 400 }];
  if (control.kind !== 'number') return null;
  const moved = control.quantity === 'count' ? value + (share < 0.5 ? -1 : 1) : (value || 0.1) * (0.8 + 0.4 * share);
  return Math.min(control.max, Math.max(control.min, moved));
}

const share = fc.noBias(fc.integer({ min: 0, max: 999 })).map((thousandths) => thousandths / 1000);
const kinds = [
  'own',
  'own',
  'own',
  'own',
  'sheet',
  'sheet',
  'any',
  'any',
  'any',
  'undo',
  'preset',
  'units',
  'fit-test',
];
const anyEdit = fc.record({ kind: fc.noBias(fc.constantFrom(...kinds)), which: share, to: share });

function edited(kit, history, fields, { kind, which, to }) {
  const project = history.at(-1);
  const pick = (list) => list[Math.floor(which * list.length)];
  if (kind === 'undo') return pick(history);
  if (kind === 'preset') return withChanges(project, pick(kit.presets).changes);
  if (kind === 'units') return { ...project, units: project.units === 'mm' ? 'in' : 'mm' };
  const isOwn = (key) => kit.params.some((param) => param.key === key);
  const isWanted = { own: isOwn, sheet: (key) => /thickness$|kerf|^fit\./.test(key) }[kind] ?? (() => true);
  const field = pick(fields.filter(({ key, applies }) => applies && isWanted(key)));
  return withChanges(project, { [field.key]: nextValue(field, to) });
}

test.each(KITS)('any run of edits to $name gives what fresh evaluations give', (kit) => {
  let shared = 0;
  const property = fc.property(fc.array(anyEdit, { minLength: 12, maxLength: 12 }), (edits) => {
    const history = [newProject(kit.id)];
    const results = [[evaluate(history[0]), afresh(history[0])]];
    for (const edit of edits) {
      const [before] = results.at(-1);
      const project = edited(kit, history, before.fields, edit);
      const job = { kind: edit.kind === 'fit-test' ? 'fit-test' : 'kit' };
      history.push(project);
      results.push([evaluate(project, job), afresh(project, job)]);
      shared += Number(results.at(-1)[0].design.parts.some((part) => before.design.parts.includes(part)));
    }
    // Only now, in case a later evaluation changed what an earlier one gave.
    for (const [reused, fresh] of results) if (!sameData(reused, fresh)) expect(reused).toStrictEqual(fresh);
  });
  fc.assert(property, RUNS);
  expect(shared).toBeGreaterThan(RUNS.numRuns);
});

test('nothing that a program does to its project or its evaluation changes a later one', () => {
  const stock = [{ width: 500, height: 400 }];
  const project = withChanges(newProject('bricks'), { 'materials.mdf-eighth.stock': stock, 'brick.count': 6 });
  const first = library.evaluate(project);
  first.design.parts[0].outline[0][0] = 99;
  first.layout.sheets[0].placements.length = 0;
  first.fields[0].label = 'Spoilt';
  expect(library.evaluate(project)).toEqual(afresh(project));
  stock[0].width = 450;
  expect(library.evaluate(project).layout.sheets[0].width).toBe(450);
});
