// Writes docs/parameters.md from the parameter records. With --check, fails if that would change it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KITS, newProject } from '../cad/kits/index.ts';
import { mainFirst } from '../cad/model/design/kit.ts';
import { CATALOGUE } from '../cad/model/materials/catalogue.ts';
import { materialInKey } from '../cad/model/materials/params.ts';
import { showValue } from '../cad/base/params/show.ts';
import type { Param } from '../cad/base/params/types.ts';
import { isRule } from '../cad/base/params/values.ts';
import { isCurrencyKey } from '../cad/model/money/currency.ts';
import { paramsOf } from '../cad/project/params.ts';
import { DEFAULT_KIT } from '../cad/kits/default.ts';
import { describeLimits } from '../cli/limits.ts';
import { ROOT } from './folders.ts';

const PAGE = join(ROOT, 'docs/parameters.md');

const INTRODUCTION = `# Parameters

Generated from the parameter records by \`npm run docs\`. Set one in the window's form, or with \`--set KEY=VALUE\` on the
[command line](command-line.md); \`siegeworks params\` shows a project's present values.

A default marked † is a figure that the game's designers gave; the others are ours. One that *follows* something is
worked out until you set it, and again after you set it to \`auto\`.

Every price has a twin whose key ends in \`Currency\`, such as \`cost.laserRateCurrency\`, for [its currency](manual/cost.md#currencies).
The keys of \`ownPieces.1\` stand for each further piece of your own too.`;

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll(/[|<]/g, '\\$&').replaceAll('\n', ' / ')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

function defaultOf(param: Param): string {
  const shown = isRule(param.default)
    ? `*follows ${param.default.follows}*`
    : showValue(param, param.default) || '*empty*';
  return param.source === 'given' ? `${shown} †` : shown;
}

function groupTables(params: readonly Param[]): string[] {
  return [...new Set(params.map(({ group }) => group))].flatMap((group) => {
    const rows = params
      .filter((param) => param.group === group)
      .map((param) => [
        `\`${param.key}\``,
        defaultOf(param),
        describeLimits(param),
        `**${param.label}.** ${param.help}`,
      ]);
    return [`### ${group}`, table(['Key', 'Default', 'Takes', 'Meaning'], rows)];
  });
}

function listed(kit: string): Param[] {
  return paramsOf(newProject(kit)).filter(
    ({ key, state }) => !state && !isCurrencyKey(key) && !/^ownPieces\.(?!1\.)/.test(key),
  );
}

const everyKit = listed(DEFAULT_KIT).filter(({ key }) =>
  KITS.every((kit) => paramsOf(newProject(kit)).some((param) => param.key === key)),
);

function kitSection({ id, name, main, params, defaults = {} }: (typeof KITS)[number]): string[] {
  const all = listed(id);
  const isShared = (key: string): boolean => everyKit.some((param) => param.key === key);
  const own = all.filter(({ key }) => !isShared(key) && params.some((param) => param.key === key));
  const repeated = all.filter(({ key }) => isShared(key) && main?.includes(key));
  const changed = all.filter((param) => param.key in defaults && !own.includes(param));
  const rows = changed.map((param) => [`\`${param.key}\``, defaultOf(param)]);
  const overrides =
    rows.length > 0 ? ['### Its own defaults for shared parameters', table(['Key', 'Default'], rows)] : [];
  return [`## ${name}`, `\`--kit ${id}\``, ...groupTables(mainFirst([...repeated, ...own], { main })), ...overrides];
}

/** Every material has the same parameters, so they are described once, and tabled where their defaults differ. */
function materialSection(): string[] {
  const byMaterial = CATALOGUE.map(({ id }) => everyKit.filter(({ key }) => materialInKey(key) === id));
  const described = (byMaterial[0] ?? []).map((param, index) => {
    const alike = (show: (param: Param) => string): boolean =>
      byMaterial.every((params) => show(params[index]!) === show(param));
    const usual = describeLimits(param);
    const exceptions = byMaterial.flatMap((params, row) => {
      const own = describeLimits(params[index]!);
      return own === usual ? [] : [`${CATALOGUE[row]!.id}: ${own}`];
    });
    const limits = [usual, ...exceptions].join('; ');
    return { index, name: param.key.split('.')[2] ?? '', param, limits, shared: alike(defaultOf) };
  });
  const varying = described.filter(({ shared }) => !shared);
  return [
    '## Materials',
    table(
      ['Key', 'Default', 'Takes', 'Meaning'],
      described.map(({ name, param, limits, shared }) => [
        `\`materials.ID.${name}\``,
        shared ? defaultOf(param) : '*see below*',
        limits,
        param.help,
      ]),
    ),
    table(
      ['ID', 'Material', ...varying.map(({ name }) => `\`${name}\``)],
      CATALOGUE.map(({ id, name }, row) => [
        `\`${id}\``,
        name,
        ...varying.map(({ index }) => defaultOf(byMaterial[row]![index]!)),
      ]),
    ),
  ];
}

const shared = groupTables(everyKit.filter(({ key }) => materialInKey(key) === undefined));
const page = `${[INTRODUCTION, ...materialSection(), '## Every kit', ...shared, ...KITS.flatMap(kitSection)].join('\n\n')}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, page);
} else if (!existsSync(PAGE) || readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n') !== page) {
  console.error('docs/parameters.md is out of date. Run "npm run docs" and commit the result.');
  process.exitCode = 1;
}
