import { InputError, messageOf } from '../base/input-error.ts';
import { findParam } from '../base/params/read.ts';
import type { Param, Value } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { quoted } from '../base/text/suggest.ts';
import { withBox } from '../components/box/with-box.ts';
import type { Kit } from '../model/design/kit.ts';
import { KIT, type Project } from './project.ts';

/** The project's kit, with the choice of a box for it. */
export function kitOf(project: Project): Kit {
  const kit = project[KIT];
  if (!kit) throw new Error(`A project of ${project.kit} came as plain data. Give it its kit, with withKit.`);
  return withBox(kit);
}

/** A kit may give values to parameters that every kit has, but may not have a parameter with one of their keys. */
export function checkKitKeys(kit: Kit, params: readonly Param[]): void {
  const keys = new Set<string>();
  for (const { key } of params) {
    if (keys.has(key))
      throw new InputError(`${kit.name}: Siegeworks already uses the key ${quoted(key)}. Choose another.`);
    keys.add(key);
  }
  const { alternatives = [], teamColours = [] } = kit.making ?? {};
  const named = [
    ...teamColours,
    ...alternatives.flatMap(({ sheet, alike = [] }) => [...alike, ...(sheet ? [sheet.key] : [])]),
  ];
  const given = [
    kit.defaults ?? {},
    ...kit.presets.map(({ changes }) => changes),
    ...alternatives.flatMap(({ from, to }) => [from, to]),
    Object.fromEntries(named.map((key) => [key, null])),
  ].flatMap(Object.entries<Value>);
  for (const [key, value] of given) {
    try {
      const { control } = findParam(params, key);
      if (value !== null) checkValue(control, value);
    } catch (error) {
      throw new InputError(`${kit.name} cannot set ${key}: ${messageOf(error)}`);
    }
  }
}
