import { expect, test } from 'vitest';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { exported, rackProject } from '../../project/testing/build.ts';
import { markCut } from '../../project/tick-off.ts';
import { withWorkshop } from './copy.ts';
import { withEdit } from './edits.ts';
import { findGoneOffcuts } from './gone-offcuts.ts';
import { NEW_WORKSHOP, withValues } from './workshop.ts';

const OFFCUTS = 'materials.ply-3mm.offcuts';
const OFFCUT = { width: 190, height: 140, count: 1 };
const stocked = withEdit(NEW_WORKSHOP, { values: {} }, withChanges(rackProject(), { [OFFCUTS]: [OFFCUT] }));
const waiting = exported(withWorkshop(rackProject(), stocked));
const { layout } = evaluate(waiting);
const { number } = layout.sheets.find(({ purchase }) => layout.purchases[purchase].owned);
const twin = markCut(waiting, [number]);
const later = withEdit(stocked, waiting, twin);
const gone = (project, workshop, only?) => findGoneOffcuts(project, evaluate(project).layout, workshop, only);

test('an offcut is missed once another project has cut it, but not by the project that did', () => {
  expect([gone(waiting, stocked), gone(twin, later), gone(waiting, later, number + 1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(gone(waiting, later).offcuts).toEqual([{ material: 'ply-3mm', width: 190, height: 140 }]);
  expect(gone(waiting, withValues(later, gone(waiting, later).restored))).toBeUndefined();
});

test.each([
  ['the window’s remedy', () => withChanges(waiting, gone(waiting, later).without)],
  ['--workshop', () => withWorkshop(waiting, later)],
])('after %s, the exported pieces lie on wood that exists', (_, mend) => {
  const { canExport, layout: now } = evaluate(mend());
  const pieces = ({ sheets }) => sheets.flatMap(({ placements }) => placements).length;
  expect([canExport, pieces(now), gone(mend(), later)]).toEqual([true, pieces(layout), undefined]);
  expect(now.purchases.filter(({ owned, width, outline }) => owned && width === 190 && !outline)).toEqual([]);
});
