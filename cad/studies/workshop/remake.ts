// The ways in which a workshop meets a project. None of them changes the workshop.
import type { Changes } from '../../base/params/types.ts';
import { isRule } from '../../base/params/values.ts';
import { adaptedParam, readAdapted } from '../../model/design/making.ts';
import { DEFAULT_PROFILE, identityValues } from '../../model/machines/identity.ts';
import { choosesMaterial } from '../../model/materials/material.ts';
import { shopMaterialOf } from '../../model/materials/shop-material.ts';
import { evaluate } from '../../project/evaluate.ts';
import { kitOf } from '../../project/kit.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import { hasCutSheets, withChanges, type Project } from '../../project/project.ts';
import { diodeFindings } from '../../shop/checks/diode.ts';
import { adaptTo, standIns, type Adaptation } from './adapt.ts';
import {
  adaptedKeys,
  allFields,
  isSuitedTo,
  suitedTo,
  unadapted,
  withLaserRecord,
  withoutLaserChanges,
  withRecord,
} from './adapted.ts';
import { valueIn } from './alternatives.ts';
import { withTestedFits, withWorkshop } from './copy.ts';
import { keysThatDiffer, ownerOf, resetsOf } from './keys.ts';
import { designFields, presetChanges, presetsInForce } from './presets.ts';
import { valuesOn, type Equipment, type Workshop } from './workshop.ts';

const ALREADY_CUT =
  'Some sheets are ticked as cut, so its design and materials stay. For a copy of your own, choose Start again in Sheets, and remake it.';
const TAKEN_BACK = 'What was changed for the last laser is as it was before.';

function adaptAndRecord(design: Project, equipment: Equipment, kept: readonly string[]): Adaptation {
  const { project, decisions } = adaptTo(design, equipment, kept);
  return { project: suitedTo(withRecord(design, project), equipment), decisions };
}

/** Suits a design to the workshop whose values it already holds, leaving the `kept` keys as they are. */
export function adaptToWorkshop(given: Project, workshop: Workshop, kept: readonly string[] = []): Adaptation {
  const design = unadapted(
    given,
    adaptedKeys(given, allFields(given)).filter((key) => !kept.includes(key)),
  );
  const { project, decisions } = adaptAndRecord(design, workshop, kept);
  const fitted = withTestedFits(project, workshop);
  return {
    project: withChanges(
      fitted,
      Object.fromEntries(Object.entries(given.values).filter(([key]) => kept.includes(key))),
    ),
    decisions,
  };
}

/** The same game, on this workshop's laser and with its sheets, tools, measurements and prices. */
export function remakeFor(project: Project, workshop: Workshop): Adaptation {
  if (hasCutSheets(project)) return { project: withWorkshop(project, workshop), decisions: [ALREADY_CUT] };
  return adaptToWorkshop(withWorkshop(unadapted(project), workshop), workshop, chosenIn(project, workshop));
}

/** What the user chose in spite of this workshop, which stands. What was chosen in another gives way. */
export function chosenIn(project: Project, equipment: Equipment): string[] {
  return isSuitedTo(project, equipment) ? usersKeys(project) : [];
}

/** What the user has set: neither a preset nor a workshop put it there. */
function usersKeys(project: Project): string[] {
  const fields = allFields(project);
  const adapted = adaptedKeys(project, fields);
  const presets = presetsInForce(kitOf(project).presets, designFields(project, fields));
  // A file does not tell a default from a choice of it, but here it has replaced what the workshop gave.
  const { to } = readAdapted(project.values[adaptedParam.key]);
  const isSet = (key: string): boolean =>
    (project.values[key] ?? null) !== null && !presets.some(({ changes }) => key in changes);
  return kitOf(project).params.flatMap(({ key }) => ((isSet(key) || key in to) && !adapted.includes(key) ? [key] : []));
}

/** A preset chooses the game, and the workshop says how it is made. */
export function withPreset(given: Project, id: string, workshop: Workshop): Adaptation {
  const { presets } = kitOf(given);
  const design = unadapted(given);
  const changes = Object.entries(
    presetChanges(
      presets.find((preset) => preset.id === id)!,
      presets,
      allFields(design),
    ),
  );
  const ours = valuesOn(workshop);
  const chosen = changes.map(
    ([key, value]) => [key, ownerOf(key) === 'design' ? value : (ours[key] ?? value)] as const,
  );
  const project = withChanges(design, Object.fromEntries(chosen));
  const kept = usersKeys(project).filter((key) => !changes.some(([changed]) => changed === key));
  const adapted = adaptAndRecord(project, workshop, kept);
  return { ...adapted, project: withTestedFits(adapted.project, workshop) };
}

/** What stands between a design and its laser: errors first, and then sheets that may not cut. */
function troubles(project: Project): number {
  const { canExport, materials, machine } = evaluate(project);
  if (!canExport) return Infinity;
  const values = projectValues(project);
  return [...materials.keys()].flatMap((id) => diodeFindings(shopMaterialOf(values, id), machine)).length;
}

/** Changes a design only where its laser is what troubles it, and then never what the user has set. */
export function adaptToLaser(given: Project, { sheets }: Equipment, typed?: readonly string[]): Adaptation {
  const unchanged = { project: given, decisions: [] };
  if (hasCutSheets(given)) return unchanged;
  // What has been exported may have been cut.
  const project = given.build?.sheets.length ? given : withoutLaserChanges(given);
  const before = troubles(project);
  if (before === 0) return { project, decisions: project === given ? [] : [TAKEN_BACK] };
  const laserKeys = Object.keys(project.values).filter((key) => key.startsWith('machine.'));
  const onAnyLaser = withChanges(project, { ...resetsOf(laserKeys), ...identityValues(DEFAULT_PROFILE) });
  if (!evaluate(onAnyLaser).canExport) return unchanged;
  const adapted = adaptTo(project, { sheets }, typed ?? usersKeys(project));
  return troubles(adapted.project) < before
    ? { ...adapted, project: withLaserRecord(project, adapted.project) }
    : unchanged;
}

function withStandIns(given: Project, before: Project, equipment: Equipment): Project {
  const followers = paramsOf(given).filter((param) => choosesMaterial(param.control) && isRule(param.default));
  const adapted = adaptedKeys(given, allFields(given)).filter((key) => followers.some((param) => param.key === key));
  const [was, now] = [before, given].map((project) => unadapted(project, adapted));
  const keys = adapted.filter((key) => valueIn(was!, key) !== valueIn(now!, key));
  if (keys.length === 0) return given;
  const design = unadapted(given, keys);
  const choices = standIns(design, equipment);
  return withRecord(design, withChanges(design, Object.fromEntries(keys.map((key) => [key, choices[key]!]))));
}

/**
 * After a choice, such as a team's colour, the materials that follow it go to the nearest sheets at hand, and the fits
 * to those that were tested in them. `undo` would take the choice back.
 */
export function followChoice(given: Project, undo: Changes, workshop: Workshop): Project {
  const before = withChanges(given, undo);
  const project = withStandIns(given, before, workshop);
  const hadTestedFits = keysThatDiffer(before.values, withTestedFits(before, workshop).values).length === 0;
  return hadTestedFits ? withTestedFits(project, workshop) : project;
}
