import { expect, test } from 'vitest';
import { intersect } from '../base/geometry/clip.ts';
import { areaOf } from '../base/geometry/measure.ts';
import { regionOf } from '../base/geometry/shapes.ts';
import { isInputError } from '../base/input-error.ts';
import { sameData } from '../base/plain-data.ts';
import { seededRandom } from '../base/random.ts';
import { readProject } from '../kits/read-project.ts';
import { placementMap } from '../shop/stock/placed.ts';
import { contentsOf, passesOf, pieceNames } from '../shop/toolpaths/passes.ts';
import { fitTestChanges } from '../studies/apply-fit-test.ts';
import { switchLaser } from '../studies/workshop/copy.ts';
import { withEdit } from '../studies/workshop/edits.ts';
import { adaptToLaser, remakeFor } from '../studies/workshop/remake.ts';
import { NEW_WORKSHOP, valuesOn } from '../studies/workshop/workshop.ts';
import { runs } from '../testing/effort.ts';
import { evaluate } from './evaluate.ts';
import { withChanges, withExported } from './project.ts';
import { exported, piecesBySheet, RACK, rackProject } from './testing/build.ts';
import { cutChangedAgain, markCut, markFailed, markUncut, offcutsToChoose } from './tick-off.ts';
import { writeProject } from './write.ts';

const [THICKNESS, OFFCUTS, STOCK] = ['thickness', 'offcuts', 'stock'].map((name) => `materials.ply-3mm.${name}`);
const GRAIN = 'materials.ply-3mm.grainLock';
const STEPS = 24;
const LASERS = ['generic', 'k40', 'glowforge'];
const testedOn = (laser) => ['kerf', 'fitTest'].map((name) => `${laser} materials.ply-3mm.${name}`);

const reopened = (project) => readProject(writeProject(project), [RACK]);
const cutSheets = ({ build }) => build?.sheets.filter(({ cut }) => cut) ?? [];

/** Laid out on an offcut of theirs, for a laser that only shares its name with ours. */
const THEIRS = withChanges(rackProject(), {
  [THICKNESS]: 3.3,
  [OFFCUTS]: [{ width: 120, height: 90, count: 1 }],
  'machine.power': 80,
  'materials.ply-3mm.kerf': 0.3,
  'rack.tiles': 2,
});
const STRANGERS = [THEIRS, exported(THEIRS), markCut(THEIRS, [1])];

/** Someone at the window. Each action gives the keys of the workshop that it may change. */
function actionsOf(state, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const edit = (project) => {
    state.workshop = withEdit(state.workshop, state.project, project);
    state.history.push(state.project);
    state.project = project;
  };
  const sheets = (isCut) => evaluate(state.project).layout.sheets.filter(({ cut = false }) => cut === isCut);
  const exportAll = () => {
    state.project = exported(state.project);
    state.history = state.history.map((project) => withExported(project, state.project.build.sheets));
  };
  const onSheet = (sheet, change) => {
    if (sheet) edit(change(sheet));
    return [OFFCUTS];
  };
  const tick = () => onSheet(pick(sheets(false)), ({ number }) => markCut(state.project, [number]));
  return {
    edit() {
      const choices = { post: [50, 60, 64], margin: [14, 20], tokens: [2, 6, 11], tiles: [0, 8, 17] };
      const name = pick(Object.keys(choices));
      edit(withChanges(state.project, { [`rack.${name}`]: pick(choices[name]) }));
    },
    shareCuts: () => edit(withChanges(state.project, { 'layout.sharedCuts': random() < 0.7 })),
    lockGrain() {
      edit(withChanges(state.project, { [GRAIN]: random() < 0.5 }));
      return [GRAIN];
    },
    measure() {
      edit(withChanges(state.project, { [THICKNESS]: pick([2.9, 3, 3.1]) }));
      return [THICKNESS];
    },
    fitTest() {
      const short = pick([0.01, 0.02]);
      const answers = { gauges: { 'ply-3mm': { width: 50 - short, height: 12 - short } } };
      const enter = () => edit(withChanges(state.project, fitTestChanges(state.project, answers)));
      enter();
      const once = state.workshop;
      enter();
      expect(state.workshop).toEqual(once);
      return testedOn(once.laser);
    },
    switchLaser() {
      const moved = switchLaser(state.project, state.workshop, pick(LASERS));
      edit(adaptToLaser(moved, state.workshop).project);
    },
    remake() {
      state.project = remakeFor(state.project, state.workshop).project;
    },
    exportAll,
    tick,
    tickAnother: tick,
    exportAndTick() {
      exportAll();
      return tick();
    },
    untick: () => onSheet(pick(sheets(true)), ({ number }) => markUncut(state.project, [number])),
    fail() {
      exportAll();
      const offcut = pick([undefined, ...offcutsToChoose(state.project, 'ply-3mm')]);
      return onSheet(pick(sheets(random() < 0.5)), (sheet) =>
        markFailed(state.project, sheet.number, [pick(pieceNames(sheet))], offcut),
      );
    },
    cutAgain: () => edit(cutChangedAgain(state.project)),
    reopen() {
      const before = piecesBySheet(evaluate(state.project));
      Object.assign(state, { project: reopened(state.project), history: [] });
      expect(piecesBySheet(evaluate(state.project))).toEqual(before);
    },
    undo() {
      if (state.history.length > 0) edit(state.history.pop());
      state.history.pop();
      return [GRAIN, THICKNESS, OFFCUTS, ...LASERS.flatMap(testedOn)];
    },
    openStrangers() {
      const opened = reopened(pick(STRANGERS));
      const edited = withChanges(opened, { 'materials.ply-3mm.kerf': 0.25, 'rack.tokens': 3 });
      state.workshop = withEdit(state.workshop, opened, edited);
      const { project } = remakeFor(edited, state.workshop);
      const evaluation = evaluate(project);
      expectWholeKit(evaluation);
      const { sheets: planned, purchases } = evaluation.layout;
      const onTheirs = ({ cut, purchase }) => !cut && purchases[purchase].owned && purchases[purchase].width === 120;
      expect(planned.filter(onTheirs)).toEqual([]);
      expect(project.values[OFFCUTS] ?? []).toEqual(state.workshop.values[OFFCUTS] ?? []);
    },
  };
}

function expectWholeKit(evaluation) {
  const needed = [...evaluation.quantities].flatMap(([part, count]) => Array.from({ length: count }, () => part));
  expect([...piecesBySheet(evaluation).values()].flat().map(String).toSorted()).toEqual(needed.map(String).toSorted());
}

/** Each sheet on an offcut lies on the leftover of a cut sheet of its own, clear of all that was cut from that wood. */
function expectWoodUnderEveryPiece(evaluation) {
  const { sheets, purchases } = evaluation.layout;
  const shapesOn = (sheet) =>
    sheet.placements.map((at) =>
      regionOf(contentsOf(evaluation, sheet).cutShapes.get(at.part).outline.map(placementMap(at))),
    );
  const unused = [...cutSheets(evaluation.project)];
  const parents = new Map();
  for (const sheet of sheets.filter(({ purchase }) => purchases[purchase].owned)) {
    const at = unused.findIndex(
      ({ number, leftover }) => number !== sheet.number && sameData(leftover?.outline, sheet.outline),
    );
    expect(at, `the offcut of sheet ${sheet.number} exists`).toBeGreaterThanOrEqual(0);
    const [{ number }] = unused.splice(at, 1);
    parents.set(
      sheet,
      sheets.find((other) => other.number === number),
    );
  }
  for (const sheet of parents.keys()) {
    for (let earlier = parents.get(sheet); earlier; earlier = parents.get(earlier)) {
      expect(intersect(shapesOn(sheet), shapesOn(earlier)).map(areaOf)).toEqual([]);
    }
  }
}

/** By number, the paths and settings of the sheets that are cut. */
function frozen(evaluation) {
  const { sheets } = evaluation.layout;
  const files = (sheet) => [
    passesOf(evaluation, sheets.indexOf(sheet)),
    sheet.recorded.machine,
    sheet.recorded.material,
  ];
  return new Map(sheets.filter(({ cut }) => cut).map((sheet) => [sheet.number, JSON.stringify(files(sheet))]));
}

const settingsOf = ({ values, lasers }, free) => {
  const onLasers = Object.entries(lasers).flatMap(([laser, settings]) =>
    Object.entries(settings).map(([key, value]) => [`${laser} ${key}`, value]),
  );
  return Object.fromEntries([...Object.entries(values), ...onLasers].filter(([key]) => !free.includes(key)));
};

test.each(Array.from({ length: runs(12) }, (_, seed) => seed + 1))('what exists survives sequence %i', (seed) => {
  const random = seededRandom(seed);
  const project = withChanges(rackProject(), { 'layout.sharedCuts': seed % 2 === 0 });
  const state = { project, history: [], workshop: { ...NEW_WORKSHOP, values: { [STOCK]: project.values[STOCK] } } };
  const actions = Object.entries(actionsOf(state, random));
  const done = [];
  let files = new Map();
  while (done.length < STEPS) {
    const [name, act] = actions[Math.floor(random() * actions.length)];
    const { workshop } = state;
    done.push(name);
    try {
      const free = act() ?? [];
      const evaluation = evaluate(state.project);
      expect(evaluation.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      expectWholeKit(evaluation);
      expectWoodUnderEveryPiece(evaluation);
      expect(settingsOf(state.workshop, free)).toEqual(settingsOf(workshop, free));
      expect(state.workshop.values[OFFCUTS] ?? []).toEqual(state.project.values[OFFCUTS] ?? []);
      const kerf = 'materials.ply-3mm.kerf';
      expect(valuesOn(state.workshop)[kerf] ?? null).toBe(state.project.values[kerf] ?? null);
      const now = frozen(evaluation);
      const kept = [...files].filter(([number]) => now.has(number) || !['untick', 'undo'].includes(name));
      expect(kept.filter(([number, was]) => now.get(number) !== was).map(([number]) => number)).toEqual([]);
      files = now;
    } catch (error) {
      // A tick that another sheet rests on is refused, and so is an offcut that is too small.
      if (isInputError(error) && ['untick', 'fail'].includes(name)) continue;
      error.message = `After ${done.join(', ')}: ${error.message}`;
      throw error;
    }
  }
});
