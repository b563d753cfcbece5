import { costParams } from '../shop/cost/params.ts';
import { fontParam } from '../model/lettering/own-font.ts';
import { fitParams } from '../model/joints/fit.ts';
import { checkKitKeys, kitOf } from './kit.ts';
import { timeParams } from '../shop/laser-time/params.ts';
import { tabParams } from '../shop/tabs/params.ts';
import type { Kit } from '../model/design/kit.ts';
import { adaptedParam } from '../model/design/making.ts';
import { exportedPlansParam } from '../model/design/packing.ts';
import { layoutParams } from '../model/materials/spacing.ts';
import { machineParams } from '../model/machines/machine.ts';
import { choosesMaterial, MATERIAL_OPTIONS, optionOf } from '../model/materials/material.ts';
import { definitionOf, materialDefinedBy, ownMaterialsIn } from '../model/materials/own.ts';
import { entryOf, MATERIAL_PARAMS, materialParamsOf } from '../model/materials/params.ts';
import type { Changes, Param, Values } from '../base/params/types.ts';
import { valuesOf } from '../base/params/values.ts';
import type { Project } from './project.ts';
import { withCurrencyParams } from '../model/money/currency.ts';
import { quoteParams } from '../shop/quote/params.ts';

function listParams(kit: Kit, stored: Changes): Param[] {
  const values = valuesOf(stored);
  const own = ownMaterialsIn(stored).map((id) => entryOf(values, id));
  const materials = [
    ...MATERIAL_PARAMS.values(),
    ...own.map(({ id, name }) => ({ ...definitionOf(id, name), ...materialParamsOf(values, id) })),
  ];
  const control = { kind: 'choice', options: [...MATERIAL_OPTIONS, ...own.map(optionOf)] } as const;
  const params: Param[] = [
    ...materials.map(({ thickness }) => thickness),
    ...kit.params.map((param) => (own.length > 0 && choosesMaterial(param.control) ? { ...param, control } : param)),
    fontParam,
    adaptedParam,
    ...Object.values(fitParams),
    ...materials.flatMap((material) => Object.values(material).filter((param) => param !== material.thickness)),
    ...[machineParams, layoutParams, tabParams, costParams, timeParams, quoteParams].flatMap((group) =>
      Object.values<Param>(group),
    ),
  ];
  // The catalogue's "given" values are those of one game's order.
  const ordered = new Set(kit.originalOrder?.sheets.map((sheet) => sheet.material));
  const adapted = params.map((param): Param => {
    const kitDefault = kit.defaults?.[param.key];
    if (kitDefault !== undefined) return { ...param, default: kitDefault, source: 'ours' };
    const [section, material = ''] = param.key.split('.');
    return section === 'materials' && !ordered.has(material) ? { ...param, source: 'ours' } : param;
  });
  const all = withCurrencyParams(adapted);
  checkKitKeys(kit, all);
  return all;
}

/** The list for each kit, which changes only with the definitions of the project's own materials. */
const lists = new WeakMap<Kit, { readonly definitions: string; readonly params: readonly Param[] }>();

/** Every parameter of a project, in the order of the form. */
export function paramsOf(project: Project): readonly Param[] {
  const kit = kitOf(project);
  const defining = Object.entries(project.values).filter(([key]) => materialDefinedBy(key));
  const definitions = JSON.stringify(defining);
  if (lists.get(kit)?.definitions !== definitions)
    lists.set(kit, { definitions, params: listParams(kit, Object.fromEntries(defining)) });
  return lists.get(kit)!.params;
}

function withoutResets(changes: Changes): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null));
}

/** Those of the sheets that are cut come first, the latest foremost. */
function exportedPlans({ build }: Project): Changes {
  const sheets = build?.sheets.toSorted((a, b) => Number(!a.cut) - Number(!b.cut) || b.number - a.number) ?? [];
  const plans = new Set(sheets.flatMap(({ trayPlan }) => trayPlan ?? []));
  return plans.size > 0 ? { [exportedPlansParam.key]: [...plans].join('\n') } : {};
}

export function projectValues(project: Project): Values {
  return valuesOf(Object.assign({}, kitOf(project).defaults, withoutResets(project.values), exportedPlans(project)));
}
