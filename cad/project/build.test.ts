import { describe, expect, test } from 'vitest';
import { areaOf } from '../base/geometry/measure.ts';
import { subtract } from '../base/geometry/clip.ts';
import { regionOf } from '../base/geometry/shapes.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { partLetter } from '../model/design/part-names.ts';
import { gluedAfter } from '../shop/record/glue-order.ts';
import { fingerprintOf } from '../shop/stock/fingerprint.ts';
import { placementMap } from '../shop/stock/placed.ts';
import { makeAllFrom } from '../studies/workshop/adapt.ts';
import { evaluate } from './evaluate.ts';
import { kitOf } from './kit.ts';
import { withChanges } from './project.ts';
import { sheetChanges } from './record-export.ts';
import { exported, piecesBySheet, RACK, rackProject } from './testing/build.ts';
import { cutChangedAgain, markCut, markFailed, markUncut, offcutsToChoose } from './tick-off.ts';
import { writeProject } from './write.ts';

const THICKNESS = 'materials.ply-3mm.thickness';
const OFFCUTS = 'materials.ply-3mm.offcuts';
const rack = exported(rackProject());
const numbersOf = ({ layout }) => layout.sheets.map(({ number }) => number);
const holding = (project, part) => [...piecesBySheet(evaluate(project))].find(([, parts]) => parts.includes(part))[0];

describe('exporting again', () => {
  test('keeps every piece of Home in basswood on its sheet, from 3.0 to 3.1 mm', () => {
    const roses = newProject('war-of-the-roses');
    const home = withChanges(roses, kitOf(roses).presets.find(({ id }) => id === 'home').changes);
    const first = evaluate(withChanges(home, makeAllFrom(home, 'basswood-3mm', []).changes));
    const thicker = { 'materials.basswood-3mm.thickness': 3.1 };
    const again = evaluate(withChanges(exported(first.project), thicker));
    expect(again.canExport).toBe(true);
    const [was, now] = [piecesBySheet(first), piecesBySheet(again)];
    const moved = [...was].flatMap(([number, parts]) => parts.filter((part) => !now.get(number).includes(part)));
    expect(moved).toEqual([]);
    expect(Math.min(...gluedAfter(first.layout, first.design).keys())).toBeLessThanOrEqual(3);
  });

  test('names the sheets that changed, and puts new pieces on the last', () => {
    const more = withChanges(rack, { 'rack.tokens': 7 });
    const { changed, added, removed } = sheetChanges(rack, exported(more));
    expect([...changed, ...added]).toHaveLength(1);
    expect(removed).toEqual([]);
    expect(sheetChanges(rack, exported(withChanges(rack, { 'cost.laserRate': 9 }))).changed).toEqual([]);
  });

  test('turns a piece on its own sheet once it must follow the grain', () => {
    const again = evaluate(withChanges(rack, { 'materials.ply-3mm.grainLock': true }));
    const [was, now] = [piecesBySheet(evaluate(rack)), piecesBySheet(again)];
    const tokens = (sheets) => [...was.keys()].map((number) => sheets.get(number).filter((part) => part === 'token'));
    expect(again.canExport).toBe(true);
    expect(now).not.toEqual(piecesBySheet(evaluate({ ...again.project, build: undefined })));
    expect(tokens(now)).toEqual(tokens(was));
    expect(again.layout.sheets.map(({ grain }) => grain)).not.toContain(undefined);
  });

  test('keeps a saved layout when one of its parts is mended', () => {
    const { layout, nestJobs } = evaluate(rackProject());
    const turned = layout.sheets.map((sheet) => ({
      ...sheet,
      placements: sheet.placements.map(({ part, x, y, rotationDeg }) => {
        return { part, x: sheet.width - x, y: sheet.height - y, rotationDeg: (rotationDeg + 180) % 360 };
      }),
    }));
    const saved = {
      material: 'ply-3mm',
      fingerprint: fingerprintOf(nestJobs[0]),
      purchases: layout.purchases,
      sheets: turned,
    };
    const mended = evaluate({ ...withChanges(rackProject(), { 'rack.post': 59 }), layouts: [saved] });
    expect(mended.optimised).toEqual(['ply-3mm']);
    expect(mended.layout.sheets.map(({ placements }) => placements)).toEqual(
      turned.map(({ placements }) => placements),
    );
  });

  test('lays out afresh for a laser that takes none of the sheets', () => {
    const small = { 'machine.bedWidth': 150, 'machine.bedHeight': 120 };
    const [kept, fresh] = [rack, rackProject()].map((project) => evaluate(withChanges(project, small)));
    expect(piecesBySheet(kept)).toEqual(piecesBySheet(fresh));
  });
});

describe('a sheet that is ticked off', () => {
  test('is the one that was exported, whatever has been edited since', () => {
    const [sheet] = evaluate(markCut(withChanges(rack, { [THICKNESS]: 3.3 }), [1])).layout.sheets;
    expect([sheet.cut, sheet.recorded.material.thickness]).toEqual([true, 3]);
  });

  test('leaves an offcut once, which taking the tick back removes', () => {
    const last = numbersOf(evaluate(rack)).at(-1);
    const cut = markCut(rack, [last]);
    expect(cut.values[OFFCUTS]).toHaveLength(1);
    expect(markCut(cut, [last]).values).toEqual(cut.values);
    expect(piecesBySheet(evaluate(cut))).toEqual(piecesBySheet(evaluate(rack)));
    expect(writeProject(markUncut(cut, [last]))).toEqual(writeProject(rack));
  });

  test('leaves the loads that were sawn off with it waiting, and is bought once', () => {
    const sawn = exported(
      withChanges(rackProject(), {
        'machine.bedWidth': 200,
        'machine.bedHeight': 150,
        'materials.ply-3mm.stock': [{ width: 400, height: 300, price: 8 }],
      }),
    );
    const cut = exported(markCut(sawn, [1]));
    expect(sheetChanges(sawn, cut)).toEqual({ changed: [], added: [], removed: [] });
    expect(evaluate(cut).cost.sheets).toBe(evaluate(sawn).cost.sheets);
    expect(writeProject(markUncut(cut, [1]))).toEqual(writeProject(sawn));
  });

  test('says whether what it holds still fits, and can be cut again', () => {
    const cut = markCut(rack, [holding(rack, 'rack-base')]);
    const fitAfter = (changes) => evaluate(withChanges(cut, changes)).changed.find(({ part }) => part === 'rack-base');
    expect(fitAfter({ 'rack.tokens': 2 })).toBeUndefined();
    expect(fitAfter({ 'rack.margin': 22 })).toMatchObject({ fit: 'fits' });
    expect(fitAfter({ [THICKNESS]: 3.1 })).toMatchObject({ fit: 'nearly', mates: ['rack-post'] });
    expect(fitAfter({ 'rack.post': 64 })).toMatchObject({ fit: 'misfit', mates: ['rack-post'] });

    const edited = withChanges(cut, { 'rack.post': 64 });
    expect(evaluate(edited).findings[0].message).toMatch(/“Rack base”.* no longer fits “Rack post”/);
    const again = evaluate(cutChangedAgain(edited));
    expect(again.changed).toEqual([]);
    expect(
      again.layout.sheets.filter(({ cut, placements }) => !cut && placements.some(({ part }) => part === 'rack-base')),
    ).toHaveLength(1);
  });

  test('is cut again with the old mate that the new piece would not fit', () => {
    const edited = withChanges(markCut(rack, numbersOf(evaluate(rack))), { 'rack.post': 64 });
    expect(evaluate(edited).changed.map(({ fit }) => fit)).toEqual(['fits', 'fits']);
    const waiting = evaluate(cutChangedAgain(edited, ['rack-post'])).layout.sheets.filter(({ cut }) => !cut);
    const parts = waiting.flatMap(({ placements }) => placements.map(({ part }) => part));
    expect(parts.toSorted()).toEqual(['rack-base', 'rack-post']);
  });

  test('is refused on opening if its drawing is damaged', () => {
    const text = new TextDecoder().decode(writeProject(rack)).replace('"drawing":"', '"drawing":"AAAA');
    expect(() => readProject(new TextEncoder().encode(text), [RACK])).toThrow('the drawing of sheet 1 cannot be read');
  });
});

describe('a re-cut', () => {
  const last = numbersOf(evaluate(rack)).at(-1);
  const cut = markCut(rack, [last]);
  const [offcut] = cut.values[OFFCUTS];

  test('on a typed size that is a kept offcut’s stays off its holes', () => {
    const job = {
      kind: 'recut',
      only: [{ part: 'token', count: 1 }],
      offcut: { width: offcut.height, height: offcut.width },
    };
    const { layout, cutShapes } = evaluate(cut, job);
    const outline = cutShapes.get('token').outline.map(placementMap(layout.sheets[0].placements[0]));
    expect(subtract([regionOf(outline)], [regionOf(offcut.outline)]).map(areaOf)).toEqual([]);
  });

  test('of failed pieces joins the checklist, on the offcut that was chosen', () => {
    const failed = markFailed(cut, holding(rack, 'token'), ['token/1'], offcutsToChoose(cut, 'ply-3mm')[0]);
    const { layout } = evaluate(failed);
    expect(layout.sheets.at(-1)).toMatchObject({
      number: last + 1,
      outline: offcut.outline,
      placements: [{ part: 'token' }],
    });
    expect(() => markUncut(markCut(failed, [last + 1]), [last])).toThrow(
      `Sheet ${last + 1} was cut from what was left`,
    );
  });

  test('takes every name and letter that the guide prints, and keeps the letters', () => {
    const roses = newProject('war-of-the-roses');
    const { design } = evaluate(roses);
    const parts = design.parts.filter(({ kind }) => kind === 'flat');
    for (const names of [
      parts.map(({ name }) => partLetter(design, name)),
      parts.flatMap(({ label }) => label.split(',')),
    ]) {
      const recut = evaluate(roses, { kind: 'recut', only: names.map((part) => ({ part })) });
      expect([...recut.quantities.keys()]).toEqual(expect.arrayContaining(parts.map(({ name }) => name)));
      expect(partLetter(recut.design, parts.at(-1).name)).toBe(partLetter(design, parts.at(-1).name));
    }
  });
});
