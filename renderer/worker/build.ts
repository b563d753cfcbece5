// What the window asks about the build, as plain data.
import type { Changes } from '../../cad/base/params/types.ts';
import type { Offcut } from '../../cad/model/design/job.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { asInLaser } from '../../cad/project/one-sheet.ts';
import type { Project } from '../../cad/project/project.ts';
import { cutChangedAgain, markCut, markFailed, markUncut, offcutsToChoose } from '../../cad/project/tick-off.ts';
import { NO_BUILD, type Build } from '../../cad/shop/record/types.ts';
import { changesBetween } from '../../cad/studies/workshop/keys.ts';
import { sheetPicture, type SheetPicture } from './sheet-picture.ts';

export interface Ticked {
  readonly build: Build;
  /** To the offcuts. */
  readonly changes: Changes;
}

export interface FailedSheet {
  readonly picture: SheetPicture;
  /** Those that a re-cut may use, with what this sheet leaves. */
  readonly offcuts: readonly Offcut[];
}

function ticking<Args extends unknown[]>(tick: (project: Project, ...args: Args) => Project) {
  return (project: Project, ...args: Args): Ticked => {
    const { build = NO_BUILD, values } = tick(project, ...args);
    return { build, changes: changesBetween(project.values, values) };
  };
}

export const buildQuestions = {
  markCut: ticking(markCut),
  markUncut: ticking(markUncut),
  markFailed: ticking(markFailed),
  cutChangedAgain: ticking(cutChangedAgain),

  offcutsToChoose: (project: Project, materials: readonly string[]): Offcut[] =>
    materials.flatMap((material) => offcutsToChoose(project, material)),

  failedSheet(project: Project, number: number): FailedSheet {
    const kit = evaluate(project);
    const [sheet] = asInLaser(kit, number);
    const { discarded } = kit.layout.sheets.find((each) => each.number === number) ?? {};
    return {
      picture: sheetPicture({ ...kit, layout: { ...kit.layout, sheets: [{ ...sheet, discarded }] } }, 0)!,
      offcuts: offcutsToChoose(markCut(project, [number]), sheet.material),
    };
  },
};
