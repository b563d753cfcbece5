import { findParam } from '../../base/params/read.ts';
import type { Changes, Value } from '../../base/params/types.ts';
import { fieldOf, sameValue } from '../../base/params/values.ts';
import { hasErrors, type Finding } from '../../model/design/finding.ts';
import { machineOf, machineParams } from '../../model/machines/machine.ts';
import { CATALOGUE } from '../../model/materials/catalogue.ts';
import { choosesMaterial, materialOf } from '../../model/materials/material.ts';
import { isOwnMaterial, ownMaterialsIn } from '../../model/materials/own.ts';
import { shopMaterialOf, type ShopMaterial } from '../../model/materials/shop-material.ts';
import { evaluate } from '../../project/evaluate.ts';
import type { Evaluation } from '../../project/evaluation.ts';
import { kitOf } from '../../project/kit.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { withChanges, type Project } from '../../project/project.ts';
import { diodeFindings } from '../../shop/checks/diode.ts';
import { nameFindings } from '../../shop/checks/materials.ts';
import { isCalledFor, playerColours, recolour, sheetKeys, valueIn, type Decision } from './alternatives.ts';
import { substitute } from './substitute.ts';
import type { Equipment } from './workshop.ts';

/** Each fix can bring another fault to light. */
const MOST_FIXES = 6;

export interface Adaptation {
  /** It has errors where no design was found. */
  readonly project: Project;
  /** What was changed and why, as sentences. */
  readonly decisions: readonly string[];
}

/** With no sheets of their own, someone can buy any that the laser is sure to cut. */
function sheetsAtHand(project: Project, { sheets }: Equipment): { usable: ShopMaterial[]; unusable: ShopMaterial[] } {
  const values = projectValues(project);
  const own = ownMaterialsIn(project.values);
  const listed = sheets.filter((id) => !isOwnMaterial(id) || own.includes(id));
  const all = (listed.length > 0 ? listed : [...CATALOGUE.map(({ id }) => id), ...own]).map((id) =>
    shopMaterialOf(values, id),
  );
  const usable = all.filter((sheet) => {
    const doubts = diodeFindings(sheet, machineOf(values));
    return !hasErrors([...nameFindings(sheet), ...doubts]) && (listed.length > 0 || doubts.length === 0);
  });
  // With nothing else to use, the design's own error says why best.
  if (usable.length === 0) return { usable: all, unusable: [] };
  return { usable, unusable: listed.length > 0 ? all.filter((sheet) => !usable.includes(sheet)) : [] };
}

/** The sheet at hand for each choice of material. */
export function standIns(project: Project, equipment: Equipment): Changes {
  const colours = (kitOf(project).making?.teamColours ?? []).map((key) => valueIn(project, key));
  const { usable } = sheetsAtHand(project, equipment);
  const players = [...playerColours(project, equipment.sheets.length > 0 ? usable : [])];
  return {
    ...substitute(paramsOf(project), projectValues(project), usable, colours),
    ...Object.fromEntries(players.map(([key, { id }]) => [key, id])),
  };
}

const buysStock = ({ fix }: Finding): boolean => Object.keys(fix?.changes ?? {}).some((key) => key.endsWith('.stock'));

/** Parts that outgrow a sheet are offered a larger one. On a bed no larger than the sheet, they are made smaller. */
function onSmallerBed(project: Project, { layout, nestJobs, design, machine }: Evaluation): Evaluation | undefined {
  const part = design.parts.find(({ name }) => name === layout.unplaced[0]?.part);
  const stock = nestJobs.find(({ material }) => part?.kind === 'flat' && material === part.material)?.stock;
  const largest = stock?.toSorted((a, b) => b.width * b.height - a.width * a.height)[0];
  if (!largest) return undefined;
  const sides = (pick: (...sides: number[]) => number): number =>
    Math.min(pick(largest.width, largest.height), pick(machine.bed.width, machine.bed.height));
  const { bedWidth, bedHeight } = machineParams;
  return evaluate(withChanges(project, { [bedWidth.key]: sides(Math.max), [bedHeight.key]: sides(Math.min) }));
}

function nextFix(
  project: Project,
  evaluation: Evaluation,
  { sheets }: Equipment,
  kept: readonly string[],
): Decision | undefined {
  const usable = (found: Finding): boolean =>
    found.severity === 'error' &&
    found.fix !== undefined &&
    !found.omits &&
    !kept.some((key) => key in found.fix!.changes) &&
    (sheets.length === 0 || !buysStock(found));
  const fix = (evaluation.findings.find(usable) ?? onSmallerBed(project, evaluation)?.findings.find(usable))?.fix;
  return (
    fix && {
      changes: fix.changes,
      says: `So that it can be made: ${fix.label.replace(/^./, (first) => first.toLowerCase())}.`,
    }
  );
}

/** A fix that calls for another material is tried with each of the user's own before one is bought. */
function withOwnSheet(project: Project, fix: Decision, usable: readonly ShopMaterial[]): Decision {
  const keys = paramsOf(project)
    .filter(({ key, control }) => choosesMaterial(control) && key in fix.changes)
    .map(({ key }) => key);
  if (keys.every((key) => usable.some(({ id }) => id === fix.changes[key]))) return fix;
  const tries = usable.map(({ id, name }) => ({
    changes: { ...fix.changes, ...Object.fromEntries(keys.map((key) => [key, id])) },
    says: `More of it is cut from your ${name}, so that it can be made.`,
  }));
  return tries.find(({ changes }) => evaluate(withChanges(project, changes)).canExport) ?? fix;
}

function cautions({ materials }: Evaluation, usable: readonly ShopMaterial[]): string[] {
  const used = [...materials.values()];
  const lacking = used.filter((sheet) => !usable.some(({ id }) => id === sheet.id));
  const soft = 'Card is soft: its joints wear quickly, and moving parts made of it may not work.';
  return [
    ...lacking.map(({ name }) => `You will also need some ${name}.`),
    ...(used.some(({ substance }) => substance === 'card') ? [soft] : []),
  ];
}

function describeSwaps(project: Project, swaps: readonly (readonly [string, Value])[]): string[] {
  const values = projectValues(project);
  const name = (id: Value): string => materialOf(values, id as string).name;
  const shown = swaps.filter(([key]) => fieldOf(findParam(paramsOf(project), key), values).applies);
  const sentences = shown.map(
    ([key, id]) => `It uses ${name(id)}, because this laser may not cut ${name(valueIn(project, key))}.`,
  );
  return [...new Set(sentences)];
}

function attempt(given: Project, equipment: Equipment, kept: readonly string[]): Adaptation & { isMade: boolean } {
  let project = given;
  const decisions: string[] = [];
  const decide = (decision: Decision | undefined): void => {
    if (!decision || kept.some((key) => key in decision.changes)) return;
    project = withChanges(project, decision.changes);
    decisions.push(decision.says);
  };
  const { alternatives = [], teamColours = [] } = kitOf(given).making ?? {};
  const consider = (isDue: (keys: readonly string[]) => boolean): void => {
    for (const alternative of alternatives) {
      if (isDue(sheetKeys(alternative)) && isCalledFor(alternative, project, equipment))
        decide({ changes: alternative.to, says: alternative.says });
    }
  };

  consider((keys) => keys.length === 0);
  const { usable, unusable } = sheetsAtHand(project, equipment);
  for (const { name } of unusable) decisions.push(`Your ${name} is not used, because this laser cannot cut it.`);
  for (const key of teamColours) decide(recolour(project, key, teamColours, usable));
  if (equipment.sheets.length > 0 && playerColours(project, usable).size > 0)
    decisions.push(
      'Each player’s pieces are cut from one of your colours, while they last. Choose others under Players.',
    );

  // With sheets of their own, even a choice that is right is fixed, lest it follow a later change to one that they lack.
  const swaps = Object.entries(standIns(project, equipment)).filter(
    ([key, id]) => !kept.includes(key) && (equipment.sheets.length > 0 || !sameValue(id, valueIn(project, key))),
  );
  if (equipment.sheets.length === 0) decisions.push(...describeSwaps(project, swaps));
  project = withChanges(project, Object.fromEntries(swaps));
  consider((keys) => swaps.some(([key]) => keys.includes(key)));

  let evaluation = evaluate(project);
  for (let fixes = 0; fixes < MOST_FIXES && !evaluation.canExport; fixes++) {
    const fix = nextFix(project, evaluation, equipment, kept);
    if (!fix) break;
    decide(withOwnSheet(project, fix, usable));
    evaluation = evaluate(project);
  }
  return { project, decisions: [...decisions, ...cautions(evaluation, usable)], isMade: evaluation.canExport };
}

/** Changes a design so that it can be made with this equipment, on the project's laser. The `kept` keys stay as they are. */
export function adaptTo(project: Project, equipment: Equipment, kept: readonly string[] = []): Adaptation {
  const mixed = attempt(project, equipment, kept);
  if (mixed.isMade || equipment.sheets.length < 2) return mixed;
  // The sheet that is nearest in kind may be too small where another is not.
  for (const sheet of equipment.sheets) {
    const alone = attempt(project, { ...equipment, sheets: [sheet] }, kept);
    if (alone.isMade) return alone;
  }
  return mixed;
}

/** Cuts every flat part from one material, and makes whatever other changes that needs, except to the `kept` keys. */
export function makeAllFrom(project: Project, material: string, kept: readonly string[] = []): Adaptation {
  return adaptTo(project, { sheets: [material] }, kept);
}
