import { expect, test } from 'vitest';
import { count, defineKit, material, piece } from '../kit/index.ts';
import { readProject } from '../kits/read-project.ts';
import { evaluate } from './evaluate.ts';
import { projectFor, withChanges } from './project.ts';
import { withSheetsSaved } from './save-sheets.ts';
import { exported, piecesBySheet } from './testing/build.ts';
import { writeProject } from './write.ts';

// prettier-ignore
const SLIVER = [[0, 0], [12, 0], [72, 60], [60, 60]];

/** Drawn on the slant, so that few fit on a sheet until they are turned to lie straight. */
const SLIVERS = defineKit({
  id: 'slivers',
  name: 'Slivers',
  params: { slivers: count(6, { min: 1, max: 50 }), sheet: material('ply-3mm') },
  build: ({ slivers, sheet }) => piece('sliver', sheet, SLIVER, { count: slivers }),
});

const project = withChanges(projectFor(SLIVERS), { 'materials.ply-3mm.stock': [{ width: 110, height: 90, price: 2 }] });
const saved = withSheetsSaved(project);
const sheetsIn = (each) => evaluate(each).layout.sheets;

test('a sheet is saved, always in the same way, and the file does not change', () => {
  expect([sheetsIn(project).length, sheetsIn(saved).length]).toEqual([2, 1]);
  expect(evaluate(saved)).toMatchObject({ canExport: true, cost: { total: evaluate(project).cost.total - 2 } });
  expect(writeProject(saved)).toEqual(writeProject(project));
  expect(sheetsIn(withSheetsSaved(readProject(writeProject(saved), [SLIVERS])))).toEqual(sheetsIn(saved));
});

test('what was found is set aside when the pieces change', () => {
  const more = { 'slivers.slivers': 7 };
  expect(sheetsIn(withChanges(saved, more))).toEqual(sheetsIn(withChanges(project, more)));
});

test('a layout that was exported stands, whichever it was, and whatever is found afterwards', () => {
  const quick = exported(project);
  for (const later of [withSheetsSaved(quick), { ...quick, found: saved.found }])
    expect(piecesBySheet(evaluate(later))).toEqual(piecesBySheet(evaluate(project)));

  const remeasured = withChanges(readProject(writeProject(exported(saved)), [SLIVERS]), {
    'materials.ply-3mm.kerf': 0.1,
  });
  expect(sheetsIn(remeasured)).toHaveLength(1);
});

test('a project from before the search keeps its sheets', () => {
  const unrefined = withChanges(saved, { 'layout.refine': false });
  expect([unrefined, withSheetsSaved(unrefined)].map((each) => sheetsIn(each).length)).toEqual([2, 2]);
});
