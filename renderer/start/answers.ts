import type { Changes } from '../../cad/base/params/types.ts';
import { valuesOf } from '../../cad/base/params/values.ts';
import { readJsonRecord } from '../../cad/base/text/json.ts';
import { CATALOGUE, type CatalogueEntry } from '../../cad/model/materials/catalogue.ts';
import { ownEntry, ownMaterialsIn } from '../../cad/model/materials/own.ts';
import { host } from '../store/host.ts';
import { askEngine } from '../worker/engine.ts';

/** What the start screen keeps besides the workshop. It is empty if the user has only ever skipped it. */
export interface Answers {
  readonly kit?: unknown;
}

/** `undefined` for someone who has not yet seen the start screen. */
export async function readAnswers(): Promise<Answers | undefined> {
  const text = await host.readSetting('start');
  return text === undefined ? undefined : readJsonRecord(text);
}

export function writeAnswers(answers: Answers): Promise<void> {
  return host.writeSetting('start', JSON.stringify(answers));
}

/** The user's own first, each as the first of these values to have it describes it. */
export function materialsIn(...sources: readonly Changes[]): CatalogueEntry[] {
  const own = sources.flatMap((values) => ownMaterialsIn(values).map((id) => ownEntry(valuesOf(values), id)));
  return [...own.filter((entry) => entry === own.find(({ id }) => id === entry.id)), ...CATALOGUE];
}

/** The id, if it is that of a built-in kit. */
export async function builtIn(kit: unknown): Promise<string | undefined> {
  return (await askEngine((engine) => engine.listKits())).find(({ id }) => id === kit)?.id;
}
