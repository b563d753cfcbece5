// The ways in which a workshop meets a project. None of them changes the workshop.
import { isRule } from '../../base/params/values.ts';
import { DEFAULT_PROFILE, identityValues } from '../../model/machines/identity.ts';
import { choosesMaterial } from '../../model/materials/material.ts';
import { evaluate } from '../../project/evaluate.ts';
import { kitOf } from '../../project/kit.ts';
import { paramsOf } from '../../project/params.ts';
import { withChanges, type Project } from '../../project/project.ts';
import { adaptTo, standIns, type Adaptation } from './adapt.ts';
import { adaptedKeys, allFields, unadapted, withRecord } from './adapted.ts';
import { withTestedFits, withWorkshop } from './copy.ts';
import { ownerOf, resetsOf } from './keys.ts';
import { designFields, presetChanges, presetsInForce } from './presets.ts';
import { valuesOn, type Equipment, type Workshop } from './workshop.ts';

function recorded(before: Project, { project, decisions }: Adaptation): Adaptation {
  return { project: withRecord(before, project), decisions };
}

/** Suits a design to the workshop whose values it already holds, leaving the `kept` keys as they are. */
export function adaptToWorkshop(given: Project, workshop: Workshop, kept: readonly string[] = []): Adaptation {
  const design = unadapted(
    given,
    adaptedKeys(given, allFields(given)).filter((key) => !kept.includes(key)),
  );
  const { project, decisions } = recorded(design, adaptTo(design, workshop, kept));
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
  return adaptToWorkshop(withWorkshop(unadapted(project), workshop), workshop);
}

/** What the user has set: neither a preset nor a workshop put it there. */
function usersKeys(project: Project): string[] {
  const fields = allFields(project);
  const adapted = adaptedKeys(project, fields);
  const presets = presetsInForce(kitOf(project).presets, designFields(project, fields));
  const isUsers = (key: string): boolean =>
    project.values[key] !== null && !adapted.includes(key) && !presets.some(({ changes }) => key in changes);
  return kitOf(project).params.flatMap(({ key }) => (key in project.values && isUsers(key) ? [key] : []));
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
  const adapted = recorded(project, adaptTo(project, workshop, kept));
  return { ...adapted, project: withTestedFits(adapted.project, workshop) };
}

/** Changes a design only if its laser is all that keeps it from being made, and then never what the user has set. */
export function adaptToLaser(project: Project, { sheets }: Equipment, kept = usersKeys(project)): Adaptation {
  const unchanged = { project, decisions: [] };
  const laserKeys = Object.keys(project.values).filter((key) => key.startsWith('machine.'));
  const onAnyLaser = withChanges(project, { ...resetsOf(laserKeys), ...identityValues(DEFAULT_PROFILE) });
  if (evaluate(project).canExport || !evaluate(onAnyLaser).canExport) return unchanged;
  const adapted = adaptTo(project, { sheets }, kept);
  return evaluate(adapted.project).canExport ? recorded(project, adapted) : unchanged;
}

/** After a choice, such as a team's colour, the materials that follow it go to the nearest sheets at hand. */
export function followChoice(given: Project, equipment: Equipment): Project {
  const followers = paramsOf(given).filter((param) => choosesMaterial(param.control) && isRule(param.default));
  const keys = adaptedKeys(given, allFields(given)).filter((key) => followers.some((param) => param.key === key));
  if (keys.length === 0) return given;
  const design = unadapted(given, keys);
  const choices = standIns(design, equipment);
  return withRecord(design, withChanges(design, Object.fromEntries(keys.map((key) => [key, choices[key]!]))));
}
