import type { Preset } from '../../model/design/kit.ts';
import type { Changes, Field } from '../../base/params/types.ts';
import { sameValue } from '../../base/params/values.ts';
import { LEAVE_OUT_KEY } from '../../components/box/params.ts';
import { choosesMaterial } from '../../model/materials/material.ts';
import { adaptedParam, readAdapted } from '../../model/design/making.ts';
import type { Project } from '../../project/project.ts';
import { ownerOf } from './keys.ts';

function isWriting({ control }: Field): boolean {
  return control.kind === 'text' || control.kind === 'artwork';
}

/** What the user wrote, drew or owns, as against the shape of the game. */
function isPersonal(field: Field): boolean {
  return isWriting(field) || choosesMaterial(field.control) || /^(?:materials|machine)\./.test(field.key);
}

/** A preset's sheet sizes give way to the workshop's, so they do not count. */
function holds(changes: Changes, { key, value, changed }: Field): boolean {
  const wanted = changes[key];
  return wanted === undefined || ownerOf(key) !== 'design' || (wanted === null ? !changed : sameValue(wanted, value));
}

/** The fields as they would be had the design not been suited to a workshop. */
export function designFields({ values }: Pick<Project, 'values'>, fields: readonly Field[]): Field[] {
  const { from, to } = readAdapted(values[adaptedParam.key]);
  return fields.map((field) => {
    if (!(field.key in to) || !sameValue(to[field.key]!, field.value)) return field;
    const value = from[field.key] ?? field.resetTo;
    return { ...field, value, changed: !sameValue(value, field.resetTo) };
  });
}

export function presetsInForce(presets: readonly Preset[], fields: readonly Field[]): Preset[] {
  return presets.filter(({ changes }) => fields.every((field) => holds(changes, field)));
}

/**
 * A preset's own changes, and a reset of those of the preset that it replaces. The first preset is the game as it was
 * designed, so it also resets whatever else a preset can change, except what is personal. No preset replaces words or
 * a drawing of the user's.
 */
export function presetChanges(preset: Preset, presets: readonly Preset[], fields: readonly Field[]): Changes {
  const inForce = presetsInForce(presets, fields);
  const setBy = (some: readonly Preset[], field: Field): boolean => some.some(({ changes }) => field.key in changes);
  const isUsersWriting = (field: Field): boolean =>
    isWriting(field) && field.changed && !presets.some(({ changes }) => field.key in changes && holds(changes, field));
  const isReset = (field: Field): boolean =>
    setBy(inForce, field) || (preset === presets[0] && setBy(presets, field) && !isPersonal(field));
  const kept = new Set(fields.filter(isUsersWriting).map(({ key }) => key));
  const resets = fields.filter(isReset).map(({ key }) => [key, null] as const);
  const changes = Object.fromEntries([...resets, ...Object.entries(preset.changes)].filter(([key]) => !kept.has(key)));
  // What was too large for the box of one game need not be for another's.
  const isAnotherGame = fields.some((field) => !holds(changes, field));
  const keepsOut = fields.some(({ key, changed }) => key === LEAVE_OUT_KEY && changed);
  return isAnotherGame && keepsOut ? { [LEAVE_OUT_KEY]: '', ...changes } : changes;
}

/** The preset that choosing would change nothing. */
export function presetInUse(presets: readonly Preset[], fields: readonly Field[]): Preset | undefined {
  return presets.find((preset) => {
    const changes = presetChanges(preset, presets, fields);
    return fields.every((field) => holds(changes, field));
  });
}
